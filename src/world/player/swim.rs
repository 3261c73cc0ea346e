//! Swimming.

use glam::{IVec2, ivec2};

use super::controller::{Controller, Stance};
use crate::geometry::Rect;
use crate::level::movement::Movement;
use crate::level::terrain::Plane;
use crate::level::units::{Dots, Fines};
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Event, Surroundings};

pub const SPLASH: EventType =
    EventType::new("splash", |_| Feedback::puff(Particle::Splash).nearby());
pub const STROKE: EventType = EventType::new("stroke", |_| Feedback {
    stretch: 0.12,
    ..Feedback::ring(Particle::Bubble, 2, 0.4)
});

// In tiles a second.
pub const SINK: f64 = 2.5;
const DIVE: f64 = 6.0;
const STROKE_SPEED: f64 = 7.0;
/// What a tick takes off a stroke, and what it takes off any speed beyond these.
const PULL: f64 = 0.25;
const DRAG: f64 = 1.5;

/// Whether the middle of a body at `rect` is in water.
pub fn is_under_water(rect: Rect, around: &Surroundings) -> bool {
    around.terrain.covers(Plane::Water, rect.centre())
}

impl Controller {
    pub(super) fn enter_or_leave_water(&mut self, around: &Surroundings, events: &mut Vec<Event>) {
        let is_wet = is_under_water(self.body.rect, around);
        let is_leaping = self.is_jumping && self.body.velocity.y < Fines::ZERO;
        match self.stance {
            Stance::Swim if !is_wet => self.stance = Stance::Air,
            Stance::Ground | Stance::Air | Stance::Wall
                if is_wet && !is_leaping && self.dash.is_none() =>
            {
                // Bobbing at the surface makes no splash.
                if self.body.velocity.y.dots() >= Dots(3) {
                    events.push(
                        SPLASH.at(self.body.rect.centre() - ivec2(0, self.body.rect.size().y / 2)),
                    );
                }
                self.stance = Stance::Swim;
                self.is_jumping = false;
            }
            _ => {}
        }
    }

    /// Whether there is open air just over its head.
    pub(super) fn is_at_surface(&self, movement: &Movement, around: &Surroundings) -> bool {
        let rect = self.body.rect;
        let above = Rect::new(rect.centre().x, rect.min.y - movement.slip.0, 1, 1);
        !around.terrain.touches(Plane::Water, above) && !around.is_blocked(above)
    }

    pub(super) fn stroke(&mut self, movement: &Movement, events: &mut Vec<Event>) {
        self.body.velocity.y = -movement.tiles_a_second(STROKE_SPEED);
        events.push(STROKE.at(self.body.rect.centre()));
    }

    /// One tick. False if a ceiling stopped it.
    pub(super) fn swim(
        &mut self,
        direction: IVec2,
        movement: &Movement,
        around: &Surroundings,
    ) -> bool {
        let [stroke, pull, drag] = [STROKE_SPEED, PULL, DRAG].map(|it| movement.tiles_a_second(it));
        self.steer(direction.x, movement.run * 3 / 5, movement.air_grip / 2 + Fines(1));
        let across = self.body.take_dots_x();
        let is_unhindered =
            if self.body.velocity.y >= Fines::ZERO && around.supports(self.body.rect) {
                self.body.walk(across, around, movement.step)
            } else {
                self.body.slide(across, around, movement.step)
            };
        if !is_unhindered {
            self.body.stop_x();
        }

        let sink = movement.tiles_a_second(if direction.y > 0 { DIVE } else { SINK });
        let speed = self.body.velocity.y;
        self.body.velocity.y = if speed > sink {
            (speed - drag).max(sink)
        } else if speed < -stroke {
            speed + pull * 2
        } else {
            (speed + pull).min(sink)
        };
        if self.body.velocity.y < Fines::ZERO {
            return self.rise(movement, around);
        }
        let down = self.body.take_dots_y().max(Dots::ZERO);
        self.body.fall(down, around);
        if around.supports(self.body.rect) {
            self.body.stop_y();
        }
        true
    }
}
