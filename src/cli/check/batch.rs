//! Checks many levels side by side, and reports on them in order.

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::report::Job;
use super::{Report, TimeLimit};
use crate::cli::{self, Outcome};
use crate::files::Problem;
use crate::level::Game;
use crate::prove::{Aim, SavedReplays};

/// The memory of all searches together, and the least that one is started with.
const MOST_BYTES: usize = 800 << 20;
const LEAST_BYTES: usize = 200 << 20;

/// Checks every level of `games`, and hands each report to `take` in their order.
pub fn each_report(
    games: &[Game],
    time_limit: TimeLimit,
    aim: Aim,
    mut take: impl FnMut(Report) -> Result<()>,
) -> Result<Outcome> {
    let hints: Vec<SavedReplays> =
        games.iter().map(|game| SavedReplays::beside(&game.files, &game.levels)).collect();
    let mut levels = Vec::new();
    for (game, hints) in games.iter().zip(&hints) {
        levels.extend((0..game.levels.len()).map(|index| Job {
            game,
            index,
            hints,
            time_limit,
            aim,
        }));
    }
    let workers = rayon::current_num_threads().min(levels.len()).clamp(1, MOST_BYTES / LEAST_BYTES);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(workers).build()?;
    let style = ProgressStyle::with_template("{spinner} {bar:30} {pos}/{len} maps, {elapsed}")?;
    let bar = ProgressBar::new(levels.len() as u64).with_style(style);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    let (sender, receiver) = mpsc::channel();
    let outcome = std::thread::scope(|scope| {
        let jobs = levels.iter().enumerate().par_bridge();
        scope.spawn(|| {
            pool.install(|| {
                jobs.try_for_each_with(sender, |sender, (place, job)| {
                    sender.send((place, Report::of(job, MOST_BYTES / workers))).ok()
                })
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
