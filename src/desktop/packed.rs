//! Finds the game that this executable was packed with.

use std::path::{Path, PathBuf};

use super::disk;
use crate::files::{self, BUILT_IN_FOLDER, Files, GAME_FOLDER, Problem};
use crate::level::Game;

/// In the game's folder, it tells the executable to start that game.
pub const MARKER: &str = "packed.toml";

/// The folder that holds the game's, if there is a game.
pub fn folder() -> Option<PathBuf> {
    let executable = std::env::current_exe().ok()?;
    let beside = files::folder_of(&executable);
    let folder = if beside.ends_with("Contents/MacOS") {
        beside.with_file_name("Resources")
    } else {
        beside.into()
    };
    folder.join(GAME_FOLDER).join(MARKER).is_file().then_some(folder)
}

pub fn open(folder: &Path) -> Result<Game, Problem> {
    let mut game = Game::in_folder(Files::under(&folder.join(GAME_FOLDER)), Path::new("."))?;
    game.packed_name = Some(name());
    Ok(game)
}

/// What `pack` called this executable.
fn name() -> String {
    let executable = std::env::current_exe().unwrap_or_default();
    executable.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// A player holds no files, so it needs those that were packed for it.
pub fn supply_built_in(folder: &Path) {
    disk::supply_built_in(&folder.join(BUILT_IN_FOLDER));
}
