//! A glyph as a list of inked pixels, which can stray outside the cell while it is put together.

use anyhow::{Result, ensure};
use image::{Rgba, RgbaImage};

pub const CELL: (u32, u32) = (10, 12);
pub const CAPITAL_TOP: i32 = 3;
pub const BASELINE: i32 = 9;

/// Pure white, so that the game can tint it to any colour.
const INK: Rgba<u8> = Rgba([255; 4]);

#[derive(Clone)]
pub struct Glyph(Vec<(i32, i32)>);

impl Glyph {
    pub fn trace(frame: &RgbaImage) -> Self {
        let inked = frame.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0);
        Self(inked.map(|(x, y, _)| (x as i32, y as i32)).collect())
    }

    pub fn moved(&self, right: i32, down: i32) -> Self {
        Self(self.0.iter().map(|(x, y)| (x + right, y + down)).collect())
    }

    /// Both glyphs' ink, moved to the cell's left edge.
    pub fn joined(&self, other: &Self) -> Self {
        let both = Self([&self.0[..], &other.0].concat());
        both.moved(-both.0.iter().map(|&(x, _)| x).min().unwrap_or(0), 0)
    }

    pub fn top(&self) -> i32 {
        self.0.iter().map(|&(_, y)| y).min().unwrap_or(0)
    }

    pub fn width(&self) -> i32 {
        self.width_down_to(i32::MAX)
    }

    /// The width of the part in `row` and above it.
    pub fn width_down_to(&self, row: i32) -> i32 {
        self.0.iter().filter(|&&(_, y)| y <= row).map(|&(x, _)| x + 1).max().unwrap_or(0)
    }

    pub fn picture(&self) -> Result<RgbaImage> {
        let mut picture = RgbaImage::new(CELL.0, CELL.1);
        for &(x, y) in &self.0 {
            let (x, y) = (x as u32, y as u32);
            ensure!(x < CELL.0 && y < CELL.1, "the glyph does not fit its cell");
            picture.put_pixel(x, y, INK);
        }
        Ok(picture)
    }
}
