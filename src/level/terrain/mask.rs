//! Turns outlines into one bit for each dot of each cell that they touch.

use std::ops::Range;

use glam::{DVec2, IVec2, dvec2, ivec2};

use super::outline::Outline;
use crate::geometry::{Area, Rect};
use crate::level::units::{CELL, CELL_SHIFT, Dots};

/// A row of dots each; the lowest bit is the leftmost dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mask(pub [u32; CELL as usize]);

impl Mask {
    pub const EMPTY: Self = Self([0; CELL as usize]);
    pub const FULL: Self = Self([u32::MAX; CELL as usize]);

    pub fn union(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }

    /// The dots with nothing right above them, given the last row of the cell above.
    pub fn surface(&self, above: u32) -> Self {
        Self(std::array::from_fn(|row| {
            self.0[row] & !if row == 0 { above } else { self.0[row - 1] }
        }))
    }
}

/// The bits for the dots from `from` up to `to`, counted from a cell's left edge.
#[inline]
pub fn bits(from: i32, to: i32) -> u32 {
    let below = |dot: i32| ((1_u64 << dot.clamp(0, CELL)) - 1) as u32;
    below(to) & !below(from)
}

/// How a line, which has no area of its own, is given some.
#[derive(Clone, Copy)]
pub enum Stroke {
    /// A floor's line is its top; a wall's is its middle.
    Surface,
    /// So far to either side.
    Round(Dots),
}

/// Calls `emit` with each cell of `within` that `outline`, in dots, touches: with the cell's mask,
/// and with the row of dots just above it.
pub fn rasterise(
    outline: &Outline,
    stroke: Stroke,
    within: Rect,
    emit: &mut impl FnMut(IVec2, Mask, u32),
) {
    if outline.closed && Area::around(outline.points.iter().copied()).size().min_element() >= 1.0 {
        return fill(&outline.points, within, emit);
    }
    for pair in outline.points.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let steep = (to - from).y.abs() > 1.5 * (to - from).x.abs();
        let (near, far) = match stroke {
            Stroke::Surface if steep => (-DVec2::X, DVec2::X),
            Stroke::Surface => (DVec2::ZERO, dvec2(0.0, 3.0)),
            Stroke::Round(Dots(reach)) => {
                let aside = (to - from).normalize_or_zero().perp() * f64::from(reach);
                (-aside, aside)
            }
        };
        fill(&[from + near, to + near, to + far, from + far], within, emit);
    }
}

fn fill(polygon: &[DVec2], within: Rect, emit: &mut impl FnMut(IVec2, Mask, u32)) {
    let cells = Area::around(polygon.iter().copied()).covering().coarse(CELL_SHIFT).clip(within);
    let mut lines: [Vec<Range<i32>>; CELL as usize + 1] = std::array::from_fn(|_| Vec::new());
    let mut crossings = Vec::new();
    for row in cells.min.y..cells.max.y {
        for (line, y) in lines.iter_mut().zip(row * CELL - 1..) {
            spans(polygon, y, &mut crossings, line);
        }
        let reach = lines[1..].iter().flatten().map(|it| (it.start, it.end));
        let Some((left, right)) = reach.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else {
            continue;
        };
        for column in
            (left >> CELL_SHIFT).max(cells.min.x)..((right >> CELL_SHIFT) + 1).min(cells.max.x)
        {
            let left = column * CELL;
            let dots = |line: &[Range<i32>]| {
                line.iter().fold(0, |all, span| all | bits(span.start - left, span.end - left))
            };
            let mask = Mask(std::array::from_fn(|y| dots(&lines[y + 1])));
            if mask != Mask::EMPTY {
                emit(ivec2(column, row), mask, dots(&lines[0]));
            }
        }
    }
}

/// The runs of dots in row `y` whose middles are inside `polygon`.
fn spans(polygon: &[DVec2], y: i32, crossings: &mut Vec<f64>, out: &mut Vec<Range<i32>>) {
    /// A 45° edge runs through the very middles of dots, and rounding must not make it ragged.
    const SLACK: f64 = 1e-6;
    const FARTHEST: f64 = (1 << 28) as f64;
    let y = f64::from(y) + 0.5 + SLACK / 8.0;
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crossed = edges.filter(|(a, b)| (a.y <= y) != (b.y <= y));
    crossings.clear();
    crossings.extend(crossed.map(|(a, b)| a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)));
    crossings.sort_by(f64::total_cmp);
    let dot = |x: f64| (x - 0.5).clamp(-FARTHEST, FARTHEST).ceil() as i32;
    out.clear();
    out.extend(crossings.as_chunks().0.iter().map(|[from, to]| dot(from - SLACK)..dot(to + SLACK)));
}
