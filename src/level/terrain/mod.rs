//! Ground, ladders, hazards and water, as bit masks.
//!
//! Each cell has 32×32 dots, and every shape, whether of a tile or an object, is drawn into them.
//! Slopes, seams and thin walls then need no rules of their own. Equal masks are stored once.

mod build;
mod edges;
mod mask;
pub mod outline;
mod pieces;
#[cfg(test)]
mod tests;
mod view;

pub use build::build;
use glam::IVec2;
use mask::{Mask, bits};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
pub use view::TerrainView;

use super::units::{CELL, CELL_SHIFT};
use super::wiring::ConditionId;
use crate::behaviours::harm::Harm;
use crate::behaviours::schedule::Schedule;
use crate::behaviours::surface::Surface;
use crate::geometry::{Buckets, Rect, SparseGrid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    Solid,
    /// The top row of dots of one-way floors and of ladders.
    Ledge,
    Ladder,
    Hazard,
    Water,
}

/// For each plane, an index into the masks.
type Patch = [u32; 5];

const EMPTY: u32 = 0;
const FULL: u32 = 1;

#[derive(Debug, Default)]
pub struct Terrain {
    /// The map's extent in cells. There may be ground a little way above and below it.
    pub cells: Rect,
    /// For each cell, an index into `patches`.
    grid: SparseGrid,
    patches: Vec<Patch>,
    masks: Vec<Mask>,
    /// The floors that are not plain, each with its mask, by cell.
    surfaces: FxHashMap<IVec2, SmallVec<[(Surface, u32); 1]>>,
    pub ladder_cells: usize,
    /// Whatever is not always there, or does not simply kill. None of it is in the planes above.
    pub overlays: Vec<Overlay>,
    /// Indexes into `overlays`.
    overlays_by_place: Buckets<u32>,
    /// Those at the edges of a world's maps. The walls are in the solid plane too.
    walls: Buckets<()>,
    pits: Buckets<()>,
}

/// A terrain of its own for all that behaves in one way.
#[derive(Debug)]
pub struct Overlay {
    pub behaviour: Behaviour,
    /// In dots.
    pub bounds: Rect,
    pub terrain: Terrain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Behaviour {
    pub presence: Option<ConditionId>,
    pub schedule: Option<Schedule>,
    /// What its hazards do.
    pub harm: Harm,
}

impl Behaviour {
    const FIXED: Self = Self { presence: None, schedule: None, harm: Harm::Kills };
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

    /// Whether `rect` touches one of the unseen walls at which the level ends.
    pub fn is_at_edge(&self, rect: Rect) -> bool {
        self.is_past_side(rect) || self.walls.any(rect)
    }

    /// Whether all of `rect` has dropped out of the bottom of its map, and into no other.
    #[inline]
    pub fn has_fallen_out(&self, rect: Rect) -> bool {
        let head = Rect::new(rect.centre().x, rect.min.y, 1, 1);
        rect.min.y >= self.cells.max.y * CELL || self.pits.any(head)
    }

    #[inline]
    pub fn touches(&self, plane: Plane, rect: Rect) -> bool {
        self.touches_any([plane], rect)
    }

    /// One look at the cells, for all of `planes`.
    #[inline]
    pub fn touches_any<const N: usize>(&self, planes: [Plane; N], rect: Rect) -> bool {
        self.grid.any(rect.coarse(CELL_SHIFT), |cell, patch| {
            planes.iter().any(|plane| match self.patches[patch as usize][*plane as usize] {
                EMPTY => false,
                FULL => true,
                mask => self.mask_touches(mask, rect.moved(cell * -CELL)),
            })
        })
    }

    /// The same as `touches` for one dot, but quicker.
    #[inline]
    pub fn covers(&self, plane: Plane, dot: IVec2) -> bool {
        let within = dot & (CELL - 1);
        self.dots(plane, dot >> CELL_SHIFT)[within.y as usize] >> within.x & 1 != 0
    }

    #[inline]
    pub fn visit_overlays<'t>(&'t self, area: Rect, mut visit: impl FnMut(&'t Overlay)) {
        if !self.overlays.is_empty() {
            self.overlays_by_place.visit(area, |index| visit(&self.overlays[index as usize]));
        }
    }

    /// Whether `rect` touches water, or ground that comes and goes.
    pub fn may_hold(&self, rect: Rect) -> bool {
        let mut holds = self.touches(Plane::Water, rect);
        self.visit_overlays(rect, |overlay| {
            let planes = [Plane::Solid, Plane::Ledge, Plane::Water];
            holds |= planes.iter().any(|plane| overlay.terrain.touches(*plane, rect));
        });
        holds
    }

    pub fn has_surfaces(&self) -> bool {
        !self.surfaces.is_empty()
    }

    /// A surface that is not plain, and that `rect` touches.
    pub fn surface(&self, rect: Rect) -> Option<Surface> {
        rect.coarse(CELL_SHIFT).points().find_map(|cell| {
            let mut surfaces = self.surfaces.get(&cell)?.iter().rev();
            let touched =
                surfaces.find(|(_, mask)| self.mask_touches(*mask, rect.moved(cell * -CELL)));
            touched.map(|(surface, _)| *surface)
        })
    }

    /// Each surface that is not plain with its cell, row by row.
    pub fn surfaces(&self) -> Vec<(IVec2, Surface)> {
        let cells = self.surfaces.iter();
        let mut all: Vec<_> =
            cells.flat_map(|(cell, all)| all.iter().map(|it| (*cell, it.0))).collect();
        all.sort_by_key(|(cell, _)| (cell.y, cell.x));
        all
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

    /// Every cell that holds anything, in no order that means anything.
    pub fn occupied(&self) -> impl Iterator<Item = IVec2> {
        self.grid.filled().map(|(cell, _)| cell)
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
