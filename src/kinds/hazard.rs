//! Spikes, lava and saws. One that stays where it is is part of the terrain.

use super::api::{Activation, Anchor, Category, KindRules, Look, Row};
use crate::behaviours::enemy::Harm;
use crate::behaviours::path;
use crate::files::Problem;
use crate::level::terrain::Plane;
use crate::level::things::{ThingId, ThingReader};
use crate::world::World;

/// Which of the built-in hazards is the saw.
pub const SAW: usize = 1;

#[derive(Debug)]
pub struct Hazard;

impl KindRules for Hazard {
    const ROW: Row = Row {
        class: "hazard",
        letter: '^',
        help: "Kills on touch, forgiving a graze. With a path, it moves.",
        properties: &[&path::PATH, &path::SPEED, &path::PAUSE, &path::PHASE],
        words: "hazard, spike, lava, magma, acid, poison, toxic, trap, saw, sawblade, thorn, \
                danger, dangerous, deadly, death, dead zone, kill, killer, killing, lethal, fatal, hurt, \
                harm, harmful, dont touch, do not touch, no touch, bomb, pincho, espinho",
        hints: "damage, fire, flame, pit, laser, mine, reset point, pique, stachel, шип",
        category: Category::Terrain(Plane::Hazard),
        is_block: false,
        activation: Activation::Touch,
        point_size: [1.0, 1.0],
        anchor: Anchor::Centre,
        events: &[],
    };

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        if !reader.travels() {
            return Ok(None);
        }
        path::follow(reader)?;
        reader.thing.harm = Some(Harm::Kills);
        Ok(Some(Self))
    }

    fn look(&self, _id: ThingId, _world: &World, _is_lit: bool) -> Look {
        Look { built_in: SAW, ..Look::PLAIN }
    }
}
