//! Sound effects and music, synthesised from the scores in `xtask/music/`.
//!
//! `xtask/music/README.md` describes the notation.

mod encode;
mod filter;
mod harmony;
mod instrument;
mod master;
mod mix;
mod room;
mod score;
mod stereo;
mod text;
mod track;

use std::path::Path;

use anyhow::{Context, Result};

const EFFECT_RATE: u32 = 44_100;
const MUSIC_RATE: u32 = 32_000;
const TUNES: [&str; 8] =
    ["title", "meadow", "cavern", "citadel", "frost", "village", "boss", "ending"];

pub fn build(root: &Path) -> Result<()> {
    let source = |name: &str| root.join(format!("xtask/music/{name}.txt"));
    let instruments = text::read(&source("instruments"), instrument::parse)?;

    for (name, score) in text::read(&source("effects"), score::parse)? {
        let samples = master::effect(&score, &instruments, EFFECT_RATE).context(name.clone())?;
        encode::wav(&samples, EFFECT_RATE, &root.join(format!("resources/sounds/{name}.wav")))?;
    }
    for file in TUNES {
        for (name, score) in text::read(&source(file), score::parse)? {
            let samples = master::tune(&score, &instruments, MUSIC_RATE).context(name.clone())?;
            encode::ogg(&samples, MUSIC_RATE, &root.join(format!("resources/music/{name}.ogg")))?;
        }
    }
    Ok(())
}
