//! Text drawings, and the sheets that they are laid out on.
//!
//! In a file of drawings, `@ name` starts one, and each line after it is a row of palette
//! characters. Frames stand side by side, with spaces between. `#` starts a comment line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::{RgbaImage, imageops};

use super::palette;

pub struct Drawing {
    pub name: String,
    pub frames: Vec<RgbaImage>,
}

/// Reads every drawing in a file, in order.
pub fn read(path: &Path) -> Result<Vec<Drawing>> {
    let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let mut drawings: Vec<(&str, Vec<Vec<&str>>)> = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.strip_prefix("@ ") {
            Some(name) => drawings.push((name, Vec::new())),
            None => {
                let (_, rows) = drawings.last_mut().context("a row comes before any name")?;
                rows.push(line.split_whitespace().collect());
            }
        }
    }
    let drawing = |(name, rows): (&str, Vec<Vec<&str>>)| {
        let frames = (0..rows.first().map_or(0, Vec::len)).map(|index| frame(&rows, index));
        let frames = frames.collect::<Result<_>>();
        let frames = frames.with_context(|| format!("`{name}` in {}", path.display()))?;
        Ok(Drawing { name: name.to_owned(), frames })
    };
    drawings.into_iter().map(drawing).collect()
}

fn frame(rows: &[Vec<&str>], index: usize) -> Result<RgbaImage> {
    let width = rows[0][index].len();
    let mut image = RgbaImage::new(width as u32, rows.len() as u32);
    for (y, row) in rows.iter().enumerate() {
        let keys = row.get(index).copied().unwrap_or_default();
        ensure!(keys.len() == width, "frame {index}, row {y} is not {width} wide");
        for (x, key) in keys.chars().enumerate() {
            image.put_pixel(x as u32, y as u32, palette::colour(key)?);
        }
    }
    Ok(image)
}

/// Lays pictures out in rows of `columns` cells, each in its cell's top left corner.
pub fn sheet(pictures: &[RgbaImage], (width, height): (u32, u32), columns: u32) -> RgbaImage {
    let rows = (pictures.len() as u32).div_ceil(columns);
    let mut sheet = RgbaImage::new(columns * width, rows * height);
    for (index, picture) in (0..).zip(pictures) {
        let (x, y) = (index % columns * width, index / columns * height);
        imageops::replace(&mut sheet, picture, x.into(), y.into());
    }
    sheet
}

/// Writes a PNG, and the folders that lead to it.
pub fn save(picture: &RgbaImage, path: &Path) -> Result<()> {
    std::fs::create_dir_all(path.parent().context("a picture needs a folder")?)?;
    picture.save(path).with_context(|| path.display().to_string())
}
