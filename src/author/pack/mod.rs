//! Bundles a game with the executable, and finds the game again when that executable starts.
//!
//! The game's files are copied into memory, each naming the others by where they will lie. The game
//! is then opened from that copy, and what it reads there is what is packed.

mod archive;
mod layout;
mod licences;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub use archive::{beside, is_pack};
use layout::Layout;

use super::links::{self, Link};
use crate::files::{self, Bytes, Files, MemoryFiles, Problem};
use crate::level::Game;
use crate::level::game::PROJECT_EXTENSIONS;
use crate::map::Picture;
use crate::scene::Assets;
use crate::sound::SoundBank;

/// All of a game that is to be given away.
pub struct Bundle {
    title: Option<String>,
    /// By their paths in the packed game's folder.
    files: BTreeMap<PathBuf, Bytes>,
    /// Where those that are from outside the game's folder really are.
    pub from_outside: BTreeSet<PathBuf>,
    /// Files of the game's folder that are named like a licence, but were not taken for one.
    pub doubtful_licences: BTreeSet<PathBuf>,
}

impl Bundle {
    /// Fails if any file that `game` uses is missing or cannot be read.
    pub fn of(game: &Game) -> Result<Self, Problem> {
        let disk = game.files.with_new_log();
        let usage = Usage::of(disk.clone(), &game.root)?;
        let mut layout = Layout::new(&disk, &game.root, &usage.read);
        let mut copy = MemoryFiles::default();
        let mut backdrops = BTreeMap::new();
        for path in &usage.read {
            let relinked = relink(&disk, path, &usage, &layout, &mut backdrops)?;
            copy.insert(layout.place(path), relinked);
        }
        for (image, map) in backdrops {
            let picture = disk.read(&image).and_then(|bytes| Picture::decode(&image, &bytes, None));
            picture.map_err(|problem| Problem::new(&map, format!("image {problem}")))?;
        }

        let copy = Files::new(copy);
        let needed = Usage::of(copy.clone(), Path::new("."))?.read;
        let mut sources = usage.read;
        sources.retain(|path| needed.contains(layout.place(path)));
        let mut files = BTreeMap::new();
        for place in needed {
            files.insert(place.clone(), copy.read(&place)?);
        }
        let licences = licences::of(&disk, &game.root, &sources);
        for (path, bytes) in licences.real {
            files.entry(layout.add(&path).to_owned()).or_insert(bytes);
            sources.insert(path);
        }
        Ok(Self {
            title: game.title.clone(),
            files,
            from_outside: sources.iter().filter_map(|path| layout.outside_origin(path)).collect(),
            doubtful_licences: licences.doubtful,
        })
    }
}

/// The files that playing a whole game takes.
struct Usage {
    read: BTreeSet<PathBuf>,
    /// The tilesets among them from which some level places a tile.
    placed_tilesets: BTreeSet<PathBuf>,
    /// From each stale path to the file that is read in its place.
    stand_ins: BTreeMap<PathBuf, PathBuf>,
}

impl Usage {
    /// `files` must have a new log.
    fn of(files: Files, folder: &Path) -> Result<Self, Problem> {
        let game = Game::in_folder(files, folder)?;
        Assets::load(&game)?;
        SoundBank::of(&game)?;
        let mut placed_tilesets = BTreeSet::new();
        let mut stand_ins = BTreeMap::new();
        for index in 0..game.levels.len() {
            let level = game.load_as_written(index)?;
            SoundBank::check(&game.files, &level.rules.music)
                .map_err(|problem| Problem::new(&level.map.path, format!("music {problem}")))?;
            placed_tilesets.extend(level.map.placed_tilesets);
            stand_ins.extend(level.map.stand_ins);
        }
        Ok(Self { read: game.files.log().read, placed_tilesets, stand_ins })
    }
}

/// The bytes of `file` as it is to be packed. Adds the images of its image layers to `backdrops`,
/// each with `file`.
fn relink(
    disk: &Files,
    file: &Path,
    usage: &Usage,
    layout: &Layout,
    backdrops: &mut BTreeMap<PathBuf, PathBuf>,
) -> Result<Bytes, Problem> {
    let mut bytes = disk.read(file)?;
    if files::has_extension(file, PROJECT_EXTENSIONS) {
        bytes = classes_of_project(file, &bytes)?.into_bytes().into();
    }
    let mut edit = |link, written: &str| {
        let target = files::resolve(file, written);
        let target = usage.stand_ins.get(&target).cloned().unwrap_or(target);
        if link == Link::Backdrop {
            backdrops.insert(target.clone(), file.to_owned());
        }
        let is_used = match link {
            Link::MapTileset => usage.placed_tilesets.contains(&target),
            Link::Backdrop | Link::File => usage.read.contains(&target),
            Link::HiddenBackdrop => false,
            Link::Text => return is_local_path(written, &target).then(String::new),
        };
        if is_used { layout.link(file, written, &target) } else { unused(link, written) }
    };
    Ok(links::rewrite(file, &bytes, &mut edit)?.map_or(bytes, |text| text.into_bytes().into()))
}

/// What becomes of a link to a file that is not packed.
fn unused(link: Link, written: &str) -> Option<String> {
    // A bare word is no file, but perhaps the name of a built-in tune.
    let is_word = link == Link::File && !written.contains(['/', '\\', '.', ':']);
    (!is_word).then(String::new)
}

/// Whether `written`, which would lead to `target`, tells of the folders of the author's machine.
fn is_local_path(written: &str, target: &Path) -> bool {
    let home = std::env::home_dir().filter(|home| home.file_name().is_some());
    let leaves_its_folder = written.starts_with("file:")
        || written.starts_with("..")
        || Path::new(written).is_absolute();
    let has_name = written.contains(char::is_alphanumeric) && written.contains(['/', '\\']);
    let is_here = || target.exists() || home.is_some_and(|home| target.starts_with(home));
    leaves_its_folder && has_name && is_here()
}

/// A Tiled project with only what maps inherit from. The rest is the author's own business.
fn classes_of_project(path: &Path, bytes: &[u8]) -> Result<String, Problem> {
    let mut project: serde_json::Map<_, _> = serde_json::from_str(&files::decode(path, bytes)?)
        .map_err(|error| Problem::new(path, format!("is not a Tiled project: {error}")))?;
    project.retain(|key: &String, _| ["propertyTypes", "objectTypesFile"].contains(&key.as_str()));
    Ok(serde_json::Value::Object(project).to_string())
}
