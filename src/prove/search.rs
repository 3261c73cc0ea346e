//! The search itself.
//!
//! Waiting states are kept by region: a cell, with one set of lasting achievements. The next state comes
//! from the region that is nearest to what is sought and has been tried least, so the search runs
//! straight ahead while it can, and spreads evenly where it is stuck.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::distance::{self, DistanceField};
use super::seen::{PASSES, Pass, Seen, StateKey};
use super::{Aim, Findings, Route};
use crate::behaviours::lock::LockId;
use crate::geometry::Rect;
use crate::level::units::{CELL, Ticks, cell_of};
use crate::world::{Buttons, Event, Replay, Stance, Status, World};

/// Two searches side by side stay under 1 GiB.
const MOST_BYTES: usize = 400 << 20;
/// States tried between two questions of whether to go on.
const BATCH: usize = 256;
/// The longest that one set of buttons is held in the hope that something changes.
const PATIENCE: u8 = 250;
/// What a region's place in the queue is made of, against one tick of the route so far.
const PER_CELL: i64 = 16;
const PER_TRY: i64 = 6;
const PER_KEY: i64 = 200 * PER_CELL;
const PER_HEADWAY: i64 = 12 * PER_CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Found,
    Exhausted,
    Stopped,
}

/// The last stretch of input on the way to a state.
#[derive(Clone, Copy)]
struct Link {
    /// The index of the step before, or `u32::MAX` at the start.
    after: u32,
    buttons: Buttons,
    ticks: u8,
}

struct State {
    world: World,
    key: StateKey,
    step: u32,
}

struct Region {
    cell: IVec2,
    tries: u32,
    waiting: VecDeque<Box<State>>,
    /// Its state of most merit that is not in the air, with its step, for the next pass to start at.
    footing: Option<(World, u32)>,
}

pub struct Search<'a> {
    start: &'a World,
    pass: Pass,
    aim: Aim,
    findings: &'a mut Findings,
    goals: Vec<Rect>,
    steps: Vec<Link>,
    seen: Seen,
    regions: Vec<Region>,
    region_of: FxHashMap<(IVec2, u64), usize>,
    /// Each region that has states waiting, once.
    queue: BinaryHeap<Reverse<(i64, usize)>>,
    waiting_bytes: usize,
    costs: Vec<u8>,
    fields: Vec<(Vec<LockId>, DistanceField)>,
    /// Whether something has been found since the fields were made.
    stale: bool,
    events: Vec<Event>,
}

impl<'a> Search<'a> {
    pub fn new(start: &'a World, aim: Aim, findings: &'a mut Findings) -> Self {
        Self {
            start,
            pass: PASSES[0],
            aim,
            findings,
            goals: start.level.things.goals().map(|goal| goal.rect).collect(),
            steps: Vec::new(),
            seen: Seen::default(),
            regions: Vec::new(),
            region_of: FxHashMap::default(),
            queue: BinaryHeap::new(),
            waiting_bytes: 0,
            costs: distance::costs(&start.level),
            fields: Vec::new(),
            stale: false,
            events: Vec::new(),
        }
    }

    pub fn run(mut self, hints: &[Replay], keep_going: &mut dyn FnMut() -> bool) -> Ending {
        self.offer(self.start, self.pass.key(self.start), u32::MAX);
        hints.iter().for_each(|hint| self.follow(hint.clone()));
        let ending = self.exhaust(keep_going);
        if ending != Ending::Exhausted {
            return ending;
        }
        (self.pass, self.seen) = (PASSES[1], Seen::default());
        self.regions.iter_mut().for_each(|region| region.tries = 0);
        let footings: Vec<_> =
            self.regions.iter_mut().filter_map(|region| region.footing.take()).collect();
        for (world, step) in [(self.start.clone(), u32::MAX)].into_iter().chain(footings) {
            self.offer(&world, self.pass.key(&world), step);
        }
        self.exhaust(keep_going)
    }

    fn exhaust(&mut self, keep_going: &mut dyn FnMut() -> bool) -> Ending {
        // New fields cost about as much as trying this many states.
        let worth_turning = self.costs.len() / 64;
        let mut since_turning = 0;
        for tried in 0.. {
            if !self.seeks_goal() && (self.aim == Aim::Goal || self.findings.coins_left.is_empty())
            {
                return Ending::Found;
            }
            let bytes = self.waiting_bytes + self.seen.bytes() + 8 * self.steps.capacity();
            if tried % BATCH == 0 && (!keep_going() || bytes > MOST_BYTES) {
                return Ending::Stopped;
            }
            since_turning += 1;
            if self.stale && since_turning > worth_turning + self.queue.len() / 8 {
                self.turn();
                since_turning = 0;
            }
            let Some(state) = self.next() else { break };
            for buttons in
                state.world.player.inputs_worth_trying(&state.world, state.key.worth_pressing)
            {
                self.attempt(&state, buttons);
            }
        }
        Ending::Exhausted
    }

    fn seeks_goal(&self) -> bool {
        self.findings.has_goal && self.findings.route.is_none()
    }

    fn next(&mut self) -> Option<Box<State>> {
        let Reverse((_, index)) = self.queue.pop()?;
        let state = self.regions[index].waiting.pop_front()?;
        self.regions[index].tries += 1;
        self.waiting_bytes -= bytes(&state.world);
        self.enqueue(index);
        Some(state)
    }

    /// Holds `buttons` until the world looks different. A leap is followed to its end, merged or
    /// not, so that the longest and highest are never lost to rounding.
    fn attempt(&mut self, from: &State, buttons: Buttons) {
        let (mut world, mut key, mut after) = (from.world.clone(), from.key, from.step);
        let mut flight = 0;
        loop {
            let (mut ticks, before) = (0, key);
            while key == before {
                let posture = world.player.posture();
                let Some(held) = self.hold(&mut world, buttons, after, ticks) else { return };
                ticks += held;
                key = self.pass.key(&world);
                let at_rest = world.player.posture() == posture && !key.has_timing();
                if key == before && (at_rest || ticks > PATIENCE - self.pass.stride) {
                    return;
                }
            }
            self.steps.push(Link { after, buttons, ticks });
            let is_new = self.offer(&world, key, self.steps.len() as u32 - 1);
            let took_off = flight == 0
                && world.player.is_jumping()
                && (!from.world.player.late_jump().is_zero() || !from.world.player.is_jumping());
            let flies =
                world.player.stance() == Stance::Air && (took_off || flight > 0) && flight < 40;
            if !flies || !buttons.contains(Buttons::JUMP) || buttons.direction().x == 0 {
                self.steps.truncate(self.steps.len() - usize::from(!is_new));
                return;
            }
            (after, flight) = (self.steps.len() as u32 - 1, flight + 1);
        }
    }

    /// Steps for one stride, or until the hero's footing changes. `None` if the run is over.
    fn hold(&mut self, world: &mut World, buttons: Buttons, after: u32, so_far: u8) -> Option<u8> {
        let (stance, hearts) = (world.player.stance(), world.player.hearts());
        for ticks in 1..=self.pass.stride {
            self.step(world, buttons);
            if world.status() == Status::Finished && self.seeks_goal() {
                let replay = self.input(Link { after, buttons, ticks: so_far + ticks });
                self.findings.route = Route::verify(self.start, replay);
                self.stale = true;
            }
            let is_hit = world.player.hearts() < hearts && !self.pass.takes_hits;
            if is_hit || world.player.is_dead() || world.status() != Status::Playing {
                return None;
            }
            // The last tick on which a late jump fires gives the longest leap.
            let last_chance =
                world.player.stance() == Stance::Air && world.player.late_jump() == Ticks(2);
            if world.player.stance() != stance || last_chance {
                return Some(ticks);
            }
        }
        Some(self.pass.stride)
    }

    fn step(&mut self, world: &mut World, buttons: Buttons) {
        let coins = world.progress.coins();
        world.step(buttons, &mut self.events);
        let cell = cell_of(world.player.rect().centre());
        self.findings.reached.extend(world.level.terrain.cells.index(cell));
        if world.progress.coins() == coins {
            return self.events.clear();
        }
        for event in self.events.drain(..) {
            world.level.things.by_place.visit(Rect::at(event.at, IVec2::ONE), |id| {
                if world.progress.has_taken(id)
                    && let Ok(index) = self.findings.coins_left.binary_search(&id)
                {
                    self.findings.coins_left.remove(index);
                    self.stale |= self.findings.route.is_some() || !self.findings.has_goal;
                }
            });
        }
    }

    /// Sets out from states all along a replay, up to its first death.
    fn follow(&mut self, hint: Replay) {
        let (mut world, mut after) = (self.start.clone(), u32::MAX);
        for buttons in hint.into_ticks() {
            self.step(&mut world, buttons);
            if world.player.is_dead() || world.status() != Status::Playing {
                return;
            }
            self.steps.push(Link { after, buttons, ticks: 1 });
            after = self.steps.len() as u32 - 1;
            self.offer(&world, self.pass.key(&world), after);
        }
    }

    /// Keeps `world` to search from, unless one as good has been. True if it is kept.
    fn offer(&mut self, world: &World, key: StateKey, step: u32) -> bool {
        let (merit, level) = (key.merit, &world.level);
        let centre = world.player.rect().centre();
        // Far above the map there is nothing more to find.
        let is_lost = centre.y < level.terrain.bounds().min.y - 64 * CELL;
        if is_lost || !self.seen.admit(&self.pass, &key, merit) {
            return false;
        }
        let cell = cell_of(centre);

        let index = *self.region_of.entry((cell, key.lasting)).or_insert(self.regions.len());
        if index == self.regions.len() {
            self.regions.push(Region { cell, tries: 0, waiting: VecDeque::new(), footing: None });
            self.note_closest(world);
        }
        self.waiting_bytes += bytes(world);
        let Region { waiting, footing, .. } = &mut self.regions[index];
        if world.player.stance() != Stance::Air
            && footing.as_ref().is_none_or(|(best, _)| self.pass.key(best).merit < merit)
        {
            *footing = Some((world.clone(), step));
        }
        // Of those that wait, one on firm ground has the most ways to go on.
        let state = Box::new(State { world: world.clone(), key, step });
        match world.player.stance() == Stance::Air
            || waiting.front().is_some_and(|it| it.world.player.stance() != Stance::Air)
        {
            true => waiting.push_back(state),
            false => waiting.push_front(state),
        }
        if waiting.len() == 1 {
            self.enqueue(index);
        }
        true
    }

    fn note_closest(&mut self, world: &World) {
        let feet = world.player.feet();
        let goals = self.goals.iter().take(64).filter(|_| self.findings.route.is_none());
        let nearest = goals.map(|goal| (goal.feet() - feet).as_dvec2().length() as u32).min();
        if let Some(distance) =
            nearest.filter(|it| self.findings.closest.is_none_or(|best| *it < best.0))
        {
            self.findings.closest = Some((distance, feet));
        }
    }

    fn enqueue(&mut self, index: usize) {
        let (seeks_goal, level) = (self.seeks_goal(), &self.start.level);
        let region = &self.regions[index];
        let Some(State { world, key, .. }) = region.waiting.front().map(Box::as_ref) else {
            return;
        };
        let keys = world.progress.open_locks();
        let known = self.fields.iter().position(|(held, _)| held == keys);
        let has_room = self.fields.len() * self.costs.len() * 4 < MOST_BYTES / 8;
        let field = known.unwrap_or_else(|| {
            if has_room {
                let sought: Vec<Rect> = match seeks_goal {
                    true => self.goals.clone(),
                    false => {
                        self.findings.coins_left.iter().map(|id| level.things[*id].rect).collect()
                    }
                };
                self.fields
                    .push((keys.to_vec(), DistanceField::new(level, &self.costs, &sought, keys)));
            }
            self.fields.len() - 1
        });
        let place = PER_CELL * i64::from(self.fields[field].1.distance(region.cell))
            + PER_TRY * i64::from(region.tries)
            + if seeks_goal { i64::from(world.tick().0) } else { 0 }
            - PER_KEY * keys.len() as i64
            - PER_HEADWAY * i64::from(key.headway);
        self.queue.push(Reverse((place, index)));
    }

    /// Points the fields at what is left to find, and sorts the regions anew.
    fn turn(&mut self) {
        self.stale = false;
        self.fields.clear();
        for Reverse((_, index)) in std::mem::take(&mut self.queue).into_vec() {
            self.enqueue(index);
        }
    }

    /// The input from the start up to and including `last`.
    fn input(&self, last: Link) -> Replay {
        let back =
            std::iter::successors(Some(last), |step| self.steps.get(step.after as usize).copied());
        let mut replay = Replay::default();
        for step in back.collect::<Vec<_>>().into_iter().rev() {
            replay.push(step.buttons, step.ticks.into());
        }
        replay
    }
}

/// About how much memory a waiting state takes.
fn bytes(world: &World) -> usize {
    size_of::<State>() + 96 + size_of_val(world.things.actors()) + world.level.things.all.len() / 64
}
