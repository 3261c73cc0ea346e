//! What is sought from one start, and all that any search for it has found.

use fixedbitset::FixedBitSet;
use glam::IVec2;
use rustc_hash::{FxHashMap, FxHashSet};

use super::chart::Chart;
use super::distance::DistanceField;
use super::graph::Graph;
use super::jumps::Ban;
use super::pass::StateKey;
use super::zones::Zones;
use crate::behaviours::lock::LockId;
use crate::geometry::Rect;
use crate::kinds::coin;
use crate::level::things::ThingId;
use crate::level::units::{CELL, cell_of};
use crate::world::{Buttons, Event, Replay, World};

/// The link before the first.
pub const START: u32 = u32::MAX;
/// The most memory that distance fields may take, beyond the first.
const FIELD_BYTES: usize = 48 << 20;
/// With more coins or enemies than this to clear, a search is not drawn to the nearest.
const MOST_ERRANDS: usize = 2000;

pub enum Target {
    Finish,
    /// Footing in one of these cells, with that lasting state. They are about `near`, in dots.
    Place {
        near: Rect,
        places: FxHashSet<(IVec2, u64)>,
    },
    /// It has been reached, or there is none.
    None,
}

/// The last stretch of input on the way to a state.
#[derive(Clone, Copy)]
pub struct Link {
    /// The index of the link before.
    pub after: u32,
    pub buttons: Buttons,
    pub ticks: u8,
}

/// A state in which the hero can wait.
pub struct Footing {
    pub world: World,
    pub link: u32,
}

pub struct Quest<'c> {
    pub chart: &'c Chart<'c>,
    pub target: Target,
    /// The input that reaches the target.
    pub found: Option<Replay>,
    /// By their ids: those that are sought and not yet touched.
    pub coins: FixedBitSet,
    pub coins_left: usize,
    /// In an easier level, what stands in for the things left out.
    pub zones: Option<&'c Zones<'c>>,
    pub bans: Vec<Ban>,
    /// If there is one, every state is sought, and every step between two is noted.
    pub graph: Option<Graph>,
    pub links: Vec<Link>,
    /// The best in each cell with each lasting state, from which every search sets out.
    pub footings: Vec<Footing>,
    merits: FxHashMap<(IVec2, u64), i32>,
    /// By `CellIndex`: the cells that the hero's middle has been in.
    pub reached: FixedBitSet,
    /// The hero's feet where it came closest to a goal, and how close.
    pub closest: Option<(u32, IVec2)>,
    /// It goes up whenever a new cell or a coin is reached, or more is achieved than before.
    pub progress: u64,
    best_headway: u32,
    /// It goes up whenever what is sought changes.
    pub aim_changes: u64,
    fields: Vec<(Vec<LockId>, DistanceField<'c>)>,
}

impl<'c> Quest<'c> {
    pub fn new(chart: &'c Chart, start: &World, target: Target) -> Self {
        let mut world = start.clone();
        if !chart.coins_matter() {
            world.leave_coins();
        }
        Self {
            chart,
            target,
            found: None,
            coins: FixedBitSet::new(),
            coins_left: 0,
            zones: None,
            bans: Vec::new(),
            graph: None,
            links: Vec::new(),
            footings: vec![Footing { world, link: START }],
            merits: FxHashMap::default(),
            reached: FixedBitSet::with_capacity(chart.cells.len()),
            closest: None,
            progress: 0,
            best_headway: 0,
            aim_changes: 0,
            fields: Vec::new(),
        }
    }

    pub fn seek_coins(&mut self, coins: FixedBitSet) {
        self.coins_left = coins.count_ones(..);
        self.coins = coins;
    }

    pub fn has_target(&self) -> bool {
        !matches!(self.target, Target::None)
    }

    pub fn is_over(&self) -> bool {
        !self.has_target() && self.coins_left == 0 && self.graph.is_none()
    }

    pub fn drop_target(&mut self) {
        self.target = Target::None;
        self.aim_changes += 1;
    }

    pub fn arrive(&mut self, last: Link) {
        self.found = Some(self.input(last));
        self.drop_target();
    }

    /// The input from the start up to and including `last`.
    pub fn input(&self, last: Link) -> Replay {
        let back =
            std::iter::successors(Some(last), |link| self.links.get(link.after as usize).copied());
        let mut replay = Replay::default();
        for link in back.collect::<Vec<_>>().into_iter().rev() {
            replay.push(link.buttons, link.ticks.into());
        }
        replay
    }

    /// Takes in one tick of any state.
    #[inline]
    pub fn note_tick(&mut self, world: &World, events: &[Event]) {
        if let Some(index) = self.chart.cells.index(cell_of(world.player.rect().centre())) {
            self.progress += u64::from(!self.reached.put(index));
        }
        if self.coins_left > 0 {
            for event in events {
                self.note_coins(world, event);
            }
        }
    }

    fn note_coins(&mut self, world: &World, event: &Event) {
        let things = &self.chart.level.things;
        things.touchable.visit(Rect::at(event.at, IVec2::ONE), |id| {
            let is_touched = || event.is(&coin::COIN) && things[id].rect.centre() == event.at;
            if self.coins.contains(id.0 as usize) && (is_touched() || world.progress.has_taken(id))
            {
                self.coins.remove(id.0 as usize);
                self.coins_left -= 1;
                self.progress += 1;
                self.aim_changes += u64::from(!self.has_target());
            }
        });
    }

    /// Takes in a state that is new to some search.
    pub fn note_state(&mut self, world: &World, key: &StateKey, link: u32) {
        if key.headway > self.best_headway {
            self.best_headway = key.headway;
            self.progress += 1;
        }
        self.note_closest(world.player.feet());
        if !world.player.has_footing() || self.zones.is_some() {
            return;
        }
        let cell = cell_of(world.player.rect().centre());
        if let Target::Place { places, .. } = &self.target
            && places.contains(&(cell, key.lasting))
        {
            self.arrive(Link { after: link, buttons: Buttons::empty(), ticks: 0 });
        }
        let merit = self.merits.entry((cell, key.lasting)).or_insert(i32::MIN);
        if key.merit > *merit {
            *merit = key.merit;
            self.footings.push(Footing { world: world.clone(), link });
        }
    }

    fn note_closest(&mut self, feet: IVec2) {
        if !matches!(self.target, Target::Finish) {
            return;
        }
        let distances = self
            .chart
            .goals
            .iter()
            .take(64)
            .map(|goal| (goal.feet() - feet).as_dvec2().length() as u32);
        if let Some(distance) = distances.min()
            && self.closest.is_none_or(|(best, _)| distance < best)
        {
            self.closest = Some((distance, feet));
        }
    }

    /// Roughly how many cells the hero in `world` is from what it should do next.
    pub fn distance(&mut self, world: &World, cell: IVec2) -> u32 {
        if self.graph.is_some() {
            return 0;
        }
        if let Some(distance) = self.distance_to_errand(world, cell) {
            return distance;
        }
        let things = &self.chart.level.things;
        let keys =
            || world.progress.open_locks().iter().copied().filter(|it| things.locks[*it].has_door);
        let known = self.fields.iter().position(|(held, _)| held.iter().copied().eq(keys()));
        if known.is_none() && (self.fields.is_empty() || self.field_bytes() < FIELD_BYTES) {
            let sought: Vec<Rect> = match &self.target {
                Target::Finish => self.chart.goals.clone(),
                Target::Place { near, .. } => vec![*near],
                Target::None => self.coins.ones().map(|id| things.all[id].rect).collect(),
            };
            let keys: Vec<LockId> = keys().collect();
            let field = DistanceField::new(self.chart, &sought, &keys);
            self.fields.push((keys, field));
        }
        self.fields[known.unwrap_or(self.fields.len() - 1)].1.distance(cell)
    }

    /// To the nearest coin or enemy, while `all_coins` or `all_enemies` waits for one.
    fn distance_to_errand(&self, world: &World, cell: IVec2) -> Option<u32> {
        let level = self.chart.level;
        let things = &level.things;
        let wants_coins = level.wiring.all_coins.is_some() && !world.leaves_coins();
        if !wants_coins && things.counted_enemies.is_empty() || things.all.len() > MOST_ERRANDS {
            return None;
        }
        let coins = things
            .coins()
            .map(|(id, _)| id)
            .filter(|id| wants_coins && !world.progress.has_taken(*id));
        let enemies = things.counted_enemies.iter().copied().filter(|id| !world.has_left(*id));
        let cells_to =
            |id: ThingId| (things[id].rect.centre() / CELL - cell).abs().element_sum() as u32;
        coins.chain(enemies).map(cells_to).min()
    }

    /// Makes `distance` look at what is sought now.
    pub fn forget_distances(&mut self) {
        self.fields.clear();
    }

    fn field_bytes(&self) -> usize {
        self.fields.len() * self.chart.cells.len() * size_of::<u32>()
    }

    pub fn bytes(&self) -> usize {
        self.links.capacity() * size_of::<Link>()
            + self.footings.capacity() * (size_of::<Footing>() + 64)
            + self.field_bytes()
            + self.graph.as_ref().map_or(0, Graph::bytes)
    }
}
