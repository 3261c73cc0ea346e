//! Keeps the input of every try at the first level that is played, and picks the best.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::level::{Game, Level};
use crate::world::{Buttons, Replay, Status, World};

#[derive(Default)]
pub struct Recorder {
    /// The first level that was played, as it was when it was last begun.
    level: Option<Arc<Level>>,
    tries: Vec<Replay>,
    /// Whether the last of the tries is still being made.
    is_running: bool,
}

/// How well a replay does in a level, from the worst up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Nothing is pressed.
    Idle,
    Unfinished,
    FinishedAfterDying,
    /// It finishes with no death, which `check` takes as a proof.
    Proof,
}

pub struct GradedTry {
    pub replay: Replay,
    pub grade: Grade,
    pub ticks: u32,
}

impl Grade {
    /// Plays `replay` in `level`. Also gives the ticks that it took.
    pub fn of(replay: &Replay, level: &Arc<Level>) -> (Self, u32) {
        let Ok(mut world) = World::new(Arc::clone(level)) else { return (Self::Idle, 0) };
        let mut events = Vec::new();
        let mut is_idle = true;
        for buttons in replay.clone().into_ticks() {
            is_idle &= buttons.is_empty();
            events.clear();
            world.step(buttons, &mut events);
            if world.status() != Status::Playing {
                break;
            }
        }
        let grade = match world.status() {
            Status::Finished if world.progress.deaths() == 0 => Self::Proof,
            Status::Finished => Self::FinishedAfterDying,
            _ if is_idle => Self::Idle,
            _ => Self::Unfinished,
        };
        (grade, world.tick().0)
    }

    pub fn finishes(self) -> bool {
        self > Self::Unfinished
    }
}

impl Recorder {
    /// A level has been begun.
    pub(super) fn begin(&mut self, level: &Arc<Level>) {
        self.is_running = self.level.as_ref().is_none_or(|first| first.map.path == level.map.path);
        if self.is_running {
            self.level = Some(Arc::clone(level));
            self.tries.push(Replay::default());
        }
    }

    pub fn push(&mut self, buttons: Buttons) {
        if let Some(replay) = self.tries.last_mut().filter(|_| self.is_running) {
            replay.push(buttons, 1);
        }
    }

    /// Drops the try that is being made, as its input would not play back. False if there is none.
    pub fn discard_try(&mut self) -> bool {
        std::mem::take(&mut self.is_running) && self.tries.pop().is_some()
    }

    pub fn tries(&self) -> usize {
        self.tries.len()
    }

    /// The quickest try of the best grade or, if none finishes, the last. They are graded on the
    /// level as `game` has it now, since it may have been edited after they were made.
    pub fn best(&self, game: &Game) -> Option<GradedTry> {
        let begun = self.level.as_ref()?;
        let index = game.levels.iter().position(|path| *path == begun.map.path);
        let now = index.and_then(|index| game.load(index).ok());
        let level = now.map_or_else(|| Arc::clone(begun), Arc::new);
        let graded = self.tries.iter().map(|replay| {
            let (grade, ticks) = Grade::of(replay, &level);
            GradedTry { replay: replay.clone(), grade, ticks }
        });
        graded.max_by_key(|it| (it.grade, it.grade.finishes().then_some(Reverse(it.ticks))))
    }
}
