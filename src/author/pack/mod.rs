//! Bundles a game with a player.
//!
//! The game's files are copied into memory, each naming the others by where they will lie. The game
//! is then opened from that copy, and what it reads there is what is packed.

mod archive;
mod borrowed;
mod layout;
mod licences;
mod native;
mod page_theme;
mod player;
#[cfg(test)]
mod tests;
mod usage;
mod vorbis;
mod web;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub use archive::is_pack;
use layout::Layout;
pub use player::{Player, System};
use usage::Usage;

use super::links::{self, Link};
use crate::desktop::icon;
use crate::files::{self, Bytes, Files, MemoryFiles, Problem};
use crate::level::Game;
use crate::level::game::PROJECT_EXTENSIONS;
use crate::map::Picture;

/// All of a game that is to be given away.
pub struct Bundle {
    /// As it is once it is packed.
    game: Game,
    usage: Usage,
    /// By their paths in the packed game's folder.
    files: BTreeMap<PathBuf, Bytes>,
    /// Those of `files` that are there only as licences.
    licences: BTreeSet<PathBuf>,
    built_in: BTreeMap<PathBuf, Bytes>,
    /// Where those that are from outside the game's folder really are.
    pub from_outside: BTreeSet<PathBuf>,
    /// Files of the game's folder that are named like a licence, but were not taken for one.
    pub doubtful_licences: BTreeSet<PathBuf>,
}

impl Bundle {
    /// What is still the built-in game's, in words.
    pub fn borrowed(&self) -> Vec<String> {
        borrowed::lines(&self.usage, self.game.hero.is_some())
    }

    /// Fails if any file that `game` uses is missing or cannot be read.
    pub fn of(game: &Game) -> Result<Self, Problem> {
        let disk = game.files.with_new_log();
        let usage = Usage::of(&Game::in_folder(disk.clone(), &game.root)?)?;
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

        let mut packed = Game::in_folder(Files::new(copy), Path::new("."))?;
        // The zip gives it its name. With any, it has no use for our title.
        packed.packed_name = Some(String::new());
        let mut sources = usage.read;
        let usage = Usage::of(&packed)?;
        sources.retain(|path| usage.read.contains(layout.place(path)));
        let mut files = read_all(&packed.files, &usage.read)?;
        let licences = licences::of(&disk, &game.root, &sources);
        for (path, bytes) in licences.real {
            files.entry(layout.add(&path).to_owned()).or_insert(bytes);
            sources.insert(path);
        }
        Ok(Self {
            game: packed,
            licences: files.keys().filter(|it| !usage.read.contains(*it)).cloned().collect(),
            built_in: read_all(&Files::embedded(), &usage.built_in)?,
            usage,
            files,
            from_outside: sources.iter().filter_map(|path| layout.outside_origin(path)).collect(),
            doubtful_licences: licences.doubtful,
        })
    }

    /// As a PNG.
    fn icon(&self, side: u32) -> Result<Vec<u8>, Problem> {
        Ok(png(&icon::of(&self.game, Some(&self.game.load(0)?), side)?))
    }
}

fn png(image: &image::RgbaImage) -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    image.write_to(&mut png, image::ImageFormat::Png).expect("memory can be written to");
    png.into_inner()
}

fn read_all(files: &Files, paths: &BTreeSet<PathBuf>) -> Result<BTreeMap<PathBuf, Bytes>, Problem> {
    paths.iter().map(|path| Ok((path.clone(), files.read(path)?))).collect()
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
