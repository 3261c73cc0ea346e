//! Looks for one simple change with which a level that has no route would have one.

use super::budget::{Budget, Shortage};
use super::chart::Chart;
use super::pass::Pass;
use super::quest::{Quest, Target};
use super::search::Search;
use crate::level::movement::Powers;
use crate::level::property::of_maps::{AIR_JUMPS, ATTACK, DASH, WALL_JUMP};
use crate::world::World;

/// How many states are tried with each.
const STATES: usize = 12_000;

/// The map property that would do it, as an author would write it.
pub fn find(chart: &Chart, start: &World, budget: &mut Budget) -> Result<Option<String>, Shortage> {
    let usual = &chart.level.rules.movement;
    let more = f64::from(usual.air_jumps) + 1.0;
    let has_targets =
        chart.level.things.all.iter().any(|thing| thing.enemy.is_some() || thing.stays_gone);
    let changes = [
        (&AIR_JUMPS, more, more.to_string()),
        (&WALL_JUMP, 1.0, "true".into()),
        (&DASH, 1.0, "true".into()),
        (&ATTACK, 1.0, "melee".into()),
    ];
    for (def, value, written) in changes {
        let is_jump = [AIR_JUMPS.name(), WALL_JUMP.name()].contains(&def.name());
        if usual.value(def) >= value
            || is_jump && usual.is_top_down
            || def.name() == ATTACK.name() && !has_targets
        {
            continue;
        }
        let mut world = start.clone();
        world.player.gain(&Powers::only(def, value), usual);
        let mut quest = Quest::new(chart, &world, Target::Finish);
        Search::forgetful(Pass::QUICK).run(&mut quest, STATES, budget)?;
        if quest.found.is_some() {
            return Ok(Some(format!("{} = {written}", def.name())));
        }
    }
    Ok(None)
}
