//! Finds the most forgiving route that it can, and that route's hardest press.
//!
//! Each flight of a route is measured. The hardest are then banned, and another route is sought,
//! until there is none.

use glam::IVec2;

use super::Route;
use super::budget::{Budget, Shortage};
use super::chart::Chart;
use super::jumps::Ban;
use super::leeway::ANY_TIME;
use super::pass::Pass;
use super::quest::{Quest, Target};
use super::recording::Recording;
use super::search::Search;
use crate::world::{Replay, World};

/// How many other routes are sought, and how many states are tried for each: a few for every tick
/// that the known one takes.
const ROUNDS: usize = 10;
const STATES: usize = 12_000;
const STATES_A_TICK: usize = 12;
const PATIENCE: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tightest {
    /// The hero's feet at the press, in dots.
    pub feet: IVec2,
    /// On how many ticks in a row it can be pressed, up to `ANY_TIME`.
    pub ticks: u32,
}

pub struct Forgiving {
    pub route: Route,
    /// `None` if nothing need be pressed.
    pub tightest: Option<Tightest>,
    /// The ticks of the quickest route that was met on the way.
    pub quickest: usize,
}

pub fn find(
    chart: &Chart,
    start: &World,
    known: &Route,
    budget: &mut Budget,
) -> Result<Forgiving, Shortage> {
    let states = STATES + STATES_A_TICK * known.path.len();
    let mut quickest = known.path.len();
    let mut seek = |pass: Pass, bans: &[Ban], hint: Option<&Replay>, budget: &mut Budget| {
        let mut quest = Quest::new(chart, start, Target::Finish);
        quest.bans = bans.to_vec();
        let mut search = Search::forgetful(pass);
        if let Some(hint) = hint {
            search.follow(&mut quest, hint.clone(), budget);
        }
        search.run_while_it_gains(&mut quest, states, PATIENCE, budget)?;
        let route = quest.found.and_then(|replay| Route::verify(start, replay));
        quickest = route.iter().fold(quickest, |least, route| least.min(route.path.len()));
        Ok(route)
    };
    let unhurt = Pass { takes_hits: false, ..Pass::QUICK };
    let without_presses = [Pass { shuns: Pass::WALKING.shuns, ..unhurt }, Pass::WALKING];
    for pass in without_presses.into_iter().filter(|_| !start.is_top_down()) {
        if let Some(route) = seek(pass, &[], None, budget)? {
            return Ok(Forgiving { route, tightest: None, quickest });
        }
    }

    let mut latest = Recording::of(start, known.clone());
    if let Some(safe_part) = latest.before_first_hurt()
        && let Some(route) = seek(unhurt, &[], Some(&safe_part), budget)?
    {
        latest = Recording::of(start, route);
    }
    // There are no flights to measure.
    if start.is_top_down() {
        return Ok(Forgiving { route: latest.route, tightest: None, quickest });
    }
    let pass = if latest.before_first_hurt().is_some() { Pass::QUICK } else { unhurt };
    let (mut best, mut bans): (Option<(Route, Option<Tightest>)>, Vec<Ban>) = (None, Vec::new());
    let mut easy = Vec::new();
    for round in 0..=ROUNDS {
        let ticks_of = |tightest: Option<Tightest>| tightest.map_or(u32::MAX, |it| it.ticks);
        let to_beat = best.as_ref().map_or(0, |(_, tightest)| ticks_of(*tightest));
        let measured = latest.measure(to_beat, &mut easy, budget)?;
        let tightest = measured.iter().map(|leap| leap.tightest).min_by_key(|it| it.ticks);
        let bar = ticks_of(tightest).max(to_beat);
        if best.is_none() || ticks_of(tightest) > to_beat {
            best = Some((latest.route.clone(), tightest));
        }
        if bar >= ANY_TIME || round == ROUNDS {
            break;
        }
        let hard: Vec<_> = measured.iter().filter(|leap| leap.tightest.ticks <= bar).collect();
        bans.extend(hard.iter().map(|leap| leap.ban));
        let sound_part = latest.until(hard[0].takeoff);
        let Some(route) = seek(pass, &bans, Some(&sound_part), budget)? else { break };
        latest = Recording::of(start, route);
    }
    let (route, tightest) = best.unwrap_or((latest.route, None));
    Ok(Forgiving { route, tightest, quickest })
}
