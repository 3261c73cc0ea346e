//! Ice and belts: what a floor does to whatever stands on it.

use crate::files::Problem;
use crate::level::movement::Movement;
use crate::level::property::{PropertyDef, PropertyStack, TOP_SPEED};
use crate::level::units::{Dots, FINE, Fines, Ticks};

pub const FRICTION: PropertyDef = PropertyDef::number(
    &["friction"],
    1.0,
    0.01..=10.0,
    "how well feet grip it; ice is about 0.15",
);
pub const CONVEYOR: PropertyDef = PropertyDef::number(
    &["conveyor"],
    0.0,
    -TOP_SPEED..=TOP_SPEED,
    "tiles a second at which it carries things to the right; below 0, to the left",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    /// In hundredths of the usual.
    pub friction: i32,
    pub conveyor: Fines,
}

impl Surface {
    pub const PLAIN: Self = Self { friction: 100, conveyor: Fines::ZERO };

    pub fn read(given: &PropertyStack, movement: &Movement) -> Result<Self, Problem> {
        Ok(Self {
            friction: (given.number(&FRICTION)? * 100.0).round() as i32,
            conveyor: movement.tiles_a_second(given.number(&CONVEYOR)?),
        })
    }

    pub fn is_slippery(self) -> bool {
        self.friction < Self::PLAIN.friction
    }

    /// How much of `usual` grip there is on it.
    pub fn grip(self, usual: Fines) -> Fines {
        (usual * self.friction / 100).max(Fines(1))
    }

    /// How far it carries a body in the tick `now`. All that it carries keep in step.
    pub fn carry(self, now: Ticks) -> Dots {
        let run = |ticks: i64| ticks * i64::from(self.conveyor.0) / i64::from(FINE);
        Dots((run(i64::from(now.0) + 1) - run(now.0.into())) as i32)
    }

    /// The `part` of the built-in tile that shows it.
    pub fn built_in(self) -> &'static str {
        match self.conveyor.signum() {
            1 => "belt_right",
            -1 => "belt_left",
            _ if self.is_slippery() => "ice",
            _ => "",
        }
    }
}
