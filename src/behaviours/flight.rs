//! Enemies that need no ground: they keep to their place or their path until they have cause not to.

use glam::{IVec2, ivec2};

use super::enemy::{self, EnemyPhase};
use super::shooting;
use crate::level::things::ThingId;
use crate::level::units::{Dots, Fines, Ticks, Velocity};
use crate::world::{Actor, Step, Surroundings};

/// An actor's time on its path is in these parts of a tick, as a later phase may be faster.
const PARTS: u32 = 16;

/// Whether it leaves its place to go for the hero, or only turns to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chase {
    Pursues,
    Turns,
}

pub fn wake(id: ThingId, step: &mut Step) {
    if let Some(enemy) = &step.level.things[id].enemy {
        let mut actor = Actor::new(id, step.world.rect_of(id), enemy.heading);
        actor.flies = true;
        actor.path_time = step.world.tick().saturating_sub(Ticks::ONE).0.wrapping_mul(PARTS);
        step.world.things.add_actor(actor);
    }
}

pub fn act(actor: &mut Actor, chase: Chase, around: &Surroundings, step: &mut Step) {
    let thing = &step.level.things[actor.id];
    let (Some(enemy), Some(phase)) = (&thing.enemy, step.world.phase_of(step.level, actor.id))
    else {
        return;
    };
    let pace = phase.speed * PARTS as i32 / enemy.phases[0].speed.max(Fines(1));
    actor.path_time = actor.path_time.wrapping_add(pace.clamp(0, 64 * PARTS as i32) as u32);
    let hop = ivec2(0, -hop_height(actor, phase, step).0);
    let home = thing.rect_at(Ticks(actor.path_time / PARTS)).moved(hop);
    let start = actor.body.rect;

    let hero = enemy::look_for_hero(actor, phase, step);
    match hero.filter(|_| chase == Chase::Pursues) {
        Some(_) if actor.is_charging => {}
        Some(hero) => {
            actor.has_strayed = true;
            let by = stride(actor, hero + hop - start.centre(), phase.speed);
            if around.is_blocked(start) {
                actor.body.rect = start.moved(by);
            } else {
                actor.body.push(ivec2(by.x, 0), around);
                actor.body.push(ivec2(0, by.y), around);
            }
        }
        // It goes back through anything, as its path does.
        None if actor.has_strayed => {
            actor.body.rect = start.moved(stride(actor, home.min - start.min, phase.speed * 2));
            actor.has_strayed = actor.body.rect != home && phase.speed > Fines::ZERO;
        }
        None => actor.body.rect = home,
    }

    let way = match (hero, chase) {
        (Some(hero), _) => (hero.x - actor.body.rect.centre().x) / 8,
        (None, Chase::Pursues) => actor.body.rect.min.x - start.min.x,
        (None, Chase::Turns) => 0,
    };
    if way != 0 && actor.heading.x != 0 {
        actor.heading.x = way.signum();
    }
    shooting::advance(actor, phase, hero, step);
}

/// A tick's worth of `offset`, at `speed`.
fn stride(actor: &mut Actor, offset: IVec2, speed: Fines) -> IVec2 {
    actor.body.velocity = Velocity::along(offset, speed);
    let by = actor.body.take_dots();
    by.clamp(-offset.abs(), offset.abs())
}

/// How far above its place a hop has it just now.
fn hop_height(actor: &Actor, phase: &EnemyPhase, step: &mut Step) -> Dots {
    let Some(interval) = phase.jumps else { return Dots::ZERO };
    let (time, length) = (step.world.tick() % interval, interval.min(Ticks(36)));
    if time.is_zero() {
        step.emit(enemy::HOP.at(actor.body.rect.feet()));
    }
    let (gone, all) = (time.min(length).0 as i32, length.0 as i32);
    step.level.rules.movement.tiles(enemy::HOP_TILES) * 4 * gone * (all - gone) / (36 * 36)
}
