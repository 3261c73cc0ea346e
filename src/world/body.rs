//! The one way in which the hero and every enemy move: whole dots, X then Y, never into a solid.

use glam::{IVec2, ivec2};

use super::surroundings::Surroundings;
use crate::geometry::Rect;
use crate::level::units::{CELL, FINE, FINE_SHIFT};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    /// In dots.
    pub rect: Rect,
    /// In fines a tick.
    pub velocity: IVec2,
    /// Fines travelled that have not yet made a whole dot.
    pub remainder: IVec2,
}

impl Body {
    pub fn new(rect: Rect) -> Self {
        Self { rect, velocity: IVec2::ZERO, remainder: IVec2::ZERO }
    }

    /// All that it could touch this tick, carried or shoved as it may be.
    pub fn reach(&self) -> Rect {
        let travel = self.velocity.abs().max_element() >> FINE_SHIFT;
        self.rect.grown(IVec2::splat(travel + self.rect.size().max_element() + 2 * CELL))
    }

    /// The whole dots to move along `axis` this tick.
    pub fn take_dots(&mut self, axis: usize) -> i32 {
        let fines = self.remainder[axis] + self.velocity[axis];
        // Rounds away from zero on a tie, so that left and right feel the same.
        let dots = (fines + fines.signum() * FINE / 2) / FINE;
        self.remainder[axis] = fines - dots * FINE;
        dots
    }

    pub fn stop(&mut self, axis: usize) {
        self.velocity[axis] = 0;
        self.remainder[axis] = 0;
    }

    /// Moves sideways through the air, over lips up to `step` high. False if it met a wall.
    pub fn slide(&mut self, dots: i32, around: &Surroundings, step: i32) -> bool {
        self.sideways(dots, around, step, false)
    }

    /// Moves sideways along the ground, up and down its slopes. False if it met a wall.
    pub fn walk(&mut self, dots: i32, around: &Surroundings, step: i32) -> bool {
        let unhindered = self.sideways(dots, around, step, true);
        let mut lowered = *self;
        if !around.supports(self.rect) && !lowered.fall(dots.abs() + step + 1, around) {
            *self = lowered;
        }
        unhindered
    }

    fn sideways(&mut self, dots: i32, around: &Surroundings, step: i32, on_foot: bool) -> bool {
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
    pub fn fall(&mut self, dots: i32, around: &Surroundings) -> bool {
        let below = Rect::new(self.rect.min.x, self.rect.max.y, self.rect.size().x, dots);
        if dots == 0 || !around.is_blocked(below) && !around.has_ledge(below) {
            self.rect = self.rect.moved(ivec2(0, dots));
            return true;
        }
        self.creep(ivec2(0, dots), |from, _| around.supports(from))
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
