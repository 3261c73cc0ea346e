//! How far the player has come in each game, and their best in each level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::stored::Version;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: Version,
    pub games: BTreeMap<String, Journey>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Journey {
    /// The level that Continue starts, and the score that it starts with.
    pub next: Option<String>,
    pub score: i64,
    /// A level that is here is unlocked.
    pub levels: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// The best time with no assist, and the best with one.
    pub ticks: Option<u32>,
    pub assisted_ticks: Option<u32>,
    /// The most in one run.
    pub coins: u32,
    /// The fingerprint of the map on which `ticks` was set.
    pub map: Option<String>,
}

/// A run that reached the goal.
#[derive(Clone, Debug)]
pub struct Finish {
    pub ticks: u32,
    pub coins: u32,
    pub assisted: bool,
    pub map: String,
}

impl Progress {
    pub fn record(&self, game: &str, level: &str) -> Option<&Record> {
        self.games.get(game)?.levels.get(level)
    }

    /// Unlocks the level if it was not.
    pub fn record_mut(&mut self, game: &str, level: &str) -> &mut Record {
        self.games.entry(game.into()).or_default().levels.entry(level.into()).or_default()
    }
}

impl Record {
    /// A time on a map that has since been edited is no longer one to beat.
    pub fn is_beaten_by(&self, finish: &Finish) -> bool {
        let stands = self.map.as_ref() == Some(&finish.map)
            && self.ticks.is_some_and(|best| best <= finish.ticks);
        !finish.assisted && !stands
    }

    pub fn add(&mut self, finish: &Finish) {
        self.coins = self.coins.max(finish.coins);
        if self.is_beaten_by(finish) {
            (self.ticks, self.map) = (Some(finish.ticks), Some(finish.map.clone()));
        } else if finish.assisted {
            self.assisted_ticks = Some(finish.ticks.min(self.assisted_ticks.unwrap_or(u32::MAX)));
        }
    }
}
