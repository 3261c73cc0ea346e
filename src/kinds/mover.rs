//! Moving platforms. One's place is a function of time; `world/carry.rs` has what it does to a body.

use super::api::{Activation, Anchor, Category, KindRules, Look, Row, TileState};
use crate::behaviours::flags::{self, WhenMeans};
use crate::behaviours::surface::{self, Surface};
use crate::behaviours::{arcade, path};
use crate::files::Problem;
use crate::level::property::PropertyDef;
use crate::level::things::{Solidity, Thing, ThingId, ThingReader, ThingsBuilder};
use crate::world::World;

const ONE_WAY: PropertyDef =
    PropertyDef::bool(&["one_way"], false, "whether the hero passes through from below");

const WHEN: PropertyDef =
    flags::when("it moves only while this holds, and otherwise stays where it has got to");

const MOVING: TileState = TileState::new(&["moving"], "while it moves");

#[derive(Debug)]
pub struct Mover;

impl KindRules for Mover {
    const ROW: Row = Row {
        class: "mover",
        letter: Some('M'),
        help: "A platform that follows its path and carries what stands on it.",
        properties: &[
            &path::PATH,
            &path::SPEED,
            &path::PAUSE,
            &path::HEAD_START,
            &ONE_WAY,
            &surface::FRICTION,
            &surface::CONVEYOR,
            &WHEN,
        ],
        words: "mover, moving platform, moving block, movable platform, mobile platform, \
                synch platform, sync platform, elevator, lift",
        hints: "moving",
        category: Category::Mechanism,
        is_block: true,
        activation: Activation::Never,
        when_means: WhenMeans::Moving,
        point_size: [2.0, 0.4375],
        anchor: Anchor::Centre,
        events: &[],
    };

    const TILE_STATES: &[&TileState] = &[&MOVING];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let part = reader.map().part_of(reader.item.layer);
        match arcade::motion(reader.map(), part, &reader.properties, &mut reader.thing.rect)? {
            Some(motion) => reader.thing.motion = motion,
            None => path::follow(reader)?,
        }
        if reader.properties.bool(&ONE_WAY)? && !reader.movement().is_top_down {
            reader.thing.solidity = Solidity::OneWay;
        }
        reader.thing.surface = Surface::read(&reader.properties, reader.movement())?;
        Ok(Some(Self))
    }

    fn link(things: &mut [Thing], builder: &mut ThingsBuilder) -> Result<(), Problem> {
        arcade::follow_leaders(builder.map, things)
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look::PLAIN.with(&MOVING, world.has_just_moved(id))
    }
}
