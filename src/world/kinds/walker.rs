//! Walkers patrol, and turn at walls, ledges, hazards and the ends of their beat.

use super::Creature;
use crate::geometry::Rect;
use crate::level::rules::Movement;
use crate::level::terrain::Plane;
use crate::world::surroundings::Surroundings;

/// Ticks that a walker stands after turning.
const REST: u8 = 10;

pub fn patrol(walker: &mut Creature, beat: [i32; 2], movement: &Movement, around: &Surroundings) {
    let body = &mut walker.body;
    walker.on_ground = around.supports(body.rect);
    if !walker.on_ground {
        body.velocity.y = (body.velocity.y + movement.gravity).min(movement.fall);
        let dots = body.take_dots(1).max(0);
        body.fall(dots, around);
        return;
    }
    body.stop(1);
    if walker.resting > 0 {
        walker.resting -= 1;
        return;
    }
    let (from, dots) = (body.rect, body.take_dots(0));
    if dots == 0 {
        return;
    }
    let unhindered = body.walk(dots, around, movement.step);
    let (rect, way) = (body.rect, dots.signum());
    // On a slope the ground under a leading foot is as far down as that foot is from the heel.
    let width = rect.size().x;
    let foot =
        Rect::new(rect.centre().x + way * width / 4, rect.max.y, 1, width * 3 / 4 + movement.step);
    let has_footing = (around.is_blocked(foot) || around.has_ledge(foot)) && around.supports(rect);
    let on_beat = if way < 0 { rect.centre().x >= beat[0] } else { rect.centre().x <= beat[1] };
    let in_hazard = |rect| around.terrain.touches(Plane::Hazard, rect);
    if !(unhindered && has_footing && on_beat) || in_hazard(rect) && !in_hazard(from) {
        body.rect = from;
        body.velocity.x = -body.velocity.x;
        walker.resting = REST;
    }
}
