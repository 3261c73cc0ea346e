//! How a body moves where there is no gravity. Whatever `is_wall` stops it.

use glam::{IVec2, ivec2};

use super::Body;
use crate::geometry::Rect;
use crate::level::units::{Fines, Velocity};

impl Body {
    /// One tick in one of eight directions, at `speed` whichever it is: along any wall that it
    /// meets at an angle, and round any corner that it only clips. False if it is stopped dead.
    pub fn head(&mut self, mut way: IVec2, speed: Fines, is_wall: impl Fn(Rect) -> bool) -> bool {
        if way.x != 0 && way.y != 0 {
            let open = [ivec2(way.x, 0), ivec2(0, way.y)].map(|it| !is_wall(self.rect.moved(it)));
            if open[0] != open[1] {
                way *= IVec2::from(open.map(i32::from));
            }
        }
        let velocity = Velocity::along(way, speed);
        if velocity != self.velocity {
            // Both axes then take their dots in the same ticks, and a diagonal is straight.
            *self = Self::moving(self.rect, velocity);
        }
        let goes_on = if way.abs().element_sum() == 1 {
            let dots = self.take_dots().abs().max_element();
            self.go_round(way, dots, is_wall)
        } else {
            self.glide(is_wall)
        };
        if !goes_on {
            *self = Self::new(self.rect);
        }
        goes_on
    }

    /// One tick at its velocity. False if walls stopped all of that.
    pub fn glide(&mut self, is_wall: impl Fn(Rect) -> bool) -> bool {
        let (by, start) = (self.take_dots(), self.rect);
        if !is_wall(start.union(start.moved(by))) {
            self.rect = start.moved(by);
            return true;
        }
        let across = self.creep(ivec2(by.x, 0), |_, to| is_wall(to));
        self.creep(ivec2(0, by.y), |_, to| is_wall(to));
        if !across {
            // Beside a slanting wall, that may have made room.
            self.creep(ivec2(start.min.x + by.x - self.rect.min.x, 0), |_, to| is_wall(to));
        }
        self.rect != start
    }

    /// How far to move this tick.
    pub fn take_dots(&mut self) -> IVec2 {
        ivec2(self.take_dots_x().0, self.take_dots_y().0)
    }

    fn go_round(&mut self, way: IVec2, dots: i32, is_wall: impl Fn(Rect) -> bool) -> bool {
        let end = self.rect.moved(way * dots);
        if !is_wall(self.rect.union(end.moved(way))) {
            self.rect = end;
            return true;
        }
        for dot in 0..dots.max(1) {
            let is_open = !is_wall(self.rect.moved(way));
            let Some(step) = is_open.then_some(way).or_else(|| self.way_round(way, &is_wall))
            else {
                return false;
            };
            if dot < dots {
                self.rect = self.rect.moved(step);
            }
        }
        true
    }

    /// The side on which the way ahead is open, if its middle is already past what blocks it.
    fn way_round(&self, ahead: IVec2, is_wall: impl Fn(Rect) -> bool) -> Option<IVec2> {
        let side = ahead.perp();
        let next = self.rect.moved(ahead);
        let nose = (next.centre() + ahead * next.size()).clamp(next.min, next.max - 1);
        // Most walls are met squarely, and two looks say so.
        if [nose, nose - side.abs()].into_iter().all(|dot| is_wall(Rect::at(dot, IVec2::ONE))) {
            return None;
        }
        let most = self.rect.size().dot(side.abs()) / 2;
        let mut shifts = (1..=most).flat_map(|dots| [side * dots, side * -dots]);
        let leads_on = |shift: &IVec2| {
            let place = self.rect.moved(*shift);
            !is_wall(place.moved(ahead)) && !is_wall(place.union(self.rect))
        };
        shifts.find(leads_on).map(IVec2::signum)
    }
}
