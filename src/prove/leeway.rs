//! Measures on how many ticks in a row one jump or dash of a route could be pressed.
//!
//! A press counts if the hero can then steer to a landing from which it walks back on to the route,
//! no more hurt than the route has it.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::{repeat, repeat_n};

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::budget::{Budget, Shortage};
use super::jumps::Moves;
use super::pass::Pass;
use super::recording::{Leap, Recording};
use crate::level::units::{CELL, Ticks, cell_of};
use crate::world::{Buttons, Event, Status, World};

/// A press that allows a whole second is not measured further.
pub const ANY_TIME: u32 = 60;
/// A run-up that allows this many ticks needs none of the speed that the route arrives with.
const AMPLE: u32 = 4;
/// The longest run-up that is taken, and the longest walk back on to the route, in ticks.
const RUN_UP: usize = 45;
const WALK: usize = 90;
/// How many states are tried in steering one flight.
const STEERING: usize = 120;
const SIDEWAYS: Buttons = Buttons::LEFT.union(Buttons::RIGHT);

/// One press of one flight, to be tried at other times.
pub struct Trial<'r> {
    recording: &'r Recording,
    leap: &'r Leap,
    time: usize,
    moves: Moves,
    /// Those of the last tick, kept for their room.
    events: RefCell<Vec<Event>>,
}

/// The worlds in which the press could be made, tick by tick, and the index of the likeliest.
type Approach = (Vec<World>, usize);

impl<'r> Trial<'r> {
    pub fn new(recording: &'r Recording, leap: &'r Leap, time: usize, moves: Moves) -> Self {
        Self { recording, leap, time, moves, events: RefCell::default() }
    }

    /// `None` if the press is not needed. It stops counting at `enough`.
    pub fn leeway(&self, enough: u32, budget: &mut Budget) -> Result<Option<u32>, Shortage> {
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

    fn step(&self, world: &mut World, buttons: Buttons) -> Moves {
        let events = &mut self.events.borrow_mut();
        events.clear();
        world.step(buttons, events);
        Moves::of(events)
    }

    /// `world`, and then the world after each of `inputs`.
    fn playing(
        &self,
        world: World,
        mut inputs: impl Iterator<Item = Buttons>,
    ) -> impl Iterator<Item = World> {
        std::iter::successors(Some(world), move |world| {
            let (buttons, mut next) = (inputs.next()?, world.clone());
            self.step(&mut next, buttons);
            Some(next)
        })
    }

    /// The hero at rest where the flight begins.
    fn halted(&self) -> World {
        let mut world = self.recording.before(self.leap.times.start + 1);
        world.player.halt();
        world
    }

    /// The route up to the press, without it, and then holding `way`.
    fn as_recorded(&self, way: Buttons, enough: u32) -> Approach {
        let (inputs, button) = (&self.recording.inputs, self.moves.button());
        let first = self.time.saturating_sub(enough as usize + 8);
        // A press may have waited a few ticks to be acted on.
        let early =
            inputs[first..self.time].iter().rev().take_while(|it| it.contains(button)).count();
        let pressed = if early < 8 { self.time - early } else { self.time };
        let played = (first..self.time + enough as usize).map(|time| match time {
            _ if time < pressed => inputs[time],
            _ if time < self.time => inputs[time] - button,
            _ => (inputs[self.time.saturating_sub(1)] - SIDEWAYS - button) | way,
        });
        (self.playing(self.recording.before(first), played).collect(), self.time - first)
    }

    /// Backing away along the floor, and then running at the place of the press.
    fn with_run_up(&self, feet: IVec2) -> Option<Approach> {
        let way = match (self.leap.landing.x - feet.x).signum() {
            0 => return None,
            1 => Buttons::RIGHT,
            _ => Buttons::LEFT,
        };
        let backing = self.playing(self.halted(), repeat_n(SIDEWAYS - way, RUN_UP - 1)).skip(1);
        let farthest = backing.take_while(|it| it.player.has_footing() && self.is_well(it)).last();
        let mut start = farthest.unwrap_or_else(|| self.halted());
        start.player.halt();
        let worlds: Vec<World> =
            self.playing(start, repeat_n(way, RUN_UP + ANY_TIME as usize)).collect();
        let nearest = (0..worlds.len())
            .min_by_key(|it| (worlds[*it].player.feet() - feet).abs().element_sum())?;
        Some((worlds, nearest))
    }

    /// Standing where the flight begins.
    fn after_waiting(&self) -> Approach {
        let waiting = repeat_n(Buttons::empty(), 3 * ANY_TIME as usize);
        (self.playing(self.halted(), waiting).collect(), 0)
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
        if !(0..8)
            .any(|_| self.is_well(&world) && self.step(&mut world, first).contains(self.moves))
        {
            return false;
        }
        let way = if self.leap.landing.x < world.player.feet().x {
            Buttons::LEFT
        } else {
            Buttons::RIGHT
        };
        let recorded = tail[1..].iter().copied().chain(repeat(Buttons::empty()));
        self.lands(world.clone(), recorded)
            || !self.moves.contains(Moves::DASH)
                && self.lands(world.clone(), repeat(way | Buttons::JUMP))
            || self.can_steer(world, first, hopeless)
    }

    fn coasts(&self, world: World, way: Buttons) -> bool {
        !world.player.has_footing() && self.lands(world, repeat(way))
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
            self.step(&mut world, buttons);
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
            let is_past = |world| self.recording.stands_with(world, self.leap.times.end);
            if !self.is_well(&world) {
                return false;
            } else if world.status() == Status::Finished || is_unasked && is_past(&world) {
                return true;
            }
            let before = world.player.rect();
            self.step(&mut world, if way < 0 { Buttons::LEFT } else { Buttons::RIGHT });
            if world.player.rect() == before && world.player.velocity().x.0 == 0 {
                return false;
            }
        }
        false
    }

    /// A small search of the flight, drawn towards the route's landing.
    fn can_steer(&self, mut start: World, first: Buttons, hopeless: &mut FxHashSet<u64>) -> bool {
        if self.moves.contains(Moves::DASH) {
            self.step(&mut start, first);
        }
        let (pass, landing) = (Pass::TIMELESS, self.leap.landing);
        let lowest = self.recording.route.path[self.leap.times.clone()]
            .iter()
            .map(|at| at.y)
            .max()
            .unwrap_or(0)
            .max(landing.y)
            + 3 * CELL;
        let worth_pressing = pass.key(&start, Ticks::ONE).worth_pressing;
        let (mut states, mut seen) = (vec![(start, worth_pressing)], FxHashSet::default());
        let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
        for _ in 0..STEERING {
            let Some((_, index)) = queue.pop() else { break };
            let (from, worth_pressing) = states[index].clone();
            for buttons in from.player.inputs_worth_trying(&from, worth_pressing) {
                let mut world = from.clone();
                for _ in 0..pass.stride {
                    self.step(&mut world, buttons);
                    if world.player.has_footing() {
                        break;
                    }
                }
                let offset = world.player.feet() - landing;
                if !self.is_well(&world) || world.player.feet().y > lowest {
                    continue;
                }
                let key = pass.key(&world, Ticks::ONE);
                if hopeless.contains(&key.pose) || !seen.insert(key.pose) {
                    continue;
                }
                if !world.player.has_footing() && world.status() == Status::Playing {
                    queue.push((
                        Reverse(offset.x.abs() + offset.y.max(-offset.y / 8) * 2),
                        states.len(),
                    ));
                    states.push((world, key.worth_pressing));
                } else if self.walks_back(world) {
                    return true;
                }
            }
        }
        hopeless.extend(seen);
        false
    }
}
