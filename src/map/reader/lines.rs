//! Turns a place in a file's text into a line, for messages.

use std::path::Path;
use std::sync::Arc;

use super::element::ParseError;
use crate::files::Problem;

pub struct Lines {
    pub file: Arc<Path>,
    /// The byte at which each line ends.
    ends: Vec<usize>,
}

impl Lines {
    pub fn new(file: &Path, text: &str) -> Self {
        Self { file: file.into(), ends: memchr::memchr_iter(b'\n', text.as_bytes()).collect() }
    }

    /// The line of the byte at `offset`, counting from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.ends.partition_point(|end| *end < offset) + 1
    }

    pub fn origin(&self, offset: usize) -> (Arc<Path>, usize) {
        (self.file.clone(), self.line(offset))
    }

    pub fn problem(&self, error: ParseError) -> Problem {
        Problem::new(&self.file, error.cause).on_line(self.line(error.offset))
    }
}
