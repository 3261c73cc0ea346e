//! What the player is told when something has gone wrong: on screen, and on the terminal.

use std::collections::VecDeque;

use crate::files::Problem;

/// Ticks for which a notice is shown.
const SHOWN_FOR: u32 = 420;

#[derive(Default)]
pub struct Notices {
    /// Why the last reload failed. It is shown in place of any notice.
    fault: Option<Problem>,
    queue: VecDeque<String>,
    /// Ticks for which the first in the queue has been shown.
    age: u32,
    warnings: Vec<String>,
}

impl Notices {
    /// Shows the player a line, and says it on the terminal too.
    pub fn notify(&mut self, notice: String) {
        if !self.queue.contains(&notice) {
            self.warn(notice.clone());
            self.queue.push_back(notice);
        }
    }

    /// Says a line on the terminal only.
    pub fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    pub fn set_fault(&mut self, fault: Option<Problem>) {
        if let Some(problem) = &fault {
            self.warn(problem.to_string());
        }
        self.fault = fault;
    }

    pub fn tick(&mut self) {
        if self.queue.is_empty() {
            return;
        }
        self.age += 1;
        if self.age > SHOWN_FOR {
            self.age = 0;
            self.queue.pop_front();
        }
    }

    pub fn banner(&self) -> Option<String> {
        self.fault.as_ref().map(ToString::to_string).or_else(|| self.queue.front().cloned())
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }
}
