//! The player's options.

use serde::{Deserialize, Serialize};

use super::stored::Version;
use crate::input::Bindings;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version,
    /// In per cent.
    pub music: u8,
    pub effects: u8,
    pub full_screen: bool,
    pub shake: bool,
    pub flashes: bool,
    pub rumble: bool,
    pub ghost: bool,
    /// An assist, in per cent.
    pub speed: u8,
    /// An assist.
    pub invincible: bool,
    pub controls: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version::default(),
            music: 80,
            effects: 100,
            full_screen: false,
            shake: true,
            flashes: true,
            rumble: true,
            ghost: true,
            speed: 100,
            invincible: false,
            controls: Bindings::default(),
        }
    }
}

impl Settings {
    pub const SLOWEST: u8 = 50;

    /// The share of the usual ticks a second at which levels are played.
    pub fn pace(&self) -> f64 {
        f64::from(self.speed.clamp(Self::SLOWEST, 100)) / 100.0
    }

    pub fn is_assisted(&self) -> bool {
        self.invincible || self.speed < 100
    }
}
