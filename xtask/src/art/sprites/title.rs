//! The logo: letter masks, shaded as grass-topped brickwork.

use anyhow::Result;
use image::{RgbaImage, imageops};

use crate::art::palette;

const SIZE: (u32, u32) = (234, 72);
/// Pixels across one square of a letter's mask.
const SCALE: i32 = 3;
/// How far a letter's underside shows below its face.
const DEPTH: i32 = 3;
/// How far the grass hangs down, column by column.
const FRINGE: [i32; 9] = [5, 6, 7, 7, 6, 5, 6, 6, 5];

/// Palette characters for highlight, face, mortar, underside and deep shadow.
type Ramp = [char; 5];
const EARTH: Ramp = ['e', 'd', 'c', 'b', 'a'];
const GOLD: Ramp = ['t', 's', 'r', 'p', 'a'];

/// Each letter's top left corner and ramp. The last three hop.
const LETTERS: [(i64, i64, Ramp); 7] = [
    (4, 26, EARTH),
    (37, 26, EARTH),
    (52, 26, EARTH),
    (79, 26, EARTH),
    (110, 23, GOLD),
    (143, 17, GOLD),
    (176, 26, GOLD),
];

/// Which flower grows where.
const FLOWERS: [(usize, i64, i64); 7] =
    [(0, 7, 19), (2, 24, 19), (2, 55, 19), (1, 96, 19), (2, 113, 16), (0, 163, 10), (1, 148, 10)];

pub fn draw(masks: &[RgbaImage], flowers: &[RgbaImage], pip: &RgbaImage) -> Result<RgbaImage> {
    let mut logo = RgbaImage::new(SIZE.0, SIZE.1);
    for (mask, (x, y, ramp)) in masks.iter().zip(LETTERS) {
        imageops::overlay(&mut logo, &Letter { mask, ramp }.draw()?, x - 1, y - 1);
    }
    for (flower, x, y) in FLOWERS {
        imageops::overlay(&mut logo, &flowers[flower], x, y);
    }
    imageops::overlay(&mut logo, pip, (SIZE.0 - pip.width()).into(), 0);
    Ok(logo)
}

struct Letter<'a> {
    mask: &'a RgbaImage,
    ramp: Ramp,
}

impl Letter<'_> {
    /// The shaded letter, with one pixel all round for its outline.
    fn draw(&self) -> Result<RgbaImage> {
        let (width, height) = (self.mask.width() as i32 * SCALE, self.mask.height() as i32 * SCALE);
        let mut picture = RgbaImage::new((width + 2) as u32, (height + DEPTH + 2) as u32);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            *pixel = palette::colour(self.shade(x as i32 - 1, y as i32 - 1))?;
        }
        Ok(picture)
    }

    fn shade(&self, x: i32, y: i32) -> char {
        let solid = |x, y| (0..=DEPTH).any(|up| self.face(x, y - up));
        if self.face(x, y) {
            self.grass(x, y).unwrap_or_else(|| self.brick(x, y))
        } else if solid(x, y) {
            self.ramp[if self.face(x, y - 1) || solid(x, y + 1) { 3 } else { 4 }]
        } else if solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1) {
            '0'
        } else {
            '.'
        }
    }

    /// Whether a pixel is on the letter's face. Its neighbours vote, which rounds the corners.
    fn face(&self, x: i32, y: i32) -> bool {
        let marked = |x: i32, y: i32| {
            let square = |at: i32| u32::try_from(at.div_euclid(SCALE)).ok();
            let pixel = square(x).zip(square(y));
            pixel.and_then(|(x, y)| self.mask.get_pixel_checked(x, y)).is_some_and(|p| p[3] > 0)
        };
        (0..25).filter(|n| marked(x + n % 5 - 2, y + n / 5 - 2)).count() > 12
    }

    /// Grass grows only where there is open sky, so that the holes in the letters stay clear.
    fn grass(&self, x: i32, y: i32) -> Option<char> {
        let depth = y - (0..=y).find(|&top| self.face(x, top))?;
        let thin = if y - depth > SCALE { 2 } else { 0 };
        match FRINGE[x as usize % FRINGE.len()] - thin - depth {
            _ if depth == 0 => Some('j'),
            2.. => Some('i'),
            1 => Some('h'),
            0 => Some('g'),
            -1 => Some(self.ramp[2]),
            _ => None,
        }
    }

    fn brick(&self, x: i32, y: i32) -> char {
        let [light, face, mortar, ..] = self.ramp;
        let (across, down) = ((x + y / 8 * 6) % 12, y % 8);
        if !self.face(x + 1, y) || !self.face(x, y + 1) || across == 11 || down == 7 {
            mortar
        } else if !self.face(x - 1, y) || !self.face(x, y - 1) || across == 0 || down == 0 {
            light
        } else {
            face
        }
    }
}
