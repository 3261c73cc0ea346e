//! Everything static that a body can touch, as bit masks.
//!
//! Each cell has 32×32 dots, and every shape, whether of a tile or an object, is drawn into them.
//! Slopes, seams and thin walls then need no rules of their own. Equal masks are stored once.

mod build;
mod mask;
pub mod outline;
#[cfg(test)]
mod tests;

pub use build::build;
use glam::IVec2;
use mask::{Mask, bits};

use super::units::{CELL, CELL_SHIFT};
use crate::geometry::{Rect, SparseGrid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    Solid,
    /// The top row of dots of one-way floors and of ladders.
    Ledge,
    Ladder,
    Hazard,
}

/// For each plane, an index into the masks.
type Patch = [u32; 4];

const EMPTY: u32 = 0;
const FULL: u32 = 1;

#[derive(Debug)]
pub struct Terrain {
    /// The map's extent in cells. There may be ground a little way above and below it.
    pub cells: Rect,
    /// For each cell, an index into `patches`.
    grid: SparseGrid,
    patches: Vec<Patch>,
    masks: Vec<Mask>,
    pub ladder_cells: usize,
}

impl Terrain {
    /// The map's extent in dots.
    pub fn bounds(&self) -> Rect {
        Rect { min: self.cells.min * CELL, max: self.cells.max * CELL }
    }

    /// Whether `rect` touches something solid, or is past either side of the map.
    #[inline]
    pub fn blocks(&self, rect: Rect) -> bool {
        self.is_past_side(rect) || self.touches(Plane::Solid, rect)
    }

    #[inline]
    pub fn is_past_side(&self, rect: Rect) -> bool {
        rect.min.x < self.cells.min.x * CELL || rect.max.x > self.cells.max.x * CELL
    }

    #[inline]
    pub fn touches(&self, plane: Plane, rect: Rect) -> bool {
        self.grid.any(rect.coarse(CELL_SHIFT), |cell, patch| {
            match self.patches[patch as usize][plane as usize] {
                EMPTY => false,
                FULL => true,
                mask => self.mask_touches(mask, rect.moved(cell * -CELL)),
            }
        })
    }

    /// `rect` is counted from the corner of the mask's cell.
    fn mask_touches(&self, mask: u32, rect: Rect) -> bool {
        let rows = self.masks[mask as usize]
            .0
            .get(rect.min.y.max(0) as usize..rect.max.y.min(CELL) as usize);
        rows.unwrap_or_default().iter().fold(0, |all, row| all | row) & bits(rect.min.x, rect.max.x)
            != 0
    }

    /// The rows of dots of `plane` in `cell`, top first; the lowest bit is the leftmost dot.
    pub fn dots(&self, plane: Plane, cell: IVec2) -> &[u32; CELL as usize] {
        &self.masks[self.mask_at(plane, cell) as usize].0
    }

    /// The cells that have any dot of `plane`, row by row.
    pub fn filled(&self, plane: Plane) -> Vec<IVec2> {
        let has_dots = |patch: u32| self.patches[patch as usize][plane as usize] != EMPTY;
        let filled = self.grid.filled().filter(|(_, patch)| has_dots(*patch));
        let mut cells: Vec<IVec2> = filled.map(|(cell, _)| cell).collect();
        cells.sort_by_key(|cell| (cell.y, cell.x));
        cells
    }

    pub fn is_empty(&self, plane: Plane, cell: IVec2) -> bool {
        self.mask_at(plane, cell) == EMPTY
    }

    pub fn is_full(&self, plane: Plane, cell: IVec2) -> bool {
        self.mask_at(plane, cell) == FULL
    }

    fn mask_at(&self, plane: Plane, cell: IVec2) -> u32 {
        self.patches[self.grid.get(cell) as usize][plane as usize]
    }
}

/// The nearest place to `rect`, no more than `reach` dots away, that `is_free`.
/// Among equals, up comes first and down last.
pub fn nearest_free(rect: Rect, reach: i32, is_free: impl Fn(Rect) -> bool) -> Option<Rect> {
    let mut distance = 0;
    while distance <= reach {
        // Far away, a coarser search is as good.
        let stride = 1 + distance / (2 * CELL) * 4;
        let sideways = (0..=distance).step_by(stride as usize).flat_map(|aside| {
            let back = distance - aside;
            [(aside, -back), (-aside, -back), (aside, back), (-aside, back)]
        });
        let mut places = sideways.map(|(x, y)| rect.moved(IVec2::new(x, y)));
        if let Some(free) = places.find(|place| is_free(*place)) {
            return Some(free);
        }
        distance += stride;
    }
    None
}
