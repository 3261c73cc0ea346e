//! One tick, from top to bottom.

use std::sync::Arc;

use glam::IVec2;

use super::player::Input;
use super::{
    Buttons, Event, Stance, Status, Surroundings, World, actor, attack, autoscroll, death, flags,
    hunger, shots, touch,
};
use crate::geometry::Rect;
use crate::kinds;
use crate::level::Level;
use crate::level::movement::Movement;
use crate::level::units::{Fines, Ticks};

/// A tick under way: what a rule may read, and the owners that it may ask for a change.
pub struct Step<'a> {
    pub world: &'a mut World,
    pub level: &'a Level,
    /// How the hero moves.
    pub movement: &'a Movement,
    pub input: Input,
    events: &'a mut Vec<Event>,
    /// How far the hero has moved in this tick, in dots.
    hero_moved: IVec2,
    /// The y of the hero's feet as it began this tick, if it then came down through the air.
    fell_from: Option<i32>,
    /// Whether a ceiling has just stopped the hero on its way up.
    hit_ceiling: bool,
    is_finishing: bool,
}

pub fn run(world: &mut World, buttons: Buttons, events: &mut Vec<Event>) {
    world.tick = Ticks(world.tick.0.saturating_add(1));
    with(world, buttons, events, advance);
}

/// Lets `work` change `world` by the rules, with `buttons` held.
#[inline]
pub fn with(
    world: &mut World,
    buttons: Buttons,
    events: &mut Vec<Event>,
    work: impl FnOnce(&mut Step),
) {
    let level = Arc::clone(&world.level);
    let powered = world.player.powered().cloned();
    work(&mut Step {
        input: world.player.press(buttons),
        world,
        level: &level,
        movement: powered.as_deref().unwrap_or(&level.rules.movement),
        events,
        hero_moved: IVec2::ZERO,
        fell_from: None,
        hit_ceiling: false,
        is_finishing: false,
    });
}

fn advance(step: &mut Step) {
    kinds::begin_tick(step);
    actor::wake_and_sleep(step);
    actor::move_all(step);
    shots::move_all(step);
    if step.world.player.is_dead() {
        return death::await_respawn(step);
    }
    if step.input.pressed.contains(Buttons::RESPAWN) {
        return step.kill_hero();
    }
    step.move_hero();
    let while_alive = [
        attack::advance,
        touch::things,
        Step::reach_goal,
        touch::actors,
        shots::hit_hero,
        flags::settle,
        Step::reach_goal,
        hunger::advance,
        autoscroll::advance,
        touch::hazards,
    ];
    for part in while_alive {
        if step.world.status == Status::Playing && !step.world.player.is_dead() {
            part(step);
        }
    }
}

impl Step<'_> {
    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Ends the level once the hero has touched all that it does in this tick, if it lives.
    pub fn finish_level(&mut self) {
        self.is_finishing = true;
    }

    pub fn is_finishing(&self) -> bool {
        self.is_finishing
    }

    /// Whether the hero has just come down on `rect`.
    pub fn lands_on(&self, rect: Rect) -> bool {
        self.fell_from.is_some_and(|feet| feet <= rect.centre().y)
    }

    /// Whether the hero has just hit its head on `rect`.
    pub fn bumps_from_below(&self, rect: Rect) -> bool {
        let hero = self.world.player.rect();
        self.hit_ceiling && rect.max.y == hero.min.y && hero.moved(IVec2::NEG_Y).overlaps(rect)
    }

    /// `part` of the hero, drawn out over whatever it has leapt clean across in this tick, as seen
    /// from something that has moved by `moved`. So no speed gets through anything untouched.
    pub fn swept(&self, part: Rect, moved: IVec2) -> Rect {
        let passed = self.hero_moved - moved;
        let skipped = (passed.abs() - part.size()).max(IVec2::ZERO) * passed.signum();
        part.union(part.moved(-skipped))
    }

    /// Moves the hero's box to `rect`, with nothing touched on the way.
    pub fn teleport_hero(&mut self, rect: Rect) {
        self.world.player.appear_at(rect, Stance::free(self.movement));
        self.hero_moved = IVec2::ZERO;
    }

    pub(super) fn reach_goal(step: &mut Step) {
        if step.is_finishing {
            step.world.status = Status::Finished;
            step.emit(super::event::FINISH.at(step.world.player.rect().centre()));
        }
    }

    fn move_hero(&mut self) {
        if let Some(ahead) = self.world.player.dash_sweep(self.movement) {
            self.smash(ahead);
        }
        let mut around =
            Surroundings::within(self.world, self.level, self.world.player.reach(self.movement));
        let player = &mut self.world.player;
        player.grow(self.movement, &around);
        let start = player.rect();
        player.count_down();
        if player.passes_through_one_way_blocks() {
            around.blocks.retain(|block| !block.one_way);
        }
        if !player.follow_blocks(&around, self.movement) {
            return self.kill_hero();
        }
        match player.stance() {
            Stance::Riding(mount) if player.rect() == start => {
                if let Some(data) = &self.level.things[mount].data {
                    data.ride(&around, self);
                }
            }
            stance => {
                let feet = player.feet().y;
                self.hit_ceiling =
                    player.advance(self.input, self.movement, &around, self.events).hit_ceiling;
                let is_falling = player.velocity().y > Fines::ZERO || player.feet().y > feet;
                let was_airborne = matches!(stance, Stance::Air | Stance::Wall | Stance::Swim);
                self.fell_from = (was_airborne && is_falling).then_some(feet);
            }
        }
        self.hero_moved = self.world.player.rect().min - start.min;
    }
}
