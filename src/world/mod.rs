//! The rules: one `World`, and one `step` that play, replays, tests and the prover all call.
//!
//! Nothing here reads a clock, a file or a window, and all arithmetic is whole, so the same
//! buttons give the same run everywhere. A `World` is cheap to clone, for the prover: what never
//! changes is in the shared `Level`, and what seldom changes is copied on write.

mod actor;
mod autoscroll;
mod body;
mod buttons;
mod carry;
mod death;
pub mod event;
pub mod hunger;
pub mod player;
mod progress;
mod reload;
mod replay;
mod search_key;
mod step;
mod surroundings;
#[cfg(test)]
mod tests;
mod thing_set;
mod thing_states;
mod touch;

use std::sync::Arc;

pub use actor::{Actor, WAKE_INTERVAL};
use autoscroll::DeadlyLine;
pub use body::Body;
pub use buttons::Buttons;
pub use event::{Event, EventType};
use glam::IVec2;
pub use player::{Player, Stance};
use progress::LevelProgress;
pub use replay::Replay;
pub use search_key::{Resolution, SearchKey, Timings};
pub use step::Step;
pub use surroundings::Surroundings;
use thing_states::ThingStates;

use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::api::Look;
use crate::level::Level;
use crate::level::movement::Movement;
use crate::level::notes::NOWHERE_TO_STAND;
use crate::level::things::ThingId;
use crate::level::units::{Dots, Ticks};

/// One run of one level, at one tick.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) level: Arc<Level>,
    /// How many steps have been taken.
    tick: Ticks,
    status: Status,
    pub(crate) player: Player,
    pub(crate) things: ThingStates,
    pub(crate) progress: LevelProgress,
    pub(crate) deadly_line: Option<DeadlyLine>,
}

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// The hero has reached a goal.
    Finished,
    /// The map sets `lives`, and none is left.
    OutOfLives,
}

impl World {
    /// The start of `level`. It fails only if the level has nowhere to stand.
    pub fn new(level: Arc<Level>) -> Result<Self, Problem> {
        let spawn = level.spawn.ok_or_else(|| Problem::new(&level.map.path, NOWHERE_TO_STAND))?;
        let mut world = Self {
            tick: Ticks::ZERO,
            status: Status::Playing,
            player: Player::new(&level.rules, spawn.feet),
            things: ThingStates::default(),
            progress: LevelProgress::new(spawn.feet),
            deadly_line: None,
            level,
        };
        world.begin_life(death::FAR);
        if spawn.is_trial {
            world.player.make_safe(death::SAFE_AFTER_A_DEATH);
        }
        Ok(world)
    }

    /// Advances one sixtieth of a second with `buttons` held, adding what happens to `events`.
    /// Once the run is over it does nothing.
    pub fn step(&mut self, buttons: Buttons, events: &mut Vec<Event>) {
        if self.status == Status::Playing {
            step::run(self, buttons, events);
        }
    }

    /// Whether the run goes on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The middle of the hero's feet, in the map's pixels.
    pub fn position(&self) -> [f64; 2] {
        self.level.scale().pixels(self.player.feet()).into()
    }

    /// The points gained in this level.
    pub fn score(&self) -> i64 {
        self.progress.score()
    }

    pub(crate) fn tick(&self) -> Ticks {
        self.tick
    }

    /// How the hero moves.
    pub(crate) fn movement(&self) -> &Movement {
        &self.level.rules.movement
    }

    /// Whether a thing has been taken, opened or defeated, or is away for now.
    #[inline]
    pub(crate) fn is_gone(&self, id: ThingId) -> bool {
        self.progress.is_removed(id) || self.things.is_away(id)
    }

    /// Where a thing's path has taken it. One that has woken is wherever its actor is.
    pub(crate) fn rect_of(&self, id: ThingId) -> Rect {
        self.level.things[id].rect_at(self.tick)
    }

    /// How far a thing's path has taken it in the last tick.
    pub(crate) fn last_move_of(&self, id: ThingId) -> IVec2 {
        let motion = &self.level.things[id].motion;
        motion.offset(self.tick) - motion.offset(self.tick.saturating_sub(Ticks::ONE))
    }

    /// `is_lit` says that it has just emitted an event that lights it up.
    pub(crate) fn look_of(&self, id: ThingId, is_lit: bool) -> Look {
        self.level.things[id].data.as_ref().map_or(Look::PLAIN, |data| data.look(id, self, is_lit))
    }

    /// How far a body at `rect` would fall before it landed, if that is less than `reach`.
    pub(crate) fn drop_below(&self, rect: Rect, reach: Dots) -> Option<Dots> {
        let area = rect.grown(IVec2::new(0, reach.0 + 1));
        let mut body = Body::new(rect);
        let falls_clear = body.fall(reach, &Surroundings::within(self, &self.level, area));
        (!falls_clear).then_some(Dots(body.rect.min.y - rect.min.y))
    }

    /// Whether a body at `rect` would be in a solid, be it terrain or a block.
    pub(crate) fn is_blocked(&self, rect: Rect) -> bool {
        Surroundings::within(self, &self.level, rect).is_blocked(rect)
    }

    /// The boxes of the hero and of every actor.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = Rect> {
        let actors = self.things.actors().iter().map(|actor| actor.body.rect);
        actors.chain([self.player.rect()])
    }
}
