//! The runs that were left at a checkpoint: at most one for each level.

use std::rc::Rc;

use super::{GameProgress, LevelStart};
use crate::files::fingerprint;
use crate::save::checkpoint::{CheckpointFile, SavedRun};
use crate::save::notice::Notice;
use crate::save::stored::{self, Stored};

impl GameProgress {
    /// Where Continue leads: to the level that was last left at a checkpoint, or else the bookmark.
    pub fn continuation(&self) -> Option<LevelStart> {
        let bookmark = self.bookmark();
        let is_under_way = |name| self.file.under_way.as_ref() == Some(name);
        let Some(index) = self.maps.names.iter().position(is_under_way) else { return bookmark };
        bookmark.filter(|mark| mark.index == index).or(Some(LevelStart { index, score: 0 }))
    }

    /// The run that was left at a checkpoint of this level.
    pub fn saved_run(&mut self, index: usize) -> Option<SavedRun> {
        let name = self.checkpoint_name(index)?;
        if self.is_own_checkpoint(&name) {
            return self.open_checkpoint(name).run.clone();
        }
        // It was saved before the game was moved or copied.
        match stored::read::<CheckpointFile>(&*self.storage, &name) {
            Ok(file) => file?.run,
            Err(error) => {
                self.notices.push(Notice::NotRead(error.into_problem()));
                None
            }
        }
    }

    /// Saves `run` as the one to continue. False if that failed.
    pub fn save_run(&mut self, index: usize, run: SavedRun) -> bool {
        let (name, meaning) = (self.maps.names[index].clone(), run.level.clone());
        let is_saved = self.write_checkpoint(index, Some(run));
        let is_known = self.file.levels[&name].fingerprint.as_ref() == Some(&meaning);
        let moves_continue = !self.maps.game.is_single_map;
        if !is_known || moves_continue && self.file.under_way.as_ref() != Some(&name) {
            self.change(move |progress| {
                progress.unlock(&name).fingerprint = Some(meaning.clone());
                if moves_continue {
                    progress.under_way = Some(name.clone());
                }
            });
        }
        is_saved && self.file.is_saved()
    }

    /// The level's run has been finished, lost or given up.
    pub fn forget_run(&mut self, index: usize) {
        if self.saved_run(index).is_some() {
            self.write_checkpoint(index, None);
        }
        if self.file.under_way.as_ref() == Some(&self.maps.names[index]) {
            self.change(|progress| progress.under_way = None);
        }
    }

    fn write_checkpoint(&mut self, index: usize, run: Option<SavedRun>) -> bool {
        let level = self.maps.names[index].clone();
        let own = self.checkpoint_name(index).filter(|name| self.is_own_checkpoint(name));
        let name = own.clone().unwrap_or_else(|| {
            // A level that was renamed keeps its file, so a name alone might give that one again.
            let taken: Vec<_> = self.file.levels.values().map(|it| &it.checkpoint).collect();
            let hash = fingerprint(format!("{level} {taken:?} {run:?}").as_bytes());
            format!("{}{}.toml", self.checkpoint_folder(), &hash[..16])
        });
        let file = self.open_checkpoint(name.clone());
        file.replace(CheckpointFile::new(run));
        let is_saved = file.is_saved();
        if own.is_none() {
            self.change(move |progress| progress.unlock(&level).checkpoint = Some(name.clone()));
        }
        is_saved
    }

    fn checkpoint_name(&self, index: usize) -> Option<String> {
        self.file.levels.get(&self.maps.names[index])?.checkpoint.clone()
    }

    fn checkpoint_folder(&self) -> String {
        format!("checkpoints/{}/", self.file_stem)
    }

    fn is_own_checkpoint(&self, name: &str) -> bool {
        name.strip_prefix(&self.checkpoint_folder()).is_some_and(|it| !it.contains(['/', '\\']))
    }

    fn open_checkpoint(&mut self, name: String) -> &mut Stored<CheckpointFile> {
        let open = |name: &String| Stored::open(Rc::clone(&self.storage), name.clone());
        self.checkpoints.entry(name).or_insert_with_key(open)
    }
}
