//! Tells the worlds that are levels from those that only show an author's levels side by side.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Game, Trials};
use crate::files::{self, Files, Problem};
use crate::level::guess;
use crate::map::Map;
use crate::map::world::{self, WorldFile};

/// A map of a world, as the way by which that world is opened. A start that is tried is in its pixels.
#[derive(Clone, Debug)]
pub struct RoomEntry {
    pub map: PathBuf,
    /// Whether the hero starts in it, wherever the world's own start is.
    pub starts_there: bool,
}

impl RoomEntry {
    pub(super) fn part_in(&self, files: &Files, world: &Map) -> Option<usize> {
        let own = files.canonical(&self.map);
        world.parts.iter().position(|part| files.canonical(&part.path) == own)
    }
}

impl Game {
    /// The world that has `room`, if that is a level of a game nearby. A room makes little sense
    /// without the keys, flags and powers of the others.
    pub(crate) fn of_world_with(files: Files, room: RoomEntry) -> Option<Result<Self, Problem>> {
        let world = Self::world_with_room(&files, &room.map)?;
        let trials = Trials { room: Some(room), ..Trials::default() };
        Some(Self::of_map(files, world).map(|game| Self { trials, ..game }))
    }

    /// Puts each world of the game's folder that is a level in the place of its maps.
    pub(super) fn discover_worlds(&mut self) -> Result<(), Problem> {
        let unlogged = self.files.with_new_log();
        let has_maps = !self.levels.is_empty();
        for path in self.files.find(&self.root, world::EXTENSIONS)? {
            match WorldFile::read(&unlogged, &path) {
                Ok(file) if has_maps && !self.is_one_level(&file) => {
                    // A change to it may make it one.
                    self.files.require(&path)?;
                    continue;
                }
                Ok(file) => {
                    let maps = file.maps.iter().map(|map| unlogged.locate(&map.path));
                    let maps: BTreeSet<PathBuf> = maps.collect();
                    self.levels.retain(|level| !maps.contains(&unlogged.locate(level)));
                }
                Err(mut problem) if has_maps => {
                    self.files.require(&path)?;
                    problem.cause += "; so each map is a level by itself";
                    self.warnings.push(problem);
                    continue;
                }
                Err(_) => {}
            }
            self.levels.push(path);
        }
        files::sort_naturally(&mut self.levels);
        Ok(())
    }

    /// Whether it has several maps, of which just one has a start.
    fn is_one_level(&self, file: &WorldFile) -> bool {
        let maps = world::load_apart(&self.files.with_new_log(), &Default::default(), file);
        let starts = maps.iter().flatten().filter(|map| guess::marks_start(map, &self.classes));
        // A map that cannot be read may be the one, and then the world tells its fault.
        let starts = starts.count();
        maps.len() > 1 && (starts == 1 || starts == 0 && maps.iter().any(Result::is_err))
    }

    fn world_with_room(files: &Files, path: &Path) -> Option<PathBuf> {
        let (files, own) = (files.with_new_log(), files.canonical(path)?);
        let has_room = |world: &PathBuf| {
            let maps = WorldFile::read(&files, world).into_iter().flat_map(|file| file.maps);
            maps.into_iter().any(|map| files.canonical(&map.path).as_ref() == Some(&own))
        };
        let folders = [".", "..", "../.."].map(|up| files::resolve(path, up));
        let worlds = folders.iter().flat_map(|it| files.find(it, world::EXTENSIONS)).flatten();
        let is_level = |world: &PathBuf| {
            let games = folders.iter().flat_map(|folder| Self::in_folder(files.clone(), folder));
            games
                .flat_map(|game| game.levels)
                .any(|it| files.canonical(&it) == files.canonical(world))
        };
        worlds.filter(has_room).find(is_level)
    }
}
