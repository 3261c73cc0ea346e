//! `tilehop play`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use glam::IVec2;

use super::{Outcome, Start, number_within, output, record};
use crate::desktop::run::{Ended, Options, PainterKind};
use crate::desktop::stats::Stats;
use crate::desktop::write::{self, Existing};
use crate::desktop::{packed, png, saves, stop, terminal, window};
use crate::files::Files;
use crate::level::Game;
use crate::scene::Viewport;
use crate::screens::{App, Setup};
use crate::world::Replay;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A map, a folder of maps or a Tiled project; the game that it came with by default
    path: Option<PathBuf>,
    /// Start in this level, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    level: Option<u32>,
    #[command(flatten)]
    start: Start,
    /// Save the best try at the first level played as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play this replay, and exit when it ends
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<IVec2>,
    /// Screen pixels for each of the map's
    #[arg(long, value_name = "Z", value_parser = |text: &str| number_within(text, 0.01, 64.0))]
    zoom: Option<f64>,
    /// The GPU by default, if there is one; `terminal` needs no display
    #[arg(long, value_enum)]
    painter: Option<PainterKind>,
    /// Play no sound
    #[arg(long)]
    mute: bool,
    /// Run one tick a frame, with no waiting
    #[arg(long)]
    uncapped: bool,
    /// Print timings as one JSON line at exit
    #[arg(long)]
    stats: bool,
    /// Save the last frame as a PNG at exit
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
}

fn size(text: &str) -> Result<IVec2, String> {
    let (width, height) =
        text.split_once(['x', 'X', '×']).ok_or("expected a size such as 1280x720")?;
    let side = |text| number_within(text, 1.0, 8192.0).map(|pixels| pixels as i32);
    Ok(IVec2::new(side(width)?, side(height)?))
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<Outcome> {
    let mut stats = arguments.stats.then(Stats::start);
    let is_in_terminal = arguments.painter == Some(PainterKind::Terminal);
    ensure!(
        !is_in_terminal || arguments.size.is_none() && arguments.screenshot.is_none(),
        "--size and --screenshot are for a window, and do nothing with --painter terminal"
    );
    let replay =
        arguments.replay.as_ref().map(|path| Replay::load(&Files::disk(), path)).transpose()?;
    let loading = Instant::now();
    let pack = packed::folder().filter(|_| arguments.path.is_none());
    let is_packed = pack.is_some();
    let game = match (&arguments.path, pack) {
        (Some(path), _) => super::open_game(path, super::InRoom::StartThere)?,
        (None, Some(folder)) => packed::open(&folder)?,
        (None, None) => Game::campaign()?,
    };
    let (level, count) = (arguments.level.map(|number| number as usize - 1), game.levels.len());
    ensure!(level < Some(count), "--level must be from 1 to {count}");
    let level = level.or(arguments.start.start.map(|_| 0));
    let game = arguments.start.apply(game, level.unwrap_or(0));

    let viewport =
        Viewport { size: arguments.size.unwrap_or(window::USUAL_SIZE), zoom: arguments.zoom };
    let setup = Setup {
        saves: saves::of_user(&game),
        viewport,
        level,
        replay,
        records: arguments.record.is_some(),
        has_tools: !is_packed,
        can_quit: true,
    };
    let app = App::new(game, setup)?;
    stats.iter_mut().for_each(|stats| stats.load = loading.elapsed());
    arguments.record.iter().try_for_each(|path| output::REPLAY.allow(path, &app.game().files))?;
    if let Some(path) = &arguments.screenshot {
        output::keep_apart(arguments.record.as_deref(), Some(path))?;
        output::PNG.allow(path, &app.game().files)?;
    }

    let options = Options {
        class: app.game().packed_name.clone().unwrap_or("tilehop".into()),
        painter: arguments.painter,
        size: arguments.size,
        is_muted: arguments.mute,
        is_uncapped: arguments.uncapped,
        reloads: arguments.path.is_some() || is_packed,
        keeps_last_frame: arguments.screenshot.is_some(),
        warn: |warning| super::report("warning", warning),
    };
    stop::listen()?;
    if is_in_terminal {
        write_outputs(arguments, terminal::run(app, options, stats)?, out)?;
    } else {
        window::run(app, options, stats, |ended| write_outputs(arguments, ended, out))?;
    }
    Ok(Outcome::Success)
}

fn write_outputs(arguments: Arguments, ended: Ended, out: &mut impl Write) -> Result<()> {
    // Each is saved whether or not another fails.
    let recorded = arguments
        .record
        .zip(ended.app.recorder())
        .map(|(path, recorder)| record::save(&path, recorder, ended.app.game()));
    let pictured = arguments.screenshot.zip(ended.last_frame).map(|(path, frame)| {
        write::with(&path, Existing::Replace, |file| png::write_picture(file, frame))
    });
    if let Some(deed) = recorded.transpose()? {
        super::report("note", deed);
    }
    pictured.transpose()?;
    if let Some(failure) = ended.failure {
        return Err(failure);
    }
    if let Some(stats) = ended.stats {
        super::print_json(out, &stats.json())?;
    }
    Ok(out.flush()?)
}
