//! The version of each format, and how its earlier versions are read.
//!
//! Version 1 kept all games in `progress.toml`, `settings.toml` and `ghosts/`. Copies that write it
//! are still played, and rename those files if they cannot read them. So they are only ever read.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::Error;

use super::checkpoint::CheckpointFile;
use super::ghost::{Ghost, Trail};
use super::progress::{GhostFile, OldRecord, Progress, Record, Unlocked};
use super::settings::Settings;
use super::stored::{Format, Version};
use crate::files::fingerprint;
use crate::level::Fingerprint;

/// The version of progress, checkpoints, settings and ghosts that is written.
pub const VERSION: u32 = 2;

pub const SHARED_PROGRESS: &str = "progress.toml";
pub const SHARED_SETTINGS: &str = "settings.toml";

impl Format for Settings {
    const VERSION: u32 = VERSION;

    /// Version 2 only added keys and controls, which have defaults.
    fn migrate(_version: u32, text: &str) -> Result<Self, toml::de::Error> {
        toml::from_str(text)
    }
}

impl Format for Ghost {
    const VERSION: u32 = VERSION;

    fn migrate(_version: u32, text: &str) -> Result<Self, toml::de::Error> {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct First {
            #[serde(rename = "version")]
            _version: Version<1>,
            map: String,
            trail: Trail,
        }
        let First { map, trail, .. } = toml::from_str(text)?;
        Ok(Self::new(map, trail))
    }
}

impl Format for Progress {
    const VERSION: u32 = VERSION;

    /// Version 1 is `SharedProgress`, and never lay in a file of one game's.
    fn migrate(version: u32, _text: &str) -> Result<Self, toml::de::Error> {
        Err(Error::custom(format!("no game's own progress has the version {version}")))
    }
}

impl Format for CheckpointFile {
    const VERSION: u32 = VERSION;

    /// Version 1 saved no checkpoints.
    fn migrate(version: u32, _text: &str) -> Result<Self, toml::de::Error> {
        Err(Error::custom(format!("no checkpoint has the version {version}")))
    }
}

/// Version 1 of progress.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SharedProgress {
    #[serde(rename = "version")]
    _version: Version<1>,
    /// By `Game::key`.
    games: BTreeMap<String, SharedGame>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SharedGame {
    next: Option<String>,
    score: i64,
    levels: BTreeMap<String, SharedLevel>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SharedLevel {
    ticks: Option<u32>,
    assisted_ticks: Option<u32>,
    coins: u32,
    /// A hash of the file on which `ticks` was set.
    map: Option<String>,
}

impl Format for SharedProgress {
    const VERSION: u32 = 1;

    fn migrate(_version: u32, text: &str) -> Result<Self, toml::de::Error> {
        toml::from_str(text)
    }
}

impl SharedProgress {
    /// Each game's key, and its progress. Its records are not yet tied to what their levels mean.
    pub fn into_games(self) -> impl Iterator<Item = (String, Progress)> {
        self.games.into_iter().map(|(key, game)| {
            let mut progress = Progress::default();
            progress.next = game.next;
            progress.score = game.score;
            for (name, level) in game.levels {
                let unlocked = level.migrate(shared_ghost(&key, &name));
                progress.levels.insert(name, unlocked);
            }
            (key, progress)
        })
    }
}

impl SharedLevel {
    fn migrate(self, ghost_file: String) -> Unlocked {
        let Self { ticks, assisted_ticks, coins, map } = self;
        let ghost = map.clone().map(|level| GhostFile { name: ghost_file, level });
        let record = Record { ticks, assisted_ticks, continued_ticks: None, coins, ghost };
        Unlocked {
            finished: ticks.or(assisted_ticks).is_some(),
            fingerprint: None,
            checkpoint: None,
            old: (record != Record::default()).then_some(OldRecord { map, record }),
        }
    }
}

/// The name of the version 1 ghost of one level of one game.
pub fn shared_ghost(game_key: &str, level_key: &str) -> String {
    format!("ghosts/{}.toml", fingerprint(format!("{game_key}\n{level_key}").as_bytes()))
}

/// What the built-in level meant whose file had this hash in the release that wrote version 1.
pub fn campaign_level(file_hash: &str) -> Option<Fingerprint> {
    CAMPAIGN.iter().find(|(hash, _)| *hash == file_hash).map(|(_, meaning)| (*meaning).into())
}

/// In the order of the levels: the hash of each file as it was released, and its fingerprint.
pub const CAMPAIGN: [(&str, &str); 12] = [
    ("567c14887dce26869bea7c02ff6b2117", "fc099a2e460f8805f2c84171c7f73d69"),
    ("5103a61d7e958594923b6ce4913816a4", "7ad958cf54c5c9d2b3d961bdf52d8ee4"),
    ("33dcb694bdda5e8d700880e3a076cc9d", "9f2da97b8a226f48e45163db1367dd22"),
    ("e3cd672094243af25dcecd78e3dc731f", "dffc75db644f0eeb6b41dbb188513fda"),
    ("fe9117da2c385098ec4bf9b1b3ac034e", "98561077fd5a3210b3f1d8dcec407a1a"),
    ("783e8abb3af57d14b7b717e79222b5b9", "cb335dfb543b1c37525de95475afae75"),
    ("9b21f0d3ed51a6a94949ae7029ae95f0", "088c883651c8e135fd39e6c6bb171d1b"),
    ("12af84e4209e578b59b74e1c13173f76", "bc3d0d9abe2ffad48e0935249c0e60bb"),
    ("d563d33fef25de11f444b1c2c5c011af", "5d819db28a98eb5ecb4db625cbdf2248"),
    ("83db3ae7c5e47bb10214f7af262db4e2", "63ab43bdfbe06114d5f78292d4172460"),
    ("031bba9facd0bb7da53d29eca51be1a2", "757ee2ffd43d4ad3523cbecd0db55432"),
    ("a92206de34a99fcae2f399f71e5d91d6", "f3ed76c6682a3b880644855a2138fabc"),
];
