//! Accents, and where each one goes on a letter.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use image::RgbaImage;

use super::glyph::{BASELINE, CAPITAL_TOP, Glyph};
use crate::art::drawing;

enum Place {
    /// Centred over the letter, a pixel clear of it where the cell has room: é.
    Above,
    /// Centred under the baseline: ç.
    Below,
    /// Under the right foot: ą.
    Tail,
    /// To the left of the top: Έ.
    Before,
    /// To the right of the ascender: ď.
    After,
    /// Standing on the top right corner: Ґ.
    Corner,
}

pub struct Mark {
    place: Place,
    frames: Vec<RgbaImage>,
}

/// Reads the marks in a file of drawings, by name.
pub fn read(path: &Path) -> Result<BTreeMap<String, Mark>> {
    let mut marks = BTreeMap::new();
    for drawing in drawing::read(path)? {
        let (place, name) = match drawing.name.split_once(' ') {
            Some(("above", name)) => (Place::Above, name),
            Some(("below", name)) => (Place::Below, name),
            Some(("tail", name)) => (Place::Tail, name),
            Some(("before", name)) => (Place::Before, name),
            Some(("after", name)) => (Place::After, name),
            Some(("corner", name)) => (Place::Corner, name),
            _ => bail!("`{}` is not a place and a name", drawing.name),
        };
        ensure!(!drawing.frames.is_empty(), "`{name}` is not drawn");
        marks.insert(name.to_owned(), Mark { place, frames: drawing.frames });
    }
    Ok(marks)
}

impl Mark {
    pub fn put_on(&self, letter: &Glyph) -> Glyph {
        let body = match self.place {
            // The foot of l and the hook of ι would pull an accent off the stem.
            Place::Above => letter.width_down_to(BASELINE - 1),
            _ => letter.width(),
        };
        let centres = |frame: &&RgbaImage| frame.width() as i32 % 2 == body % 2;
        let frame = self.frames.iter().find(centres).unwrap_or(&self.frames[0]);
        let (width, height) = (frame.width() as i32, frame.height() as i32);
        let centre = (body - width + 1).div_euclid(2);
        let (x, y) = match self.place {
            Place::Above => (centre, (letter.top() - height - 1).max(0)),
            Place::Below => (centre, BASELINE + 1),
            Place::Tail => ((body - width).max(-1), BASELINE + 1),
            Place::Before => (-width - 1, CAPITAL_TOP),
            Place::After => (letter.width_down_to(CAPITAL_TOP) + 1, CAPITAL_TOP - 1),
            Place::Corner => (body - width, letter.top() - height),
        };
        letter.joined(&Glyph::trace(frame).moved(x, y))
    }
}
