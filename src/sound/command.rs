//! What the game tells whatever plays its sounds.

use std::time::Duration;

use super::{Cue, SoundBank};
use crate::level::rules::Music;

/// An effect is cut off after this.
pub const LONGEST_EFFECT: Duration = Duration::from_secs(20);
/// Music is mastered as loud as the effects, and belongs behind them.
const MUSIC_LEVEL: f32 = 0.75;

#[derive(Clone, Debug)]
pub enum SoundCommand {
    Bank(SoundBank),
    Volumes(Volumes),
    Music(Music),
    Play(Cue),
}

/// Each from 0 to 1. Its gain is its square, as the ear hears it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

impl Volumes {
    pub fn music_gain(self) -> f32 {
        MUSIC_LEVEL * self.music.powi(2)
    }

    pub fn effects_gain(self) -> f32 {
        self.effects.powi(2)
    }
}
