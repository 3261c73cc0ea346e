//! The replays that are saved beside maps.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::files::{self, Files, Problem};
use crate::world::Replay;

/// The replays of some folders, each listed once however many maps it has.
#[derive(Default)]
pub struct SavedReplays {
    /// By the path of the map that they are for, without its extension.
    paths: BTreeMap<PathBuf, Vec<PathBuf>>,
}

impl SavedReplays {
    /// A map's are `level.replay`, and any such as `level.secret.replay`.
    pub fn beside<'m>(files: &Files, maps: impl IntoIterator<Item = &'m PathBuf>) -> Self {
        let mut folders: Vec<&Path> = maps.into_iter().map(|map| files::folder_of(map)).collect();
        folders.sort_unstable();
        folders.dedup();
        let mut hints = Self::default();
        for path in folders.into_iter().flat_map(|folder| files.list(folder).unwrap_or_default()) {
            if path.extension().is_none_or(|extension| extension != "replay") {
                continue;
            }
            let whole = stem(&path);
            let mut owners = vec![whole.with_extension(""), whole];
            owners.dedup();
            for owner in owners {
                hints.paths.entry(owner).or_default().push(path.clone());
            }
        }
        hints
    }

    pub fn paths(&self, map: &Path) -> &[PathBuf] {
        self.paths.get(&stem(map)).map_or(&[], Vec::as_slice)
    }

    /// Those of `map` that can be read, and what is wrong with the others.
    pub fn load(&self, files: &Files, map: &Path) -> (Vec<Replay>, Vec<Problem>) {
        let (mut replays, mut problems) = (Vec::new(), Vec::new());
        for path in self.paths(map) {
            match Replay::load(files, path) {
                Ok(replay) => replays.push(replay),
                Err(problem) => problems.push(problem),
            }
        }
        (replays, problems)
    }
}

fn stem(path: &Path) -> PathBuf {
    path_clean::clean(path).with_extension("")
}

pub fn replays_beside(files: &Files, map: &Path) -> Vec<PathBuf> {
    SavedReplays::beside(files, [&map.to_owned()]).paths(map).to_vec()
}
