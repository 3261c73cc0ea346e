//! Finds a file whose path has gone stale, as paths do when art is moved after the map is saved.

use std::collections::{BTreeMap, VecDeque};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use path_clean::PathClean;

use crate::files::{self, Files};

const MOST_FOLDERS_UP: usize = 4;
/// Past this many, the place is too large to be one game's, and the rest is not searched.
const MOST_FOLDERS: usize = 1000;
/// What lies at the top of a project.
const PROJECT_FILES: &[&str] = &[
    "game.toml",
    "tiled-project",
    "package.json",
    "Cargo.toml",
    "CMakeLists.txt",
    "settings.gradle",
    "pubspec.yaml",
    "main.lua",
    "main.py",
];
/// A folder with one of these in its name is a part of a project, and not its top.
const PART_NAMES: [&str; 14] = [
    "asset", "content", "data", "graphic", "json", "level", "map", "public", "resource", "src",
    "stage", "static", "tile", "tmx",
];
/// These hold copies, and other people's files.
const BUILD_FOLDERS: [&str; 6] = ["node_modules", "target", "build", "dist", "bin", "out"];

/// The files of the project round one map, by name.
pub struct NearbyFiles(BTreeMap<OsString, Vec<PathBuf>>);

impl NearbyFiles {
    pub fn of(files: &Files, map: &Path) -> Self {
        let files = files.with_new_log();
        let mut by_name: BTreeMap<OsString, Vec<PathBuf>> = BTreeMap::new();
        let mut folders = VecDeque::from([project_folder(&files, files::folder_of(map))]);
        for _ in 0..MOST_FOLDERS {
            let Some(folder) = folders.pop_front() else { break };
            for file in files.list(&folder).unwrap_or_default() {
                by_name
                    .entry(file.file_name().unwrap_or_default().into())
                    .or_default()
                    .push(file.clean());
            }
            let inner = files.subfolders(&folder).unwrap_or_default().into_iter();
            folders.extend(inner.filter(|it| !BUILD_FOLDERS.iter().any(|name| it.ends_with(name))));
        }
        Self(by_name)
    }

    /// The file with the name of `missing`, if there is just one.
    pub fn only_namesake(&self, missing: &Path) -> Option<PathBuf> {
        match self.0.get(missing.file_name()?)?.as_slice() {
            [only] => Some(only.clone()),
            _ => None,
        }
    }
}

/// The nearest folder that has a project's file, or else the first that is not named like a part.
fn project_folder(files: &Files, start: &Path) -> PathBuf {
    let folders: Vec<PathBuf> =
        (0..=MOST_FOLDERS_UP).map(|up| start.join("../".repeat(up)).clean()).collect();
    let is_part = |folder: &PathBuf| {
        let name = files.locate(folder).file_name().unwrap_or_default().to_ascii_lowercase();
        PART_NAMES.iter().any(|part| name.to_string_lossy().contains(part))
    };
    // `adopt` puts a `game.toml` beside the maps, which must not hide the art from them.
    let outside_parts = || folders.iter().skip_while(|folder| is_part(folder));
    let is_top =
        |folder: &&PathBuf| files.find(folder, PROJECT_FILES).is_ok_and(|it| !it.is_empty());
    let top = outside_parts().find(is_top).or(outside_parts().next());
    top.map_or(start.to_owned(), PathBuf::clone)
}
