//! Keeps a slip in an output's name from destroying another file.

use std::io::Read;
use std::path::Path;

use crate::files::{Files, Problem, write};

/// A sort of file that a command writes, and may write over.
pub struct Output {
    name: &'static str,
    start: &'static [u8],
}

pub const PNG: Output = Output { name: "a PNG", start: b"\x89PNG" };
pub const REPLAY: Output = Output { name: "a replay", start: b"tilehop replay" };
pub const ZIP: Output = Output { name: "a zip", start: b"PK" };

impl Output {
    /// Refuses a `path` that holds a file of another sort, or art that `inputs` has read.
    pub fn allow(&self, path: &Path, inputs: &Files) -> Result<(), Problem> {
        let Some(own) = path.canonicalize().ok().filter(|it| it.is_file()) else {
            return write::rehearse(path);
        };
        let mut start = Vec::new();
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(self.start.len() as u64).read_to_end(&mut start));
        read.map_err(|error| Problem::io(path, &error))?;
        if !self.start.starts_with(&start) {
            return Err(Problem::new(
                path,
                format!("exists and is not {}, so it was left as it is", self.name),
            ));
        }
        let mut read = inputs
            .asked()
            .into_iter()
            .filter_map(|input| inputs.locate(&input).canonicalize().ok());
        if self.start != REPLAY.start && read.any(|input| input == own) {
            return Err(Problem::new(path, "is used by the map, so it was left as it is"));
        }
        Ok(())
    }
}
