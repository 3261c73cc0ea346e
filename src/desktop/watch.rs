//! Notices when a file that the game uses, or would use, is saved, made or removed.
//!
//! Editors save by swapping in a new file, so it is the folders that are watched. A folder that is
//! not there cannot be, so each is also looked at a few times a second.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use file_id::FileId;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::files::{self, AccessLog, Files, Search};

/// A save is several events, so the last is waited for.
const SETTLE: Duration = Duration::from_millis(30);
/// How often the folders are looked at, and compared with what the game has read since.
const REVIEW: Duration = Duration::from_millis(250);

pub struct Watch {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    /// What `files` and `searches` were made from.
    log: AccessLog,
    /// This and all the paths below are as the system names them.
    files: BTreeSet<PathBuf>,
    /// Each with the files that it found.
    searches: Vec<(Search, BTreeSet<PathBuf>)>,
    /// Which folder each was when it was last looked at, if there was one.
    folders: BTreeMap<PathBuf, Option<FileId>>,
    last_review: Option<Instant>,
    last_change: Option<Instant>,
}

impl Watch {
    pub fn new() -> notify::Result<Self> {
        let (sender, events) = mpsc::channel();
        Ok(Self {
            watcher: notify::recommended_watcher(sender)?,
            events,
            log: AccessLog::default(),
            files: BTreeSet::new(),
            searches: Vec::new(),
            folders: BTreeMap::new(),
            last_review: None,
            last_change: None,
        })
    }

    /// Whether anything that `files` was asked for has changed, and the change is over.
    pub fn has_changed(&mut self, files: &Files, now: Instant) -> bool {
        if self.last_review.is_none_or(|then| now - then > REVIEW) {
            self.last_review = Some(now);
            self.follow(files);
            if self.has_folder_changed() {
                self.last_change = Some(now);
            }
        }
        while let Ok(event) = self.events.try_recv() {
            let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { continue };
            if event.need_rescan() || event.paths.iter().any(|path| self.matters(path)) {
                self.last_change = Some(now);
            }
        }
        let has_settled = self.last_change.take_if(|then| now - *then >= SETTLE).is_some();
        if has_settled {
            // A link may lead elsewhere now, and a new folder may have the id of one that is gone.
            self.log = AccessLog::default();
            for folder in std::mem::take(&mut self.folders).into_keys() {
                let _ = self.watcher.unwatch(&folder);
            }
            self.follow(files);
            self.last_review = None;
        }
        has_settled
    }

    fn matters(&self, changed: &Path) -> bool {
        let alters = |(search, found): &(Search, BTreeSet<PathBuf>)| {
            files::folder_of(changed) == search.folder
                && search.accepts(changed)
                && found.contains(changed) != changed.exists()
        };
        self.files.contains(changed) || self.searches.iter().any(alters)
    }

    /// Starts to watch whatever the game has asked for since the last call.
    fn follow(&mut self, files: &Files) {
        let log = files.log();
        if log == self.log {
            return;
        }
        let real = |path: &Path| crate::desktop::write::real_path(&files.locate(path));
        let in_folder =
            |folder: &Path, file: &Path| folder.join(file.file_name().unwrap_or_default());
        for path in log.asked.difference(&self.log.asked) {
            // A link may be replaced, or what it points to may be.
            self.files.insert(in_folder(&real(files::folder_of(path)), path));
            self.files.insert(real(path));
        }
        self.searches.clear();
        for (search, found) in &log.searches {
            let folder = real(&search.folder);
            let found = found.iter().map(|path| in_folder(&folder, path)).collect();
            self.searches.push((Search { folder, ..*search }, found));
        }
        self.log = log;

        let searched = self.searches.iter().map(|(search, _)| search.folder.as_path());
        for folder in self.files.iter().map(|file| files::folder_of(file)).chain(searched) {
            if !self.folders.contains_key(folder) {
                let _ = self.watcher.watch(folder, RecursiveMode::NonRecursive);
                self.folders.insert(folder.to_owned(), file_id::get_file_id(folder).ok());
            }
        }
    }

    /// Whether any folder has come, gone or been swapped for another.
    fn has_folder_changed(&self) -> bool {
        self.folders.iter().any(|(folder, id)| file_id::get_file_id(folder).ok() != *id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Game;
    use crate::testing::folder::{Folder, map, named};

    /// A game in `g/`, which is read again whenever its watch says so.
    struct Watched {
        folder: Folder,
        game: Game,
        watch: Watch,
    }

    fn level(more: &str) -> String {
        map(&(named("ground", "....|....|1111") + more)).replace("tiles.png", "../tiles.png")
    }

    impl Watched {
        fn new(path: &str, more: &str) -> Self {
            let folder = Folder::new();
            folder.write("g/1.tmx", level(more));
            let game = Game::open(&folder.path(path)).unwrap();
            game.load(0).unwrap();
            let mut watch = Watch::new().unwrap();
            assert!(!watch.has_changed(&game.files, Instant::now()));
            Self { folder, game, watch }
        }

        /// Whether the game comes to be as `wanted` within `wait`.
        fn becomes(&mut self, wait: Duration, wanted: impl Fn(Option<&Game>) -> bool) -> bool {
            let start = Instant::now();
            while start.elapsed() < wait {
                std::thread::sleep(Duration::from_millis(5));
                if self.watch.has_changed(&self.game.files, Instant::now()) {
                    let game = self.game.reopen().ok().filter(|game| game.load(0).is_ok());
                    if wanted(game.as_ref()) {
                        return true;
                    }
                }
            }
            false
        }

        #[track_caller]
        fn expect(&mut self, wanted: impl Fn(&Game) -> bool) {
            assert!(self.becomes(Duration::from_secs(30), |game| game.is_some_and(&wanted)));
        }
    }

    #[test]
    fn a_game_toml_made_after_the_start_is_noticed() {
        for (path, manifest) in
            [("g", "g/game.toml"), ("g/1.tmx", "g/game.toml"), ("g/1.tmx", "game.toml")]
        {
            let mut watched = Watched::new(path, "");
            let levels = if manifest == "game.toml" { "levels = ['g/1.tmx']" } else { "" };
            watched.folder.write(manifest, format!("title = 'New'\n{levels}"));
            watched.expect(|game| game.title.is_some());
        }
    }

    #[test]
    fn a_new_level_is_noticed_and_so_is_its_removal() {
        let mut watched = Watched::new("g", "");
        let added = watched.folder.write("g/2.tmx", level(""));
        watched.expect(|game| game.levels.len() == 2);
        assert!(!watched.watch.has_changed(&watched.game.files, Instant::now()));
        std::fs::remove_file(added).unwrap();
        watched.expect(|game| game.levels.len() == 1);
    }

    #[test]
    fn a_folder_that_is_deleted_and_restored_is_watched_again() {
        let mut watched = Watched::new("g/1.tmx", "");
        std::fs::remove_dir_all(watched.folder.path("g")).unwrap();
        assert!(watched.becomes(Duration::from_secs(30), |game| game.is_none()));
        watched.folder.write("g/1.tmx", level(""));
        watched.expect(|_| true);
        watched.folder.write("g/1.tmx", level(&named("more", "....")));
        watched.expect(|game| game.load(0).unwrap().map.layers.len() == 2);
    }

    #[test]
    fn a_missing_file_is_noticed_though_its_folder_is_not_there_yet() {
        let sky = r#"<imagelayer><image source="art/far/sky.png"/></imagelayer>"#;
        let mut watched = Watched::new("g", sky);
        let art = std::fs::read(watched.folder.path("tiles.png")).unwrap();
        watched.folder.write("g/art/far/sky.png", art);
        watched.expect(|game| game.load(0).unwrap().map.warnings.is_empty());
    }

    #[test]
    fn an_unrelated_file_causes_no_reload() {
        let mut watched = Watched::new("g/1.tmx", "");
        for name in ["g/notes.txt", "g/2.tmx", "g/.1.tmx.swp", "g/more/art.png", "other.txt"] {
            watched.folder.write(name, "text");
        }
        assert!(!watched.becomes(2 * REVIEW, |_| true));
    }
}
