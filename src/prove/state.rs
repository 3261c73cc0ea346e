//! When two worlds count as the same. Merging too much loses routes; too little, time.

use std::hash::{BuildHasher, Hash};

use glam::IVec2;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::geometry::Rect;
use crate::level::things::{Role, Thing};
use crate::level::units::{CELL, FINE};
use crate::world::{Buttons, Stance, World};

/// How finely one pass of the search tells states apart.
#[derive(Clone, Copy)]
pub struct Grain {
    /// Places are alike within squares of `1 << shift` dots, for a hero of the usual size.
    shift: i32,
    /// How many speeds are told apart between rest and a full run.
    run_speeds: i32,
    jump_speeds: i32,
    /// Ticks within which a mover's place in its round is alike.
    moment: u64,
    /// How many timings are tried of one place and speed in the air.
    flights: u8,
    /// Whether it goes on after a hit, to walk through an enemy or be thrown by one.
    pub takes_hits: bool,
    /// Ticks for which a choice of buttons is held.
    pub stride: u8,
}

/// The first pass is coarse in space and thorough in time, and finds most routes at once. If it
/// runs out of states, the second sets out from every footing that it found, and is the reverse.
pub const GRAINS: [Grain; 2] = [
    Grain {
        shift: 4,
        run_speeds: 1,
        jump_speeds: 3,
        moment: 20,
        flights: 6,
        takes_hits: true,
        stride: 5,
    },
    Grain {
        shift: 3,
        run_speeds: 2,
        jump_speeds: 5,
        moment: 90,
        flights: 1,
        takes_hits: false,
        stride: 3,
    },
];

/// How near, in dots, each sort of thing must be for its timing to matter.
const MOVER_RANGE: i32 = 7 * CELL;
const ENEMY_RANGE: i32 = 2 * CELL;

/// What a world looks like to the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Likeness {
    /// The hero's place, speed and footing, and what it has achieved.
    pose: u64,
    /// How the nearest movers, flyer, creature and other timed things stand, if any is near.
    timings: [Option<u64>; 4],
    in_air: bool,
    /// Whether holding or pressing jump could do anything.
    pub jump_matters: bool,
}

impl Likeness {
    /// Whether something near changes with time, so that waiting may be worth it.
    pub fn is_restless(&self) -> bool {
        self.timings.iter().any(Option::is_some)
    }
}

/// The best merit with which each pose has been met, alone and with each single timing. Timings
/// are not combined, as their number would then be a product and not a sum.
#[derive(Default)]
pub struct Seen(FxHashMap<u64, (i32, u8)>);

impl Seen {
    /// Notes a state. True if anything about it is new.
    pub fn admit(&mut self, grain: &Grain, likeness: &Likeness, merit: i32) -> bool {
        let (best, flights) = self.0.entry(likeness.pose).or_insert((i32::MIN, 0));
        let is_better = merit > std::mem::replace(best, merit.max(*best));
        if !is_better && (!likeness.is_restless() || likeness.in_air && *flights >= grain.flights) {
            return false;
        }
        let mut is_new = is_better;
        for timing in likeness.timings.iter().enumerate().filter(|(_, timing)| timing.is_some()) {
            let (best, _) = self.0.entry(hash((likeness.pose, timing))).or_insert((i32::MIN, 0));
            is_new |= merit > std::mem::replace(best, merit.max(*best));
        }
        if is_new && likeness.in_air && likeness.is_restless() {
            self.0
                .entry(likeness.pose)
                .and_modify(|(_, flights)| *flights = flights.saturating_add(1));
        }
        is_new
    }

    pub fn bytes(&self) -> usize {
        24 * self.0.capacity()
    }
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl Grain {
    pub fn likeness(&self, world: &World) -> Likeness {
        let (hero, rules) = (&world.hero, &world.level.rules);
        let (movement, velocity, in_air) =
            (&rules.movement, hero.body.velocity, hero.stance == Stance::Air);
        let timings =
            [self.movers(world), self.flyer(world), self.creature(world), self.others(world)];
        let enemy_near = timings[1].or(timings[2]).is_some();

        let shift = self.shift + (movement.scale as u32).max(1).ilog2() as i32;
        let run = (2 * self.run_speeds * velocity.x + velocity.x.signum() * movement.run)
            / (2 * movement.run);
        let rise = (velocity.y * self.jump_speeds).div_euclid(movement.jump.max(FINE));
        let late_jump = if in_air { hero.late_jump } else { 0 };
        let is_held = world.held.contains(Buttons::JUMP);
        let rising = hero.jumping && is_held && velocity.y < movement.jump / 8;
        let by_wall =
            || rules.wall_jump && world.is_blocked(hero.body.rect.grown(IVec2::new(CELL / 2, 0)));
        let jump_matters = !in_air || late_jump > 0 || rising || enemy_near || by_wall();
        let snake = world.life.snakes.last().filter(|_| hero.stance == Stance::Riding);
        let pose = hash((
            (hero.body.rect.min >> shift, run, rise, hero.stance),
            [late_jump, hero.stunned / 4, (jump_matters && is_held).into(), rising.into()],
            // One that has just been hurt can walk through the enemy.
            enemy_near && hero.safe > 0,
            snake.map(|snake| (snake.heading, snake.steered, snake.settling > 0)),
            chapter(world),
        ));
        Likeness { pose, timings, in_air, jump_matters }
    }

    fn phases(&self, thing: &Thing, tick: u32) -> u64 {
        let tracks = thing.motion().into_iter().flat_map(|motion| &motion.0);
        tracks.fold(0, |all, track| hash((all, track.phase(tick) / self.moment)))
    }

    /// The mover that is ridden, and the nearest other.
    fn movers(&self, world: &World) -> Option<u64> {
        let (hero, things, tick) = (world.hero.body.rect, &world.level.things, world.tick);
        let moving = |thing: &&Thing| periods(thing).next().is_some();
        let mut ridden = None;
        if world.hero.stance == Stance::Ground {
            let under = hero.sole().moved(IVec2::Y);
            things.blocks.visit(under, |id| {
                ridden = Some(&things[id])
                    .filter(|it| moving(it) && it.rect_at(tick).overlaps(under))
                    .or(ridden);
            });
        }
        // A rider may wait several rounds for a mover at the far end of its own.
        let from = ridden.map_or(hero, Thing::sweep);
        let in_step = |thing: &Thing| ridden.is_some_and(|it| periods(it).eq(periods(thing)));
        let mut other =
            Nearest::within(if world.hero.stance == Stance::Air { 3 * CELL } else { MOVER_RANGE });
        things.blocks.visit(from.grown(IVec2::splat(other.distance)), |id| {
            if let Some(thing) = Some(&things[id]).filter(|it| moving(it) && !in_step(it)) {
                other.offer(thing, from, extent(world, thing));
            }
        });
        ridden
            .or(other.found)
            .map(|_| hash([ridden, other.found].map(|it| it.map(|it| self.phases(it, tick)))))
    }

    fn flyer(&self, world: &World) -> Option<u64> {
        let (hero, things, mut flyer) =
            (world.hero.body.rect, &world.level.things, Nearest::within(ENEMY_RANGE));
        things.triggers.visit(hero.grown(IVec2::splat(ENEMY_RANGE)), |id| {
            if matches!(things[id].role, Role::Flyer { .. }) && !world.is_gone(id) {
                flyer.offer(&things[id], hero, extent(world, &things[id]));
            }
        });
        flyer.found.map(|thing| self.phases(thing, world.tick))
    }

    fn creature(&self, world: &World) -> Option<u64> {
        let mut creature = Nearest::within(if world.hero.stance == Stance::Air {
            ENEMY_RANGE / 2
        } else {
            ENEMY_RANGE
        });
        world
            .creatures
            .iter()
            .for_each(|it| creature.offer(it, world.hero.body.rect, it.body.rect));
        let side = 2 * self.moment as i32;
        creature.found.map(|it| {
            hash((it.body.rect.min.div_euclid(IVec2::splat(side)), it.body.velocity.x > 0))
        })
    }

    /// A crumbling block, a spawner that a hungry hero may wait at, or a snake that is yet to start.
    fn others(&self, world: &World) -> Option<u64> {
        let (hero, things, tick) = (world.hero.body.rect, &world.level.things, world.tick);
        let range = if world.hero.stance == Stance::Air { CELL / 2 } else { 2 * CELL };
        let crumbling =
            world.life.crumbling.iter().rfind(|it| gap(hero, things[it.id].rect) < range);
        let crumbling = crumbling.map(|it| it.ticks_to_return(tick) / self.moment as u32);
        let mut harvest = None;
        if world.level.rules.hunger.is_some() && world.hero.stance == Stance::Ground {
            things.sleepers.visit(hero.grown(IVec2::splat(3 * CELL)), |id| {
                if let Role::Spawner { interval, .. } = things[id].role {
                    harvest = Some((
                        tick % interval / 120,
                        world.life.loose.len(),
                        world.life.inventory.len(),
                    ));
                }
            });
        }
        let is_riding = world.hero.stance == Stance::Riding;
        (crumbling.is_some() || harvest.is_some() || is_riding).then(|| hash((crumbling, harvest)))
    }
}

/// On the ground, where the hero can wait, all that a thing will cover; in the air, where it is.
fn extent(world: &World, thing: &Thing) -> Rect {
    if world.hero.stance == Stance::Air { thing.rect_at(world.tick) } else { thing.sweep() }
}

fn periods(thing: &Thing) -> impl Iterator<Item = u64> {
    thing.motion().into_iter().flat_map(|motion| &motion.0).map(|track| track.period())
}

/// What has been achieved that opens up more of the level.
pub fn chapter(world: &World) -> u64 {
    let begun = world.life.recitals.iter().filter(|recital| recital.answered > 0);
    begun.fold(hash(&world.kept.keys), |all, recital| hash((all, recital.lock, recital.answered)))
}

/// Of two worlds that look alike, one with more of this is worth searching from again.
pub fn merit(world: &World) -> i32 {
    let food: u32 = world.life.inventory.iter().map(|morsel| morsel.nourishment).sum();
    let lead = world.deadly_line().map_or(0, |line| (world.hero.feet().x - line).min(24 * CELL));
    i32::from(world.hero.hearts) * 4 + (world.fed + food as i32).div_euclid(180) + lead / (2 * CELL)
}

fn gap(a: Rect, b: Rect) -> i32 {
    (a.min - b.max).max(b.min - a.max).max_element().max(0)
}

struct Nearest<'a, T> {
    found: Option<&'a T>,
    distance: i32,
}

impl<'a, T> Nearest<'a, T> {
    fn within(distance: i32) -> Self {
        Self { found: None, distance }
    }

    fn offer(&mut self, item: &'a T, from: Rect, rect: Rect) {
        if gap(from, rect) < self.distance {
            *self = Self { found: Some(item), distance: gap(from, rect) };
        }
    }
}
