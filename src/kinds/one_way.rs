//! One-way floors. They are part of the terrain, and things only where they need drawing.

use super::api::{Activation, Anchor, Category, KindRules, Row};
use crate::behaviours::flags::{self, WhenMeans};
use crate::behaviours::surface;
use crate::files::Problem;
use crate::level::terrain::Plane;
use crate::level::things::ThingReader;

#[derive(Debug)]
pub struct OneWay;

impl KindRules for OneWay {
    const ROW: Row = Row {
        class: "one_way",
        letter: Some('='),
        help: "A floor that the hero jumps up through, and drops through with down and jump.",
        properties: &[&surface::FRICTION, &surface::CONVEYOR, &flags::WHEN],
        words: "one way, one sided, jump through, jump thru, pass through, drop through, \
                fall through, semi solid, top only, top solid, solid top, soft platform, \
                thin platform, cloud platform",
        hints: "ledge, bridge",
        category: Category::Terrain(Plane::Ledge),
        is_block: false,
        activation: Activation::Never,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[],
    };

    const NEEDS_GRAVITY: bool = true;

    type State = ();

    fn read(_reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(None)
    }
}
