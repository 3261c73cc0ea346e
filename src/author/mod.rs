//! Makes what an author starts from: maps, Tiled projects, and games to give away.

pub mod generate;
pub mod ground;
mod links;
pub mod own_art;
mod own_tiles;
pub mod pack;
pub mod project;
pub mod sheet;
mod sketch;
pub mod strip;
#[cfg(test)]
mod tests;
mod tiles;
pub mod tmx;
mod tracks;
pub mod update;
pub mod uses;
mod xml;

use std::path::{Path, PathBuf};

use own_tiles::OwnTiles;
pub use sketch::Sketch;

use crate::desktop::write::{self, Existing};
use crate::files::{self, Files, Problem};
use crate::level::{Game, Level};
use crate::map::Map;

/// Where a map that is only in memory stands, beside the built-in art.
const DRAFT: &str = "maps/sketch.tmx";

/// A tileset with its backdrops and music.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::EnumIter,
)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Meadow,
    Cavern,
    Citadel,
    Frost,
}

/// Fails now if `write_map` would later.
pub fn allow_map(path: &Path) -> Result<(), Problem> {
    write::rehearse(path, Existing::Refuse)?;
    if !files::has_extension(path, &["tmx"]) {
        return Err(Problem::new(path, "a map's name must end in .tmx"));
    }
    // A game takes a JSON map for an export, and so no level, once a `.tmx` has its name.
    let levels = Game::open(files::folder_of(path)).map(|game| game.levels).unwrap_or_default();
    let is_namesake = |level: &&PathBuf| level.with_extension("tmx") == path_clean::clean(path);
    match levels.iter().find(|level| is_namesake(level) && level.exists()) {
        Some(level) => Err(Problem::new(level, "has that name already, and was left as it is")),
        None => Ok(()),
    }
}

/// Writes `sketch` as a new map at `path`, and beside it whichever of its art is not there yet.
pub fn write_map(path: &Path, sketch: &Sketch, theme: Theme) -> Result<(), Problem> {
    allow_map(path)?;
    write::bytes(path, Existing::Refuse, tmx::write(path, sketch, theme)?.as_bytes())?;
    supply_art(files::folder_of(&write::real_path(path)), theme)
}

/// The same, but with no `theme` it has the tiles of `game`, if that has any of its own.
pub fn write_level(
    game: Option<&Game>,
    path: &Path,
    sketch: &Sketch,
    theme: Option<Theme>,
) -> Result<(), Problem> {
    let own = game.filter(|_| theme.is_none()).map(|game| OwnTiles::of_game(game, path));
    match own.transpose()?.flatten() {
        Some(own) => write_own_map(path, sketch, &own),
        None => write_map(path, sketch, theme.unwrap_or_default()),
    }
}

fn write_own_map(path: &Path, sketch: &Sketch, own: &OwnTiles) -> Result<(), Problem> {
    allow_map(path)?;
    let text = tmx::write_own(path, sketch, own)?;
    own.supply()?;
    write::bytes(path, Existing::Refuse, text.as_bytes())
}

/// Copies into `folder` each file of a theme's art that it lacks.
fn supply_art(folder: &Path, theme: Theme) -> Result<(), Problem> {
    for (path, bytes) in
        art_of(theme).filter(|(path, _)| folder.join(path).symlink_metadata().is_err())
    {
        write::bytes(&folder.join(path), Existing::Refuse, bytes)?;
    }
    Ok(())
}

/// The files that a map in `theme` uses, by their paths from it.
fn art_of(theme: Theme) -> impl Iterator<Item = (PathBuf, &'static [u8])> {
    files::embedded_files().filter_map(move |(path, bytes)| {
        let path = path.strip_prefix("maps").ok()?;
        let name = path.file_name()?.to_str()?;
        let is_art = path.starts_with("tilesets") || path.starts_with("backdrops");
        (is_art && (name.starts_with(&theme.to_string()) || name.starts_with("things.")))
            .then(|| (path.to_owned(), bytes))
    })
}

impl Sketch {
    /// The level that this would be as a map, without writing anything.
    pub fn level(&self, theme: Theme) -> Result<Level, Problem> {
        level_of(tmx::write(Path::new(DRAFT), self, theme)?)
    }
}

/// The level of a map that uses the built-in art, from its text.
pub fn level_of(tmx: String) -> Result<Level, Problem> {
    let path = Path::new(DRAFT);
    Level::plain(Map::load(&Files::embedded_with(path, tmx.into_bytes()), path)?)
}
