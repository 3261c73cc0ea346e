//! Checkpoints.

use glam::IVec2;

use super::api::{Activation, Anchor, Category, KindRules, Landmark, Look, Row, TileState};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::terrain::Plane;
use crate::level::things::{ThingId, ThingReader};
use crate::world::event::{EventType, Feedback};
use crate::world::{Step, World};

const CHECKPOINT: EventType = EventType::new("checkpoint", |_| Feedback::SPARKLES);

const ACTIVE: TileState = TileState::new(&["active"], "while it is the one to come back to");

#[derive(Debug)]
pub struct Checkpoint {
    /// Where the hero's feet go when it comes back.
    respawn: IVec2,
}

impl KindRules for Checkpoint {
    const ROW: Row = Row {
        class: "checkpoint",
        letter: Some('C'),
        help: "Where the hero comes back after dying, once touched. It refills the hearts.",
        properties: &[&flags::SETS_WHEN_TOUCHED, &flags::WHEN],
        words: "checkpoint, save point, respawn",
        hints: "",
        category: Category::Waypoint,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&CHECKPOINT],
    };

    const TILE_STATES: &[&TileState] = &[&ACTIVE];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        if !reader.movement().is_top_down {
            reader.thing.rect = too_high_to_jump(reader);
        }
        Ok(reader.room_for_hero(reader.thing.rect.feet()).map(|respawn| Self { respawn }))
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        let (world, things) = (&*step.world, &step.level.things);
        // Painted as a column of tiles, or side by side, several are still one checkpoint.
        let is_joined = |last: ThingId| {
            things[last].rect.overlaps(things[id].rect)
                || things[last].rect.overlaps(world.player.rect())
        };
        if world.progress.checkpoint().is_some_and(is_joined) {
            return;
        }
        step.set_flags(&things[id].sets, Persistence::UntilDeath);
        let saved = step.world.things.save(step.world.tick());
        step.world.progress.set_checkpoint(Some(id), self.respawn, saved);
        step.world.player.heal(u8::MAX);
        step.emit(CHECKPOINT.at(things[id].placed.centre()));
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look::PLAIN.with(&ACTIVE, world.progress.checkpoint() == Some(id))
    }

    fn landmark(&self) -> Option<Landmark> {
        Some(Landmark::Respawn(self.respawn))
    }
}

/// Its box, reaching up to the next floor or as high as the hero jumps.
fn too_high_to_jump(reader: &ThingReader) -> Rect {
    let (rect, terrain) = (reader.thing.rect, reader.builder.terrain);
    let reach = reader.movement().tiles(4.0).0 - rect.size().y;
    let is_open = |up: &i32| {
        let dot = Rect::new(rect.centre().x, rect.min.y - up, 1, 1);
        !terrain.touches(Plane::Solid, dot) && !terrain.touches(Plane::Ledge, dot)
    };
    let room = (1..=reach).take_while(is_open).count() as i32;
    Rect { min: rect.min - IVec2::Y * room, ..rect }
}
