//! A frame as characters.

use glam::{IVec2, ivec2};

use super::layout;
use crate::geometry::Rect;
use crate::map::{Art, Colour};
use crate::paint::cpu::{self, over};
use crate::paint::marks::{self, PIXELS_A_CHARACTER};
use crate::paint::{Brush, Canvas, DrawList};

pub const LOWER_HALF: char = '▄';
/// Accents on one letter beyond this many are dropped.
const ACCENTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glyph {
    Letter(char, [Option<char>; ACCENTS]),
    /// The right half of a wide letter.
    Covered,
}

impl Glyph {
    pub const BLANK: Self = Self::plain(' ');
    /// The ink is the lower pixel, and the paper the upper.
    pub const PIXELS: Self = Self::plain(LOWER_HALF);

    const fn plain(letter: char) -> Self {
        Self::Letter(letter, [None; ACCENTS])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub glyph: Glyph,
    pub ink: Colour,
    pub paper: Colour,
}

pub struct Grid {
    area: Rect,
    cells: Vec<Cell>,
}

impl Grid {
    pub fn of(list: &DrawList) -> Self {
        let mut pixels = vec![Colour::CLEAR; list.size.element_product() as usize];
        cpu::paint(list, &mut pixels);
        let width = list.size.x as usize;
        let cells = pixels.chunks_exact(2 * width).flat_map(|rows| {
            let (upper, lower) = rows.split_at(width);
            upper.iter().zip(lower).map(|(&paper, &ink)| Cell { glyph: Glyph::PIXELS, ink, paper })
        });
        let area = Rect::at(IVec2::ZERO, list.size / PIXELS_A_CHARACTER);
        let mut grid = Self { area, cells: cells.collect() };
        layout::draw(&list.marks, &mut grid);
        grid
    }

    pub fn size(&self) -> IVec2 {
        self.area.size()
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = (IVec2, &Cell)> {
        self.area.points().zip(&self.cells)
    }

    fn cell_mut(&mut self, at: IVec2) -> Option<&mut Cell> {
        self.cells.get_mut(self.area.index(at)?)
    }

    /// A colour that is not opaque leaves what is under it to be seen.
    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        for at in rect.clip(self.area).points() {
            if colour.alpha() == u8::MAX {
                self.put(at, Glyph::BLANK, colour, colour);
            } else if let Some(cell) = self.cell_mut(at) {
                cell.ink = over(colour, cell.ink);
                cell.paper = over(colour, cell.paper);
            }
        }
    }

    /// Stretches `art` over `rect`, two pixels to a cell.
    pub fn picture(&mut self, art: &Art, rect: Rect, tint: Colour) {
        let seen = rect.clip(self.area);
        if seen.is_empty() {
            return;
        }
        let mut canvas = Canvas::default();
        canvas.begin(seen.size() * PIXELS_A_CHARACTER, Colour::CLEAR);
        let place =
            Rect::at((rect.min - seen.min) * PIXELS_A_CHARACTER, rect.size() * PIXELS_A_CHARACTER);
        canvas.draw(art, place.area().placement(), Brush::tinted(tint));
        for (at, top) in seen.points().zip(Self::of(&canvas.list).cells) {
            let Some(&mut under) = self.cell_mut(at) else { continue };
            let lower = if under.glyph == Glyph::PIXELS { under.ink } else { under.paper };
            let (ink, paper) = (over(top.ink, lower), over(top.paper, under.paper));
            self.put(at, Glyph::PIXELS, ink, paper);
        }
    }

    /// One line from `at` on, with `backing` laid under it.
    pub fn write(&mut self, text: &str, mut at: IVec2, ink: Colour, backing: Colour) {
        let mut last = None;
        for (letter, columns) in text.chars().filter_map(marks::shown) {
            if columns == 0 {
                if let Some(Cell { glyph: Glyph::Letter(_, accents), .. }) =
                    last.and_then(|last| self.cell_mut(last))
                    && let Some(free) = accents.iter_mut().find(|accent| accent.is_none())
                {
                    *free = Some(letter);
                }
                continue;
            }
            let end = at + ivec2(columns - 1, 0);
            last = (self.area.contains(at) && self.area.contains(end)).then_some(at);
            if last.is_some() {
                self.put(at, Glyph::plain(letter), ink, backing);
                if end != at {
                    self.put(end, Glyph::Covered, ink, backing);
                }
            }
            at.x += columns;
        }
    }

    fn put(&mut self, at: IVec2, glyph: Glyph, ink: Colour, backing: Colour) {
        let Some(&mut old) = self.cell_mut(at) else { return };
        // Half of a wide letter cannot be shown.
        if old.glyph == Glyph::Covered
            && let Some(left) = self.cell_mut(at - IVec2::X)
        {
            left.glyph = Glyph::BLANK;
        }
        if let Some(right) = self.cell_mut(at + IVec2::X).filter(|it| it.glyph == Glyph::Covered) {
            right.glyph = Glyph::BLANK;
        }
        let under = match old.glyph {
            Glyph::PIXELS => old.ink.zip(old.paper, u32::midpoint),
            _ => old.paper,
        };
        let paper = over(backing, under);
        if let Some(cell) = self.cell_mut(at) {
            *cell = Cell { glyph, ink: over(ink, paper), paper };
        }
    }
}
