//! Carries a run over into a new save of its level.

use std::sync::Arc;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::World;
use crate::files::Problem;
use crate::kinds::Kind;
use crate::kinds::api::Landmark;
use crate::level::Level;
use crate::level::things::{Thing, ThingId};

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
            }
        }
        for id in self.progress.scored().filter_map(new_id) {
            progress.score_once(id, level.things[id].points);
        }
        progress.add_deaths(self.progress.deaths());

        let checkpoint = self.progress.checkpoint().and_then(new_id);
        let has_left_start = self.level.spawn.is_some_and(|it| it.feet != self.progress.respawn());
        if let Some(Landmark::Respawn(feet)) = checkpoint.and_then(|id| level.things[id].landmark())
        {
            progress.set_checkpoint(checkpoint, feet);
        } else if has_left_start {
            progress.set_checkpoint(None, new_place(self.progress.respawn()));
        }

        world.tick = self.tick;
        world.player.set_invincible(self.player.is_invincible());
        world.begin_life(super::death::FAR);
        if !self.player.is_dead() && world.place_hero(new_place(self.player.feet())) {
            world.player.face(self.player.facing());
        }
        Ok(world)
    }
}
