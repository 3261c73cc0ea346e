//! Proves that a level can be finished, by searching over the very `step` that players get.
//!
//! `decide` settles the goal and the coins: `search` finds routes, merging states as its `pass`
//! says, and `refuter` rules them out in an easier level. A route counts only once it has been
//! replayed from the start. `traps`, `forgiving`, `arrivals` and `advice` say what else an author
//! should know.

mod advice;
mod arrivals;
mod budget;
mod chart;
mod decide;
mod distance;
mod forgiving;
mod graph;
mod jumps;
mod leeway;
mod lockouts;
mod pass;
mod probe;
mod quest;
mod recording;
mod refuter;
mod roaming;
mod saved_replays;
mod sealed;
mod search;
#[cfg(test)]
mod tests;
mod traps;
mod zones;

use std::sync::Arc;

pub use arrivals::deadly_arrivals;
use budget::Budget;
pub use budget::Shortage;
use chart::Chart;
use fixedbitset::FixedBitSet;
pub use forgiving::Tightest;
use glam::IVec2;
pub use leeway::ANY_TIME;
use pass::Pass;
use quest::{Quest, Target};
use rustc_hash::FxHashSet;
pub use saved_replays::{SavedReplays, replays_beside};
use sealed::OpenCells;
use search::Search;
pub use traps::{Fate, Trap};

use crate::level::Level;
use crate::level::things::ThingId;
use crate::world::{Replay, Status, World};

/// The memory that the searches of one level may take, unless they are told otherwise.
const USUAL_BYTES: usize = 400 << 20;
/// How many states are tried for the next coin, before the rest of a check and after it.
const FIRST_FOR_COINS: usize = 150_000;
const LAST_FOR_COINS: usize = 3_000_000;
/// How many states are tried in a level with nothing to seek, to show where the hero can get to.
const TO_EXPLORE: usize = 200_000;

/// Input that takes the hero from the start to the goal with no death.
#[derive(Clone, Debug)]
pub struct Route {
    pub replay: Replay,
    /// The middle of the hero after each tick, in dots.
    pub path: Vec<IVec2>,
}

#[derive(Debug)]
pub enum Verdict {
    /// With the most forgiving route that was found.
    Finishable(Route),
    /// A search that misses nothing ran out of states.
    NoRoute,
    Undecided(Shortage),
    NoGoal,
}

#[derive(Debug)]
pub struct Proof {
    pub verdict: Verdict,
    /// The ticks of the quickest route that was found.
    pub quickest: Option<usize>,
    /// The hero's feet where it came closest to a goal, in dots.
    pub closest: Option<IVec2>,
    /// Coins that no route reaches, and coins that were neither reached nor ruled out.
    pub unreached: Vec<ThingId>,
    pub undecided: Vec<ThingId>,
    /// The cells that the hero's middle was ever in. These and the rest need `Aim::Everything`.
    pub reached: FxHashSet<IVec2>,
    pub traps: Result<Vec<Trap>, Shortage>,
    /// `None` if nothing need be pressed.
    pub tightest: Result<Option<Tightest>, Shortage>,
    /// A map property with which there would be a route, where there is none.
    pub advice: Option<String>,
}

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Goal,
    GoalAndCoins,
    Everything,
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
            Self::Undecided(_) => "undecided",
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
    prove_within(level, aim, hints, keep_going, USUAL_BYTES)
}

/// The same, in about so many `bytes` of memory.
pub fn prove_within(
    level: &Arc<Level>,
    aim: Aim,
    hints: &[Replay],
    keep_going: &mut dyn FnMut() -> bool,
    bytes: usize,
) -> Proof {
    let mut proof = Proof {
        verdict: if level.has_end() { Verdict::NoRoute } else { Verdict::NoGoal },
        quickest: None,
        closest: None,
        unreached: Vec::new(),
        undecided: Vec::new(),
        reached: FxHashSet::default(),
        traps: Ok(Vec::new()),
        tightest: Ok(None),
        advice: None,
    };
    let Ok(start) = World::new(Arc::clone(level)) else {
        proof.unreached = level.things.coins().map(|(id, _)| id).collect();
        return proof;
    };
    let (chart, budget) = (&Chart::of(level), &mut Budget::new(keep_going, bytes));
    let (mut quest, is_walled_in) = settle_goal(&mut proof, chart, &start, aim, hints, budget);
    if aim == Aim::Everything {
        review(&mut proof, chart, &start, is_walled_in, budget);
    }
    // A coin that is hard to decide has waited, so that it could not take all the time.
    if quest.coins_left > 0 && !quest.has_target() {
        let decision = decide::decide(&mut quest, &start, &[], LAST_FOR_COINS, budget);
        proof.unreached.extend(ids(&decision.refused_coins));
    }
    proof.unreached.sort_unstable();
    proof.undecided = ids(&quest.coins);
    if aim == Aim::Everything {
        let is_reached =
            |cell: &IVec2| chart.cells.index(*cell).is_some_and(|it| quest.reached[it]);
        proof.reached = chart.cells.bottom_up().filter(is_reached).collect();
    }
    proof
}

fn ids(things: &FixedBitSet) -> Vec<ThingId> {
    things.ones().map(|id| ThingId(id as u32)).collect()
}

/// Adds what an author should know beside the verdict.
fn review(
    proof: &mut Proof,
    chart: &Chart,
    start: &World,
    is_walled_in: bool,
    budget: &mut Budget,
) {
    match &mut proof.verdict {
        Verdict::Finishable(route) => {
            proof.tightest = forgiving::find(chart, start, route, budget).map(|found| {
                *route = found.route;
                proof.quickest = proof.quickest.min(Some(found.quickest));
                found.tightest
            });
            proof.traps = traps::find(chart, start, proof.quickest.unwrap_or_default(), budget);
        }
        Verdict::NoRoute if !is_walled_in => {
            proof.advice = advice::find(chart, start, budget).ok().flatten()
        }
        Verdict::Undecided(shortage) => {
            proof.traps = Err(*shortage);
            proof.tightest = Err(*shortage);
        }
        Verdict::NoRoute | Verdict::NoGoal => {}
    }
}

/// Decides the goal, and the coins that are easy to. Also says whether the goal is walled in.
fn settle_goal<'c>(
    proof: &mut Proof,
    chart: &'c Chart,
    start: &World,
    aim: Aim,
    hints: &[Replay],
    budget: &mut Budget,
) -> (Quest<'c>, bool) {
    let level = chart.level;
    let routes = hints.iter().filter_map(|hint| Route::verify(start, hint.clone()));
    let mut route = routes.min_by_key(|route| route.path.len());
    let open = OpenCells::from(start.player.feet(), chart);
    let is_walled_in =
        level.wiring.finish.is_none() && chart.goals.iter().all(|goal| open.is_sealed(*goal));
    let is_sought = level.has_end() && route.is_none();
    let mut quest = Quest::new(chart, start, if is_sought { Target::Finish } else { Target::None });

    let mut coins = FixedBitSet::with_capacity(level.things.all.len());
    for (id, _) in level.things.coins().filter(|_| aim != Aim::Goal) {
        if open.is_sealed(level.things[id].rect) {
            proof.unreached.push(id);
        } else {
            coins.insert(id.0 as usize);
        }
    }
    quest.seek_coins(coins);
    if is_walled_in && is_sought || quest.is_over() && route.is_none() && aim == Aim::Everything {
        // There is nothing to decide, but it says how far the hero gets.
        let most = if is_sought { TO_EXPLORE / 10 } else { TO_EXPLORE };
        quest.target = Target::Finish;
        let _ = Search::forgetful(Pass::QUICK).run(&mut quest, most, budget);
        quest.drop_target();
    }
    let decision = decide::decide(&mut quest, start, hints, FIRST_FOR_COINS, budget);

    route = route.or_else(|| Route::verify(start, quest.found.take()?));
    proof.unreached.extend(ids(&decision.refused_coins));
    proof.closest = quest.closest.map(|(_, feet)| feet);
    proof.quickest = route.as_ref().map(|route| route.path.len());
    if let Some(route) = route {
        proof.verdict = Verdict::Finishable(route);
    } else if level.has_end() && !decision.is_goal_refused && !is_walled_in {
        proof.verdict = Verdict::Undecided(decision.shortage.unwrap_or(Shortage::Time));
    }
    (quest, is_walled_in)
}
