//! Pixels that are ready to paint, sorted into runs that can be copied, blended or skipped.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::IVec2;
use smallvec::SmallVec;

use crate::geometry::Rect;
use crate::map::Colour;

/// Runs are made of groups of this many pixels, which a processor takes at once.
pub const GROUP: usize = 4;
/// Starting another run costs about as much as painting this many groups the slow way.
const SHORTEST_RUN: usize = 6;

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
    pub texture: Texture,
}

/// What some pixels are like. Each is slower to paint than the last, and may hold the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Texture {
    Opaque,
    /// Each pixel is opaque or clear.
    CutOut,
    Translucent,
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
        let rows = pixels.chunks(width).take(part.max.y as usize).skip(part.min.y as usize);
        let rows = rows.map(|row| &row[part.min.x as usize..part.max.x as usize]);
        let is_opaque = rows.clone().all(|row| texture(row) == Some(Texture::Opaque));
        let width = (part.size().x as usize).next_multiple_of(if is_opaque { 1 } else { GROUP });
        let mut sprite = Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            size: IVec2::new(width as i32, part.size().y),
            pixels: vec![Colour::CLEAR; width * part.size().y as usize],
            is_opaque,
            runs: Vec::new(),
            rows: vec![0],
        };
        for (padded, row) in sprite.pixels.chunks_mut(width).zip(rows) {
            padded[..row.len()].copy_from_slice(row);
            add_runs(padded, if is_opaque { width } else { GROUP }, &mut sprite.runs);
            sprite.rows.push(sprite.runs.len() as u32);
        }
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

/// `None` if all are clear.
fn texture(pixels: &[Colour]) -> Option<Texture> {
    let (any, all) = pixels.iter().fold((0, u32::MAX), |(any, all), it| (any | it.0, all & it.0));
    match (any, all >> 24) {
        (0, _) => None,
        (_, 255) => Some(Texture::Opaque),
        _ if pixels.iter().all(|it| it.alpha() == 255 || *it == Colour::CLEAR) => {
            Some(Texture::CutOut)
        }
        _ => Some(Texture::Translucent),
    }
}

fn add_runs(row: &[Colour], group: usize, runs: &mut Vec<Run>) {
    let groups: SmallVec<[_; 64]> = row.chunks(group).map(texture).collect();
    let is_short = |from: u16, to: u16| usize::from(to - from) < SHORTEST_RUN * GROUP;
    let (first, mut end) = (runs.len(), 0);
    for alike in groups.chunk_by(|a, b| a == b) {
        let start = end;
        end += (alike.len() * group) as u16;
        let Some(texture) = alike[0] else { continue };
        // A short run joins its neighbour, and a long one is never slowed by joining.
        let joined = |last: &Run| {
            texture.max(last.texture).max(if last.end < start {
                Texture::CutOut
            } else {
                Texture::Opaque
            })
        };
        let may_join = |last: &&mut Run| {
            is_short(last.end, start)
                && (joined(last) == texture || is_short(start, end))
                && (joined(last) == last.texture || is_short(last.start, last.end))
        };
        match runs[first..].last_mut().filter(may_join) {
            Some(last) => *last = Run { end, texture: joined(last), ..*last },
            None => runs.push(Run { start, end, texture }),
        }
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
