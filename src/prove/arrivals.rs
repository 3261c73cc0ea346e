//! Checkpoints and teleporters that set the hero down where, at some moment of a round, it dies
//! before it can get away.

use std::sync::Arc;

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::pass::Pass;
use crate::behaviours::harm::Harm;
use crate::geometry::Rect;
use crate::kinds::api::Landmark;
use crate::level::Level;
use crate::level::terrain::Plane;
use crate::level::things::{Solidity, ThingId};
use crate::level::units::{CELL, Ticks};
use crate::world::{Status, World};

/// The hero has got away once it has lived this long and has footing, or far longer without.
const CLEAR: Ticks = Ticks(30);
const LONG_FLIGHT: Ticks = Ticks(240);
/// The most moments of a round that are tried, and states for each.
const MOMENTS: u32 = 240;
const STATES: usize = 3000;

/// The things that do so. Whatever comes and goes with a flag is left out of account.
pub fn deadly_arrivals(level: &Arc<Level>, keep_going: &mut dyn FnMut() -> bool) -> Vec<ThingId> {
    let Ok(start) = World::new(Arc::clone(level)) else { return Vec::new() };
    let mut deadly = Vec::new();
    for (id, thing) in level.things.iter() {
        let Some(Landmark::Respawn(feet) | Landmark::Shortcut(feet)) = thing.landmark() else {
            continue;
        };
        let Some(round) = round_near(level, feet) else { continue };
        let moments = (0..round.0).step_by(round.0.div_ceil(MOMENTS).max(2) as usize);
        let mut arrivals =
            moments.take_while(|_| keep_going()).filter_map(|it| start.arriving(feet, Ticks(it)));
        if arrivals.any(|world| !can_get_away(&world)) {
            deadly.push(id);
        }
    }
    deadly
}

/// The longest round of what could kill a hero at `feet`, or fail to hold it up. `None` if there
/// is nothing of the sort, or if a flag has a say there.
fn round_near(level: &Level, feet: IVec2) -> Option<Ticks> {
    let hero = Rect::standing(feet, level.rules.movement.size);
    let near = hero.grown(IVec2::splat(CELL)).union(hero.moved(IVec2::Y * 8 * CELL));
    let (mut periods, mut has_flag) = (Vec::new(), false);
    for thing in level.things.by_place.find(near).into_iter().map(|id| &level.things[id]) {
        if thing.harm == Some(Harm::Kills) || thing.solidity != Solidity::None {
            periods.extend(
                thing.motion.tracks().iter().map(|track| Ticks(track.period().min(1 << 20) as u32)),
            );
            has_flag |= thing.presence.or(thing.clock).is_some();
        }
    }
    level.terrain.visit_overlays(near, |overlay| {
        if [Plane::Hazard, Plane::Solid, Plane::Ledge]
            .iter()
            .any(|it| overlay.terrain.touches(*it, near))
        {
            periods.extend(overlay.behaviour.schedule.map(|schedule| schedule.period()));
            has_flag |= overlay.behaviour.presence.is_some();
        }
    });
    periods.into_iter().max().filter(|_| !has_flag)
}

/// True also if there are too many ways to try them all.
fn can_get_away(arrived: &World) -> bool {
    let (pass, mut events) = (Pass::TIMELESS, Vec::new());
    let (mut waiting, mut seen) = (vec![arrived.clone()], FxHashSet::default());
    while let Some(from) = waiting.pop() {
        let key = pass.key(&from, Ticks::ONE);
        if !seen.insert((key.pose, from.tick())) {
            continue;
        }
        for buttons in from.player.inputs_worth_trying(&from, key.worth_pressing) {
            let mut world = from.clone();
            for _ in 0..pass.stride {
                world.step(buttons, &mut events);
            }
            events.clear();
            let lived = world.tick() - arrived.tick();
            let is_clear = lived >= if world.player.has_footing() { CLEAR } else { LONG_FLIGHT };
            if world.player.is_dead() {
                continue;
            } else if is_clear || world.status() == Status::Finished || seen.len() > STATES {
                return true;
            }
            waiting.push(world);
        }
    }
    false
}
