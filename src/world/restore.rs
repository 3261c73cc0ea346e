//! Carries a run into its level, which may have been edited since: whatever still fits is kept.
//! A saved checkpoint and a live reload both come this way.

use std::sync::Arc;

use glam::IVec2;

use super::death::{FAR, SAFE_AFTER_A_DEATH};
use super::snapshot::{Snapshot, ThingsSnapshot};
use super::thing_key::ThingFinder;
use super::{Body, LooseBlock, ThingStates, World};
use crate::behaviours::flags::Persistence;
use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::api::Landmark;
use crate::kinds::{Kind, powerup, prize, switch};
use crate::level::Level;
use crate::level::units::Ticks;
use crate::level::wiring::ALL_COINS;

/// No run comes near this many ticks, deaths or points. A file that says more would overflow.
const MOST: u32 = 1 << 30;

/// What becomes of a pickup that was taken, and has been moved since.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MovedPickups {
    /// An author who moves one wants to see it.
    Reappear,
    /// A player may need it to go on.
    StayTaken,
}

impl World {
    /// The run of `snapshot`, with the hero back at its checkpoint.
    pub(crate) fn resumed(level: &Arc<Level>, snapshot: &Snapshot) -> Result<Self, Problem> {
        let finder = ThingFinder::new(level);
        let mut world = Self::restored(level, &finder, snapshot, MovedPickups::StayTaken)?;
        world.player.make_safe(SAFE_AFTER_A_DEATH);
        Ok(world)
    }

    /// This run in `level`, which is a new save of its own. It keeps all that a death would, and
    /// the hero stays where it stands, or as near as there is room.
    pub(crate) fn moved_into(&self, level: Arc<Level>) -> Result<Self, Problem> {
        let finder = ThingFinder::new(&level);
        let mut world = Self::restored(&level, &finder, &self.snapshot(), MovedPickups::Reappear)?;
        world.player.set_invincible(self.player.is_invincible());
        if !self.player.is_dead() {
            world.restore_things(&finder, &self.things_snapshot());
            if world.place_hero(level.scale().dots(self.position().into())) {
                world.player.face(self.player.aim());
            }
        }
        Ok(world)
    }

    fn restored(
        level: &Arc<Level>,
        finder: &ThingFinder,
        snapshot: &Snapshot,
        moved: MovedPickups,
    ) -> Result<Self, Problem> {
        let Snapshot {
            ticks,
            deaths,
            other_points,
            checkpoint,
            respawn,
            open_locks,
            removed,
            scored,
            things,
        } = snapshot;
        let mut world = Self::new(Arc::clone(level))?;
        world.tick = Ticks(MOST.min(*ticks));
        let progress = &mut world.progress;
        progress.add_deaths(MOST.min(*deaths));
        progress.add_banked_score((*other_points).clamp(-i64::from(MOST), MOST.into()));
        for lock in open_locks.iter().filter_map(|name| level.things.locks.find(name)) {
            progress.open_lock(lock);
        }
        for (key, id) in finder.find_all(removed) {
            let thing = &level.things[id];
            let stays_gone = match thing.landmark() {
                Some(Landmark::Gate(lock) | Landmark::Opener(lock)) => progress.is_open(lock),
                _ => moved == MovedPickups::StayTaken || key.is_place_of(id, level),
            };
            if stays_gone {
                progress.collect(id, thing);
                powerup::give(thing, &mut world.player, level);
            }
        }
        for (_, id) in finder.find_all(scored) {
            progress.count_once(id, &level.things[id]);
        }
        world.restore_things(finder, things);

        let (start, saved) = (world.progress.respawn(), world.things.save(world.tick));
        let checkpoint = checkpoint.and_then(|key| finder.find(key));
        let (checkpoint, feet) = match checkpoint.and_then(|id| level.things[id].landmark()) {
            Some(Landmark::Respawn(feet)) => (checkpoint, Some(feet)),
            _ => (None, respawn.map(IVec2::from).filter(|feet| world.is_safe_place(*feet))),
        };
        world.progress.set_checkpoint(checkpoint, feet.unwrap_or(start), saved.clone());
        if !world.begin_life(FAR) {
            world.progress.set_checkpoint(None, start, saved);
            world.begin_life(FAR);
        }
        Ok(world)
    }

    /// Whether a hero who was put at `feet` would have room, and would land unharmed.
    fn is_safe_place(&self, feet: IVec2) -> bool {
        if !self.level.terrain.bounds().grown(IVec2::ONE).contains(feet) {
            return false;
        }
        let rect = Rect::standing(feet, self.movement().size);
        !self.is_blocked(rect) && self.lands_unharmed(rect, FAR)
    }

    fn restore_things(&mut self, finder: &ThingFinder, snapshot: &ThingsSnapshot) {
        let level = Arc::clone(&self.level);
        let things = &level.things;
        self.things = ThingStates::new(&level);
        self.restore_flags(snapshot);
        for &(key, time) in &snapshot.movers {
            if let Some(clock) = finder.find(key).and_then(|id| things[id].clock) {
                self.things.flags_mut().set_time_met(clock, Ticks(time).min(self.tick), self.tick);
            }
        }
        for &(key, left) in &snapshot.timers {
            if let Some(id) = finder.find(key) {
                switch::resume_timer(self, id, Ticks(left));
            }
        }
        for (_, id) in finder.find_all(&snapshot.away) {
            let sets = &things[id].sets;
            let is_flagged =
                !sets.is_empty() && sets.iter().all(|flag| self.things.flags().is_on(*flag));
            if things[id].stays_gone || is_flagged && things[id].enemy.is_some() {
                self.things.destroy(id, &level);
            }
        }
        for &(key, pushed) in &snapshot.boxes {
            let is_as_it_was =
                |id: &_| things[*id].kind == Kind::Pushable && key.is_place_of(*id, &level);
            let Some(id) = finder.find(key).filter(is_as_it_was) else { continue };
            let corner = things[id].rect.min.saturating_add(pushed.into());
            if !level.terrain.bounds().grown(IVec2::splat(FAR.0)).contains(corner) {
                continue;
            }
            let body = Body::new(Rect::at(corner, things[id].rect.size()));
            if !level.terrain.blocks(body.rect) {
                self.things.set_loose_block(LooseBlock { id, body, moved: IVec2::ZERO });
            }
        }
    }

    fn restore_flags(&mut self, snapshot: &ThingsSnapshot) {
        let (things, wiring) = (&self.level.things, &self.level.wiring);
        let has_all_coins = self.progress.coins() == things.coin_count;
        let find = |name: &String| wiring.find(name).filter(|_| name != ALL_COINS);
        let flags = self.things.flags_mut();
        for flag in snapshot.flags_for_good.iter().filter_map(find) {
            flags.set(flag, Some(Persistence::ForGood), wiring);
        }
        for flag in snapshot.flags_until_death.iter().filter_map(find) {
            flags.set(flag, Some(Persistence::UntilDeath), wiring);
        }
        flags.hold(snapshot.flags_held.iter().filter_map(find).collect(), wiring);
        // Coins may have been added, or the last ones taken out.
        if let Some(flag) = wiring.all_coins.filter(|_| has_all_coins && things.coin_count > 0) {
            flags.set(flag, Some(Persistence::ForGood), wiring);
        }
        // What was taken before its `sets` was written cannot be taken again.
        let taken = self.progress.removed().chain(self.progress.scored());
        for thing in taken.map(|id| &things[id]).filter(|thing| thing.enemy.is_none()) {
            for flag in thing.sets.iter().copied().chain(prize::release_of(thing)) {
                flags.set(flag, Some(Persistence::ForGood), wiring);
            }
        }
        flags.settle_at_once(wiring, self.tick);
    }
}
