//! The units of the rules. They are whole numbers, so that a run is the same on every machine, and
//! shares of a tile, so that a level plays the same at any tile size.
//!
//! A position is in *dots*, 32 to a cell. A speed is in *fines* a tick, 256 to a dot.

use glam::{DVec2, IVec2};

use crate::geometry::{Area, Rect, whole};
use crate::map::Map;

pub const TICKS_A_SECOND: u32 = 60;
pub const CELL_SHIFT: i32 = 5;
/// Dots in a cell's side.
pub const CELL: i32 = 1 << CELL_SHIFT;
pub const FINE_SHIFT: i32 = 8;
/// Fines in a dot.
pub const FINE: i32 = 1 << FINE_SHIFT;

pub fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(TICKS_A_SECOND)).round() as u32
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_A_SECOND)
}

pub fn dots(tiles: f64) -> i32 {
    (tiles * f64::from(CELL)).round() as i32
}

/// In fines a tick.
pub fn speed(tiles_a_second: f64) -> i32 {
    (tiles_a_second * f64::from(CELL * FINE) / f64::from(TICKS_A_SECOND)).round() as i32
}

pub fn cell_of(point: IVec2) -> IVec2 {
    point >> CELL_SHIFT
}

/// The dots of a cell.
pub fn cell_rect(cell: IVec2) -> Rect {
    Rect::at(cell * CELL, IVec2::splat(CELL))
}

/// Dots in one of a map's pixels, along each axis.
#[derive(Clone, Copy, Debug)]
pub struct Scale(pub DVec2);

impl Scale {
    pub fn of(map: &Map) -> Self {
        Self(f64::from(CELL) / map.tile_size)
    }

    pub fn dots(self, pixels: DVec2) -> IVec2 {
        whole(pixels * self.0)
    }

    pub fn rect(self, pixels: Area) -> Rect {
        pixels.map(|corner| corner * self.0).rounded()
    }

    pub fn pixels(self, dots: IVec2) -> DVec2 {
        dots.as_dvec2() / self.0
    }

    pub fn area(self, dots: Rect) -> Area {
        dots.area().map(|corner| corner / self.0)
    }
}
