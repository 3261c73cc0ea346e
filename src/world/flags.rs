//! How a level's flags stand, and with them its conditions.

use fixedbitset::FixedBitSet;
use smallvec::SmallVec;

use super::search_key::MILESTONE;
use super::{SearchKey, Step, World};
use crate::behaviours::flags::Persistence;
use crate::geometry::Rect;
use crate::kinds::door;
use crate::level::terrain::Plane;
use crate::level::things::{Solidity, Thing};
use crate::level::units::Ticks;
use crate::level::wiring::{ConditionId, FlagId, Wiring};

#[derive(Clone, Debug, Default)]
pub struct FlagStates {
    /// A flag is on while it is in any of these three.
    for_good: FixedBitSet,
    until_death: FixedBitSet,
    /// By switches that let go of it again.
    held: Vec<FlagId>,
    /// One for each condition.
    clocks: Vec<Clock>,
    /// Conditions that may not be as their flags say: those changed in this tick, or they wait for
    /// room.
    unsettled: Vec<ConditionId>,
}

/// How long a condition has been met for, in all.
#[derive(Clone, Copy, Debug, Default)]
struct Clock {
    before: Ticks,
    met_since: Option<Ticks>,
}

impl Clock {
    fn at(self, now: Ticks) -> Ticks {
        self.before + self.met_since.map_or(Ticks::ZERO, |since| now.saturating_sub(since))
    }
}

impl FlagStates {
    /// As they are when a level starts.
    pub(super) fn new(wiring: &Wiring) -> Self {
        let none = FixedBitSet::with_capacity(wiring.flags.len());
        let clocks = wiring.conditions.iter().map(|condition| Clock {
            before: Ticks::ZERO,
            met_since: condition.holds(|_| false).then_some(Ticks::ZERO),
        });
        Self {
            for_good: none.clone(),
            until_death: none,
            clocks: clocks.collect(),
            ..Self::default()
        }
    }

    pub fn is_on(&self, flag: FlagId) -> bool {
        self.persistence(flag).is_some() || self.is_held(flag)
    }

    pub(super) fn is_held(&self, flag: FlagId) -> bool {
        self.held.contains(&flag)
    }

    /// Keeps these flags on, and lets go of any others that were held.
    pub(super) fn hold(&mut self, held: Vec<FlagId>, wiring: &Wiring) {
        for &flag in self.held.iter().chain(&held) {
            self.unsettled.extend(&wiring[flag].readers);
        }
        self.held = held;
    }

    /// `None` if it is off, or only held on.
    pub fn persistence(&self, FlagId(flag): FlagId) -> Option<Persistence> {
        if self.for_good.contains(flag as usize) {
            return Some(Persistence::ForGood);
        }
        self.until_death.contains(flag as usize).then_some(Persistence::UntilDeath)
    }

    #[inline]
    pub fn is_met(&self, condition: ConditionId) -> bool {
        self.clocks[condition.0 as usize].met_since.is_some()
    }

    /// How long `condition` had been met for at the tick `then`, which is this one or the last.
    pub fn time_met(&self, condition: ConditionId, then: Ticks) -> Ticks {
        self.clocks[condition.0 as usize].at(then)
    }

    pub(super) fn set_time_met(&mut self, condition: ConditionId, time: Ticks, now: Ticks) {
        let clock = &mut self.clocks[condition.0 as usize];
        *clock = Clock { before: time, met_since: clock.met_since.map(|_| now) };
    }

    /// `None` turns it off.
    pub(super) fn set(&mut self, flag: FlagId, persistence: Option<Persistence>, wiring: &Wiring) {
        let index = flag.0 as usize;
        match persistence {
            Some(Persistence::ForGood) => self.for_good.insert(index),
            Some(Persistence::UntilDeath) => self.until_death.insert(index),
            None => {
                self.for_good.remove(index);
                self.until_death.remove(index);
            }
        }
        self.unsettled.extend(&wiring[flag].readers);
    }

    /// Makes every condition agree with its flags at once, whatever is in the way.
    pub(super) fn settle_at_once(&mut self, wiring: &Wiring, now: Ticks) {
        for id in std::mem::take(&mut self.unsettled) {
            self.meet(id, wiring[id].holds(|flag| self.is_on(flag)), now);
        }
    }

    fn meet(&mut self, id: ConditionId, is_met: bool, now: Ticks) {
        let clock = &mut self.clocks[id.0 as usize];
        *clock = Clock { before: clock.at(now), met_since: is_met.then_some(now) };
    }

    /// These flags, which were saved at the tick `saved`, brought back `now` in place of `lost`.
    pub(super) fn restored(&self, lost: &Self, wiring: &Wiring, saved: Ticks, now: Ticks) -> Self {
        let mut flags = self.clone();
        for clock in &mut flags.clocks {
            *clock = Clock { before: clock.at(saved), met_since: clock.met_since.map(|_| now) };
        }
        for flag in lost.for_good.difference(&self.for_good) {
            flags.set(FlagId(flag as u32), Some(Persistence::ForGood), wiring);
        }
        flags
    }

    pub(super) fn search_key(&self, wiring: &Wiring, key: &mut SearchKey) {
        // The clocks show in the places of movers, and what waits in the place of the hero.
        let Self { for_good, until_death, held, clocks: _, unsettled: _ } = self;
        for flag in for_good.union(until_death) {
            if !wiring.flags[flag].readers.is_empty() {
                key.add_lasting(flag);
                key.headway += MILESTONE;
            }
        }
        if !held.is_empty() {
            key.add_lasting(held);
            key.headway += held.len() as u32 * MILESTONE / 2;
        }
    }
}

impl Step<'_> {
    pub fn set_flags(&mut self, flags: &[FlagId], persistence: Persistence) {
        for &flag in flags {
            let was = self.world.things.flags().persistence(flag);
            if was != Some(persistence) && was != Some(Persistence::ForGood) {
                self.world.things.flags_mut().set(flag, Some(persistence), &self.level.wiring);
            }
        }
    }

    /// Turns each off if it is on, and on if it is off.
    pub fn toggle_flags(&mut self, flags: &[FlagId]) {
        for &flag in flags {
            let is_off = self.world.things.flags().persistence(flag).is_none();
            let persistence = is_off.then_some(Persistence::UntilDeath);
            self.world.things.flags_mut().set(flag, persistence, &self.level.wiring);
        }
    }

    /// Keeps these flags on, and lets go of any others that were held. They are sorted.
    pub fn hold_flags(&mut self, held: &[FlagId]) {
        if self.world.things.flags().held != held {
            self.world.things.flags_mut().hold(held.to_vec(), &self.level.wiring);
        }
    }

    /// Turns `all_coins` on if it is due.
    pub fn note_coins(&mut self) {
        if self.world.progress.coins() == self.level.things.coin_count {
            self.set_flags(self.level.wiring.all_coins.as_slice(), Persistence::ForGood);
        }
    }

    /// Turns `all_enemies` on if it is due.
    pub fn note_defeats(&mut self) {
        let counted = &self.level.things.counted_enemies;
        if !counted.is_empty() && counted.iter().all(|id| self.world.things.is_away(*id)) {
            self.set_flags(self.level.wiring.all_enemies.as_slice(), Persistence::UntilDeath);
        }
    }
}

/// Lets whatever waits for a flag follow it.
pub fn settle(step: &mut Step) {
    let wiring = &step.level.wiring;
    if wiring.conditions.is_empty() {
        return;
    }
    let flags = step.world.things.flags();
    let (mut changed, mut waiting) = (SmallVec::<[ConditionId; 8]>::new(), Vec::new());
    for &id in &flags.unsettled {
        let holds = wiring[id].holds(|flag| flags.is_on(flag));
        if holds == flags.is_met(id) {
            continue;
        }
        if holds && has_no_room(step.world, id) {
            waiting.push(id);
        } else {
            changed.push(id);
        }
    }
    changed.sort_unstable();
    changed.dedup();
    waiting.sort_unstable();
    waiting.dedup();
    if flags.unsettled != waiting {
        let now = step.world.tick();
        let flags = step.world.things.flags_mut();
        flags.unsettled = waiting;
        for &id in &changed {
            flags.meet(id, !flags.is_met(id), now);
        }
        door::announce(&changed, step);
        if !changed.is_empty() {
            super::actor::make_room(step);
        }
    }
    if wiring.finish.is_some_and(|finish| step.world.things.flags().is_met(finish)) {
        step.finish_level();
    }
}

/// Whether something solid or harmful would appear inside the hero, or something solid in a box.
fn has_no_room(world: &World, condition: ConditionId) -> bool {
    let (level, things) = (&world.level, &world.level.things);
    let is_in_the_way = |rect: Rect, minds_harm: bool| {
        let mut is_hit = false;
        let mut consider = |id| {
            let thing: &Thing = &things[id];
            let matters = thing.solidity == Solidity::Solid || minds_harm && thing.harm.is_some();
            is_hit |=
                thing.presence == Some(condition) && matters && world.rect_of(id).overlaps(rect);
        };
        things.by_place.visit(rect, &mut consider);
        for block in world.things.loose_blocks() {
            consider(block.id);
        }
        level.terrain.visit_overlays(rect, |overlay| {
            let touches = |plane| overlay.terrain.touches(plane, rect);
            is_hit |= overlay.behaviour.presence == Some(condition)
                && (touches(Plane::Solid) || minds_harm && touches(Plane::Hazard));
        });
        is_hit
    };
    let mut boxes = world.things.loose_blocks().iter().filter(|block| !world.is_gone(block.id));
    is_in_the_way(world.player.rect(), true)
        || boxes.any(|block| is_in_the_way(block.body.rect, false))
}
