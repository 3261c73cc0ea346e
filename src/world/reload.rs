//! Carries a run over into a new save of its level.

use std::sync::Arc;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::{LooseBlock, ThingStates, World};
use crate::behaviours::flags::Persistence;
use crate::files::Problem;
use crate::kinds::api::Landmark;
use crate::kinds::{Kind, powerup, prize};
use crate::level::Level;
use crate::level::things::{Thing, ThingId};
use crate::level::wiring::{ALL_COINS, FlagId};

/// What makes a thing the same from one save to the next.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Object(Kind, u32),
    /// A tile, or an object with no id: by where it was placed.
    Place(Kind, IVec2),
}

impl Identity {
    fn of(thing: &Thing, level: &Level) -> Self {
        match level.item(thing.origin).object {
            Some(object) if object.id != 0 => Self::Object(thing.kind, object.id),
            _ => Self::Place(thing.kind, thing.placed.min),
        }
    }
}

impl World {
    /// This run in `level`, which is a new save of its own. It keeps all that a death would, and
    /// the hero stays where it stands, or as near as there is room.
    pub(crate) fn moved_into(&self, level: Arc<Level>) -> Result<Self, Problem> {
        let mut world = Self::new(Arc::clone(&level))?;
        let ids: FxHashMap<Identity, ThingId> =
            level.things.iter().map(|(id, thing)| (Identity::of(thing, &level), id)).collect();
        let new_id = |old| ids.get(&Identity::of(&self.level.things[old], &self.level)).copied();
        let new_place = |dots| level.scale().dots(self.level.scale().pixels(dots));

        let progress = &mut world.progress;
        for lock in self.progress.open_locks() {
            if let Some(same) = level.things.locks.find(&self.level.things.locks[*lock].name) {
                progress.open_lock(same);
            }
        }
        for old in self.progress.removed() {
            let Some(id) = new_id(old) else { continue };
            let thing = &level.things[id];
            let stays_gone = match thing.landmark() {
                Some(Landmark::Gate(lock) | Landmark::Opener(lock)) => progress.is_open(lock),
                // A pickup that the author has moved is one that they want to see.
                _ => thing.placed.min == new_place(self.level.things[old].placed.min),
            };
            if stays_gone && !progress.is_removed(id) {
                progress.collect(id, thing);
                powerup::give(thing, &mut world.player, &level);
            }
        }
        for id in self.progress.scored().filter_map(new_id) {
            progress.count_once(id, &level.things[id]);
        }
        progress.add_deaths(self.progress.deaths());

        world.tick = self.tick;
        world.take_things_from(
            &self.things.after_death(self.progress.saved(), &self.level, self.tick),
            &self.level,
            &new_id,
        );
        let (progress, saved) = (&mut world.progress, world.things.save(self.tick));
        let checkpoint = self.progress.checkpoint().and_then(new_id);
        let has_left_start = self.level.spawn.is_some_and(|it| it.feet != self.progress.respawn());
        if let Some(Landmark::Respawn(feet)) = checkpoint.and_then(|id| level.things[id].landmark())
        {
            progress.set_checkpoint(checkpoint, feet, saved);
        } else if has_left_start {
            progress.set_checkpoint(None, new_place(self.progress.respawn()), saved);
        } else {
            progress.set_checkpoint(None, progress.respawn(), saved);
        }

        world.player.set_invincible(self.player.is_invincible());
        world.begin_life(super::death::FAR);
        if !self.player.is_dead() {
            world.take_things_from(&self.things, &self.level, &new_id);
        }
        if !self.player.is_dead() && world.place_hero(new_place(self.player.feet())) {
            world.player.face(self.player.facing());
        }
        Ok(world)
    }

    /// Takes over the flags, the broken blocks and the pushed boxes of `old`, which is of `old_level`.
    fn take_things_from(
        &mut self,
        old: &ThingStates,
        old_level: &Level,
        new_id: &impl Fn(ThingId) -> Option<ThingId>,
    ) {
        let level = Arc::clone(&self.level);
        let (things, wiring) = (&level.things, &level.wiring);
        self.things = ThingStates::new(&level);
        for (flag, id) in old_level.wiring.flags.iter().zip((0..).map(FlagId)) {
            let is_due = flag.name != ALL_COINS || self.progress.coins() == things.coin_count;
            if let Some(same) = wiring.find(&flag.name).filter(|_| is_due) {
                self.things.flags_mut().set(same, old.flags().persistence(id), wiring);
            }
        }
        // What was taken before its `sets` was written cannot be taken again.
        for id in self
            .progress
            .removed()
            .chain(self.progress.scored())
            .filter(|id| things[*id].enemy.is_none())
        {
            for flag in things[id].sets.iter().copied().chain(prize::release_of(&things[id])) {
                self.things.flags_mut().set(flag, Some(Persistence::ForGood), wiring);
            }
        }
        self.things.flags_mut().settle_at_once(wiring, self.tick);
        for id in old.away().filter_map(new_id) {
            let sets = &things[id].sets;
            let is_flagged =
                !sets.is_empty() && sets.iter().all(|flag| self.things.flags().is_on(*flag));
            if things[id].stays_gone || is_flagged && things[id].enemy.is_some() {
                self.things.destroy(id, &level);
            }
        }
        for block in old.loose_blocks() {
            let is_as_it_was = |id: &ThingId| things[*id].rect == old_level.things[block.id].rect;
            if let Some(id) = new_id(block.id).filter(is_as_it_was)
                && !level.terrain.blocks(block.body.rect)
            {
                self.things.set_loose_block(LooseBlock { id, ..*block });
            }
        }
    }
}
