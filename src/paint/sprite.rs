//! Pixels that are ready to paint, sorted into runs that can be copied, blended or skipped.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::IVec2;

use crate::geometry::Rect;
use crate::map::Colour;

/// Changing from one sort of run to another costs about as much as blending this many pixels.
const SHORTEST_RUN: usize = 8;

#[derive(Debug)]
pub struct Sprite {
    /// No other sprite ever has the same.
    pub id: u64,
    pub size: IVec2,
    pub pixels: Vec<Colour>,
    pub is_opaque: bool,
    runs: Vec<Run>,
    /// Where each row's runs start, and then where the last row's end.
    rows: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub start: u16,
    pub end: u16,
    pub is_opaque: bool,
}

impl Sprite {
    /// The part of `pixels` that is not transparent, and where it lies. `None` if none of it is.
    pub(super) fn trimmed(pixels: &[Colour], width: usize) -> Option<(IVec2, Self)> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let shows = |pixel: &Colour| *pixel != Colour::CLEAR;
        let rows = pixels.chunks(width).zip(0..).filter_map(|(row, y)| {
            let (first, last) =
                (row.iter().position(shows)? as i32, row.iter().rposition(shows)? as i32);
            Some(Rect::new(first, y, last + 1 - first, 1))
        });
        let part = rows.reduce(Rect::union)?;
        let (mut kept, mut runs, mut starts) =
            (Vec::with_capacity(part.count()), Vec::new(), vec![0]);
        for row in pixels.chunks(width).take(part.max.y as usize).skip(part.min.y as usize) {
            let row = &row[part.min.x as usize..part.max.x as usize];
            kept.extend_from_slice(row);
            add_runs(row, &mut runs);
            starts.push(runs.len() as u32);
        }
        let sprite = Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            size: part.size(),
            is_opaque: kept.iter().fold(Colour::WHITE.0, |all, pixel| all & pixel.0) >> 24 == 255,
            pixels: kept,
            runs,
            rows: starts,
        };
        Some((part.min, sprite))
    }

    #[inline]
    pub fn row(&self, y: usize) -> (&[Colour], &[Run]) {
        let width = self.size.x as usize;
        (
            &self.pixels[y * width..][..width],
            &self.runs[self.rows[y] as usize..self.rows[y + 1] as usize],
        )
    }
}

fn add_runs(row: &[Colour], runs: &mut Vec<Run>) {
    let sort = |pixel: &Colour| (pixel.alpha() == 255, *pixel == Colour::CLEAR);
    let (first, mut end) = (runs.len(), 0);
    for alike in row.chunk_by(|a, b| sort(a) == sort(b)) {
        let (start, (is_opaque, is_clear)) = (end, sort(&alike[0]));
        end += alike.len() as u16;
        let is_opaque = is_opaque && (alike.len() >= SHORTEST_RUN || alike.len() == row.len());
        match runs[first..].last_mut() {
            _ if is_clear => {}
            Some(last)
                if !is_opaque
                    && !last.is_opaque
                    && usize::from(start - last.end) < SHORTEST_RUN =>
            {
                last.end = end
            }
            _ => runs.push(Run { start, end, is_opaque }),
        }
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
