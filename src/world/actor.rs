//! Actors: things with a body of their own, such as walkers. One is awake, and costs anything, only
//! while the hero is in range of it or of its home; asleep, it is back where the level has it.

use glam::IVec2;

use super::{Body, Step, Surroundings, carry};
use crate::geometry::Rect;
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
    /// The way that it looks: -1, 0 or 1 along each axis.
    pub heading: IVec2,
    pub on_ground: bool,
    /// Whether it is free of the ground, of movers and of whatever appears round it.
    pub flies: bool,
    pub is_hopping: bool,
    pub is_chasing: bool,
    /// Whether it is about to shoot.
    pub is_charging: bool,
    /// Whether a chase has taken it off its path.
    pub has_strayed: bool,
    /// How long it has been on its path, in the units of `behaviours/flight.rs`.
    pub path_time: u32,
    /// Which point of its path it is walking to, seen from above.
    pub waypoint: u16,
    /// How long it has left to stand still.
    pub resting: Ticks,
    /// How often it has bounced.
    pub bounces: u8,
}

impl Actor {
    pub fn new(id: ThingId, rect: Rect, heading: IVec2) -> Self {
        Self {
            id,
            body: Body::new(rect),
            moved: IVec2::ZERO,
            heading,
            on_ground: false,
            flies: false,
            is_hopping: false,
            is_chasing: false,
            is_charging: false,
            has_strayed: false,
            path_time: 0,
            waypoint: 0,
            resting: Ticks::ZERO,
            bounces: 0,
        }
    }
}

impl Step<'_> {
    /// Gives the thing `id` a body at its home, unless it has one or there is no room.
    pub fn wake_actor(&mut self, id: ThingId, velocity: Velocity, heading: IVec2) {
        if self.world.things.actor(id).is_some() {
            return;
        }
        let rect = self.world.home_of(id);
        let on_mover = rect != self.level.things[id].rect && !self.level.terrain.blocks(rect);
        if on_mover || !self.world.is_blocked(rect) {
            let mut actor = Actor::new(id, rect, heading);
            actor.body.velocity = velocity;
            actor.on_ground = on_mover;
            self.world.things.add_actor(actor);
        }
    }
}

pub fn wake_and_sleep(step: &mut Step) {
    if step.world.tick % WAKE_INTERVAL != Ticks::ONE || step.world.is_eased() {
        return;
    }
    let things = &step.level.things;
    let range = step.world.player.rect().grown(step.level.rules.waking_range);
    let actors = step.world.things.actors_mut();
    actors.retain(|actor| {
        range.overlaps(actor.body.rect) || range.overlaps(things[actor.id].sweep())
    });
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

/// Shoves each actor out of whatever has just appeared round it, or crushes it.
pub fn make_room(step: &mut Step) {
    let level = step.level;
    let mut actors = std::mem::take(step.world.things.actors_mut());
    actors.retain_mut(|actor| {
        let around = Surroundings::within(step.world, level, actor.body.reach());
        let is_free = actor.flies || !around.is_blocked(actor.body.rect);
        let lives = is_free || carry::shove(&mut actor.body, &around);
        if let Some(data) = level.things[actor.id].data.as_ref().filter(|_| !lives) {
            data.lose_actor(actor.id, step);
        }
        lives
    });
    *step.world.things.actors_mut() = actors;
}

/// False if it is no longer there.
fn move_one(actor: &mut Actor, step: &mut Step) -> bool {
    let level = step.level;
    let Some(data) = &level.things[actor.id].data else { return false };
    if !step.world.meets(level.things[actor.id].presence) {
        return false;
    }
    let start = actor.body.rect.min;
    let around = Surroundings::within(step.world, level, actor.body.reach());
    let lip = level.rules.movement.step;
    if !actor.flies {
        if actor.on_ground {
            carry::follow_belt(&mut actor.body, &around, lip);
        }
        let has_room = carry::follow_blocks(&mut actor.body, actor.on_ground, &around, lip);
        if !has_room || level.terrain.has_fallen_out(actor.body.rect) {
            data.lose_actor(actor.id, step);
            return false;
        }
    }
    data.act(actor, &around, step);
    actor.moved = actor.body.rect.min - start;
    true
}
