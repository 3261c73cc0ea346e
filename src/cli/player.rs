//! The command line of a player, which is `tilehop play` alone.

use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

use super::play;
use crate::desktop::packed;

/// A game made with Tilehop.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    play: play::Arguments,
}

/// Plays the game that this executable was packed with, and gives the exit status.
#[doc(hidden)]
pub fn run_player() -> ExitCode {
    let Arguments { play } = Arguments::parse();
    super::conclude(true, |out| {
        let folder = packed::folder().context(
            "the game's files are not beside this program: unzip the whole folder, and start it there",
        )?;
        packed::supply_built_in(&folder);
        play::run(play, out)
    })
}
