//! Ladders. They are part of the terrain; climbing is in `world/player/ladder.rs`.

use super::api::{Activation, Anchor, Category, KindRules, Row, SURFACE, TileState};
use crate::behaviours::flags::{self, WhenMeans};
use crate::files::Problem;
use crate::level::terrain::Plane;
use crate::level::things::ThingReader;

#[derive(Debug)]
pub struct Ladder;

impl KindRules for Ladder {
    const ROW: Row = Row {
        class: "ladder",
        letter: Some('H'),
        help: "Climbed with up and down. Its top is a floor.",
        properties: &[&flags::WHEN],
        words: "ladder, climb, climbable, climbing, escalera, escada, echelle, leiter",
        hints: "rope, vine",
        category: Category::Terrain(Plane::Ladder),
        is_block: false,
        activation: Activation::Never,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[],
    };

    const TILE_STATES: &[&TileState] = &[&SURFACE];
    const NEEDS_GRAVITY: bool = true;

    type State = ();

    fn read(_reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(None)
    }
}
