//! `tilehop new`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use glam::{IVec2, ivec2};

use super::Outcome;
use super::author::{executable, open_game, shown};
use crate::author::own_art::{self, HeroSheet, OwnArt};
use crate::author::sheet::{Gaps, Sheet};
use crate::author::strip::{self, PoseFrames};
use crate::author::{Theme, ground, project};
use crate::files::Problem;
use crate::level::Game;
use crate::level::game::MANIFEST;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Facing {
    Right,
    Left,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's folder, or with --level its Tiled project too
    #[arg(value_name = "DIR", required_unless_present_any = ["level", "hero"])]
    folder: Option<PathBuf>,
    /// Add the next numbered level to a game that exists
    #[arg(long, conflicts_with_all = ["tileset", "hero"])]
    level: bool,
    /// The new level's tiles, backdrop and music [default: the game's own tiles, or else meadow]
    #[arg(long, value_enum, requires = "level")]
    theme: Option<Theme>,

    /// Start on this sheet of tiles, or add it to a game that exists
    #[arg(long, value_name = "IMAGE", requires = "tile", help_heading = "Your own tiles")]
    tileset: Option<PathBuf>,
    /// The size of a tile in pixels, such as 18 or 32x16
    #[arg(long, value_name = "N", value_parser = size, requires = "tileset", help_heading = "Your own tiles")]
    tile: Option<IVec2>,
    /// Pixels round all the tiles [default: as found in the image]
    #[arg(long, value_name = "N", requires = "tileset", help_heading = "Your own tiles")]
    margin: Option<u8>,
    /// Pixels between tiles [default: as found in the image]
    #[arg(long, value_name = "N", requires = "tileset", help_heading = "Your own tiles")]
    spacing: Option<u8>,
    /// The ids of the first level's ground tiles [default: those that look like ground]
    #[arg(long, value_name = "TOP,FILL", value_parser = two_ids, requires = "tileset", help_heading = "Your own tiles")]
    ground: Option<[u32; 2]>,

    /// Make the hero from this strip or sheet of frames, in a new game or one that exists
    #[arg(long, value_name = "IMAGE", help_heading = "Your own hero")]
    hero: Option<PathBuf>,
    /// The size of a frame in pixels, such as 24 or 16x32 [default: squares as high as the image]
    #[arg(long, value_name = "N", value_parser = size, requires = "hero", help_heading = "Your own hero")]
    frame: Option<IVec2>,
    /// A pose and its frames, counted from 0, such as run=1-4; may be given several times
    #[arg(long, value_name = "NAME=FRAMES", requires = "hero", help_heading = "Your own hero")]
    pose: Vec<PoseFrames>,
    /// The way that the image's characters look [default: right]
    #[arg(long, value_enum, requires = "hero", help_heading = "Your own hero")]
    faces: Option<Facing>,
}

fn size(text: &str) -> Result<IVec2> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok().filter(|side| (2..=1024).contains(side));
    let sides = side(width).zip(side(height));
    let (width, height) = sides.context("expected pixels from 2 to 1024, such as 18 or 16x32")?;
    Ok(ivec2(width, height))
}

fn two_ids(text: &str) -> Result<[u32; 2]> {
    let (top, fill) = text.split_once(',').unwrap_or((text, text));
    Ok([top.trim().parse()?, fill.trim().parse()?])
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Result<Outcome> {
        let folder = self.folder.as_deref().unwrap_or(Path::new("."));
        if self.level {
            let path = project::add_level(&open_game(folder)?, self.theme)?;
            writeln!(out, "Wrote {}.", shown(&path))?;
            if !Game::open(folder)?.levels.contains(&path_clean::clean(&path)) {
                writeln!(out, "game.toml lists the levels, so add it there.")?;
            }
            return Ok(Outcome::Success);
        }
        let mut lines = Vec::new();
        let art = self.own_art(&mut lines)?;
        let is_game = folder.join(MANIFEST).exists();
        ensure!(
            is_game || self.folder.is_some(),
            "there is no game here: name a folder to start one in"
        );
        let project = if is_game && art.sheets().next().is_some() {
            Game::open(folder)?;
            art.add_to(folder)?;
            None
        } else {
            Some(project::create(folder, &executable()?, &art)?)
        };
        if art.hero.is_some()
            && let Some(height) = own_art::fit_body_to_hero(folder)?
        {
            lines.push(format!("Set hero_height = {height} in game.toml, to suit the hero's art."));
        }
        if let Some((_, ground)) = art.tiles.as_ref().filter(|_| project.is_some()) {
            let (top, fill) = (ground.top[1], ground.fill[1]);
            lines.push(format!(
                "The ground is tiles {top} and {fill}. Give others the classes coin, goal and walker, \
                 and they replace the built-in sprites."
            ));
        }
        lines.push(match project {
            Some(project) => format!(
                "Open {} in Tiled. F5 plays the level; F6 checks it, in Tiled's Console.",
                shown(&project)
            ),
            None if art.hero.is_some() => {
                "The hero's body has changed, so check the levels again.".into()
            }
            None => {
                "New levels will have it. For the others, use Add External Tileset in Tiled.".into()
            }
        });
        writeln!(out, "{}", lines.join("\n"))?;
        Ok(Outcome::Success)
    }

    /// Reads the images and writes nothing. What was found in them is added to `lines`.
    fn own_art(&self, lines: &mut Vec<String>) -> Result<OwnArt> {
        let mut art = OwnArt::default();
        if let Some(path) = &self.tileset {
            let sheet = Sheet::open(
                path,
                self.tile,
                self.margin.map(i32::from),
                self.spacing.map(i32::from),
            )?;
            let ground = match self.ground {
                Some([top, fill]) => {
                    ensure!(
                        !sheet.is_blank(top) && !sheet.is_blank(fill),
                        "--ground names a tile that is blank, or is not there"
                    );
                    ground::with_edges(&sheet, top, fill)
                }
                None => ground::pick(&sheet).ok_or_else(|| Problem::new(path, "is blank"))?,
            };
            lines.push(describe(path, &sheet, "--tile"));
            art.tiles = Some((sheet, ground));
        }
        if let Some(path) = &self.hero {
            let mut sheet = Sheet::open(path, self.frame, None, None)?;
            if art.sheets().any(|other| other.name == sheet.name) {
                sheet.name += "_hero";
            }
            let poses = strip::complete(&sheet, &self.pose)?;
            let names: Vec<&str> = poses.iter().map(|pose| pose.name).collect();
            lines.push(describe(path, &sheet, "--frame"));
            lines.push(format!("The hero's poses are {}.", names.join(", ")));
            let (tiles, faces_left) =
                (strip::tiles(&sheet, &poses)?, self.faces == Some(Facing::Left));
            art.hero = Some(HeroSheet { sheet, tiles, faces_left });
        }
        Ok(art)
    }
}

/// Also warns if `sheet` does not divide by the size that was given as `option`.
fn describe(path: &Path, sheet: &Sheet, option: &str) -> String {
    let (IVec2 { x, y }, grid, tile) = (sheet.left_over(), sheet.grid(), sheet.tile);
    if x > 0 || y > 0 {
        let cause = format!("{x} pixels across and {y} down are in no tile: is {option} right?");
        super::report("warning", Problem::new(path, cause));
    }
    let gaps = match sheet.gaps {
        Gaps { margin: 0, spacing: 0 } => String::new(),
        Gaps { margin, spacing } => {
            format!(", with a margin of {margin} and a spacing of {spacing}")
        }
    };
    let file = sheet.tileset_path();
    format!("Wrote {file}: {} by {} tiles of {}x{} pixels{gaps}.", grid.x, grid.y, tile.x, tile.y)
}
