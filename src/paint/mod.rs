//! The draw list that both painters take, and the painter that needs no GPU.
//!
//! All scaling, turning and tinting is done once, into cached sprites (`bake`), so a painter only
//! lays whole pixels over each other. That is why the two agree, and why no seam can show.

mod bake;
mod canvas;
pub mod cpu;
pub mod marks;
mod sprite;

use std::sync::Arc;

pub use bake::Filter;
pub use canvas::{Brush, Canvas};
use glam::IVec2;
pub use sprite::Sprite;

use crate::geometry::Rect;
use crate::map::{Blend, Colour};

/// One frame, from the bottom up, in the screen's pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawList {
    pub size: IVec2,
    pub background: Colour,
    pub quads: Vec<Quad>,
    /// Only a canvas that `has_characters` makes any.
    pub marks: Vec<marks::Mark>,
}

/// A picture of any size, which is drawn a strip at a time.
pub struct Strips<'a> {
    pub size: IVec2,
    /// Gives the list for a strip, with the strip's corner as its origin.
    pub draw: Box<dyn FnMut(Rect) -> DrawList + 'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Quad {
    /// What it covers, which may reach past the screen. It is no larger than its sprite.
    pub rect: Rect,
    /// The pixel of its sprite that lies at the corner of `rect`.
    pub from: IVec2,
    pub ink: Ink,
    pub blend: Blend,
}

impl Quad {
    pub fn flat(rect: Rect, colour: Colour) -> Self {
        Self { rect, from: IVec2::ZERO, ink: Ink::Flat(colour), blend: Blend::Normal }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ink {
    Flat(Colour),
    Sprite(Arc<Sprite>),
}
