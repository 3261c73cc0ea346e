//! Traps: places that the hero can get to, and from which it can neither finish nor die to any use.
//!
//! They are sought in an easier level, which has few enough states to know them all. Each is then
//! walked into in the level itself, and searched again from there with a finer pass.

use fixedbitset::FixedBitSet;
use glam::IVec2;
use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Budget, Shortage};
use super::chart::Chart;
use super::graph::{Components, Graph, Place};
use super::lockouts;
use super::pass::Pass;
use super::quest::{Link, Quest, Target};
use super::refuter::{counts_coins, eased_quest};
use super::search::Search;
use super::zones::{Purpose, Zones};
use crate::world::easing::Easing;
use crate::world::{Buttons, Replay, World};

/// More would only bury the first.
const MOST_TRAPS: usize = 16;
/// A level with more states than this is too large to know whole.
const MOST_STATES: usize = 2_500_000;
/// Even a bare floor has about so many states for each tick that it takes to cross.
const STATES_A_TICK: usize = 50;
/// How many states are tried to get into a trap, and to get out of it again.
const TO_ENTER: usize = 60_000;
const TO_LEAVE: usize = 150_000;
/// How many deaths in a row are followed.
const DEATHS: usize = 3;

#[derive(Debug)]
pub struct Trap {
    /// The hero's feet in it, in dots.
    pub feet: IVec2,
    /// Input that leads there from the start.
    pub replay: Replay,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    CannotDie,
    /// It can die there, only to come back where it is as stuck.
    DiesInVain,
    /// It comes back there after dying, and what it had done by then has shut the way on.
    LockedOut,
}

/// `start` is of a level that can be finished in so many `ticks`.
pub fn find(
    chart: &Chart,
    start: &World,
    ticks: usize,
    budget: &mut Budget,
) -> Result<Vec<Trap>, Shortage> {
    if ticks > MOST_STATES / STATES_A_TICK {
        return Err(Shortage::Memory);
    }
    let zones = zones_for(chart, Purpose::Surveying);
    let mut quest = eased_quest(chart, &zones, start, Easing::Timing, Target::None);
    quest.graph = Some(Graph::default());
    let mut search = Search::new(Pass::SURVEY);
    let Survey { graph, can_finish, can_die } = survey(&mut search, &mut quest, budget)?;

    let mut traps = Vec::new();
    let mut exact = None;
    for group in stuck_groups(&graph, &can_finish).into_iter().take(2 * MOST_TRAPS) {
        let entrance = Link { after: group[0].link, buttons: Buttons::empty(), ticks: 0 };
        let Some((replay, world)) = enter(chart, start, &group, quest.input(entrance), budget)?
        else {
            continue;
        };
        let exact = exact.get_or_insert_with(|| zones_for(chart, Purpose::Refuting));
        let can_die =
            group.iter().flat_map(|place| &place.nodes).any(|node| can_die[*node as usize]);
        let respawned = world.respawned().filter(|_| can_die);
        let mut is_stuck = true;
        for from in [&world].into_iter().chain(&respawned) {
            is_stuck = is_stuck && !has_way_on(chart, exact, from, budget)?;
        }
        if is_stuck && traps.len() < MOST_TRAPS {
            let fate = if can_die { Fate::DiesInVain } else { Fate::CannotDie };
            traps.push(Trap { feet: world.player.feet(), replay, fate });
        }
    }

    let survey = Survey { graph, can_finish, can_die };
    let (graph, fatal) = lockouts::places(survey, &mut search, &mut quest, budget)?;
    for place in fatal.into_iter().map(|index| &graph.places[index]).take(2 * MOST_TRAPS) {
        let entrance = Link { after: place.link, buttons: Buttons::empty(), ticks: 0 };
        let entered = enter(chart, start, &[place], quest.input(entrance), budget)?;
        let Some((replay, world)) = entered.and_then(lockouts::after_dying) else { continue };
        let feet = world.player.feet();
        let exact = exact.get_or_insert_with(|| zones_for(chart, Purpose::Refuting));
        let is_known = traps.iter().any(|trap| trap.feet == feet);
        if !is_known && traps.len() < MOST_TRAPS && !has_way_on(chart, exact, &world, budget)? {
            traps.push(Trap { feet, replay, fate: Fate::LockedOut });
        }
    }
    Ok(traps)
}

fn zones_for<'c>(chart: &'c Chart, purpose: Purpose) -> Zones<'c> {
    let mut zones = Zones::of(chart, Easing::Timing, purpose);
    zones.gives_all_coins = !counts_coins(chart.level);
    zones
}

pub(super) struct Survey {
    pub graph: Graph,
    /// By node. Finishing may be by way of a death.
    pub can_finish: FixedBitSet,
    pub can_die: FixedBitSet,
}

/// Goes on with `search` until it has met every state.
pub(super) fn explore(
    search: &mut Search,
    quest: &mut Quest,
    budget: &mut Budget,
) -> Result<Survey, Shortage> {
    search.run(quest, MOST_STATES, budget)?;
    let mut graph =
        quest.graph.take().filter(|_| search.is_exhausted(quest)).ok_or(Shortage::Memory)?;
    let [can_finish, can_die] = graph.outcomes();
    Ok(Survey { graph, can_finish, can_die })
}

/// The same, and then from wherever a hero who is stuck comes back after dying.
fn survey(search: &mut Search, quest: &mut Quest, budget: &mut Budget) -> Result<Survey, Shortage> {
    let mut has_died = FxHashSet::default();
    let mut deaths = 0;
    loop {
        let Survey { graph, can_finish, can_die } = explore(search, quest, budget)?;
        let mut respawns = Vec::new();
        for (index, place) in graph.places.iter().enumerate() {
            let mortal = place.nodes.iter().copied().filter(|node| can_die[*node as usize]);
            if is_stuck(place, &can_finish)
                && mortal.clone().next().is_some()
                && has_died.insert(index)
            {
                respawns.extend(
                    place
                        .world
                        .respawned()
                        .map(|world| (mortal.collect::<Vec<_>>(), world, place.link)),
                );
            }
        }
        if respawns.is_empty() || deaths == DEATHS {
            return Ok(Survey { graph, can_finish, can_die });
        }
        deaths += 1;
        quest.graph = Some(graph);
        for (nodes, world, link) in respawns {
            let pose = search.set_out_from(quest, &world, link).pose;
            if let Some(graph) = &mut quest.graph {
                for node in nodes {
                    graph.add_way(node, pose);
                }
            }
        }
    }
}

fn is_stuck(place: &Place, can_finish: &FixedBitSet) -> bool {
    place.nodes.iter().all(|node| !can_finish[*node as usize])
}

/// The places from which the level cannot be finished, in groups that are each one trap. Groups,
/// and the places in each, are in the order in which the hero gets to them.
fn stuck_groups<'g>(graph: &'g Graph, can_finish: &FixedBitSet) -> Vec<Vec<&'g Place>> {
    let mut stuck: Vec<&Place> =
        graph.places.iter().filter(|it| is_stuck(it, can_finish)).collect();
    if stuck.is_empty() {
        return Vec::new();
    }
    stuck.sort_by_key(|place| place.world.tick());
    let mut joined = Components::of(graph);
    for &(from, to) in graph.edges.iter().filter(|(from, _)| !can_finish[*from as usize]) {
        joined.join(from, to);
    }
    for place in &stuck {
        for node in &place.nodes {
            joined.join(place.nodes[0], *node);
        }
    }
    let (mut groups, mut indexes) = (Vec::<Vec<&Place>>::new(), FxHashMap::default());
    for place in stuck {
        let index = *indexes.entry(joined.root(place.nodes[0])).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(place);
    }
    // One pit is one trap, whatever the hero brought into it.
    let mut kept: Vec<Vec<&Place>> = Vec::new();
    for group in groups {
        let holds = |group: &[&Place], cell| group.iter().any(|place| place.cell == cell);
        let is_known =
            kept.iter().any(|other| holds(other, group[0].cell) && holds(&group, other[0].cell));
        if !is_known && kept.len() < 2 * MOST_TRAPS {
            kept.push(group);
        }
    }
    kept
}

/// Input that takes the hero from `start` to one of `group`, and the world there. `guess` does so
/// in the easier level.
fn enter(
    chart: &Chart,
    start: &World,
    group: &[&Place],
    guess: Replay,
    budget: &mut Budget,
) -> Result<Option<(Replay, World)>, Shortage> {
    let places: FxHashSet<_> = group.iter().map(|place| (place.cell, place.lasting)).collect();
    let target = Target::Place { near: group[0].world.player.rect(), places };
    let mut quest = Quest::new(chart, start, target);
    let mut search = Search::forgetful(Pass::QUICK);
    search.follow(&mut quest, guess, budget);
    search.run(&mut quest, TO_ENTER, budget)?;
    let Some(replay) = quest.found else { return Ok(None) };
    let mut world = start.clone();
    for buttons in replay.clone().into_ticks() {
        world.step(buttons, &mut Vec::new());
    }
    Ok(Some((replay, world)))
}

/// Whether the level, or the easier one, can be finished from `from`.
fn has_way_on(
    chart: &Chart,
    zones: &Zones,
    from: &World,
    budget: &mut Budget,
) -> Result<bool, Shortage> {
    let mut real = Quest::new(chart, from, Target::Finish);
    Search::forgetful(Pass::QUICK).run(&mut real, TO_ENTER / 4, budget)?;
    if real.found.is_some() {
        return Ok(true);
    }
    let mut eased = eased_quest(chart, zones, from, Easing::Timing, Target::Finish);
    Search::new(Pass::TIMELESS).run(&mut eased, TO_LEAVE, budget)?;
    Ok(eased.found.is_some())
}
