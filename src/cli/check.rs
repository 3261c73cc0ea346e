//! `tilehop check`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde_json::{Value, json};

use super::{Outcome, counted, number_within, output};
use crate::files::write::{self, Existing};
use crate::files::{Problem, printable};
use crate::level::notes::{self, whereabouts};
use crate::level::things::ThingId;
use crate::level::units::{cell_of, seconds};
use crate::level::{Game, Level};
use crate::prove::{self, Aim, Proof, Verdict};
use crate::scene::{Kit, picture};
use crate::sound::Library;
use crate::world::Replay;

/// How many coins of each sort are named before the rest are only counted.
const NAMED_COINS: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// Maps, or folders of maps
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON line for each map
    #[arg(long)]
    json: bool,
    /// Write the route that was found as a replay
    #[arg(long, value_name = "FILE")]
    route: Option<PathBuf>,
    /// Write a PNG of what was reached, the route and the unreached coins
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    patience: Patience,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Patience {
    /// How long to search each map
    #[arg(long, value_name = "N", default_value_t = 20.0, value_parser = |text: &str| number_within(text, 0.0, 1e6))]
    seconds: f64,
}

/// What was found out about one level.
pub struct Report {
    level: Arc<Level>,
    proof: Proof,
    /// Replays beside the map that could not be read.
    unread: Vec<Problem>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Outcome> {
    let mut worst = Outcome::Success;
    let mut unusable = |problem: Problem| {
        super::report("error", problem);
        worst = Outcome::Unusable;
    };
    let games: Vec<Game> = arguments
        .paths
        .iter()
        .filter_map(|path| Game::open(path).and_then(playable).map_err(&mut unusable).ok())
        .collect();
    let is_single = games.iter().map(|game| game.levels.len()).sum::<usize>() <= 1;
    ensure!(
        is_single || arguments.route.is_none() && arguments.picture.is_none(),
        "--route and --picture take one map at a time"
    );

    let mut first = None;
    let outcome = each_report(&games, arguments.patience, Aim::GoalAndCoins, |report| {
        if arguments.json {
            super::print_json(out, &report.json())?;
        } else {
            report.print(out)?;
        }
        out.flush()?;

        first = first.take().or(Some(report).filter(|_| is_single));
        Ok(())
    })?;
    if let (Some(Report { level, proof, .. }), Some(game)) = (first, games.first()) {
        if let (Some(path), Verdict::Finishable(route)) = (&arguments.route, &proof.verdict) {
            output::REPLAY.allow(path, &game.files)?;
            write::bytes(path, Existing::Replace, route.replay.to_string().as_bytes())?;
        }
        if let Some(path) = &arguments.picture {
            let kit = Kit::load(game)?;
            output::PNG.allow(path, &game.files)?;
            write::with(path, Existing::Replace, |file| {
                picture::proof(file, &level, &kit, &proof)
            })?;
        }
    }
    Ok(worst.max(outcome))
}

/// `game`, if its art, font and sounds can all be read.
pub fn playable(game: Game) -> Result<Game, Problem> {
    Kit::load(&game).and(Library::of(&game)).map(|_| game)
}

/// Checks every level of `games` side by side, and hands each report to `take` in their order.
pub fn each_report(
    games: &[Game],
    patience: Patience,
    aim: Aim,
    mut take: impl FnMut(Report) -> Result<()>,
) -> Result<Outcome> {
    let levels: Vec<(&Game, usize)> = games
        .iter()
        .flat_map(|game| (0..game.levels.len()).map(move |index| (game, index)))
        .collect();
    let bar = ProgressBar::new(levels.len() as u64).with_style(ProgressStyle::with_template(
        "{spinner} {bar:30} {pos}/{len} maps, {elapsed}",
    )?);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    let (sender, receiver) = std::sync::mpsc::channel();
    let outcome = std::thread::scope(|scope| {
        let jobs = levels.iter().enumerate().par_bridge();
        scope.spawn(|| {
            jobs.try_for_each_with(sender, |sender, (place, (game, index))| {
                sender.send((place, Report::of(game, *index, patience, aim))).ok()
            })
        });
        let (mut worst, mut early, mut next) =
            (Outcome::Success, std::collections::BTreeMap::new(), 0);
        for (place, report) in receiver {
            bar.inc(1);
            early.insert(place, report);
            while let Some(report) = early.remove(&next) {
                next += 1;
                worst = worst.max(bar.suspend(|| match report {
                    Ok(report) => {
                        let outcome = if report.problems().is_empty() {
                            Outcome::Success
                        } else {
                            Outcome::FoundFault
                        };
                        report.warnings().for_each(|warning| super::report("warning", warning));
                        take(report).map(|()| outcome)
                    }
                    Err(problem) => {
                        super::report("error", problem);
                        Ok(Outcome::Unusable)
                    }
                })?);
            }
        }
        Ok(worst)
    });
    bar.finish_and_clear();
    outcome
}

impl Report {
    fn of(game: &Game, index: usize, patience: Patience, aim: Aim) -> Result<Self, Problem> {
        let level = Arc::new(game.load(index)?);
        Library::check(&game.files, &level.rules.music)?;
        let (mut hints, mut unread) = (Vec::new(), Vec::new());
        for path in prove::replays_beside(&game.files, &level.map.path) {
            Replay::load(&game.files, &path)
                .map_or_else(|problem| unread.push(problem), |hint| hints.push(hint));
        }
        let deadline = Instant::now() + Duration::from_secs_f64(patience.seconds);
        let proof = prove::prove(&level, aim, &hints, &mut || Instant::now() < deadline);
        Ok(Self { level, proof, unread })
    }

    /// Whatever makes the check fail.
    fn problems(&self) -> Vec<String> {
        let closest = self.proof.closest.map(|feet| cell_of(feet - glam::IVec2::Y));
        let closest = closest
            .map(|cell| format!("; it came closest at column {}, row {}", cell.x, cell.y))
            .unwrap_or_default();
        let verdict = match self.proof.verdict {
            Verdict::Finishable(_) => None,
            _ if self.level.spawn.is_none() => Some(notes::NOWHERE_TO_STAND.into()),
            Verdict::NoRoute => Some(format!("no route found{closest}")),
            Verdict::Undecided => Some(format!(
                "the search ran out of time or memory{closest}; allow more --seconds, or save a replay beside the map"
            )),
            Verdict::NoGoal => Some(notes::NO_GOAL.into()),
        };
        verdict
            .into_iter()
            .chain(self.level.notes.mistakes.iter().map(|mistake| mistake.cause.clone()))
            .collect()
    }

    fn warnings(&self) -> impl Iterator<Item = &Problem> {
        self.level.notes.warnings.iter().chain(&self.unread)
    }

    fn ticks(&self) -> Option<u32> {
        match &self.proof.verdict {
            Verdict::Finishable(route) => Some(route.path.len() as u32),
            _ => None,
        }
    }

    fn json(&self) -> Value {
        let places = |coins: &[ThingId]| {
            let centres = coins
                .iter()
                .map(|id| self.level.scale().area(self.level.things[*id].rect).centre());
            centres.map(|at| json!({"x": at.x, "y": at.y})).collect::<Vec<_>>()
        };
        json!({
            "map": self.level.map.path.to_string_lossy(),
            "verdict": self.proof.verdict.name(),
            "ticks": self.ticks(),
            "coins": self.level.things.coins().count(),
            "unreached": places(&self.proof.unreached),
            "undecided_coins": places(&self.proof.undecided),
            "problems": self.problems(),
        })
    }

    pub fn print_verdict(&self, out: &mut impl Write) -> std::io::Result<()> {
        let time = self
            .ticks()
            .map(|ticks| format!(", by a route of {:.1} s", seconds(ticks)))
            .unwrap_or_default();
        writeln!(
            out,
            "{}: {}{time}",
            printable(&self.level.map.path.to_string_lossy()),
            self.proof.verdict.name()
        )?;
        self.problems().iter().try_for_each(|problem| writeln!(out, "    {}", printable(problem)))
    }

    fn print(&self, out: &mut impl Write) -> std::io::Result<()> {
        self.print_verdict(out)?;
        let (Proof { unreached, undecided, .. }, all) =
            (&self.proof, self.level.things.coins().count());
        if all > 0 {
            writeln!(
                out,
                "    {} of {} reached",
                all - unreached.len() - undecided.len(),
                counted(all, "coin")
            )?;
        }
        for (coins, fate) in
            [(unreached, "no route reached"), (undecided, "there was no time to decide")]
        {
            for coin in coins.iter().take(NAMED_COINS).map(|id| &self.level.things[*id]) {
                let place = whereabouts(&self.level.map, coin.origin, coin.rect);
                writeln!(out, "    warning: {fate} the coin in {}", printable(&place))?;
            }
            if coins.len() > NAMED_COINS {
                writeln!(
                    out,
                    "    warning: {fate} {} more; --json lists all",
                    coins.len() - NAMED_COINS
                )?;
            }
        }
        Ok(())
    }
}
