//! Objects: shapes, text and freely placed tiles.

use std::f64::consts::TAU;

use glam::{DAffine2, DVec2, dvec2};

use super::{Colour, Label, Properties, Stamp};
use crate::geometry::{Area, UNIT_SQUARE};

/// How many sides stand in for a whole curve.
const CURVE_SIDES: u32 = 32;

#[derive(Clone, Debug)]
pub struct Object {
    pub id: u32,
    pub label: Label,
    /// From its layer's origin.
    pub position: DVec2,
    pub size: DVec2,
    /// Degrees clockwise about `position`.
    pub rotation: f64,
    pub opacity: f64,
    pub visible: bool,
    pub shape: Shape,
    /// See [`Layer::restate`](super::Layer::restate).
    pub restated: Option<Box<[Properties]>>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Point,
    Rectangle,
    Ellipse,
    Capsule,
    Polygon(Vec<DVec2>),
    Polyline(Vec<DVec2>),
    Tile(Stamp),
    Text(Box<Text>),
}

#[derive(Clone, Debug)]
pub struct Text {
    pub words: String,
    pub colour: Colour,
    pub pixel_size: f64,
    pub wraps: bool,
    /// Along each axis: 0 at the start of the box, 0.5 in the middle, 1 at the end.
    pub align: DVec2,
}

impl Object {
    pub fn stamp(&self) -> Option<&Stamp> {
        match &self.shape {
            Shape::Tile(stamp) => Some(stamp),
            _ => None,
        }
    }

    /// Takes the object's own pixels to its layer's.
    pub fn frame(&self) -> DAffine2 {
        DAffine2::from_angle_translation(self.rotation.to_radians(), self.position)
    }

    /// Takes the unit square to the object's box, or to where its tile is drawn.
    pub fn placement(&self) -> DAffine2 {
        self.frame()
            * self.stamp().map_or(DAffine2::from_scale(self.size), |stamp| {
                let corner = -stamp.tile.layout.anchor * self.size;
                DAffine2::from_translation(corner) * stamp.in_box(self.size)
            })
    }

    /// The points of its outline, in its layer's pixels.
    pub fn outline(&self) -> Vec<DVec2> {
        let own: Vec<DVec2> = match &self.shape {
            Shape::Point => vec![DVec2::ZERO],
            Shape::Polygon(points) | Shape::Polyline(points) => points.clone(),
            Shape::Ellipse => self.rounded(self.size / 2.0),
            Shape::Capsule => self.rounded(DVec2::splat(self.size.min_element() / 2.0)),
            Shape::Rectangle | Shape::Tile(_) | Shape::Text(_) => {
                return UNIT_SQUARE.map(|corner| self.placement().transform_point2(corner)).into();
            }
        };
        let frame = self.frame();
        own.into_iter().map(|point| frame.transform_point2(point)).collect()
    }

    pub fn bounds(&self) -> Area {
        Area::around(self.outline())
    }

    /// Its box with corners of the given radii.
    fn rounded(&self, radii: DVec2) -> Vec<DVec2> {
        let half = self.size / 2.0;
        let point = |side: u32| {
            let towards = DVec2::from_angle((f64::from(side) + 0.5) * TAU / f64::from(CURVE_SIDES));
            half + (half - radii) * dvec2(towards.x.signum(), towards.y.signum()) + radii * towards
        };
        (0..CURVE_SIDES).map(point).collect()
    }
}
