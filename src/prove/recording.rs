//! A route taken apart into its flights, so that each can be measured.

use std::ops::Range;

use glam::{IVec2, ivec2};
use rustc_hash::FxHashMap;

use super::Route;
use super::budget::{Budget, Shortage};
use super::forgiving::Tightest;
use super::jumps::{Ban, Flight, Moves};
use super::leeway::{ANY_TIME, Trial};
use super::pass::Pass;
use crate::geometry::Rect;
use crate::level::things::ThingId;
use crate::level::units::{CELL, Dots, Ticks, cell_of};
use crate::world::{Buttons, Replay, World};

/// Ticks between the worlds that are kept of a route.
const SNAPSHOTS: usize = 32;

/// Where the hero stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Spot {
    Cell(IVec2),
    Mover(ThingId),
}

/// A route, with what is needed to try it otherwise. Times are indexes into `inputs`.
pub struct Recording {
    pub route: Route,
    pub inputs: Vec<Buttons>,
    snapshots: Vec<World>,
    leaps: Vec<Leap>,
    /// The last time that the hero stands at each spot with each lasting state.
    stands: FxHashMap<(Spot, u64), usize>,
    first_hurt: Option<usize>,
}

pub struct Leap {
    flight: Flight,
    /// From the last input with footing to the one that lands.
    pub times: Range<usize>,
    pub presses: Vec<(usize, Moves)>,
    /// The hero as it lands.
    pub landing: IVec2,
    pub hearts: u8,
}

#[derive(Clone, Copy)]
pub struct Measured {
    pub tightest: Tightest,
    pub takeoff: usize,
    /// What keeps a search from making this flight again.
    pub ban: Ban,
}

impl Recording {
    pub fn of(start: &World, route: Route) -> Self {
        let inputs: Vec<Buttons> = route.replay.clone().into_ticks().collect();
        let mut all = Self {
            route,
            inputs,
            snapshots: Vec::new(),
            leaps: Vec::new(),
            stands: FxHashMap::default(),
            first_hurt: None,
        };
        let (mut world, mut events) = (start.clone(), Vec::new());
        let mut flight = Flight { from: start.player.feet(), ..Flight::default() };
        let (mut takeoff, mut presses) = (0, Vec::new());
        for (time, &buttons) in all.inputs.iter().enumerate() {
            if time % SNAPSHOTS == 0 {
                all.snapshots.push(world.clone());
            }
            let hearts = world.player.hearts();
            events.clear();
            world.step(buttons, &mut events);
            if world.player.hearts() < hearts {
                all.first_hurt.get_or_insert(time);
            }
            presses.extend(Some((time, Moves::of(&events))).filter(|(_, moves)| !moves.is_empty()));
            if let Some(flight) = flight.advance(&world, &events) {
                let (landing, hearts) = (world.player.feet(), world.player.hearts());
                all.leaps.push(Leap {
                    flight,
                    times: takeoff..time,
                    presses: std::mem::take(&mut presses),
                    landing,
                    hearts,
                });
            }
            if world.player.has_footing() {
                takeoff = time;
                all.stands.insert(standing(&world), time);
            }
        }
        all
    }

    /// The input before `time`.
    pub fn until(&self, time: usize) -> Replay {
        let mut replay = Replay::default();
        for buttons in &self.inputs[..time] {
            replay.push(*buttons, 1);
        }
        replay
    }

    pub fn before_first_hurt(&self) -> Option<Replay> {
        self.first_hurt.map(|time| self.until(time))
    }

    /// Each flight that is needed. One that allows more than `to_beat` ticks, and more than some
    /// other, is not measured exactly. Nor is one between the same floors as one of those `known`.
    pub fn measure(
        &self,
        to_beat: u32,
        known: &mut Vec<Measured>,
        budget: &mut Budget,
    ) -> Result<Vec<Measured>, Shortage> {
        let (mut measured, mut least) = (Vec::new(), ANY_TIME);
        for leap in &self.leaps {
            let enough = (least.max(to_beat) + 1).min(ANY_TIME);
            let is_alike = |it: &&Measured| {
                it.tightest.ticks >= enough && it.ban.forbids(leap.flight, leap.landing)
            };
            if let Some(alike) = known.iter().find(is_alike) {
                least = least.min(alike.tightest.ticks);
                measured.push(Measured { takeoff: leap.times.start, ..*alike });
                continue;
            }
            let [from, to] =
                [leap.times.start, leap.times.end].map(|time| floor_under(&self.before(time + 1)));
            let ban = Ban { from, to, moves: leap.flight.moves };
            let mut tightest: Option<Tightest> = None;
            for &(time, moves) in &leap.presses {
                let trial = Trial::new(self, leap, time, moves);
                budget.spend(64)?;
                if let Some(ticks) = trial.leeway(enough, budget)?
                    && tightest.is_none_or(|it| ticks < it.ticks)
                {
                    tightest = Some(Tightest { feet: self.before(time).player.feet(), ticks });
                }
            }
            let Some(tightest) = tightest else { continue };
            least = least.min(tightest.ticks);
            measured.push(Measured { tightest, takeoff: leap.times.start, ban });
        }
        known.clone_from(&measured);
        Ok(measured)
    }

    /// Whether the route stands where the hero in `world` does, at `time` or later.
    pub fn stands_with(&self, world: &World, time: usize) -> bool {
        self.stands.get(&standing(world)).is_some_and(|last| *last >= time)
    }

    /// The world before the input at `time`.
    pub fn before(&self, time: usize) -> World {
        let index = (time / SNAPSHOTS).min(self.snapshots.len() - 1);
        let (mut world, mut events) = (self.snapshots[index].clone(), Vec::new());
        for buttons in &self.inputs[index * SNAPSHOTS..time] {
            world.step(*buttons, &mut events);
        }
        world
    }
}

fn standing(world: &World) -> (Spot, u64) {
    let cell = Spot::Cell(cell_of(world.player.rect().centre()));
    (world.ridden_mover().map_or(cell, Spot::Mover), Pass::QUICK.key(world, Ticks::ONE).lasting)
}

/// About where the hero's feet could be on the floor that it has, within a few tiles.
fn floor_under(world: &World) -> Rect {
    let hero = world.player.rect();
    let is_floor = |x: &i32| {
        let rect = hero.moved(ivec2(*x, 0));
        !world.is_blocked(rect) && world.drop_below(rect, Dots(2)).is_some()
    };
    let extent =
        |way: i32| (1..=32).map(|far| far * 8 * way).take_while(is_floor).last().unwrap_or(0);
    let feet = Rect::at(hero.feet(), IVec2::ONE);
    feet.moved(ivec2(extent(-1), 0))
        .union(feet.moved(ivec2(extent(1), 0)))
        .grown(IVec2::splat(CELL / 2))
}
