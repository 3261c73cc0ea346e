//! When two worlds count as the same. Merging too much loses routes; too little, time.

use std::hash::{Hash, Hasher};

use glam::IVec2;
use rustc_hash::FxHasher;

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
    /// Ticks for which a choice of buttons is held.
    pub stride: u8,
}

/// A coarse pass finds most routes at once. The fine one runs only if that one ran out of states.
pub const GRAINS: [Grain; 2] = [
    Grain { shift: 4, run_speeds: 1, jump_speeds: 3, moment: 20, stride: 5 },
    Grain { shift: 3, run_speeds: 2, jump_speeds: 5, moment: 12, stride: 3 },
];

/// How near, in dots, each sort of thing must be for its timing to matter.
const MOVER_RANGE: i32 = 7 * CELL;
const ENEMY_RANGE: i32 = 2 * CELL;

/// What a world looks like to the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Likeness {
    pub key: u64,
    /// Whether something near changes with time, so that waiting may be worth it.
    pub restless: bool,
    /// Whether holding or pressing jump could do anything.
    pub jump_matters: bool,
}

impl Grain {
    pub fn likeness(&self, world: &World) -> Likeness {
        let (hero, rules) = (&world.hero, &world.level.rules);
        let movement = &rules.movement;
        let mut hasher = FxHasher::default();
        let shift = self.shift + (movement.scale as u32).max(1).ilog2() as i32;
        let velocity = hero.body.velocity;
        let run = (2 * self.run_speeds * velocity.x + velocity.x.signum() * movement.run)
            / (2 * movement.run);
        let rise = (velocity.y * self.jump_speeds).div_euclid(movement.jump.max(FINE));
        let late_jump = if hero.stance == Stance::Air { hero.late_jump } else { 0 };
        (hero.body.rect.min >> shift, run, rise, hero.stance, late_jump, hero.stunned / 4)
            .hash(&mut hasher);
        chapter(world).hash(&mut hasher);

        let (restless, enemy_near) = self.hash_timing(world, &mut hasher);
        let is_held = world.held.contains(Buttons::JUMP);
        let rising = hero.jumping && is_held && velocity.y < movement.jump / 8;
        let by_wall = || {
            let beside = hero.body.rect.grown(IVec2::new(CELL / 2, 0));
            rules.wall_jump && world.is_blocked(beside)
        };
        let jump_matters =
            hero.stance != Stance::Air || late_jump > 0 || rising || enemy_near || by_wall();
        (jump_matters && is_held, rising).hash(&mut hasher);
        Likeness { key: hasher.finish(), restless, jump_matters }
    }

    /// Adds the timing of the nearest mover, flyer, walker and crumbling block. Says whether there
    /// were any, and whether one is an enemy.
    fn hash_timing(&self, world: &World, hasher: &mut FxHasher) -> (bool, bool) {
        let (hero, things, tick) = (world.hero.body.rect, &world.level.things, world.tick);
        let in_air = world.hero.stance == Stance::Air;
        let moving = |thing: &&Thing| thing.motion().is_some_and(|motion| !motion.0.is_empty());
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
        let (mut mover, mut flyer) = (
            Nearest::within(if in_air { 3 * CELL } else { MOVER_RANGE }),
            Nearest::within(ENEMY_RANGE),
        );
        things.blocks.visit(from.grown(IVec2::splat(mover.distance)), |id| {
            if let Some(thing) = Some(&things[id]).filter(|it| moving(it) && !in_step(it)) {
                mover.offer(thing, from, if in_air { thing.rect_at(tick) } else { thing.sweep() });
            }
        });
        things.triggers.visit(hero.grown(IVec2::splat(ENEMY_RANGE)), |id| {
            let thing = &things[id];
            if matches!(thing.role, Role::Flyer { .. }) && !world.is_gone(id) {
                flyer.offer(thing, hero, if in_air { thing.rect_at(tick) } else { thing.sweep() });
            }
        });
        for thing in [ridden, mover.found, flyer.found].into_iter().flatten() {
            for track in thing.motion().iter().flat_map(|motion| &motion.0) {
                (track.phase(tick) / self.moment).hash(hasher);
            }
        }
        let mut creature = Nearest::within(if in_air { ENEMY_RANGE / 2 } else { ENEMY_RANGE });
        world.creatures.iter().for_each(|it| creature.offer(it, hero, it.body.rect));
        creature
            .found
            .map(|it| (it.body.rect.min >> (self.shift + 1), it.body.velocity.signum()))
            .hash(hasher);

        let near = |block: Rect| gap(hero, block) < if in_air { CELL / 2 } else { 2 * CELL };
        let crumbling = world.life.crumbling.iter().rfind(|it| near(things[it.id].rect));
        crumbling
            .map(|it| (i64::from(it.falls) - i64::from(tick)).div_euclid(self.moment as i64))
            .hash(hasher);
        let snake = world.life.snakes.last().filter(|_| world.hero.stance == Stance::Riding);
        snake.map(|it| (it.heading, it.steered, it.settling > 0)).hash(hasher);

        let enemy = flyer.found.is_some() || creature.found.is_some();
        (enemy || ridden.or(mover.found).is_some() || crumbling.is_some() || snake.is_some(), enemy)
    }
}

fn periods(thing: &Thing) -> impl Iterator<Item = u64> {
    thing.motion().into_iter().flat_map(|motion| &motion.0).map(|track| track.period())
}

/// What has been achieved that opens up more of the level.
pub fn chapter(world: &World) -> u64 {
    let mut hasher = FxHasher::default();
    world.kept.keys.hash(&mut hasher);
    for recital in world.life.recitals.iter().filter(|recital| recital.answered > 0) {
        (recital.lock, recital.answered).hash(&mut hasher);
    }
    hasher.finish()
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
