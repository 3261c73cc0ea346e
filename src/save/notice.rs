//! What a player is told about saves.

use crate::files::Problem;
use crate::scene::theme::Words;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    NotRead(Problem),
    NotSaved(Problem),
    /// It is neither read nor saved to.
    OutOfReach(Problem),
    /// With the name that the damaged file now has.
    SetAside(Problem, String),
    NoGhost(Problem),
}

impl Notice {
    pub fn in_words(&self, words: &Words) -> String {
        match self {
            Self::NotRead(cause) => words.save_not_read(cause),
            Self::NotSaved(cause) => words.save_not_written(cause),
            Self::OutOfReach(cause) => words.save_out_of_reach(cause),
            Self::SetAside(cause, file) => words.save_set_aside(cause, file),
            Self::NoGhost(cause) => words.save_no_ghost(cause),
        }
    }
}
