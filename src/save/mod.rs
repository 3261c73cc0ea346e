//! What a player keeps between runs: progress, settings and ghosts.

mod ghost;
mod progress;
mod settings;
mod stored;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub use ghost::Ghost;
pub use progress::{Finish, Progress, Record};
pub use settings::Settings;
pub use stored::Stored;
#[cfg(any(test, fuzzing))]
pub use stored::parse;

use crate::files::fingerprint;

pub struct Saves {
    pub progress: Stored<Progress>,
    pub settings: Stored<Settings>,
    ghosts: Option<PathBuf>,
}

impl Saves {
    /// In the platform's folders for data and for configuration.
    pub fn of_user() -> Self {
        match directories::BaseDirs::new() {
            Some(folders) => Self::within(
                &folders.data_dir().join("tilehop"),
                &folders.config_dir().join("tilehop"),
            ),
            None => Self::unsaved(),
        }
    }

    pub fn within(data: &Path, config: &Path) -> Self {
        Self {
            progress: Stored::open(Some(data.join("progress.toml"))),
            settings: Stored::open(Some(config.join("settings.toml"))),
            ghosts: Some(data.join("ghosts")),
        }
    }

    /// Defaults that are never written anywhere.
    pub fn unsaved() -> Self {
        Self { progress: Stored::open(None), settings: Stored::open(None), ghosts: None }
    }

    /// The ghost of one level of one game.
    pub fn ghost(&self, game: &str, level: &str) -> Stored<Ghost> {
        let name = fingerprint(format!("{game}\n{level}").as_bytes());
        Stored::open(self.ghosts.as_ref().map(|folder| folder.join(format!("{name}.toml"))))
    }
}
