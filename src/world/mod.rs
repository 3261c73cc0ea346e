//! The rules: one `World`, and one `step` that play, replays, tests and the prover all call.
//!
//! Nothing here reads a clock, a file or a window, and all arithmetic is whole, so the same
//! buttons give the same run everywhere. A `World` is cheap to clone, for the prover: what never
//! changes is in the shared `Level`, and what seldom changes is copied on write.

mod body;
mod buttons;
mod death;
mod event;
mod hero;
pub mod kinds;
mod replay;
mod surroundings;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use body::Body;
pub use buttons::Buttons;
pub use event::{Event, Happening};
use fixedbitset::FixedBitSet;
use glam::IVec2;
pub use hero::{Hero, Stance};
pub use kinds::Creature;
use kinds::{Crumbling, Morsel, Recital, Snake};
pub use replay::Replay;
use surroundings::Surroundings;

use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::Level;
use crate::level::notes::NOWHERE_TO_STAND;
use crate::level::things::{LockId, ThingId};

/// One run of one level, at one tick.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) level: Arc<Level>,
    /// How many steps have been taken.
    pub(crate) tick: u32,
    pub(crate) status: Status,
    pub(crate) hero: Hero,
    /// What was held in the last step.
    pub(crate) held: Buttons,
    /// The walkers and balls that are awake, sorted by id.
    pub(crate) creatures: Vec<Creature>,
    pub(crate) kept: Arc<Kept>,
    pub(crate) life: Arc<Life>,
    pub(crate) contacts: Contacts,
    /// Ticks until the hunger meter is empty; below zero, ticks of starving.
    pub(crate) fed: i32,
    /// The x of the deadly line, in fines.
    pub(crate) line: i64,
    /// An assist: only pits, crushing, a snake's crash and the deadly line kill.
    pub(crate) invincible: bool,
}

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// The hero has reached a goal.
    Finished,
    /// The map sets `lives`, and none is left.
    OutOfLives,
}

/// What outlasts a death. Whatever scores or unlocks is here, so dying neither farms nor loses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// Coins and keys taken and doors opened, by id.
    gone: FixedBitSet,
    /// Enemies and food that have scored in any life, and so score no more. Sorted.
    scored: Vec<ThingId>,
    score: i64,
    pub coins: u32,
    pub deaths: u32,
    /// Sorted.
    pub keys: Vec<LockId>,
    pub checkpoint: Option<ThingId>,
    /// Where the hero's feet go when it comes back.
    pub start: IVec2,
}

/// What a death puts back as it was.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Life {
    pub crumbling: Vec<Crumbling>,
    pub recitals: Vec<Recital>,
    pub snakes: Vec<Snake>,
    /// Enemies defeated and placed food picked up. Sorted.
    away: Vec<ThingId>,
    /// Food that has grown or been dropped.
    pub loose: Vec<Morsel>,
    pub inventory: Vec<Morsel>,
    /// Points from food that a spawner grew. A new checkpoint makes them safe.
    bonus: i64,
}

/// What the hero was touching last tick, for things that act only as a touch begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contacts {
    pub sign: Option<ThingId>,
    pub chime: Option<ThingId>,
    pub teleporter: bool,
    pub snake: bool,
    pub food: bool,
}

#[derive(Clone, Copy)]
struct Input {
    held: Buttons,
    pressed: Buttons,
}

impl Input {
    fn direction(self) -> IVec2 {
        self.held.direction()
    }
}

/// A step under way. Each file of rules adds its own part to this.
struct Tick<'a> {
    world: &'a mut World,
    level: &'a Level,
    input: Input,
    events: &'a mut Vec<Event>,
    /// Where the hero's feet were as it began this step, if it then came down through the air.
    fell_from: Option<i32>,
}

impl World {
    /// The start of `level`. It fails only if the level has nowhere to stand.
    pub fn new(level: Arc<Level>) -> Result<Self, Problem> {
        let start =
            level.spawn.ok_or_else(|| Problem::new(&level.map.path, NOWHERE_TO_STAND))?.feet;
        let gone = FixedBitSet::with_capacity(level.things.all.len());
        let kept = Kept {
            gone,
            scored: Vec::new(),
            score: 0,
            coins: 0,
            deaths: 0,
            keys: Vec::new(),
            checkpoint: None,
            start,
        };
        let mut world = Self {
            tick: 0,
            status: Status::Playing,
            hero: Hero::new(Rect::standing(start, level.rules.movement.size), level.rules.hearts),
            held: Buttons::empty(),
            creatures: Vec::new(),
            kept: Arc::new(kept),
            life: Arc::default(),
            contacts: Contacts::default(),
            fed: 0,
            line: 0,
            invincible: false,
            level,
        };
        world.begin_life(start, death::FAR);
        Ok(world)
    }

    /// The start of `level`, which is a new save of this world's, with the hero where it stands
    /// now or as near as there is room.
    pub(crate) fn moved_into(&self, level: Arc<Level>) -> Result<Self, Problem> {
        let convert = |dots| level.scale().dots(self.level.scale().pixels(dots));
        let (feet, start) = (convert(self.hero.feet()), convert(self.kept.start));
        let mut world = Self { tick: self.tick, invincible: self.invincible, ..Self::new(level)? };
        if self.kept.checkpoint.is_some() {
            Arc::make_mut(&mut world.kept).start = start;
        }
        if !self.hero.is_dead() && world.place_hero(feet) {
            world.hero.facing = self.hero.facing;
        }
        Ok(world)
    }

    /// Advances one sixtieth of a second with `buttons` held, adding what happens to `events`.
    /// Once the run is over it does nothing.
    pub fn step(&mut self, buttons: Buttons, events: &mut Vec<Event>) {
        if self.status != Status::Playing {
            return;
        }
        let level = Arc::clone(&self.level);
        let input = Input { held: buttons, pressed: buttons - self.held };
        (self.tick, self.held) = (self.tick.saturating_add(1), buttons);
        Tick { world: self, level: &level, input, events, fell_from: None }.run();
    }

    /// Whether the run goes on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The middle of the hero's feet, in the map's pixels.
    pub fn position(&self) -> [f64; 2] {
        self.level.scale().pixels(self.hero.feet()).into()
    }

    /// The points gained in this level.
    pub fn score(&self) -> i64 {
        self.kept.score + self.life.bonus
    }

    /// Whether a thing has been taken, opened or defeated, or has crumbled for now.
    #[inline]
    pub(crate) fn is_gone(&self, id: ThingId) -> bool {
        self.kept.gone.contains(id.0 as usize)
            || self.life.crumbling.iter().any(|block| block.id == id && block.has_fallen(self.tick))
            || self.life.away.binary_search(&id).is_ok()
    }

    /// How far a body at `rect` would fall before it landed, if that is less than `reach`.
    pub(crate) fn drop_below(&self, rect: Rect, reach: i32) -> Option<i32> {
        let around = Surroundings::within(self, &self.level, rect.grown(IVec2::new(0, reach + 1)));
        let mut body = Body::new(rect);
        (!body.fall(reach, &around)).then_some(body.rect.min.y - rect.min.y)
    }

    /// Whether a body at `rect` would be in a solid, be it terrain or a block.
    pub(crate) fn is_blocked(&self, rect: Rect) -> bool {
        Surroundings::within(self, &self.level, rect).is_blocked(rect)
    }
}

impl Tick<'_> {
    fn run(&mut self) {
        self.restore_crumbled();
        self.wake_and_sleep();
        self.move_creatures();
        self.play_tunes();
        if self.world.hero.is_dead() {
            return self.await_respawn();
        }
        if self.input.pressed.contains(Buttons::RESPAWN) {
            return self.die();
        }
        self.move_hero();
        let parts = [
            Self::touch_things,
            Self::touch_creatures,
            Self::digest,
            Self::chase,
            Self::meet_hazards,
        ];
        for part in parts {
            if self.world.status == Status::Playing && !self.world.hero.is_dead() {
                part(self);
            }
        }
    }

    fn move_hero(&mut self) {
        let movement = &self.level.rules.movement;
        let mut around = Surroundings::within(self.world, self.level, self.world.hero.body.reach());
        let hero = &mut self.world.hero;
        hero.count_down();
        around
            .blocks
            .retain(|block| !block.one_way || hero.dropping == 0 && hero.stance != Stance::Ladder);
        let before = hero.body.rect;
        if !kinds::mover::ride(
            &mut hero.body,
            hero.stance == Stance::Ground,
            &around,
            movement.step,
        ) {
            return self.die();
        }
        if hero.stance == Stance::Riding && hero.body.rect == before {
            return self.ride_snake(&around);
        }
        let (was_airborne, feet) = (matches!(hero.stance, Stance::Air | Stance::Wall), hero.feet());
        let tell = &mut |what, at| self.events.push(Event { what, at });
        hero.advance(self.input, &self.level.rules, &around, tell);
        self.fell_from = (was_airborne && (hero.body.velocity.y > 0 || hero.feet().y > feet.y))
            .then_some(feet.y);
    }

    fn tell(&mut self, what: Happening, at: IVec2) {
        self.events.push(Event { what, at });
    }

    fn kept(&mut self) -> &mut Kept {
        Arc::make_mut(&mut self.world.kept)
    }

    fn life(&mut self) -> &mut Life {
        Arc::make_mut(&mut self.world.life)
    }

    /// Takes a thing out of the level until the hero dies.
    fn send_away(&mut self, id: ThingId) {
        insert_sorted(&mut self.life().away, id);
    }

    /// Scores for a thing that comes back, unless it has scored before. Returns what it scored.
    fn score_once(&mut self, id: ThingId, points: i32) -> i32 {
        let points = if insert_sorted(&mut self.kept().scored, id) { points } else { 0 };
        self.kept().score += i64::from(points);
        points
    }

    /// Takes a thing out of the level for good.
    fn remove(&mut self, id: ThingId, points: i32) {
        let kept = self.kept();
        kept.gone.insert(id.0 as usize);
        kept.score += i64::from(points);
    }
}

/// False if it was there already.
fn insert_sorted<T: Ord>(list: &mut Vec<T>, item: T) -> bool {
    list.binary_search(&item).map_err(|place| list.insert(place, item)).is_err()
}
