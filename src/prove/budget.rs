//! The time and memory that one level's check may take.

/// States tried between two questions of whether to go on.
const BATCH: usize = 256;

/// Why a question was left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    Time,
    Memory,
}

pub struct Budget<'a> {
    /// It is asked at even intervals of work.
    keep_going: &'a mut dyn FnMut() -> bool,
    pub bytes: usize,
    until_next_question: usize,
    is_out_of_time: bool,
}

impl<'a> Budget<'a> {
    pub fn new(keep_going: &'a mut dyn FnMut() -> bool, bytes: usize) -> Self {
        Self { keep_going, bytes, until_next_question: 0, is_out_of_time: false }
    }

    /// Counts about as much work as trying so many states.
    pub fn spend(&mut self, states: usize) -> Result<(), Shortage> {
        if states > self.until_next_question && !self.is_out_of_time {
            self.until_next_question = BATCH;
            self.is_out_of_time = !(self.keep_going)();
        }
        self.until_next_question = self.until_next_question.saturating_sub(states);
        if self.is_out_of_time { Err(Shortage::Time) } else { Ok(()) }
    }

    pub fn hold(&self, bytes: usize) -> Result<(), Shortage> {
        if bytes > self.bytes { Err(Shortage::Memory) } else { Ok(()) }
    }
}
