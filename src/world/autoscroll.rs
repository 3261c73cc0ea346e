//! The deadly line that crosses a level from the left.

use super::Step;
use crate::geometry::Rect;
use crate::level::rules::Rules;
use crate::level::units::{Dots, FINE};

const HEAD_START: Dots = Dots::cells(9);
/// The score at which the line has doubled its speed.
const DOUBLING_SCORE: i64 = 100;

/// Its x in fines, of which a long level has more than `Fines` holds.
#[derive(Clone, Copy, Debug)]
pub struct DeadlyLine(i64);

impl DeadlyLine {
    /// Where it starts, in a level that has one.
    pub(super) fn behind(hero: Rect, rules: &Rules) -> Option<Self> {
        rules.autoscroll.map(|_| Self(i64::from(hero.min.x - HEAD_START.0) * i64::from(FINE)))
    }

    /// In dots.
    pub fn x(self) -> i32 {
        self.0.div_euclid(FINE.into()) as i32
    }

    /// In dots and their fractions, for drawing.
    pub fn exact_x(self) -> f64 {
        self.0 as f64 / f64::from(FINE)
    }
}

pub fn advance(step: &mut Step) {
    let score = step.world.score();
    let (Some(line), Some(slowest)) = (&mut step.world.deadly_line, step.level.rules.autoscroll)
    else {
        return;
    };
    // However high the score, the line can be outrun, unless its author said otherwise.
    let fastest = i64::from(slowest.max(step.movement.run * 3 / 4).0);
    let slowest = i64::from(slowest.0);
    line.0 += (slowest + slowest * score / DOUBLING_SCORE).clamp(slowest, fastest);
    if line.x() > step.world.player.rect().centre().x {
        step.kill_hero();
    }
}
