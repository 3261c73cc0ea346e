//! Flyers.

use super::api::{Activation, Anchor, Category, KindRules, Look, Row, Wobble};
use crate::behaviours::{enemy, path};
use crate::files::Problem;
use crate::level::things::{ThingId, ThingReader};
use crate::world::World;

#[derive(Debug)]
pub struct Flyer;

impl KindRules for Flyer {
    const ROW: Row = Row {
        class: "flyer",
        letter: 'F',
        help: "An enemy that follows its path through the air, or hovers without one.",
        properties: &[
            &path::PATH,
            &path::SPEED,
            &path::PAUSE,
            &path::PHASE,
            &enemy::STOMPABLE,
            &enemy::POINTS,
        ],
        words: "flyer, flier, flying enemy, flying monster, air enemy, bat, bee, wasp",
        hints: "ghost, eagle, fly, bird, drone",
        category: Category::Enemy,
        is_block: false,
        activation: Activation::Touch,
        point_size: [0.75, 0.75],
        anchor: Anchor::Centre,
        events: &[&enemy::STOMP],
    };

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        path::follow(reader)?;
        enemy::read(reader)?;
        Ok(Some(Self))
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        let hovers = !world.level.things[id].motion.moves();
        Look { wobble: hovers.then_some(Wobble::Bob(1000)), ..Look::PLAIN }
    }
}
