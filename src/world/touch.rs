//! Finds what the hero touches, and hands each thing to its rules.

use glam::{IVec2, ivec2};
use smallvec::SmallVec;

use super::Step;
use crate::behaviours::harm;
use crate::kinds::{self, api::Listed};
use crate::level::things::{Solidity, ThingId};
use crate::level::units::CELL;

/// How far round the hero things count as near, in dots.
const NEAR: IVec2 = IVec2::splat(CELL);

impl Step<'_> {
    /// Whether the thing `id` is there, and the hero overlaps it or, if it is solid, is up against it.
    pub fn is_touching(&self, id: ThingId) -> bool {
        let is_solid = self.level.things[id].solidity != Solidity::None;
        let hero = self.swept(self.world.player.rect(), IVec2::ZERO);
        self.world.rect_of(id).overlaps(hero.grown(IVec2::splat(is_solid.into())))
            && !self.world.is_gone(id)
    }

    /// Of `things`, the one of the kind `K` that is there and is nearest to the hero.
    pub fn nearest<K: Listed>(&self, things: impl Iterator<Item = ThingId>) -> Option<ThingId> {
        let (hero, all) = (self.world.player.rect().centre(), &self.level.things);
        let of_kind = things.filter(|id| K::of(&all[*id]).is_some() && !self.world.is_gone(*id));
        of_kind.min_by_key(|id| (all[*id].rect.centre() - hero).abs().element_sum())
    }
}

pub fn things(step: &mut Step) {
    let level = step.level;
    let hero = step.swept(step.world.player.rect(), IVec2::ZERO);
    let mut near: SmallVec<[ThingId; 8]> = SmallVec::new();
    level.things.touchable.visit(hero.grown(NEAR), |id| near.push(id));
    for &id in &near {
        if step.world.is_gone(id) {
            continue;
        }
        let thing = &level.things[id];
        if thing.harm.is_some() {
            harm::meet(step, id, step.world.rect_of(id), step.world.last_move_of(id));
        }
        if let Some(data) = &thing.data
            && step.is_touching(id)
        {
            data.touch(id, step);
        }
    }
    if !step.world.player.is_dead() {
        kinds::after_touches(&near, step);
    }
}

pub fn actors(step: &mut Step) {
    if step.world.things.actors().is_empty() {
        return;
    }
    let vicinity = step.swept(step.world.player.rect(), IVec2::ZERO).grown(NEAR);
    for index in (0..step.world.things.actors().len()).rev() {
        let actor = step.world.things.actors()[index];
        if actor.body.rect.overlaps(vicinity) {
            harm::meet(step, actor.id, actor.body.rect, actor.moved);
        }
    }
}

/// The terrain's hazards, and the pit under the map.
pub fn hazards(step: &mut Step) {
    let (player, terrain) = (&step.world.player, &step.level.terrain);
    let core = step.swept(player.core(step.movement), IVec2::ZERO);
    if terrain.has_fallen_out(player.rect()) {
        return step.kill_hero();
    }
    if let Some(harm) = step.world.terrain_within(step.level, core).harm(core) {
        // It is thrown back the way that it came.
        let heading = ivec2(player.velocity().x.signum(), player.velocity().y.signum());
        step.harm_hero(harm, player.rect().centre() + heading);
    }
}
