//! The deadly line that crosses a level from the left.

use crate::level::units::{CELL, FINE, FINE_SHIFT};
use crate::world::{Tick, World};

/// How far behind the hero the line starts, in dots.
const HEAD_START: i32 = 9 * CELL;
/// The score at which the line has doubled its speed.
const DOUBLING_SCORE: i64 = 100;

impl World {
    /// The x of the deadly line in dots, in a level that has one.
    pub(crate) fn deadly_line(&self) -> Option<i32> {
        self.level.rules.autoscroll.map(|_| (self.line >> FINE_SHIFT) as i32)
    }

    pub(in crate::world) fn set_line_back(&mut self) {
        self.line = i64::from(self.hero.body.rect.min.x - HEAD_START) * i64::from(FINE);
    }
}

impl Tick<'_> {
    pub(in crate::world) fn chase(&mut self) {
        let rules = &self.level.rules;
        let Some(slowest) = rules.autoscroll.map(i64::from) else { return };
        // However high the score, the line can be outrun, unless its author said otherwise.
        let fastest = slowest.max(i64::from(rules.movement.run) * 3 / 4);
        self.world.line +=
            (slowest + slowest * self.world.score() / DOUBLING_SCORE).clamp(slowest, fastest);
        if self.world.deadly_line() > Some(self.world.hero.body.rect.centre().x) {
            self.die();
        }
    }
}
