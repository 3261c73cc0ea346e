//! One go at one level: its world, its stage, and the trail that may become a ghost.

use std::sync::Arc;

use crate::files::Problem;
use crate::level::Level;
use crate::level::things::ThingId;
use crate::level::units::TICKS_A_SECOND;
use crate::save::{Finish, LevelStart, SavedRun, Settings};
use crate::scene::rooms::SeenRooms;
use crate::scene::{HeroFrame, Stage, Viewport};
use crate::world::{Buttons, Event, Status, World};

/// A run of more than an hour leaves no ghost.
const LONGEST_TRAIL: usize = 60 * 60 * 60;
/// Ticks of play that are worth keeping even with nothing to show for them.
const LONG_RUN: u32 = 30 * TICKS_A_SECOND;

pub struct Attempt {
    pub start: LevelStart,
    pub world: World,
    pub stage: Stage,
    /// How many coins the level has.
    pub coins: usize,
    /// Those that do something in the level.
    pub buttons: Buttons,
    pub has_goal: bool,
    /// What happened in the last tick.
    events: Vec<Event>,
    /// Buttons that the next tick gets, whatever is held.
    injected: Buttons,
    is_assisted: bool,
    is_altered: bool,
    /// Whether it began from a save.
    is_continued: bool,
    /// The checkpoint, and the deaths, as of the last tick.
    milestone: (Option<ThingId>, u32),
    /// The hero at each tick of the best run, and of this one.
    ghost: Vec<HeroFrame>,
    trail: Vec<HeroFrame>,
}

fn milestone(world: &World) -> (Option<ThingId>, u32) {
    (world.progress.checkpoint(), world.progress.deaths())
}

impl Attempt {
    pub fn new(level: Arc<Level>, start: LevelStart, viewport: Viewport) -> Result<Self, Problem> {
        Ok(Self::of(World::new(level)?, start, viewport))
    }

    fn of(world: World, start: LevelStart, viewport: Viewport) -> Self {
        Self {
            start,
            stage: Stage::new(&world, viewport),
            coins: world.level.things.coins().count(),
            buttons: world.level.buttons(),
            has_goal: world.level.has_end(),
            milestone: milestone(&world),
            world,
            events: Vec::new(),
            injected: Buttons::empty(),
            is_assisted: false,
            is_altered: false,
            is_continued: false,
            ghost: Vec::new(),
            trail: Vec::new(),
        }
    }

    /// Goes on from `run` instead. True if the level has been edited since.
    pub fn resume(&mut self, run: &SavedRun, viewport: Viewport) -> Result<bool, Problem> {
        let world = World::resumed(&self.world.level, &run.world)?;
        let is_edited = *world.level.fingerprint() != run.level;
        *self = Self {
            is_assisted: run.assisted,
            is_altered: run.altered || is_edited,
            is_continued: true,
            ..Self::of(world, LevelStart { score: run.carried_score, ..self.start }, viewport)
        };
        self.stage.seen = SeenRooms::at_places(&run.rooms, &self.world.level);
        self.stage.cut_to(&self.world);
        Ok(is_edited)
    }

    /// What there is to save: nothing before the first checkpoint, or once the run is over.
    pub fn saved_run(&self) -> Option<SavedRun> {
        let has_checkpoint = self.is_continued || self.world.progress.checkpoint().is_some();
        (has_checkpoint && !self.is_over()).then(|| SavedRun {
            level: self.world.level.fingerprint().clone(),
            carried_score: self.start.score,
            assisted: self.is_assisted,
            altered: self.is_altered,
            rooms: self.stage.seen.places(&self.world.level),
            world: self.world.snapshot(),
        })
    }

    /// Whether the goal has been reached, or the last life lost.
    pub fn is_over(&self) -> bool {
        let (lives, deaths) = (self.world.level.rules.lives, self.world.progress.deaths());
        let is_spent = self.world.player.is_dead() && lives.is_some_and(|lives| deaths >= lives);
        is_spent || self.world.status() != Status::Playing
    }

    /// Whether the hero has reached a checkpoint or died since this was last asked.
    pub fn take_milestone(&mut self) -> bool {
        let now = milestone(&self.world);
        std::mem::replace(&mut self.milestone, now) != now
    }

    pub fn is_continued(&self) -> bool {
        self.is_continued
    }

    pub fn set_ghost(&mut self, ghost: Vec<HeroFrame>) {
        self.ghost = ghost;
    }

    pub fn reload(
        &mut self,
        level: Arc<Level>,
        index: usize,
        viewport: Viewport,
    ) -> Result<(), Problem> {
        let start = LevelStart { index, ..self.start };
        let mut next = Self::of(self.world.moved_into(level)?, start, viewport);
        next.stage.keep_view(&self.stage);
        next.mark_altered();
        next.is_assisted = self.is_assisted;
        next.is_continued = self.is_continued;
        *self = next;
        Ok(())
    }

    /// The level was reloaded or the hero moved by hand. Such a run sets no record.
    pub fn mark_altered(&mut self) {
        self.is_altered = true;
    }

    pub fn is_altered(&self) -> bool {
        self.is_altered
    }

    pub fn apply_assists(&mut self, settings: &Settings) {
        self.world.player.set_invincible(settings.invincible);
        self.is_assisted |= settings.is_assisted();
    }

    /// Goes back to the checkpoint in the next tick, as a press that a replay can hold.
    pub fn respawn(&mut self) {
        self.injected = Buttons::RESPAWN;
    }

    /// Whether one more death ends the game.
    pub fn is_on_last_life(&self) -> bool {
        self.world.level.rules.lives == Some(self.world.progress.deaths() + 1)
    }

    /// Whether starting again would throw away more than a few seconds.
    pub fn has_something_to_lose(&self) -> bool {
        let progress = &self.world.progress;
        self.is_continued
            || progress.checkpoint().is_some()
            || progress.coins() > 0
            || !progress.open_locks().is_empty()
            || self.world.score() > 0
            || self.world.tick().0 >= LONG_RUN
    }

    /// Returns the buttons that the rules got.
    pub fn step(&mut self, held: Buttons, shows_ghost: bool, viewport: Viewport) -> Buttons {
        let buttons = held | std::mem::take(&mut self.injected);
        self.events.clear();
        self.world.step(buttons, &mut self.events);
        let ghost = self.ghost.get(self.trail.len()).filter(|_| shows_ghost);
        self.stage.advance(&self.world, &self.events, ghost.copied(), viewport);
        if self.trail.len() < LONGEST_TRAIL {
            self.trail.push(HeroFrame::of(&self.world));
        }
        buttons
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn score(&self) -> i64 {
        self.start.score.saturating_add(self.world.score())
    }

    /// The run as it goes on record, if it does.
    pub fn finish(&self) -> Option<Finish> {
        (!self.is_altered && !self.world.level.is_trial).then_some(Finish {
            ticks: self.world.tick().0,
            coins: self.world.progress.coins(),
            assisted: self.is_assisted,
            continued: self.is_continued,
        })
    }

    /// The hero at each tick so far, unless the run is too long for a ghost.
    pub fn trail(&self) -> Option<Vec<HeroFrame>> {
        (self.trail.len() < LONGEST_TRAIL).then(|| self.trail.clone())
    }
}
