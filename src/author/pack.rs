//! Bundles a game with the executable, and finds the game again when that executable starts.
//!
//! No map is rewritten. A file from outside the game's folder is stored inside it, and an index
//! says which path it stands for.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;

use crate::files::write::{self, Existing};
use crate::files::{self, Files, Problem};
use crate::level::Game;

/// The game's folder, beside the executable.
const FOLDER: &str = "game";
const INDEX: &str = "packed.toml";
const NOTICES: [(&str, &str); 2] = [
    ("Tilehop.txt", include_str!("../../LICENSE")),
    ("libraries.txt", include_str!("../../resources/notices.txt")),
];

#[derive(Default, Serialize, Deserialize)]
struct Index {
    /// From the path that a file is named by, to the one that it is stored at.
    moved: BTreeMap<PathBuf, PathBuf>,
}

/// The game that `executable` was packed with, if it was.
pub fn beside(executable: &Path) -> Option<Result<Game, Problem>> {
    let folder = files::folder_of(executable).join(FOLDER);
    let index = Some(folder.join(INDEX)).filter(|index| index.is_file())?;
    Some(Files::disk().text(&index).and_then(|text| {
        let Index { moved } =
            toml::from_str(&text).map_err(|error| Problem::toml(&index, &text, &error))?;
        open(&folder, moved)
    }))
}

/// Opens the game in `folder` so that every path in it is relative to that folder.
pub fn open(folder: &Path, moved: BTreeMap<PathBuf, PathBuf>) -> Result<Game, Problem> {
    Game::in_folder(Files::under(folder, moved), Path::new("."))
}

/// Writes a zip of `executable` and every file that `game`, from `open`, has asked for so far.
/// Returns the name of the executable in it.
pub fn write_zip(game: &Game, executable: &Path, out: &Path) -> Result<String, Problem> {
    let title = game
        .title
        .clone()
        .or_else(|| Some(out.file_stem()?.to_string_lossy().into()))
        .unwrap_or_default();
    let name: String =
        title.chars().filter(|it| it.is_alphanumeric() || " -_".contains(*it)).take(60).collect();
    let name = match name.trim() {
        taken if taken.is_empty() || [FOLDER, "licences"].contains(&&*taken.to_lowercase()) => {
            "Play"
        }
        name => name,
    };
    let program = format!("{name}{}", std::env::consts::EXE_SUFFIX);

    let is_notice = |path: &PathBuf| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        ["licen", "copying", "credits", "notice"].iter().any(|start| stem.starts_with(start))
    };
    let mut wanted = game.files.asked();
    // An author's own notices lie beside the art that they are for.
    let folders: BTreeSet<PathBuf> =
        wanted.iter().map(|path| files::folder_of(path).to_owned()).collect();
    wanted.extend(
        folders
            .iter()
            .flat_map(|folder| game.files.list(folder).unwrap_or_default())
            .filter(is_notice),
    );
    let mut index = Index::default();
    let mut entries: Vec<(String, PathBuf)> = Vec::new();
    for path in
        wanted.into_iter().filter(|path| game.files.locate(path).is_file() && !is_replay(path))
    {
        let mut stored = path.clone();
        if !path.components().all(|part| matches!(part, Component::Normal(_))) {
            stored = Path::new("outside")
                .join(index.moved.len().to_string())
                .join(path.file_name().unwrap_or_default());
            index.moved.insert(path.clone(), stored.clone());
        }
        let parts: Vec<_> = stored.iter().map(|part| part.to_string_lossy()).collect();
        entries.push((format!("{FOLDER}/{}", parts.join("/")), game.files.locate(&path)));
    }
    entries.push((program.clone(), executable.to_owned()));

    write::with(out, Existing::Replace, |file| {
        let mut zip = zip::ZipWriter::new(file);
        // The executable is most of the work, and harder packing gains it little.
        let options = SimpleFileOptions::default().compression_level(Some(3));
        for (entry, source) in &entries {
            zip.start_file(
                format!("{name}/{entry}"),
                options.unix_permissions(if *entry == program { 0o755 } else { 0o644 }),
            )?;
            io::copy(&mut std::fs::File::open(source)?, &mut zip)?;
        }
        let index = toml::to_string(&index).map_err(io::Error::other)?;
        let notices = NOTICES.map(|(file, text)| (format!("licences/{file}"), text));
        for (entry, text) in
            notices.into_iter().chain([(format!("{FOLDER}/{INDEX}"), index.as_str())])
        {
            zip.start_file(format!("{name}/{entry}"), options)?;
            zip.write_all(text.as_bytes())?;
        }
        zip.finish()?;
        Ok(())
    })?;
    Ok(format!("{name}/{program}"))
}

/// A replay is read to check a level, but would give its solution away.
fn is_replay(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "replay")
}
