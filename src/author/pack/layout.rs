//! Where each file lies in a packed game. One from outside the game's folder gets a place inside
//! it, whose name tells nothing of where it was.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::files::{self, Files, Search, with_slashes};
use crate::map::TYPE_FILES;

pub struct Layout<'a> {
    disk: &'a Files,
    root: &'a Path,
    /// From each file, as the game names it, to its path in the packed game.
    places: BTreeMap<PathBuf, PathBuf>,
    /// The same for the folders outside the game's.
    outside_folders: BTreeMap<PathBuf, PathBuf>,
}

impl<'a> Layout<'a> {
    pub fn new(disk: &'a Files, root: &'a Path, files: &BTreeSet<PathBuf>) -> Self {
        let mut layout =
            Self { disk, root, places: BTreeMap::new(), outside_folders: BTreeMap::new() };
        let (types, others): (Vec<_>, Vec<_>) = files.iter().partition(|file| has_types(file));
        for file in types.into_iter().chain(others) {
            layout.add(file);
        }
        layout
    }

    pub fn add(&mut self, file: &Path) -> &Path {
        let folder = self.disk.locate(files::folder_of(file));
        let is_project_above = has_types(file) && self.disk.locate(self.root).starts_with(&folder);
        let place = match self.within_root(&folder) {
            Some(inside) => inside,
            None if is_project_above => PathBuf::new(),
            None => self.outside_folder(folder),
        };
        let place = place.join(file.file_name().unwrap_or_default());
        self.places.entry(file.to_owned()).or_insert(place)
    }

    /// The place of a file that has been added.
    pub fn place(&self, file: &Path) -> &Path {
        &self.places[file]
    }

    /// How `file` must name `target` once both are packed, if not as it has `written`.
    pub fn link(&self, file: &Path, written: &str, target: &Path) -> Option<String> {
        let (file, target) = (self.place(file), self.place(target));
        let folder = file.parent().unwrap_or(file);
        let shared = folder.iter().zip(target).take_while(|(a, b)| a == b).count();
        let up = "../".repeat(folder.iter().count() - shared);
        let down: PathBuf = target.iter().skip(shared).collect();
        (files::resolve(file, written) != target).then(|| up + &with_slashes(&down))
    }

    /// Where `file` really is, if that is outside the game's folder.
    pub fn outside_origin(&self, file: &Path) -> Option<PathBuf> {
        let (real, root) = (self.disk.canonical(file)?, self.disk.canonical(self.root)?);
        (!real.starts_with(root)).then_some(real)
    }

    /// The path of `folder` from the game's, if it is in there by any spelling.
    fn within_root(&self, folder: &Path) -> Option<PathBuf> {
        if let Ok(inside) = folder.strip_prefix(self.disk.locate(self.root)) {
            return Some(inside.to_owned());
        }
        let (real, root) = (self.disk.canonical(folder)?, self.disk.canonical(self.root)?);
        real.strip_prefix(root).map(Path::to_owned).ok()
    }

    fn outside_folder(&mut self, folder: PathBuf) -> PathBuf {
        if let Some(place) = self.outside_folders.get(&folder) {
            return place.clone();
        }
        let is_free = |place: &PathBuf| {
            self.disk.canonical(&self.root.join(place)).is_none()
                && self.outside_folders.values().all(|taken| taken != place)
        };
        // A map must stay below its project.
        let above = folder.ancestors().find_map(|above| self.outside_folders.get(above));
        let above = above.map_or(Path::new("outside"), PathBuf::as_path);
        let mut places = (1..).map(|number: u64| above.join(number.to_string()));
        let place = places.find(is_free).unwrap_or_default();
        self.outside_folders.entry(folder).or_insert(place).clone()
    }
}

/// Whether the maps at and below `file` take their classes from it.
fn has_types(file: &Path) -> bool {
    Search { folder: PathBuf::new(), names: TYPE_FILES }.accepts(file)
}
