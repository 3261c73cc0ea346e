//! The project's own `maps/` and `resources/`. Tilehop's executable holds them all. A player holds
//! none, and is given those that were packed with its game.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::{FileSystem, MemoryFiles};

static BUILT_IN: OnceLock<Arc<dyn FileSystem>> = OnceLock::new();

pub fn file_system() -> Arc<dyn FileSystem> {
    Arc::clone(BUILT_IN.get_or_init(|| Arc::new(in_memory())))
}

/// A player calls it once, before it reads anything.
pub fn supply_built_in(files: impl FileSystem + 'static) {
    BUILT_IN.get_or_init(|| Arc::new(files));
}

pub fn in_memory() -> MemoryFiles {
    let mut files = MemoryFiles::default();
    for (path, bytes) in embedded_files() {
        files.insert(&path, bytes.into());
    }
    files
}

/// Every file that the executable holds, with its path from the project's root.
#[cfg(feature = "authoring")]
pub fn embedded_files() -> impl Iterator<Item = (PathBuf, &'static [u8])> {
    use include_dir::{Dir, include_dir};

    static EMBEDDED: [(&str, Dir); 2] = [
        ("maps", include_dir!("$CARGO_MANIFEST_DIR/maps")),
        ("resources", include_dir!("$CARGO_MANIFEST_DIR/resources")),
    ];
    let mut folders: Vec<_> = EMBEDDED.iter().map(|(root, folder)| (*root, folder)).collect();
    let mut files = Vec::new();
    while let Some((root, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|inner| (root, inner)));
        for file in folder.files() {
            files.push((PathBuf::from(root).join(file.path()), file.contents()));
        }
    }
    files.into_iter()
}

#[cfg(not(feature = "authoring"))]
pub fn embedded_files() -> impl Iterator<Item = (PathBuf, &'static [u8])> {
    std::iter::empty()
}
