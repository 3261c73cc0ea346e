//! Looks for a map, tileset or `game.toml` that names a file.
//!
//! It only follows links, so it also hears a level that cannot be loaded, and a tileset that no
//! map has yet.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::links::{self, Link};
use crate::files::{self, Files};
use crate::level::game::{MANIFEST, PROJECT_EXTENSIONS};

const TILED_EXTENSIONS: &[&str] =
    &["tmx", "tmj", "tsx", "tsj", "tx", "tj", "json", "tiled-project"];
/// How far above a file its game's folder may be, and how deep that folder is searched.
const DEPTH: usize = 4;

/// A file that names `target`, among those in `folders` and in the games that they are part of.
pub fn user_of(target: &Path, folders: &BTreeSet<PathBuf>) -> Option<PathBuf> {
    let disk = Files::disk();
    let target = disk.canonical(target)?;
    let mut searched = BTreeSet::new();
    for folder in folders.iter().map(|folder| disk.locate(folder)) {
        match folder.ancestors().take(DEPTH).find(|it| is_game_folder(&disk, it)) {
            Some(root) => add_tree(&disk, root, DEPTH, &mut searched),
            None => add_tree(&disk, &folder, 0, &mut searched),
        }
    }
    let listed = searched.iter().flat_map(|folder| disk.list(folder).unwrap_or_default());
    let mut pending: Vec<PathBuf> = listed.filter(|path| has_links(path)).collect();
    let mut seen: BTreeSet<PathBuf> = pending.iter().cloned().collect();
    while let Some(file) = pending.pop() {
        for named in named_by(&disk, &file) {
            if disk.canonical(&named).is_some_and(|real| real == target) {
                return Some(file);
            }
            if has_links(&named) && seen.insert(named.clone()) {
                pending.push(named);
            }
        }
    }
    None
}

fn is_game_folder(disk: &Files, folder: &Path) -> bool {
    folder.join(MANIFEST).is_file()
        || disk.find(folder, PROJECT_EXTENSIONS).is_ok_and(|found| !found.is_empty())
}

fn add_tree(disk: &Files, folder: &Path, depth: usize, folders: &mut BTreeSet<PathBuf>) {
    folders.insert(folder.to_owned());
    if depth > 0 {
        for inner in disk.subfolders(folder).unwrap_or_default() {
            add_tree(disk, &inner, depth - 1, folders);
        }
    }
}

fn has_links(path: &Path) -> bool {
    path.ends_with(MANIFEST) || files::has_extension(path, TILED_EXTENSIONS)
}

/// The files that `file` names, up to where it can no longer be read.
fn named_by(disk: &Files, file: &Path) -> BTreeSet<PathBuf> {
    let mut named = BTreeSet::new();
    let mut note = |link, written: &str| {
        if link != Link::Text {
            named.insert(files::resolve(file, written));
        }
        None
    };
    let _ = disk.read(file).and_then(|bytes| links::rewrite(file, &bytes, &mut note));
    named
}
