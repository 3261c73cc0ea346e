//! The progress, the checkpoints and the ghosts of the game that is being played.

mod runs;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::catch_up::{self, FOLDER, Maps};
use super::checkpoint::CheckpointFile;
use super::ghost::{Ghost, Trail};
use super::notice::Notice;
use super::progress::{Finish, GhostFile, Progress, Record};
use super::stored::{self, Stored};
use super::{Saves, Storage, file_stem, migrate};
use crate::level::{Game, Level};
use crate::scene::HeroFrame;

/// A level, and the score that is carried into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelStart {
    pub index: usize,
    pub score: i64,
}

/// Levels are given by their index in the game.
pub struct GameProgress {
    storage: Rc<dyn Storage>,
    maps: Maps,
    file_stem: String,
    file: Stored<Progress>,
    /// Those that were made in this run, by their files' names.
    new_ghosts: BTreeMap<String, Stored<Ghost>>,
    /// The game's own that have been opened, by their names.
    checkpoints: BTreeMap<String, Stored<CheckpointFile>>,
    notices: Vec<Notice>,
}

impl GameProgress {
    /// Reads the game's own file, and no map. `catch_up` does the rest.
    pub fn open(saves: &Saves, game: &Game) -> Self {
        let storage = Rc::clone(&saves.data);
        let file_stem = file_stem(game);
        Self {
            file: open_file(&storage, &file_stem),
            storage,
            maps: Maps::of(game),
            file_stem,
            new_ghosts: BTreeMap::new(),
            checkpoints: BTreeMap::new(),
            notices: Vec::new(),
        }
    }

    /// Takes the game as it has been read again, perhaps with other levels or another `id`.
    pub fn set_game(&mut self, game: &Game) {
        self.maps = Maps::of(game);
        let file_stem = file_stem(game);
        if file_stem != self.file_stem {
            self.file.flush();
            self.notices.extend(self.file.take_notices());
            self.file = open_file(&self.storage, &file_stem);
            self.file_stem = file_stem;
        }
    }

    /// Follows renamed levels, and takes in what other saves hold of this game. It may read every
    /// level, so it is left until a frame has been shown.
    pub fn catch_up(&mut self) {
        if let Some(problem) = catch_up::catch_up(&mut self.file, &*self.storage, &self.maps) {
            self.notices.push(Notice::NotRead(problem));
        }
    }

    /// The next level to play. If that level is gone, it is the first that has not been finished.
    pub fn bookmark(&self) -> Option<LevelStart> {
        let next = self.file.next.as_ref()?;
        let names = &self.maps.names;
        let index = names
            .iter()
            .position(|name| name == next)
            .or_else(|| names.iter().position(|name| !self.file.is_finished(name)))?;
        Some(LevelStart { index, score: self.file.score })
    }

    pub fn is_finished(&self, index: usize) -> bool {
        self.file.is_finished(&self.maps.names[index])
    }

    pub fn is_unlocked(&self, index: usize) -> bool {
        index == 0
            || self.file.levels.contains_key(&self.maps.names[index])
            || self.is_finished(index - 1)
            || self.bookmark().is_some_and(|mark| mark.index == index)
    }

    /// The best that has been done in a level that means what `level` does.
    pub fn record(&self, level: &Level) -> Record {
        // With no record to find, the level's fingerprint need not be worked out.
        if self.file.records.is_empty() {
            return Record::default();
        }
        self.file.records.get(level.fingerprint()).cloned().unwrap_or_default()
    }

    /// A best time from version 1, on a map that has been saved again since, and may have changed.
    pub fn old_best(&self, index: usize) -> Option<u32> {
        self.file.levels.get(&self.maps.names[index])?.old.as_ref()?.record.ticks
    }

    /// Where the hero was at each tick of the best run of `level`. Empty if there is none.
    pub fn ghost(&mut self, index: usize, level: &Level) -> Vec<HeroFrame> {
        let ghost = match self.record(level).ghost {
            Some(file) => self.read_ghost(&file.name).filter(|ghost| ghost.level == file.level),
            // A ghost of version 1 may have outlived its record.
            None => {
                let name = migrate::shared_ghost(&self.maps.game.key(), &self.maps.names[index]);
                self.read_ghost(&name).filter(|ghost| {
                    self.maps.file_hashes(index).contains(&ghost.level)
                        || migrate::campaign_level(&ghost.level)
                            .is_some_and(|meaning| meaning == *level.fingerprint())
                })
            }
        };
        ghost.unwrap_or_default().trail.0
    }

    fn read_ghost(&mut self, name: &str) -> Option<Ghost> {
        if let Some(ghost) = self.new_ghosts.get(name) {
            return Some(Ghost::clone(ghost));
        }
        match stored::read(&*self.storage, name) {
            Ok(ghost) => ghost,
            Err(error) => {
                self.notices.push(Notice::NoGhost(error.into_problem()));
                None
            }
        }
    }

    /// Puts a run on record. If it is the best, its `trail` becomes the ghost.
    pub fn finish(
        &mut self,
        index: usize,
        level: &Level,
        run: Finish,
        trail: Option<Vec<HeroFrame>>,
    ) {
        let mut record = Record::from(run);
        if let Some(trail) = trail.filter(|_| self.record(level).is_beaten_by(run)) {
            record.ghost = Some(self.save_ghost(level, trail));
        }
        let name = self.maps.names[index].clone();
        let meaning = level.fingerprint().clone();
        self.change(move |progress| {
            let unlocked = progress.unlock(&name);
            unlocked.finished = true;
            unlocked.fingerprint = Some(meaning.clone());
            progress.add_record(&meaning, &record);
        });
    }

    fn save_ghost(&mut self, level: &Level, trail: Vec<HeroFrame>) -> GhostFile {
        let level = level.fingerprint().to_string();
        let name = format!("ghosts/{}/{level}.toml", self.file_stem);
        let open = || Stored::open(Rc::clone(&self.storage), name.clone());
        let run = Ghost::new(level.clone(), Trail(trail));
        // Another running copy may just have done better.
        let file = self.new_ghosts.entry(name.clone()).or_insert_with(open);
        file.change(move |ghost| ghost.keep_quicker(&run));
        GhostFile { name, level }
    }

    /// Unlocks the level after `index`, makes it the one to continue from, and returns it.
    pub fn pass(&mut self, index: usize, score: i64) -> Option<LevelStart> {
        let next_name = self.maps.names.get(index + 1).cloned();
        let next = next_name.is_some().then_some(LevelStart { index: index + 1, score });
        if self.maps.game.is_single_map {
            return next;
        }
        // Playing an early level again does not put Continue back.
        let is_onward = self
            .bookmark()
            .is_none_or(|mark| mark.index == index || next.is_some() && mark.index <= index + 1);
        let meaning = next.and_then(|next| self.maps.fingerprint(next.index).cloned());
        self.change(move |progress| {
            if let Some(name) = &next_name {
                progress.unlock(name).fingerprint.clone_from(&meaning);
            }
            progress.under_way = None;
            if is_onward {
                let is_same_place = progress.next == next_name;
                progress.score = if is_same_place { score.max(progress.score) } else { score };
                progress.next.clone_from(&next_name);
            }
        });
        next
    }

    fn change(&mut self, change: impl Fn(&mut Progress) + 'static) {
        let stamp = self.maps.stamp();
        self.file.change(move |progress| {
            change(progress);
            stamp(progress);
        });
    }

    /// Tries again to save what could not be saved.
    pub fn flush(&mut self) {
        for ghost in self.new_ghosts.values_mut() {
            ghost.flush();
        }
        for checkpoint in self.checkpoints.values_mut() {
            checkpoint.flush();
        }
        self.file.flush();
    }

    /// What the player should be told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.notices.extend(self.file.take_notices());
        self.notices.extend(self.new_ghosts.values_mut().flat_map(Stored::take_notices));
        self.notices.extend(self.checkpoints.values_mut().flat_map(Stored::take_notices));
        std::mem::take(&mut self.notices)
    }
}

fn open_file(storage: &Rc<dyn Storage>, file_stem: &str) -> Stored<Progress> {
    Stored::open(Rc::clone(storage), format!("{FOLDER}/{file_stem}.toml"))
}
