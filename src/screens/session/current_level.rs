//! The level that is on stage: being played, or standing behind the menus.

use std::sync::Arc;

use super::Attempt;
use crate::files::Problem;
use crate::level::{Game, Level};
use crate::save::LevelStart;
use crate::scene::Viewport;

#[derive(Default)]
pub struct CurrentLevel {
    /// `None` after a level could not be read.
    attempt: Option<Attempt>,
    is_in_play: bool,
}

impl CurrentLevel {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        self.attempt.as_mut()
    }

    /// The attempt, unless it only stands behind the menus.
    pub fn in_play_mut(&mut self) -> Option<&mut Attempt> {
        self.attempt.as_mut().filter(|_| self.is_in_play)
    }

    pub fn is_in_play(&self) -> bool {
        self.is_in_play
    }

    pub fn is_at(&self, index: usize) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.start.index == index)
    }

    /// Puts the start of a level on stage, reading it unless it is there already.
    pub fn show(
        &mut self,
        game: &Game,
        start: LevelStart,
        viewport: Viewport,
    ) -> Result<(), Problem> {
        self.is_in_play = false;
        let level = match self.attempt.take().filter(|it| it.start.index == start.index) {
            Some(same) => same.world.level,
            None => Arc::new(game.load(start.index)?),
        };
        self.attempt = Some(Attempt::new(level, start, viewport)?);
        Ok(())
    }

    /// Puts the level that is on stage in play, and returns it.
    pub fn play(&mut self) -> Option<Arc<Level>> {
        let level = Arc::clone(&self.attempt.as_ref()?.world.level);
        self.is_in_play = true;
        Some(level)
    }

    /// Goes on in the same map as `game` now has it. On a fault, all stays as it was.
    pub fn reload(&mut self, game: &Game, viewport: Viewport) -> Result<(), Problem> {
        let Some(attempt) = &mut self.attempt else { return Ok(()) };
        let path = &attempt.world.level.map.path;
        let gone = || Problem::new(path, "is no longer one of the game's levels");
        let index = game.levels.iter().position(|level| level == path).ok_or_else(gone)?;
        attempt.reload(Arc::new(game.load(index)?), index, viewport)
    }
}
