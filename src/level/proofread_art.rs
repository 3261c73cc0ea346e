//! Names the poses, states and sprites that an author's tiles ask for, and that the game lacks.

use std::path::Path;
use std::sync::Arc;

use super::guess::words;
use super::hero_art::Pose;
use super::{spelling, sprites};
use crate::files::Problem;
use crate::kinds::Kind;
use crate::map::{FACES, STATE, Tile, letters};

fn is_among(name: &str, mut known: impl Iterator<Item = &'static str>) -> bool {
    known.any(|known| known.eq_ignore_ascii_case(name))
}

fn describe(tile: &Tile) -> String {
    format!("tile {} of \"{}\"", tile.id, tile.tileset)
}

/// Of `tile` and its other looks, as those of a thing of `kind`.
pub fn of_states(tile: &Tile, kind: Kind) -> Vec<Problem> {
    let known: Vec<&'static str> = match kind {
        Kind::PlayerStart => Pose::names().collect(),
        _ => kind.tile_states().iter().flat_map(|state| state.names).copied().collect(),
    };
    let unknown = |tile: &Tile| {
        let state = tile.state().filter(|state| !is_among(state, known.iter().copied()))?;
        let sort = format!("state of a {}", kind.class());
        let cause = format!("{}: {}", describe(tile), spelling::unknown(&sort, state, &known));
        Some(tile.label.properties.get(STATE)?.problem(cause))
    };
    [tile].into_iter().chain(tile.variants.iter().map(Arc::as_ref)).filter_map(unknown).collect()
}

/// Of a tileset that `game.toml` names. A sheet of sprites may hold classes for other uses, but
/// one that `is_only_hero` has nothing but poses and sprites.
pub fn of_tileset(path: &Path, tiles: &[Arc<Tile>], is_only_hero: bool) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for tile in tiles {
        let class = tile.label.class.as_str();
        let mut warn = |cause: String| {
            warnings.push(Problem::new(path, format!("{}: {cause}", describe(tile))))
        };
        let is_sprite = sprites::names().any(|name| letters(name).eq(letters(class)));
        if !class.is_empty() && !is_sprite && !is_among(class, Pose::names()) {
            let names: Vec<&str> = Pose::names().chain(sprites::names()).collect();
            if is_only_hero {
                warn(spelling::unknown("pose", class, &Pose::names().collect::<Vec<_>>()));
            } else if spelling::name(class, names.iter().copied()).is_some() {
                warn(spelling::unknown("pose or sprite", class, &names));
            }
        }
        let is_owned = || tiles.iter().any(|it| it.variants.iter().any(|it| it.id == tile.id));
        if let Some(state) = tile.state()
            && (class.is_empty() || is_sprite && !is_owned())
        {
            warn(format!("its state \"{state}\" needs another tile of its class, with no state"));
        }
        if let Some(faces) = tile.label.properties.get(FACES).filter(|_| tile.faces().is_none()) {
            let cause = format!("`faces` is \"{}\", and not right, left, up or down", faces.text());
            warnings.push(faces.problem(cause));
        }
        if let Some(kind) = words::class(class).filter(|_| tile.state().is_none()) {
            warnings.extend(of_states(tile, kind));
        }
    }
    warnings.dedup();
    warnings
}
