//! One go at one level: its world, its stage, and the trail that may become a ghost.

use std::sync::Arc;

use super::Start;
use crate::files::Problem;
use crate::level::{Game, Level};
use crate::save::{Finish, Ghost, Saves, Stored};
use crate::scene::{Figure, Stage, Viewport};
use crate::world::{Buttons, Event, World};

/// A run of more than an hour leaves no ghost.
const LONGEST_TRAIL: usize = 60 * 60 * 60;

pub struct Attempt {
    pub start: Start,
    pub world: World,
    pub stage: Stage,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    /// How many coins the level has.
    pub coins: usize,
    pub has_goal: bool,
    pub is_assisted: bool,
    /// Whether the level was reloaded or the hero moved by hand. Such a run sets no record.
    pub is_altered: bool,

    ghost: Stored<Ghost>,
    trail: Vec<Figure>,
}

impl Attempt {
    pub fn new(level: Arc<Level>, start: Start, viewport: Viewport) -> Result<Self, Problem> {
        Ok(Self::of(World::new(level)?, start, viewport))
    }

    fn of(world: World, start: Start, viewport: Viewport) -> Self {
        let (coins, has_goal) = (world.level.things.coins().count(), world.level.things.has_goal());
        Self {
            start,
            stage: Stage::new(&world, viewport),
            world,
            events: Vec::new(),
            coins,
            has_goal,
            is_assisted: false,
            is_altered: false,

            ghost: Stored::open(None),
            trail: Vec::new(),
        }
    }

    /// Fetches the best run so far. Returns whatever was wrong with its file.
    pub fn summon_ghost(&mut self, game: &Game, saves: &Saves, key: &str) -> Vec<String> {
        self.ghost = saves.ghost(key, &game.level_key(self.start.index));
        std::mem::take(&mut self.ghost.notices)
    }

    pub fn reload(
        &mut self,
        level: Arc<Level>,
        index: usize,
        viewport: Viewport,
    ) -> Result<(), Problem> {
        let mut next =
            Self::of(self.world.moved_into(level)?, Start { index, ..self.start }, viewport);
        next.stage.keep_view(&self.stage);
        *self = Self { is_altered: true, ..next };
        Ok(())
    }

    pub fn step(&mut self, buttons: Buttons, shows_ghost: bool, viewport: Viewport) {
        self.events.clear();
        self.world.step(buttons, &mut self.events);
        let ghost = self
            .ghost
            .trail
            .0
            .get(self.trail.len())
            .filter(|_| shows_ghost && self.ghost.map == self.world.level.map.fingerprint);
        self.stage.advance(&self.world, &self.events, ghost.copied(), viewport);
        if self.trail.len() < LONGEST_TRAIL {
            self.trail.push(Figure::of(&self.world));
        }
    }

    pub fn score(&self) -> i64 {
        self.start.score.saturating_add(self.world.score())
    }

    /// The run as it goes on record, if it does.
    pub fn finish(&self) -> Option<Finish> {
        let (ticks, coins, map) =
            (self.world.tick, self.world.kept.coins, self.world.level.map.fingerprint.clone());
        (!self.is_altered).then_some(Finish { ticks, coins, assisted: self.is_assisted, map })
    }

    /// Makes this run the ghost. Returns whatever went wrong.
    pub fn haunt(&mut self) -> Vec<String> {
        let (map, trail) =
            (self.world.level.map.fingerprint.clone(), std::mem::take(&mut self.trail));
        if trail.len() < LONGEST_TRAIL {
            self.ghost.change(move |ghost| {
                // Another copy of the game may just have done better.
                if ghost.map != map
                    || ghost.trail.0.len() >= trail.len()
                    || ghost.trail.0.is_empty()
                {
                    (ghost.map, ghost.trail.0) = (map.clone(), trail.clone());
                }
            });
        }
        std::mem::take(&mut self.ghost.notices)
    }
}
