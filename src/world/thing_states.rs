//! How a level's things stand in this life. A death puts it all back.

use std::sync::Arc;

use super::thing_set::ThingSet;
use super::{Actor, SearchKey, World};
use crate::kinds::KindStates;
use crate::level::things::ThingId;

#[derive(Clone, Debug, Default)]
pub struct ThingStates {
    /// Sorted by id. They change in every tick, so they are not shared.
    actors: Vec<Actor>,
    shared: Arc<Shared>,
}

#[derive(Clone, Debug, Default)]
struct Shared {
    away: ThingSet,
    kinds: KindStates,
}

impl ThingStates {
    /// The things that are awake, and move by themselves.
    pub fn actors(&self) -> &[Actor] {
        &self.actors
    }

    pub fn actor(&self, id: ThingId) -> Option<&Actor> {
        self.actor_index(id).ok().map(|index| &self.actors[index])
    }

    /// It does nothing if the thing is awake already.
    pub fn add_actor(&mut self, actor: Actor) {
        if let Err(place) = self.actor_index(actor.id) {
            self.actors.insert(place, actor);
        }
    }

    pub(super) fn actors_mut(&mut self) -> &mut Vec<Actor> {
        &mut self.actors
    }

    fn actor_index(&self, id: ThingId) -> Result<usize, usize> {
        self.actors.binary_search_by_key(&id, |actor| actor.id)
    }

    #[inline]
    pub fn is_away(&self, id: ThingId) -> bool {
        self.shared.away.contains(id)
    }

    /// Takes a thing out of the level until it is brought back, or the hero dies.
    pub fn send_away(&mut self, id: ThingId) {
        Arc::make_mut(&mut self.shared).away.set(id, true);
        if let Ok(index) = self.actor_index(id) {
            self.actors.remove(index);
        }
    }

    pub fn bring_back(&mut self, id: ThingId) {
        Arc::make_mut(&mut self.shared).away.set(id, false);
    }

    pub fn kinds(&self) -> &KindStates {
        &self.shared.kinds
    }

    pub fn kinds_mut(&mut self) -> &mut KindStates {
        &mut Arc::make_mut(&mut self.shared).kinds
    }

    pub(super) fn search_key(&self, world: &World, key: &mut SearchKey) {
        let Self { actors, shared } = self;
        // What is away shows in what is near: a defeated enemy has no timing.
        let Shared { away: _, kinds } = shared.as_ref();
        key.time_paths(world);
        key.time_actors(actors, &world.player);
        kinds.search_key(world, key);
    }
}
