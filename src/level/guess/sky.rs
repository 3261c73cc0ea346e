//! Finds the tiles that stand for air, in ground that has no gaps.

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::clue::{Clue, Why};
use super::draft::Draft;
use super::ground::marks_solid;
use super::{art, start};
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::level::meaning::Item;
use crate::level::units::cell_of;
use crate::map::Grid;

pub const LOOKS_LIKE_SKY: &str = "it looks like sky";

/// A layer of ground with no gaps in it has a tile that stands for air.
pub fn spare_sky_tiles(draft: &mut Draft) {
    let sky = draft.clue(Kind::Decoration, LOOKS_LIKE_SKY);
    let start = start::marked_place(draft).map(|place| cell_of(place.rect.centre() - IVec2::Y));
    let is_sky = |clue: &Clue| clue.why == Why::Evidence(LOOKS_LIKE_SKY);
    let is_guessed_ground =
        |clue: &Clue| clue.kind == Kind::Solid && !clue.is_certain() && !marks_solid(clue);
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let Some(grid) = layer.grid().filter(|grid| grid.stamps.len() > 1) else { continue };
        let has_scenery =
            meaning.items.iter().any(|clue| clue.kind == Kind::Decoration && !is_sky(clue));
        if has_scenery || !art::is_filled(grid) {
            continue;
        }
        let mut air: FxHashSet<usize> =
            (0..grid.stamps.len()).filter(|at| is_blank(grid, *at)).collect();
        air.extend(start.and_then(|cell| grid.get(cell)));
        let counts = Item::counts(layer);
        let is_scant = |air: &FxHashSet<usize>| {
            air.iter().map(|at| counts[*at]).sum::<usize>() * 20 < grid.area.count()
        };
        if is_scant(&air) {
            air.extend((0..counts.len()).filter(|at| counts[*at] * 2 > grid.area.count()));
        }
        // The top row is the sky of open country, but the ceiling of a room.
        let top = top_row(grid);
        let was_top_taken = top.iter().any(|at| is_sky(&meaning.items[*at]));
        if is_scant(&air) || was_top_taken && !air.is_disjoint(&top) {
            air.extend(top);
        }
        for (index, clue) in meaning.items.iter_mut().enumerate() {
            match air.contains(&index) {
                true if is_guessed_ground(clue) => *clue = sky,
                false if is_sky(clue) => *clue = meaning.layer,
                _ => {}
            }
        }
    }
}

pub fn is_blank(grid: &Grid, stamp: usize) -> bool {
    grid.stamps[stamp].tile.art.visible_rows().next().is_none()
}

/// The stamps in the first row of `grid`, unless that is its only one.
pub fn top_row(grid: &Grid) -> FxHashSet<usize> {
    let rows = i32::from(grid.area.size().y > 1);
    let row = Rect { max: IVec2::new(grid.area.max.x, grid.area.min.y + rows), ..grid.area };
    row.points().filter_map(|cell| grid.get(cell)).collect()
}
