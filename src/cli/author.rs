//! `tilehop import` and `generate`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Outcome;
use crate::author::generate::{self, Recipe};
use crate::author::{self, Sketch, Theme};
use crate::files::{self, Files, Problem, printable};
use crate::level::Game;
use crate::level::property::of_maps;

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn executable() -> Result<PathBuf> {
    std::env::current_exe().context("could not find this executable")
}

#[derive(clap::Args)]
pub struct Destination {
    /// The map to write; it must not exist
    #[arg(short, long, value_name = "MAP")]
    output: PathBuf,
    /// Its tiles, backdrop and music [default: meadow, or for import the game's own tiles]
    #[arg(long, value_enum)]
    theme: Option<Theme>,
}

impl Destination {
    /// With no theme, it has the tiles of `game`.
    fn write(&self, game: Option<&Game>, sketch: &Sketch, out: &mut impl Write) -> Result<Outcome> {
        author::write_level(game, &self.output, sketch, self.theme)?;
        let size = sketch.area.size();
        writeln!(out, "Wrote {}, {} by {} tiles.", shown(&self.output), size.x, size.y)?;
        Ok(Outcome::Success)
    }
}

#[derive(clap::Args)]
pub struct Import {
    /// A text file with a character for each tile: # ground, P player, G goal, o coin and so on
    #[arg(value_name = "GRID.txt")]
    grid: PathBuf,
    #[command(flatten)]
    destination: Destination,
    /// A map property; may be given several times
    #[arg(long, value_name = "NAME=VALUE", value_parser = map_property)]
    set: Vec<(String, String)>,
}

fn map_property(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
    let names: Vec<&str> = of_maps::OF_A_MAP.iter().map(|def| def.name()).collect();
    ensure!(names.contains(&name), "a map's properties are {}", names.join(", "));
    Ok((name.into(), value.into()))
}

impl Import {
    pub fn run(&self, out: &mut impl Write) -> Result<Outcome> {
        author::allow_map(&self.destination.output)?;
        let mut sketch = Sketch::parse(&self.grid, &Files::disk().text(&self.grid)?)?;
        // A wrong value is found before anything is written.
        let mut trial = Sketch::new(glam::IVec2::ONE);
        trial.properties.clone_from(&self.set);
        trial
            .level(self.destination.theme.unwrap_or_default())
            .map_err(|problem| anyhow::anyhow!("--set: {}", problem.cause))?;
        sketch.properties = trial.properties;
        let game = Game::open(files::folder_of(&self.destination.output)).ok();
        self.destination.write(game.as_ref(), &sketch, out)
    }
}

#[derive(clap::Args)]
pub struct Generate {
    /// The same seed gives the same file
    #[arg(long, value_name = "N")]
    seed: u64,
    /// In tiles
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(i32).range(40..=2000))]
    length: i32,
    /// From 1 to 5
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(i32).range(1..=5))]
    difficulty: i32,
    #[command(flatten)]
    destination: Destination,
}

impl Generate {
    pub fn run(&self, out: &mut impl Write) -> Result<Outcome> {
        author::allow_map(&self.destination.output)?;
        let recipe = Recipe {
            seed: self.seed,
            length: self.length,
            difficulty: self.difficulty,
            theme: self.destination.theme.unwrap_or_default(),
        };
        let sketch = generate::generate(recipe)?
            .context("no level from this seed could be proven: try another")?;
        self.destination.write(None, &sketch, out)
    }
}

/// Opens a folder or a Tiled project, and not a single map.
pub fn open_game(path: &Path) -> Result<Game> {
    let game = Game::open(path)?;
    ensure!(!game.is_single_map, Problem::new(path, "is not a folder or a Tiled project"));
    Ok(game)
}
