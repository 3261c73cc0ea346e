//! Measures on how many ticks in a row each jump or dash of a route could be pressed.
//!
//! A press counts if the hero can then steer to a landing from which it walks back on to the route,
//! no more hurt than the route has it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use glam::{IVec2, ivec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Route;
use super::budget::{Budget, Shortage};
use super::forgiving::Tightest;
use super::jumps::{Ban, Flight, Moves};
use super::pass::Pass;
use crate::geometry::Rect;
use crate::level::things::ThingId;
use crate::level::units::{CELL, Dots, Ticks, cell_of};
use crate::world::{Buttons, Replay, Status, World};

/// A press that allows a whole second is not measured further.
pub const ANY_TIME: u32 = 60;
/// A run-up that allows this many ticks needs none of the speed that the route arrives with.
const AMPLE: u32 = 4;
/// Ticks between the worlds that are kept of a route.
const SNAPSHOTS: usize = 32;
/// The longest run-up that is taken, and the longest walk back on to the route, in ticks.
const RUN_UP: usize = 45;
const WALK: usize = 90;
/// How many states are tried in steering one flight.
const STEERING: usize = 120;
const SIDEWAYS: Buttons = Buttons::LEFT.union(Buttons::RIGHT);

/// Where the hero stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Spot {
    Cell(IVec2),
    Mover(ThingId),
}

/// A route, with what is needed to try it otherwise. Times are indexes into `inputs`.
pub struct Recording {
    pub route: Route,
    inputs: Vec<Buttons>,
    snapshots: Vec<World>,
    leaps: Vec<Leap>,
    /// The last time that the hero stands at each spot with each lasting state.
    stands: FxHashMap<(Spot, u64), usize>,
    first_hurt: Option<usize>,
}

struct Leap {
    flight: Flight,
    /// From the last input with footing to the one that lands.
    times: Range<usize>,
    presses: Vec<(usize, Moves)>,
    /// The hero as it lands.
    landing: IVec2,
    hearts: u8,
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
                let trial = Trial { recording: self, leap, time, moves };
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

    /// The world before the input at `time`.
    fn before(&self, time: usize) -> World {
        let index = (time / SNAPSHOTS).min(self.snapshots.len() - 1);
        let mut world = self.snapshots[index].clone();
        for buttons in &self.inputs[index * SNAPSHOTS..time] {
            step(&mut world, *buttons);
        }
        world
    }
}

fn step(world: &mut World, buttons: Buttons) -> Moves {
    let mut events = Vec::new();
    world.step(buttons, &mut events);
    Moves::of(&events)
}

fn standing(world: &World) -> (Spot, u64) {
    let (things, under) = (&world.level.things, world.player.rect().moved(IVec2::Y));
    let mut spot = Spot::Cell(cell_of(world.player.rect().centre()));
    things.blocks.visit(under, |id| {
        if things[id].motion.moves() && world.rect_of(id).overlaps(under) {
            spot = Spot::Mover(id);
        }
    });
    (spot, Pass::QUICK.key(world, Ticks::ONE).lasting)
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

/// One press of one flight, to be tried at other times.
struct Trial<'r> {
    recording: &'r Recording,
    leap: &'r Leap,
    time: usize,
    moves: Moves,
}

/// The worlds in which the press could be made, tick by tick, and the index of the likeliest.
type Approach = (Vec<World>, usize);

impl Trial<'_> {
    /// `None` if the press is not needed. It stops counting at `enough`.
    fn leeway(&self, enough: u32, budget: &mut Budget) -> Result<Option<u32>, Shortage> {
        let inputs = &self.recording.inputs;
        let ways = [inputs[self.time] & SIDEWAYS, inputs[self.time.saturating_sub(1)] & SIDEWAYS];
        let last = self.recording.before(self.time);
        if self.walks_back(last.clone()) || self.coasts(last.clone(), ways[0]) {
            return Ok(None);
        }
        let is_first = self.leap.presses[0].0 == self.time;
        let landed = self.recording.before(self.leap.times.end);
        let is_timed = [&last, &landed].iter().any(|it| Pass::QUICK.key(it, Ticks::ONE).is_timed);
        let offset = self.leap.landing - last.player.feet();
        let is_climb = offset.y < 0 && offset.x.abs() <= -offset.y + CELL;

        // A gap is taken at a run. A climb, or what moves, may be waited for as well.
        let mut best = 1;
        if is_first && let Some(approach) = self.with_run_up(last.player.feet()) {
            best = best.max(self.longest_run(&approach, enough, budget)?);
        }
        if is_first && (is_timed || is_climb) && best < enough {
            best = best.max(self.longest_run(&self.after_waiting(), enough, budget)?);
        }
        let is_settled = is_first && !is_timed && best >= AMPLE;
        for way in if ways[0] == ways[1] { &ways[..1] } else { &ways[..] } {
            if !is_settled && best < enough {
                best =
                    best.max(self.longest_run(&self.as_recorded(*way, enough), enough, budget)?);
            }
        }
        Ok(Some(best))
    }

    /// The route up to the press, without it, and then holding `way`.
    fn as_recorded(&self, way: Buttons, enough: u32) -> Approach {
        let (inputs, button) = (&self.recording.inputs, self.moves.button());
        let first = self.time.saturating_sub(enough as usize + 8);
        // A press may have waited a few ticks to be acted on.
        let early =
            inputs[first..self.time].iter().rev().take_while(|it| it.contains(button)).count();
        let pressed = if early < 8 { self.time - early } else { self.time };
        let mut worlds = vec![self.recording.before(first)];
        for time in first..self.time + enough as usize {
            let mut world = worlds[worlds.len() - 1].clone();
            let buttons = match time {
                _ if time < pressed => inputs[time],
                _ if time < self.time => inputs[time] - button,
                _ => (inputs[self.time - usize::from(self.time > 0)] - SIDEWAYS - button) | way,
            };
            step(&mut world, buttons);
            worlds.push(world);
        }
        (worlds, self.time - first)
    }

    /// Backing away along the floor, and then running at the place of the press.
    fn with_run_up(&self, feet: IVec2) -> Option<Approach> {
        let way = match (self.leap.landing.x - feet.x).signum() {
            0 => return None,
            1 => Buttons::RIGHT,
            _ => Buttons::LEFT,
        };
        let mut back = vec![self.recording.before(self.leap.times.start + 1)];
        back[0].player.halt();
        while back.len() < RUN_UP {
            let mut world = back[back.len() - 1].clone();
            step(&mut world, SIDEWAYS - way);
            if !world.player.has_footing() || !self.is_well(&world) {
                break;
            }
            back.push(world);
        }
        let mut worlds = vec![back.pop()?];
        worlds[0].player.halt();
        for _ in 0..RUN_UP + ANY_TIME as usize {
            let mut world = worlds[worlds.len() - 1].clone();
            step(&mut world, way);
            worlds.push(world);
        }
        let nearest = (0..worlds.len())
            .min_by_key(|it| (worlds[*it].player.feet() - feet).abs().element_sum())?;
        Some((worlds, nearest))
    }

    /// Standing where the flight begins.
    fn after_waiting(&self) -> Approach {
        let mut worlds = vec![self.recording.before(self.leap.times.start + 1)];
        worlds[0].player.halt();
        for _ in 0..3 * ANY_TIME {
            let mut world = worlds[worlds.len() - 1].clone();
            step(&mut world, Buttons::empty());
            worlds.push(world);
        }
        (worlds, 0)
    }

    fn longest_run(
        &self,
        (worlds, likeliest): &Approach,
        enough: u32,
        budget: &mut Budget,
    ) -> Result<u32, Shortage> {
        let mut hopeless = FxHashSet::default();
        let mut works = |index: usize| -> Result<bool, Shortage> {
            budget.spend(8)?;
            Ok(worlds.get(index).is_some_and(|world| self.works(world, &mut hopeless)))
        };
        for offset in [0, -3, 3, -8, 8, 20, 40] {
            let Some(seed) = likeliest.checked_add_signed(offset) else { continue };
            if !works(seed)? {
                continue;
            }
            let mut run = seed..seed + 1;
            while run.len() < enough as usize && works(run.end)? {
                run.end += 1;
            }
            while run.len() < enough as usize && run.start > 0 && works(run.start - 1)? {
                run.start -= 1;
            }
            return Ok(run.len() as u32);
        }
        Ok(0)
    }

    /// Whether making the press in `from` can lead back on to the route. `hopeless` is the poses
    /// that have been steered from in vain.
    fn works(&self, from: &World, hopeless: &mut FxHashSet<u64>) -> bool {
        let (tail, button) = (&self.recording.inputs[self.time..], self.moves.button());
        let mut world = from.clone();
        world.player.release(button);
        // It may wait a few ticks, and a dash takes its aim in the two after.
        let first = tail[0] | button;
        if !(0..8).any(|_| self.is_well(&world) && step(&mut world, first).contains(self.moves)) {
            return false;
        }
        let way = if self.leap.landing.x < world.player.feet().x {
            Buttons::LEFT
        } else {
            Buttons::RIGHT
        };
        let recorded = tail[1..].iter().copied().chain(std::iter::repeat(Buttons::empty()));
        self.lands(world.clone(), recorded)
            || !self.moves.contains(Moves::DASH)
                && self.lands(world.clone(), std::iter::repeat(way | Buttons::JUMP))
            || self.can_steer(world, first, hopeless)
    }

    fn coasts(&self, world: World, way: Buttons) -> bool {
        !world.player.has_footing() && self.lands(world, std::iter::repeat(way))
    }

    fn is_well(&self, world: &World) -> bool {
        !world.player.is_dead() && world.player.hearts() >= self.leap.hearts
    }

    fn lands(&self, mut world: World, inputs: impl Iterator<Item = Buttons>) -> bool {
        for buttons in inputs.take(self.leap.times.len() + WALK) {
            if world.player.has_footing()
                || world.status() == Status::Finished
                || !self.is_well(&world)
            {
                break;
            }
            step(&mut world, buttons);
        }
        self.walks_back(world)
    }

    /// Whether a hero that has footing gets on to the route past this flight, with no press.
    fn walks_back(&self, mut world: World) -> bool {
        if !world.player.has_footing() {
            return world.status() == Status::Finished;
        }
        let way = (self.leap.landing.x - world.player.feet().x).signum();
        let mut asked = None;
        for _ in 0..WALK {
            let cell = cell_of(world.player.rect().centre());
            let is_unasked = world.player.has_footing() && asked.replace(cell) != Some(cell);
            let is_past = |world| {
                self.recording
                    .stands
                    .get(&standing(world))
                    .is_some_and(|time| *time >= self.leap.times.end)
            };
            if !self.is_well(&world) {
                return false;
            } else if world.status() == Status::Finished || is_unasked && is_past(&world) {
                return true;
            }
            let before = world.player.rect();
            step(&mut world, if way < 0 { Buttons::LEFT } else { Buttons::RIGHT });
            if world.player.rect() == before && world.player.velocity().x.0 == 0 {
                return false;
            }
        }
        false
    }

    /// A small search of the flight, drawn towards the route's landing.
    fn can_steer(&self, mut start: World, first: Buttons, hopeless: &mut FxHashSet<u64>) -> bool {
        if self.moves.contains(Moves::DASH) {
            step(&mut start, first);
        }
        let (pass, landing) = (Pass::TIMELESS, self.leap.landing);
        let lowest = self.recording.route.path[self.leap.times.clone()]
            .iter()
            .map(|at| at.y)
            .max()
            .unwrap_or(0)
            .max(landing.y)
            + 3 * CELL;
        let (mut worlds, mut seen) = (vec![start], FxHashSet::default());
        let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
        let mut is_new = |world: &World| {
            let pose = pass.key(world, Ticks::ONE).pose;
            !hopeless.contains(&pose) && seen.insert(pose)
        };
        for _ in 0..STEERING {
            let Some((_, index)) = queue.pop() else { break };
            let from = worlds[index].clone();
            let worth_pressing = pass.key(&from, Ticks::ONE).worth_pressing;
            for buttons in from.player.inputs_worth_trying(&from, worth_pressing) {
                let mut world = from.clone();
                for _ in 0..pass.stride {
                    step(&mut world, buttons);
                    if world.player.has_footing() {
                        break;
                    }
                }
                let offset = world.player.feet() - landing;
                if !self.is_well(&world) || world.player.feet().y > lowest || !is_new(&world) {
                    continue;
                }
                if !world.player.has_footing() && world.status() == Status::Playing {
                    queue.push((
                        Reverse(offset.x.abs() + offset.y.max(-offset.y / 8) * 2),
                        worlds.len(),
                    ));
                    worlds.push(world);
                } else if self.walks_back(world) {
                    return true;
                }
            }
        }
        hopeless.extend(seen);
        false
    }
}
