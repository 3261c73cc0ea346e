//! What the search must tell apart in a world. Each owner of state adds its own part, by taking
//! itself apart field by field, so that no new state can be left out unawares.

use std::hash::{BuildHasher, Hash};

use glam::IVec2;
use rustc_hash::FxBuildHasher;

use super::shots::{Shooter, Shot};
use super::{Actor, Buttons, Player, Stance, World};
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::level::chance;
use crate::level::terrain::Plane;
use crate::level::things::ThingId;
use crate::level::units::{CELL, Dots, Ticks};

/// How near each sort of thing must be for its timing to matter.
const MOVER_RANGE: Dots = Dots::cells(7);
const MOVER_RANGE_IN_AIR: Dots = Dots::cells(3);
const ENEMY_RANGE: Dots = Dots::cells(2);

/// The headway that a key, a flag or a power is worth.
pub const MILESTONE: u32 = 16;

/// How finely states are told apart.
#[derive(Clone, Copy)]
pub struct Resolution {
    /// Places are alike within squares of `1 << shift` dots, for a hero of the usual size.
    pub shift: i32,
    /// Whether every dot counts where the hero leaves a floor, for a leap with none to spare.
    pub is_exact_at_edges: bool,
    /// How many speeds are told apart between rest and a full run.
    pub run_speeds: i32,
    pub jump_speeds: i32,
    /// The time within which a mover's place in its round is alike.
    pub moment: Ticks,
}

/// Hashes of a world. Two worlds with equal keys count as the same.
#[derive(Clone, Copy)]
pub struct SearchKey {
    pub resolution: Resolution,
    /// What has been achieved that opens up more of the level.
    pub lasting: u64,
    /// Which ordinary enemies have been wounded or shot.
    pub fights: u64,
    /// The hero's place, speed and footing.
    pub pose: u64,
    pub timings: Timings,
    /// Those of jump, dash, attack and use that could do anything.
    pub worth_pressing: Buttons,
    /// Of two worlds with one key, one with more of this is worth searching from again.
    pub merit: i32,
    /// Steps taken towards something that is not yet achieved, such as the notes of a tune.
    pub headway: u32,
    /// The kind whose turn it is, which keeps like values of different kinds apart.
    kind: Option<Kind>,
}

/// How whatever is near, and changes with time, stands.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Timings {
    movers: Option<u64>,
    enemy_on_path: Option<u64>,
    actor: Option<u64>,
    pub of_kinds: Option<u64>,
}

impl Timings {
    pub fn all(self) -> [Option<u64>; 4] {
        let Self { movers, enemy_on_path, actor, of_kinds } = self;
        [movers, enemy_on_path, actor, of_kinds]
    }

    pub(super) fn has_enemy(self) -> bool {
        self.enemy_on_path.or(self.actor).is_some()
    }
}

impl World {
    pub(crate) fn search_key(&self, resolution: Resolution) -> SearchKey {
        let mut key = SearchKey {
            resolution,
            lasting: 0,
            fights: 0,
            pose: 0,
            timings: Timings::default(),
            worth_pressing: Buttons::empty(),
            merit: self.merit(resolution),
            headway: 0,
            kind: None,
        };
        // The tick shows in the timings, and the deadly line in `merit`.
        let Self {
            player,
            things,
            progress,
            level: _,
            tick: _,
            status: _,
            deadly_line: _,
            easing: _,
            leaves_coins: _,
        } = self;
        progress.search_key(&self.level, &mut key);
        things.search_key(self, &mut key);
        key.kind = None;
        player.search_key(self, &mut key);
        self.attack_search_key(&mut key);
        key
    }

    /// A hash of all that changes with time, however far from the hero. `round` is the time after
    /// which every path and schedule is as it was. `None` if nothing does change.
    pub(crate) fn joint_timing(&self, round: Ticks, moment: Ticks) -> Option<u64> {
        let mut hash = (round > Ticks::ONE).then(|| mix(0, self.tick % round / moment));
        let mut add = |value: u64| hash = Some(mix(hash.unwrap_or(0), value));
        let side = IVec2::splat(2 * moment.0 as i32);
        for actor in self.things.actors() {
            add(mix(
                0,
                (
                    actor.id,
                    actor.body.rect.min.div_euclid(side),
                    actor.heading,
                    actor.body.velocity.y.signum(),
                    actor.resting / moment,
                ),
            ));
        }
        for shot in self.things.shots() {
            add(mix(0, shot.body.rect.min.div_euclid(side * 2)));
        }
        for &id in &self.level.things.switched_movers {
            let thing = &self.level.things[id];
            let time = self.time_on_path(thing, self.tick);
            for track in thing.motion.tracks() {
                add(track.phase(time) / u64::from(moment.0));
            }
        }
        let safe = self.player.safe_time() / (moment * 4);
        hash.map(|hash| mix(hash, (self.things.away_hash(), safe)))
    }

    /// The mover that the hero stands on.
    pub(crate) fn ridden_mover(&self) -> Option<ThingId> {
        let (things, under) = (&self.level.things, self.player.rect().sole().moved(IVec2::Y));
        let mut ridden = None;
        if self.player.has_footing() && !self.is_top_down() {
            things.blocks.visit(under, |id| {
                if things[id].motion.moves()
                    && !self.is_gone(id)
                    && self.rect_of(id).overlaps(under)
                {
                    ridden = Some(id);
                }
            });
        }
        ridden
    }

    fn merit(&self, resolution: Resolution) -> i32 {
        let lead = self.deadly_line.map_or(0, |line| self.player.feet().x - line.x());
        self.player.merit() + (lead.min(24 * CELL) >> (2 * resolution.shift - 2))
    }
}

/// One hash of `hash` and then `value`.
pub fn mix(hash: u64, value: impl Hash) -> u64 {
    chance(hash, FxBuildHasher.hash_one(value))
}

impl SearchKey {
    pub fn turn_to(&mut self, kind: Kind) {
        self.kind = Some(kind);
    }

    pub fn add_lasting(&mut self, value: impl Hash) {
        self.lasting = mix(self.lasting, (self.kind, value));
    }

    pub fn add_pose(&mut self, value: impl Hash) {
        self.pose = mix(self.pose, (self.kind, value));
    }

    /// Says that something near changes with time, so that waiting may be worth it.
    pub fn add_timing(&mut self, value: impl Hash) {
        let so_far = self.timings.of_kinds.unwrap_or(0);
        self.timings.of_kinds = Some(mix(so_far, (self.kind, value)));
    }

    /// The nearest things that follow paths.
    pub(super) fn time_paths(&mut self, world: &World) {
        let phases = |id: ThingId| {
            let (thing, moment) = (&world.level.things[id], self.resolution.moment);
            let time = world.time_on_path(thing, world.tick);
            let start = thing.schedule.map_or(0, |schedule| schedule.phase(world.tick) / moment);
            let tracks = thing.motion.tracks().iter();
            tracks
                .fold(start.into(), |all, track| mix(all, track.phase(time) / u64::from(moment.0)))
        };
        let movers = nearest_movers(world);
        if movers != [None, None] {
            self.timings.movers = Some(mix(0, movers.map(|id| id.map(phases))));
        }
        self.timings.enemy_on_path = nearest_enemy_on_path(world).map(phases);
    }

    /// Terrain nearby that comes and goes with time.
    pub(super) fn time_terrain(&mut self, world: &World) {
        if world.is_eased() {
            return;
        }
        let near = world.player.rect().grown(IVec2::splat(ENEMY_RANGE.0));
        world.level.terrain.visit_overlays(near, |overlay| {
            let planes = [Plane::Hazard, Plane::Solid, Plane::Ledge];
            if let Some(schedule) = overlay.behaviour.schedule
                && planes.iter().any(|plane| overlay.terrain.touches(*plane, near))
            {
                self.add_timing(schedule.phase(world.tick) / self.resolution.moment);
            }
        });
    }

    /// The hero's own shots, and the nearest that could hurt it.
    pub(super) fn time_shots(&mut self, shots: &[Shot], player: &Player) {
        let mut nearest = Nearest::to(player.rect(), ENEMY_RANGE * 2);
        for shot in shots {
            nearest
                .offer(shot, if shot.by == Shooter::Hero { player.rect() } else { shot.body.rect });
        }
        if let Some(shot) = nearest.found {
            let side = IVec2::splat(3 * self.resolution.moment.0 as i32);
            self.add_timing((shot.by, shot.body.rect.min.div_euclid(side)));
        }
    }

    pub(super) fn time_actors(&mut self, actors: &[Actor], player: &Player) {
        let range = if player.stance() == Stance::Air { ENEMY_RANGE / 2 } else { ENEMY_RANGE };
        let mut nearest = Nearest::to(player.rect(), range);
        for actor in actors {
            nearest.offer(actor, actor.body.rect);
        }
        if let Some(actor) = nearest.found {
            let Actor {
                body,
                heading,
                is_charging,
                is_hopping: _,
                is_chasing: _,
                has_strayed: _,
                flies: _,
                path_time: _,
                waypoint: _,
                id: _,
                moved: _,
                on_ground: _,
                resting: _,
                bounces: _,
            } = actor;
            let side = IVec2::splat(2 * self.resolution.moment.0 as i32);
            let place = body.rect.min.div_euclid(side);
            self.timings.actor = Some(mix(0, (place, heading.x > 0, heading.y, is_charging)));
        }
    }
}

/// The mover that is ridden, and the nearest other.
fn nearest_movers(world: &World) -> [Option<ThingId>; 2] {
    let (hero, things) = (world.player.rect(), &world.level.things);
    let ridden = world.ridden_mover();
    // A rider may wait several rounds for a mover at the far end of its own.
    let from = ridden.map_or(hero, |id| things[id].sweep());
    let periods = |id: ThingId| things[id].motion.tracks().iter().map(|track| track.period());
    let range = if world.player.stance() == Stance::Air { MOVER_RANGE_IN_AIR } else { MOVER_RANGE };
    let mut other = Nearest::to(from, range);
    things.blocks.visit(from.grown(IVec2::splat(range.0)), |id| {
        let is_in_step = ridden.is_some_and(|ridden| periods(ridden).eq(periods(id)));
        if things[id].motion.moves() && !is_in_step && !world.is_gone(id) {
            other.offer(id, extent(world, id));
        }
    });
    [ridden, other.found]
}

fn nearest_enemy_on_path(world: &World) -> Option<ThingId> {
    let (hero, things) = (world.player.rect(), &world.level.things);
    let mut nearest = Nearest::to(hero, ENEMY_RANGE);
    things.touchable.visit(hero.grown(IVec2::splat(ENEMY_RANGE.0)), |id| {
        if things[id].harm.is_some() && !world.is_gone(id) {
            nearest.offer(id, extent(world, id));
        }
    });
    nearest.found
}

/// On the ground, where the hero can wait, all that a thing will cover; in the air, where it is.
fn extent(world: &World, id: ThingId) -> Rect {
    if world.player.stance() == Stance::Air {
        world.rect_of(id)
    } else {
        world.level.things[id].sweep()
    }
}

struct Nearest<T> {
    from: Rect,
    found: Option<T>,
    distance: i32,
}

impl<T> Nearest<T> {
    fn to(from: Rect, Dots(range): Dots) -> Self {
        Self { from, found: None, distance: range }
    }

    fn offer(&mut self, item: T, rect: Rect) {
        let distance = self.from.gap(rect);
        if distance < self.distance {
            self.found = Some(item);
            self.distance = distance;
        }
    }
}
