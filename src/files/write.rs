//! Writes a file whole or not at all: into a temporary file beside it, which then takes its name.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::{Problem, folder_of};

/// What to do when a file of that name exists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Replace,
    Refuse,
}

pub fn bytes(path: &Path, existing: Existing, bytes: &[u8]) -> Result<(), Problem> {
    with(path, existing, |file| file.write_all(bytes))
}

/// Fails now if a file could not be written at `path` later.
pub fn rehearse(path: &Path) -> Result<(), Problem> {
    let trial = std::fs::create_dir_all(folder_of(path))
        .and_then(|()| tempfile::tempfile_in(folder_of(path)));
    trial.map(drop).map_err(|error| Problem::unwritten(path, &error))
}

/// Writes what `fill` produces, making the folders that lead to `path`.
pub fn with(
    path: &Path,
    existing: Existing,
    fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Result<(), Problem> {
    // A link is written through, not replaced.
    let target = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let attempt = || {
        std::fs::create_dir_all(folder_of(target))?;
        // Opened as any new file is: `tempfile`'s own would be readable by its owner alone.
        let create = |name: &Path| OpenOptions::new().write(true).create_new(true).open(name);
        let temporary = tempfile::Builder::new().make_in(folder_of(target), create)?;
        let mut writer = BufWriter::new(temporary.as_file());
        fill(&mut writer)?;
        writer.into_inner()?.sync_all()?;
        match existing {
            Existing::Replace => temporary.persist(target)?,
            Existing::Refuse => temporary.persist_noclobber(path)?,
        };
        Ok(())
    };
    // Renaming over a pipe or a device would remove it.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(Problem::new(path, "is not an ordinary file: choose another name"));
    }
    attempt().map_err(|error: io::Error| match error.kind() {
        io::ErrorKind::AlreadyExists if path.exists() => {
            Problem::new(path, "already exists, and was left as it is")
        }
        _ => Problem::unwritten(path, &error),
    })
}
