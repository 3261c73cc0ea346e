//! Boxes. One is an ordinary block until it moves, and a `LooseBlock` from then on.

use glam::{IVec2, ivec2};
use smallvec::SmallVec;

use super::KindData;
use super::api::{
    Activation, Anchor, Category, KindRules, KindState, Listed, Look, Row, TileState,
};
use crate::behaviours::flags::{self, WhenMeans};
use crate::behaviours::surface::Surface;
use crate::files::Problem;
use crate::geometry::{Buckets, Rect};
use crate::level::terrain::Plane;
use crate::level::things::{Solidity, Thing, ThingId, ThingReader, ThingsBuilder};
use crate::level::units::{CELL, Dots, Fines, Ticks, Velocity};
use crate::world::easing::{Easing, Roaming};
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Block, Body, LooseBlock, SearchKey, Stance, Step, Surroundings, World, carry};

const PUSH: EventType = EventType::new("push", |_| Feedback::puff(Particle::Dust));
const THUD: EventType = EventType::new("thud", |_| Feedback::ring(Particle::Dust, 2, 0.6).nearby());
const RETURN: EventType = EventType::new("grow", |_| Feedback::SPARKLES.nearby());

/// In tiles a second.
const PUSH_SPEED: f64 = 3.75;

const MOVING: TileState = TileState::new(&["moving"], "while it is pushed or falls");

#[derive(Debug)]
pub struct Pushable {
    /// Whether it stays where it was placed until it is pushed, and so costs nothing till then.
    is_settled: bool,
}

/// The boxes that were crushed or fell out of the map, and wait for room at their homes.
#[derive(Clone, Debug, Default)]
pub struct Lost(Vec<ThingId>);

impl KindRules for Pushable {
    const ROW: Row = Row {
        class: "pushable",
        letter: Some('b'),
        help: "A box that falls, is pushed one at a time, is stood on, and holds a `hold` switch down. It slides on over ice. One that is lost comes back where it was placed. Seen from above, it is shoved a tile at a time, any of four ways.",
        properties: &[&flags::WHEN],
        words: "pushable, push block, push box, movable box, movable crate",
        hints: "",
        category: Category::Mechanism,
        is_block: true,
        activation: Activation::Never,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&PUSH, &THUD, &RETURN],
    };

    const TILE_STATES: &[&TileState] = &[&MOVING];

    type State = Lost;

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        reader.thing.left_out_by = Some(Easing::Blocks);
        reader.thing.roaming = Roaming::Ground;
        let is_free = reader.free_from_ground();
        Ok(is_free.then_some(Self { is_settled: false }))
    }

    fn link(things: &mut [Thing], builder: &mut ThingsBuilder) -> Result<(), Problem> {
        if things.iter().all(|thing| thing.kind != Self::KIND) {
            return Ok(());
        }
        let movers = things.iter().filter(|it| it.solidity != Solidity::None && it.motion.moves());
        let movers = Buckets::new(movers.map(|mover| (mover.sweep(), ())));
        let (terrain, is_top_down) = (builder.terrain, builder.rules.movement.is_top_down);
        for thing in things.iter_mut().filter(|thing| Self::of(thing).is_some()) {
            let under = thing.rect.sole().moved(IVec2::Y);
            let is_settled = (is_top_down
                || terrain.touches(Plane::Solid, under) && terrain.surface(under).is_none())
                && movers.find(thing.rect).is_empty()
                && !terrain.may_hold(thing.rect);
            thing.data = Some(KindData::Pushable(Self { is_settled }));
        }
        Ok(())
    }

    fn begin_tick(step: &mut Step) {
        let things = &step.level.things;
        if things.of_kind(Self::KIND).is_empty() {
            return;
        }
        bring_back(step);
        let (world, pushed) = (&*step.world, pushed(step));
        let may_move = |id: &ThingId| {
            let is_settled = Self::of(&things[*id]).is_some_and(|it| it.is_settled);
            (!is_settled || pushed == Some(*id) || world.things.loose_block(*id).is_some())
                && !world.is_gone(*id)
        };
        let mut boxes: SmallVec<[ThingId; 8]> =
            things.of_kind(Self::KIND).iter().copied().filter(may_move).collect();
        // The lowest go first, and carry the rest.
        boxes.sort_by_key(|id| -world.rect_of(*id).max.y);
        for id in boxes {
            move_box(id, pushed == Some(id), step);
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look::PLAIN.with(&MOVING, world.has_just_moved(id))
    }
}

/// Where each box is.
pub fn places(world: &World) -> impl Iterator<Item = Rect> {
    let boxes = world.level.things.of_kind(Pushable::KIND).iter();
    boxes.filter(|id| !world.is_gone(**id)).map(|id| world.rect_of(*id))
}

/// The box that the hero is walking into.
fn pushed(step: &Step) -> Option<ThingId> {
    let (player, way) = (&step.world.player, step.input.held.direction());
    let hero = player.rect();
    let ahead = match player.stance() {
        Stance::Ground | Stance::Swim if way.x != 0 => {
            Rect { max: hero.max - ivec2(0, step.movement.step.0), ..hero }.moved(ivec2(way.x, 0))
        }
        // Of two side by side, the one before its middle.
        Stance::TopDown if player.shoves() == Some(way) => {
            Rect::at(hero.centre() + way * (hero.size() / 2 + 1), IVec2::ONE)
        }
        _ => return None,
    };
    let blocks = Surroundings::within(step.world, step.level, ahead).blocks.into_iter();
    let boxes = blocks.filter(|block| Pushable::of(&step.level.things[block.id]).is_some());
    boxes.max_by_key(|block| block.rect.max.y).map(|block| block.id)
}

fn move_box(id: ThingId, is_pushed: bool, step: &mut Step) {
    let (level, movement) = (step.level, &step.level.rules.movement);
    let at_home = LooseBlock { id, body: Body::new(level.things[id].rect), moved: IVec2::ZERO };
    let before = step.world.things.loose_block(id).copied();
    let mut body = before.map_or_else(|| Body::new(home(id, step.world)), |block| block.body);
    let start = body.rect;
    let mut around = Surroundings::within(step.world, level, body.reach());
    around.blocks.retain(|block| block.id != id);
    let was_resting = body.velocity.y == Fines::ZERO && !movement.is_top_down;
    if !carry::follow_blocks(&mut body, was_resting, &around, movement.step)
        || level.terrain.has_fallen_out(body.rect)
    {
        step.world.things.send_away(id);
        return Pushable::state_mut(step.world).0.push(id);
    }

    // By itself it never moves into the hero.
    let hero = step.world.player.rect();
    if !step.world.player.is_dead() && !hero.overlaps(body.rect) {
        around.blocks.push(Block {
            id,
            rect: hero,
            moved: IVec2::ZERO,
            one_way: false,
            surface: Surface::PLAIN,
        });
    }
    if movement.is_top_down {
        shove(&mut body, at_home.body.rect, is_pushed, &around, step);
    } else if around.supports(body.rect) {
        if body.velocity.y.dots() >= Dots(3) {
            step.emit(THUD.at(body.rect.feet()));
        }
        body.stop_y();
        let belt = around.surface_under(body.rect).carry(around.tick);
        slide(&mut body, belt, &around, movement.step);
        if is_pushed {
            body.velocity.x = movement.tiles_a_second(PUSH_SPEED) * step.input.held.direction().x;
        } else if !around.surface_under(body.rect).is_slippery() {
            body.stop_x();
        }
        let (speed, dots) = (body.velocity.x, body.take_dots_x());
        let has_moved = slide(&mut body, dots, &around, movement.step);
        if !has_moved {
            body.stop_x();
        }
        if is_pushed {
            step.world.player.push_along(speed);
        }
        if is_pushed && has_moved && (step.world.tick() % Ticks(12)).is_zero() {
            step.emit(PUSH.at(body.rect.feet()));
        }
    } else {
        body.stop_x();
        body.fall_freely(movement, &around);
    }

    let after = LooseBlock { id, body, moved: body.rect.min - start.min };
    if after != before.unwrap_or(at_home) {
        step.world.things.set_loose_block(after);
    }
}

/// One tick, seen from above. It sets off only if there is room all the way to its next stop.
fn shove(body: &mut Body, home: Rect, is_pushed: bool, around: &Surroundings, step: &mut Step) {
    if body.velocity == Velocity::ZERO {
        let speed = step.movement.tiles_a_second(PUSH_SPEED);
        let velocity = Velocity::towards(step.world.player.aim(), speed);
        let stop =
            next_stop(&Body::moving(body.rect.moved(step.world.player.aim()), velocity), home);
        if !is_pushed || around.is_blocked(body.rect.union(stop)) {
            return;
        }
        body.velocity = velocity;
        body.rect = body.rect.moved(step.world.player.aim());
        step.emit(PUSH.at(body.rect.feet()));
    }
    let left = next_stop(body, home).min - body.rect.min;
    let by = body.take_dots().clamp(-left.abs(), left.abs());
    if !body.push(by, around) || by == left {
        *body = Body::new(body.rect);
        step.world.player.stand_back();
    }
}

/// Where a box that is seen from above will stop: the next place that is whole tiles from `home`.
pub fn next_stop(body: &Body, home: Rect) -> Rect {
    let way = ivec2(body.velocity.x.signum(), body.velocity.y.signum());
    let to_go = ((home.min - body.rect.min) * way).rem_euclid(IVec2::splat(CELL));
    body.rect.moved(to_go * way)
}

/// Moves a dot at a time, so that it drops into a hole that only just fits. False if it met a wall.
fn slide(body: &mut Body, Dots(dots): Dots, around: &Surroundings, lip: Dots) -> bool {
    for _ in 0..dots.abs() {
        if !around.supports(body.rect) {
            break;
        }
        if !body.walk(Dots(dots.signum()), around, lip) {
            return false;
        }
    }
    true
}

/// Where it was placed or, if that was on a mover, where the mover has that place now.
fn home(id: ThingId, world: &World) -> Rect {
    let things = &world.level.things;
    let floors = things.blocks.find(things[id].rect.moved(IVec2::Y * 2));
    let is_on_mover = floors.iter().any(|floor| things[*floor].motion.moves());
    if is_on_mover { world.home_of(id) } else { things[id].rect }
}

fn bring_back(step: &mut Step) {
    for index in (0..Pushable::state(step.world).0.len()).rev() {
        let id = Pushable::state(step.world).0[index];
        let home = home(id, step.world);
        let room = home.grown(ivec2(0, -1));
        if !step.world.is_blocked(room) && !step.world.bodies().any(|body| body.overlaps(home)) {
            step.world.things.bring_back(id);
            Pushable::state_mut(step.world).0.remove(index);
            step.emit(RETURN.at(home.centre()));
        }
    }
}

impl KindState for Lost {
    fn search_key(&self, _world: &World, key: &mut SearchKey) {
        let Self(boxes) = self;
        if !boxes.is_empty() {
            key.add_lasting(boxes);
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{DVec2, dvec2};

    use crate::testing::{Run, divides, plan, run};

    /// The first box's top left corner, in tiles.
    fn place(run: &Run) -> DVec2 {
        run.world.rect_of(run.thing("pushable")).min.as_dvec2() / 32.0
    }

    #[test]
    fn it_is_pushed_evenly_drops_into_a_hole_that_just_fits_and_is_walked_over() {
        let filled = run("P.b.....G|#####.###|#########").play("200 right");
        assert!(filled.finished());
        assert_eq!(place(&filled), dvec2(5.0, 1.0));
        let strides: Vec<f64> =
            filled.trace[20..40].windows(2).map(|it| it[1].0.x - it[0].0.x).collect();
        assert_eq!(strides, [2.0 / 32.0; 19]);
    }

    #[test]
    fn one_box_stops_another_and_carries_what_is_on_it() {
        assert_eq!(place(&run("P.b..b..|########").play("200 right")).x, 4.0);
        assert_eq!(place(&run("..b....#|P.b....#|########").play("200 right")), dvec2(6.0, 0.0));
    }

    #[test]
    fn it_rides_movers_and_belts_slides_on_ice_and_sinks_slowly() {
        assert!(place(&run("P...b........|#...MM::::::.|.............").play("60")).x > 6.5);
        let floor = |name, value| {
            plan("P.b......#|##########")
                .object("solid", [2.0, 1.0, 7.0, 1.0], &[(name, value)])
                .start()
        };
        assert_eq!(place(&floor("conveyor", "2").play("60")).x, 4.0);
        assert_eq!(place(&floor("friction", "0.2").play("20 right, 200")).x, 8.0);
        let depth = |fill: &str| {
            place(&run(&format!("P#b|{}###", format!("##{fill}|").repeat(9))).play("60")).y
        };
        assert!(depth("w") < 4.0 && depth(".") == 9.0);
    }

    #[test]
    fn a_lost_one_comes_back_and_a_checkpoint_keeps_its_place() {
        assert_eq!(place(&run("P.b....|#####..").play("65 right, 90")), dvec2(2.0, 0.0));
        let saved = run("P.b..C........|##############").play("120 right, 1 respawn, 40");
        assert!((5.0..6.5).contains(&place(&saved).x), "{}", place(&saved));
    }

    #[test]
    fn the_search_makes_a_step_of_one_and_a_weight() {
        let cliff = |floor| {
            plan(&format!(
                "...........G|...........#|...........#|...........#|{floor}|############"
            ))
        };
        divides(cliff("P.b........#"), cliff("P..........#"));
        let plate = |floor| {
            plan(&format!("############|.........#..|.........#..|{floor}|############"))
                .object("switch", [4.0, 3.75, 1.0, 0.25], &[("mode", "hold"), ("sets", "gate")])
                .object("door", [9.0, 3.0, 1.0, 1.0], &[("when", "gate")])
        };
        divides(plate("P.b........G"), plate("P..........G"));
    }
}
