//! Finds what playing a whole game takes, by loading all of it and noting what is read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::borrowed::Borrowed;
use crate::desktop::icon;
use crate::files::{self, Files, Problem};
use crate::level::Game;
use crate::level::rules::Music;
use crate::scene::Assets;
use crate::scene::theme::Backdrop;
use crate::sound::{Cue, SoundBank, SoundFile};

pub struct Usage {
    /// All of the game's own files.
    pub read: BTreeSet<PathBuf>,
    /// Those that are needed before anything is shown.
    pub start: BTreeSet<PathBuf>,
    /// Those that each level needs, but for its music.
    pub levels: Vec<BTreeSet<PathBuf>>,
    /// The tilesets from which some level places a tile.
    pub placed_tilesets: BTreeSet<PathBuf>,
    /// From each stale path to the file that is read in its place.
    pub stand_ins: BTreeMap<PathBuf, PathBuf>,
    pub built_in: BTreeSet<PathBuf>,
    pub effects: Vec<SoundFile>,
    pub music: Vec<SoundFile>,
    pub borrowed: Borrowed,
}

impl Usage {
    /// `game` must have just been opened, with a new log.
    pub fn of(game: &Game) -> Result<Self, Problem> {
        let mut assets = Assets::load(game)?;
        let mut borrowed = Borrowed::default();
        let start = game.files.log().read;
        icon::of(game, None, 1)?;
        let bank = SoundBank::of(game)?;
        let mut tunes = vec![game.title_music.clone(), game.ending_music.clone()];
        let mut levels = Vec::new();
        let mut placed_tilesets = BTreeSet::new();
        let mut stand_ins = BTreeMap::new();
        if let Some(Backdrop::Map(map, _)) = assets.theme.backdrop.take() {
            placed_tilesets.extend(map.placed_tilesets);
            stand_ins.extend(map.stand_ins);
        }
        for index in 0..game.levels.len() {
            let alone = game.afresh();
            let level = alone.load_as_written(index)?;
            level.map.require_art()?;
            borrowed.add(&assets, &level);
            for music in level.rooms.music() {
                SoundBank::check(&game.files, music)
                    .map_err(|problem| Problem::new(&level.map.path, format!("music {problem}")))?;
                tunes.push(music.clone());
            }
            levels.push(alone.files.log().read);
            placed_tilesets.extend(level.map.placed_tilesets);
            stand_ins.extend(level.map.stand_ins);
        }
        let mut effects: Vec<_> = Cue::names().filter_map(|name| bank.effect(name)).collect();
        let mut music: Vec<_> = tunes.iter().filter_map(|tune| bank.music(tune)).collect();
        let mut built_in = game.files.built_in().log().read;
        if game.plays_dropped_maps {
            built_in.extend(Self::art_of_any_game()?);
            effects.extend(Cue::names().filter_map(|name| SoundBank::default().effect(name)));
            music.extend(
                Music::BUILT_IN.iter().filter_map(|name| bank.music(&Music::BuiltIn(name))),
            );
        }
        let sounds = effects.iter().chain(&music).filter(|sound| sound.is_built_in);
        built_in.extend(sounds.map(|sound| sound.path.clone()));
        let mut read = game.files.log().read;
        read.extend(levels.iter().flatten().cloned());
        Ok(Self {
            read,
            start,
            levels,
            placed_tilesets,
            stand_ins,
            built_in,
            effects,
            music,
            borrowed,
        })
    }

    /// The built-in files of a game that has nothing of its own.
    fn art_of_any_game() -> Result<BTreeSet<PathBuf>, Problem> {
        let bare = Game::with_levels(&Files::new(files::MemoryFiles::default()), Vec::new())?;
        Assets::load(&bare)?;
        Ok(bare.files.built_in().log().read)
    }
}
