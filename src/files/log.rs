//! What a game has asked of its files: what live reload watches, and what `pack` takes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AccessLog {
    /// Every file that was looked for, found or not.
    pub asked: BTreeSet<PathBuf>,
    /// Those whose bytes were read.
    pub read: BTreeSet<PathBuf>,
    /// Each with the files that it last found.
    pub searches: BTreeMap<Search, Vec<PathBuf>>,
}

/// A look through a folder for files of some sort.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Search {
    pub folder: PathBuf,
    /// Each is an extension, or else a whole name with its extension.
    pub names: &'static [&'static str],
}

impl Search {
    /// Whether it finds a file of this name.
    pub fn accepts(&self, file: &Path) -> bool {
        let own = file.file_name().unwrap_or_default();
        let is_named = self.names.iter().any(|it| it.contains('.') && own.eq_ignore_ascii_case(it));
        is_named || super::has_extension(file, self.names) && !super::is_hidden(file)
    }
}
