//! What is wrong with a file, in words for the person who made it.

use std::fmt;
use std::path::{Path, PathBuf};

/// An error or a warning about a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file at fault.
    pub file: PathBuf,
    /// Counting from 1, where there is one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl Problem {
    pub(crate) fn new(file: &Path, cause: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.into() }
    }

    pub(crate) fn io(file: &Path, error: &std::io::Error) -> Self {
        Self::new(file, error.to_string())
    }

    pub(crate) fn unwritten(file: &Path, error: &std::io::Error) -> Self {
        Self::new(file, format!("could not be written: {error}"))
    }

    /// What the TOML parser said of `text`, with the line.
    pub(crate) fn toml(file: &Path, text: &str, error: &toml::de::Error) -> Self {
        let line = error.span().map(|span| text.bytes().take(span.start).filter(|b| *b == b'\n'));
        Self { line: line.map(|breaks| breaks.count() + 1), ..Self::new(file, error.message()) }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        out.write_str(&printable(&format!("{}{line}: {}", self.file.display(), self.cause)))
    }
}

impl std::error::Error for Problem {}

/// `text` with its control codes spelt out, so that a terminal shows them rather than obeys them.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || reorders {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}
