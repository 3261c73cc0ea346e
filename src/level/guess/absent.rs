//! Draws another game's map with the built-in tiles, where its own art was left on its maker's machine.

use std::sync::Arc;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::Guess;
use crate::files::Problem;
use crate::kinds::Kind;
use crate::level::Sprites;
use crate::map::{Art, Colour, Content, Map, Shape, Stamp};

/// Fails for a map that was made for this game, whose author can put the file back.
pub fn stand_in(map: &mut Map, guess: &mut Guess) -> Result<(), Problem> {
    if guess.dialect.has_our_terms() || map.absences().next().is_none() {
        return map.require_art();
    }
    for absence in map.absences() {
        let mut warning = absence.clone();
        warning.cause += ", so built-in tiles are drawn in its place";
        if !guess.warnings.contains(&warning) {
            guess.warnings.push(warning);
        }
    }
    let sprites = Sprites::load()?;
    let mut arts: FxHashMap<(usize, IVec2), Art> = FxHashMap::default();
    for (layer, meaning) in map.layers.iter_mut().zip(&guess.meanings) {
        for (index, clue) in meaning.items.iter().enumerate() {
            let Some(stamp) =
                stamp_of(&mut layer.content, index).filter(|it| it.tile.absence.is_some())
            else {
                continue;
            };
            let size = stamp.tile.art.size();
            let art = arts.entry((clue.kind as usize, size)).or_insert_with(|| match clue.kind {
                Kind::Decoration => Art::plain(size, Colour::CLEAR),
                kind => sprites.nth(kind, 0).art.stretched(size),
            });
            stamp.tile = Arc::new(stamp.tile.with_art(art.clone()));
        }
    }
    Ok(())
}

fn stamp_of(content: &mut Content, index: usize) -> Option<&mut Stamp> {
    match content {
        Content::Tiles(grid) => Some(&mut grid.stamps[index]),
        Content::Objects(objects) => match &mut objects[index].shape {
            Shape::Tile(stamp) => Some(stamp),
            _ => None,
        },
        Content::Image { .. } => None,
    }
}
