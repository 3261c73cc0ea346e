//! `tilehop check`.

mod batch;
mod report;
mod route;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
pub use batch::each_report;
use report::Report;

use super::{Outcome, Start, number_within, output};
use crate::desktop::write::{self, Existing};
use crate::desktop::{icon, png};
use crate::files::Problem;
use crate::level::Game;
use crate::map::world;
use crate::prove::{Aim, Verdict};
use crate::scene::{Assets, picture};
use crate::sound::SoundBank;

#[derive(clap::Args)]
pub struct Arguments {
    /// Maps, folders of maps, or Tiled projects
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON line for each map
    #[arg(long)]
    json: bool,
    /// Write the route that was found as a replay
    #[arg(long, value_name = "FILE")]
    route: Option<PathBuf>,
    /// Write a replay that leads into each trap in this folder
    #[arg(long, value_name = "FOLDER")]
    traps: Option<PathBuf>,
    /// Write a PNG of what was reached, the route, the traps and the unreached coins
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    start: Start,
}

#[derive(Clone, Copy, clap::Args)]
pub struct TimeLimit {
    /// How long to spend on each map
    #[arg(long, value_name = "N", default_value_t = 20.0, value_parser = |text: &str| number_within(text, 0.0, 1e6))]
    seconds: f64,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Outcome> {
    let mut worst = Outcome::Success;
    let mut games = Vec::new();
    for path in &arguments.paths {
        match super::open_game(path, super::InRoom::KeepStart).and_then(playable) {
            // Several rooms of one world are checked once.
            Ok(game)
                if world::is_world(&game.path)
                    && games.iter().any(|it: &Game| it.path == game.path) => {}
            Ok(game) => games.push(arguments.start.apply(game, 0)),
            Err(problem) => {
                super::report("error", problem);
                worst = Outcome::Unusable;
            }
        }
    }
    arguments.allow_outputs(&games)?;
    let outcome = each_report(&games, arguments.time_limit, Aim::Everything, |report| {
        if arguments.json {
            super::print_json(out, &report.json())?;
        } else {
            report.print(out)?;
        }
        out.flush()?;
        Ok(arguments.write_outputs(&games[0], &report)?)
    })?;
    Ok(worst.max(outcome))
}

impl Arguments {
    fn allow_outputs(&self, games: &[Game]) -> Result<()> {
        ensure!(
            games.iter().map(|game| game.levels.len()).sum::<usize>() <= 1
                || self.route.is_none() && self.picture.is_none() && self.start.start.is_none(),
            "--route, --picture and --start take one map at a time"
        );
        let Some(game) = games.first() else { return Ok(()) };
        output::keep_apart(self.route.as_deref(), self.picture.as_deref())?;
        if let Some(path) = &self.route {
            route::allow(path, game)?;
        }
        if let Some(path) = &self.picture {
            // So that the map's own folder is known, and searched for what uses the picture.
            let _ = game.files.require(&game.levels[0]);
            output::PNG.allow(path, &game.files)?;
        }
        Ok(())
    }

    fn write_outputs(&self, game: &Game, report: &Report) -> Result<(), Problem> {
        let Report { level, proof, .. } = report;
        if let (Some(path), Verdict::Finishable(found)) = (&self.route, &proof.verdict) {
            route::save(path, level, &found.replay)?;
        }
        if let (Some(folder), Ok(traps)) = (&self.traps, &proof.traps) {
            route::save_traps(folder, level, traps, game)?;
        }
        if let Some(path) = &self.picture {
            let assets = Assets::load(game)?;
            let picture = picture::proof(level, &assets, proof);
            write::with(path, Existing::Replace, |file| png::write(file, picture))?;
        }
        Ok(())
    }
}

/// `game`, if its art, font and sounds can all be read.
fn playable(game: Game) -> Result<Game, Problem> {
    Assets::load(&game)?;
    SoundBank::of(&game)?;
    icon::of(&game, None, 1)?;
    Ok(game)
}
