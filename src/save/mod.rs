//! What a player keeps between runs: progress, checkpoints, settings and ghosts.
//!
//! Every Tilehop on a machine, each packed game included, saves in one place, and they are of all
//! ages. So a game writes only files of its own, and only reads those of others.

mod catch_up;
mod checkpoint;
mod game_progress;
mod ghost;
mod migrate;
mod origin;
mod progress;
mod settings;
mod storage;
mod stored;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::rc::Rc;

pub use checkpoint::SavedRun;
pub use game_progress::{GameProgress, LevelStart};
pub use progress::{Finish, Record};
pub use settings::{GameSettings, Settings};
pub use storage::{Memory, Storage};

use crate::files::fingerprint;
use crate::level::Game;

/// Where a host keeps saves. The two may be one.
#[derive(Clone)]
pub struct Saves {
    /// For progress, checkpoints and ghosts.
    pub data: Rc<dyn Storage>,
    /// For settings.
    pub config: Rc<dyn Storage>,
}

impl Saves {
    /// Saves that end with the process.
    pub fn in_memory() -> Self {
        Self { data: Rc::new(Memory::default()), config: Rc::new(Memory::default()) }
    }
}

/// What a game's files are called: a word for people, and a hash that tells it from other games.
fn file_stem(game: &Game) -> String {
    let key = game.key();
    let last_part = Path::new(&key).file_name().unwrap_or_default().to_string_lossy();
    let word: String = last_part.chars().filter(char::is_ascii_alphanumeric).take(24).collect();
    format!("{}-{}", word.to_lowercase(), &fingerprint(key.as_bytes())[..16])
}

/// Reads `bytes` as each format, and checks that what was read is written without loss.
#[cfg(any(test, fuzzing))]
pub fn round_trip(bytes: &[u8]) {
    fn check<T: stored::Format + serde::Serialize + PartialEq>(bytes: &[u8]) {
        if let Ok(value) = stored::parse::<T>(Path::new("save"), bytes) {
            let text = toml::to_string(&value).expect("what was read can be written");
            assert!(stored::parse::<T>(Path::new("save"), text.as_bytes()).ok() == Some(value));
        }
    }
    check::<progress::Progress>(bytes);
    check::<Settings>(bytes);
    check::<ghost::Ghost>(bytes);
    check::<checkpoint::CheckpointFile>(bytes);
    let _ = stored::parse::<migrate::SharedProgress>(Path::new("save"), bytes);
}
