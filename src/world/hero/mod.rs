//! The hero and how it moves. `Hero::advance` reads top to bottom, because the order matters.

mod ladder;

use glam::{IVec2, ivec2};

use super::body::Body;
use super::surroundings::Surroundings;
use super::{Buttons, Happening, Input};
use crate::geometry::Rect;
use crate::level::rules::{Movement, Rules};

// Times in ticks.
/// A jump still fires this long after the ground has gone.
const LATE_JUMP: u8 = 6;
/// A jump pressed this long before landing fires on landing.
const EARLY_JUMP: u8 = 6;
/// A wall jump cannot be steered for this long, so that it gets clear of the wall.
const WALL_KICK: u8 = 8;
/// A one-way mover that was dropped through is not landed on for this long.
const DROP: u8 = 10;
/// How many times stronger gravity is on a rising jump once the button is let go.
const JUMP_CUT: i32 = 4;
/// Gravity is halved while a held jump is slower than its launch divided by this.
const APEX: i32 = 8;
/// How near, in dots, a wall must be to jump off it.
const WALL_REACH: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    Ground,
    Air,
    Ladder,
    /// Sliding down the wall that it faces.
    Wall,
    /// On a snake.
    Riding,
    /// With the ticks since it died.
    Dead(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    pub body: Body,
    pub stance: Stance,
    /// 1 for right, -1 for left.
    pub facing: i32,
    pub hearts: u8,
    /// Ticks left in which enemies cannot hurt it.
    pub safe: u8,
    /// Whether it is in the air by its own jump, which the button can cut short.
    pub jumping: bool,
    /// Ticks left in which a jump fires without ground.
    pub late_jump: u8,
    /// Ticks left in which a pressed jump waits for ground.
    early_jump: u8,
    /// Ticks left without steering.
    pub stunned: u8,
    /// Ticks left in which one-way movers let it through.
    pub dropping: u8,
    /// Ticks left in which the ladder that it jumped off is not grabbed again.
    off_ladder: u8,
}

impl Hero {
    pub fn new(rect: Rect, hearts: u8) -> Self {
        Self {
            body: Body::new(rect),
            stance: Stance::Air,
            facing: 1,
            hearts,
            safe: 0,
            jumping: false,
            late_jump: 0,
            early_jump: 0,
            stunned: 0,
            dropping: 0,
            off_ladder: 0,
        }
    }

    pub fn feet(&self) -> IVec2 {
        self.body.rect.feet()
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.stance, Stance::Dead(_))
    }

    /// What hazards and enemies must touch. Little is taken off the feet, for low spikes.
    pub fn core(&self, movement: &Movement) -> Rect {
        let mut core = self.body.rect.grown(IVec2::splat(-movement.graze));
        core.max.y += movement.graze / 2;
        core
    }

    /// Throws it upward after it has moved this tick, as high as a jump at `speed` would go.
    pub fn throw(&mut self, speed: i32, movement: &Movement, jump: bool) {
        self.launch(speed + movement.gravity, jump);
    }

    /// Sends it upward at `speed`. A `jump` is cut short when the button is not held.
    fn launch(&mut self, speed: i32, jump: bool) {
        self.body.stop(1);
        self.body.velocity.y = -speed;
        (self.stance, self.jumping) = (Stance::Air, jump);
        (self.late_jump, self.early_jump) = (0, 0);
    }

    pub(super) fn count_down(&mut self) {
        let Self { safe, late_jump, early_jump, stunned, dropping, off_ladder, .. } = self;
        for timer in [safe, late_jump, early_jump, stunned, dropping, off_ladder] {
            *timer = timer.saturating_sub(1);
        }
    }

    /// One tick of running, jumping, climbing and falling.
    pub(super) fn advance(
        &mut self,
        input: Input,
        rules: &Rules,
        around: &Surroundings,
        tell: &mut impl FnMut(Happening, IVec2),
    ) {
        let movement = &rules.movement;
        if input.pressed.contains(Buttons::JUMP) {
            self.early_jump = EARLY_JUMP + 1;
        }
        if self.stance == Stance::Ground && !around.supports(self.body.rect) {
            self.stance = Stance::Air;
        }
        self.grab_ladder(input.direction(), around);
        if matches!(self.stance, Stance::Ground | Stance::Ladder) {
            self.late_jump = LATE_JUMP + 1;
        }
        let jumped = self.early_jump > 0 && self.jump(input, rules, around);
        if jumped {
            tell(Happening::Jump, self.feet());
        }
        if self.stance == Stance::Ladder {
            return self.climb(input.direction(), movement, around);
        }
        let against_wall = !self.run(input.direction().x, movement, around);
        if self.stance == Stance::Ground {
            if !around.supports(self.body.rect)
                || around.cliff(self.body.rect, movement.step).is_some()
            {
                self.stance = Stance::Air;
            }
            return;
        }
        if !jumped {
            self.pull_down(input, rules, around);
        }
        if self.body.velocity.y < 0 {
            self.rise(movement, around);
        } else if let Some(speed) = self.fall(against_wall, movement.step, around) {
            tell(Happening::Land((speed * 100 / movement.fall).min(100) as u8), self.feet());
        }
    }

    /// Acts on a press of jump if it can. True if the hero left the ground upward.
    fn jump(&mut self, input: Input, rules: &Rules, around: &Surroundings) -> bool {
        let movement = &rules.movement;
        let lower = self.body.rect.moved(IVec2::Y);
        let on_ladder = self.stance == Stance::Ladder;
        if on_ladder {
            self.off_ladder = (movement.jump / movement.gravity).clamp(0, 255) as u8;
        }
        if input.direction().y > 0
            && (on_ladder || self.stance == Stance::Ground)
            && !around.is_blocked(lower)
        {
            self.body.rect = lower;
            self.launch(0, false);
            self.dropping = DROP;
            return false;
        }
        if self.late_jump == 0 {
            let Some(side) = self.wall(WALL_REACH, around).filter(|_| rules.wall_jump) else {
                return false;
            };
            (self.facing, self.stunned) = (-side, WALL_KICK);
            self.body.velocity.x = -side * movement.run;
        }
        self.launch(movement.jump, true);
        true
    }

    /// The side on which a wall is within `reach`. The map's own sides are too smooth.
    fn wall(&self, reach: i32, around: &Surroundings) -> Option<i32> {
        [self.facing, -self.facing].into_iter().find(|side| {
            // Its upper half, so that a slope underfoot is no wall.
            let chest = Rect { max: self.body.rect.max - ivec2(0, 2 * reach), ..self.body.rect };
            let beside = chest.moved(ivec2(side * reach, 0));
            around.is_blocked(beside) && !around.terrain.is_past_side(beside)
        })
    }

    /// False if it is pushing against a wall.
    fn run(&mut self, way: i32, movement: &Movement, around: &Surroundings) -> bool {
        let on_ground = self.stance == Stance::Ground;
        if self.stunned == 0 {
            let speed = &mut self.body.velocity.x;
            let grip = if on_ground { movement.ground_grip } else { movement.air_grip };
            // Turning round takes no longer than starting.
            let grip = if *speed * way < 0 { 2 * grip } else { grip };
            *speed += (way * movement.run - *speed).clamp(-grip, grip);
            self.facing = if way == 0 { self.facing } else { way };
        }
        let dots = self.body.take_dots(0);
        let unhindered = match on_ground {
            true => self.body.walk(dots, around, movement.step),
            false => self.body.slide(dots, around, movement.step),
        };
        if !unhindered {
            self.body.stop(0);
        }
        unhindered || way != dots.signum()
    }

    fn pull_down(&mut self, input: Input, rules: &Rules, around: &Surroundings) {
        let movement = &rules.movement;
        let (speed, held) = (self.body.velocity.y, input.held.contains(Buttons::JUMP));
        let gravity = match (self.jumping, held) {
            (true, true) if speed.abs() < movement.jump / APEX => movement.gravity / 2 + 1,
            (true, false) if speed < 0 => {
                (JUMP_CUT * movement.gravity).min(movement.gravity - speed)
            }
            _ => movement.gravity,
        };
        let way = input.direction().x;
        let slides = rules.wall_jump && speed >= 0 && way != 0 && self.wall(1, around) == Some(way);
        self.stance = if slides { Stance::Wall } else { Stance::Air };
        let fastest = if slides { movement.wall_slide } else { movement.fall };
        self.body.velocity.y = (speed + gravity).min(fastest);
    }

    fn rise(&mut self, movement: &Movement, around: &Surroundings) {
        let top = self.body.rect.min.y + self.body.take_dots(1);
        let go_on = |body: &mut Body| body.push(ivec2(0, (top - body.rect.min.y).min(0)), around);
        if go_on(&mut self.body) {
            return;
        }
        // A head that only clips a corner slides past it, though never against its way. A sloping
        // ceiling is no corner, so the way up must be clear for farther than the slide.
        let (rect, way) = (self.body.rect, self.body.velocity.x.signum());
        let aside =
            (1..=movement.slip).flat_map(|dots| [dots, -dots]).filter(|dots| dots * way >= 0);
        let is_clear = |place: &Rect| {
            let higher = place.moved(ivec2(0, -movement.slip - 2));
            !around.is_blocked(place.union(higher)) && !around.is_blocked(place.union(rect))
        };
        let place = aside.map(|dots| rect.moved(ivec2(dots, 0))).find(is_clear);
        self.body.rect = place.unwrap_or(rect);
        if !go_on(&mut self.body) {
            self.body.stop(1);
        }
    }

    /// The speed at which it landed, if it did.
    fn fall(&mut self, against_wall: bool, step: i32, around: &Surroundings) -> Option<i32> {
        let dots = self.body.take_dots(1).max(0);
        let bottom = self.body.rect.max.y + dots;
        if against_wall {
            // An opening that only just fits would otherwise flash by between two ticks.
            let ahead = ivec2(self.facing, 0);
            let opens = |rect: Rect| {
                !around.is_blocked(rect.moved(ahead)) && around.supports(rect.moved(ahead))
            };
            self.body.creep(ivec2(0, dots), |from, _| around.supports(from) || opens(from));
            if opens(self.body.rect) {
                self.body.rect = self.body.rect.moved(ahead);
            }
        } else {
            self.body.fall(dots, around);
        }
        while let Some(downhill) = around.cliff(self.body.rect, step) {
            if self.body.rect.max.y >= bottom {
                return None;
            }
            self.body.rect = self.body.rect.moved(ivec2(downhill, 0));
            self.body.fall(bottom - self.body.rect.max.y, around);
        }
        let speed = self.body.velocity.y;
        around.supports(self.body.rect).then(|| {
            self.body.stop(1);
            (self.stance, self.jumping) = (Stance::Ground, false);
            speed
        })
    }
}
