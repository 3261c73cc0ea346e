//! Keeps a slip in an output's name from destroying another file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::author::{pack, uses};
use crate::desktop::png;
use crate::desktop::write::{self, Existing};
use crate::files::{self, Files, Problem};

/// A sort of file that a command writes. It replaces only an earlier one of ours.
pub struct Output {
    name: &'static str,
    is_ours: fn(File) -> bool,
}

pub const PNG: Output = Output { name: "a picture that Tilehop made", is_ours: png::is_ours };
pub const REPLAY: Output = Output { name: "a replay", is_ours: is_replay };
pub const ZIP: Output = Output { name: "a game that Tilehop packed", is_ours: pack::is_pack };

impl Output {
    /// Refuses a `path` that cannot be written, that holds anything but an earlier output of this
    /// sort, or that is used by a game: that of the `inputs`, or the one that `path` lies in.
    pub fn allow(&self, path: &Path, inputs: &Files) -> Result<(), Problem> {
        write::rehearse(path, Existing::Replace)?;
        let target = write::real_path(path);
        let Ok(found) = target.metadata() else { return Ok(()) };
        let refuse = |why: &str| Err(Problem::new(path, format!("{why}, so it was left as it is")));
        let file = File::open(&target).map_err(|error| Problem::io(path, &error))?;
        if found.len() > 0 && !(self.is_ours)(file) {
            return refuse(&format!("exists and is not {}", self.name));
        }
        if found.permissions().readonly() {
            return refuse("is read-only");
        }
        let asked = inputs.log().asked.into_iter().filter_map(|input| inputs.canonical(&input));
        // The paths of the built-in campaign are not on the disk.
        let near = asked.filter(|input| input.is_absolute()).chain([target.clone()]);
        let folders = near.map(|file| files::folder_of(&file).to_owned()).collect();
        match uses::user_of(&target, &folders) {
            Some(user) => refuse(&format!("is used by {}", user.display())),
            None => Ok(()),
        }
    }
}

/// Refuses two outputs of one command that are the same file.
pub fn keep_apart(one: Option<&Path>, other: Option<&Path>) -> Result<(), Problem> {
    match one.zip(other) {
        Some((one, other)) if write::real_path(one) == write::real_path(other) => {
            Err(Problem::new(other, "is named for two outputs"))
        }
        _ => Ok(()),
    }
}

fn is_replay(file: File) -> bool {
    const HEADER: &[u8] = b"tilehop replay";
    let mut start = Vec::new();
    file.take(HEADER.len() as u64).read_to_end(&mut start).is_ok() && start == HEADER
}
