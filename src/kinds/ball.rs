//! Balls bounce off whatever is solid. One that is lost comes back at its home.

use glam::{IVec2, ivec2};

use super::api::{Activation, Anchor, Category, KindRules, Look, Row};
use crate::behaviours::flags::{self, WhenMeans};
use crate::behaviours::harm::Harm;
use crate::files::Problem;
use crate::level::fingerprint::Encoder;
use crate::level::property::PropertyDef;
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::{Dots, Fines, Velocity};
use crate::palette;
use crate::world::easing::Roaming;
use crate::world::event::{EventType, Feedback};
use crate::world::{Actor, Body, Step, Surroundings, World};

const SPEED: PropertyDef = PropertyDef::speed(
    4.0,
    "tiles a second along each axis; below 0, or flipped, it sets off to the left",
);
const GRAVITY: PropertyDef = PropertyDef::bool(
    &["gravity"],
    false,
    "whether it falls, and bounces back to the height where it was placed",
);

const BOUNCE: EventType = EventType::new("bounce", |_| Feedback::SOUND.nearby());

const LOWEST_BOUNCE: Dots = Dots::cells(2);

#[derive(Debug)]
pub struct Ball {
    speed: Fines,
    falls: bool,
}

impl KindRules for Ball {
    const ROW: Row = Row {
        class: "ball",
        letter: Some('B'),
        help: "Bounces off whatever is solid, changing colour, and hurts.",
        properties: &[&SPEED, &GRAVITY, &flags::WHEN],
        words: "",
        hints: "ball",
        category: Category::Enemy,
        is_block: false,
        activation: Activation::Range,
        when_means: WhenMeans::Present,
        point_size: [0.75, 0.75],
        anchor: Anchor::Centre,
        events: &[&BOUNCE],
    };

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        reader.thing.harm = Some(Harm::Hurts(1));
        reader.thing.roaming = Roaming::Anywhere;
        reader.free_from_ground();
        let speed = reader.speed(&SPEED)? * reader.facing();
        Ok(Some(Self {
            speed,
            falls: reader.properties.bool(&GRAVITY)? && !reader.movement().is_top_down,
        }))
    }

    fn wake(&self, id: ThingId, step: &mut Step) {
        let y = if self.falls { Fines::ZERO } else { self.speed.abs() };
        step.wake_actor(id, Velocity { x: self.speed, y }, IVec2::ZERO);
    }

    fn act(&self, ball: &mut Actor, around: &Surroundings, step: &mut Step) {
        let movement = &step.level.rules.movement;
        let body = &mut ball.body;
        if self.falls {
            body.velocity.y = movement.pull_down(body.velocity.y);
        }
        let (across, down) = (body.take_dots_x(), body.take_dots_y());
        let hit_wall = !body.push(ivec2(across.0, 0), around);
        if hit_wall {
            body.velocity.x = -body.velocity.x;
        }
        let hit_floor_or_roof = !self.move_down(body, down, around);
        if hit_floor_or_roof && self.falls && down > Dots::ZERO {
            let peak = step.level.things[ball.id].rect.max.y;
            body.velocity.y = -movement.launch(Dots(body.rect.max.y - peak).max(LOWEST_BOUNCE));
        } else if hit_floor_or_roof {
            body.velocity.y = -body.velocity.y;
        }
        ball.heading.x = body.velocity.x.signum();
        if hit_wall || hit_floor_or_roof {
            ball.bounces = ball.bounces.wrapping_add(1);
            step.emit(BOUNCE.at(body.rect.centre()));
        }
    }

    fn fingerprint(&self, out: &mut Encoder) {
        if self.speed < Fines::ZERO {
            out.word("leftward");
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        let bounces = world.things.actor(id).map_or(0, |ball| ball.bounces);
        // Both are pale, since a tint can only darken, and neither is a coin's.
        let tint = if bounces.is_multiple_of(2) { palette::PINK } else { palette::WHITE };
        Look { tint, ..Look::PLAIN }
    }
}

impl Ball {
    /// False if it met something. One that does not fall bounces off the map's top and bottom too.
    fn move_down(&self, body: &mut Body, Dots(down): Dots, around: &Surroundings) -> bool {
        if self.falls && down > 0 {
            return body.fall(Dots(down), around);
        }
        let (to, bounds) = (body.rect.moved(ivec2(0, down)), around.terrain.fixed.bounds());
        let leaves = if down < 0 { to.min.y < bounds.min.y } else { to.max.y > bounds.max.y };
        (self.falls || !leaves) && body.push(ivec2(0, down), around)
    }
}
