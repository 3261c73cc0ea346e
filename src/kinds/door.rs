//! Doors.

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::api::{Activation, Anchor, Category, KindRules, Landmark, Listed, Look, Row, TileState};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::behaviours::lock::{self, LockId};
use crate::files::Problem;
use crate::level::property::PropertyDef;
use crate::level::things::{Thing, ThingId, ThingReader, ThingsBuilder};
use crate::level::units::CELL;
use crate::level::wiring::ConditionId;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Step, World};

const WHEN: PropertyDef =
    flags::when("it is open while this holds, and shuts again once nothing is in its way");
const SETS: PropertyDef = flags::sets("flags that unlocking it turns on, for good");

const SHUT: EventType = EventType::new("door_shut", |_| Feedback {
    shake: 0.06,
    ..Feedback::ring(Particle::Dust, 2, 0.4)
});
const DOOR: EventType = EventType::new("door", |_| Feedback {
    shake: 0.06,
    rumble: 0.35,
    ..Feedback::ring(Particle::Dust, 4, 0.5)
});

const OPEN: TileState =
    TileState::remaining(&["open"], "while it is open; without such a tile, it vanishes");

#[derive(Debug)]
pub struct Door {
    /// `None` if only a flag opens it.
    lock: Option<LockId>,
}

impl KindRules for Door {
    const ROW: Row = Row {
        class: "door",
        letter: Some('D'),
        help: "Solid until touched with its key, or until the chimes of its colour are answered. With `when` and no colour, only flags open it.",
        properties: &[&lock::COLOUR, &SETS, &WHEN],
        words: "door",
        hints: "gate, lock, porte, puerta, porta",
        category: Category::Mechanism,
        is_block: true,
        activation: Activation::Touch,
        when_means: WhenMeans::Open,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&DOOR, &SHUT],
    };

    const TILE_STATES: &[&TileState] = &[&OPEN];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let condition = reader.thing.presence.map(|id| &reader.builder.wiring[id]);
        let has_flag = condition.is_some_and(|condition| !condition.unless.is_empty());
        let has_lock = !has_flag || reader.properties.find(&lock::COLOUR).is_some();
        let lock = has_lock.then(|| lock::read(reader));
        match lock {
            Some(lock) => reader.builder.locks[lock].has_door = true,
            None => reader.thing.use_built_in("gate"),
        }
        Ok(Some(Self { lock }))
    }

    /// Names one door of each colour that nothing opens.
    fn link(things: &mut [Thing], builder: &mut ThingsBuilder) -> Result<(), Problem> {
        let mut settled = FxHashSet::default();
        for thing in things.iter() {
            if let Some(Landmark::Opener(lock)) = thing.landmark() {
                settled.insert(lock);
            }
        }
        for thing in things.iter() {
            if let Some(&Self { lock: Some(lock) }) = Self::of(thing)
                && thing.presence.is_none()
                && settled.insert(lock)
            {
                let colour = match builder.locks[lock].name.as_str() {
                    "" => "without a colour".into(),
                    name => format!("of the colour \"{name}\""),
                };
                let what = format!("cannot be opened: there is no key or chime {colour}");
                builder.mistake(thing, &what);
            }
        }
        Ok(())
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        if let Some(lock) = self.lock.filter(|lock| step.world.progress.is_open(*lock)) {
            open_joined(id, lock, step);
        }
    }

    /// A snake goes a cell at a time, and would die on a door before touching it.
    fn after_touches(near: &[ThingId], step: &mut Step) {
        if !step.world.player.is_riding() {
            return;
        }
        for &id in near {
            if let Some(door) = Self::of(&step.level.things[id]) {
                door.touch(id, step);
            }
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look {
            colour: self.lock.and_then(|lock| world.level.things.locks[lock].colour),
            ..Look::PLAIN
        }
        .with(&OPEN, world.is_gone(id))
    }

    fn landmark(&self) -> Option<Landmark> {
        self.lock.map(Landmark::Gate)
    }
}

/// Lets the doors that the `changed` conditions have just opened or shut be seen and heard.
pub fn announce(changed: &[ConditionId], step: &mut Step) {
    let things = &step.level.things;
    for &id in things.of_kind(Door::KIND) {
        let is_changed = things[id].presence.is_some_and(|it| changed.binary_search(&it).is_ok());
        if is_changed && !step.world.progress.is_removed(id) {
            let event = if step.world.is_gone(id) { &DOOR } else { &SHUT };
            step.emit(event.at(things[id].rect.centre()));
        }
    }
}

/// Opens every door of `lock`, wherever it is.
pub fn open_all(lock: LockId, step: &mut Step) {
    for &id in step.level.things.of_kind(Door::KIND) {
        open_joined(id, lock, step);
    }
}

/// Opens the door `id`, if it is of `lock`, and every piece of door joined to it.
fn open_joined(id: ThingId, lock: LockId, step: &mut Step) {
    let things = &step.level.things;
    let mut pieces = vec![id];
    while let Some(id) = pieces.pop() {
        let piece = &things[id];
        if Door::of(piece).is_some_and(|door| door.lock == Some(lock)) && !step.world.is_gone(id) {
            step.world.progress.collect(id, piece);
            step.set_flags(&piece.sets, Persistence::ForGood);
            step.emit(DOOR.at(piece.rect.centre()));
            pieces.extend(things.blocks.find(piece.rect.grown(IVec2::splat(CELL / 2))));
        }
    }
}
