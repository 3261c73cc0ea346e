//! What happens when the hero meets something harmful.

use glam::IVec2;

use super::health;
use crate::geometry::Rect;
use crate::level::things::ThingId;
use crate::world::Step;

/// The worse is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Harm {
    /// It takes so many hearts.
    Hurts(u8),
    Kills,
}

/// The hero is near the thing `id`, which has just `moved` to `rect`.
pub fn meet(step: &mut Step, id: ThingId, rect: Rect, moved: IVec2) {
    let (thing, player) = (&step.level.things[id], &step.world.player);
    let Some(harm) = thing.harm else { return };
    let is_off = thing.schedule.is_some_and(|schedule| !schedule.is_on(step.world.tick()));
    if player.is_dead() || is_off || !step.swept(player.rect(), moved).overlaps(rect) {
        return;
    }
    if health::is_dazed(step.world, id) {
        return;
    }
    if step.lands_on(rect)
        && step.world.phase_of(step.level, id).is_some_and(|phase| phase.is_stompable)
    {
        health::stomp(step, id, rect);
    } else if step.swept(player.core(step.movement), moved).overlaps(rect) {
        step.harm_hero(harm, rect.centre());
    }
}
