//! When two worlds count as the same. Merging too much loses routes; too little, time.

use rustc_hash::FxHashMap;

use crate::level::units::Ticks;
use crate::world::{Buttons, Resolution, Stance, Timings, World, mix};

/// How one search tells states apart, and what it tries.
#[derive(Clone, Copy)]
pub struct Pass {
    pub resolution: Resolution,
    pub timing: Timing,
    /// Ticks for which a choice of buttons is held.
    pub stride: u8,
    /// Whether it goes on after a hit, to walk through an enemy or be thrown by one.
    pub takes_hits: bool,
    /// Buttons that it never presses.
    pub shuns: Buttons,
    /// Whether a leap off a mount is followed to its end. A mount can be left at every place.
    pub follows_dismounts: bool,
    /// Whether a fall far from everything, which has too many states to know, is taken to kill.
    pub dies_in_empty_reaches: bool,
    /// Whether it probes from each place before it says that there are no more states.
    pub probes: bool,
}

#[derive(Clone, Copy)]
pub enum Timing {
    /// A pose is tried again for each new timing of any one thing nearby, but in the air only so
    /// often. Their number is then a sum, and a way that needs two things just so may be lost.
    Each { flights: u8 },
    /// It is tried again for each new combination of the timings of all things.
    Joint,
}

const fn resolution(shift: i32, moment: u32) -> Resolution {
    let is_fine = shift < 4;
    Resolution {
        shift,
        is_exact_at_edges: false,
        run_speeds: if is_fine { 2 } else { 1 },
        jump_speeds: if is_fine { 5 } else { 3 },
        moment: Ticks(moment),
    }
}

impl Pass {
    /// It finds most routes at once.
    pub const QUICK: Self = Self {
        resolution: resolution(4, 20),
        timing: Timing::Each { flights: 6 },
        stride: 5,
        takes_hits: true,
        shuns: Buttons::empty(),
        follows_dismounts: true,
        dies_in_empty_reaches: false,
        probes: false,
    };
    /// For knowing every state of a level.
    pub const SURVEY: Self =
        Self { follows_dismounts: false, dies_in_empty_reaches: true, ..Self::QUICK };
    /// For tight jumps.
    pub const FINE: Self = Self {
        resolution: resolution(3, 90),
        timing: Timing::Each { flights: 1 },
        stride: 3,
        takes_hits: false,
        ..Self::QUICK
    };
    /// For waiting until several things stand just so, and then walking past them.
    pub const WALKING: Self = Self {
        resolution: resolution(3, 2),
        timing: Timing::Joint,
        stride: 2,
        takes_hits: false,
        shuns: Buttons::JUMP.union(Buttons::DASH),
        ..Self::QUICK
    };
    /// The same, with every move.
    pub const PATIENT: Self =
        Self { resolution: resolution(4, 10), timing: Timing::Joint, ..Self::QUICK };
    /// Only when this runs out of states is there no route.
    pub const THOROUGH: Self = Self {
        resolution: resolution(3, 6),
        timing: Timing::Joint,
        stride: 3,
        probes: true,
        ..Self::QUICK
    };
    /// For a last look before a refusal. It has too many states to try them all.
    pub const FINEST: Self = Self {
        resolution: Resolution { is_exact_at_edges: true, ..resolution(2, 90) },
        stride: 1,
        ..Self::FINE
    };
    /// `THOROUGH` for an easier level, where only a timed switch or a box has a timing.
    pub const TIMELESS: Self = Self {
        resolution: resolution(3, 30),
        timing: Timing::Each { flights: 6 },
        stride: 3,
        probes: true,
        ..Self::QUICK
    };

    /// `round` is the level's.
    pub fn key(&self, world: &World, round: Ticks) -> StateKey {
        let key = world.search_key(self.resolution);
        let chapter = key.lasting ^ key.fights;
        let mut state = StateKey {
            pose: mix(key.pose, chapter),
            timings: key.timings,
            is_timed: key.timings != Timings::default(),
            lasting: key.lasting,
            chapter,
            headway: key.headway,
            merit: key.merit,
            in_air: world.player.stance() == Stance::Air,
            worth_pressing: key.worth_pressing,
        };
        if let Timing::Joint = self.timing {
            let joint = world.joint_timing(round, self.resolution.moment);
            state.pose = mix(state.pose, (joint, key.timings.of_kinds));
            state.timings = Timings::default();
            state.is_timed |= joint.is_some();
        }
        state
    }
}

/// What a world looks like to a search.
#[derive(Clone, Copy)]
pub struct StateKey {
    /// The hero's place, speed and footing, and what it has achieved.
    pub pose: u64,
    timings: Timings,
    /// Whether something changes with time, so that waiting may be worth it.
    pub is_timed: bool,
    /// What has been achieved that opens up more of the level.
    pub lasting: u64,
    /// The same, with the fights that it has had.
    pub chapter: u64,
    pub headway: u32,
    pub merit: i32,
    in_air: bool,
    pub worth_pressing: Buttons,
}

impl PartialEq for StateKey {
    fn eq(&self, other: &Self) -> bool {
        self.pose == other.pose && self.timings == other.timings
    }
}

/// The best merit with which each pose has been met, alone and with each single timing, and how
/// often it has been tried in the air.
#[derive(Default)]
pub struct Seen(FxHashMap<u64, (i32, u8)>);

impl Seen {
    /// Notes a state. True if anything about it is new.
    pub fn admit(&mut self, pass: &Pass, key: &StateKey) -> bool {
        let (mut is_new, flights) = self.improve(key.pose, key.merit);
        let Timing::Each { flights: most } = pass.timing else { return is_new };
        if !key.is_timed || !is_new && key.in_air && flights >= most {
            return is_new;
        }
        for timing in key.timings.all().iter().enumerate().filter(|(_, timing)| timing.is_some()) {
            is_new |= self.improve(mix(key.pose, timing), key.merit).0;
        }
        if is_new && key.in_air {
            self.0.entry(key.pose).or_default().1 = flights.saturating_add(1);
        }
        is_new
    }

    /// Whether `merit` is the best yet under `hash`, and the flights so far.
    fn improve(&mut self, hash: u64, merit: i32) -> (bool, u8) {
        let (best, flights) = self.0.entry(hash).or_insert((i32::MIN, 0));
        let is_better = merit > *best;
        *best = merit.max(*best);
        (is_better, *flights)
    }

    /// With the room that it takes to grow.
    pub fn bytes(&self) -> usize {
        30 * self.0.capacity()
    }
}
