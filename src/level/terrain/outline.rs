//! The shapes by which a tile or an object collides, in pixels from its cell or its layer's origin.

use glam::{DAffine2, DVec2, IVec2};

use crate::geometry::{Area, Rect, UNIT_SQUARE};
use crate::level::meaning::Item;
use crate::level::units::{CELL, Scale};
use crate::map::{Map, Object, Shape, Tile};

/// An outline that fills this much of its tile is taken for the whole tile.
const NEARLY_FULL: f64 = 0.85;

#[derive(Clone)]
pub struct Outline {
    pub points: Vec<DVec2>,
    /// A polygon, rather than a line.
    pub closed: bool,
}

impl Outline {
    pub fn square() -> Self {
        Self { points: UNIT_SQUARE.into(), closed: true }
    }

    fn of(object: &Object) -> Option<Self> {
        let closed = !matches!(object.shape, Shape::Polyline(_));
        Some(Self { points: object.outline(), closed }).filter(|it| it.points.len() > 1)
    }

    /// One of the collision shapes of `tile`, in the unit square.
    pub fn of_shape(tile: &Tile, shape: &Object) -> Option<Self> {
        Some(Self::of(shape)?.moved(DAffine2::from_scale(tile.size().recip())))
    }

    pub fn moved(mut self, by: DAffine2) -> Self {
        for point in &mut self.points {
            *point = by.transform_point2(*point);
        }
        self
    }
}

/// Takes the unit square to where the item's tile is drawn, if it has one.
pub fn placement(item: Item, cell_size: DVec2) -> Option<DAffine2> {
    let stamp = item.stamp?;
    Some(item.object.map_or_else(|| stamp.in_cell(cell_size), Object::placement))
}

pub fn outlines(item: Item, cell_size: DVec2) -> Vec<Outline> {
    match item.stamp.zip(placement(item, cell_size)) {
        Some((stamp, placed)) => {
            of_tile(&stamp.tile).into_iter().map(|it| it.moved(placed)).collect()
        }
        None => item.object.and_then(Outline::of).into_iter().collect(),
    }
}

pub fn bounds(item: Item, cell_size: DVec2) -> Area {
    match item.object.filter(|_| item.stamp.is_none()) {
        Some(object) => object.bounds(),
        None => Area::around(outlines(item, cell_size).into_iter().flat_map(|it| it.points)),
    }
}

/// Its bounds on the map in dots, if it is an object or a stamp that is placed in `cell`.
pub fn rect(map: &Map, item: Item, cell: IVec2) -> Rect {
    let area = bounds(item, map.tile_size).map(|at| at + item.layer.style.offset);
    Scale::of(map).rect(area).moved(cell * CELL)
}

/// The same for one of the collision shapes of its tile, which is in the unit square.
pub fn rect_of_part(map: &Map, item: Item, shape: Outline) -> Option<Rect> {
    let area = Area::around(shape.moved(placement(item, map.tile_size)?).points);
    Some(Scale::of(map).rect(area.map(|at| at + item.layer.style.offset)))
}

/// In the unit square: its collision shapes, or else the convex outline of its visible pixels.
pub fn of_tile(tile: &Tile) -> Vec<Outline> {
    let to_unit = DAffine2::from_scale(tile.size().recip());
    let drawn: Vec<Outline> =
        tile.shapes.iter().filter_map(|it| Outline::of_shape(tile, it)).collect();
    if !drawn.is_empty() {
        return drawn;
    }
    let hull = tile.hull();
    let next = hull.iter().cycle().skip(1);
    let twice_area: i64 =
        hull.iter().zip(next).map(|(a, b)| a.as_i64vec2().perp_dot(b.as_i64vec2())).sum();
    let share = twice_area.abs() as f64 / 2.0 / tile.size().element_product();
    if hull.is_empty() || share >= NEARLY_FULL {
        return vec![Outline::square()];
    }
    vec![
        Outline { points: hull.iter().map(|at| at.as_dvec2()).collect(), closed: true }
            .moved(to_unit),
    ]
}
