//! Finds the game in whatever was dropped on the page: a map with its art, a folder, or a zip.

use std::collections::VecDeque;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use crate::files::{ArrivingFiles, Files, Problem};
use crate::level::Game;
use crate::level::game::MANIFEST;

const MOST_UNZIPPED: u64 = 256 << 20;

/// Adds what the zip called `name` holds to `files`, in a folder of that name.
pub fn unzip(name: &Path, bytes: &[u8], files: &ArrivingFiles) -> Result<(), Problem> {
    let broken = |error: &dyn std::error::Error| {
        Problem::new(name, format!("is not a zip that can be read: {error}"))
    };
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| broken(&error))?;
    let mut room = MOST_UNZIPPED;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|error| broken(&error))?;
        if entry.is_dir() {
            continue;
        }
        let path = name.join(entry.name().replace('\\', "/").trim_start_matches('/'));
        let size = entry.size();
        let too_large = || Problem::new(name, "is over the limit of 256 MiB, unzipped");
        room = room.checked_sub(size).ok_or_else(too_large)?;
        let mut content = Vec::new();
        entry.take(size).read_to_end(&mut content).map_err(|error| broken(&error))?;
        files.add(&path, content);
    }
    Ok(())
}

/// The topmost game with a `game.toml`, or else the topmost folder of maps. A lone map is played
/// at once.
pub fn open(files: &Files) -> Result<Game, Problem> {
    let mut folders = Vec::new();
    let mut pending = VecDeque::from([PathBuf::from(".")]);
    while let Some(folder) = pending.pop_front() {
        pending.extend(files.subfolders(&folder).unwrap_or_default());
        folders.push(folder);
    }
    if let Some(root) = folders.iter().find(|it| files.require(&it.join(MANIFEST)).is_ok()) {
        return Game::in_folder(files.clone(), root);
    }
    let found = folders.iter().find_map(|folder| Game::in_folder(files.clone(), folder).ok());
    let no_maps =
        || Problem::new(Path::new("What you chose"), "holds no maps (.tmx, .tmj or .json)");
    let game = found.ok_or_else(no_maps)?;
    match &game.levels[..] {
        [map] => Game::at(files.clone(), map),
        _ => Ok(game),
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    /// The levels of a zip of empty files, and whether they are a lone map.
    fn opened(names: &[&str]) -> Result<(Vec<String>, bool), Problem> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in names {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(b"\n").unwrap();
        }
        let files = ArrivingFiles::default();
        unzip(Path::new("z"), zip.finish().unwrap().get_ref(), &files)?;
        let game = open(&Files::new(files))?;
        let levels = game.levels.iter().map(|path| path.to_string_lossy().into()).collect();
        Ok((levels, game.is_single_map))
    }

    #[test]
    fn the_game_is_found_at_any_depth_and_whatever_made_the_zip() {
        for (names, levels, is_single) in [
            (&["a.tmx", "art/b.png"][..], &["z/a.tmx"][..], true),
            (&["g/10.tmx", "g/2.tmx", "g/old/1.tmx"], &["z/g/2.tmx", "z/g/10.tmx"], false),
            (&["try.tmx", "g/game.toml", "g/1.tmx"], &["z/g/1.tmx"], false),
            (&["__MACOSX/._a.tmx", "g/h/a.tmx"], &["z/g/h/a.tmx"], true),
            (&["data.json", "g\\a.tmx"], &["z/g/a.tmx"], true),
        ] {
            let (found, is_found_single) = opened(names).unwrap();
            assert_eq!(found, levels);
            assert_eq!(is_found_single, is_single, "{names:?}");
        }
    }

    #[test]
    fn what_is_no_game_or_no_zip_is_refused_with_the_cause() {
        assert!(opened(&["photo.png"]).unwrap_err().cause.contains("no maps"));
        let refusal = unzip(Path::new("z"), b"text", &ArrivingFiles::default()).unwrap_err();
        assert!(refusal.cause.contains("not a zip"));
    }
}
