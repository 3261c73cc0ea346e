//! The dash: a straight burst in any of eight directions, with no gravity.

use glam::{IVec2, ivec2};

use super::Input;
use super::controller::{BUFFER, Controller, Stance};
use crate::geometry::Rect;
use crate::level::movement::Movement;
use crate::level::units::{Dots, Fines, Ticks, Velocity};
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Buttons, Event, Surroundings};

pub const DASH: EventType = EventType::new("dash", |_| Feedback {
    shake: 0.06,
    rumble: 0.3,
    stretch: -0.2,
    ..Feedback::puff(Particle::Ring)
});
pub const DASH_READY: EventType =
    EventType::new("dash_ready", |_| Feedback::puff(Particle::Sparkle));

/// It hangs for this long first, in which a direction that was pressed a moment late still counts.
const WIND_UP: Ticks = Ticks(2);
const FLIGHT: Ticks = Ticks(9);
const TILES: f64 = 4.0;
/// From the start of one to the next.
const REST: Ticks = Ticks(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dash {
    /// -1, 0 or 1 along each axis.
    pub way: IVec2,
    pub elapsed: Ticks,
}

impl Dash {
    pub fn is_winding_up(self) -> bool {
        self.elapsed < WIND_UP
    }

    pub(super) fn speed(movement: &Movement) -> Fines {
        Fines::from(movement.tiles(TILES)) / FLIGHT.0 as i32
    }

    /// A tick on, unless it is then over.
    pub(super) fn later(self) -> Option<Self> {
        let elapsed = self.elapsed + Ticks::ONE;
        (elapsed < WIND_UP + FLIGHT).then_some(Self { elapsed, ..self })
    }
}

impl Controller {
    pub(super) fn is_dash_ready(&self) -> bool {
        !self.has_dashed && self.timers.dash_rest.is_zero()
    }

    /// Gives the dash back on firm footing, once it has had its rest.
    pub(super) fn refill_dash(&mut self, events: &mut Vec<Event>) {
        if self.has_dashed && self.dash.is_none() {
            self.has_dashed = false;
            events.push(DASH_READY.at(self.body.rect.centre()));
        }
    }

    pub(super) fn start_dash(&mut self, input: Input, events: &mut Vec<Event>) {
        if input.pressed.contains(Buttons::DASH) {
            self.timers.early_dash = BUFFER + Ticks::ONE;
        }
        if self.timers.early_dash.is_zero() || !self.is_dash_ready() {
            return;
        }
        self.dash = Some(Dash { way: self.aim(), elapsed: Ticks::ZERO });
        self.has_dashed = true;
        self.is_jumping = false;
        self.timers.early_dash = Ticks::ZERO;
        self.timers.dash_rest = REST;
        self.timers.stunned = Ticks::ZERO;
        if !matches!(self.stance, Stance::Ground | Stance::TopDown) {
            self.stance = Stance::Air;
        }
        self.body.stop_x();
        self.body.stop_y();
        events.push(DASH.at(self.body.rect.centre()));
    }

    /// All that the dash will pass through in this tick, and just beyond.
    pub(super) fn dash_sweep(&self, movement: &Movement) -> Option<Rect> {
        let dash = self.dash.filter(|dash| !dash.is_winding_up())?;
        let Dots(stride) = movement.tiles(TILES) / FLIGHT.0 as i32;
        Some(self.body.rect.union(self.body.rect.moved(dash.way * (stride + 1))))
    }

    /// One tick of `dash`. False if a ceiling stopped it.
    pub(super) fn dash_on(
        &mut self,
        mut dash: Dash,
        aim: IVec2,
        movement: &Movement,
        around: &Surroundings,
    ) -> bool {
        if dash.is_winding_up() {
            if aim != IVec2::ZERO {
                dash.way = aim;
            }
            if self.stance == Stance::Ground && dash.way.x != 0 {
                dash.way.y = dash.way.y.min(0);
            }
            self.face(dash.way.x);
            self.dash = dash.later();
            return true;
        }
        self.body.velocity = Velocity::along(dash.way, Dash::speed(movement));
        let across = self.body.take_dots_x();
        if dash.way.y == 0 {
            self.dash_level(across, movement, around);
        } else if !self.body.slide(across, around, movement.step) {
            self.body.stop_x();
        }
        let mut is_clear = true;
        if dash.way.y < 0 {
            is_clear = self.rise(movement, around);
        } else if dash.way.y > 0 {
            self.dash_down(dash.way.x, movement, around);
        }
        let stands = dash.way.y >= 0 && around.supports(self.body.rect);
        self.stance = if stands { Stance::Ground } else { Stance::Air };

        self.dash = dash.later();
        if self.dash.is_none() {
            let velocity = &mut self.body.velocity;
            velocity.x = velocity.x.clamp(-movement.run, movement.run);
            velocity.y = velocity.y.clamp(-movement.jump / 3, movement.fall);
            if stands {
                self.body.stop_y();
            }
        }
        is_clear
    }

    /// One that only clips a corner slips over it or under it.
    fn dash_level(&mut self, across: Dots, movement: &Movement, around: &Surroundings) {
        let end = self.body.rect.min.x + across.0;
        let is_unhindered = if self.stance == Stance::Ground {
            self.body.walk(across, around, movement.step)
        } else {
            self.body.slide(across, around, movement.step)
        };
        if is_unhindered {
            return;
        }
        let Dots(slip) = movement.slip * 3 / 2;
        if self.slip_round(ivec2(across.0.signum(), 0), Dots(slip), around) {
            self.body.slide(Dots(end - self.body.rect.min.x), around, movement.step);
        } else {
            self.body.stop_x();
        }
    }

    fn dash_down(&mut self, sideways: i32, movement: &Movement, around: &Surroundings) {
        let was_in_air = self.stance != Stance::Ground;
        let down = self.body.take_dots_y();
        if !self.body.fall(down, around) {
            let slips =
                was_in_air && sideways == 0 && self.slip_round(IVec2::Y, movement.slip, around);
            if !slips {
                self.body.stop_y();
            }
        }
    }

    /// Moves aside by at most `most`, to where the way `ahead` is open. False if there is none.
    fn slip_round(&mut self, ahead: IVec2, Dots(most): Dots, around: &Surroundings) -> bool {
        let (rect, aside) = (self.body.rect, IVec2::ONE - ahead.abs());
        let mut places =
            (1..=most).flat_map(|dots| [-dots, dots]).map(|dots| rect.moved(aside * dots));
        // A steep slope is no corner, so the way must be open for farther than the slip.
        let is_open = |place: &Rect| {
            let beyond = place.union(place.moved(ahead * (most + 2)));
            let is_held_up = ahead.y > 0 && around.supports(*place);
            !around.is_blocked(place.union(rect)) && !around.is_blocked(beyond) && !is_held_up
        };
        let Some(place) = places.find(is_open) else { return false };
        self.body.rect = place;
        true
    }
}
