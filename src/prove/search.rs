//! One search, with one `Pass`.
//!
//! Waiting states are kept by region: a cell, with one set of achievements. The next state comes
//! from the region that is nearest to what is sought and has been tried least, so the search runs
//! straight ahead while it can, and spreads evenly where it is stuck.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::budget::{Budget, Shortage};
use super::jumps::Flight;
use super::pass::{Pass, Seen, StateKey};
use super::probe::{self, PROBES};
use super::quest::{Link, Quest, START, Target};
use crate::level::units::{CELL, Ticks, cell_of};
use crate::world::{Buttons, Event, Replay, Stance, Status, World, mix};

/// The longest that one set of buttons is held in the hope that something changes.
const PATIENCE: u8 = 250;
/// What a region's place in the queue is made of, against one tick of the route so far.
const PER_CELL: i64 = 16;
const PER_TRY: i64 = 6;
const PER_HEADWAY: i64 = 12 * PER_CELL;
/// For each earlier region in its cell, so that every place for a box does not hold up the rest.
const PER_REVISIT: i64 = PER_CELL;
/// A search that only looks for a route forgets states that it has left far behind past this.
const MOST_WAITING_BYTES: usize = 64 << 20;

#[derive(Clone)]
struct State {
    world: World,
    key: StateKey,
    link: u32,
    flight: Flight,
}

struct Region {
    cell: IVec2,
    tries: u32,
    /// How many regions its cell had before it.
    revisits: u32,
    /// In cells, from what is sought.
    distance: Option<u32>,
    waiting: VecDeque<Box<State>>,
    has_probe_start: bool,
}

pub struct Search {
    pass: Pass,
    seen: Seen,
    regions: Vec<Region>,
    region_of: FxHashMap<(IVec2, u64), usize>,
    visits: FxHashMap<IVec2, u32>,
    /// Each region that has states waiting, once.
    queue: BinaryHeap<Reverse<(i64, usize)>>,
    /// The first state with footing in each region, until it has been probed from.
    probe_starts: Vec<State>,
    waiting_bytes: usize,
    may_forget: bool,
    /// How many of the quest's footings it has set out from.
    footings_taken: usize,
    /// The quest's count when its regions were last sorted, and the states tried until then.
    sorted_at: (u64, usize),
    pub tried: usize,
    events: Vec<Event>,
}

impl Search {
    pub fn new(pass: Pass) -> Self {
        Self {
            pass,
            seen: Seen::default(),
            regions: Vec::new(),
            region_of: FxHashMap::default(),
            visits: FxHashMap::default(),
            queue: BinaryHeap::new(),
            probe_starts: Vec::new(),
            waiting_bytes: 0,
            may_forget: false,
            footings_taken: 0,
            sorted_at: (0, 0),
            tried: 0,
            events: Vec::new(),
        }
    }

    /// One that keeps its memory small, so that its running out of states says nothing.
    pub fn forgetful(pass: Pass) -> Self {
        Self { may_forget: true, ..Self::new(pass) }
    }

    pub fn bytes(&self) -> usize {
        self.waiting_bytes
            + self.seen.bytes()
            + self.regions.capacity() * (size_of::<Region>() + 96)
    }

    pub fn is_exhausted(&self, quest: &Quest) -> bool {
        self.queue.is_empty()
            && self.probe_starts.is_empty()
            && self.footings_taken == quest.footings.len()
    }

    /// Tries at most so many states, or fewer if the quest is over or there are no more.
    pub fn advance(
        &mut self,
        quest: &mut Quest,
        states: usize,
        budget: &mut Budget,
    ) -> Result<(), Shortage> {
        while self.footings_taken < quest.footings.len() {
            let footing = &quest.footings[self.footings_taken];
            self.footings_taken += 1;
            let (world, link) = (footing.world.clone(), footing.link);
            self.set_out_from(quest, &world, link);
        }
        for _ in 0..states {
            if quest.is_over() {
                break;
            }
            budget.spend(1)?;
            self.keep_sorted(quest);
            if let Some(state) = self.next(quest) {
                self.expand(quest, &state);
            } else if let Some(state) = self.probe_starts.pop() {
                self.waiting_bytes -= bytes(&state.world);
                for number in 0..PROBES {
                    self.probe(quest, &state, mix(state.key.pose, number));
                }
            } else {
                break;
            }
        }
        self.footings_taken = quest.footings.len();
        if self.may_forget && self.waiting_bytes > MOST_WAITING_BYTES {
            self.forget_worse_half();
        }
        Ok(())
    }

    /// Runs until the quest is over, there are no more states, or `most` have been tried.
    pub fn run(
        &mut self,
        quest: &mut Quest,
        most: usize,
        budget: &mut Budget,
    ) -> Result<(), Shortage> {
        while !quest.is_over() && !self.is_exhausted(quest) && self.tried < most {
            self.advance(quest, (most - self.tried).min(4096), budget)?;
            budget.hold(self.bytes() + quest.bytes())?;
        }
        Ok(())
    }

    /// The same, but it also gives up once it has got nowhere new for `patience` states.
    pub fn run_while_it_gains(
        &mut self,
        quest: &mut Quest,
        most: usize,
        patience: usize,
        budget: &mut Budget,
    ) -> Result<(), Shortage> {
        let mut progress = None;
        while progress != Some(quest.progress) && self.tried < most {
            progress = Some(quest.progress);
            self.run(quest, most.min(self.tried + patience), budget)?;
        }
        Ok(())
    }

    /// Returns the world's key.
    pub fn set_out_from(&mut self, quest: &mut Quest, world: &World, link: u32) -> StateKey {
        let key = self.pass.key(world, quest.chart.round);
        let flight = Flight { from: world.player.feet(), ..Flight::default() };
        self.offer(quest, world, key, link, flight);
        key
    }

    /// Sets out from states all along a replay, up to its first death.
    pub fn follow(&mut self, quest: &mut Quest, hint: Replay, budget: &mut Budget) {
        let (mut world, mut after) = (quest.footings[0].world.clone(), START);
        for buttons in hint.into_ticks() {
            self.step(quest, &mut world, buttons);
            if world.player.is_dead() || world.status() != Status::Playing {
                return;
            }
            // Its coins count even when there is no time to search.
            if budget.spend(usize::from(world.tick().0.is_multiple_of(8))).is_ok() {
                quest.links.push(Link { after, buttons, ticks: 1 });
                after = quest.links.len() as u32 - 1;
                self.set_out_from(quest, &world, after);
            }
        }
    }

    fn next(&mut self, quest: &mut Quest) -> Option<Box<State>> {
        let Reverse((_, index)) = self.queue.pop()?;
        let region = &mut self.regions[index];
        let state = region.waiting.pop_front()?;
        if region.waiting.is_empty() {
            region.waiting.shrink_to_fit();
        }
        region.tries += 1;
        self.tried += 1;
        self.waiting_bytes -= bytes(&state.world);
        self.enqueue(quest, index);
        Some(state)
    }

    fn expand(&mut self, quest: &mut Quest, state: &State) {
        let world = &state.world;
        for buttons in world.player.inputs_worth_trying(world, state.key.worth_pressing) {
            if !buttons.intersects(self.pass.shuns) {
                self.attempt(quest, state, buttons);
            }
        }
        let Some(zones) = quest.zones else { return };
        if let Some(graph) = quest.graph.as_mut().filter(|_| zones.could_kill(world)) {
            graph.add_death(state.key.pose);
        }
        for helped in zones.helps(world).into_iter().filter_map(|help| world.helped(help)) {
            if helped.status() == Status::Finished {
                finish(
                    quest,
                    state.key,
                    Link { after: state.link, buttons: Buttons::empty(), ticks: 0 },
                );
            } else {
                let key = self.set_out_from(quest, &helped, state.link);
                add_edge(quest, state.key, key);
            }
        }
    }

    /// Holds `buttons` until the world looks different. A leap is followed to its end, merged or
    /// not, so that the longest and highest are never lost to rounding.
    fn attempt(&mut self, quest: &mut Quest, from: &State, buttons: Buttons) {
        let mut world = from.world.clone();
        let (mut key, mut flight, mut after) = (from.key, from.flight, from.link);
        let player = &from.world.player;
        let could_jump = !player.late_jump().is_zero()
            || !player.is_jumping()
            || !player.held().contains(Buttons::JUMP);
        let could_take_off = could_jump && (self.pass.follows_dismounts || !player.is_riding());
        for stretch in 0..40 {
            let (mut link, before) = (Link { after, buttons, ticks: 0 }, key);
            while key == before {
                let posture = world.player.posture();
                if !self.hold(quest, &mut world, &mut link, self.pass.stride, &mut flight, before) {
                    return;
                }
                key = self.pass.key(&world, quest.chart.round);
                let is_at_rest = world.player.posture() == posture && !key.is_timed;
                if key == before && (is_at_rest || link.ticks > PATIENCE - self.pass.stride) {
                    return;
                }
            }
            quest.links.push(link);
            after = quest.links.len() as u32 - 1;
            let is_new = self.offer(quest, &world, key, after, flight);
            add_edge(quest, before, key);
            let is_leaping = world.player.stance() == Stance::Air
                && (stretch > 0 || could_take_off && world.player.is_jumping());
            if !is_leaping || !buttons.contains(Buttons::JUMP) || buttons.direction().x == 0 {
                quest.links.truncate(quest.links.len() - usize::from(!is_new));
                return;
            }
        }
    }

    /// Plays on from `from` with no state merged, and keeps the first that is in a new region.
    fn probe(&mut self, quest: &mut Quest, from: &State, seed: u64) {
        let State { mut world, link: mut after, mut flight, key: _ } = from.clone();
        let links_before = quest.links.len();
        for (buttons, ticks) in probe::input(seed) {
            let mut link = Link { after, buttons, ticks: 0 };
            if !self.hold(quest, &mut world, &mut link, ticks, &mut flight, from.key) {
                break;
            }
            quest.links.push(link);
            after = quest.links.len() as u32 - 1;
            let key = self.pass.key(&world, quest.chart.round);
            let region = self.region_of.get(&(cell_of(world.player.rect().centre()), key.chapter));
            let is_new = region.is_none_or(|index| {
                world.player.has_footing() && !self.regions[*index].has_probe_start
            });
            if is_new {
                return self.keep(quest, State { world, key, link: after, flight });
            }
        }
        quest.links.truncate(links_before);
    }

    /// Lengthens `link` by `ticks`, or until the hero's footing changes. False if the run is over.
    fn hold(
        &mut self,
        quest: &mut Quest,
        world: &mut World,
        link: &mut Link,
        ticks: u8,
        flight: &mut Flight,
        from: StateKey,
    ) -> bool {
        let (stance, hearts) = (world.player.stance(), world.player.hearts());
        for _ in 0..ticks {
            self.step(quest, world, link.buttons);
            link.ticks += 1;
            if !quest.bans.is_empty()
                && let Some(ended) = flight.advance(world, &self.events)
                && quest.bans.iter().any(|ban| ban.forbids(ended, world.player.feet()))
            {
                return false;
            }
            if world.player.is_dead() {
                add_death(quest, from);
                return false;
            }
            if world.player.hearts() < hearts && !self.pass.takes_hits {
                return false;
            }
            if world.status() == Status::Finished {
                finish(quest, from, *link);
                return false;
            }
            // The last tick on which a late jump fires gives the longest leap.
            let is_last_chance =
                world.player.stance() == Stance::Air && world.player.late_jump() == Ticks(2);
            if world.player.stance() != stance || is_last_chance {
                break;
            }
        }
        true
    }

    #[inline]
    fn step(&mut self, quest: &mut Quest, world: &mut World, buttons: Buttons) {
        self.events.clear();
        world.step(buttons, &mut self.events);
        quest.note_tick(world, &self.events);
    }

    /// Keeps `world` to search from, unless one as good has been. True if it is kept.
    fn offer(
        &mut self,
        quest: &mut Quest,
        world: &World,
        key: StateKey,
        link: u32,
        flight: Flight,
    ) -> bool {
        let centre = world.player.rect().centre();
        // Far above the map there is nothing more to find.
        let is_lost = centre.y < world.level.terrain.bounds().min.y - 64 * CELL;
        if is_lost || !self.seen.admit(&self.pass, &key) {
            return false;
        }
        if self.pass.dies_in_empty_reaches && quest.chart.cells.is_in_empty_reaches(cell_of(centre))
        {
            add_death(quest, key);
            return false;
        }
        self.keep(quest, State { world: world.clone(), key, link, flight });
        true
    }

    fn keep(&mut self, quest: &mut Quest, state: State) {
        let State { world, key, link, flight: _ } = &state;
        let cell = cell_of(world.player.rect().centre());
        quest.note_state(world, key, *link);
        if let Some(graph) = &mut quest.graph {
            graph.add_state(world, key, *link);
        }
        let index = *self.region_of.entry((cell, key.chapter)).or_insert(self.regions.len());
        if index == self.regions.len() {
            let visits = self.visits.entry(cell).or_default();
            *visits += 1;
            self.regions.push(Region {
                cell,
                tries: 0,
                revisits: *visits - 1,
                distance: None,
                waiting: VecDeque::new(),
                has_probe_start: false,
            });
        }
        self.waiting_bytes += bytes(world);
        let Region { waiting, has_probe_start, .. } = &mut self.regions[index];
        if self.pass.probes && world.player.has_footing() && !*has_probe_start {
            *has_probe_start = true;
            self.waiting_bytes += bytes(world);
            self.probe_starts.push(state.clone());
        }
        let state = Box::new(state);
        // Of those that wait, one on firm ground has the most ways to go on.
        let is_in_air = |state: &State| state.world.player.stance() == Stance::Air;
        if is_in_air(&state) || waiting.front().is_some_and(|first| !is_in_air(first)) {
            waiting.push_back(state);
        } else {
            waiting.push_front(state);
        }
        if waiting.len() == 1 {
            self.enqueue(quest, index);
        }
    }

    fn enqueue(&mut self, quest: &mut Quest, index: usize) {
        let region = &mut self.regions[index];
        let Some(State { world, key, .. }) = region.waiting.front().map(Box::as_ref) else {
            return;
        };
        let distance = *region.distance.get_or_insert_with(|| quest.distance(world, region.cell));
        // With every state sought, taking them in the order of time keeps few waiting.
        let is_timed = quest.has_target() || quest.graph.is_some();
        let place = PER_CELL * i64::from(distance)
            + PER_TRY * i64::from(region.tries)
            + if is_timed { i64::from(world.tick().0) } else { 0 }
            + PER_REVISIT * i64::from(region.revisits)
            - if is_timed { PER_HEADWAY } else { PER_CELL } * i64::from(key.headway);
        self.queue.push(Reverse((place, index)));
    }

    /// Sorts the regions anew once what is sought has changed, but no more often than is worth it.
    fn keep_sorted(&mut self, quest: &mut Quest) {
        let (aim_changes, tried) = self.sorted_at;
        let cost = quest.chart.cells.len() / 64 + self.regions.len() / 16;
        if aim_changes == quest.aim_changes || self.tried - tried <= cost {
            return;
        }
        self.sorted_at = (quest.aim_changes, self.tried);
        quest.forget_distances();
        for region in &mut self.regions {
            region.distance = None;
        }
        for Reverse((_, index)) in std::mem::take(&mut self.queue).into_vec() {
            self.enqueue(quest, index);
        }
    }

    /// Empties regions from the back of the queue.
    fn forget_worse_half(&mut self) {
        let queue = std::mem::take(&mut self.queue).into_sorted_vec();
        for &Reverse((_, index)) in &queue {
            let waiting = &mut self.regions[index].waiting;
            if self.waiting_bytes > MOST_WAITING_BYTES / 2 {
                self.waiting_bytes -=
                    waiting.iter().map(|state| bytes(&state.world)).sum::<usize>();
                *waiting = VecDeque::new();
            }
        }
        let kept = queue
            .into_iter()
            .filter(|Reverse((_, index))| !self.regions[*index].waiting.is_empty());
        self.queue = kept.collect();
    }
}

fn finish(quest: &mut Quest, from: StateKey, last: Link) {
    if let Some(graph) = &mut quest.graph {
        graph.add_finish(from.pose);
    }
    if matches!(quest.target, Target::Finish) {
        quest.arrive(last);
    }
}

fn add_death(quest: &mut Quest, from: StateKey) {
    if let Some(graph) = &mut quest.graph {
        graph.add_death(from.pose);
    }
}

fn add_edge(quest: &mut Quest, from: StateKey, to: StateKey) {
    if let Some(graph) = &mut quest.graph {
        graph.add_edge(from.pose, to.pose);
    }
}

/// About how much memory a waiting state takes.
fn bytes(world: &World) -> usize {
    let things = &world.things;
    let has_own_progress = !world.leaves_coins() || !world.level.wiring.flags.is_empty();
    size_of::<State>()
        + 48
        + size_of_val(things.actors())
        + size_of_val(things.shots())
        + if has_own_progress || !things.loose_blocks().is_empty() { 300 } else { 0 }
}
