//! `tilehop words`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::Outcome;
use crate::level::Game;
use crate::scene::theme::Words;

#[derive(clap::Args)]
pub struct Arguments {
    /// A game, to list only the words that it has not given yet
    #[arg(value_name = "DIR")]
    game: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Outcome> {
    let words = match &arguments.game {
        Some(path) => Words::read(&Game::open(path)?.theme.words)?,
        None => Words::default(),
    };
    for entry in words.untranslated() {
        writeln!(out, "{} = {}", entry.name, toml::Value::String(entry.english))?;
    }
    Ok(Outcome::Success)
}
