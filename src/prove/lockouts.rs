//! Traps that a death leads into. A flag or a power outlasts it, and may have shut the way between
//! the last checkpoint and the rest of the level.

use rustc_hash::FxHashSet;

use super::budget::{Budget, Shortage};
use super::graph::{Graph, Place};
use super::pass::Pass;
use super::quest::{Quest, Target};
use super::search::Search;
use super::traps::{Survey, explore};
use crate::kinds::Kind;
use crate::world::{Buttons, Replay, Status, World};

/// How many states are tried for a route from where the hero comes back.
const TO_FINISH: usize = 400_000;
/// In ticks. No wait for room to come back is longer.
const LONGEST_DEATH: usize = 300;

/// The indexes of places from which the level can be finished, but not after a death. There is one
/// for each checkpoint and lasting state, as the survey first met them together.
pub fn places(
    survey: Survey,
    search: &mut Search,
    quest: &mut Quest,
    budget: &mut Budget,
) -> Result<(Graph, Vec<usize>), Shortage> {
    let Survey { graph, can_finish, can_die } = survey;
    let level = quest.chart.level;
    if level.wiring.conditions.is_empty() && level.things.of_kind(Kind::Powerup).is_empty() {
        return Ok((graph, Vec::new()));
    }
    let is_open_and_mortal = |place: &Place| {
        place.nodes.iter().any(|node| can_finish[*node as usize] && can_die[*node as usize])
    };
    let is_known_to_finish = |world: &World| {
        let node = graph.find(Pass::SURVEY.key(world, quest.chart.round).pose);
        node.is_some_and(|node| can_finish[node as usize])
    };
    let mut known = FxHashSet::default();
    let mut respawns = Vec::new();
    for (index, place) in graph.places.iter().enumerate() {
        if is_open_and_mortal(place)
            && known.insert((place.lasting, place.world.progress.checkpoint()))
            && let Some(world) = place.world.respawned()
            && !is_known_to_finish(&world)
            && !soon_finishes(quest, &world, budget)?
        {
            respawns.push((index, world, place.link));
        }
    }
    if respawns.is_empty() {
        return Ok((graph, Vec::new()));
    }
    quest.graph = Some(graph);
    let mut poses = Vec::new();
    for (index, world, link) in respawns {
        poses.push((index, search.set_out_from(quest, &world, link).pose));
    }
    let Survey { graph, can_finish, .. } = explore(search, quest, budget)?;
    poses.retain(|(_, pose)| graph.find(*pose).is_some_and(|node| !can_finish[node as usize]));
    Ok((graph, poses.into_iter().map(|(index, _)| index).collect()))
}

/// One route costs far less than all the states that a death opens up.
fn soon_finishes(survey: &Quest, from: &World, budget: &mut Budget) -> Result<bool, Shortage> {
    let mut quest = Quest::new(survey.chart, from, Target::Finish);
    quest.zones = survey.zones;
    Search::forgetful(Pass::QUICK).run(&mut quest, TO_FINISH, budget)?;
    Ok(quest.found.is_some())
}

/// The same run once the hero has gone back to its checkpoint, unless that ends the game.
pub fn after_dying((mut replay, mut world): (Replay, World)) -> Option<(Replay, World)> {
    let waiting = std::iter::repeat_n(Buttons::empty(), LONGEST_DEATH);
    for buttons in std::iter::once(Buttons::RESPAWN).chain(waiting) {
        world.step(buttons, &mut Vec::new());
        replay.push(buttons, 1);
        if !world.player.is_dead() {
            return (world.status() == Status::Playing).then_some((replay, world));
        }
    }
    None
}
