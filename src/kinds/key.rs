//! Keys.

use super::api::{
    Activation, Anchor, Category, KindRules, Landmark, Listed, Look, Row, TAKEN, TileState, Wobble,
};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::behaviours::lock::{self, LockId};
use crate::files::Problem;
use crate::level::things::{Thing, ThingId, ThingReader, ThingsBuilder};
use crate::world::event::{EventType, Feedback};
use crate::world::{Step, World};

const KEY: EventType = EventType::new("key", |_| Feedback::SPARKLES);

#[derive(Debug)]
pub struct Key {
    lock: LockId,
}

impl KindRules for Key {
    const ROW: Row = Row {
        class: "key",
        letter: Some('K'),
        help: "Opens every door of its colour, and is never used up or lost.",
        properties: &[&lock::COLOUR, &flags::SETS_WHEN_TAKEN, &flags::WHEN],
        words: "key",
        hints: "",
        category: Category::Pickup,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [0.75, 0.75],
        anchor: Anchor::Centre,
        events: &[&KEY],
    };

    const TILE_STATES: &[&TileState] = &[&TAKEN];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(Some(Self { lock: lock::read(reader) }))
    }

    fn link(things: &mut [Thing], builder: &mut ThingsBuilder) -> Result<(), Problem> {
        for (id, thing) in (0..).map(ThingId).zip(things) {
            if let Some(key) = Self::of(thing) {
                builder.locks[key.lock].key = Some(id);
            }
        }
        Ok(())
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        let key = &step.level.things[id];
        step.world.progress.collect(id, key);
        step.world.progress.open_lock(self.lock);
        step.set_flags(&key.sets, Persistence::ForGood);
        step.emit(KEY.at(key.rect.centre()));
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        let colour = world.level.things.locks[self.lock].colour;
        Look { colour, wobble: Some(Wobble::Bob(1400)), ..Look::PLAIN }
            .with(&TAKEN, world.progress.is_removed(id))
    }

    fn landmark(&self) -> Option<Landmark> {
        Some(Landmark::Opener(self.lock))
    }
}
