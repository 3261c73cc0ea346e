//! Writes a file whole or not at all: into a temporary file beside it, which then takes its name.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, PathBuf};

use crate::files::{Problem, folder_of};

/// What to do when a file of that name exists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Replace,
    Refuse,
}

/// The file that a write to `path` reaches, with links followed and `..` worked out, even past
/// folders that are not there yet.
pub fn real_path(path: &Path) -> PathBuf {
    if let Ok(real) = path.canonicalize() {
        return real;
    }
    match path.components().next_back() {
        Some(Component::Normal(name)) => {
            let joined = real_path(folder_of(path)).join(name);
            joined.canonicalize().unwrap_or(joined)
        }
        Some(Component::ParentDir) => folder_of(&real_path(folder_of(path))).to_owned(),
        _ => path.to_owned(),
    }
}

/// Fails now if a file could not be written at `path` later. It leaves nothing behind.
pub fn rehearse(path: &Path, existing: Existing) -> Result<(), Problem> {
    let target = vacant_target(path, existing)?;
    let folder = target.ancestors().skip(1).find(|folder| folder.exists());
    let trial = tempfile::tempfile_in(folder.unwrap_or(Path::new(".")));
    trial.map(drop).map_err(|error| Problem::unwritten(path, &error))
}

pub fn bytes(path: &Path, existing: Existing, bytes: &[u8]) -> Result<(), Problem> {
    with(path, existing, |file| file.write_all(bytes))
}

/// Writes what `fill` produces, making the folders that lead to `path`. A link is written through.
pub fn with(
    path: &Path,
    existing: Existing,
    fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Result<(), Problem> {
    let target = &vacant_target(path, existing)?;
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
            Existing::Refuse => temporary.persist_noclobber(target)?,
        };
        Ok(())
    };
    attempt().map_err(|error: io::Error| Problem::unwritten(path, &error))
}

/// The real path of `path`, unless what is there must stay.
fn vacant_target(path: &Path, existing: Existing) -> Result<PathBuf, Problem> {
    let target = real_path(path);
    let cause = match target.symlink_metadata() {
        Err(_) => return Ok(target),
        // Renaming over a pipe, a device or a link that leads nowhere would remove it.
        Ok(found) if !found.is_file() => "is not an ordinary file: choose another name",
        Ok(_) if existing == Existing::Refuse => "already exists, and was left as it is",
        Ok(_) => return Ok(target),
    };
    Err(Problem::new(path, cause))
}
