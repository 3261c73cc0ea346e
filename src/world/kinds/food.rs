//! Hunger, and the food that is carried, eaten and dropped.

use glam::ivec2;

use crate::geometry::Rect;
use crate::level::Kind;
use crate::level::things::ThingId;
use crate::level::units::CELL;
use crate::world::{Buttons, Happening, Stance, Tick};

pub const SLOTS: usize = 4;
/// Ticks on an empty meter for each heart lost.
const STARVING: i32 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Morsel {
    /// The food that it was in the map, or the spawner that grew it.
    pub source: ThingId,
    pub rect: Rect,
    pub nourishment: u32,
    /// What taking it scores. Once it has been carried, nothing.
    pub points: i32,
    /// Dropped, and not yet walked away from.
    pub underfoot: bool,
}

impl Tick<'_> {
    /// True if the food is left where it is.
    pub(super) fn touch_food(&mut self, id: ThingId, nourishment: u32, points: i32) -> bool {
        let taken = self.take(Morsel {
            source: id,
            rect: self.level.things[id].rect,
            nourishment,
            points,
            underfoot: false,
        });
        if taken {
            self.send_away(id);
        }
        !taken
    }

    /// True if any that the hero touches is left where it is.
    pub(super) fn touch_loose_food(&mut self) -> bool {
        let mut left = false;
        for index in (0..self.world.life.loose.len()).rev() {
            let morsel = self.world.life.loose[index];
            match (morsel.rect.overlaps(self.world.hero.body.rect), morsel.underfoot) {
                (false, true) => self.life().loose[index].underfoot = false,
                (true, false) if self.take(morsel) => _ = self.life().loose.remove(index),
                (touched, _) => left |= touched,
            }
        }
        left
    }

    /// False if there is no room for it.
    fn take(&mut self, morsel: Morsel) -> bool {
        let at = morsel.rect.centre();
        if self.world.hero.stance == Stance::Riding || self.level.rules.hunger.is_none() {
            self.feed_snake();
            self.eat(morsel);
        } else if self.world.life.inventory.len() < SLOTS {
            self.life().inventory.push(Morsel { points: 0, ..morsel });
            self.tell(Happening::Pickup, at);
        } else {
            if !self.world.contacts.food {
                self.tell(Happening::Refuse, at);
            }
            return false;
        }
        // Food that was placed is back after a death, so it scores once; grown food, each time.
        if self.level.things[morsel.source].kind == Kind::Spawner {
            self.life().bonus += i64::from(morsel.points);
        } else {
            self.score_once(morsel.source, morsel.points);
        }
        true
    }

    fn eat(&mut self, morsel: Morsel) {
        let full = self.level.rules.hunger.unwrap_or(0) as i32;
        self.world.fed = (self.world.fed.max(0) + morsel.nourishment as i32).min(full);
        self.tell(Happening::Eat, self.world.hero.body.rect.centre());
    }

    pub(in crate::world) fn digest(&mut self) {
        if self.level.rules.hunger.is_none() {
            return;
        }
        let pressed =
            |button| self.input.pressed.contains(button) && !self.world.life.inventory.is_empty();
        if pressed(Buttons::USE) {
            let oldest = self.life().inventory.remove(0);
            self.eat(oldest);
        } else if pressed(Buttons::DROP) {
            let oldest = self.life().inventory.remove(0);
            self.put_down(oldest);
        }
        self.world.fed -= 1;
        if self.world.fed <= -STARVING {
            self.world.fed = 0;
            if self.lose_heart() {
                self.tell(Happening::Starve, self.world.hero.body.rect.centre());
            }
        }
    }

    /// Lays food on the ground under the hero or, over a pit, leaves it in the air.
    fn put_down(&mut self, morsel: Morsel) {
        let hero = self.world.hero.body.rect;
        let feet = hero.feet() + ivec2(0, self.world.drop_below(hero, 16 * CELL).unwrap_or(0));
        let rect = Rect::standing(feet, morsel.rect.size());
        self.life().loose.push(Morsel { rect, underfoot: true, ..morsel });
        self.tell(Happening::Drop, feet);
    }
}
