//! The units of the rules. They are whole numbers, so that a run is the same on every machine, and
//! shares of a tile, so that a level plays the same at any tile size.
//!
//! Time is in [`Ticks`], a length in [`Dots`], and a speed in [`Fines`] a tick. The points and
//! boxes of the rules are plain geometry, and always in dots.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Rem, Sub, SubAssign};

use glam::{DVec2, IVec2};

use crate::geometry::{Area, Rect, whole};
use crate::map::Map;

pub const TICKS_A_SECOND: u32 = 60;
pub const CELL_SHIFT: i32 = 5;
/// Dots in a cell's side.
pub const CELL: i32 = 1 << CELL_SHIFT;
const FINE_SHIFT: i32 = 8;
/// Fines in a dot.
pub const FINE: i32 = 1 << FINE_SHIFT;

/// A number that adds only to its like, and is scaled by a bare one.
macro_rules! unit {
    ($(#[$doc:meta])* $unit:ident($number:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $unit(pub $number);

        impl $unit {
            pub const ZERO: Self = Self(0);
        }

        impl Add for $unit {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $unit {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl AddAssign for $unit {
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }

        impl SubAssign for $unit {
            fn sub_assign(&mut self, other: Self) {
                self.0 -= other.0;
            }
        }

        impl Mul<$number> for $unit {
            type Output = Self;

            fn mul(self, by: $number) -> Self {
                Self(self.0 * by)
            }
        }

        impl Div<$number> for $unit {
            type Output = Self;

            fn div(self, by: $number) -> Self {
                Self(self.0 / by)
            }
        }

        /// How many times the other goes into it.
        impl Div for $unit {
            type Output = $number;

            fn div(self, other: Self) -> $number {
                self.0 / other.0
            }
        }

        impl Rem for $unit {
            type Output = Self;

            fn rem(self, other: Self) -> Self {
                Self(self.0 % other.0)
            }
        }
    };
}

unit! {
    /// A length of time, or the time since a level began: 60 to a second.
    Ticks(u32)
}

unit! {
    /// A length: 32 to a cell.
    Dots(i32)
}

unit! {
    /// 256 to a dot. A speed is so many a tick, and gravity adds so many to a speed each tick.
    Fines(i32)
}

impl Ticks {
    pub const ONE: Self = Self(1);

    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * f64::from(TICKS_A_SECOND)).round() as u32)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(TICKS_A_SECOND)
    }

    pub fn millis(self) -> u64 {
        u64::from(self.0) * 1000 / u64::from(TICKS_A_SECOND)
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// Takes a tick off a timer that has any left.
    pub fn count_down(&mut self) {
        *self = self.saturating_sub(Self::ONE);
    }
}

impl Dots {
    pub fn from_tiles(tiles: f64) -> Self {
        Self((tiles * f64::from(CELL)).round() as i32)
    }

    pub const fn cells(count: i32) -> Self {
        Self(count * CELL)
    }
}

impl Fines {
    pub fn from_tiles_a_second(speed: f64) -> Self {
        Self((speed * f64::from(CELL * FINE) / f64::from(TICKS_A_SECOND)).round() as i32)
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// -1, 0 or 1.
    pub fn signum(self) -> i32 {
        self.0.signum()
    }

    /// The whole dots in it, rounded down.
    pub fn dots(self) -> Dots {
        Dots(self.0 >> FINE_SHIFT)
    }
}

impl From<Dots> for Fines {
    fn from(dots: Dots) -> Self {
        Self(dots.0 * FINE)
    }
}

impl Neg for Fines {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Fines a tick along each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Velocity {
    pub x: Fines,
    pub y: Fines,
}

impl Velocity {
    pub const ZERO: Self = Self { x: Fines::ZERO, y: Fines::ZERO };

    /// `speed` in the direction of `offset`, which may be of any length.
    pub fn along(offset: IVec2, speed: Fines) -> Self {
        // Lengths are in 256ths, so that a short offset keeps its direction.
        let length = (i128::from(offset.as_i64vec2().length_squared()) << 16).isqrt().max(1);
        let part = |of: i32| Fines((((i128::from(of) * i128::from(speed.0)) << 8) / length) as i32);
        Self { x: part(offset.x), y: part(offset.y) }
    }

    /// `speed` along each axis, times that part of `direction`.
    pub fn towards(direction: IVec2, speed: Fines) -> Self {
        Self { x: speed * direction.x, y: speed * direction.y }
    }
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
