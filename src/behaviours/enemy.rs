//! An enemy's ways: its health, and whether it chases, hops and shoots, in each of its phases.

use glam::IVec2;

use super::harm::Harm;
use super::{flags, health, shooting};
use crate::files::Problem;
use crate::kinds::api::{Look, TileState};
use crate::kinds::boss_phase;
use crate::level::Level;
use crate::level::fingerprint::Encoder;
use crate::level::property::{PropertyDef, PropertyStack, PropertyType};
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::{Dots, Fines, Ticks};
use crate::level::wiring::FlagId;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Actor, Step, World};

pub const STOMPABLE: PropertyDef =
    PropertyDef::bool(&["stompable"], true, "whether landing on it hurts it, and not the hero");
pub const POINTS: PropertyDef = PropertyDef::points(2, "what defeating it adds to the score");
pub const HEALTH: PropertyDef =
    PropertyDef::whole(&["health"], 1, 1..=999, "stomps or hits that it takes");
pub const CHASE: PropertyDef = PropertyDef::number(
    &["chase"],
    0.0,
    0.0..=25.0,
    "tiles within which it goes for the hero; a flyer or a turret also aims its shots",
);
pub const JUMPS: PropertyDef =
    PropertyDef::number(&["jumps"], 0.0, 0.0..=3600.0, "seconds between hops; 0 for none");
pub const SHOOTS: PropertyDef = shoots(0.0);
pub const BOSS: PropertyDef =
    PropertyDef::bool(&["boss"], false, "whether its name and health are shown");
pub const NEXT_PHASE: PropertyDef = PropertyDef::new(
    &["next_phase"],
    PropertyType::Object,
    "the `boss_phase` that it goes on to once this much health is gone",
);
pub const FACES: PropertyDef = PropertyDef::choice(
    &["faces"],
    &["right", "left", "up", "down"],
    "the way that it looks before it is flipped or turned",
);
pub const SETS: PropertyDef = flags::sets("flags that defeating it turns on");

pub const ALERT: EventType = EventType::new("alert", |_| Feedback::puff(Particle::Alert).nearby());
pub const HOP: EventType = EventType::new("hop", |_| Feedback::puff(Particle::Dust).nearby());

/// All that any enemy emits.
pub const EVENTS: &[&EventType] = &[
    &health::STOMP,
    &health::HIT,
    &health::DEFEAT,
    &health::PHASE_CHANGED,
    &ALERT,
    &HOP,
    &shooting::CHARGE,
    &shooting::FIRE,
];

const WALKING: TileState = TileState::new(&["walking", "moving", "flying"], "while it moves");
const CHASING: TileState = TileState::new(&["chasing"], "while it goes for the hero");
const JUMPING: TileState = TileState::new(&["jumping"], "during a hop");
const SHOOTING: TileState = TileState::new(&["shooting", "active"], "just before it fires");
pub const HURT: TileState =
    TileState::new(&["hurt"], "just after a hit; without such a tile, it is faint");
pub const DEFEATED: TileState =
    TileState::new(&["defeated"], "where it fell, for its animation or half a second");
pub const TILE_STATES: &[&TileState] = &[&WALKING, &CHASING, &JUMPING, &SHOOTING, &HURT, &DEFEATED];

pub const HOP_TILES: f64 = 2.0;

pub const fn shoots(default: f64) -> PropertyDef {
    let help = "seconds between shots, each of which it shows first; 0 for none";
    PropertyDef::number(&["shoots"], default, 0.0..=3600.0, help)
}

#[derive(Debug)]
pub struct Enemy {
    /// There is at least one.
    pub phases: Vec<EnemyPhase>,
    pub is_boss: bool,
    /// The way that it looks as it was placed.
    pub heading: IVec2,
    /// The share of the time between shots that has gone by as the level starts.
    pub head_start: f64,
}

#[derive(Debug)]
pub struct EnemyPhase {
    pub health: u16,
    /// It is never below 0.
    pub speed: Fines,
    pub chase: Dots,
    pub jumps: Option<Ticks>,
    pub shoots: Option<Ticks>,
    pub is_stompable: bool,
    /// Flags that come on as it begins.
    pub sets: Box<[FlagId]>,
}

impl Enemy {
    pub fn health(&self) -> u16 {
        self.phases.iter().map(|phase| phase.health).sum()
    }

    /// The index of the phase that it is in after so many hits.
    pub fn phase_index(&self, mut hits: u16) -> usize {
        for (index, phase) in self.phases.iter().enumerate() {
            if hits < phase.health {
                return index;
            }
            hits -= phase.health;
        }
        self.phases.len() - 1
    }

    /// Whether it ever does more than follow its path.
    pub fn has_ways(&self) -> bool {
        let first = &self.phases[0];
        let acts = first.chase > Dots::ZERO || first.jumps.is_some() || first.shoots.is_some();
        acts || self.phases.len() > 1
    }

    pub fn chases(&self) -> bool {
        self.phases.iter().any(|phase| phase.chase > Dots::ZERO)
    }

    pub fn is_always_stompable(&self) -> bool {
        self.phases.iter().all(|phase| phase.is_stompable)
    }

    /// Its later phases, which are not among its own properties.
    pub fn fingerprint(&self, out: &mut Encoder) {
        for phase in &self.phases[1..] {
            let EnemyPhase { health, speed, chase, jumps, shoots, is_stompable, sets } = phase;
            let [jumps, shoots] = [jumps, shoots].map(|time| time.unwrap_or_default().0 as i32);
            out.word("phase");
            for number in [
                (*health).into(),
                speed.0,
                chase.0,
                jumps,
                shoots,
                (*is_stompable).into(),
                sets.len() as i32,
            ] {
                out.number(number);
            }
        }
    }
}

/// Makes the thing an enemy that sets off at `speed`. `shoots` has its kind's default.
pub fn read(
    reader: &mut ThingReader,
    speed: Fines,
    shoots: &PropertyDef,
    heading: IVec2,
) -> Result<(), Problem> {
    let given = reader.properties.clone();
    let is_boss = given.bool(&BOSS)?;
    reader.thing.harm = Some(Harm::Hurts(1));
    reader.thing.points = given.whole(&POINTS)?;
    let mut phases = vec![read_phase(reader, &given, speed.abs(), shoots)?];
    boss_phase::read_later_phases(reader, &mut phases)?;
    reader.thing.enemy = Some(Box::new(Enemy { phases, is_boss, heading, head_start: 0.0 }));
    Ok(())
}

/// The ways that `given` says an enemy has.
pub fn read_phase(
    reader: &ThingReader,
    given: &PropertyStack,
    speed: Fines,
    shoots: &PropertyDef,
) -> Result<EnemyPhase, Problem> {
    let has_gravity = !reader.movement().is_top_down;
    Ok(EnemyPhase {
        health: given.whole(&HEALTH)? as u16,
        speed,
        chase: reader.movement().tiles(given.number(&CHASE)?),
        jumps: given.interval(&JUMPS)?.filter(|_| has_gravity),
        shoots: given.interval(shoots)?.map(|time| time.max(Ticks(6))),
        is_stompable: given.bool(&STOMPABLE)? && has_gravity,
        sets: Box::default(),
    })
}

/// The states of the enemy `id`. The stage shows it defeated, as by then it has left the world.
pub fn look(id: ThingId, world: &World) -> Look {
    let actor = world.things.actor(id);
    let is_moving = match actor {
        Some(it) if it.flies || world.is_top_down() => {
            it.moved != IVec2::ZERO || world.has_just_moved(id)
        }
        Some(it) => it.body.velocity.x != Fines::ZERO && it.resting.is_zero() && !it.is_charging,
        None => world.has_just_moved(id),
    };
    Look::PLAIN
        .with(&HURT, health::is_reeling(world, id))
        .with(&SHOOTING, actor.is_some_and(|it| it.is_charging))
        .with(&JUMPING, actor.is_some_and(|it| it.is_hopping))
        .with(&CHASING, actor.is_some_and(|it| it.is_chasing))
        .with(&WALKING, is_moving)
}

/// Where the hero is, if `actor` is going for it.
pub fn look_for_hero(actor: &mut Actor, phase: &EnemyPhase, step: &mut Step) -> Option<IVec2> {
    let (rect, player) = (actor.body.rect, &step.world.player);
    let hero = player.rect().centre();
    let distance_squared = (hero - rect.centre()).as_i64vec2().length_squared();
    let is_chasing = distance_squared < i64::from(phase.chase.0).pow(2) && !player.is_dead();
    if is_chasing && !actor.is_chasing {
        step.emit(ALERT.at(IVec2::new(rect.centre().x, rect.min.y - rect.size().y.min(32) / 2)));
    }
    actor.is_chasing = is_chasing;
    is_chasing.then_some(hero)
}

impl World {
    /// The phase that the thing `id` is in, if it is an enemy that can be defeated. `level` is the
    /// world's own.
    pub(crate) fn phase_of<'l>(&self, level: &'l Level, id: ThingId) -> Option<&'l EnemyPhase> {
        let enemy = level.things[id].enemy.as_ref()?;
        Some(&enemy.phases[enemy.phase_index(self.things.wound(id).hits)])
    }
}
