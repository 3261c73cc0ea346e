//! How far the player has come in one game, and their best in each level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::migrate::VERSION;
use super::origin::Origin;
use super::stored::Version;
use crate::level::Fingerprint;

/// Levels are named by `Game::level_key`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: Version<VERSION>,
    /// The level that Continue starts, and the score that it starts with.
    pub next: Option<String>,
    pub score: i64,
    /// The level that was last left at a checkpoint. Continue goes there rather than to `next`.
    pub under_way: Option<String>,
    /// A hash of the names of all the game's levels, which shows when one has been renamed.
    pub listing: Option<String>,
    /// How a game with no `id` is known again.
    pub origin: Option<Origin>,
    pub levels: BTreeMap<String, Unlocked>,
    /// By what a level means and not by its name, so that one comes back when an edit is undone.
    pub records: BTreeMap<Fingerprint, Record>,
    /// Each other save that has been taken into this one, with a hash of what it then held.
    pub merged: BTreeMap<String, String>,
}

/// A level that may be played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Unlocked {
    pub finished: bool,
    /// What it meant when it was last reached, by which it is found under another name.
    pub fingerprint: Option<Fingerprint>,
    /// The name of its `CheckpointFile`.
    pub checkpoint: Option<String>,
    pub old: Option<OldRecord>,
}

/// A record from version 1, until the map that it was set on is found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OldRecord {
    /// A hash of that map's file. An assisted run left none.
    pub map: Option<String>,
    pub record: Record,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// The best time with no assist, and the best with one.
    pub ticks: Option<u32>,
    pub assisted_ticks: Option<u32>,
    /// The best that was continued from a save, and so may leave out time that was played.
    pub continued_ticks: Option<u32>,
    /// The most in one run.
    pub coins: u32,
    /// The run that took `ticks`.
    pub ghost: Option<GhostFile>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GhostFile {
    pub name: String,
    /// What the ghost in it must say that it was run on.
    pub level: String,
}

/// A run that reached the goal.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    pub ticks: u32,
    pub coins: u32,
    pub assisted: bool,
    pub continued: bool,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        self.next.is_none() && self.levels.is_empty() && self.records.is_empty()
    }

    pub fn is_finished(&self, level: &str) -> bool {
        self.levels.get(level).is_some_and(|unlocked| unlocked.finished)
    }

    pub fn unlock(&mut self, level: &str) -> &mut Unlocked {
        self.levels.entry(level.into()).or_default()
    }

    pub fn add_record(&mut self, level: &Fingerprint, record: &Record) {
        self.records.entry(level.clone()).or_default().keep_best(record);
    }

    /// Takes in another save of the same game, whose levels are `names`, in order.
    pub fn merge(&mut self, other: &Self, names: &[String]) {
        if self.is_empty() {
            self.under_way.clone_from(&other.under_way);
        }
        self.merge_continue(other, names);
        for (name, theirs) in &other.levels {
            let ours = self.unlock(name);
            ours.finished |= theirs.finished;
            ours.fingerprint = ours.fingerprint.take().or_else(|| theirs.fingerprint.clone());
            ours.checkpoint = ours.checkpoint.take().or_else(|| theirs.checkpoint.clone());
            ours.old = theirs.old.clone().or(ours.old.take());
        }
        for (level, record) in &other.records {
            self.add_record(level, record);
        }
    }

    /// Continue goes to the farther of the two, but never back into a game that has been finished.
    fn merge_continue(&mut self, other: &Self, names: &[String]) {
        let place = |name: &String| names.iter().position(|it| it == name);
        let is_farther = match (&self.next, &other.next) {
            (Some(ours), _) if other.is_finished(ours) && !self.is_finished(ours) => true,
            (Some(ours), Some(theirs)) => {
                place(ours).is_some() && (place(theirs), other.score) > (place(ours), self.score)
            }
            (None, Some(theirs)) => !self.is_finished(theirs),
            (_, None) => false,
        };
        if is_farther {
            self.next.clone_from(&other.next);
            self.score = other.score;
        }
    }

    /// Gives levels their new names, all at once, as one may take the name that another had.
    pub fn rename(&mut self, new_names: &BTreeMap<String, String>) {
        let moved: Vec<(String, Unlocked)> = new_names
            .iter()
            .filter_map(|(old, new)| Some((new.clone(), self.levels.remove(old)?)))
            .collect();
        self.levels.extend(moved);
        for name in [&mut self.next, &mut self.under_way].into_iter().flatten() {
            if let Some(new) = new_names.get(name) {
                name.clone_from(new);
            }
        }
    }
}

impl Record {
    pub fn is_beaten_by(&self, finish: Finish) -> bool {
        Self::from(finish).ticks.is_some_and(|ticks| self.ticks.is_none_or(|best| ticks < best))
    }

    fn keep_best(&mut self, other: &Self) {
        if other.ticks.is_some_and(|ticks| self.ticks.is_none_or(|best| ticks < best)) {
            self.ticks = other.ticks;
            self.ghost.clone_from(&other.ghost);
        }
        self.assisted_ticks = self.assisted_ticks.into_iter().chain(other.assisted_ticks).min();
        self.continued_ticks = self.continued_ticks.into_iter().chain(other.continued_ticks).min();
        self.coins = self.coins.max(other.coins);
    }
}

impl From<Finish> for Record {
    fn from(Finish { ticks, coins, assisted, continued }: Finish) -> Self {
        Self {
            ticks: (!assisted && !continued).then_some(ticks),
            assisted_ticks: assisted.then_some(ticks),
            continued_ticks: (continued && !assisted).then_some(ticks),
            coins,
            ghost: None,
        }
    }
}
