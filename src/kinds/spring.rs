//! Springs.

use super::api::{Activation, Anchor, Category, KindRules, Landmark, Look, Row, TileState};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::level::property::PropertyDef;
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::Dots;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Step, World};

const HEIGHT: PropertyDef =
    PropertyDef::number(&["height"], 6.0, 0.5..=40.0, "how many tiles it throws the hero");

const SPRING: EventType = EventType::new("spring", |_| Feedback {
    stretch: 0.3,
    rumble: 0.35,
    lights_up: true,
    ..Feedback::ring(Particle::Dust, 2, 0.7)
});

const SPRUNG: TileState = TileState::new(&["active", "pressed"], "as it throws the hero");

#[derive(Debug)]
pub struct Spring {
    height: Dots,
}

impl KindRules for Spring {
    const ROW: Row = Row {
        class: "spring",
        letter: Some('S'),
        help: "Throws the hero upward.",
        properties: &[&HEIGHT, &flags::SETS_WHEN_TOUCHED, &flags::WHEN],
        words: "trampoline, springboard, jump pad, bounce pad, bouncer, launch pad",
        hints: "spring, bounce, bouncy",
        category: Category::Mechanism,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 0.5],
        anchor: Anchor::Feet,
        events: &[&SPRING],
    };

    const TILE_STATES: &[&TileState] = &[&SPRUNG];
    const NEEDS_GRAVITY: bool = true;

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(Some(Self { height: reader.movement().tiles(reader.properties.number(&HEIGHT)?) }))
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        let player = &mut step.world.player;
        // A hero that it has just thrown takes a few ticks to get clear.
        if !player.is_thrown() && !player.is_riding() && !player.is_dead() {
            player.throw(step.movement.launch(self.height), step.movement);
            step.set_flags(&step.level.things[id].sets, Persistence::UntilDeath);
            step.emit(SPRING.at(step.level.things[id].rect.centre()));
        }
    }

    fn look(&self, _id: ThingId, _world: &World, is_lit: bool) -> Look {
        Look::PLAIN.with(&SPRUNG, is_lit)
    }

    fn landmark(&self) -> Option<Landmark> {
        Some(Landmark::Launcher)
    }
}
