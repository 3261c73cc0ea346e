//! What happened during a tick. Sound, particles, rumble and traces are all made from these.
//!
//! Each type of event is defined beside the rule that emits it, with how it looks and sounds.

use std::fmt;

use glam::IVec2;

use super::player::{self, swim};
use super::{attack, hunger, shots};
use crate::kinds::Kind;
use crate::map::Colour;
use crate::palette;

pub const JUMP: EventType =
    EventType::new("jump", |_| Feedback { stretch: 0.22, ..Feedback::puff(Particle::Dust) });
pub const AIR_JUMP: EventType =
    EventType::new("air_jump", |_| Feedback { stretch: 0.22, ..Feedback::puff(Particle::Ring) });
/// Its amount is the speed of the fall, in hundredths of the fastest.
pub const LAND: EventType = EventType::new("land", |force| {
    let count = if force > 35 { 2 } else { 0 };
    Feedback {
        stretch: -0.08 - f64::from(force) * 0.0022,
        volume: 0.4 + force as f32 * 0.006,
        rumble: if force >= 95 { 0.2 } else { 0.0 },
        ..Feedback::ring(Particle::Dust, count, 0.3 + f64::from(force) / 160.0)
    }
});
pub const HURT: EventType = EventType::new("hurt", |_| Feedback {
    shake: 0.14,
    rumble: 0.7,
    ..Feedback::puff(Particle::Burst)
});
pub const DEATH: EventType = EventType::new("death", |_| Feedback {
    shake: 0.22,
    rumble: 1.0,
    tint: palette::PINK,
    ..Feedback::ring(Particle::Burst, 8, 1.9)
});
pub const RESPAWN: EventType =
    EventType::new("respawn", |_| Feedback { cuts_camera: true, ..Feedback::SPARKLES });
pub const FINISH: EventType = EventType::new("finish", |_| Feedback::FIREWORKS);

/// The types that belong to no kind.
const OF_THE_HERO: &[&EventType] = &[
    &JUMP,
    &LAND,
    &HURT,
    &DEATH,
    &RESPAWN,
    &FINISH,
    &hunger::EAT,
    &hunger::STARVE,
    &AIR_JUMP,
    &player::DASH,
    &player::DASH_READY,
    &swim::SPLASH,
    &swim::STROKE,
    &attack::SWING,
    &attack::SHOOT,
    &shots::CLINK,
];

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    what: &'static EventType,
    /// In dots.
    pub(crate) at: IVec2,
    /// Its type says what this means.
    pub(crate) amount: i32,
    /// A score to show where it happened, if above 0.
    pub(crate) points: i32,
}

pub struct EventType {
    /// What a trace and its sound file call it.
    pub name: &'static str,
    /// By the event's amount.
    feedback: fn(i32) -> Feedback,
}

/// How an event is shown, heard and felt.
#[derive(Clone, Copy)]
pub struct Feedback {
    /// `count` of these fly out in a ring, `spread` tiles far.
    pub particle: Particle,
    pub count: u32,
    pub spread: f64,
    pub tint: Colour,
    /// Of the view, in tiles.
    pub shake: f64,
    /// Above 0 the hero is drawn taller and thinner for a moment; below, flatter and wider.
    pub stretch: f64,
    /// Of the pad, from 0 to 1.
    pub rumble: f32,
    /// How much higher than its file it sounds.
    pub semitones: u8,
    pub volume: f32,
    /// Whether it is heard only by a hero who is near.
    pub fades_with_distance: bool,
    /// Whether the thing whose middle it is at looks lit for a moment.
    pub lights_up: bool,
    /// Whether the hero is suddenly somewhere else, where the particles show too.
    pub cuts_camera: bool,
}

/// Each is the class of a tile in `resources/icons.tsx`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Particle {
    Dust,
    Sparkle,
    Burst,
    Ring,
    Shard,
    Splash,
    Bubble,
    Alert,
}

impl Event {
    /// Such as `jump`, `coin` or `death`.
    pub fn name(&self) -> &'static str {
        self.what.name
    }

    pub(crate) fn is(&self, what: &EventType) -> bool {
        self.what == what
    }

    pub(crate) fn feedback(&self) -> Feedback {
        (self.what.feedback)(self.amount)
    }

    pub(crate) fn with_amount(self, amount: i32) -> Self {
        Self { amount, ..self }
    }

    pub(crate) fn moved_to(self, at: IVec2) -> Self {
        Self { at, ..self }
    }

    pub(crate) fn showing_points(self, points: i32) -> Self {
        Self { points, ..self }
    }
}

impl EventType {
    pub const fn new(name: &'static str, feedback: fn(i32) -> Feedback) -> Self {
        Self { name, feedback }
    }

    /// One that is only heard.
    pub const fn plain(name: &'static str) -> Self {
        Self::new(name, |_| Feedback::SOUND)
    }

    /// The name of every type, each once.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let of_kinds = Kind::ALL.iter().flat_map(|kind| kind.row().events);
        let mut names: Vec<_> = OF_THE_HERO.iter().chain(of_kinds).map(|it| it.name).collect();
        names.sort_unstable();
        names.dedup();
        names.into_iter()
    }

    /// `at` is in dots.
    pub fn at(&'static self, at: IVec2) -> Event {
        Event { what: self, at, amount: 0, points: 0 }
    }
}

impl PartialEq for EventType {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for EventType {}

impl fmt::Debug for EventType {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

impl Feedback {
    /// Its sound, and nothing else.
    pub const SOUND: Self = Self::ring(Particle::Dust, 0, 0.0);
    pub const SPARKLES: Self = Self::ring(Particle::Sparkle, 6, 1.1);
    pub const FIREWORKS: Self = Self::ring(Particle::Sparkle, 12, 2.4);

    /// One particle, which stays where it is.
    pub const fn puff(particle: Particle) -> Self {
        Self::ring(particle, 1, 0.0)
    }

    pub const fn ring(particle: Particle, count: u32, spread: f64) -> Self {
        Self {
            particle,
            count,
            spread,
            tint: Colour::WHITE,
            shake: 0.0,
            stretch: 0.0,
            rumble: 0.0,
            semitones: 0,
            volume: 1.0,
            fades_with_distance: false,
            lights_up: false,
            cuts_camera: false,
        }
    }

    pub const fn nearby(self) -> Self {
        Self { fades_with_distance: true, ..self }
    }
}
