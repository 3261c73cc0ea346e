//! How a level's things stand in this life. A death puts it back to how a checkpoint saved it.

use std::sync::Arc;

use glam::IVec2;

use super::flags::FlagStates;
use super::shots::Shot;
use super::thing_set::ThingSet;
use super::{Actor, Body, SearchKey, World, mix};
use crate::behaviours::health::Wound;
use crate::kinds::{KindStates, pushable};
use crate::level::things::ThingId;
use crate::level::units::Ticks;
use crate::level::{Level, chance};

#[derive(Clone, Debug, Default)]
pub struct ThingStates {
    /// Sorted by id. These two change in every tick, so they are not shared.
    actors: Vec<Actor>,
    shots: Vec<Shot>,
    shared: Arc<Shared>,
}

#[derive(Clone, Debug, Default)]
struct Shared {
    away: ThingSet,
    /// Hashes of `away`: of all, of those that stay gone, and of those that an armed hero defeated.
    away_hash: u64,
    destroyed: u64,
    fought: u64,
    /// These two are sorted by id.
    wounds: Vec<(ThingId, Wound)>,
    loose_blocks: Vec<LooseBlock>,
    flags: Arc<FlagStates>,
    kinds: KindStates,
}

/// A block that has left the place where the level has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LooseBlock {
    pub id: ThingId,
    pub body: Body,
    /// How far it went in the last tick, in dots.
    pub moved: IVec2,
}

/// The things as they were at one tick.
#[derive(Clone, Debug, Default)]
pub struct SavedThings {
    shared: Arc<Shared>,
    tick: Ticks,
}

fn hash_of(id: ThingId) -> u64 {
    chance(0, id.0.into())
}

impl ThingStates {
    pub(super) fn new(level: &Level) -> Self {
        let flags = Arc::new(FlagStates::new(&level.wiring));
        Self { shared: Arc::new(Shared { flags, ..Shared::default() }), ..Self::default() }
    }

    fn change(&mut self) -> &mut Shared {
        Arc::make_mut(&mut self.shared)
    }

    pub fn save(&self, now: Ticks) -> SavedThings {
        SavedThings { shared: Arc::clone(&self.shared), tick: now }
    }

    /// What a new life begins with, after this one has ended.
    pub(super) fn after_death(&self, saved: &SavedThings, level: &Level, now: Ticks) -> Self {
        let (things, then) = (&level.things, saved.shared.as_ref());
        let flags = then.flags.restored(self.flags(), &level.wiring, saved.tick, now);
        // What a mover was carrying would come back in the wrong place.
        let resting = then.loose_blocks.iter().filter(|block| {
            let under = things.blocks.find(block.body.rect.moved(IVec2::Y));
            under.iter().all(|id| !things[*id].motion.moves())
        });
        let shared = Shared {
            loose_blocks: resting.copied().collect(),
            flags: Arc::new(flags),
            kinds: then.kinds.after_death(),
            ..Shared::default()
        };
        let mut states = Self { shared: Arc::new(shared), ..Self::default() };
        for id in then.away.iter().filter(|id| things[*id].stays_gone) {
            states.destroy(id, level);
        }
        for &id in &things.notable_enemies {
            let sets = &things[id].sets;
            if self.is_away(id)
                && !sets.is_empty()
                && sets.iter().all(|flag| states.flags().is_on(*flag))
            {
                states.destroy(id, level);
            }
        }
        states
    }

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

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub(super) fn shots_mut(&mut self) -> &mut Vec<Shot> {
        &mut self.shots
    }

    #[inline]
    pub fn is_away(&self, id: ThingId) -> bool {
        self.shared.away.contains(id)
    }

    pub(super) fn away(&self) -> impl Iterator<Item = ThingId> {
        self.shared.away.iter()
    }

    /// Takes a thing out of the level until it is brought back, or the hero dies.
    pub fn send_away(&mut self, id: ThingId) {
        self.set_away(id, true);
        self.change().loose_blocks.retain(|block| block.id != id);
        if let Ok(index) = self.actor_index(id) {
            self.actors.remove(index);
        }
    }

    fn set_away(&mut self, id: ThingId, is_away: bool) {
        if self.is_away(id) != is_away {
            self.change().away.set(id, is_away);
            self.change().away_hash ^= hash_of(id);
        }
    }

    pub(super) fn away_hash(&self) -> u64 {
        self.shared.away_hash
    }

    /// Tells the search that the enemy `id` is about to be defeated by a hero who can pick it off.
    pub fn note_fight(&mut self, id: ThingId) {
        self.change().fought ^= hash_of(id);
    }

    /// Sends away a thing that has been defeated or broken.
    pub fn destroy(&mut self, id: ThingId, level: &Level) {
        if level.things[id].stays_gone && !self.is_away(id) {
            self.change().destroyed ^= hash_of(id);
        }
        self.change().wounds.retain(|(wounded, _)| *wounded != id);
        self.send_away(id);
    }

    pub fn bring_back(&mut self, id: ThingId) {
        self.set_away(id, false);
    }

    #[inline]
    pub fn wound(&self, id: ThingId) -> Wound {
        let wounds = &self.shared.wounds;
        wounds
            .binary_search_by_key(&id, |it| it.0)
            .map_or(Wound::default(), |index| wounds[index].1)
    }

    pub fn set_wound(&mut self, id: ThingId, wound: Wound) {
        let wounds = &mut self.change().wounds;
        match wounds.binary_search_by_key(&id, |it| it.0) {
            Ok(index) => wounds[index].1 = wound,
            Err(place) => wounds.insert(place, (id, wound)),
        }
    }

    pub fn loose_blocks(&self) -> &[LooseBlock] {
        &self.shared.loose_blocks
    }

    #[inline]
    pub fn loose_block(&self, id: ThingId) -> Option<&LooseBlock> {
        let blocks = self.loose_blocks();
        blocks.binary_search_by_key(&id, |block| block.id).ok().map(|index| &blocks[index])
    }

    pub fn set_loose_block(&mut self, block: LooseBlock) {
        let blocks = &mut self.change().loose_blocks;
        match blocks.binary_search_by_key(&block.id, |it| it.id) {
            Ok(index) => blocks[index] = block,
            Err(place) => blocks.insert(place, block),
        }
    }

    #[inline]
    pub fn flags(&self) -> &FlagStates {
        &self.shared.flags
    }

    pub(super) fn flags_mut(&mut self) -> &mut FlagStates {
        Arc::make_mut(&mut self.change().flags)
    }

    pub fn kinds(&self) -> &KindStates {
        &self.shared.kinds
    }

    pub fn kinds_mut(&mut self) -> &mut KindStates {
        &mut self.change().kinds
    }

    pub(super) fn search_key(&self, world: &World, key: &mut SearchKey) {
        let Self { actors, shots, shared } = self;
        // The rest of what is away shows in what is near: a defeated enemy has no timing.
        let Shared { away: _, away_hash: _, destroyed, fought, wounds, loose_blocks, flags, kinds } =
            shared.as_ref();
        key.time_paths(world);
        key.time_actors(actors, &world.player);
        key.time_shots(shots, &world.player);
        key.time_terrain(world);
        flags.search_key(&world.level.wiring, key);
        if *destroyed != 0 {
            key.add_lasting(destroyed);
        }
        let things = &world.level.things;
        key.fights = *fought;
        for (id, Wound { hits, safe_until: _, dazed_until: _ }) in wounds {
            if things.notable_enemies.binary_search(id).is_ok() {
                key.add_lasting((id, hits));
            } else {
                key.fights = mix(key.fights, (id, hits));
            }
        }
        for &id in things.notable_enemies.iter().chain(&things.counted_enemies) {
            let health = things[id].enemy.as_ref().map_or(0, |enemy| enemy.health());
            key.headway +=
                4 * u32::from(if self.is_away(id) { health } else { self.wound(id).hits });
        }
        for LooseBlock { id, body, moved } in loose_blocks {
            let place = body.rect.min >> (key.resolution.shift + 1);
            if world.is_top_down() {
                // Where it will come to rest is settled as it sets off.
                let rest = pushable::next_stop(body, things[*id].rect);
                if rest != things[*id].rect {
                    key.add_lasting((id, rest.min >> key.resolution.shift));
                }
                if *moved != IVec2::ZERO {
                    key.add_pose(id);
                    key.add_timing(body.rect.min >> key.resolution.shift);
                }
            } else if *moved != IVec2::ZERO {
                key.add_lasting(id);
                key.add_timing(place);
            } else if body.rect != things[*id].rect {
                // However near two places are, it matters whether the hero can get behind it.
                let width = world.player.rect().size().x;
                let room = [-width, -1, 1, width]
                    .map(|x| world.level.terrain.blocks(body.rect.moved(IVec2::X * x)));
                key.add_lasting((id, place, room));
            }
        }
        kinds.search_key(world, key);
    }
}
