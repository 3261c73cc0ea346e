//! The command line of a player, which is `tilehop play` alone.

use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

use super::play;
use crate::desktop::packed;

/// Plays the game.
#[derive(Parser)]
#[command(name = "game", version)]
struct Arguments {
    #[command(flatten)]
    play: play::Arguments,
}

/// The command line of a packed game, which has none of the author's commands.
pub fn arguments() -> play::Arguments {
    Arguments::parse().play
}

/// Plays the game that this executable was packed with, and gives the exit status.
#[doc(hidden)]
pub fn run_player() -> ExitCode {
    let play = arguments();
    super::conclude(true, |out| {
        let folder = packed::folder().context(
            "the game's files are not beside this program: unzip the whole folder, and start it there",
        )?;
        packed::supply_built_in(&folder);
        play::run(play, out)
    })
}
