//! A game: its levels in order, and whatever its optional `game.toml` says.

mod automapping;
mod discover;
mod hero;
mod manifest;
mod own_sprites;
mod picture;
mod sections;
#[cfg(test)]
mod tests;
mod theme_keys;
mod worlds;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub use discover::{LEVEL_EXTENSIONS, PROJECT_EXTENSIONS};
use glam::DVec2;
use path_clean::PathClean;
pub use picture::OwnPicture;
pub use sections::MapSection;
pub use theme_keys::{NONE, ThemeKeys, split_picture};
pub use worlds::RoomEntry;

use super::guess::Classes;
use super::rules::Music;
use super::sprites::OwnSprites;
use super::{Level, Sprites, Terms};
use crate::files::{self, Files, Problem};
use crate::map::{Map, Projects, Properties, Property, Tile};

pub const MANIFEST: &str = "game.toml";

/// Levels in order, with the settings that they share.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) files: Files,
    /// The folder or the single map that it was opened from.
    pub(crate) path: PathBuf,
    pub(crate) is_single_map: bool,
    /// The folder of its `game.toml`, or else of its maps.
    pub(crate) root: PathBuf,
    pub(crate) id: Option<String>,
    pub(crate) title: Option<String>,
    /// What it is called as a pack, if it is one.
    pub(crate) packed_name: Option<String>,
    pub(crate) theme: ThemeKeys,
    /// Whether its web page also plays what is dropped on it.
    pub(crate) plays_dropped_maps: bool,
    pub(crate) title_music: Music,
    pub(crate) ending_music: Music,
    pub(crate) instructions: Option<String>,
    pub(crate) ending: Option<String>,
    pub(crate) credits: Option<String>,
    pub(crate) levels: Vec<PathBuf>,
    pub(crate) font: Option<PathBuf>,
    /// The tiles of its own hero, if it has one.
    pub(crate) hero: Option<Vec<Arc<Tile>>>,
    own_sprites: OwnSprites,
    /// The tilesets that `[sprites]` lists.
    pub(crate) sprite_tilesets: Vec<PathBuf>,
    /// Those with the built-in ones, once they are needed.
    sprites: Arc<OnceLock<Sprites>>,
    /// Sound files that replace the built-in effects, by the effect's name.
    pub(crate) sounds: Vec<Property>,
    pub(crate) defaults: Properties,
    pub(crate) classes: Classes,
    map_sections: Vec<MapSection>,
    trials: Trials,
    projects: Projects,
    /// Levels that `game.toml` lists and that are not there. They do not stop the others.
    missing: Vec<(PathBuf, Problem)>,
    /// Said with each of its levels.
    warnings: Vec<Problem>,
}

/// What is tried for as long as the game is open, and is in none of its files. Each is by its map.
#[derive(Clone, Debug, Default)]
struct Trials {
    /// In pixels.
    starts: BTreeMap<PathBuf, DVec2>,
    properties: BTreeMap<PathBuf, Properties>,
    /// The map of its one world by which the game was opened.
    room: Option<RoomEntry>,
}

impl Game {
    /// The built-in campaign.
    pub fn campaign() -> Result<Self, Problem> {
        Self::in_folder(Files::embedded(), Path::new("maps"))
    }

    /// The game of the folder, Tiled project or single map at `path`.
    pub(crate) fn at(files: Files, path: &Path) -> Result<Self, Problem> {
        let path = path.clean();
        if files.is_folder(&path) {
            Self::in_folder(files, &path)
        } else if files::has_extension(&path, PROJECT_EXTENSIONS) {
            let folder = discover::folder_of_project(&files, &path)?;
            Self::in_folder(files, &folder)
        } else {
            Self::of_map(files, path)
        }
    }

    /// The game that is the folder `folder` of `files`.
    pub(crate) fn in_folder(files: Files, folder: &Path) -> Result<Self, Problem> {
        let file = discover::manifest_in(&files, folder);
        let mut game = manifest::read(&files, folder, file.as_deref())?;
        if game.levels.is_empty() {
            game.levels = discover::levels(&files, folder)?;
            game.discover_worlds()?;
            let backdrop = game.theme.title_backdrop.as_ref();
            let backdrop = backdrop.map(|it| files::resolve(&it.origin.0, it.text()));
            // A level may stand behind the title too, if it is the only one or is listed.
            if game.levels.len() > 1 {
                game.levels.retain(|level| Some(level) != backdrop.as_ref());
            }
        }
        if game.levels.is_empty() {
            return Err(Problem::new(folder, "holds no maps (.tmx, .tmj or .json)"));
        }
        Ok(game)
    }

    /// The game that is all of `files`, whose `levels` are known and so need not have arrived.
    pub(crate) fn with_levels(files: &Files, levels: Vec<PathBuf>) -> Result<Self, Problem> {
        let folder = Path::new(".");
        let game = manifest::read(files, folder, discover::manifest_in(files, folder).as_deref())?;
        Ok(Self { levels, ..game })
    }

    /// One map, with the `game.toml` that is beside it, or else one above it that lists it.
    fn of_map(files: Files, path: PathBuf) -> Result<Self, Problem> {
        let folder = files::folder_of(&path);
        let beside = discover::manifest_in(&files, folder);
        let mut game = manifest::read(&files, folder, beside.as_deref())?;
        if beside.is_none() {
            let own = files.canonical(&path);
            let listing_game = |up: &&str| {
                let root = folder.join(up).clean();
                let file = discover::manifest_in(&files, &root)?;
                let game = manifest::read(&files, &root, Some(&file)).ok()?;
                let sections = game.map_sections.iter().map(|section| &section.path);
                let is_listed =
                    game.levels.iter().chain(sections).any(|map| files.canonical(map) == own);
                is_listed.then_some(game)
            };
            game = ["..", "../.."].iter().find_map(listing_game).unwrap_or(game);
        }
        Ok(Self { levels: vec![path.clone()], path, is_single_map: true, ..game })
    }

    /// The same game, as its files are now.
    pub(crate) fn reopen(&self) -> Result<Self, Problem> {
        let game = if self.is_single_map {
            Self::of_map(self.files.clone(), self.path.clone())?
        } else {
            Self::in_folder(self.files.clone(), &self.path)?
        };
        Ok(Self { trials: self.trials.clone(), packed_name: self.packed_name.clone(), ..game })
    }

    /// What its players know it as, if anything.
    pub(crate) fn name(&self) -> Option<&str> {
        self.title.as_deref().or(self.packed_name.as_deref())
    }

    /// Starts the hero with its feet at `pixels` in the level at `index`, and changes no file.
    pub(crate) fn try_start(&mut self, index: usize, pixels: DVec2) {
        self.trials.starts.insert(self.levels[index].clone(), pixels);
    }

    /// Gives the level at `index` these map properties in place of any that were tried before.
    pub(crate) fn try_properties(&mut self, index: usize, properties: Properties) {
        self.trials.properties.insert(self.levels[index].clone(), properties);
    }

    /// What `game.toml` says of the level at `index` alone.
    pub(crate) fn map_section(&self, index: usize) -> Option<&MapSection> {
        if self.map_sections.is_empty() {
            return None;
        }
        let own = self.files.canonical(self.levels.get(index)?)?;
        self.map_sections.iter().find(|it| self.files.canonical(&it.path).as_ref() == Some(&own))
    }

    /// A warning for each `[maps."NAME"]` whose map is not there.
    fn stray_sections(&self) -> impl Iterator<Item = Problem> {
        let strays = self.map_sections.iter().filter(|it| self.files.canonical(&it.path).is_none());
        strays.map(|section| {
            let cause =
                format!("[maps.\"{}\"] does nothing, as there is no such file", section.key);
            Problem::new(&self.root.join(MANIFEST).clean(), cause)
        })
    }

    /// The same game, for reading files that are not in play: their saves cause no reload.
    pub(crate) fn unwatched(&self) -> Self {
        Self { files: self.files.with_new_log(), ..self.clone() }
    }

    /// The same game with a new log, and nothing kept from the levels that were loaded before.
    pub(crate) fn afresh(&self) -> Self {
        Self { projects: Projects::default(), ..self.unwatched() }
    }

    /// Whether the level at `index` is still on its way. Its map is the last of it to come.
    pub(crate) fn is_arriving(&self, index: usize) -> bool {
        self.levels.get(index).is_some_and(|map| self.files.is_arriving(map))
    }

    /// What its progress is saved under: its `id`, or else where it is.
    pub(crate) fn key(&self) -> String {
        let folder = || self.files.canonical(&self.root).unwrap_or_else(|| self.root.clone());
        self.id.clone().unwrap_or_else(|| folder().to_string_lossy().into())
    }

    /// What a level's progress is saved under: its path within the game.
    pub(crate) fn level_key(&self, index: usize) -> String {
        let (path, root) = (self.files.locate(&self.levels[index]), self.files.locate(&self.root));
        let within = path
            .strip_prefix(root)
            .unwrap_or(&self.levels[index])
            .iter()
            .map(|it| it.to_string_lossy());
        within.collect::<Vec<_>>().join("/")
    }

    pub(crate) fn sprites(&self) -> Result<&Sprites, Problem> {
        if let Some(sprites) = self.sprites.get() {
            return Ok(sprites);
        }
        let sprites = Sprites::read(&self.files.built_in(), self.own_sprites.clone())?;
        Ok(self.sprites.get_or_init(|| sprites))
    }

    /// The maps of its levels, in order.
    pub fn levels(&self) -> &[PathBuf] {
        &self.levels
    }

    /// Reads the level at `index` in [`levels`](Self::levels).
    pub fn load(&self, index: usize) -> Result<Level, Problem> {
        let mut level = self.load_as_written(index)?;
        for room in &mut level.rooms.all {
            if let Music::File(music) = &room.music
                && let Err(missing) = self.files.require(music)
            {
                let map = &level.map.parts[room.part].path;
                level.notes.warn(Problem::new(map, format!("music {missing}")));
                room.music = Music::USUAL;
            }
        }
        Ok(level)
    }

    /// The same, but nothing stands in for music that is missing.
    pub(crate) fn load_as_written(&self, index: usize) -> Result<Level, Problem> {
        let path =
            self.levels.get(index).ok_or_else(|| Problem::new(&self.path, "has no such level"))?;
        let listed = |problem| {
            self.missing.iter().find(|it| it.0 == *path).map_or(problem, |it| it.1.clone())
        };
        let mut map = Map::load_with(&self.files, &self.projects, path).map_err(listed)?;
        map.warnings.extend(self.stray_sections().chain(self.warnings.iter().cloned()));
        let section = self.map_section(index);
        let tried = self.trials.properties.get(path);
        for properties in section.map(|it| &it.properties).into_iter().chain(tried) {
            map.properties.overrule(properties);
        }
        let entered = self.trials.room.as_ref().and_then(|room| room.part_in(&self.files, &map));
        let origin = entered.map_or(DVec2::ZERO, |part| map.parts[part].position);
        let terms = Terms {
            defaults: &self.defaults,
            classes: &self.classes,
            hero: hero::size(self.hero.as_deref()),
            start: section.and_then(|section| section.start),
            trial_start: self.trials.starts.get(path).map(|start| *start + origin),
            trial_part: entered
                .filter(|_| self.trials.room.as_ref().is_some_and(|it| it.starts_there)),
        };
        let mut level = Level::new(map, &terms)?;
        level.is_trial |= tried.is_some();
        level.opened_by = entered;
        self.dress_hero(&mut level)?;
        Ok(level)
    }
}
