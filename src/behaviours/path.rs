//! Following a path.

use glam::{DVec2, IVec2};

use super::motion::{Motion, Track};
use crate::files::Problem;
use crate::level::property::{PropertyDef, PropertyType};
use crate::level::things::ThingReader;
use crate::level::units::{Fines, Scale, Ticks};
use crate::map::Shape;

pub const PATH: PropertyDef = PropertyDef::new(
    &["path"],
    PropertyType::Object,
    "a polyline or a point (there and back), or a polygon (a loop)",
);
pub const SPEED: PropertyDef =
    PropertyDef::speed(3.0, "tiles a second along the path; below 0, a loop runs backwards");
pub const PAUSE: PropertyDef = PropertyDef::number(
    &["pause"],
    0.0,
    0.0..=3600.0,
    "seconds of rest at each end of the path, or each corner of a loop",
);
pub const HEAD_START: PropertyDef = PropertyDef::number(
    &["phase"],
    0.0,
    0.0..=1.0,
    "how far through its round it starts, from 0 to 1",
);

pub struct Path {
    /// In dots from the first. There is at least one.
    pub points: Vec<IVec2>,
    is_loop: bool,
}

impl Path {
    pub fn read(reader: &mut ThingReader) -> Option<Self> {
        let scale = Scale::of(reader.map());
        let (layer, object) = reader.object(&PATH)?;
        if matches!(object.shape, Shape::Point | Shape::Tile(_) | Shape::Text(_)) {
            let to = scale.dots(object.bounds().centre() + layer.style.offset);
            let points = vec![IVec2::ZERO, to - reader.thing.rect.centre()];
            return Some(Self { points, is_loop: false });
        }
        let points = object.outline();
        let offset = |point: &DVec2| scale.dots(point - points[0]);
        let is_loop = !matches!(object.shape, Shape::Polyline(_));
        Some(Self { points: points.iter().map(offset).collect(), is_loop })
    }

    /// The points in the order of one round, which is there and back unless it is a loop.
    pub fn round(mut self, is_backwards: bool) -> Vec<IVec2> {
        if !self.is_loop {
            let far_end = self.points.len() - 1;
            let back: Vec<IVec2> =
                self.points.iter().take(far_end).skip(1).rev().copied().collect();
            self.points.extend(back);
        } else if is_backwards {
            self.points[1..].reverse();
        }
        self.points
    }
}

/// Sets the thing going along its path, if it has one.
pub fn follow(reader: &mut ThingReader) -> Result<(), Problem> {
    let Some(path) = Path::read(reader) else { return Ok(()) };
    let speed = reader.speed(&SPEED)?;
    let pause = reader.properties.ticks(&PAUSE)?;
    let phase = reader.properties.number(&HEAD_START)?;
    let (far_end, is_loop) = (path.points.len() - 1, path.is_loop);
    let points = path.round(speed < Fines::ZERO);
    let rests = |index| if is_loop || index == 0 || index == far_end { pause } else { Ticks::ZERO };
    let track = Track::round(&points, speed, rests);
    reader.thing.motion = Motion::new(track.map(|track| track.starting_at(phase)));
    Ok(())
}
