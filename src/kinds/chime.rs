//! Chimes play their tune, again and again, while the hero is near and has not begun to answer.

use std::collections::BTreeMap;

use glam::IVec2;

use super::api::{
    Activation, Anchor, Category, KindRules, KindState, Landmark, Listed, Look, Row, TileState,
};
use super::{KindData, door};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::behaviours::lock::{self, LockId};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::chance;
use crate::level::property::{PropertyDef, PropertyStack};
use crate::level::things::{Thing, ThingId, ThingReader, Things, ThingsBuilder};
use crate::level::units::{CELL, Ticks};
use crate::map::Colour;
use crate::palette;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{SearchKey, Step, World};

const LENGTH: PropertyDef = PropertyDef::whole(
    &["length"],
    4,
    1..=32,
    "notes in the tune; the highest among the chimes counts",
);

const SETS: PropertyDef = flags::sets("flags that answering its tune turns on, for good");

/// Semitones above the first chime's note. Any two of these sound well together.
const PENTATONIC: [u8; 10] = [0, 4, 7, 12, 16, 2, 9, 14, 19, 21];
/// Its amount is the chime's place in its row.
pub const CHIME: EventType = EventType::new("chime", |note| Feedback {
    semitones: PENTATONIC[note as usize % PENTATONIC.len()],
    lights_up: true,
    ..Feedback::SOUND
});
const WRONG: EventType =
    EventType::new("wrong", |_| Feedback { tint: palette::RED, ..Feedback::puff(Particle::Burst) });
const SOLVED: EventType = EventType::new("solved", |_| Feedback::FIREWORKS);

const LEAD_IN: Ticks = Ticks(45);
const NOTE: Ticks = Ticks(36);
const LIT: Ticks = Ticks(26);
const REST: Ticks = Ticks(75);
/// A tune starts with the hero this near to its chimes, in dots, and stops at twice as far.
const EARSHOT: IVec2 = IVec2::splat(5 * CELL);

const RINGING: TileState =
    TileState::new(&["active"], "while it rings; without such a tile, it shakes");

#[derive(Debug)]
pub struct Chime {
    lock: LockId,
    /// Its place in its row, from the left.
    note: u8,
    /// Only the first of a row has it.
    tune: Option<Box<Tune>>,
}

#[derive(Debug)]
struct Tune {
    /// The chimes to touch, in order.
    notes: Vec<ThingId>,
    /// The box round all the chimes of its colour.
    bounds: Rect,
}

#[derive(Clone, Debug, Default)]
pub struct Chimes {
    playing: Vec<Playing>,
    /// The one that the hero was touching in the last tick.
    touched: Option<ThingId>,
}

/// A tune that the hero is in earshot of.
#[derive(Clone, Copy, Debug)]
struct Playing {
    /// The chime that has the tune.
    first: ThingId,
    lock: LockId,
    /// How many notes have been answered rightly.
    answered: usize,
    since: Ticks,
}

impl KindRules for Chime {
    const ROW: Row = Row {
        class: "chime",
        letter: Some('!'),
        help: "Blocks that play a tune in notes and light. Touching them in that order opens a door.",
        properties: &[&lock::COLOUR, &LENGTH, &SETS, &flags::WHEN],
        words: "chime",
        hints: "",
        category: Category::Mechanism,
        is_block: true,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&CHIME, &WRONG, &SOLVED],
    };

    const TILE_STATES: &[&TileState] = &[&RINGING];

    type State = Chimes;

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        reader.properties.whole(&LENGTH)?;
        Ok(Some(Self { lock: lock::read(reader), note: 0, tune: None }))
    }

    /// Numbers the chimes of each colour, and composes their tune.
    fn link(things: &mut [Thing], builder: &mut ThingsBuilder) -> Result<(), Problem> {
        let mut rows: BTreeMap<LockId, Vec<ThingId>> = BTreeMap::new();
        for (id, thing) in (0..).map(ThingId).zip(things.iter()) {
            if let Some(chime) = Self::of(thing) {
                rows.entry(chime.lock).or_default().push(id);
            }
        }
        for (lock, mut row) in rows {
            row.sort_by_key(|id| things[id.0 as usize].rect.min.to_array());
            let chimes = row.iter().map(|id| &things[id.0 as usize]);
            let bounds =
                chimes.clone().map(|chime| chime.rect).reduce(Rect::union).unwrap_or_default();
            let length = tune_length(chimes.map(|it| it.origin.item_in(builder.map).settings()))?;
            let notes = compose(&row, length, builder.rules.seed ^ u64::from(lock.0) << 32);
            let mut tune = Some(Box::new(Tune { notes, bounds }));
            for (place, id) in row.iter().enumerate() {
                let chime = Self { lock, note: place as u8, tune: tune.take() };
                things[id.0 as usize].data = Some(KindData::Chime(chime));
            }
        }
        Ok(())
    }

    fn begin_tick(step: &mut Step) {
        let things = &step.level.things;
        for &first in things.of_kind(Self::KIND) {
            if let Some(Self { lock, tune: Some(tune), .. }) = Self::of(&things[first])
                && !step.world.is_gone(first)
            {
                play(first, *lock, tune, step);
            }
        }
    }

    fn after_touches(near: &[ThingId], step: &mut Step) {
        if step.level.things.of_kind(Self::KIND).is_empty() {
            return;
        }
        let is_rung =
            |id: &ThingId| step.level.things[*id].kind == Self::KIND && step.is_touching(*id);
        let touched = step.nearest::<Self>(near.iter().copied().filter(is_rung));
        if touched != Self::state(step.world).touched {
            Self::state_mut(step.world).touched = touched;
            if let Some(id) = touched {
                answer(id, step);
            }
        }
    }

    fn look(&self, id: ThingId, world: &World, is_lit: bool) -> Look {
        let is_ringing = |playing: &Playing| playing.note(world).is_some_and(|(it, _)| it == id);
        let colour = palette::rainbow(self.note.into());
        if is_lit || Self::state(world).playing.iter().any(is_ringing) {
            Look { tint: colour, shakes: true, ..Look::PLAIN }.with(&RINGING, true)
        } else {
            Look { tint: colour.zip(Colour::WHITE, |a, b| (2 * a + b) / 3), ..Look::PLAIN }
        }
    }

    fn landmark(&self) -> Option<Landmark> {
        Some(Landmark::Opener(self.lock))
    }
}

fn tune_length<'a>(chimes: impl Iterator<Item = PropertyStack<'a>>) -> Result<usize, Problem> {
    let (mut asked, mut usual) = (None, None);
    for properties in chimes {
        let is_set = properties.find(&LENGTH).is_some_and(|it| !it.is_default());
        let longest = if is_set { &mut asked } else { &mut usual };
        *longest = (*longest).max(Some(properties.lenient_if(true).whole(&LENGTH)?));
    }
    Ok(asked.or(usual).unwrap_or(1) as usize)
}

/// A tune in which no chime follows itself, unless there is only one.
fn compose(chimes: &[ThingId], length: usize, seed: u64) -> Vec<ThingId> {
    let count = chimes.len() as u64;
    let mut place = chance(seed, u64::MAX);
    let mut notes = Vec::new();
    for note in 0..length as u64 {
        place = (place % count + 1 + chance(seed, note) % (count - 1).max(1)) % count;
        notes.push(chimes[place as usize]);
    }
    notes
}

impl Playing {
    fn notes<'t>(&self, things: &'t Things) -> &'t [ThingId] {
        let tune = Chime::of(&things[self.first]).and_then(|chime| chime.tune.as_ref());
        tune.map_or(&[], |tune| &tune.notes)
    }

    /// The chime that the tune has come to, and for how long it has been lit.
    fn note(&self, world: &World) -> Option<(ThingId, Ticks)> {
        let notes = self.notes(&world.level.things);
        let time = (world.tick() - self.since) % (LEAD_IN + NOTE * notes.len() as u32 + REST);
        if self.answered > 0 || time < LEAD_IN {
            return None;
        }
        let (index, lit_for) = ((time - LEAD_IN) / NOTE, (time - LEAD_IN) % NOTE);
        notes.get(index as usize).filter(|_| lit_for < LIT).map(|id| (*id, lit_for))
    }
}

/// Starts a tune, stops it, or sounds its next note.
fn play(first: ThingId, lock: LockId, tune: &Tune, step: &mut Step) {
    let world = &mut *step.world;
    let is_within = |range| {
        world.player.rect().overlaps(tune.bounds.grown(range)) && !world.progress.is_open(lock)
    };
    match Chime::state(world).playing.iter().find(|it| it.lock == lock) {
        None if is_within(EARSHOT) => {
            let playing = Playing { first, lock, answered: 0, since: world.tick() };
            Chime::state_mut(world).playing.push(playing);
        }
        None => {}
        Some(_) if !is_within(2 * EARSHOT) => {
            Chime::state_mut(world).playing.retain(|it| it.lock != lock);
        }
        Some(playing) => {
            if let Some((id, Ticks::ZERO)) = playing.note(world) {
                ring(id, step);
            }
        }
    }
}

fn ring(id: ThingId, step: &mut Step) {
    let thing = &step.level.things[id];
    if let Some(chime) = Chime::of(thing) {
        step.emit(CHIME.at(thing.rect.centre()).with_amount(chime.note.into()));
    }
}

/// The hero has struck the chime `id`.
fn answer(id: ThingId, step: &mut Step) {
    ring(id, step);
    let things = &step.level.things;
    let lock = Chime::of(&things[id]).map(|chime| chime.lock);
    let all = &Chime::state(step.world).playing;
    let Some(index) = all.iter().position(|it| Some(it.lock) == lock) else { return };
    let playing @ Playing { lock, answered, .. } = all[index];
    let (notes, at) = (playing.notes(things), things[id].rect.centre());
    if notes[answered] != id {
        // Touching the last right one again is no mistake: the hero may only have bounced.
        if answered == 0 || notes[answered - 1] != id {
            let anew = Playing { answered: 0, since: step.world.tick(), ..playing };
            Chime::state_mut(step.world).playing[index] = anew;
            step.emit(WRONG.at(at));
        }
    } else if answered + 1 < notes.len() {
        Chime::state_mut(step.world).playing[index].answered += 1;
    } else {
        Chime::state_mut(step.world).playing.remove(index);
        step.world.progress.open_lock(lock);
        for &other in things.of_kind(Chime::KIND) {
            if Chime::of(&things[other]).is_some_and(|chime| chime.lock == lock) {
                step.set_flags(&things[other].sets, Persistence::ForGood);
            }
        }
        step.emit(SOLVED.at(at));
        door::open_all(lock, step);
    }
}

impl KindState for Chimes {
    fn search_key(&self, _world: &World, key: &mut SearchKey) {
        // The hero's place says what it touches, and a tune may be answered at any time.
        let Self { playing, touched: _ } = self;
        for &Playing { lock, answered, first: _, since: _ } in playing {
            if answered > 0 {
                key.add_lasting((lock, answered));
                key.headway += answered as u32;
            }
        }
    }

    fn forget_contacts(&mut self) {
        self.touched = None;
    }
}
