//! Flyers.

use super::api::{Activation, Anchor, Category, KindRules, Look, Row, TileState, Wobble};
use crate::behaviours::flags::{self, WhenMeans};
use crate::behaviours::flight::{self, Chase};
use crate::behaviours::{enemy, path};
use crate::files::Problem;
use crate::level::things::{ThingId, ThingReader};
use crate::world::easing::Roaming;
use crate::world::{Actor, Step, Surroundings, World};
use glam::ivec2;

#[derive(Debug)]
pub struct Flyer;

impl KindRules for Flyer {
    const ROW: Row = Row {
        class: "flyer",
        letter: Some('F'),
        help: "An enemy that follows its path through the air, or hovers without one.",
        properties: &[
            &path::PATH,
            &path::SPEED,
            &path::PAUSE,
            &path::HEAD_START,
            &enemy::STOMPABLE,
            &enemy::POINTS,
            &enemy::HEALTH,
            &enemy::CHASE,
            &enemy::JUMPS,
            &enemy::SHOOTS,
            &enemy::BOSS,
            &enemy::NEXT_PHASE,
            &enemy::FACES,
            &enemy::SETS,
            &flags::WHEN,
        ],
        words: "flyer, flier, flying enemy, flying monster, air enemy, bat, bee, wasp",
        hints: "ghost, eagle, fly, bird, drone",
        category: Category::Enemy,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [0.75, 0.75],
        anchor: Anchor::Centre,
        events: enemy::EVENTS,
    };

    const TILE_STATES: &[&TileState] = enemy::TILE_STATES;

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        path::follow(reader)?;
        let (speed, heading) = (reader.speed(&path::SPEED)?, ivec2(reader.facing(), 0));
        enemy::read(reader, speed, &enemy::SHOOTS, heading)?;
        if reader.thing.enemy.as_ref().is_some_and(|enemy| enemy.has_ways()) {
            reader.thing.activation = Activation::Range;
            reader.thing.use_built_in("chaser");
        }
        if reader.thing.enemy.as_ref().is_some_and(|enemy| enemy.chases()) {
            reader.thing.roaming = Roaming::Anywhere;
        }
        Ok(Some(Self))
    }

    fn wake(&self, id: ThingId, step: &mut Step) {
        flight::wake(id, step);
    }

    fn act(&self, flyer: &mut Actor, around: &Surroundings, step: &mut Step) {
        flight::act(flyer, Chase::Pursues, around, step);
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        let hovers = !world.level.things[id].motion.moves();
        Look { wobble: hovers.then_some(Wobble::Bob(1000)), ..enemy::look(id, world) }
    }
}
