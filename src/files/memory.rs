//! Files in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Bound::{Excluded, Unbounded};
use std::path::{Path, PathBuf};

use path_clean::PathClean;

use super::{Bytes, FileSystem, NameFilter, Problem};

/// Files by their paths from one folder, which is `.`.
#[derive(Clone, Default)]
pub struct MemoryFiles(BTreeMap<PathBuf, Bytes>);

impl MemoryFiles {
    pub fn insert(&mut self, path: &Path, bytes: Bytes) {
        self.0.insert(path.clean(), bytes);
    }

    fn get(&self, path: &Path) -> Result<&Bytes, Problem> {
        self.0.get(&path.clean()).ok_or_else(|| Problem::new(path, "no such file"))
    }
}

impl FileSystem for MemoryFiles {
    fn require(&self, path: &Path) -> Result<(), Problem> {
        self.get(path).map(drop)
    }

    fn read(&self, path: &Path) -> Result<Bytes, Problem> {
        self.get(path).cloned()
    }

    fn entries(&self, folder: &Path, wanted: NameFilter) -> Result<Vec<PathBuf>, Problem> {
        let folder = folder.clean();
        let entries: BTreeSet<&Path> = (self.0.keys())
            .flat_map(|path| path.ancestors())
            .filter(|path| path.file_name().is_some() && super::folder_of(path) == folder)
            .collect();
        if entries.is_empty() {
            return Err(Problem::new(&folder, "no such folder"));
        }
        Ok(entries.into_iter().filter(|path| wanted(path)).map(Path::to_owned).collect())
    }

    fn is_folder(&self, path: &Path) -> bool {
        let path = path.clean();
        let mut later = self.0.range::<Path, _>((Excluded(path.as_path()), Unbounded));
        path == Path::new(".") || later.next().is_some_and(|(next, _)| next.starts_with(&path))
    }

    fn locate(&self, path: &Path) -> PathBuf {
        path.clean()
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        (self.require(path).is_ok() || self.is_folder(path)).then(|| path.clean())
    }
}

impl fmt::Debug for MemoryFiles {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(self.0.keys()).finish()
    }
}
