//! Doors.

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::api::{Activation, Anchor, Category, KindRules, Landmark, Listed, Look, Row};
use crate::behaviours::lock::{self, LockId};
use crate::files::Problem;
use crate::level::things::{Thing, ThingId, ThingReader, ThingsBuilder};
use crate::level::units::CELL;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Step, World};

const DOOR: EventType = EventType::new("door", |_| Feedback {
    shake: 0.06,
    rumble: 0.35,
    ..Feedback::ring(Particle::Dust, 4, 0.5)
});

#[derive(Debug)]
pub struct Door {
    lock: LockId,
}

impl KindRules for Door {
    const ROW: Row = Row {
        class: "door",
        letter: 'D',
        help: "Solid until touched with its key, or until the chimes of its colour are answered.",
        properties: &[&lock::COLOUR],
        words: "door",
        hints: "gate, lock, porte, puerta, porta",
        category: Category::Mechanism,
        is_block: true,
        activation: Activation::Touch,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&DOOR],
    };

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(Some(Self { lock: lock::read(reader) }))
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
            if let Some(door) = Self::of(thing)
                && settled.insert(door.lock)
            {
                let colour = match builder.locks[door.lock].name.as_str() {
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
        if step.world.progress.is_open(self.lock) {
            open_joined(id, self.lock, step);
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

    fn look(&self, _id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look { colour: world.level.things.locks[self.lock].colour, ..Look::PLAIN }
    }

    fn landmark(&self) -> Option<Landmark> {
        Some(Landmark::Gate(self.lock))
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
        if Door::of(piece).is_some_and(|door| door.lock == lock) && !step.world.is_gone(id) {
            step.world.progress.collect(id, piece);
            step.emit(DOOR.at(piece.rect.centre()));
            pieces.extend(things.blocks.find(piece.rect.grown(IVec2::splat(CELL / 2))));
        }
    }
}
