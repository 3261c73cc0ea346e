//! Proves that a level can be finished, by searching over the very `step` that players get.
//!
//! States that look alike are merged (`seen`), the search is drawn towards what it has not yet
//! reached (`distance`), and a route counts only once it has been replayed from the start.

mod distance;
mod sealed;
mod search;
mod seen;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fixedbitset::FixedBitSet;
use glam::IVec2;
use search::{Ending, Search};

use crate::files::{self, Files};
use crate::level::Level;
use crate::level::things::ThingId;
use crate::world::{Replay, Status, World};

/// Input that takes the hero from the start to the goal with no death.
#[derive(Clone, Debug)]
pub struct Route {
    pub replay: Replay,
    /// The middle of the hero after each tick, in dots.
    pub path: Vec<IVec2>,
}

#[derive(Debug)]
pub enum Verdict {
    Finishable(Route),
    /// The search ran out of states.
    NoRoute,
    /// The search was stopped, or ran out of memory.
    Undecided,
    NoGoal,
}

#[derive(Debug)]
pub struct Proof {
    pub verdict: Verdict,
    /// The hero's feet where it came closest to a goal, in dots.
    pub closest: Option<IVec2>,
    /// Coins that are walled in, or that the search did not reach though it ran out of states.
    pub unreached: Vec<ThingId>,
    /// Coins that it had not reached when it stopped.
    pub undecided: Vec<ThingId>,
    /// For each of the map's cells, row by row, whether the hero's middle was ever in it.
    pub reached: FixedBitSet,
}

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Goal,
    GoalAndCoins,
}

/// What all passes of a search have found so far.
struct Findings {
    route: Option<Route>,
    has_goal: bool,
    closest: Option<(u32, IVec2)>,
    /// Sorted.
    coins_left: Vec<ThingId>,
    reached: FixedBitSet,
}

impl Route {
    /// Plays `replay` from `start`, and keeps it up to the goal if it gets there with no death.
    pub fn verify(start: &World, replay: Replay) -> Option<Self> {
        let (mut world, mut events) = (start.clone(), Vec::new());
        let mut route = Self { replay: Replay::default(), path: Vec::new() };
        for buttons in replay.into_ticks() {
            world.step(buttons, &mut events);
            events.clear();
            route.replay.push(buttons, 1);
            route.path.push(world.player.rect().centre());
            if world.progress.deaths() > 0 || world.status() != Status::Playing {
                break;
            }
        }
        (world.status() == Status::Finished && world.progress.deaths() == 0).then_some(route)
    }
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Finishable(_) => "finishable",
            Self::NoRoute => "no-route",
            Self::Undecided => "undecided",
            Self::NoGoal => "no-goal",
        }
    }
}

/// Searches `level` for as long as `keep_going`, which is asked at even intervals of work.
///
/// Each of `hints` is played first: one that finishes is a proof, and the search also sets out
/// from along each, which takes it past puzzles that would defeat it.
pub fn prove(
    level: &Arc<Level>,
    aim: Aim,
    hints: &[Replay],
    keep_going: &mut dyn FnMut() -> bool,
) -> Proof {
    let mut findings = Findings {
        route: None,
        has_goal: level.has_end(),
        closest: None,
        coins_left: level.things.coins().map(|(id, _)| id).collect(),
        reached: FixedBitSet::with_capacity(level.terrain.cells.count()),
    };
    let (mut ending, mut unreached) = (Ending::Exhausted, Vec::new());
    if let Ok(start) = World::new(Arc::clone(level)) {
        findings.route = hints.iter().find_map(|hint| Route::verify(&start, hint.clone()));
        if aim == Aim::GoalAndCoins {
            unreached = sealed::coins(level, start.player.feet());
            findings.coins_left.retain(|coin| unreached.binary_search(coin).is_err());
        }
        ending = Search::new(&start, aim, &mut findings).run(hints, keep_going);
    }
    let verdict = match findings.route {
        Some(route) => Verdict::Finishable(route),
        None if !findings.has_goal => Verdict::NoGoal,
        None if ending == Ending::Exhausted => Verdict::NoRoute,
        None => Verdict::Undecided,
    };
    let mut undecided = if aim == Aim::Goal { Vec::new() } else { findings.coins_left };
    if ending == Ending::Exhausted {
        unreached.append(&mut undecided);
        unreached.sort_unstable();
    }
    let closest = findings.closest.map(|(_, feet)| feet);
    Proof { verdict, closest, unreached, undecided, reached: findings.reached }
}

/// The replays saved beside a map: `level.replay`, and any such as `level.secret.replay`.
pub fn replays_beside(files: &Files, map: &Path) -> Vec<PathBuf> {
    let belongs = |path: &PathBuf| {
        let stem = path.file_stem().map(Path::new);
        path.extension().is_some_and(|extension| extension == "replay")
            && stem.is_some_and(|stem| {
                [Some(stem.as_os_str()), stem.file_stem()].contains(&map.file_stem())
            })
    };
    files.list(files::folder_of(map)).unwrap_or_default().into_iter().filter(belongs).collect()
}
