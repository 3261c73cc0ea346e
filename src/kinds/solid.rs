//! Ground. It is part of the terrain, and a thing only where it needs drawing.

use super::api::{Activation, Anchor, Category, KindRules, Row, SURFACE, TileState};
use crate::behaviours::flags::{self, WhenMeans};
use crate::behaviours::surface::{self, Surface};
use crate::files::Problem;
use crate::level::terrain::Plane;
use crate::level::things::ThingReader;

#[derive(Debug)]
pub struct Solid;

impl KindRules for Solid {
    const ROW: Row = Row {
        class: "solid",
        letter: Some('#'),
        help: "Ground, walls and slopes.",
        properties: &[&surface::FRICTION, &surface::CONVEYOR, &flags::WHEN],
        words: "solid, collision, collide, collider, collidable, colliding, hitbox, physics, \
                blocked, blocking, blocker, impassable, unwalkable, static body, \
                background collision, colision, kollision, solide, solido",
        hints: "ground, wall, floor, terrain, platform, plateform, plattform, plataforma, block, \
                brick, land, ceiling, roof, slope, ramp, obstacle, crate, box, barrier, dirt, \
                dynamic item, dynamic object, pipe, suelo, chao, bloque, \
                plafond, tuberia, sol, boden, mur, pared",
        category: Category::Terrain(Plane::Solid),
        is_block: false,
        activation: Activation::Never,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[],
    };

    const TILE_STATES: &[&TileState] = &[&SURFACE];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        reader.thing.use_built_in(Surface::read(&reader.properties, reader.movement())?.built_in());
        Ok(None)
    }
}
