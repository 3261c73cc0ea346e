//! Builds draw lists, and keeps the sprites that recent ones have used.

use std::sync::Arc;

use glam::{DAffine2, DVec2, IVec2};
use rustc_hash::FxHashMap;

use super::bake::{Filter, Look};
use super::{DrawList, Ink, Quad, Sprite};
use crate::geometry::{Area, Rect, whole};
use crate::map::{Art, Blend, Colour};

/// Art is baked in squares of `1 << PIECE_SHIFT` pixels, and only those that are seen. So however
/// large or enlarged it is, memory follows the screen, and each sprite fits a texture.
const PIECE_SHIFT: i32 = 8;
/// Past this, sprites that the last frame did not use are dropped.
const BYTES_KEPT: usize = 128 << 20;
/// Frames for which an unused sprite is otherwise kept.
const FRAMES_KEPT: u64 = 4096;

#[derive(Clone, Copy, Debug)]
pub struct Brush {
    pub tint: Colour,
    pub blend: Blend,
}

impl Brush {
    pub const PLAIN: Self = Self::tinted(Colour::WHITE);

    pub const fn tinted(tint: Colour) -> Self {
        Self { tint, blend: Blend::Normal }
    }
}

struct Piece {
    /// With its place in its square. `None` if the square is blank.
    sprite: Option<(IVec2, Arc<Sprite>)>,
    last_used: u64,
}

#[derive(Default)]
pub struct Canvas {
    pub list: DrawList,
    pub filter: Filter,
    /// Whether text is left to the host, as marks.
    pub has_characters: bool,
    pieces: FxHashMap<(Look, IVec2), Piece>,
    bytes: usize,
    frame: u64,
}

impl Canvas {
    /// Starts a new list.
    pub fn begin(&mut self, size: IVec2, background: Colour) {
        self.list.quads.clear();
        self.list.marks.clear();
        (self.list.size, self.list.background) = (size, background);
        let crowded = self.bytes > BYTES_KEPT;
        if crowded || self.frame.is_multiple_of(FRAMES_KEPT) {
            let oldest = self.frame.saturating_sub(if crowded { 0 } else { FRAMES_KEPT });
            self.pieces.retain(|_, piece| piece.last_used >= oldest);
            self.bytes = self.pieces.values().map(Piece::bytes).sum();
        }
        self.frame += 1;
    }

    pub fn screen(&self) -> Rect {
        Rect::at(IVec2::ZERO, self.list.size)
    }

    /// Keeps only as much of what `draw` adds as lies in `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let first = self.list.quads.len();
        draw(self);
        let cut = |quad: &mut Quad| {
            let rect = quad.rect.clip(area);
            quad.from += rect.min - quad.rect.min;
            quad.rect = rect;
            rect.is_empty()
        };
        self.list.quads.extract_if(first.., cut).for_each(drop);
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let rect = rect.clip(self.screen());
        if !rect.is_empty() && colour != Colour::CLEAR {
            self.list.quads.push(Quad::flat(rect, colour));
        }
    }

    pub fn frame(&mut self, rect: Rect, width: i32, colour: Colour) {
        let inner = rect.grown(IVec2::splat(-width));
        let bars = [
            [rect.min.x, rect.min.y, rect.max.x, inner.min.y],
            [rect.min.x, inner.max.y, rect.max.x, rect.max.y],
            [rect.min.x, inner.min.y, inner.min.x, inner.max.y],
            [inner.max.x, inner.min.y, rect.max.x, inner.max.y],
        ];
        for [left, top, right, bottom] in bars {
            self.fill(Rect::new(left, top, right - left, bottom - top), colour);
        }
    }

    /// A line is a staircase of fills.
    pub fn line(&mut self, from: DVec2, to: DVec2, width: i32, colour: Colour) {
        let reach = Area::around([from, to]).covering().grown(IVec2::splat(width));
        let stairs = ((to - from).abs().min_element().ceil() as i32).clamp(1, 4096);
        let at = |stair: i32| {
            Rect::at(
                whole(from.lerp(to, f64::from(stair) / f64::from(stairs))) - width / 2,
                IVec2::splat(width),
            )
        };
        if reach.overlaps(self.screen()) {
            (0..stairs).for_each(|stair| self.fill(at(stair).union(at(stair + 1)), colour));
        }
    }

    /// Draws `art`, with `placement` taking the unit square to the screen.
    pub fn draw(&mut self, art: &Art, placement: DAffine2, brush: Brush) {
        let (look, rect) = Look::new(art, placement, brush.tint, self.filter);
        let seen = rect.clip(self.screen()).moved(-rect.min);
        for square in seen.coarse(PIECE_SHIFT).points().filter(|_| !seen.is_empty()) {
            let quad = self.quad(&look, rect, square, brush);
            self.list.quads.extend(quad);
        }
    }

    /// What `draw` would add were all of it on the screen, to be laid again in other places.
    /// `None` if the art is too large for that, and `Some(None)` if it is blank.
    pub fn stencil(
        &mut self,
        art: &Art,
        placement: DAffine2,
        brush: Brush,
    ) -> Option<Option<Quad>> {
        let (look, rect) = Look::new(art, placement, brush.tint, self.filter);
        let is_small = !rect.is_empty() && rect.size().max_element() <= 1 << PIECE_SHIFT;
        is_small.then(|| self.quad(&look, rect, IVec2::ZERO, brush))
    }

    fn quad(&mut self, look: &Look, rect: Rect, square: IVec2, brush: Brush) -> Option<Quad> {
        let part = Rect::at(square << PIECE_SHIFT, IVec2::splat(1 << PIECE_SHIFT));
        let piece = self.pieces.entry((look.clone(), square)).or_insert_with(|| {
            let baked = look.bake(part.clip(rect.moved(-rect.min)));
            let piece = Piece {
                sprite: baked.map(|(place, sprite)| (place, Arc::new(sprite))),
                last_used: 0,
            };
            self.bytes += piece.bytes();
            piece
        });
        piece.last_used = self.frame;
        let (place, sprite) = piece.sprite.as_ref()?;
        let rect = Rect::at(rect.min + part.min + place, sprite.size);
        Some(Quad {
            rect,
            from: IVec2::ZERO,
            ink: Ink::Sprite(Arc::clone(sprite)),
            blend: brush.blend,
        })
    }
}

impl Piece {
    fn bytes(&self) -> usize {
        256 + self.sprite.as_ref().map_or(0, |(_, sprite)| 4 * sprite.pixels.len())
    }
}
