//! Running, jumping and falling. `Controller::advance` reads top to bottom, as the order matters.

use glam::{IVec2, ivec2};

use super::Input;
use super::dash::Dash;
use crate::geometry::Rect;
use crate::level::movement::Movement;
use crate::level::things::ThingId;
use crate::level::units::{Dots, Fines, Ticks};
use crate::world::{Body, Buttons, Event, Surroundings, event};

/// A jump still fires this long after the ground has gone: "coyote time".
pub const LATE_JUMP: Ticks = Ticks(6);
/// A move that is pressed this long before it can be made is made then: the "input buffer".
pub const BUFFER: Ticks = Ticks(6);
/// A wall jump cannot be steered for this long, so that it gets clear of the wall.
const WALL_KICK: Ticks = Ticks(8);
/// A one-way mover that was dropped through is not landed on for this long.
const DROP: Ticks = Ticks(10);
/// How many times stronger gravity is on a rising jump once the button is let go.
const JUMP_CUT: i32 = 4;
/// Gravity is halved while a held jump is slower than its launch divided by this.
const APEX: i32 = 8;
/// How near a wall must be to jump off it.
const WALL_REACH: Dots = Dots(4);

/// How the hero is getting about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    Ground,
    Air,
    Ladder,
    /// Sliding down the wall that it faces.
    Wall,
    Swim,
    /// On foot in a level that is seen from above.
    TopDown,
    /// The thing's own rules move it.
    Riding(ThingId),
    /// With the time since it died.
    Dead(Ticks),
}

impl Stance {
    /// That of a hero who is put down with nothing under it.
    pub fn free(movement: &Movement) -> Self {
        if movement.is_top_down { Self::TopDown } else { Self::Air }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Controller {
    pub body: Body,
    pub stance: Stance,
    pub facing: i32,
    /// Seen from above, it may face up (-1) or down (1) in place of that.
    pub facing_y: i32,
    /// How long it has been walking straight into something, seen from above.
    pub leaning: Ticks,
    pub is_jumping: bool,
    /// What it has used up since it last had footing.
    pub air_jumps_used: u8,
    pub has_dashed: bool,
    pub dash: Option<Dash>,
    pub timers: Timers,
}

/// Each is the time left in which…
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Timers {
    /// …a jump fires without ground.
    pub late_jump: Ticks,
    /// …a pressed jump waits for ground.
    pub early_jump: Ticks,
    /// …it cannot be steered.
    pub stunned: Ticks,
    /// …one-way movers let it through.
    pub dropping: Ticks,
    /// …the ladder that it jumped off is not grabbed again.
    pub off_ladder: Ticks,
    /// …a pressed dash waits until it can be made.
    pub early_dash: Ticks,
    /// …it cannot dash again.
    pub dash_rest: Ticks,
    /// …it is seen to push.
    pub pushing: Ticks,
}

/// What the hero ran into in one tick.
#[derive(Clone, Copy, Default)]
pub struct Collisions {
    pub hit_ceiling: bool,
}

impl Timers {
    pub fn count_down(&mut self) {
        let Self {
            late_jump,
            early_jump,
            stunned,
            dropping,
            off_ladder,
            early_dash,
            dash_rest,
            pushing,
        } = self;
        for timer in
            [late_jump, early_jump, stunned, dropping, off_ladder, early_dash, dash_rest, pushing]
        {
            timer.count_down();
        }
    }
}

impl Controller {
    pub fn new(rect: Rect, stance: Stance) -> Self {
        let timers = Timers::default();
        Self {
            body: Body::new(rect),
            stance,
            facing: 1,
            facing_y: i32::from(stance == Stance::TopDown),
            leaning: Ticks::ZERO,
            is_jumping: false,
            air_jumps_used: 0,
            has_dashed: false,
            dash: None,
            timers,
        }
    }

    pub fn face(&mut self, way: i32) {
        if way != 0 {
            self.facing = way;
        }
    }

    /// Gives back its dash and its jumps in the air.
    pub fn regain_moves(&mut self) {
        self.air_jumps_used = 0;
        self.has_dashed = false;
    }

    /// Sends it upward at `speed`. A jump is cut short when the button is not held.
    pub fn launch(&mut self, speed: Fines, is_jump: bool) {
        self.body.stop_y();
        self.body.velocity.y = -speed;
        self.stance = Stance::Air;
        self.is_jumping = is_jump;
        self.dash = None;
        self.timers.late_jump = Ticks::ZERO;
        self.timers.early_jump = Ticks::ZERO;
    }

    /// One tick.
    pub fn advance(
        &mut self,
        input: Input,
        movement: &Movement,
        around: &Surroundings,
        events: &mut Vec<Event>,
    ) -> Collisions {
        let mut collisions = Collisions::default();
        if movement.is_top_down {
            self.walk_top_down(input, movement, around, events);
            return collisions;
        }
        if input.pressed.contains(Buttons::JUMP) {
            self.timers.early_jump = BUFFER + Ticks::ONE;
        }
        if self.stance == Stance::Ground && !around.supports(self.body.rect) {
            self.stance = Stance::Air;
        }
        self.enter_or_leave_water(around, events);
        if self.dash.is_none() {
            self.grab_ladder(input.direction(), around);
        }
        if matches!(self.stance, Stance::Ground | Stance::Ladder | Stance::Swim) {
            let can_leap = self.stance != Stance::Swim || self.is_at_surface(movement, around);
            self.timers.late_jump = if can_leap { LATE_JUMP + Ticks::ONE } else { Ticks::ZERO };
            self.air_jumps_used = 0;
            self.refill_dash(events);
        }
        if movement.can_dash {
            self.start_dash(input, events);
        }
        let may_jump =
            !self.timers.early_jump.is_zero() && !self.dash.is_some_and(Dash::is_winding_up);
        let jumped = may_jump && self.jump(input, movement, around, events);
        if let Some(dash) = self.dash {
            collisions.hit_ceiling = !self.dash_on(dash, input.direction(), movement, around);
            return collisions;
        }
        if self.stance == Stance::Ladder {
            self.climb(input.direction(), movement, around);
            return collisions;
        }
        if self.stance == Stance::Swim {
            collisions.hit_ceiling = !self.swim(input.direction(), movement, around);
            return collisions;
        }
        let against_wall = !self.run(input.direction().x, movement, around);
        if self.stance == Stance::Ground {
            let rect = self.body.rect;
            if !around.supports(rect) || around.cliff(rect, movement.step).is_some() {
                self.stance = Stance::Air;
            }
            return collisions;
        }
        if !jumped {
            self.pull_down(input, movement, around);
        }
        if self.body.velocity.y < Fines::ZERO {
            collisions.hit_ceiling = !self.rise(movement, around);
        } else if let Some(speed) = self.fall(against_wall, movement.step, around) {
            let force = (speed * 100 / movement.fall).min(100);
            events.push(event::LAND.at(self.body.rect.feet()).with_amount(force));
        }
        collisions
    }

    /// Acts on a press of jump if it can. True if the hero left the ground upward.
    fn jump(
        &mut self,
        input: Input,
        movement: &Movement,
        around: &Surroundings,
        events: &mut Vec<Event>,
    ) -> bool {
        let lower = self.body.rect.moved(IVec2::Y);
        let on_ladder = self.stance == Stance::Ladder;
        if on_ladder {
            self.timers.off_ladder = Ticks((movement.jump / movement.gravity).clamp(0, 255) as u32);
        }
        let stands = on_ladder
            || self.stance == Stance::Ground
            || self.stance == Stance::Swim && around.supports(self.body.rect);
        if input.direction().y > 0 && stands && !around.is_blocked(lower) {
            self.body.rect = lower;
            self.launch(Fines::ZERO, false);
            self.timers.dropping = DROP;
            return false;
        }
        let mut event = &event::JUMP;
        if !self.timers.late_jump.is_zero() {
            // A dash along the ground keeps its speed into the jump.
        } else if self.stance == Stance::Swim {
            self.timers.early_jump = Ticks::ZERO;
            self.stroke(movement, events);
            return false;
        } else if let Some(side) = self.wall(WALL_REACH, around).filter(|_| movement.wall_jump) {
            self.facing = -side;
            self.timers.stunned = WALL_KICK;
            self.body.velocity.x = movement.run * -side;
        } else if self.air_jumps_used < movement.air_jumps
            && self.dash.is_none()
            && !self.is_about_to_land(around)
        {
            self.air_jumps_used += 1;
            event = &event::AIR_JUMP;
        } else {
            return false;
        }
        self.launch(movement.jump, true);
        events.push(event.at(self.body.rect.feet()));
        true
    }

    /// A jump that is pressed now is meant for the ground, and must not spend one in the air.
    fn is_about_to_land(&self, around: &Surroundings) -> bool {
        let mut body = self.body;
        let (across, down) = ((body.velocity.x * 2).dots(), (body.velocity.y * 2).dots());
        body.push(ivec2(across.0, 0), around);
        let is_safe = |body: &Body| around.terrain.harm(body.rect).is_none();
        down > Dots::ZERO && !body.fall(down, around) && is_safe(&body)
    }

    /// The side on which a wall is within `reach`. The map's own sides are too smooth.
    fn wall(&self, Dots(reach): Dots, around: &Surroundings) -> Option<i32> {
        [self.facing, -self.facing].into_iter().find(|side| {
            // Its upper half, so that a slope underfoot is no wall.
            let chest = Rect { max: self.body.rect.max - ivec2(0, 2 * reach), ..self.body.rect };
            let beside = chest.moved(ivec2(side * reach, 0));
            around.is_blocked(beside) && !around.terrain.fixed.is_at_edge(beside)
        })
    }

    /// Changes its speed by at most `grip`, towards `top_speed` in the direction `way`.
    pub(super) fn steer(&mut self, way: i32, top_speed: Fines, mut grip: Fines) {
        if !self.timers.stunned.is_zero() {
            return;
        }
        let speed = &mut self.body.velocity.x;
        // Turning round takes no longer than starting.
        if speed.signum() * way < 0 {
            grip = grip * 2;
        }
        *speed += (top_speed * way - *speed).clamp(-grip, grip);
        self.face(way);
    }

    /// False if it is pushing against a wall.
    fn run(&mut self, way: i32, movement: &Movement, around: &Surroundings) -> bool {
        let on_ground = self.stance == Stance::Ground;
        let grip = if on_ground {
            around.surface_under(self.body.rect).grip(movement.ground_grip)
        } else {
            movement.air_grip
        };
        self.steer(way, movement.run, grip);
        let dots = self.body.take_dots_x();
        let unhindered = if on_ground {
            self.body.walk(dots, around, movement.step)
        } else {
            self.body.slide(dots, around, movement.step)
        };
        if !unhindered {
            self.body.stop_x();
        }
        unhindered || way != dots.0.signum()
    }

    fn pull_down(&mut self, input: Input, movement: &Movement, around: &Surroundings) {
        let speed = self.body.velocity.y;
        let is_held = input.held.contains(Buttons::JUMP);
        let gravity = if self.is_jumping && is_held && speed.abs() < movement.jump / APEX {
            movement.gravity / 2 + Fines(1)
        } else if self.is_jumping && !is_held && speed < Fines::ZERO {
            (movement.gravity * JUMP_CUT).min(movement.gravity - speed)
        } else {
            movement.gravity
        };
        let way = input.direction().x;
        let slides = movement.wall_jump
            && speed >= Fines::ZERO
            && way != 0
            && self.wall(Dots(1), around) == Some(way);
        self.stance = if slides { Stance::Wall } else { Stance::Air };
        let fastest = if slides { movement.wall_slide } else { movement.fall };
        self.body.velocity.y = (speed + gravity).min(fastest);
    }

    /// False if a ceiling stopped it.
    pub(super) fn rise(&mut self, movement: &Movement, around: &Surroundings) -> bool {
        let top = self.body.rect.min.y + self.body.take_dots_y().0;
        let go_on = |body: &mut Body| body.push(ivec2(0, (top - body.rect.min.y).min(0)), around);
        if go_on(&mut self.body) {
            return true;
        }
        // A head that only clips a corner slides past it, though never against its way. A sloping
        // ceiling is no corner, so the way up must be clear for farther than the slide.
        let Dots(slip) = movement.slip;
        let rect = self.body.rect;
        let way = self.body.velocity.x.signum();
        let aside = (1..=slip).flat_map(|dots| [dots, -dots]).filter(|dots| dots * way >= 0);
        let is_clear = |place: &Rect| {
            let higher = place.moved(ivec2(0, -slip - 2));
            !around.is_blocked(place.union(higher)) && !around.is_blocked(place.union(rect))
        };
        if let Some(place) = aside.map(|dots| rect.moved(ivec2(dots, 0))).find(is_clear) {
            self.body.rect = place;
        }
        let is_clear = go_on(&mut self.body);
        if !is_clear {
            self.body.stop_y();
        }
        is_clear
    }

    /// The speed at which it landed, if it did.
    fn fall(&mut self, against_wall: bool, step: Dots, around: &Surroundings) -> Option<Fines> {
        let dots = self.body.take_dots_y().max(Dots::ZERO);
        let bottom = self.body.rect.max.y + dots.0;
        if against_wall {
            // An opening that only just fits would otherwise flash by between two ticks.
            let ahead = ivec2(self.facing, 0);
            let opens = |rect: Rect| {
                !around.is_blocked(rect.moved(ahead)) && around.supports(rect.moved(ahead))
            };
            self.body.creep(ivec2(0, dots.0), |from, _| around.supports(from) || opens(from));
            if opens(self.body.rect) {
                self.body.rect = self.body.rect.moved(ahead);
            }
        } else {
            self.body.fall(dots, around);
        }
        if !around.has_floor(self.body.rect.sole().moved(IVec2::Y)) {
            return None;
        }
        while let Some(downhill) = around.cliff(self.body.rect, step) {
            if self.body.rect.max.y >= bottom {
                return None;
            }
            self.body.rect = self.body.rect.moved(ivec2(downhill, 0));
            self.body.fall(Dots(bottom - self.body.rect.max.y), around);
        }
        if !around.supports(self.body.rect) {
            return None;
        }
        let speed = self.body.velocity.y;
        self.body.stop_y();
        self.stance = Stance::Ground;
        self.is_jumping = false;
        Some(speed)
    }
}
