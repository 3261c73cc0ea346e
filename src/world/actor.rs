//! Actors: things with a body of their own, such as walkers. One is awake, and costs anything, only
//! while the hero is in range of it or of its home; asleep, it is back where the level has it.

use glam::{IVec2, ivec2};

use super::{Body, Step, Surroundings, carry};
use crate::level::things::ThingId;
use crate::level::units::{Ticks, Velocity};

/// The time between looks for things to wake.
pub const WAKE_INTERVAL: Ticks = Ticks(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    pub id: ThingId,
    pub body: Body,
    /// How far it went in the last tick, in dots.
    pub moved: IVec2,
    pub on_ground: bool,
    /// How long it has left to stand still.
    pub resting: Ticks,
    /// How often it has bounced.
    pub bounces: u8,
}

impl Step<'_> {
    /// Gives the thing `id` a body at its home, unless it has one or there is no room.
    pub fn wake_actor(&mut self, id: ThingId, velocity: Velocity) {
        let (world, things) = (&*self.world, &self.level.things);
        if world.things.actor(id).is_some() {
            return;
        }
        let home = things[id].rect;
        let below = home.moved(IVec2::Y * 2);
        let mut rect = home;
        // One that was placed on a mover wakes on it, wherever that has got to.
        let mut floors = things.blocks.find(below).into_iter();
        if let Some(floor) = floors.find(|floor| things[*floor].rect.overlaps(below)) {
            let top = world.rect_of(floor).min - world.last_move_of(floor);
            rect = home.moved(ivec2(top.x - things[floor].rect.min.x, top.y - home.max.y));
        }
        let on_mover = rect != home && !self.level.terrain.blocks(rect);
        if on_mover || !world.is_blocked(rect) {
            self.world.things.add_actor(Actor {
                id,
                body: Body::moving(rect, velocity),
                moved: IVec2::ZERO,
                on_ground: on_mover,
                resting: Ticks::ZERO,
                bounces: 0,
            });
        }
    }
}

pub fn wake_and_sleep(step: &mut Step) {
    if step.world.tick % WAKE_INTERVAL != Ticks::ONE {
        return;
    }
    let things = &step.level.things;
    let range = step.world.player.rect().grown(step.level.rules.waking_range);
    let actors = step.world.things.actors_mut();
    actors.retain(|actor| range.overlaps(actor.body.rect) || range.overlaps(things[actor.id].rect));
    things.sleepers.visit(range, |id| {
        if let Some(data) = &things[id].data
            && !step.world.is_gone(id)
        {
            data.wake(id, step);
        }
    });
}

pub fn move_all(step: &mut Step) {
    let mut actors = std::mem::take(step.world.things.actors_mut());
    actors.retain_mut(|actor| move_one(actor, step));
    *step.world.things.actors_mut() = actors;
}

/// False if it is no longer there.
fn move_one(actor: &mut Actor, step: &mut Step) -> bool {
    let level = step.level;
    let Some(data) = &level.things[actor.id].data else { return false };
    let start = actor.body.rect.min;
    let around = Surroundings::within(step.world, level, actor.body.reach());
    let lip = level.rules.movement.step;
    let has_room = carry::follow_blocks(&mut actor.body, actor.on_ground, &around, lip);
    if !has_room || actor.body.rect.min.y >= level.terrain.bounds().max.y {
        data.lose_actor(actor.id, step);
        return false;
    }
    data.act(actor, &around, step);
    actor.moved = actor.body.rect.min - start;
    true
}
