//! How a thing appears just now, as data for the scene to draw.

use glam::IVec2;

use crate::level::things::ThingId;
use crate::map::Colour;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The `state` of the tile to draw in place of its own, if it has such a one.
    pub state: Option<&'static str>,
    /// Whether it is drawn faint if it has no tile for `state`.
    pub is_faint: bool,
    /// Picks the built-in tile of that colour, or else tints a plain one.
    pub colour: Option<Colour>,
    pub tint: Colour,
    pub wobble: Option<Wobble>,
    /// Whether it shows that it can be talked to.
    pub invites_talk: bool,
}

/// A small movement that is only drawn, with the milliseconds that one round takes.
#[derive(Clone, Copy, Debug)]
pub enum Wobble {
    Shake(u32),
    Bob(u32),
}

impl Look {
    pub const PLAIN: Self = Self {
        state: None,
        is_faint: false,
        colour: None,
        tint: Colour::WHITE,
        wobble: None,
        invites_talk: false,
    };

    pub fn active_if(is_active: bool) -> Self {
        Self { state: is_active.then_some("active"), ..Self::PLAIN }
    }
}

/// A picture of one cell's size that is not where the map has a thing.
#[derive(Clone, Copy, Debug)]
pub struct LooseSprite {
    /// Whose art it has, if that thing is of the kind that draws it.
    pub source: ThingId,
    pub kind: crate::kinds::Kind,
    /// Sprites of one source and number are the same from tick to tick, and glide between them.
    pub number: Option<usize>,
    pub state: Option<&'static str>,
    /// In dots.
    pub centre: IVec2,
    /// The way that it is turned. Zero is as it was drawn.
    pub heading: IVec2,
}
