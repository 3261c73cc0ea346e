//! Where a game's sounds come from: its own files, or else the built-in ones.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::Cue;
use crate::files::{self, BUILT_IN_FOLDER, Bytes, Files, GAME_FOLDER, Problem};
use crate::level::game::NONE;
use crate::level::rules::Music;
use crate::level::{Game, spelling};

/// The key of `[sounds]` for every effect that it does not name.
const OTHERS: &str = "others";

#[derive(Clone, Debug)]
pub struct SoundBank {
    files: Files,
    /// The game's own effects, by name. `None` is silence.
    own: FxHashMap<&'static str, Option<PathBuf>>,
}

pub struct SoundFile {
    files: Files,
    pub path: PathBuf,
    pub is_built_in: bool,
}

impl SoundBank {
    /// Fails if `game.toml` names an effect that there is not, or a file that is no sound.
    pub fn of(game: &Game) -> Result<Self, Problem> {
        let names: Vec<_> = Cue::names().chain([OTHERS]).collect();
        let mut own = FxHashMap::default();
        for sound in &game.sounds {
            let Some(name) = names.iter().find(|name| sound.is_called(name)) else {
                return Err(sound.problem(spelling::unknown("effect", &sound.name, &names)));
            };
            let mut file = None;
            if !sound.text().eq_ignore_ascii_case(NONE) {
                let path = files::resolve(&sound.origin.0, sound.text());
                SoundFile::own(&game.files, &path).check()?;
                file = Some(path);
            }
            own.insert(*name, file);
        }
        let bank = Self { files: game.files.clone(), own };
        Self::check(&game.files, &game.title_music)?;
        Self::check(&game.files, &game.ending_music)?;
        Ok(bank)
    }

    /// Fails if `music` is a file that is no sound.
    pub fn check(files: &Files, music: &Music) -> Result<(), Problem> {
        match music {
            Music::File(path) => SoundFile::own(files, path).check(),
            _ => Ok(()),
        }
    }

    /// `None` for silence.
    pub fn effect(&self, name: &str) -> Option<SoundFile> {
        match self.own.get(name).or(self.own.get(OTHERS)) {
            Some(own) => own.as_ref().map(|path| SoundFile::own(&self.files, path)),
            None => Some(self.built_in_file(format!("resources/sounds/{name}.wav"))),
        }
    }

    /// `None` for silence.
    pub fn music(&self, music: &Music) -> Option<SoundFile> {
        match music {
            Music::Silence => None,
            Music::BuiltIn(name) => Some(self.built_in_file(format!("resources/music/{name}.ogg"))),
            Music::File(path) => Some(SoundFile::own(&self.files, path)),
        }
    }

    fn built_in_file(&self, path: String) -> SoundFile {
        SoundFile { files: self.files.built_in(), path: path.into(), is_built_in: true }
    }
}

impl Default for SoundBank {
    fn default() -> Self {
        Self { files: Files::embedded(), own: FxHashMap::default() }
    }
}

impl SoundFile {
    fn own(files: &Files, path: &Path) -> Self {
        Self { files: files.clone(), path: path.to_owned(), is_built_in: false }
    }

    /// What a pack calls it.
    pub fn packed_name(&self) -> String {
        let folder = if self.is_built_in { BUILT_IN_FOLDER } else { GAME_FOLDER };
        format!("{folder}/{}", files::with_slashes(&self.path))
    }

    pub fn read(&self) -> Result<Bytes, Problem> {
        self.files.read(&self.path)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn check(&self) -> Result<(), Problem> {
        self.decode().map(drop)
    }

    /// A browser tells what it cannot decode only when it is to play it.
    #[cfg(target_arch = "wasm32")]
    fn check(&self) -> Result<(), Problem> {
        self.files.require(&self.path)
    }
}
