//! Turns a grid into the bytes that change what a terminal shows into it.

use std::io::{self, Write};

use anstyle::RgbColor;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{self, Color, ResetColor, SetColors};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use glam::IVec2;
use rustc_hash::FxHashMap;

use super::grid::{Cell, Glyph, Grid, LOWER_HALF};
use crate::map::Colour;

/// How many colours' nearest in the palette are remembered.
const MOST_REMEMBERED: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    True,
    /// The 256 that most terminals have.
    Palette,
}

/// A cell as the terminal has it.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    glyph: Glyph,
    /// `None` for a blank, which has no use for one.
    ink: Option<Color>,
    paper: Color,
}

pub struct Encoder {
    colours: Colours,
    nearest: FxHashMap<u32, u8>,
    size: IVec2,
    shown: Vec<Option<Shown>>,
}

impl Encoder {
    pub fn new(colours: Colours) -> Self {
        Self { colours, nearest: FxHashMap::default(), size: IVec2::ZERO, shown: Vec::new() }
    }

    /// Has the next grid sent whole.
    pub fn forget(&mut self) {
        self.size = IVec2::ZERO;
    }

    /// Nothing, if nothing has changed.
    pub fn changes(&mut self, grid: &Grid) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        queue!(out, BeginSynchronizedUpdate)?;
        let opening = out.len();
        if self.size != grid.size() {
            self.size = grid.size();
            self.shown = vec![None; self.size.element_product() as usize];
            queue!(out, ResetColor, Clear(ClearType::All))?;
        }
        let (mut cursor, mut ink, mut paper) = (None, None, None);
        for (index, (at, cell)) in grid.cells().enumerate() {
            let wanted = self.as_shown(cell);
            if self.shown[index].replace(wanted) == Some(wanted) {
                continue;
            }
            let Glyph::Letter(letter, accents) = wanted.glyph else { continue };
            if cursor != Some(at) {
                queue!(out, MoveTo(at.x as u16, at.y as u16))?;
            }
            let foreground = wanted.ink.filter(|new| ink != Some(*new));
            let background = Some(wanted.paper).filter(|new| paper != Some(*new));
            queue!(out, SetColors(style::Colors { foreground, background }))?;
            ink = foreground.or(ink);
            paper = Some(wanted.paper);
            for letter in [letter].into_iter().chain(accents.into_iter().flatten()) {
                out.write_all(letter.encode_utf8(&mut [0; 4]).as_bytes())?;
            }
            // Terminals differ on how wide other letters are, and one mistake must not shift a row.
            let is_narrow = accents[0].is_none() && (letter.is_ascii() || letter == LOWER_HALF);
            cursor = is_narrow.then_some(at + IVec2::X);
        }
        if out.len() == opening {
            return Ok(Vec::new());
        }
        queue!(out, EndSynchronizedUpdate)?;
        Ok(out)
    }

    fn as_shown(&mut self, cell: &Cell) -> Shown {
        let (ink, paper) = (self.colour(cell.ink), self.colour(cell.paper));
        if cell.glyph == Glyph::BLANK || cell.glyph == Glyph::PIXELS && ink == paper {
            return Shown { glyph: Glyph::BLANK, ink: None, paper };
        }
        Shown { glyph: cell.glyph, ink: Some(ink), paper }
    }

    fn colour(&mut self, colour: Colour) -> Color {
        let [r, g, b, _] = colour.to_rgba();
        if self.colours == Colours::True {
            return Color::Rgb { r, g, b };
        }
        if self.nearest.len() > MOST_REMEMBERED {
            self.nearest.clear();
        }
        let nearest = || anstyle_lossy::rgb_to_xterm(RgbColor(r, g, b)).0;
        Color::AnsiValue(*self.nearest.entry(colour.0).or_insert_with(nearest))
    }
}
