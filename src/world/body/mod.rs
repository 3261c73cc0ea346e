//! The one way in which the hero and every enemy move: whole dots, X then Y, never into a solid.

mod top_down;

use glam::{IVec2, ivec2};

use super::player::swim;
use super::surroundings::Surroundings;
use crate::geometry::Rect;
use crate::level::movement::Movement;
use crate::level::units::{CELL, Dots, FINE, Fines, Velocity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    /// In dots.
    pub rect: Rect,
    pub velocity: Velocity,
    /// What it has travelled that has not yet made a whole dot.
    pub remainder: Velocity,
}

/// Adds a tick at `speed` to `remainder`, and takes the whole dots out of it.
fn take_dots(remainder: &mut Fines, speed: Fines) -> Dots {
    let Fines(fines) = *remainder + speed;
    // Rounds away from zero on a tie, so that left and right feel the same.
    let dots = Dots((fines + fines.signum() * FINE / 2) / FINE);
    *remainder = Fines(fines) - Fines::from(dots);
    dots
}

impl Body {
    pub fn new(rect: Rect) -> Self {
        Self::moving(rect, Velocity::ZERO)
    }

    pub fn moving(rect: Rect, velocity: Velocity) -> Self {
        Self { rect, velocity, remainder: Velocity::ZERO }
    }

    /// All that it could touch this tick, carried or shoved as it may be.
    pub fn reach(&self) -> Rect {
        let Dots(travel) = self.velocity.x.abs().max(self.velocity.y.abs()).dots();
        self.rect.grown(IVec2::splat(travel + self.rect.size().max_element() + 2 * CELL))
    }

    /// How far to move sideways this tick.
    pub fn take_dots_x(&mut self) -> Dots {
        take_dots(&mut self.remainder.x, self.velocity.x)
    }

    /// How far to move down this tick.
    pub fn take_dots_y(&mut self) -> Dots {
        take_dots(&mut self.remainder.y, self.velocity.y)
    }

    pub fn stop_x(&mut self) {
        self.velocity.x = Fines::ZERO;
        self.remainder.x = Fines::ZERO;
    }

    pub fn stop_y(&mut self) {
        self.velocity.y = Fines::ZERO;
        self.remainder.y = Fines::ZERO;
    }

    /// Moves sideways through the air, over lips up to `step` high. False if it met a wall.
    pub fn slide(&mut self, dots: Dots, around: &Surroundings, step: Dots) -> bool {
        self.sideways(dots, around, step, false)
    }

    /// Moves sideways along the ground, up and down its slopes. False if it met a wall.
    pub fn walk(&mut self, dots: Dots, around: &Surroundings, step: Dots) -> bool {
        let unhindered = self.sideways(dots, around, step, true);
        let mut lowered = *self;
        if !around.supports(self.rect) && !lowered.fall(Dots(dots.0.abs() + 1) + step, around) {
            *self = lowered;
        }
        unhindered
    }

    fn sideways(
        &mut self,
        Dots(dots): Dots,
        around: &Surroundings,
        Dots(step): Dots,
        on_foot: bool,
    ) -> bool {
        let on_ledge = |rect: Rect| on_foot && around.has_ledge(rect.sole());
        let end = self.rect.moved(ivec2(dots, 0));
        let swept = self.rect.union(end);
        if dots == 0 || !around.is_blocked(swept) && !on_ledge(swept) {
            self.rect = end;
            return true;
        }
        let way = dots.signum();
        for _ in 0..dots.abs() {
            let climbs_ledges = !on_ledge(self.rect);
            let raised = |ahead: i32, up: i32| self.rect.moved(ivec2(way * ahead, -up));
            let fits = |rect: Rect| !(around.is_blocked(rect) || climbs_ledges && on_ledge(rect));
            // A lip is stepped over only if what follows is no steeper than 45°.
            let levels_out = |up: &i32| {
                *up <= 1
                    || (0..=step + 1).any(|more| !around.is_blocked(raised(1 + step, up + more)))
            };
            match (0..=step).find(|up| fits(raised(1, *up))).filter(levels_out) {
                Some(up) => self.rect = raised(1, up),
                None if !around.is_blocked(raised(1, 0)) => self.rect = raised(1, 0),
                None => return false,
            }
        }
        true
    }

    /// Moves down. False if it landed before going all the way.
    pub fn fall(&mut self, Dots(dots): Dots, around: &Surroundings) -> bool {
        let below = Rect::new(self.rect.min.x, self.rect.max.y, self.rect.size().x, dots);
        if dots == 0 || !around.has_floor(below) {
            self.rect = self.rect.moved(ivec2(0, dots));
            return true;
        }
        self.creep(ivec2(0, dots), |from, _| around.supports(from))
    }

    /// One tick of rising or falling with nothing but gravity and water to mind.
    pub fn fall_freely(&mut self, movement: &Movement, around: &Surroundings) {
        self.velocity.y = movement.pull_down(self.velocity.y);
        if swim::is_under_water(self.rect, around) {
            self.velocity.y = self.velocity.y.min(movement.tiles_a_second(swim::SINK));
        }
        let dots = self.take_dots_y();
        if self.velocity.y >= Fines::ZERO {
            self.fall(dots.max(Dots::ZERO), around);
        } else if !self.push(ivec2(0, dots.0.min(0)), around) {
            self.stop_y();
        }
    }

    /// Moves along one axis, through ledges but not solids. False if it met one.
    pub fn push(&mut self, by: IVec2, around: &Surroundings) -> bool {
        if !around.is_blocked(self.rect.union(self.rect.moved(by))) {
            self.rect = self.rect.moved(by);
            return true;
        }
        self.creep(by, |_, to| around.is_blocked(to))
    }

    /// Moves along one axis a dot at a time, unless it `stops(from, to)`.
    pub fn creep(&mut self, by: IVec2, stops: impl Fn(Rect, Rect) -> bool) -> bool {
        for _ in 0..by.abs().max_element() {
            let next = self.rect.moved(by.signum());
            if stops(self.rect, next) {
                return false;
            }
            self.rect = next;
        }
        true
    }
}
