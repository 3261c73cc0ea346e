//! What a player keeps between runs: progress, checkpoints, settings and ghosts.
//!
//! Every Tilehop on a machine saves in one place, as older packed games do, and they are of all
//! ages. So a game writes only files of its own, and only reads those of others.

mod catch_up;
mod checkpoint;
mod game_progress;
mod ghost;
mod inheriting;
mod migrate;
mod notice;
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
use inheriting::Inheriting;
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

/// The place of every game that is not packed.
const SHARED_PLACE: &str = "tilehop";

impl Saves {
    /// Those of `game`, given the saves in the place of each name.
    pub fn of(game: &Game, in_place: impl Fn(&str) -> Self) -> Self {
        let shared = in_place(SHARED_PLACE);
        if game.packed_name.is_none() {
            return shared;
        }
        let own = in_place(&own_place(game));
        Self {
            data: Rc::new(Inheriting { own: own.data, old: shared.data }),
            config: Rc::new(Inheriting { own: own.config, old: shared.config }),
        }
    }

    /// Saves that end with the process.
    pub fn in_memory() -> Self {
        Self { data: Rc::new(Memory::default()), config: Rc::new(Memory::default()) }
    }
}

/// Its ending keeps it clear of other programs' folders, and of the names that Windows reserves.
fn own_place(game: &Game) -> String {
    let name = game.id.as_ref().or(game.title.as_ref()).map_or("", String::as_str);
    let name: String = name.to_lowercase().chars().take(48).collect();
    let mut words: Vec<&str> = name.split(|it: char| !it.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty());
    if words.is_empty() { "game-saves".into() } else { format!("{}-saves", words.join("-")) }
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
