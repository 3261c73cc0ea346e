//! Boxes, and an index that finds them by place. Everywhere, y points down.

mod buckets;
mod sparse;

pub use buckets::Buckets;
use glam::{DAffine2, DVec2, IVec2, dvec2, ivec2};
pub use sparse::SparseGrid;

/// The corners of the unit square, clockwise from the origin.
pub const UNIT_SQUARE: [DVec2; 4] = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y];

/// A box of whole units. It holds `min` and stops short of `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub min: IVec2,
    pub max: IVec2,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::at(ivec2(x, y), ivec2(width, height))
    }

    pub fn at(min: IVec2, size: IVec2) -> Self {
        Self { min, max: min + size }
    }

    /// A box with the middle of its bottom edge at `feet`.
    pub fn standing(feet: IVec2, size: IVec2) -> Self {
        Self::at(feet - ivec2(size.x / 2, size.y), size)
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    pub fn count(self) -> usize {
        let size = self.size().max(IVec2::ZERO);
        size.x as usize * size.y as usize
    }

    pub fn is_empty(self) -> bool {
        self.max.cmple(self.min).any()
    }

    pub fn centre(self) -> IVec2 {
        self.min + self.size() / 2
    }

    pub fn feet(self) -> IVec2 {
        ivec2(self.centre().x, self.max.y)
    }

    /// The lowest row inside the box.
    pub fn sole(self) -> Self {
        Self { min: ivec2(self.min.x, self.max.y - 1), max: self.max }
    }

    pub fn moved(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn grown(self, by: IVec2) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn clip(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        (self.min.cmplt(other.max) & other.min.cmplt(self.max)).all()
    }

    /// How far apart two boxes are, along the axis on which they are farther.
    pub fn gap(self, other: Self) -> i32 {
        (self.min - other.max).max(other.min - self.max).max_element().max(0)
    }

    pub fn contains(self, point: IVec2) -> bool {
        (self.min.cmple(point) & point.cmplt(self.max)).all()
    }

    /// The squares that this box touches, on a grid of squares `1 << shift` wide.
    pub fn coarse(self, shift: i32) -> Self {
        Self { min: self.min >> shift, max: ((self.max - 1) >> shift) + 1 }
    }

    /// Where `point` is in a row-by-row list of this box's points.
    pub fn index(self, point: IVec2) -> Option<usize> {
        let from = point - self.min;
        self.contains(point).then(|| from.y as usize * self.size().x as usize + from.x as usize)
    }

    /// Every point, row by row.
    pub fn points(self) -> impl Iterator<Item = IVec2> + Clone {
        (self.min.y..self.max.y)
            .flat_map(move |y| (self.min.x..self.max.x).map(move |x| ivec2(x, y)))
    }

    pub fn area(self) -> Area {
        Area { min: self.min.as_dvec2(), max: self.max.as_dvec2() }
    }
}

/// A box of fractional units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: DVec2,
    pub max: DVec2,
}

impl Area {
    pub fn at(min: DVec2, size: DVec2) -> Self {
        Self { min, max: min + size }
    }

    /// The smallest box round `points`; with none, a speck at the origin.
    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Self {
        let specks = points.into_iter().map(|point| Self { min: point, max: point });
        specks.reduce(Self::union).unwrap_or_default()
    }

    /// The box round the unit square, once `placement` has moved it.
    pub fn of(placement: DAffine2) -> Self {
        Self::around(UNIT_SQUARE.map(|corner| placement.transform_point2(corner)))
    }

    /// What takes the unit square to this box.
    pub fn placement(self) -> DAffine2 {
        DAffine2::from_translation(self.min) * DAffine2::from_scale(self.size())
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    pub fn feet(self) -> DVec2 {
        dvec2(self.centre().x, self.max.y)
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn map(self, change: impl Fn(DVec2) -> DVec2) -> Self {
        Self { min: change(self.min), max: change(self.max) }
    }

    pub fn rounded(self) -> Rect {
        Rect { min: whole(self.min), max: whole(self.max) }
    }

    /// The smallest whole box that covers this one.
    pub fn covering(self) -> Rect {
        Rect { min: whole(self.min.floor()), max: whole(self.max.ceil()) }
    }
}

/// Rounds to the nearest point, halves upward so that the result does not depend on the origin.
/// It stops far enough inside `i32` that adding a few such points cannot overflow.
pub fn whole(point: DVec2) -> IVec2 {
    const FARTHEST: IVec2 = IVec2::splat(1 << 28);
    (point + 0.5).floor().as_ivec2().clamp(-FARTHEST, FARTHEST)
}
