//! Being there for one stretch of a round that repeats: a timed hazard, or a frame of an animation.

use crate::level::units::{TICKS_A_SECOND, Ticks};

/// Times are in units that divide both a tick and a millisecond.
const A_SECOND: u64 = 3000;
const A_TICK: u64 = A_SECOND / TICKS_A_SECOND as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Schedule {
    period: u64,
    /// It is on for so long from the start of each round.
    on: u64,
    /// How far into its round it is as the level starts.
    offset: u64,
}

impl Schedule {
    /// `phase` is the share of a round that has gone by as the level starts.
    pub fn on_then_off(on: Ticks, off: Ticks, phase: f64) -> Self {
        let period = u64::from((on + off).0);
        let offset = (phase * period as f64).round() as u64 * A_TICK;
        Self { period: period * A_TICK, on: u64::from(on.0) * A_TICK, offset }
    }

    /// On for `length` milliseconds from `start`, in each `period`, which is not 0.
    pub fn of_millis(start: u64, length: u64, period: u64) -> Self {
        let units = |millis: u64| millis * A_SECOND / 1000;
        Self { period: units(period), on: units(length), offset: units(period - start) }
    }

    fn time(self, now: Ticks) -> u64 {
        (u64::from(now.0) * A_TICK + self.offset) % self.period
    }

    pub fn is_on(self, now: Ticks) -> bool {
        self.time(now) < self.on
    }

    /// How far through its round it is.
    pub fn phase(self, now: Ticks) -> Ticks {
        Ticks((self.time(now) / A_TICK) as u32)
    }

    pub fn period(self) -> Ticks {
        Ticks(self.period.div_ceil(A_TICK) as u32)
    }

    pub fn until_next_round(self, now: Ticks) -> Ticks {
        self.period() - self.phase(now)
    }

    /// Its numbers, for a fingerprint.
    pub fn numbers(self) -> [u64; 3] {
        [self.period, self.on, self.offset % self.period]
    }
}
