//! The rules: one `World`, and one `step` that play, replays, tests and the prover all call.
//!
//! Nothing here reads a clock, a file or a window, and all arithmetic is whole, so the same
//! buttons give the same run everywhere. A `World` is cheap to clone, for the prover: what never
//! changes is in the shared `Level`, and what seldom changes is copied on write.

mod actor;
pub mod attack;
mod autoscroll;
mod body;
mod buttons;
pub mod carry;
mod death;
pub mod easing;
pub mod event;
mod flags;
pub mod hunger;
pub mod player;
mod progress;
mod replay;
mod restore;
mod search_key;
pub mod shots;
mod snapshot;
mod step;
mod surroundings;
#[cfg(test)]
mod tests;
mod thing_key;
mod thing_set;
mod thing_states;
mod touch;

use std::sync::Arc;

pub use actor::{Actor, WAKE_INTERVAL};
use autoscroll::DeadlyLine;
pub use body::Body;
pub use buttons::Buttons;
use easing::Easing;
pub use event::{Event, EventType};
use glam::IVec2;
pub use player::{Player, Stance};
use progress::LevelProgress;
pub use replay::Replay;
pub use search_key::{MILESTONE, Resolution, SearchKey, Timings, mix};
pub use snapshot::Snapshot;
pub use step::Step;
pub use surroundings::{Block, Surroundings};
pub use thing_states::LooseBlock;
use thing_states::ThingStates;

use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::api::Look;
use crate::level::Level;
use crate::level::movement::Movement;
use crate::level::notes::NOWHERE_TO_STAND;
use crate::level::terrain::{Behaviour, Plane, TerrainView};
use crate::level::things::{Thing, ThingId};
use crate::level::units::{Dots, Ticks};
use crate::level::wiring::ConditionId;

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
    /// Only the search changes these two.
    easing: Easing,
    leaves_coins: bool,
}

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// The hero has reached a goal, or met the level's `finish_when`.
    Finished,
    /// The map sets `lives`, and none is left.
    OutOfLives,
}

impl World {
    /// The start of `level`. It fails only if the level has nowhere to stand.
    pub fn new(level: Arc<Level>) -> Result<Self, Problem> {
        let spawn = level.spawn.ok_or_else(|| Problem::new(&level.map.path, NOWHERE_TO_STAND))?;
        let things = ThingStates::new(&level);
        let mut world = Self {
            tick: Ticks::ZERO,
            status: Status::Playing,
            player: Player::new(&level.rules, spawn.feet),
            progress: LevelProgress::new(spawn.feet, things.save(Ticks::ZERO)),
            things,
            deadly_line: None,
            easing: Easing::None,
            leaves_coins: false,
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
        self.player.powered().map_or(&self.level.rules.movement, Arc::as_ref)
    }

    pub(crate) fn is_top_down(&self) -> bool {
        self.level.rules.movement.is_top_down
    }

    /// Whether a thing has been taken, opened or defeated, or is away for now.
    #[inline]
    pub(crate) fn is_gone(&self, id: ThingId) -> bool {
        self.has_left(id) || self.level.things[id].left_out_by.is_some_and(|it| it <= self.easing)
    }

    /// The same, but for what an easing leaves out.
    #[inline]
    pub(crate) fn has_left(&self, id: ThingId) -> bool {
        self.progress.is_removed(id)
            || self.things.is_away(id)
            || !self.meets(self.level.things[id].presence)
    }

    /// True if there is no condition.
    #[inline]
    pub(crate) fn meets(&self, condition: Option<ConditionId>) -> bool {
        condition.is_none_or(|condition| self.things.flags().is_met(condition))
    }

    /// How long `thing` had been following its path at the tick `then`: this one, or the last.
    #[inline]
    fn time_on_path(&self, thing: &Thing, then: Ticks) -> Ticks {
        thing.clock.map_or(then, |condition| self.things.flags().time_met(condition, then))
    }

    /// Where a thing's path, or pushing, has taken it. One that has woken is wherever its actor is.
    #[inline]
    pub(crate) fn rect_of(&self, id: ThingId) -> Rect {
        let thing = &self.level.things[id];
        match self.things.loose_block(id) {
            Some(block) => block.body.rect,
            None => thing.rect_at(self.time_on_path(thing, self.tick)),
        }
    }

    /// Whether its path, or pushing, is taking it anywhere. A slow one does not move in every tick.
    pub(crate) fn has_just_moved(&self, id: ThingId) -> bool {
        let thing = &self.level.things[id];
        let place = |then| thing.motion.offset(self.time_on_path(thing, then));
        self.last_move_of(id) != IVec2::ZERO
            || place(self.tick) != place(self.tick.saturating_sub(Ticks(4)))
    }

    /// How far a thing's path, or pushing, has taken it in the last tick.
    #[inline]
    pub(crate) fn last_move_of(&self, id: ThingId) -> IVec2 {
        let thing = &self.level.things[id];
        let offset = |then| thing.motion.offset(self.time_on_path(thing, then));
        match self.things.loose_block(id) {
            Some(block) => block.moved,
            None => offset(self.tick) - offset(self.tick.saturating_sub(Ticks::ONE)),
        }
    }

    /// Where the thing `id` was placed or, if that was on a block, where that has carried it as of
    /// the last tick.
    pub(crate) fn home_of(&self, id: ThingId) -> Rect {
        let things = &self.level.things;
        let (home, below) = (things[id].rect, things[id].rect.moved(IVec2::Y * 2));
        if self.is_top_down() {
            return home;
        }
        let mut floors = things.blocks.find(below).into_iter();
        let Some(floor) = floors.find(|floor| *floor != id && things[*floor].rect.overlaps(below))
        else {
            return home;
        };
        let top = self.rect_of(floor).min - self.last_move_of(floor);
        home.moved(IVec2::new(top.x - things[floor].rect.min.x, top.y - home.max.y))
    }

    /// The terrain as it is just now in `area`. `level` is the world's own.
    #[inline]
    pub(crate) fn terrain_within<'l>(&self, level: &'l Level, area: Rect) -> TerrainView<'l> {
        let mut view = TerrainView { fixed: &level.terrain, overlays: Default::default() };
        level.terrain.visit_overlays(area, |overlay| {
            let Behaviour { presence, schedule, harm: _ } = overlay.behaviour;
            if self.meets(presence)
                && schedule.is_none_or(|it| it.is_on(self.tick) && !self.is_eased())
            {
                view.overlays.push(overlay);
            }
        });
        view
    }

    /// `is_lit` says that it has just emitted an event that lights it up.
    pub(crate) fn look_of(&self, id: ThingId, is_lit: bool) -> Look {
        self.level.things[id].data.as_ref().map_or(Look::PLAIN, |data| data.look(id, self, is_lit))
    }

    /// How far a body at `rect` would fall before it landed, if that is less than `reach`.
    pub(crate) fn drop_below(&self, rect: Rect, reach: Dots) -> Option<Dots> {
        if self.is_top_down() {
            return Some(Dots::ZERO);
        }
        let area = rect.grown(IVec2::new(0, reach.0 + 1));
        let mut body = Body::new(rect);
        let falls_clear = body.fall(reach, &Surroundings::within(self, &self.level, area));
        (!falls_clear).then_some(Dots(body.rect.min.y - rect.min.y))
    }

    /// Whether a body at `rect` would land within `reach`, with no hazardous terrain on the way.
    pub(crate) fn lands_unharmed(&self, rect: Rect, reach: Dots) -> bool {
        self.drop_below(rect, reach).is_some_and(|Dots(drop)| {
            !self.level.terrain.touches(Plane::Hazard, rect.union(rect.moved(IVec2::Y * drop)))
        })
    }

    /// Whether a body at `rect` would be in a solid, be it terrain or a block.
    pub(crate) fn is_blocked(&self, rect: Rect) -> bool {
        Surroundings::within(self, &self.level, rect).is_blocked(rect)
    }

    /// The boxes of the hero, of every actor and of every loose block.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = Rect> {
        let actors = self.things.actors().iter().map(|actor| actor.body.rect);
        let blocks = self.things.loose_blocks().iter().map(|block| block.body.rect);
        actors.chain(blocks).chain([self.player.rect()])
    }
}
