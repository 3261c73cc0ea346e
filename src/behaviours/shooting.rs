//! Enemies that shoot. They keep time with the level's clock, so a row of them fires in step.

use glam::IVec2;

use super::enemy::EnemyPhase;
use crate::level::units::Ticks;
use crate::world::event::{EventType, Feedback};
use crate::world::shots::{self, Shooter};
use crate::world::{Actor, Step};

pub const CHARGE: EventType = EventType::new("charge", |_| Feedback::SOUND.nearby());
pub const FIRE: EventType = EventType::new("fire", |_| Feedback::SOUND.nearby());

/// How long a shot is announced for, unless they come faster than two of these apart.
const WARNING: Ticks = Ticks(30);

/// One tick. It aims at `target`, or else the way that it faces.
pub fn advance(actor: &mut Actor, phase: &EnemyPhase, target: Option<IVec2>, step: &mut Step) {
    let Some(interval) = phase.shoots else {
        actor.is_charging = false;
        return;
    };
    let share = step.level.things[actor.id].enemy.as_ref().map_or(0.0, |it| it.head_start);
    let head_start = Ticks((share * f64::from(interval.0)) as u32);
    let time = (step.world.tick() % interval + head_start) % interval;
    let centre = actor.body.rect.centre();
    if time == interval - WARNING.min(interval / 2) {
        actor.is_charging = true;
        step.emit(CHARGE.at(centre));
    } else if time.is_zero() && actor.is_charging {
        actor.is_charging = false;
        let way = target.map(|hero| hero - centre).filter(|way| *way != IVec2::ZERO);
        shots::fire(step, Shooter::Enemy, muzzle(actor), way.unwrap_or(actor.heading));
        step.emit(FIRE.at(centre));
    }
}

/// Where its shots come from, in dots.
pub fn muzzle(actor: &Actor) -> IVec2 {
    let rect = actor.body.rect;
    rect.centre() + actor.heading * (rect.size() / 2 + shots::SIZE / 2)
}
