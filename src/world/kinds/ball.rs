//! Balls bounce off whatever is solid.

use glam::ivec2;

use super::Creature;
use crate::level::rules::Movement;
use crate::level::units::CELL;
use crate::world::surroundings::Surroundings;

/// One tick of flight, under gravity if it has a `peak` to bounce back up to. True if it bounced.
pub fn fly(
    ball: &mut Creature,
    peak: Option<i32>,
    movement: &Movement,
    around: &Surroundings,
) -> bool {
    let body = &mut ball.body;
    if peak.is_some() {
        body.velocity.y = (body.velocity.y + movement.gravity).min(movement.fall);
    }
    let (across, down) = (body.take_dots(0), body.take_dots(1));
    let hit_wall = !body.push(ivec2(across, 0), around);
    if hit_wall {
        body.velocity.x = -body.velocity.x;
    }
    let bounds = around.terrain.bounds();
    let hit_floor_or_roof = match peak {
        Some(_) if down > 0 => !body.fall(down, around),
        Some(_) => !body.push(ivec2(0, down), around),
        None => {
            let leaves = if down < 0 {
                body.rect.min.y + down < bounds.min.y
            } else {
                body.rect.max.y + down > bounds.max.y
            };
            leaves || !body.push(ivec2(0, down), around)
        }
    };
    if hit_floor_or_roof {
        body.velocity.y = match peak {
            Some(peak) if down > 0 => -movement.launch((body.rect.max.y - peak).max(2 * CELL)),
            _ => -body.velocity.y,
        };
    }
    let bounced = hit_wall || hit_floor_or_roof;
    ball.bounces = ball.bounces.wrapping_add(bounced.into());
    bounced
}
