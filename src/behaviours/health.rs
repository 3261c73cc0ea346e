//! Wounding and defeating enemies.

use super::flags::Persistence;
use crate::geometry::Rect;
use crate::kinds::powerup;
use crate::level::movement::Attack;
use crate::level::property::of_maps;
use crate::level::things::{Thing, ThingId, ThingsBuilder};
use crate::level::units::Ticks;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Buttons, Step, World};

pub const STOMP: EventType = EventType::new("stomp", |_| Feedback {
    stretch: 0.2,
    shake: 0.07,
    rumble: 0.35,
    ..Feedback::puff(Particle::Burst)
});
pub const HIT: EventType = EventType::new("hit", |_| Feedback {
    shake: 0.04,
    rumble: 0.25,
    ..Feedback::puff(Particle::Burst)
});
pub const DEFEAT: EventType = EventType::new("defeat", |_| Feedback {
    shake: 0.07,
    rumble: 0.35,
    ..Feedback::ring(Particle::Burst, 4, 0.6).nearby()
});
pub const PHASE_CHANGED: EventType = EventType::new("phase", |_| Feedback {
    shake: 0.25,
    rumble: 0.8,
    ..Feedback::ring(Particle::Burst, 10, 2.2)
});

/// How long after a hit another does not count, so that one swing is one hit.
const SAFE_AFTER_A_HIT: Ticks = Ticks(12);
/// How long after a stomp it is harmless, so that the hero bounces clear.
const DAZED_AFTER_A_STOMP: Ticks = Ticks(20);

/// What has been done to an enemy in this life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wound {
    pub hits: u16,
    pub safe_until: Ticks,
    pub dazed_until: Ticks,
}

pub fn is_dazed(world: &World, id: ThingId) -> bool {
    world.tick() < world.things.wound(id).dazed_until
}

/// Whether it has only just been hit, and shows it.
pub fn is_reeling(world: &World, id: ThingId) -> bool {
    world.tick() < world.things.wound(id).safe_until
}

pub fn stomp(step: &mut Step, id: ThingId, rect: Rect) {
    step.world.player.bounce(step.input.held.contains(Buttons::JUMP), step.movement);
    let points = wound(step, id, rect, DAZED_AFTER_A_STOMP);
    step.emit(STOMP.at(rect.centre()).showing_points(points.unwrap_or(0)));
}

/// An attack has reached the enemy `id`, which is at `rect`.
pub fn hit(step: &mut Step, id: ThingId, rect: Rect) {
    if !is_reeling(step.world, id) {
        let event = match wound(step, id, rect, Ticks::ZERO) {
            Some(points) => DEFEAT.at(rect.centre()).showing_points(points),
            None => HIT.at(rect.centre()),
        };
        step.emit(event);
    }
}

/// Takes one from its health. If that defeats it, returns what it scored.
pub fn wound(step: &mut Step, id: ThingId, rect: Rect, dazed: Ticks) -> Option<i32> {
    let thing = &step.level.things[id];
    let enemy = thing.enemy.as_ref()?;
    let (hits, now) = (step.world.things.wound(id).hits + 1, step.world.tick());
    if hits >= enemy.health() {
        if enemy.is_boss {
            step.emit(PHASE_CHANGED.at(rect.centre()));
        }
        remove(step, id);
        // It is back after a death, as a way up may depend on it, but it scores only once.
        return Some(step.world.progress.score_once(id, thing.points));
    }
    let wound = Wound { hits, safe_until: now + SAFE_AFTER_A_HIT, dazed_until: now + dazed };
    step.world.things.set_wound(id, wound);
    let phase = enemy.phase_index(hits);
    if phase != enemy.phase_index(hits - 1) {
        step.set_flags(&enemy.phases[phase].sets, Persistence::UntilDeath);
        step.emit(PHASE_CHANGED.at(rect.centre()));
    }
    None
}

/// Takes an enemy out of the level, however it came to its end.
pub fn remove(step: &mut Step, id: ThingId) {
    let thing = &step.level.things[id];
    // One that falls into a pit skips its phases, but what waits for them must not wait for ever.
    for phase in thing.enemy.iter().flat_map(|enemy| &enemy.phases) {
        step.set_flags(&phase.sets, Persistence::UntilDeath);
    }
    if step.movement.attack != Attack::None || step.world.is_eased() {
        step.world.things.note_fight(id);
    }
    step.world.things.destroy(id, step.level);
    step.set_flags(&thing.sets, Persistence::UntilDeath);
    step.note_defeats();
}

/// The enemies that `all_enemies` waits for, if anything reads it: all that the hero could defeat.
pub fn count_for_all_enemies(things: &mut [Thing], builder: &ThingsBuilder) -> Vec<ThingId> {
    let mut counted = Vec::new();
    if builder.wiring.all_enemies.is_none() {
        return counted;
    }
    let can_attack = powerup::ever_gives(things, builder.rules, &of_maps::ATTACK);
    for (id, thing) in (0..).map(ThingId).zip(things) {
        if thing.enemy.as_ref().is_some_and(|enemy| can_attack || enemy.is_always_stompable()) {
            thing.stays_gone = true;
            counted.push(id);
        }
    }
    counted
}
