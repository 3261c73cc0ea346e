//! Keeps the saved run in step with the one that is being played.

use super::Session;
use crate::files::Problem;
use crate::save::SavedRun;
use crate::scene::theme::Word;

impl Session {
    /// A recording must start at the start, and a trial is not the game's own level, so neither
    /// reads, writes or loses a saved run.
    fn index_to_save(&self) -> Option<usize> {
        let attempt = self.level.attempt().filter(|_| self.level.is_in_play())?;
        (self.recorder.is_none() && !attempt.world.level.is_trial).then_some(attempt.start.index)
    }

    /// The run that was left at a checkpoint of the level in play.
    pub fn saved_run(&mut self) -> Option<SavedRun> {
        self.progress.saved_run(self.index_to_save()?)
    }

    /// Takes the level in play to where `run` was left.
    pub fn resume(&mut self, run: &SavedRun) -> Result<(), Problem> {
        let Some(attempt) = self.level.in_play_mut() else { return Ok(()) };
        if attempt.resume(run, self.viewport)? {
            let notice = self.assets.theme.words.get(Word::LevelChanged);
            self.notices.notify(notice.into());
        }
        self.play_room_music();
        Ok(())
    }

    /// Saves the run if it has reached a checkpoint. True if Continue will now go on from there.
    pub fn save_run(&mut self) -> bool {
        let Some(index) = self.index_to_save() else { return false };
        let Some(run) = self.level.attempt().and_then(|it| it.saved_run()) else { return false };
        self.progress.save_run(index, run)
    }

    pub fn forget_run(&mut self) {
        if let Some(index) = self.index_to_save() {
            self.progress.forget_run(index);
        }
    }

    /// To be called after each tick. A death is saved too, so that quitting gives no life back.
    pub fn save_milestone(&mut self) {
        let Some(attempt) = self.level.in_play_mut() else { return };
        if attempt.is_over() {
            self.forget_run();
        } else if attempt.take_milestone() {
            self.save_run();
        }
    }
}
