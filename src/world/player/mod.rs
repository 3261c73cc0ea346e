//! The hero as the rules know it: its body and moves, its hearts, and what it carries.

mod controller;
mod dash;
mod inventory;
mod ladder;
mod search;
pub mod swim;
mod top_down;
mod weapon;

use std::sync::Arc;

pub use controller::Stance;
use controller::{Collisions, Controller, LATE_JUMP};
pub use dash::{DASH, DASH_READY};
use glam::IVec2;
pub use inventory::{Inventory, Meal, SLOTS};
use weapon::Weapon;

use super::{Body, Buttons, Event, Surroundings, carry};
use crate::geometry::Rect;
use crate::level::movement::{Movement, Powers};
use crate::level::rules::Rules;
use crate::level::terrain::nearest_free;
use crate::level::units::{FINE, Fines, Ticks, Velocity};

/// How long a hero that was hit cannot be steered.
const KNOCK_BACK: Ticks = Ticks(12);

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    controller: Controller,
    /// How it moves, once a power-up has changed that.
    powered: Option<Arc<Movement>>,
    pub weapon: Weapon,
    hearts: u8,
    most_hearts: u8,
    /// The time left in which enemies cannot hurt it.
    safe: Ticks,
    /// An assist: only pits, crushing, a snake's crash and the deadly line kill.
    is_invincible: bool,
    /// What was held in the last tick.
    held: Buttons,
    pub inventory: Inventory,
}

/// The buttons of one tick.
#[derive(Clone, Copy)]
pub struct Input {
    pub held: Buttons,
    /// Those that were not held in the tick before.
    pub pressed: Buttons,
}

impl Input {
    fn direction(self) -> IVec2 {
        self.held.direction()
    }
}

impl Player {
    pub(super) fn new(rules: &Rules, feet: IVec2) -> Self {
        Self {
            controller: Controller::new(Rect::standing(feet, rules.movement.size), Stance::Air),
            powered: None,
            weapon: Weapon::default(),
            hearts: rules.hearts,
            most_hearts: rules.hearts,
            safe: Ticks::ZERO,
            is_invincible: false,
            held: Buttons::empty(),
            inventory: Inventory::new(rules),
        }
    }

    pub fn body(&self) -> &Body {
        &self.controller.body
    }

    /// In dots.
    pub fn rect(&self) -> Rect {
        self.body().rect
    }

    pub fn feet(&self) -> IVec2 {
        self.rect().feet()
    }

    /// What hazards and enemies must touch. Little is taken off the feet, for low spikes.
    pub fn core(&self, movement: &Movement) -> Rect {
        let mut core = self.rect().grown(IVec2::splat(-movement.graze.0));
        core.max.y += movement.graze.0 / 2;
        core
    }

    pub fn velocity(&self) -> Velocity {
        self.body().velocity
    }

    pub fn stance(&self) -> Stance {
        self.controller.stance
    }

    /// 1 for right, -1 for left.
    pub fn facing(&self) -> i32 {
        self.controller.facing
    }

    /// The way that it attacks: one of four seen from above, and else left or right.
    pub fn aim(&self) -> IVec2 {
        self.controller.aim()
    }

    /// Seen from above, the way that it has leant for long enough to shove a box.
    pub fn shoves(&self) -> Option<IVec2> {
        (self.controller.leaning == top_down::LEAN).then(|| self.aim())
    }

    /// Makes it lean anew before it shoves again.
    pub fn stand_back(&mut self) {
        self.controller.leaning = Ticks::ZERO;
    }

    pub fn held(&self) -> Buttons {
        self.held
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.stance(), Stance::Dead(_))
    }

    /// Whether it has a hold on something, and may wait there.
    pub fn has_footing(&self) -> bool {
        !matches!(self.stance(), Stance::Air | Stance::Wall | Stance::Dead(_)) && !self.is_dashing()
    }

    pub fn is_riding(&self) -> bool {
        matches!(self.stance(), Stance::Riding(_))
    }

    /// Whether it is in the air by its own jump, which the button can cut short.
    pub fn is_jumping(&self) -> bool {
        self.controller.is_jumping
    }

    /// Whether it is on its way up, by neither its own jump nor a hit.
    pub fn is_thrown(&self) -> bool {
        let is_rising = self.velocity().y < Fines::ZERO;
        is_rising && !self.is_jumping() && self.controller.timers.stunned.is_zero()
    }

    pub fn hearts(&self) -> u8 {
        self.hearts
    }

    pub fn most_hearts(&self) -> u8 {
        self.most_hearts
    }

    pub(super) fn powered(&self) -> Option<&Arc<Movement>> {
        self.powered.as_ref()
    }

    pub fn is_dashing(&self) -> bool {
        self.controller.dash.is_some()
    }

    /// Whether it must land before it can dash again.
    pub fn has_dashed(&self) -> bool {
        self.controller.has_dashed
    }

    pub fn air_jumps_used(&self) -> u8 {
        self.controller.air_jumps_used
    }

    pub fn is_pushing(&self) -> bool {
        !self.controller.timers.pushing.is_zero()
    }

    /// Changes how it moves, for good. `usual` is how it moves with no power-up.
    pub fn gain(&mut self, powers: &Powers, usual: &Movement) {
        self.powered = Some(Arc::new(self.powered.as_deref().unwrap_or(usual).with(powers)));
        self.controller.regain_moves();
    }

    /// Gives it room for `hearts`, and any that this adds.
    pub fn set_most_hearts(&mut self, hearts: u8) {
        let added = hearts.saturating_sub(self.most_hearts);
        self.most_hearts = hearts;
        self.heal(added);
    }

    /// Keeps up with something that it is pushing at `speed`.
    pub fn push_along(&mut self, speed: Fines) {
        self.controller.body.velocity.x = speed;
        self.controller.timers.pushing = Ticks(3);
    }

    /// Throws it off something that it has landed on, higher if jump is held.
    pub fn bounce(&mut self, holds_jump: bool, movement: &Movement) {
        if holds_jump {
            self.throw_as_jump(movement);
        } else {
            self.throw(movement.jump * 5 / 8, movement);
        }
    }

    pub fn safe_time(&self) -> Ticks {
        self.safe
    }

    pub fn is_safe(&self) -> bool {
        !self.safe.is_zero()
    }

    pub fn is_invincible(&self) -> bool {
        self.is_invincible
    }

    pub fn set_invincible(&mut self, is_invincible: bool) {
        self.is_invincible = is_invincible;
    }

    /// Turns to `way`, unless that is zero.
    pub fn face(&mut self, way: IVec2) {
        self.controller.turn(way);
    }

    /// Throws it upward after it has moved this tick, as high as a jump at `speed` would go.
    pub fn throw(&mut self, speed: Fines, movement: &Movement) {
        self.controller.launch(speed + movement.gravity, false);
        self.controller.regain_moves();
    }

    /// Like `throw`, by a full jump, which letting go of the button cuts short.
    pub fn throw_as_jump(&mut self, movement: &Movement) {
        self.controller.launch(movement.jump + movement.gravity, true);
        self.controller.regain_moves();
    }

    /// Puts its body at `rect`, at rest.
    pub fn appear_at(&mut self, rect: Rect, stance: Stance) {
        self.controller.body = Body::new(rect);
        self.controller.stance = stance;
        self.controller.dash = None;
    }

    /// Puts it at `rect` as if it had just run off a floor there at `speed`.
    pub(super) fn hold_up(&mut self, rect: Rect, speed: Fines) {
        let facing = self.facing();
        self.controller = Controller::new(rect, Stance::Air);
        self.controller.facing = facing;
        self.controller.body.velocity.x = speed;
        self.controller.timers.late_jump = LATE_JUMP + Ticks::ONE;
        self.held = Buttons::empty();
    }

    /// Moves it with whatever it rides.
    pub fn carry_to(&mut self, rect: Rect) {
        let body = &mut self.controller.body;
        body.velocity = Velocity::towards(rect.min - body.rect.min, Fines(FINE));
        body.rect = rect;
    }

    /// Makes it run at full speed with no button held, to try where a jump from here would go.
    pub fn run_up(&mut self, movement: &Movement) {
        self.held = Buttons::empty();
        self.controller.body.velocity.x = movement.run * self.facing();
    }

    /// Stops it dead, to try another run-up.
    pub fn halt(&mut self) {
        self.controller.body.stop_x();
    }

    /// Lets go of `button`, to try pressing it now.
    pub fn release(&mut self, button: Buttons) {
        self.held -= button;
    }

    /// Gives back `hearts`, as far as it has room.
    pub fn heal(&mut self, hearts: u8) {
        self.hearts = self.hearts.saturating_add(hearts).min(self.most_hearts);
    }

    /// Returns how many are left.
    pub(super) fn lose_hearts(&mut self, hearts: u8) -> u8 {
        self.hearts = self.hearts.saturating_sub(hearts);
        self.hearts
    }

    pub(super) fn make_safe(&mut self, time: Ticks) {
        self.safe = time;
    }

    pub(super) fn knock_back(&mut self, source: IVec2, movement: &Movement) {
        if self.is_riding() {
            return;
        }
        self.controller.timers.stunned = KNOCK_BACK;
        if movement.is_top_down {
            let away = Some(self.rect().centre() - source).filter(|it| *it != IVec2::ZERO);
            let velocity = Velocity::along(away.unwrap_or(-self.aim()), movement.run * 5 / 4);
            self.controller.body = Body::moving(self.rect(), velocity);
            self.controller.dash = None;
            return;
        }
        let away = match (self.rect().centre().x - source.x).signum() {
            0 => -self.facing(),
            away => away,
        };
        self.controller.launch(movement.jump / 2 + movement.gravity, false);
        self.controller.body.velocity.x = movement.run * away * 3 / 4;
    }

    pub(super) fn die(&mut self) {
        self.controller.stance = Stance::Dead(Ticks::ZERO);
        self.controller.body.velocity = Velocity::ZERO;
        self.controller.dash = None;
        self.hearts = 0;
    }

    /// Counts another tick of being dead, and returns how long it has been.
    pub(super) fn stay_dead(&mut self) -> Ticks {
        let Stance::Dead(time) = &mut self.controller.stance else { return Ticks::ZERO };
        *time += Ticks::ONE;
        *time
    }

    /// Gives it the hearts and the inventory that a life begins with.
    pub(super) fn restore(&mut self, rules: &Rules) {
        self.hearts = self.most_hearts;
        self.weapon = Weapon::default();
        self.restore_inventory(rules);
    }

    pub(super) fn restore_inventory(&mut self, rules: &Rules) {
        self.inventory = Inventory::new(rules);
    }

    /// Puts it at `rect`, alive and with no move under way.
    pub(super) fn set_down(&mut self, rect: Rect, stance: Stance) {
        self.controller = Controller::new(rect, stance);
        self.hearts = self.hearts.max(1);
        self.safe = Ticks::ZERO;
    }

    /// Takes the buttons of a new tick.
    pub(super) fn press(&mut self, buttons: Buttons) -> Input {
        let pressed = buttons - self.held;
        self.held = buttons;
        Input { held: buttons, pressed }
    }

    pub(super) fn count_down(&mut self) {
        self.safe.count_down();
        self.controller.timers.count_down();
    }

    /// All that it could touch this tick.
    pub(super) fn reach(&self, movement: &Movement) -> Rect {
        self.body().reach().grown((movement.size - self.rect().size()).max(IVec2::ZERO))
    }

    pub(super) fn passes_through_one_way_blocks(&self) -> bool {
        !self.controller.timers.dropping.is_zero() || self.stance() == Stance::Ladder
    }

    /// False if it is crushed.
    pub(super) fn follow_blocks(&mut self, around: &Surroundings, movement: &Movement) -> bool {
        let is_sinking = self.stance() == Stance::Swim && self.velocity().y >= Fines::ZERO;
        let on_ground = self.stance() == Stance::Ground || is_sinking;
        let body = &mut self.controller.body;
        if on_ground {
            carry::follow_belt(body, around, movement.step);
        }
        carry::follow_blocks(body, on_ground, around, movement.step)
    }

    /// All that a dash is about to pass through.
    pub(super) fn dash_sweep(&self, movement: &Movement) -> Option<Rect> {
        self.controller.dash_sweep(movement)
    }

    /// Takes the size that a power-up has given it, as soon as there is room.
    pub(super) fn grow(&mut self, movement: &Movement, around: &Surroundings) {
        if self.rect().size() != movement.size && !self.is_riding() {
            let grown = Rect::standing(self.feet(), movement.size);
            let free = nearest_free(grown, movement.slip.0, |rect| !around.is_blocked(rect));
            self.controller.body.rect = free.unwrap_or(self.rect());
        }
    }

    pub(super) fn advance(
        &mut self,
        input: Input,
        movement: &Movement,
        around: &Surroundings,
        events: &mut Vec<Event>,
    ) -> Collisions {
        self.controller.advance(input, movement, around, events)
    }
}
