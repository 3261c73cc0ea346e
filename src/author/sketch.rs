//! A level as a grid of marks, and its text form.

use std::path::Path;

use glam::{IVec2, ivec2};

use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::Kind;

/// So that the map's layers together stay within the limit on cells.
const MOST_CELLS: usize = 8_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Empty,
    Is(Kind),
    SlopeUp,
    SlopeDown,
    /// A cell of the path of the mover, flyer or hazard at its end.
    Track,
}

/// The letters that are not a kind's.
const OTHER_LETTERS: [(char, Mark); 7] = [
    ('.', Mark::Empty),
    (' ', Mark::Empty),
    ('\u{a0}', Mark::Empty),
    ('-', Mark::Is(Kind::Solid)),
    ('/', Mark::SlopeUp),
    ('\\', Mark::SlopeDown),
    (':', Mark::Track),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub area: Rect,
    marks: Vec<Mark>,
    /// The map's own properties, by name.
    pub properties: Vec<(String, String)>,
}

impl Mark {
    pub fn is_ground(self) -> bool {
        matches!(self, Self::Is(Kind::Solid) | Self::SlopeUp | Self::SlopeDown)
    }

    fn letters() -> impl Iterator<Item = (char, Self)> {
        OTHER_LETTERS
            .into_iter()
            .chain(Kind::ALL.iter().filter_map(|kind| Some((kind.row().letter?, Self::Is(*kind)))))
    }
}

impl Sketch {
    pub fn new(size: IVec2) -> Self {
        let area = Rect::at(IVec2::ZERO, size);
        Self { area, marks: vec![Mark::Empty; area.count()], properties: Vec::new() }
    }

    /// Reads a text grid. Short lines are padded, and blank ones round it are dropped.
    /// `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Problem> {
        let text = text.replace("\r\n", "\n");
        let lines: Vec<&str> = text.trim_end().split(['\n', '\r']).map(str::trim_end).collect();
        let first = lines.iter().position(|line| !line.is_empty());
        let first = first.ok_or_else(|| Problem::new(path, "holds no grid"))?;
        let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        if width.saturating_mul(lines.len() - first) > MOST_CELLS {
            return Err(Problem::new(path, "goes past the limit of 8 million cells a grid"));
        }
        let mut sketch = Self::new(ivec2(width as i32, (lines.len() - first) as i32));
        for (line, y) in lines[first..].iter().zip(0..) {
            for (letter, x) in line.chars().zip(0..) {
                let Some((_, mark)) = Mark::letters().find(|(known, _)| *known == letter) else {
                    let known: String = Mark::letters()
                        .map(|it| it.0)
                        .filter(char::is_ascii_graphic)
                        .skip(1)
                        .collect();
                    let cause = format!(
                        "column {}: {letter:?} stands for nothing; use a space or one of {known}",
                        x + 1
                    );
                    return Err(Problem::new(path, cause).on_line(first + y as usize + 1));
                };
                sketch.set(ivec2(x, y), mark);
            }
        }
        Ok(sketch)
    }

    pub fn get(&self, cell: IVec2) -> Mark {
        self.area.index(cell).map_or(Mark::Empty, |index| self.marks[index])
    }

    /// Whether it is water, or something that stands in water.
    pub fn is_wet(&self, cell: IVec2) -> bool {
        let is_thing =
            |mark: Mark| mark != Mark::Empty && !mark.is_ground() && mark != Mark::Is(Kind::Water);
        let leads_to_water = |way: IVec2| {
            let mut marks = (0..=8).map(|far| self.get(cell + way * far));
            marks.find(|mark| !is_thing(*mark)) == Some(Mark::Is(Kind::Water))
        };
        leads_to_water(IVec2::NEG_Y) || leads_to_water(IVec2::X) && leads_to_water(IVec2::NEG_X)
    }

    /// Past its edges a sketch goes on as it ended, so ground has no edge there.
    pub fn get_extended(&self, cell: IVec2) -> Mark {
        self.get(cell.clamp(self.area.min, self.area.max - 1))
    }

    pub fn set(&mut self, cell: IVec2, mark: Mark) {
        if let Some(index) = self.area.index(cell) {
            self.marks[index] = mark;
        }
    }
}
