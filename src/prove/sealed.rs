//! Finds the coins that are walled in on every side, which takes no search at all.

use glam::IVec2;

use crate::geometry::Rect;
use crate::kinds::api::Landmark;
use crate::level::Level;
use crate::level::terrain::Plane;
use crate::level::things::ThingId;
use crate::level::units::{CELL_SHIFT, cell_of};

/// The coins that could not be reached from `start`, in dots, even by a hero who could fly.
pub fn coins(level: &Level, start: IVec2) -> Vec<ThingId> {
    // With a ring of open cells round the map, for the ways over its top.
    let cells = level.terrain.cells.grown(IVec2::ONE);
    let inside = |cell: IVec2| cell.clamp(cells.min, cells.max - 1);
    let exits = level.things.all.iter().filter_map(|thing| match thing.landmark() {
        Some(Landmark::Shortcut(exit)) => Some(exit),
        _ => None,
    });
    let mut edge: Vec<IVec2> =
        exits.chain([start]).map(|feet| inside(cell_of(feet - IVec2::Y))).collect();
    let mut is_open = vec![false; cells.count()];
    while let Some(cell) = edge.pop() {
        let is_wall =
            level.terrain.cells.contains(cell) && level.terrain.is_full(Plane::Solid, cell);
        if let Some(index) = cells.index(cell).filter(|index| !is_open[*index] && !is_wall) {
            is_open[index] = true;
            edge.extend([IVec2::Y, IVec2::NEG_Y, IVec2::X, IVec2::NEG_X].map(|way| cell + way));
        }
    }
    let is_sealed = |id: &ThingId| {
        let covered = level.things[*id].rect.coarse(CELL_SHIFT);
        let covered = Rect { min: inside(covered.min), max: inside(covered.max - 1) + 1 };
        covered.points().filter_map(|cell| cells.index(cell)).all(|index| !is_open[index])
    };
    level.things.coins().map(|(id, _)| id).filter(is_sealed).collect()
}
