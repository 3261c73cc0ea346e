//! An enemy on foot in a level that is seen from above: it paces, or follows its path, or chases.

use glam::{IVec2, ivec2};

use super::enemy::{self, EnemyPhase};
use super::{health, shooting};
use crate::geometry::Rect;
use crate::level::terrain::Plane;
use crate::level::units::{Ticks, Velocity};
use crate::world::{Actor, Step, Surroundings};

/// How long it stands after turning back.
pub const REST: Ticks = Ticks(10);
/// In tiles a second: how fast a hit drives it back.
const RECOIL: f64 = 8.0;

/// One tick. `round` is the places that its middle goes to in turn; with none, it paces to and fro.
pub fn act(
    actor: &mut Actor,
    round: &[IVec2],
    phase: &EnemyPhase,
    around: &Surroundings,
    step: &mut Step,
) {
    let hero = enemy::look_for_hero(actor, phase, step);
    shooting::advance(actor, phase, hero, step);
    let start = actor.body.rect;
    let in_hazard = |rect| around.terrain.touches(Plane::Hazard, rect);
    let minds_hazards = !in_hazard(start);
    let is_wall = |rect: Rect| around.is_blocked(rect) || minds_hazards && in_hazard(rect);
    if health::is_reeling(step.world, actor.id) {
        let away = start.centre() - step.world.player.rect().centre();
        actor.body.velocity = Velocity::along(away, step.movement.tiles_a_second(RECOIL));
        actor.body.glide(is_wall);
        return;
    }
    if actor.is_charging || !actor.resting.is_zero() {
        return actor.resting.count_down();
    }
    let waypoint = round.get(usize::from(actor.waypoint)).copied();
    let Some(target) = hero.or(waypoint) else {
        if !actor.body.head(actor.heading, phase.speed, is_wall) {
            actor.heading = -actor.heading;
            actor.resting = REST;
        }
        return;
    };
    let offset = target - start.centre();
    let has_arrived = offset.abs().max_element() <= phase.speed.dots().0 + 1;
    let mut goes_on = false;
    if !has_arrived {
        actor.heading = nearest_of_four(offset, actor.heading);
        actor.body.velocity = Velocity::along(offset, phase.speed);
        goes_on = actor.body.glide(is_wall) || actor.body.head(actor.heading, phase.speed, is_wall);
    }
    if !goes_on && hero.is_none() {
        actor.waypoint = ((usize::from(actor.waypoint) + 1) % round.len()) as u16;
        actor.resting = if has_arrived { Ticks::ZERO } else { REST };
    }
}

/// The way to look along `offset`. Near a diagonal it stays as it `was`, so as not to flicker.
fn nearest_of_four(offset: IVec2, was: IVec2) -> IVec2 {
    let weighed = offset.abs() * (was.abs() + 3);
    if weighed.x >= weighed.y { ivec2(offset.x.signum(), 0) } else { ivec2(0, offset.y.signum()) }
}
