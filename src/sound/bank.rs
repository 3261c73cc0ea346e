//! Where a game's sounds come from: its own files, or else the built-in ones.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use rodio::Decoder;
use rodio::decoder::LoopedDecoder;
use rustc_hash::FxHashMap;

use super::Cue;
use crate::files::{self, Bytes, Files, Problem};
use crate::level::Game;
use crate::level::rules::Music;

#[derive(Clone, Debug)]
pub struct SoundBank {
    files: Files,
    /// The game's own effects, by name.
    own: FxHashMap<&'static str, PathBuf>,
}

impl SoundBank {
    /// Fails if `game.toml` names an effect that there is not, or a file that is no sound.
    pub fn of(game: &Game) -> Result<Self, Problem> {
        let mut own: FxHashMap<_, PathBuf> = FxHashMap::default();
        for sound in &game.sounds {
            let name = Cue::names().find(|name| sound.is_called(name)).ok_or_else(|| {
                let names = Cue::names().collect::<Vec<_>>().join(", ");
                sound.problem(format!(
                    "there is no effect called `{}`: choose from {names}",
                    sound.name
                ))
            })?;
            own.insert(name, files::resolve(&sound.origin.0, sound.text()));
        }
        for path in own.values() {
            decoder(&game.files, path)?;
        }
        Self::check(&game.files, &game.title_music)?;
        Self::check(&game.files, &game.ending_music)?;
        Ok(Self { files: game.files.clone(), own })
    }

    /// Fails if `music` is a file that is no sound.
    pub fn check(files: &Files, music: &Music) -> Result<(), Problem> {
        match music {
            Music::File(path) => decoder(files, path).map(drop),
            _ => Ok(()),
        }
    }

    pub(super) fn effect(&self, name: &str) -> Result<Decoder<Cursor<Bytes>>, Problem> {
        match self.own.get(name) {
            Some(path) => decoder(&self.files, path),
            None => decoder(&Files::embedded(), Path::new(&format!("resources/sounds/{name}.wav"))),
        }
    }

    /// `None` for silence.
    pub(super) fn music(
        &self,
        music: &Music,
    ) -> Result<Option<LoopedDecoder<Cursor<Bytes>>>, Problem> {
        let (files, path) = match music {
            Music::Silence => return Ok(None),
            Music::BuiltIn(name) => {
                (&Files::embedded(), &format!("resources/music/{name}.flac").into())
            }
            Music::File(path) => (&self.files, path),
        };
        Decoder::new_looped(Cursor::new(files.read(path)?)).map(Some).map_err(|_| no_sound(path))
    }
}

impl Default for SoundBank {
    fn default() -> Self {
        Self { files: Files::embedded(), own: FxHashMap::default() }
    }
}

fn no_sound(path: &Path) -> Problem {
    Problem::new(path, "is not a sound that can be read: use WAV, Ogg Vorbis, MP3 or FLAC")
}

pub(super) fn decoder(files: &Files, path: &Path) -> Result<Decoder<Cursor<Bytes>>, Problem> {
    Decoder::try_from(Cursor::new(files.read(path)?)).map_err(|_| no_sound(path))
}
