//! The run that is under way in one level, as it stands at its last checkpoint.

use serde::{Deserialize, Serialize};

use super::migrate::VERSION;
use super::stored::Version;
use crate::level::Fingerprint;
use crate::world::Snapshot;

/// The game's progress names the file, so it follows a level that is renamed and a game that moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CheckpointFile {
    version: Version<VERSION>,
    /// `None` once it has been finished, lost or given up.
    pub run: Option<SavedRun>,
}

impl CheckpointFile {
    pub fn new(run: Option<SavedRun>) -> Self {
        Self { version: Version, run }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedRun {
    /// What the level meant when it was saved.
    pub level: Fingerprint,
    /// The score that was carried into the level.
    pub carried_score: i64,
    pub assisted: bool,
    /// Whether it was edited on the way, and so sets no record.
    pub altered: bool,
    /// As `SeenRooms::places` gives them.
    pub rooms: Vec<[i32; 2]>,
    pub world: Snapshot,
}
