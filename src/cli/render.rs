//! `tilehop render`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use glam::dvec2;

use super::{Outcome, number_within, output};
use crate::desktop::png;
use crate::desktop::write::{self, Existing};
use crate::files::Files;
use crate::geometry::Area;
use crate::map::Map;
use crate::scene::picture;

const WIDEST: f64 = 1e6;
const MOST_PIXELS: f64 = 4e9;

#[derive(clap::Args)]
pub struct Arguments {
    map: PathBuf,
    /// The PNG to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// The part to draw, in the map's pixels
    #[arg(long, value_name = "X,Y,W,H", value_parser = area, allow_hyphen_values = true)]
    area: Option<Area>,
    /// The picture's pixels for each of the map's
    #[arg(long, default_value_t = 1.0, value_parser = |text: &str| number_within(text, 0.001, 64.0))]
    scale: f64,
    /// Leave out the map's background colour
    #[arg(long)]
    transparent: bool,
}

fn area(text: &str) -> Result<Area, String> {
    let numbers: Result<Vec<f64>, _> =
        text.split(',').map(|part| number_within(part, -4e6, 4e6)).collect();
    match numbers?[..] {
        [x, y, width, height] if width > 0.0 && height > 0.0 => {
            Ok(Area::at(dvec2(x, y), dvec2(width, height)))
        }
        _ => Err("expected X,Y,W,H with a width and height above 0".into()),
    }
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    super::require_map(&arguments.map)?;
    let files = Files::disk();
    let map = Map::load(&files, &arguments.map)?;
    for warning in &map.warnings {
        super::report("warning", warning);
    }
    let area = arguments.area.unwrap_or(map.bounds());
    let size = area.size() * arguments.scale;
    ensure!(
        size.max_element() <= WIDEST && size.element_product() <= MOST_PIXELS,
        "a picture of {:.0} by {:.0} is past the limit of 1 million pixels a side and 4 billion in all: use --scale or --area",
        size.x,
        size.y
    );
    output::PNG.allow(&arguments.output, &files)?;
    let view = picture::framing(area, arguments.scale);
    let picture = picture::render(&map, view, !arguments.transparent);
    write::with(&arguments.output, Existing::Replace, |file| png::write(file, picture))?;
    Ok(Outcome::Success)
}
