//! Walkers patrol, and turn at walls, ledges, hazards and the ends of their path.

use std::ops::RangeInclusive;

use super::api::{Activation, Anchor, Category, KindRules, Look, Row, TileState};
use crate::behaviours::flags::{self, WhenMeans};
use crate::behaviours::path::{self, Path};
use crate::behaviours::prowl::{self, REST};
use crate::behaviours::{enemy, health, shooting};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::fingerprint::Encoder;
use crate::level::movement::Movement;
use crate::level::property::PropertyDef;
use crate::level::terrain::Plane;
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::{Dots, Fines, Velocity};
use crate::world::easing::Roaming;
use crate::world::{Actor, Step, Surroundings, World};
use glam::{IVec2, ivec2};

const SPEED: PropertyDef =
    PropertyDef::speed(2.0, "tiles a second; below 0, or flipped, it sets off to the left");

/// How far past the hero one that chases it goes before it turns.
const OVERRUN: Dots = Dots(12);

#[derive(Debug)]
pub struct Walker {
    /// The way that it sets off.
    heading: IVec2,
    speed: Fines,
    /// The x in dots that its middle keeps within.
    pub patrol: RangeInclusive<i32>,
    /// Seen from above, the places that its middle goes to in turn.
    round: Vec<IVec2>,
}

impl KindRules for Walker {
    const ROW: Row = Row {
        class: "walker",
        letter: Some('W'),
        help: "An enemy that patrols, turning at walls, ledges, hazards and the ends of its path. Seen from above, it follows its path, or else paces the way that it faces.",
        properties: &[
            &SPEED,
            &path::PATH,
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
        words: "walker, enemy, monster, mob, foe, baddie, hostile, boss, zombie, skeleton, goblin, \
                goomba, enemigo, inimigo, ennemi, gegner",
        hints: "slime, blob, snail, crab, spider, beetle, orc, rat, worm, creature, turtle, chicken, \
                pig, frog, opossum, wolf, bug, robot, alien, ogre, troll, demon, guard, soldier, mummy",
        category: Category::Enemy,
        is_block: false,
        activation: Activation::Range,
        when_means: WhenMeans::Present,
        point_size: [0.75, 0.75],
        anchor: Anchor::Feet,
        events: enemy::EVENTS,
    };

    const TILE_STATES: &[&TileState] = enemy::TILE_STATES;

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let middle = reader.thing.rect.centre().x;
        let path = Path::read(reader);
        let patrol = path.as_ref().map_or(i32::MIN..=i32::MAX, |path| {
            let xs = path.points.iter().map(|point| middle + point.x);
            xs.clone().min().unwrap_or(middle)..=xs.max().unwrap_or(middle)
        });
        let speed = reader.speed(&SPEED)? * reader.facing();
        let facing = if speed == Fines::ZERO { reader.facing() } else { speed.signum() };
        enemy::read(reader, speed, &enemy::SHOOTS, ivec2(reader.facing(), 0))?;
        if reader.properties.bool(&enemy::BOSS)? {
            reader.thing.use_built_in("boss");
        }
        reader.thing.roaming = Roaming::Ground;
        reader.free_from_ground();
        let (mut heading, mut round) = (ivec2(facing, 0), Vec::new());
        if reader.movement().is_top_down {
            heading = reader.heading() * facing * reader.facing();
            let points = path.into_iter().flat_map(|path| path.round(speed < Fines::ZERO));
            round.extend(points.map(|point| reader.thing.rect.centre() + point));
        }
        Ok(Some(Self { heading, speed, patrol, round }))
    }

    fn wake(&self, id: ThingId, step: &mut Step) {
        step.wake_actor(id, Velocity { x: self.speed, y: Fines::ZERO }, self.heading);
    }

    fn act(&self, walker: &mut Actor, around: &Surroundings, step: &mut Step) {
        let Some(phase) = step.world.phase_of(step.level, walker.id) else { return };
        let movement = &step.level.rules.movement;
        if movement.is_top_down {
            return prowl::act(walker, &self.round, phase, around, step);
        }
        let hero = enemy::look_for_hero(walker, phase, step);
        shooting::advance(walker, phase, None, step);
        let was_hopping = !walker.on_ground && walker.is_hopping;
        walker.on_ground =
            walker.body.velocity.y >= Fines::ZERO && around.supports(walker.body.rect);
        walker.is_hopping = was_hopping && !walker.on_ground;
        walker.body.velocity.x = phase.speed * walker.heading.x;
        if !walker.on_ground {
            return self.fly(walker, movement, around);
        }
        walker.body.stop_y();
        if phase.jumps.is_some_and(|interval| (step.world.tick() % interval).is_zero()) {
            walker.body.velocity.y = -movement.launch(movement.tiles(enemy::HOP_TILES));
            walker.on_ground = false;
            walker.is_hopping = true;
            return step.emit(enemy::HOP.at(walker.body.rect.feet()));
        }
        if !walker.resting.is_zero() {
            return walker.resting.count_down();
        }
        let from = walker.body.rect;
        if hero.is_some_and(|hero| (hero.x - from.centre().x) * walker.heading.x < -OVERRUN.0) {
            return turn(walker);
        }
        let dots = if walker.is_charging { Dots::ZERO } else { walker.body.take_dots_x() };
        if dots == Dots::ZERO {
            return;
        }
        let is_unhindered = walker.body.walk(dots, around, movement.step);
        let to = walker.body.rect;
        if !is_unhindered || !around.supports(to) || !self.may_go(from, to, movement.step, around) {
            walker.body.rect = from;
            // One that is after the hero waits at the edge.
            if hero.is_none() {
                turn(walker);
            }
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        enemy::look(id, world)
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
        for point in self.round.iter().chain(Some(&self.heading).filter(|way| way.y != 0)) {
            out.word("towards");
            out.point(*point);
        }
    }

    fn lose_actor(&self, id: ThingId, step: &mut Step) {
        health::remove(step, id);
    }
}

fn turn(walker: &mut Actor) {
    walker.heading.x = -walker.heading.x;
    walker.resting = REST;
}

impl Walker {
    /// One tick off the ground. A hop goes forward as long as there is something to land on.
    fn fly(&self, walker: &mut Actor, movement: &Movement, around: &Surroundings) {
        let body = &mut walker.body;
        if walker.is_hopping {
            let (from, dots) = (body.rect, body.take_dots_x());
            body.slide(dots, around, movement.step);
            let mut landed = *body;
            landed.fall(movement.tiles(enemy::HOP_TILES) + movement.step, around);
            if !self.may_go(from, landed.rect, movement.step, around) {
                body.rect = from;
            }
        }
        body.fall_freely(movement, around);
    }

    fn may_go(&self, from: Rect, to: Rect, Dots(lip): Dots, around: &Surroundings) -> bool {
        let (way, middle) = ((to.min.x - from.min.x).signum(), to.centre().x);
        // On a slope the ground under a leading foot is as far down as that foot is from the heel.
        let width = to.size().x;
        let foot = Rect::new(middle + way * width / 4, to.max.y, 1, width * 3 / 4 + lip);
        let has_footing = around.is_blocked(foot) || around.has_ledge(foot);
        let is_on_patrol =
            if way < 0 { middle >= *self.patrol.start() } else { middle <= *self.patrol.end() };
        let in_hazard = |rect| around.terrain.touches(Plane::Hazard, rect);
        has_footing && is_on_patrol && (!in_hazard(to) || in_hazard(from))
    }
}
