//! Walking in a level that is seen from above.

use glam::{IVec2, ivec2};

use super::controller::{Controller, Stance};
use super::dash::Dash;
use super::{Input, swim};
use crate::level::movement::Movement;
use crate::level::units::{Ticks, Velocity};
use crate::world::{Event, Surroundings};

/// How long it must lean on a box to shove it, so that brushing one moves nothing.
pub const LEAN: Ticks = Ticks(8);

impl Controller {
    /// One tick. It has no momentum: it goes where it is steered, and stops when it is not.
    pub(super) fn walk_top_down(
        &mut self,
        input: Input,
        movement: &Movement,
        around: &Surroundings,
        events: &mut Vec<Event>,
    ) {
        let way = input.direction();
        self.stance = Stance::TopDown;
        self.is_jumping = false;
        self.refill_dash(events);
        if movement.can_dash {
            self.start_dash(input, events);
        }
        let leaned = std::mem::take(&mut self.leaning);
        if let Some(dash) = self.dash {
            return self.dash_top_down(dash, way, movement, around);
        }
        if !self.timers.stunned.is_zero() {
            self.body.glide(|rect| around.is_blocked(rect));
            return;
        }
        let faced = self.aim();
        self.turn(way);
        let is_wading = swim::is_under_water(self.body.rect, around);
        let speed = if is_wading { movement.run * 3 / 5 } else { movement.run };
        if self.body.head(way, speed, |rect| around.is_blocked(rect)) || way != self.aim() {
            return;
        }
        self.timers.pushing = Ticks(3);
        if way == faced {
            self.leaning = (leaned + Ticks::ONE).min(LEAN);
        }
    }

    /// Faces one of four ways. Along a diagonal, it keeps to the one that it had if it can.
    pub(super) fn turn(&mut self, way: IVec2) {
        if way == IVec2::ZERO || way.dot(self.aim()) > 0 {
            return;
        }
        self.face(way.x);
        self.facing_y = if way.x == 0 { way.y } else { 0 };
    }

    /// The way that it attacks and pushes.
    pub(super) fn aim(&self) -> IVec2 {
        if self.facing_y == 0 { ivec2(self.facing, 0) } else { ivec2(0, self.facing_y) }
    }

    fn dash_top_down(
        &mut self,
        mut dash: Dash,
        aim: IVec2,
        movement: &Movement,
        around: &Surroundings,
    ) {
        if dash.is_winding_up() {
            dash.way = if aim == IVec2::ZERO { dash.way } else { aim };
            self.turn(dash.way);
        } else {
            self.body.head(dash.way, Dash::speed(movement), |rect| around.is_blocked(rect));
        }
        self.dash = dash.later();
        if self.dash.is_none() {
            self.body.velocity = Velocity::ZERO;
        }
    }
}
