//! Draws whatever acts: the hero, and the level's things.

pub mod combat;
pub mod defeated;
pub mod hero;
pub mod looks;
mod rails;
mod shapes;
pub mod things;

use glam::{DAffine2, DVec2, IVec2, dvec2};

use crate::geometry::Rect;
use crate::level::units::Dots;
use crate::world::World;

/// How far a body on a slope is drawn below where it is: its box rests on one corner, and its
/// feet should meet the ground under its middle.
pub fn sink(world: &World, rect: Rect) -> i32 {
    let middle = Rect::standing(rect.feet(), IVec2::splat(2));
    world.drop_below(middle, Dots(rect.size().x / 2 + 2)).unwrap_or_default().0
}

/// Scales by `by` about `point`.
fn scaled_about(point: DVec2, by: DVec2) -> DAffine2 {
    DAffine2::from_translation(point)
        * DAffine2::from_scale(by)
        * DAffine2::from_translation(-point)
}

fn mirror(mirrored: bool) -> DVec2 {
    dvec2(if mirrored { -1.0 } else { 1.0 }, 1.0)
}

/// `scale`, nudged so that each pixel of the art covers whole pixels of the screen if it nearly does.
fn crisp(scale: f64, zoom: f64) -> f64 {
    let whole = (scale * zoom).round();
    if whole >= 1.0 && (whole / (scale * zoom) - 1.0).abs() < 0.15 { whole / zoom } else { scale }
}
