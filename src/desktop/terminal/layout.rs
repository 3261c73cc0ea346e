//! Gives marks their rows and columns.
//!
//! Menus space their lines unevenly, and rounding each on its own would leave gaps or lay two on one
//! row. So what is on a panel is set line after line, and the panel is drawn round it.

use glam::{IVec2, ivec2};

use super::grid::Grid;
use crate::geometry::Rect;
use crate::map::Colour;
use crate::paint::marks::{Mark, MarkShape, UNITS_A_CHARACTER as UNITS};

/// Between the lines of a paragraph and the rows of a menu, in units.
const PITCH: i32 = UNITS.y + 1;
/// The HUD's first line has its middle this far below that of the first row.
const HUD_MARGIN: i32 = 4;

pub fn draw(mut marks: &[Mark], grid: &mut Grid) {
    while let Some((mark, rest)) = marks.split_first() {
        marks = rest;
        if let MarkShape::Panel { fill, border } = mark.shape {
            let count = rest.iter().take_while(|it| is_on(it, mark.rect)).count();
            panel(mark.rect, &rest[..count], [fill, border], grid);
            marks = &rest[count..];
        } else if is_block(mark) {
            let rows = mark.rect.min.y.div_euclid(UNITS.y)..row_below(mark.rect.max.y);
            put(mark, in_rows(mark.rect, rows), false, grid);
        } else {
            let row = (mark.rect.centre().y - HUD_MARGIN).div_euclid(UNITS.y);
            put(mark, in_rows(mark.rect, row..row + 1), false, grid);
        }
    }
}

fn is_on(mark: &Mark, panel: Rect) -> bool {
    match mark.shape {
        MarkShape::Text { .. } => panel.contains(mark.rect.centre()),
        MarkShape::Picture(..) | MarkShape::Fill(_) | MarkShape::Frame(_) => {
            panel.union(mark.rect) == panel
        }
        MarkShape::Panel { .. } => false,
    }
}

/// Whether it is an area, and not something that takes one row.
fn is_block(mark: &Mark) -> bool {
    is_picture(mark) || matches!(mark.shape, MarkShape::Fill(_)) && mark.rect.size().y >= UNITS.y
}

fn is_picture(mark: &Mark) -> bool {
    matches!(mark.shape, MarkShape::Picture(..))
}

fn nearest(units: i32, step: i32) -> i32 {
    (units + step / 2).div_euclid(step)
}

fn row_below(units: i32) -> i32 {
    (units + UNITS.y - 1).div_euclid(UNITS.y)
}

/// The columns of `rect`, in `rows`. However narrow it is, it gets one.
fn in_rows(rect: Rect, rows: std::ops::Range<i32>) -> Rect {
    let left = nearest(rect.min.x, UNITS.x);
    let right = nearest(rect.max.x, UNITS.x).max(left + i32::from(!rect.is_empty()));
    Rect { min: ivec2(left, rows.start), max: ivec2(right, rows.end) }
}

/// The middles of the first line of `rect`, and of its last.
fn outer_lines(rect: Rect) -> [i32; 2] {
    [rect.min.y + UNITS.y / 2, rect.max.y - UNITS.y / 2]
}

/// The middle of each line on a panel, with its row from the first.
fn lines(marks: &[Mark]) -> Vec<(i32, i32)> {
    let pictures: Vec<Rect> = marks.iter().filter(|it| is_picture(it)).map(|it| it.rect).collect();
    let is_line = |mark: &&Mark| {
        !is_block(mark) && !pictures.iter().any(|picture| picture.contains(mark.rect.centre()))
    };
    let mut middles: Vec<i32> = marks.iter().filter(is_line).map(|it| it.rect.centre().y).collect();
    middles.extend(pictures.into_iter().flat_map(outer_lines));
    middles.sort_unstable();
    let mut lines: Vec<(i32, i32)> = Vec::new();
    for middle in middles {
        let row = lines.last().map_or(0, |(above, row)| row + nearest(middle - above, PITCH));
        if lines.last().is_none_or(|(_, last)| *last != row) {
            lines.push((middle, row));
        }
    }
    lines
}

fn panel(rect: Rect, marks: &[Mark], [fill, border]: [Colour; 2], grid: &mut Grid) {
    let lines = lines(marks);
    let height = lines.last().map_or(0, |(_, row)| row + 1) + 2;
    let top = nearest(rect.centre().y - height * UNITS.y / 2, UNITS.y);
    let top = top.min(grid.size().y - height).max(0);
    let row_at = |y: i32| {
        let line = lines.iter().rfind(|(middle, _)| *middle <= y);
        top + 1 + line.map_or(0, |(middle, row)| row + nearest(y - middle, PITCH))
    };
    let place = |mark: &Mark| {
        let [first, last] = match mark.shape {
            MarkShape::Picture(..) => outer_lines(mark.rect),
            _ if mark.rect.size().y >= 2 * UNITS.y => outer_lines(mark.rect),
            _ => [mark.rect.centre().y; 2],
        };
        in_rows(mark.rect, row_at(first)..row_at(last) + 1)
    };
    let padded = marks.iter().map(|mark| place(mark).grown(ivec2(2, 0)));
    let outer = padded.fold(in_rows(rect, top..top + height), Rect::union);

    grid.fill(outer, fill);
    let across = "─".repeat((outer.size().x - 2).max(0) as usize);
    grid.write(&format!("┌{across}┐"), outer.min, border, fill);
    grid.write(&format!("└{across}┘"), outer.min.with_y(outer.max.y - 1), border, fill);
    for y in outer.min.y + 1..outer.max.y - 1 {
        for x in [outer.min.x, outer.max.x - 1] {
            grid.write("│", ivec2(x, y), border, fill);
        }
    }
    for mark in marks {
        put(mark, place(mark), true, grid);
    }
}

/// `place` is in characters.
fn put(mark: &Mark, place: Rect, is_on_panel: bool, grid: &mut Grid) {
    match &mark.shape {
        MarkShape::Text { text, colour, backing } => {
            let backing = if is_on_panel { Colour::CLEAR } else { *backing };
            grid.write(text, place.min, *colour, backing);
        }
        MarkShape::Picture(art, tint) => grid.picture(art, place, *tint),
        MarkShape::Fill(colour) if is_block(mark) => grid.fill(place, *colour),
        MarkShape::Fill(colour) => {
            let bar = match mark.rect.size().y {
                ..=1 => "─",
                2..=4 => "━",
                _ => "█",
            };
            let length = place.size().x.clamp(0, grid.size().x) as usize;
            grid.write(&bar.repeat(length), place.min, *colour, Colour::CLEAR);
        }
        MarkShape::Frame(colour) => {
            grid.write("[", place.min, *colour, Colour::CLEAR);
            grid.write("]", place.max - IVec2::ONE, *colour, Colour::CLEAR);
        }
        MarkShape::Panel { .. } => {}
    }
}
