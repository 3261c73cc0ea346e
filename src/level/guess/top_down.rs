//! The rules for a level that is seen from above.

use glam::IVec2;

use super::draft::Draft;
use super::{art, start, words};
use crate::kinds::Kind;
use crate::level::units::cell_of;
use crate::map::Grid;

/// Seen from above, ground that has no gaps, or that the hero starts on, is what is walked on.
pub fn spare_floors(draft: &mut Draft) {
    if !draft.is_top_down {
        return;
    }
    let start = draft.given_start.or_else(|| Some(start::marked_place(draft)?.rect.feet()));
    let floor = draft.clue(Kind::Decoration, "it is the floor of a top-down level");
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let is_underfoot = |grid: &Grid| {
            let cell = start.map(|feet| cell_of(feet - IVec2::Y));
            art::is_filled(grid) || cell.is_some_and(|cell| grid.get(cell).is_some())
        };
        let named = meaning.layer;
        if named.kind == Kind::Solid && named.is_hint() && layer.grid().is_some_and(is_underfoot) {
            meaning.retake(floor);
        }
    }
}

/// Seen from the side, a layer of trees is a backdrop. Seen from above, they are in the way.
pub fn keep_obstacles(draft: &mut Draft) {
    if draft.is_top_down {
        draft.change(Kind::Solid, "the tile has that class, in a top-down level", |item, clue| {
            let class = item.stamp.and_then(|stamp| words::class(&stamp.tile.label.class));
            clue.kind == Kind::Decoration && clue.is_hint() && class == Some(Kind::Solid)
        });
    }
}
