//! Finds what is walled in on every side, which takes no search at all.

use fixedbitset::FixedBitSet;
use glam::IVec2;

use super::chart::Chart;
use crate::geometry::Rect;
use crate::kinds::api::Landmark;
use crate::level::terrain::Plane;
use crate::level::units::{CELL_SHIFT, cell_of};

/// The cells that a hero who could fly, and pass every door, could get to.
pub struct OpenCells<'c> {
    chart: &'c Chart<'c>,
    /// `None` if it could get into the map's empty reaches, and so perhaps anywhere.
    open: Option<FixedBitSet>,
}

impl<'c> OpenCells<'c> {
    /// `start` is in dots.
    pub fn from(start: IVec2, chart: &'c Chart) -> Self {
        Self { chart, open: flood(start, chart) }
    }

    /// Whether nothing could touch `rect`, which is in dots.
    pub fn is_sealed(&self, rect: Rect) -> bool {
        let (Some(open), cells) = (&self.open, &self.chart.cells) else { return false };
        let covered = rect.grown(IVec2::ONE).coarse(CELL_SHIFT);
        let is_outside = rect.coarse(CELL_SHIFT).clip(cells.area) != rect.coarse(CELL_SHIFT);
        !is_outside
            && cells.within(covered).filter_map(|cell| cells.index(cell)).all(|it| !open[it])
    }
}

fn flood(start: IVec2, chart: &Chart) -> Option<FixedBitSet> {
    let (level, cells) = (chart.level, &chart.cells);
    let exits = level.things.all.iter().filter_map(|thing| match thing.landmark() {
        Some(Landmark::Shortcut(exit)) => Some(exit),
        _ => None,
    });
    let mut edge: Vec<IVec2> = exits.chain([start]).map(|feet| cell_of(feet - IVec2::Y)).collect();
    let mut open = FixedBitSet::with_capacity(cells.len());
    // Over the map's top, and under its bottom, every column leads to every other.
    let mut is_outside_open = [false; 2];
    while let Some(cell) = edge.pop() {
        let side =
            [cell.y < cells.area.min.y, cell.y >= cells.area.max.y].iter().position(|it| *it);
        if let Some(side) = side {
            if !std::mem::replace(&mut is_outside_open[side], true) {
                let y = [cells.area.min.y, cells.area.max.y - 1][side];
                edge.extend((cells.area.min.x..cells.area.max.x).map(|x| IVec2::new(x, y)));
            }
        } else if cells.area.contains(cell)
            && !level.terrain.is_full(Plane::Solid, cell)
            && !open.put(cells.index(cell)?)
        {
            edge.extend([IVec2::Y, IVec2::NEG_Y, IVec2::X, IVec2::NEG_X].map(|way| cell + way));
        }
    }
    Some(open)
}
