//! Goals.

use super::api::{Activation, Anchor, Category, KindRules, Landmark, Look, Row, TileState};
use crate::behaviours::flags::{self, WhenMeans};
use crate::files::Problem;
use crate::level::things::{ThingId, ThingReader};
use crate::world::{Status, Step, World};

const ACTIVE: TileState = TileState::new(&["active"], "once the level is finished");

#[derive(Debug)]
pub struct Goal;

impl KindRules for Goal {
    const ROW: Row = Row {
        class: "goal",
        letter: Some('G'),
        help: "Ends the level.",
        properties: &[&flags::WHEN],
        words: "goal, exit, finish, victory, win, level end, end level, end of level, next level, \
                next map, level complete, level change, change level, flagpole, end flag, \
                end door, exit door, goal door, end portal, exit portal, salida, sortie, saida",
        hints: "flag, end, trophy, fin, meta, ziel",
        category: Category::Waypoint,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[],
    };

    const TILE_STATES: &[&TileState] = &[&ACTIVE];

    type State = ();

    fn read(_reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(Some(Self))
    }

    fn touch(&self, _id: ThingId, step: &mut Step) {
        step.finish_level();
    }

    fn look(&self, _id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look::PLAIN.with(&ACTIVE, world.status() == Status::Finished)
    }

    fn landmark(&self) -> Option<Landmark> {
        Some(Landmark::Goal)
    }
}
