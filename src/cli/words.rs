//! `tilehop words`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::Outcome;
use crate::level::Game;
use crate::scene::theme::{Word, Words};

#[derive(clap::Args)]
pub struct Arguments {
    /// A game, to list only the words that it has not given yet
    #[arg(value_name = "DIR")]
    game: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Outcome> {
    let game = arguments.game.as_deref().map(Game::open).transpose()?;
    let words = game.as_ref().map(|game| Words::read(&game.theme.words)).transpose()?;
    let is_replaced = |name: &str| {
        let Some(game) = &game else { return false };
        let stories = [(Word::Instructions, &game.instructions), (Word::Ending, &game.ending)];
        stories.iter().any(|(word, own)| own.is_some() && name == <&str>::from(*word))
    };
    for entry in
        words.unwrap_or_default().untranslated().into_iter().filter(|it| !is_replaced(&it.name))
    {
        writeln!(out, "{} = {}", entry.name, toml::Value::String(entry.english))?;
    }
    Ok(Outcome::Success)
}
