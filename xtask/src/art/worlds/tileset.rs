//! Lays out a tileset. Maps and the `.tsx` files refer to tiles by id, so no tile may move.

use anyhow::{Context, Result, ensure};
use image::{RgbaImage, imageops};

use super::kit::Kit;
use super::terrain::{self, TILE};
use crate::art::drawing::{self, Drawing};

const COLUMNS: u32 = 16;
/// The tiles that every world has, and so the id at which a second kind of ground starts.
const COMMON: usize = 224;

/// Puts the ground first, then each drawing at the tile id that starts its name. A drawing's
/// frames follow it to the right, and a large drawing spreads over the cells right and below.
pub fn compose(grounds: &[Kit], drawings: &[Drawing]) -> Result<RgbaImage> {
    let cell = TILE as u32;
    let mut tiles = Vec::new();
    for ground in grounds {
        tiles.extend(terrain::tiles(ground)?);
        tiles.resize(tiles.len().max(COMMON), RgbaImage::new(cell, cell));
    }
    let mut sheet = drawing::sheet(&tiles, (cell, cell), COLUMNS);
    for Drawing { name, frames } in drawings {
        let id = name.split(' ').next().and_then(|id| id.parse::<u32>().ok());
        let id = id.with_context(|| format!("`{name}` does not start with a tile id"))?;
        for (index, frame) in (0..).zip(frames) {
            let (x, y) = (id % COLUMNS * cell + index * frame.width(), id / COLUMNS * cell);
            let fits = x + frame.width() <= sheet.width() && y + frame.height() <= sheet.height();
            ensure!(fits, "`{name}` runs off the sheet");
            imageops::replace(&mut sheet, frame, x.into(), y.into());
        }
    }
    Ok(sheet)
}
