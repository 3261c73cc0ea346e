//! Being hurt, dying and coming back.

use std::sync::Arc;

use glam::{IVec2, ivec2};

use super::surroundings::Surroundings;
use super::{Contacts, Happening, Hero, Stance, Status, Tick, World};
use crate::geometry::Rect;
use crate::level::terrain::{Plane, nearest_free};
use crate::level::units::CELL;

// Times in ticks.
const DEAD: u8 = 27;
const SAFE_AFTER_A_HIT: u8 = 90;
const SAFE_AFTER_A_DEATH: u8 = 60;
const KNOCK_BACK: u8 = 12;

/// In dots: how far the hero is moved at most, to find room for it.
pub const FAR: i32 = 16 * CELL;

impl World {
    /// Puts back everything that a death resets, with the hero's feet within `reach` of `feet`.
    pub(super) fn begin_life(&mut self, feet: IVec2, reach: i32) -> bool {
        let rules = &self.level.rules;
        (self.life, self.fed) = (Arc::default(), rules.hunger.unwrap_or(0) as i32);
        self.creatures.clear();
        self.hero.hearts = rules.hearts;
        self.place_within(feet, reach)
    }

    /// Sets the hero down at rest, at the free spot nearest to `feet`. False if none is near.
    pub(crate) fn place_hero(&mut self, feet: IVec2) -> bool {
        self.place_within(feet, FAR)
    }

    fn place_within(&mut self, feet: IVec2, reach: i32) -> bool {
        let level = Arc::clone(&self.level);
        let rect = Rect::standing(feet, level.rules.movement.size);
        let around = Surroundings::within(self, &level, rect.grown(IVec2::splat(reach + 1)));
        let Some(free) = nearest_free(rect, reach, |rect| !around.is_blocked(rect)) else {
            return false;
        };
        self.hero = Hero::new(free, self.hero.hearts.max(1));
        self.hero.stance = if around.supports(free) { Stance::Ground } else { Stance::Air };
        // Whatever it is set down on waits until it has been left and touched again.
        self.contacts = Contacts { teleporter: true, ..Contacts::default() };
        self.set_line_back();
        true
    }
}

impl Tick<'_> {
    pub(super) fn meet_hazards(&mut self) {
        let (hero, terrain) = (&self.world.hero, &self.level.terrain);
        let in_hazard = terrain.touches(Plane::Hazard, hero.core(&self.level.rules.movement));
        if hero.body.rect.min.y >= terrain.bounds().max.y || in_hazard && !self.world.invincible {
            self.die();
        }
    }

    /// Costs a heart and throws the hero away from `source`, unless it is safe.
    pub(super) fn hurt(&mut self, source: IVec2) {
        if self.world.hero.safe > 0 || !self.lose_heart() {
            return;
        }
        let (hero, movement) = (&mut self.world.hero, &self.level.rules.movement);
        hero.safe = SAFE_AFTER_A_HIT;
        if hero.stance != Stance::Riding {
            let away = (hero.body.rect.centre().x - source.x).signum();
            hero.throw(movement.jump / 2, movement, false);
            hero.body.velocity.x =
                if away == 0 { -hero.facing } else { away } * movement.run * 3 / 4;
            hero.stunned = KNOCK_BACK;
        }
        self.tell(Happening::Hurt, self.world.hero.body.rect.centre());
    }

    /// True if a heart was lost and the hero lives.
    pub(super) fn lose_heart(&mut self) -> bool {
        if self.world.invincible {
            return false;
        }
        self.world.hero.hearts = self.world.hero.hearts.saturating_sub(1);
        if self.world.hero.hearts == 0 {
            self.die();
        }
        !self.world.hero.is_dead()
    }

    pub(super) fn die(&mut self) {
        let hero = &mut self.world.hero;
        if hero.is_dead() {
            return;
        }
        (hero.stance, hero.hearts, hero.body.velocity) = (Stance::Dead(0), 0, IVec2::ZERO);
        let centre = hero.body.rect.centre();
        self.world.contacts = Contacts::default();
        self.kept().deaths += 1;
        self.tell(Happening::Death, centre.min(ivec2(i32::MAX, self.level.terrain.bounds().max.y)));
    }

    pub(super) fn await_respawn(&mut self) {
        let Stance::Dead(ticks) = &mut self.world.hero.stance else { return };
        *ticks = ticks.saturating_add(1);
        if *ticks < DEAD {
            return;
        }
        // A mover that is in the way is waited for, as room farther off may be behind a wall.
        let reach =
            if *ticks == u8::MAX { FAR } else { self.level.rules.movement.size.min_element() / 2 };
        if self.level.rules.lives.is_some_and(|lives| self.world.kept.deaths >= lives) {
            self.world.status = Status::OutOfLives;
        } else if self.world.begin_life(self.world.kept.start, reach) {
            self.world.hero.safe = SAFE_AFTER_A_DEATH;
            self.tell(Happening::Respawn, self.world.hero.feet());
        }
    }
}
