//! Being hurt, dying and coming back.

use glam::{IVec2, ivec2};

use super::autoscroll::DeadlyLine;
use super::{Stance, Status, Step, Surroundings, World, event};
use crate::behaviours::harm::Harm;
use crate::geometry::Rect;
use crate::level::terrain::nearest_free;
use crate::level::units::{Dots, Ticks};

const DEAD: Ticks = Ticks(27);
/// How long a mover that is in the way of coming back is waited for.
const LONGEST_WAIT: Ticks = Ticks(255);
const SAFE_AFTER_A_HIT: Ticks = Ticks(90);
pub(super) const SAFE_AFTER_A_DEATH: Ticks = Ticks(60);

/// How far the hero is moved at most, to find room for it.
pub const FAR: Dots = Dots::cells(16);

impl World {
    /// Puts back everything that a death resets, with the hero within `reach` of its checkpoint.
    pub(super) fn begin_life(&mut self, reach: Dots) -> bool {
        self.things = self.things.after_death(self.progress.saved(), &self.level, self.tick);
        self.progress.lose_unbanked();
        self.player.restore(&self.level.rules);
        self.place_within(self.progress.respawn(), reach)
    }

    /// Sets the hero down at rest, at the free spot nearest to `feet`. False if none is near.
    pub(crate) fn place_hero(&mut self, feet: IVec2) -> bool {
        self.place_within(feet, FAR)
    }

    fn place_within(&mut self, feet: IVec2, Dots(reach): Dots) -> bool {
        let rect = Rect::standing(feet, self.movement().size);
        let around = Surroundings::within(self, &self.level, rect.grown(IVec2::splat(reach + 1)));
        let Some(free) = nearest_free(rect, reach, |rect| !around.is_blocked(rect)) else {
            return false;
        };
        let stance = if around.supports(free) && !self.is_top_down() {
            Stance::Ground
        } else {
            Stance::free(self.movement())
        };
        drop(around);
        self.player.set_down(free, stance);
        self.things.kinds_mut().forget_contacts();
        self.deadly_line = DeadlyLine::behind(free, &self.level.rules);
        true
    }
}

impl Step<'_> {
    /// Does `harm` to the hero. If that only hurts, it is thrown away from `source`, unless it is safe.
    pub fn harm_hero(&mut self, harm: Harm, source: IVec2) {
        let hearts = match harm {
            Harm::Kills if !self.world.player.is_invincible() => return self.kill_hero(),
            Harm::Kills => return,
            Harm::Hurts(hearts) => hearts,
        };
        if self.world.player.is_safe() || !self.take_hearts(hearts) {
            return;
        }
        let player = &mut self.world.player;
        player.make_safe(SAFE_AFTER_A_HIT);
        player.knock_back(source, self.movement);
        self.emit(event::HURT.at(self.world.player.rect().centre()));
    }

    /// True if they were lost and the hero lives.
    pub(super) fn take_hearts(&mut self, hearts: u8) -> bool {
        if self.world.player.is_invincible() {
            return false;
        }
        if self.world.player.lose_hearts(hearts) == 0 {
            self.kill_hero();
        }
        !self.world.player.is_dead()
    }

    pub fn kill_hero(&mut self) {
        if self.world.player.is_dead() {
            return;
        }
        self.world.player.die();
        self.world.progress.add_deaths(1);
        let centre = self.world.player.rect().centre();
        let rooms = &self.level.rooms;
        let bottom = rooms[rooms.nearest_map(centre)].rect.max.y;
        self.emit(event::DEATH.at(ivec2(centre.x, centre.y.min(bottom))));
    }
}

pub fn await_respawn(step: &mut Step) {
    let waited = step.world.player.stay_dead();
    if waited < DEAD {
        return;
    }
    if step.level.rules.lives.is_some_and(|lives| step.world.progress.deaths() >= lives) {
        step.world.status = Status::OutOfLives;
        return;
    }
    // Room farther off may be behind a wall.
    let reach =
        if waited < LONGEST_WAIT { Dots(step.movement.size.min_element() / 2) } else { FAR };
    if step.world.begin_life(reach) {
        step.world.player.make_safe(SAFE_AFTER_A_DEATH);
        step.emit(event::RESPAWN.at(step.world.player.feet()));
    }
}
