//! What outlasts a death. Whatever scores or unlocks is here, so dying neither farms nor loses it.

use std::sync::Arc;

use glam::IVec2;

use super::search_key::{MILESTONE, SearchKey};
use super::thing_set::ThingSet;
use super::thing_states::SavedThings;
use crate::behaviours::lock::LockId;
use crate::kinds::Kind;
use crate::level::Level;
use crate::level::chance;
use crate::level::things::{Thing, ThingId};

#[derive(Clone, Debug)]
pub struct LevelProgress(Arc<Shared>);

/// A checkpoint saves all of this: a new field needs one in `Snapshot` too.
#[derive(Clone, Debug, Default)]
struct Shared {
    /// Pickups that were taken, and doors that were opened.
    removed: ThingSet,
    /// The power-ups among them, in the order of their taking, as a later one overrides.
    powerups: Vec<ThingId>,
    /// Things that stay, or come back after a death, but have scored, and so score no more.
    scored: ThingSet,
    score: i64,
    /// Points that could be gained without end. A death loses them, and a checkpoint banks them.
    unbanked: i64,
    coins: u32,
    /// Of which they are.
    coins_hash: u64,
    deaths: u32,
    /// Sorted.
    open_locks: Vec<LockId>,
    checkpoint: Option<ThingId>,
    /// Where the hero's feet go when it comes back.
    respawn: IVec2,
    /// The things as they are when it does.
    saved: SavedThings,
}

impl Shared {
    fn count_coin(&mut self, id: ThingId, thing: &Thing) {
        if thing.is_coin {
            self.coins += 1;
            self.coins_hash ^= chance(0, id.0.into());
        }
    }
}

impl LevelProgress {
    pub(super) fn new(start: IVec2, saved: SavedThings) -> Self {
        Self(Arc::new(Shared { respawn: start, saved, ..Shared::default() }))
    }

    fn change(&mut self) -> &mut Shared {
        Arc::make_mut(&mut self.0)
    }

    pub fn score(&self) -> i64 {
        self.0.score + self.0.unbanked
    }

    /// The score as a death would leave it.
    pub(super) fn banked_score(&self) -> i64 {
        self.0.score
    }

    pub(super) fn add_banked_score(&mut self, points: i64) {
        self.change().score += points;
    }

    pub fn coins(&self) -> u32 {
        self.0.coins
    }

    pub fn deaths(&self) -> u32 {
        self.0.deaths
    }

    #[inline]
    pub fn is_removed(&self, id: ThingId) -> bool {
        self.0.removed.contains(id)
    }

    pub(super) fn removed(&self) -> impl Iterator<Item = ThingId> {
        self.0.removed.iter()
    }

    pub(super) fn powerups(&self) -> &[ThingId] {
        &self.0.powerups
    }

    pub(super) fn scored(&self) -> impl Iterator<Item = ThingId> {
        self.0.scored.iter()
    }

    /// Takes `thing` out of the level for good, and counts it.
    pub fn collect(&mut self, id: ThingId, thing: &Thing) {
        let progress = self.change();
        progress.removed.set(id, true);
        if thing.kind == Kind::Powerup {
            progress.powerups.push(id);
        }
        progress.score += i64::from(thing.points);
        progress.count_coin(id, thing);
    }

    /// Whether it has been taken or, if it stays, has done its part.
    pub fn has_taken(&self, id: ThingId) -> bool {
        self.is_removed(id) || self.0.scored.contains(id)
    }

    /// Counts `thing`, which stays in the level, unless it has been counted.
    pub fn count_once(&mut self, id: ThingId, thing: &Thing) {
        if !self.has_taken(id) {
            self.score_once(id, thing.points);
            self.change().count_coin(id, thing);
        }
    }

    /// Scores for a thing that comes back, unless it has scored before. Returns what it scored.
    pub fn score_once(&mut self, id: ThingId, points: i32) -> i32 {
        if self.0.scored.contains(id) {
            return 0;
        }
        let progress = self.change();
        progress.scored.set(id, true);
        progress.score += i64::from(points);
        points
    }

    pub fn score_unbanked(&mut self, points: i32) {
        self.change().unbanked += i64::from(points);
    }

    pub fn open_locks(&self) -> &[LockId] {
        &self.0.open_locks
    }

    pub fn is_open(&self, lock: LockId) -> bool {
        self.0.open_locks.contains(&lock)
    }

    pub fn open_lock(&mut self, lock: LockId) {
        if let Err(place) = self.0.open_locks.binary_search(&lock) {
            self.change().open_locks.insert(place, lock);
        }
    }

    pub fn checkpoint(&self) -> Option<ThingId> {
        self.0.checkpoint
    }

    pub(super) fn respawn(&self) -> IVec2 {
        self.0.respawn
    }

    pub(super) fn saved(&self) -> &SavedThings {
        &self.0.saved
    }

    /// `checkpoint` is `None` for one that has been edited out of the map.
    pub fn set_checkpoint(
        &mut self,
        checkpoint: Option<ThingId>,
        respawn: IVec2,
        saved: SavedThings,
    ) {
        let progress = self.change();
        progress.saved = saved;
        progress.checkpoint = checkpoint;
        progress.respawn = respawn;
        progress.score += std::mem::take(&mut progress.unbanked);
    }

    pub(super) fn add_deaths(&mut self, deaths: u32) {
        self.change().deaths += deaths;
    }

    pub(super) fn lose_unbanked(&mut self) {
        self.change().unbanked = 0;
    }

    pub(super) fn search_key(&self, level: &Level, key: &mut SearchKey) {
        // A door that was opened is told by its lock, and the search never dies.
        let Shared {
            open_locks,
            removed: _,
            powerups: _,
            scored: _,
            score: _,
            unbanked: _,
            coins,
            coins_hash,
            deaths: _,
            checkpoint: _,
            respawn: _,
            saved: _,
        } = self.0.as_ref();
        for lock in open_locks.iter().filter(|lock| level.things.locks[**lock].has_door) {
            key.add_lasting(lock);
            key.headway += MILESTONE;
        }
        if level.wiring.all_coins.is_some() && *coins > 0 {
            key.add_lasting(coins_hash);
            key.headway += coins * MILESTONE;
        }
    }
}
