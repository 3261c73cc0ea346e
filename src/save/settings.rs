//! The player's options.
//!
//! A player expects their volumes and keys in every game. Yet a game writes only its own file, so
//! each file counts the changes that led to it, and a game starts from the one with the most.

use std::ops::Deref;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::migrate::{SHARED_SETTINGS, VERSION};
use super::notice::Notice;
use super::stored::{self, Stored, Version};
use super::{Saves, Storage, file_stem};
use crate::input::Bindings;
use crate::level::Game;

const FOLDER: &str = "settings";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version<VERSION>,
    /// How many changes have been made, in any game.
    revision: u32,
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
            version: Version,
            revision: 0,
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

/// The settings as one game has them.
pub struct GameSettings {
    current: Settings,
    file: Stored<Settings>,
    storage: Rc<dyn Storage>,
    notices: Vec<Notice>,
}

impl GameSettings {
    pub fn open(saves: &Saves, game: &Game) -> Self {
        let storage = Rc::clone(&saves.config);
        let file = Stored::open(Rc::clone(&storage), format!("{FOLDER}/{}.toml", file_stem(game)));
        let mut notices = Vec::new();
        let current = match latest(&*storage) {
            Some(latest) => latest,
            None => match stored::read(&*storage, SHARED_SETTINGS) {
                Ok(shared) => shared.unwrap_or_default(),
                Err(error) => {
                    notices.push(Notice::NotRead(error.into_problem()));
                    Settings::default()
                }
            },
        };
        Self { current, file, storage, notices }
    }

    /// Makes a change, on top of any that other running games have made, and saves it.
    pub fn change(&mut self, change: impl Fn(&mut Settings) + 'static) {
        let newer = latest(&*self.storage).filter(|it| it.revision > self.current.revision);
        let base = newer.unwrap_or_else(|| self.current.clone());
        self.file.change(move |settings| {
            if base.revision >= settings.revision {
                settings.clone_from(&base);
            }
            change(settings);
            settings.revision = settings.revision.saturating_add(1);
        });
        self.current = self.file.clone();
    }

    /// Tries again to save what could not be saved.
    pub fn flush(&mut self) {
        self.file.flush();
    }

    /// What the player should be told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.notices.extend(self.file.take_notices());
        std::mem::take(&mut self.notices)
    }
}

impl Deref for GameSettings {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.current
    }
}

/// The settings of the game in which they were last changed.
fn latest(storage: &dyn Storage) -> Option<Settings> {
    let all = stored::read_all::<Settings>(storage, FOLDER).into_iter().map(|(_, it)| it);
    all.filter(|it| *it != Settings::default()).max_by_key(|it| it.revision)
}
