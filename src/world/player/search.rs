//! What the hero tells the search: which of its states differ, and which buttons are worth trying.

use glam::{IVec2, ivec2};
use smallvec::SmallVec;

use super::controller::{Controller, Timers};
use super::dash::Dash;
use super::{Player, Stance};
use crate::geometry::Rect;
use crate::level::terrain::Plane;
use crate::level::units::{CELL, FINE, Fines, Ticks, Velocity};
use crate::world::{Body, Buttons, MILESTONE, SearchKey, World};

const WAYS: [Buttons; 3] = [Buttons::RIGHT, Buttons::LEFT, Buttons::empty()];
const WAYS_FROM_ABOVE: [Buttons; 4] = [Buttons::RIGHT, Buttons::LEFT, Buttons::UP, Buttons::DOWN];

type Inputs = SmallVec<[Buttons; 24]>;

/// All of a player but what it carries, which drains by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Posture(Controller, u8, Ticks);

impl Player {
    pub fn posture(&self) -> Posture {
        Posture(self.controller, self.hearts, self.safe)
    }

    /// The time left in which a jump fires without ground.
    pub fn late_jump(&self) -> Ticks {
        self.controller.timers.late_jump
    }

    pub(in crate::world) fn merit(&self) -> i32 {
        i32::from(self.hearts) * 4 + self.inventory.merit()
    }

    /// The key must have its timings already.
    pub(in crate::world) fn search_key(&self, world: &World, key: &mut SearchKey) {
        // Hearts and food are in `merit`, and the weapon counts only where there is something to hit.
        let Self {
            controller,
            safe,
            held,
            powered,
            most_hearts,
            weapon: _,
            hearts: _,
            inventory: _,
            is_invincible: _,
        } = self;
        let Controller {
            body,
            stance,
            is_jumping,
            timers,
            air_jumps_used,
            has_dashed,
            dash,
            facing: _,
            facing_y: _,
            leaning: _,
        } = controller;
        let Timers {
            late_jump,
            stunned,
            dash_rest,
            early_dash: _,
            pushing: _,
            early_jump: _,
            dropping,
            off_ladder: _,
        } = timers;
        let Body { rect, velocity, remainder: _ } = body;

        let (movement, resolution) = (world.movement(), key.resolution);
        let shift = resolution.shift + (movement.scale as u32).max(1).ilog2() as i32;
        // Seen from above, it has no speed that it could not shed at once.
        let carried =
            if movement.is_top_down && stunned.is_zero() { Velocity::ZERO } else { *velocity };
        let run = (carried.x * 2 * resolution.run_speeds + movement.run * carried.x.signum())
            / (movement.run * 2);
        let rise = (carried.y * resolution.jump_speeds).0.div_euclid(movement.jump.0.max(FINE));
        let in_air = *stance == Stance::Air;
        let late_jump = if in_air { *late_jump } else { Ticks::ZERO };
        let holds_jump = held.contains(Buttons::JUMP);
        let is_rising = *is_jumping && holds_jump && velocity.y < Fines(movement.jump.0 / 8);
        let has_enemy = key.timings.has_enemy();
        let is_by_wall =
            || movement.wall_jump && world.is_blocked(rect.grown(IVec2::new(CELL / 2, 0)));
        let jump_matters = !in_air
            || !late_jump.is_zero()
            || is_rising
            || has_enemy
            || is_by_wall()
            || *air_jumps_used < movement.air_jumps;
        let jump_matters = if movement.is_top_down { self.is_riding() } else { jump_matters };
        key.worth_pressing.set(Buttons::JUMP, jump_matters);
        // One that has just been hurt can walk through the enemy.
        let passes_enemy =
            !safe.is_zero() && (has_enemy || !world.level.terrain.overlays.is_empty());
        if passes_enemy && !has_enemy {
            key.merit += (*safe / Ticks(24)) as i32;
        }
        // However near two places are, it matters on which side of a one-way floor the feet are.
        let shins = Rect { min: ivec2(rect.min.x, rect.max.y - (1 << shift)), max: rect.max };
        let is_slow = !matches!(stance, Stance::Ground | Stance::TopDown) && rise.abs() <= 1;
        let is_under_ledge = is_slow
            && (!dropping.is_zero() && *stance == Stance::Swim
                || world.terrain_within(&world.level, shins).touches(Plane::Ledge, shins));
        let jump = [jump_matters && holds_jump, is_rising, passes_enemy, is_under_ledge];
        // One mount goes wherever another does.
        let stance = std::mem::discriminant(stance);
        key.add_pose((rect.min >> shift, run, rise, stance, late_jump, *stunned / 4, jump));
        if resolution.is_exact_at_edges && (self.stance() == Stance::Ground || !late_jump.is_zero())
        {
            let underfoot = Rect::at(rect.feet(), IVec2::ONE);
            if !world.level.terrain.touches_any([Plane::Solid, Plane::Ledge], underfoot) {
                key.add_pose(rect.min.x);
            }
        }
        if let Some(powered) = powered {
            key.add_lasting((powered.key(), rect.size(), most_hearts));
            key.headway += MILESTONE;
        }
        if movement.can_dash || movement.air_jumps > 0 {
            let dash = dash.map(|Dash { way, elapsed }| (way, elapsed / 4));
            key.add_pose((air_jumps_used, has_dashed, dash, dash_rest.is_zero()));
        }
        if movement.can_dash && controller.is_dash_ready() {
            key.worth_pressing |= Buttons::DASH;
        }
    }

    pub fn inputs_worth_trying(&self, world: &World, worth_pressing: Buttons) -> Inputs {
        // A button that is still held cannot be pressed.
        let pressable = worth_pressing - self.held;
        let mut inputs = if world.is_top_down() && !self.is_riding() {
            inputs_from_above(pressable)
        } else {
            self.inputs_from_the_side(world, worth_pressing)
        };
        if pressable.contains(Buttons::USE) {
            inputs.push(Buttons::USE);
        }
        // Eating takes no time, so it is done as soon as none of the food would be wasted.
        let eats =
            world.level.rules.hunger.is_some_and(|full| self.inventory.has_room_to_eat(full));
        if eats && !self.held.contains(Buttons::USE) {
            for buttons in &mut inputs {
                *buttons |= Buttons::USE;
            }
        }
        inputs
    }

    fn inputs_from_the_side(&self, world: &World, worth_pressing: Buttons) -> Inputs {
        let rect = self.rect();
        let mut inputs = SmallVec::from_slice(&WAYS);
        if worth_pressing.contains(Buttons::JUMP) {
            inputs.extend(WAYS.map(|way| way | Buttons::JUMP));
        }
        let beside = rect.grown(IVec2::new(CELL / 4, 2));
        let is_by_ladder =
            || world.terrain_within(&world.level, beside).touches(Plane::Ladder, beside);
        let can_drop = || !world.is_blocked(rect.sole().moved(IVec2::Y));
        let (climbs, drops) = match self.stance() {
            Stance::Ground | Stance::Ladder => (is_by_ladder(), can_drop()),
            Stance::Air | Stance::Wall => (is_by_ladder(), false),
            Stance::Swim => (true, can_drop()),
            Stance::Riding(_) => (true, false),
            Stance::TopDown | Stance::Dead(_) => (false, false),
        };
        if climbs {
            inputs.extend([Buttons::UP, Buttons::DOWN]);
        }
        if drops {
            inputs.push(Buttons::DOWN | Buttons::JUMP);
        }
        let pressable = worth_pressing - self.held;
        if pressable.contains(Buttons::ATTACK) {
            let is_rising = self.is_jumping() && self.held.contains(Buttons::JUMP);
            let jump = if is_rising { Buttons::JUMP } else { Buttons::empty() };
            inputs.extend(WAYS.map(|way| way | jump | Buttons::ATTACK));
        }
        if pressable.contains(Buttons::DASH) {
            inputs.extend([Buttons::RIGHT | Buttons::DASH, Buttons::LEFT | Buttons::DASH]);
            inputs.extend(WAYS.map(|way| way | Buttons::UP | Buttons::DASH));
            if self.stance() != Stance::Ground || !world.level.terrain.blocks(rect.moved(IVec2::Y))
            {
                inputs.extend(WAYS.map(|way| way | Buttons::DOWN | Buttons::DASH));
            }
        }
        inputs
    }
}

fn inputs_from_above(pressable: Buttons) -> Inputs {
    let [right, left, up, down] = WAYS_FROM_ABOVE;
    let ways = [right, left, up, down, right | up, right | down, left | up, left | down];
    let mut inputs = Inputs::from_slice(&ways);
    inputs.push(Buttons::empty());
    if pressable.contains(Buttons::ATTACK) {
        inputs.extend(WAYS_FROM_ABOVE.map(|way| way | Buttons::ATTACK));
        inputs.push(Buttons::ATTACK);
    }
    if pressable.contains(Buttons::DASH) {
        inputs.extend(ways.map(|way| way | Buttons::DASH));
    }
    inputs
}
