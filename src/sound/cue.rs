//! Which effect each event sounds, how high and how loud.

use strum::VariantNames;

use crate::level::units::CELL;
use crate::world::{Event, Happening, World};

/// Semitones above the first chime's note. Any two of these sound well together.
const PENTATONIC: [u8; 10] = [0, 4, 7, 12, 16, 2, 9, 14, 19, 21];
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
        Happening::VARIANTS.iter().chain(Jingle::VARIANTS).copied()
    }

    /// The sounds of one tick. Several of one sort are heard as one.
    pub fn of_tick(events: &[Event], world: &World) -> Vec<Self> {
        let mut cues: Vec<Self> = Vec::new();
        for event in events {
            let tiles = (event.at - world.hero.feet()).as_vec2().length()
                / (CELL as f32 * world.level.rules.movement.scale as f32);
            let (semitones, volume) = match event.what {
                Happening::Chime(note) => (PENTATONIC[usize::from(note) % PENTATONIC.len()], 1.0),
                // A little variety keeps a row of coins from drilling.
                Happening::Coin(_) => ((world.kept.coins % 3) as u8, 1.0),
                Happening::Land(force) => (0, 0.4 + f32::from(force) * 0.006),
                Happening::Bounce | Happening::Crumble | Happening::Grow => {
                    (0, (2.0 - tiles / EARSHOT).min(1.0))
                }
                _ => (0, 1.0),
            };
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
