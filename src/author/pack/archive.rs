//! The zip of a packed game, and the folder that it unpacks to.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use zip::write::SimpleFileOptions;

use super::Bundle;
use super::layout::with_slashes;
use crate::desktop::write::{self, Existing};
use crate::files::{self, Files, Problem};
use crate::level::Game;

/// The game's folder, beside the executable.
const GAME_FOLDER: &str = "game";
const NOTICES_FOLDER: &str = "licences";
/// In the game's folder, it tells the executable to start that game.
const MARKER: &str = "packed.toml";
const NOTICES: [(&str, &str); 2] = [
    ("Tilehop.txt", include_str!("../../../LICENSE")),
    ("libraries.txt", include_str!("../../../resources/notices.txt")),
];

/// The game that `executable` was packed with, if it was.
pub fn beside(executable: &Path) -> Option<Result<Game, Problem>> {
    let folder = files::folder_of(executable).join(GAME_FOLDER);
    folder.join(MARKER).is_file().then(|| Game::in_folder(Files::under(&folder), Path::new(".")))
}

/// Whether `file` is a zip as `pack` writes them, with nothing put beside the game.
pub fn is_pack(file: File) -> bool {
    let Ok(zip) = zip::ZipArchive::new(file) else { return false };
    let marker = format!("/{GAME_FOLDER}/{MARKER}");
    let Some(name) = zip.file_names().find_map(|entry| entry.strip_suffix(&marker)) else {
        return false;
    };
    let is_ours = |entry: &str| {
        let within = entry.strip_prefix(name).and_then(|rest| rest.strip_prefix('/'));
        let first = within.and_then(|rest| rest.split('/').next()).unwrap_or_default();
        [GAME_FOLDER, NOTICES_FOLDER, name.trim()].contains(&first.trim_end_matches(".exe"))
    };
    zip.file_names().all(is_ours)
}

impl Bundle {
    /// Writes a zip of the game and `executable`. Returns the path of the executable in it.
    pub fn write_zip(&self, executable: &Path, out: &Path) -> Result<String, Problem> {
        let stem = out.file_stem().unwrap_or_default().to_string_lossy();
        let name = folder_name(self.title.as_deref().unwrap_or(&stem));
        let program = format!("{name}/{name}{}", std::env::consts::EXE_SUFFIX);
        let mut code = std::fs::read(executable).map_err(|it| Problem::io(executable, &it))?;
        // macOS refuses to start an executable that has changed since it was signed.
        if let Some(home) = std::env::home_dir().filter(|_| !cfg!(target_os = "macos")) {
            hide_in_source_paths(&mut code, &home);
        }

        let game = self.files.iter().map(|(path, bytes)| (with_slashes(path), &bytes[..]));
        let game = game.chain([(MARKER.to_owned(), &[][..])]);
        let game = game.map(|(path, bytes)| (format!("{name}/{GAME_FOLDER}/{path}"), bytes));
        let notices = NOTICES
            .map(|(file, text)| (format!("{name}/{NOTICES_FOLDER}/{file}"), text.as_bytes()));
        write::with(out, Existing::Replace, |file| {
            let mut zip = zip::ZipWriter::new(file);
            // The executable is most of the work, and harder packing gains it little.
            let options = SimpleFileOptions::default().compression_level(Some(3));
            for (entry, bytes) in game.chain(notices) {
                zip.start_file(entry, options.unix_permissions(0o644))?;
                zip.write_all(bytes)?;
            }
            zip.start_file(&program, options.unix_permissions(0o755))?;
            zip.write_all(&code)?;
            zip.finish()?;
            Ok(())
        })?;
        Ok(program)
    }
}

/// As much of `title` as any system allows in a file's name.
fn folder_name(title: &str) -> String {
    let is_safe = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    let name: String = title.chars().filter(is_safe).take(60).collect();
    let is_taken = ["", GAME_FOLDER, NOTICES_FOLDER].contains(&name.trim().to_lowercase().as_str());
    if is_taken { "Play".into() } else { name.trim().into() }
}

/// Overwrites `home` wherever it starts the path of a Rust source file. An executable holds those
/// for the messages of its panics, and so names the user who built it.
pub(super) fn hide_in_source_paths(code: &mut [u8], home: &Path) {
    const LONGEST_PATH: usize = 400;
    if home.file_name().is_none() {
        return;
    }
    let prefix = home.join("").into_os_string().into_encoded_bytes();
    let starts: Vec<usize> = memchr::memmem::find_iter(code, &prefix).collect();
    for start in starts {
        let text = code[start..].split(u8::is_ascii_control).next().unwrap_or_default();
        if memchr::memmem::find(&text[..text.len().min(LONGEST_PATH)], b".rs").is_some() {
            code[start..][..prefix.len() - 1].fill(b'_');
        }
    }
}
