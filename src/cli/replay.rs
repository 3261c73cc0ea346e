//! `tilehop replay`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use glam::DVec2;
use serde_json::json;

use super::{Outcome, Start};
use crate::files::Files;
use crate::level::units::Ticks;
use crate::world::{Event, Replay, Stance, Status, World};

#[derive(clap::Args)]
pub struct Arguments {
    map: PathBuf,
    /// The replay
    file: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Print one JSON line for each tick
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    start: Start,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Outcome> {
    super::require_map(&arguments.map)?;
    let level = arguments
        .start
        .apply(super::open_game(&arguments.map, super::InRoom::StartThere)?, 0)
        .load(0)?;
    if level.is_trial {
        for mistake in &level.notes.mistakes {
            super::report("warning", mistake);
        }
    }
    let mut world = World::new(Arc::new(level))?;
    let mut events = Vec::new();
    for buttons in Replay::load(&Files::disk(), &arguments.file)?.into_ticks() {
        events.clear();
        world.step(buttons, &mut events);
        if arguments.trace {
            trace(&world, &events, out)?;
        }
        if world.status() != Status::Playing {
            break;
        }
    }
    let feet = DVec2::from(world.position());
    let (finished, ticks, score, progress) =
        (world.status() == Status::Finished, world.tick().0, world.score(), &world.progress);
    if arguments.json {
        let result = json!({
            "finished": finished, "ticks": ticks, "score": score, "coins": progress.coins(),
            "deaths": progress.deaths(), "x": feet.x, "y": feet.y,
        });
        super::print_json(out, &result)?;
    } else if !arguments.trace {
        writeln!(
            out,
            "{} after {ticks} ticks ({:.2} s), at {:.0}, {:.0}: score {score}, coins {}, deaths {}",
            if finished { "finished" } else { "not finished" },
            Ticks(ticks).seconds(),
            feet.x,
            feet.y,
            progress.coins(),
            progress.deaths()
        )?;
    }
    Ok(Outcome::Success)
}

fn trace(world: &World, events: &[Event], out: &mut impl Write) -> std::io::Result<()> {
    let feet = DVec2::from(world.position());
    let state = match world.player.stance() {
        Stance::Ground | Stance::TopDown | Stance::Riding(_) => "ground",
        Stance::Air => "air",
        Stance::Ladder => "ladder",
        Stance::Wall => "wall",
        Stance::Swim => "swim",
        Stance::Dead(_) => "dead",
    };
    let names: Vec<&str> = events.iter().map(Event::name).collect();
    writeln!(
        out,
        r#"{{"tick":{},"x":{},"y":{},"state":"{state}","events":{names:?}}}"#,
        world.tick().0,
        feet.x,
        feet.y
    )
}
