//! Harming the hero, and being stomped on.

use glam::IVec2;

use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::property::PropertyDef;
use crate::level::things::{ThingId, ThingReader};
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Buttons, Step};

pub const STOMPABLE: PropertyDef =
    PropertyDef::bool(&["stompable"], true, "whether landing on it defeats it");
pub const POINTS: PropertyDef = PropertyDef::points(2, "what defeating it adds to the score");

pub const STOMP: EventType = EventType::new("stomp", |_| Feedback {
    stretch: 0.2,
    shake: 0.07,
    rumble: 0.35,
    ..Feedback::puff(Particle::Burst)
});

/// What touching a thing does to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// It hurts, unless it is landed on.
    Stompable,
    Hurts,
    Kills,
}

pub fn read(reader: &mut ThingReader) -> Result<(), Problem> {
    let is_stompable = reader.properties.bool(&STOMPABLE)?;
    reader.thing.harm = Some(if is_stompable { Harm::Stompable } else { Harm::Hurts });
    reader.thing.points = reader.properties.whole(&POINTS)?;
    Ok(())
}

/// The hero is near the thing `id`, which has just `moved` to `rect`.
pub fn meet(step: &mut Step, id: ThingId, harm: Harm, rect: Rect, moved: IVec2) {
    let player = &step.world.player;
    if player.is_dead() {
        return;
    }
    let touches = step.swept(player.rect(), moved).overlaps(rect);
    if harm == Harm::Stompable && touches && step.lands_on(rect) {
        return stomp(step, id, rect);
    }
    if !step.swept(player.core(step.movement), moved).overlaps(rect) {
        return;
    }
    if harm == Harm::Kills && !player.is_invincible() {
        step.kill_hero();
    } else {
        step.hurt_hero(rect.centre());
    }
}

fn stomp(step: &mut Step, id: ThingId, rect: Rect) {
    if step.input.held.contains(Buttons::JUMP) {
        step.world.player.throw_as_jump(step.movement);
    } else {
        step.world.player.throw(step.movement.jump * 5 / 8, step.movement);
    }
    step.world.things.send_away(id);
    // It is back after a death, as a way up may depend on it, but it scores only once.
    let points = step.world.progress.score_once(id, step.level.things[id].points);
    step.emit(STOMP.at(rect.centre()).showing_points(points));
}
