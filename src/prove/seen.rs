//! When two worlds count as the same. Merging too much loses routes; too little, time.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::level::units::Ticks;
use crate::world::{Buttons, Resolution, Stance, Timings, World};

/// How finely one pass of the search tells states apart.
#[derive(Clone, Copy)]
pub struct Pass {
    resolution: Resolution,
    /// How many timings are tried of one place and speed in the air.
    flights: u8,
    /// Whether it goes on after a hit, to walk through an enemy or be thrown by one.
    pub takes_hits: bool,
    /// Ticks for which a choice of buttons is held.
    pub stride: u8,
}

/// The first pass is coarse in space and thorough in time, and finds most routes at once. If it
/// runs out of states, the second sets out from every footing that it found, and is the reverse.
pub const PASSES: [Pass; 2] = [
    Pass {
        resolution: Resolution { shift: 4, run_speeds: 1, jump_speeds: 3, moment: Ticks(20) },
        flights: 6,
        takes_hits: true,
        stride: 5,
    },
    Pass {
        resolution: Resolution { shift: 3, run_speeds: 2, jump_speeds: 5, moment: Ticks(90) },
        flights: 1,
        takes_hits: false,
        stride: 3,
    },
];

/// What a world looks like to the search.
#[derive(Clone, Copy)]
pub struct StateKey {
    /// The hero's place, speed and footing, and what it has achieved.
    pose: u64,
    timings: Timings,
    /// What it has achieved that opens up more of the level.
    pub lasting: u64,
    pub headway: u32,
    in_air: bool,
    pub worth_pressing: Buttons,
    pub merit: i32,
}

impl PartialEq for StateKey {
    fn eq(&self, other: &Self) -> bool {
        self.pose == other.pose && self.timings == other.timings
    }
}

impl StateKey {
    /// Whether something near changes with time, so that waiting may be worth it.
    pub fn has_timing(&self) -> bool {
        self.timings.all().iter().any(Option::is_some)
    }
}

/// The best merit with which each pose has been met, alone and with each single timing. Timings
/// are not combined, as their number would then be a product and not a sum.
#[derive(Default)]
pub struct Seen(FxHashMap<u64, (i32, u8)>);

impl Seen {
    /// Notes a state. True if anything about it is new.
    pub fn admit(&mut self, pass: &Pass, key: &StateKey, merit: i32) -> bool {
        let (best, flights) = self.0.entry(key.pose).or_insert((i32::MIN, 0));
        let is_better = merit > *best;
        *best = merit.max(*best);
        if !is_better && (!key.has_timing() || key.in_air && *flights >= pass.flights) {
            return false;
        }
        let mut is_new = is_better;
        for timing in key.timings.all().iter().enumerate().filter(|(_, timing)| timing.is_some()) {
            let (best, _) = self.0.entry(hash((key.pose, timing))).or_insert((i32::MIN, 0));
            is_new |= merit > *best;
            *best = merit.max(*best);
        }
        if is_new && key.in_air && key.has_timing() {
            self.0.entry(key.pose).and_modify(|(_, flights)| *flights = flights.saturating_add(1));
        }
        is_new
    }

    pub fn bytes(&self) -> usize {
        24 * self.0.capacity()
    }
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl Pass {
    pub fn key(&self, world: &World) -> StateKey {
        let key = world.search_key(self.resolution);
        StateKey {
            pose: hash((key.pose, key.lasting)),
            timings: key.timings,
            lasting: key.lasting,
            headway: key.headway,
            in_air: world.player.stance() == Stance::Air,
            worth_pressing: key.worth_pressing,
            merit: key.merit,
        }
    }
}
