//! Walkers patrol, and turn at walls, ledges, hazards and the ends of their path.

use std::ops::RangeInclusive;

use super::api::{Activation, Anchor, Category, KindRules, Row};
use crate::behaviours::enemy;
use crate::behaviours::path::{self, Path};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::fingerprint::Encoder;
use crate::level::property::PropertyDef;
use crate::level::terrain::Plane;
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::{Dots, Fines, Ticks, Velocity};
use crate::world::{Actor, Step, Surroundings};

const SPEED: PropertyDef =
    PropertyDef::speed(2.0, "tiles a second; below 0, or flipped, it sets off to the left");

/// How long it stands after turning.
const REST: Ticks = Ticks(10);

#[derive(Debug)]
pub struct Walker {
    speed: Fines,
    /// The x in dots that its middle keeps within.
    pub patrol: RangeInclusive<i32>,
}

impl KindRules for Walker {
    const ROW: Row = Row {
        class: "walker",
        letter: 'W',
        help: "An enemy that patrols, turning at walls, ledges, hazards and the ends of its path.",
        properties: &[&SPEED, &path::PATH, &enemy::STOMPABLE, &enemy::POINTS],
        words: "walker, enemy, monster, mob, foe, baddie, hostile, boss, zombie, skeleton, goblin, \
                goomba, enemigo, inimigo, ennemi, gegner",
        hints: "slime, blob, snail, crab, spider, beetle, orc, rat, worm, creature, turtle, chicken, \
                pig, frog, opossum, wolf, bug, robot, alien, ogre, troll, demon, guard, soldier, mummy",
        category: Category::Enemy,
        is_block: false,
        activation: Activation::Range,
        point_size: [0.75, 0.75],
        anchor: Anchor::Feet,
        events: &[&enemy::STOMP],
    };

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let middle = reader.thing.rect.centre().x;
        let patrol = Path::read(reader).map_or(i32::MIN..=i32::MAX, |path| {
            let xs = path.points.iter().map(|point| middle + point.x);
            xs.clone().min().unwrap_or(middle)..=xs.max().unwrap_or(middle)
        });
        enemy::read(reader)?;
        reader.free_from_ground();
        Ok(Some(Self { speed: reader.speed(&SPEED)? * reader.facing(), patrol }))
    }

    fn wake(&self, id: ThingId, step: &mut Step) {
        step.wake_actor(id, Velocity { x: self.speed, y: Fines::ZERO });
    }

    fn act(&self, walker: &mut Actor, around: &Surroundings, step: &mut Step) {
        let movement = &step.level.rules.movement;
        let body = &mut walker.body;
        walker.on_ground = around.supports(body.rect);
        if !walker.on_ground {
            body.velocity.y = movement.pull_down(body.velocity.y);
            let dots = body.take_dots_y().max(Dots::ZERO);
            body.fall(dots, around);
            return;
        }
        body.stop_y();
        if !walker.resting.is_zero() {
            return walker.resting.count_down();
        }
        let from = body.rect;
        let dots = body.take_dots_x();
        if dots == Dots::ZERO {
            return;
        }
        let unhindered = body.walk(dots, around, movement.step);
        if !unhindered || !self.may_go(from, body.rect, movement.step, around) {
            body.rect = from;
            body.velocity.x = -body.velocity.x;
            walker.resting = REST;
        }
    }

    fn fingerprint(&self, out: &mut Encoder) {
        if *self.patrol.start() != i32::MIN {
            out.word("patrol");
            out.number(*self.patrol.start());
            out.number(*self.patrol.end());
        }
        if self.speed < Fines::ZERO {
            out.word("leftward");
        }
    }

    fn lose_actor(&self, id: ThingId, step: &mut Step) {
        step.world.things.send_away(id);
    }
}

impl Walker {
    fn may_go(&self, from: Rect, to: Rect, Dots(lip): Dots, around: &Surroundings) -> bool {
        let (way, middle) = ((to.min.x - from.min.x).signum(), to.centre().x);
        // On a slope the ground under a leading foot is as far down as that foot is from the heel.
        let width = to.size().x;
        let foot = Rect::new(middle + way * width / 4, to.max.y, 1, width * 3 / 4 + lip);
        let has_footing =
            (around.is_blocked(foot) || around.has_ledge(foot)) && around.supports(to);
        let is_on_patrol =
            if way < 0 { middle >= *self.patrol.start() } else { middle <= *self.patrol.end() };
        let in_hazard = |rect| around.terrain.touches(Plane::Hazard, rect);
        has_footing && is_on_patrol && (!in_hazard(to) || in_hazard(from))
    }
}
