//! Hunger: the meter drains, the hero eats and drops what it carries, and starving costs hearts.

use super::event::{EventType, Feedback, Particle};
use super::player::Meal;
use super::{Buttons, Step};
use crate::kinds::{food, sign};

pub const EAT: EventType = EventType::new("eat", |_| Feedback::puff(Particle::Sparkle));
pub const STARVE: EventType = EventType::plain("starve");

pub fn eat(step: &mut Step, meal: Meal) {
    let full = step.level.rules.hunger.unwrap_or_default();
    step.world.player.inventory.fill_meter(meal.nourishment, full);
    step.emit(EAT.at(step.world.player.rect().centre()));
}

pub(super) fn advance(step: &mut Step) {
    if step.level.rules.hunger.is_none() {
        return;
    }
    if step.world.is_eased() {
        return step.world.player.restore_inventory(&step.level.rules);
    }
    let mut pressed = step.input.pressed;
    if sign::speaker_near(step.world).is_some() {
        pressed -= Buttons::USE;
    }
    if pressed.intersects(Buttons::USE | Buttons::DROP)
        && let Some(meal) = step.world.player.inventory.take_oldest()
    {
        if pressed.contains(Buttons::USE) {
            eat(step, meal);
        } else {
            food::put_down(step, meal);
        }
    }
    let costs_a_heart = step.world.player.inventory.drain_meter();
    if costs_a_heart && step.take_hearts(1) {
        step.emit(STARVE.at(step.world.player.rect().centre()));
    }
}
