//! Text, and the panels and bars that go with it, for a host that has characters of its own.

use glam::{DVec2, IVec2, ivec2};
use unicode_width::UnicodeWidthChar;

use crate::geometry::Rect;
use crate::map::{Art, Colour};

/// The pixels that one character covers.
pub const PIXELS_A_CHARACTER: IVec2 = ivec2(1, 2);
/// The same in the units that menus are laid out in.
pub const UNITS_A_CHARACTER: IVec2 = ivec2(5, 12);

/// It lies over all of a frame's pixels, and over the marks before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// In units.
    pub rect: Rect,
    pub shape: MarkShape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MarkShape {
    /// One line. Unless it is on a panel, `backing` is laid under it.
    Text {
        text: String,
        colour: Colour,
        backing: Colour,
    },
    /// With its tint.
    Picture(Art, Colour),
    Fill(Colour),
    Frame(Colour),
    Panel {
        fill: Colour,
        border: Colour,
    },
}

impl Mark {
    /// `left` is the middle of the line's left end.
    pub fn text(text: &str, left: IVec2, colour: Colour, backing: Colour) -> Self {
        let size = UNITS_A_CHARACTER.with_x(width(text));
        Self {
            rect: Rect::at(left - ivec2(0, size.y / 2), size),
            shape: MarkShape::Text { text: text.into(), colour, backing },
        }
    }
}

pub fn units_a_pixel() -> DVec2 {
    UNITS_A_CHARACTER.as_dvec2() / PIXELS_A_CHARACTER.as_dvec2()
}

/// What is shown for `letter`, and how many columns that takes. Nothing that is shown can command
/// a terminal, or reorder or join its neighbours.
pub fn shown(letter: char) -> Option<(char, i32)> {
    if letter.is_control() || letter.is_whitespace() {
        return Some((' ', 1));
    }
    let is_formatting = matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{206f}' | '\u{fe00}'..='\u{feff}' | '\u{e0000}'..);
    match letter.width()? {
        0 if is_formatting => None,
        columns => Some((letter, columns.min(2) as i32)),
    }
}

/// In units.
pub fn advance(letter: char) -> i32 {
    shown(letter).map_or(0, |(_, columns)| columns * UNITS_A_CHARACTER.x)
}

/// In units.
pub fn width(text: &str) -> i32 {
    text.chars().map(advance).sum()
}
