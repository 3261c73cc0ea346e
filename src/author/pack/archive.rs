//! The zip of a packed game.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use zip::write::SimpleFileOptions;

use super::{Bundle, Player, System, native, web};
use crate::desktop::write::{self, Existing};
use crate::files::{Bytes, Problem};

pub const NOTICES_FOLDER: &str = "licences";
const NOTICES: [(&str, &str); 2] = [
    ("Tilehop.txt", include_str!("../../../LICENSE")),
    ("libraries.txt", include_str!("../../../resources/notices.txt")),
];

#[derive(Default)]
pub struct Archive {
    /// Each with its name.
    pub files: Vec<(String, Bytes)>,
    /// The name of the one that is executable.
    pub program: Option<String>,
    /// What a player opens.
    pub start: String,
}

impl Archive {
    pub fn add(&mut self, name: impl Into<String>, bytes: impl Into<Bytes>) {
        self.files.push((name.into(), bytes.into()));
    }

    /// `prefix` is empty, or a folder and a slash.
    pub fn add_notices(&mut self, prefix: &str) {
        for (file, text) in NOTICES {
            self.add(format!("{prefix}{NOTICES_FOLDER}/{file}"), text.as_bytes());
        }
    }

    fn write(&self, out: &Path) -> Result<(), Problem> {
        write::with(out, Existing::Replace, |file| {
            let mut zip = zip::ZipWriter::new(file);
            // The player is most of the work, and harder packing gains it little.
            let options = SimpleFileOptions::default().compression_level(Some(3));
            for (name, bytes) in &self.files {
                let mode = if self.program.as_ref() == Some(name) { 0o755 } else { 0o644 };
                zip.start_file(name, options.unix_permissions(mode))?;
                zip.write_all(bytes)?;
            }
            zip.finish()?;
            Ok(())
        })
    }
}

impl Bundle {
    /// Writes a zip of the game and `player`. Returns the path in it of what starts the game.
    pub fn write_zip(&self, player: &Player, out: &Path) -> Result<String, Problem> {
        let stem = out.file_stem().unwrap_or_default().to_string_lossy();
        let title = self.game.title.as_deref().unwrap_or(&stem);
        let archive = match player.system {
            System::Web => web::archive(self, player, title)?,
            System::Linux | System::Windows | System::Macos => {
                native::archive(self, player, title)?
            }
        };
        archive.write(out)?;
        Ok(archive.start)
    }
}

/// Whether `file` is a zip as `pack` writes them, with nothing put beside the game.
pub fn is_pack(file: File) -> bool {
    let Ok(zip) = zip::ZipArchive::new(file) else { return false };
    let names: Vec<&str> = zip.file_names().collect();
    native::is_pack(&names) || web::is_pack(&names)
}
