//! When the hero's attack goes off. `world/attack.rs` has what it does.

use super::controller::BUFFER;
use crate::level::units::Ticks;
use crate::world::{Buttons, SearchKey};

/// From one attack to the next.
const REST: Ticks = Ticks(16);
/// How long a swing can hit for.
const OUT: Ticks = Ticks(6);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weapon {
    /// The time until it can go off again.
    resting: Ticks,
    /// The time left in which a press waits for that.
    early_press: Ticks,
}

impl Weapon {
    /// One tick. True if it goes off.
    pub fn advance(&mut self, is_pressed: bool) -> bool {
        self.resting.count_down();
        self.early_press.count_down();
        if is_pressed {
            self.early_press = BUFFER + Ticks::ONE;
        }
        let goes_off = self.resting.is_zero() && !self.early_press.is_zero();
        if goes_off {
            *self = Self { resting: REST, early_press: Ticks::ZERO };
        }
        goes_off
    }

    /// The time since it went off, until it is ready again.
    pub fn in_use_for(self) -> Option<Ticks> {
        (!self.resting.is_zero()).then(|| REST - self.resting)
    }

    pub fn is_out(self) -> bool {
        self.in_use_for().is_some_and(|time| time < OUT)
    }

    pub fn search_key(&self, key: &mut SearchKey) {
        let Self { resting, early_press: _ } = self;
        key.add_pose(resting.is_zero());
        if resting.is_zero() {
            key.worth_pressing |= Buttons::ATTACK;
        } else {
            key.add_timing(*resting / OUT);
        }
    }
}
