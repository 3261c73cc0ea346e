//! Checks many levels side by side, and reports on them in order.

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::{Report, TimeLimit};
use crate::cli::{self, Outcome};
use crate::files::Problem;
use crate::level::Game;
use crate::prove::Aim;

/// Checks every level of `games`, and hands each report to `take` in their order.
pub fn each_report(
    games: &[Game],
    time_limit: TimeLimit,
    aim: Aim,
    mut take: impl FnMut(Report) -> Result<()>,
) -> Result<Outcome> {
    let levels: Vec<(&Game, usize)> = games
        .iter()
        .flat_map(|game| (0..game.levels.len()).map(move |index| (game, index)))
        .collect();
    let style = ProgressStyle::with_template("{spinner} {bar:30} {pos}/{len} maps, {elapsed}")?;
    let bar = ProgressBar::new(levels.len() as u64).with_style(style);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    let (sender, receiver) = mpsc::channel();
    let outcome = std::thread::scope(|scope| {
        let jobs = levels.iter().enumerate().par_bridge();
        scope.spawn(|| {
            jobs.try_for_each_with(sender, |sender, (place, (game, index))| {
                sender.send((place, Report::of(game, *index, time_limit, aim))).ok()
            })
        });
        let mut worst = Outcome::Success;
        let mut early = BTreeMap::new();
        let mut next = 0;
        for (place, report) in receiver {
            bar.inc(1);
            early.insert(place, report);
            while let Some(report) = early.remove(&next) {
                next += 1;
                worst = worst.max(bar.suspend(|| hand_over(report, &mut take))?);
            }
        }
        Ok(worst)
    });
    bar.finish_and_clear();
    outcome
}

fn hand_over(
    report: Result<Report, Problem>,
    take: impl FnOnce(Report) -> Result<()>,
) -> Result<Outcome> {
    let report = match report {
        Ok(report) => report,
        Err(problem) => {
            cli::report("error", problem);
            return Ok(Outcome::Unusable);
        }
    };
    for warning in report.warnings() {
        cli::report("warning", warning);
    }
    let outcome = if report.problems().is_empty() { Outcome::Success } else { Outcome::FoundFault };
    take(report)?;
    Ok(outcome)
}
