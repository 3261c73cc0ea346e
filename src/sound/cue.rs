//! Which effect each event sounds, how high and how loud.

use strum::VariantNames;

use crate::level::units::CELL;
use crate::world::event::Feedback;
use crate::world::{Event, EventType, World};

/// In tiles: things are heard in full this near to the hero, and not at all at twice as far.
const EARSHOT: f32 = 9.0;

/// The effects that belong to screens rather than to the world.
#[derive(Clone, Copy, strum::IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Jingle {
    MenuMove,
    MenuConfirm,
    MenuBack,
    GameOver,
    Victory,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub name: &'static str,
    /// How many times faster, and so higher, than its file.
    pub pitch: f32,
    pub volume: f32,
}

impl Cue {
    pub fn names() -> impl Iterator<Item = &'static str> {
        EventType::names().chain(Jingle::VARIANTS.iter().copied())
    }

    /// The sounds of one tick. Several of one sort are heard as one.
    pub fn of_tick(events: &[Event], world: &World) -> Vec<Self> {
        let mut cues: Vec<Self> = Vec::new();
        for event in events {
            let tiles = (event.at - world.player.feet()).as_vec2().length()
                / (CELL as f32 * world.level.rules.movement.scale as f32);
            let Feedback { semitones, mut volume, fades_with_distance, .. } = event.feedback();
            if fades_with_distance {
                volume *= (2.0 - tiles / EARSHOT).min(1.0);
            }
            let cue =
                Self { name: event.name(), pitch: (f32::from(semitones) / 12.0).exp2(), volume };
            if volume > 0.0 && cues.iter().all(|other| other.name != cue.name) {
                cues.push(cue);
            }
        }
        cues
    }
}

impl From<Jingle> for Cue {
    fn from(jingle: Jingle) -> Self {
        Self { name: jingle.into(), pitch: 1.0, volume: 1.0 }
    }
}
