//! A backdrop layer. Everything painted on it wraps sideways, so it repeats without a seam.

use std::ops::Range;

use image::RgbaImage;

use crate::art::palette;

pub const WIDTH: i32 = 512;
pub const HEIGHT: i32 = 416;

pub struct Canvas(RgbaImage);

impl Canvas {
    pub fn new() -> Self {
        Self(RgbaImage::new(WIDTH as u32, HEIGHT as u32))
    }

    /// An opaque layer of `base`, which fades to each colour in turn over that colour's rows.
    pub fn gradient(base: char, fades: &[(Range<i32>, char)]) -> Self {
        let mut canvas = Self::new();
        canvas.rect(0..WIDTH, 0..HEIGHT, base);
        for (rows, key) in fades {
            canvas.haze(rows.clone(), *key);
        }
        canvas
    }

    pub fn into_picture(self) -> RgbaImage {
        self.0
    }

    fn index(x: i32, y: i32) -> Option<(u32, u32)> {
        (0..HEIGHT).contains(&y).then_some((x.rem_euclid(WIDTH) as u32, y as u32))
    }

    pub fn is_painted(&self, x: i32, y: i32) -> bool {
        Self::index(x, y).is_some_and(|index| self.0[index][3] > 0)
    }

    pub fn put(&mut self, x: i32, y: i32, key: char) {
        if let Some(index) = Self::index(x, y) {
            self.0[index] = palette::colour(key).expect("backdrops use only palette keys");
        }
    }

    pub fn rect(&mut self, columns: Range<i32>, rows: Range<i32>, key: char) {
        for y in rows {
            columns.clone().for_each(|x| self.put(x, y, key));
        }
    }

    /// Paints an ellipse. `shade` gets each pixel's offset from the centre, and may skip it.
    pub fn oval(
        &mut self,
        (x, y): (i32, i32),
        (rx, ry): (i32, i32),
        shade: impl Fn(i32, i32) -> Option<char>,
    ) {
        for (i, j) in (-ry..=ry).flat_map(|j| (-rx..=rx).map(move |i| (i, j))) {
            // The extra half pixel avoids a lone pixel at each of the four poles.
            let (u, v) = (i as f32 / (rx as f32 + 0.4), j as f32 / (ry as f32 + 0.4));
            if let Some(key) = shade(i, j).filter(|_| u * u + v * v <= 1.0) {
                self.put(x + i, y + j, key);
            }
        }
    }

    /// Stands a drawing on row `y`, centred on column `x`.
    pub fn stand(&mut self, picture: &RgbaImage, x: i32, y: i32) {
        let (left, top) = (x - picture.width() as i32 / 2, y - picture.height() as i32);
        for (i, j, pixel) in picture.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0) {
            if let Some(index) = Self::index(left + i as i32, top + j as i32) {
                self.0[index] = *pixel;
            }
        }
    }

    /// Dithers whatever is painted into `key` over `rows`, and covers all of it below them.
    pub fn haze(&mut self, rows: Range<i32>, key: char) {
        for y in rows.start..HEIGHT {
            let amount = (y - rows.start) as f32 / rows.len() as f32;
            for x in 0..WIDTH {
                if dither(x, y, amount) && self.is_painted(x, y) {
                    self.put(x, y, key);
                }
            }
        }
    }
}

/// Whether a pixel is among the share `amount` (0 to 1) of an ordered dither.
pub fn dither(x: i32, y: i32, amount: f32) -> bool {
    // Eight levels, not sixteen: the patterns in between look like noise.
    const ORDER: [[u8; 4]; 4] = [[0, 4, 1, 5], [6, 2, 7, 3], [1, 5, 0, 4], [7, 3, 6, 2]];
    f32::from(ORDER[(y & 3) as usize][(x & 3) as usize]) + 0.5 < amount * 8.0
}
