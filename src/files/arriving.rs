//! Files whose names are known at once, and whose bytes come later, as a web page's do.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use path_clean::PathClean;

use super::{Bytes, FileSystem, MemoryFiles, NameFilter, Problem};

/// Clones share the files.
#[derive(Clone, Debug, Default)]
pub struct ArrivingFiles {
    /// Where they come from, which tells their game from others.
    place: PathBuf,
    state: Arc<Mutex<State>>,
}

#[derive(Debug, Default)]
struct State {
    /// Those that are expected are here too, and empty.
    files: MemoryFiles,
    expected: BTreeSet<PathBuf>,
}

impl ArrivingFiles {
    pub fn new(place: &Path) -> Self {
        Self { place: place.to_owned(), state: Arc::default() }
    }

    pub fn expect(&self, path: &Path) {
        let mut state = self.state();
        state.files.insert(path, Bytes::default());
        state.expected.insert(path.clean());
    }

    pub fn add(&self, path: &Path, bytes: Vec<u8>) {
        let mut state = self.state();
        state.files.insert(path, bytes.into());
        state.expected.remove(&path.clean());
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl FileSystem for ArrivingFiles {
    fn require(&self, path: &Path) -> Result<(), Problem> {
        self.state().files.require(path)
    }

    fn read(&self, path: &Path) -> Result<Bytes, Problem> {
        if self.is_arriving(path) {
            return Err(Problem::new(path, "has not arrived yet"));
        }
        self.state().files.read(path)
    }

    fn entries(&self, folder: &Path, wanted: NameFilter) -> Result<Vec<PathBuf>, Problem> {
        self.state().files.entries(folder, wanted)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.state().files.is_folder(path)
    }

    fn locate(&self, path: &Path) -> PathBuf {
        path.clean()
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        Some(self.place.join(self.state().files.canonical(path)?).clean())
    }

    fn is_arriving(&self, path: &Path) -> bool {
        self.state().expected.contains(&path.clean())
    }
}
