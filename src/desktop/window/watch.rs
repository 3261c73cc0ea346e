//! Notices when a file that the game uses is saved.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::files::{self, Files};

/// A save is several events, so the last is waited for.
const SETTLE: Duration = Duration::from_millis(30);
/// How often the list of files is compared with what the game has read since.
const REVIEW: Duration = Duration::from_millis(250);

pub struct Watch {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    /// As the game names them.
    known: BTreeSet<PathBuf>,
    /// As the system names them.
    files: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    reviewed: Option<Instant>,
    stirred: Option<Instant>,
}

impl Watch {
    pub fn new() -> notify::Result<Self> {
        let (sender, events) = mpsc::channel();
        let (known, files, folders) = Default::default();
        Ok(Self {
            watcher: notify::recommended_watcher(sender)?,
            events,
            known,
            files,
            folders,
            reviewed: None,
            stirred: None,
        })
    }

    /// Whether any file that `files` has asked for has changed, and the change is over.
    pub fn has_changed(&mut self, files: &Files, now: Instant) -> bool {
        if self.reviewed.is_none_or(|then| now - then > REVIEW) {
            self.reviewed = Some(now);
            self.review(files);
        }
        for event in self.events.try_iter().flatten().filter(|event| !event.kind.is_access()) {
            if event
                .paths
                .iter()
                .any(|path| self.files.contains(path) || self.folders.contains(path))
            {
                self.stirred = Some(now);
            }
        }
        let has_settled = self.stirred.take_if(|then| now - *then >= SETTLE).is_some();
        if has_settled {
            // A folder may have been swapped for another, which must be watched anew.
            (self.reviewed, self.known, self.folders) = Default::default();
        }
        has_settled
    }

    /// Editors save by swapping in a new file, so it is the folders that are watched.
    fn review(&mut self, files: &Files) {
        for path in
            files.asked().into_iter().filter(|path| !self.known.contains(path)).collect::<Vec<_>>()
        {
            let on_disk = files.locate(&path);
            let Some((folder, name)) =
                files::folder_of(&on_disk).canonicalize().ok().zip(on_disk.file_name())
            else {
                continue;
            };
            self.known.insert(path);
            // A link may be replaced, or what it points to may be.
            for file in [Some(folder.join(name)), on_disk.canonicalize().ok()].into_iter().flatten()
            {
                if self.folders.insert(files::folder_of(&file).to_owned()) {
                    let _ =
                        self.watcher.watch(files::folder_of(&file), RecursiveMode::NonRecursive);
                }
                self.files.insert(file);
            }
        }
    }
}
