//! How a thing appears just now, as data for the scene to draw.

use glam::IVec2;

use crate::level::things::ThingId;
use crate::map::{Colour, Tile};

/// Something that a thing can be doing, for which an author may give it another tile.
#[derive(Debug, PartialEq, Eq)]
pub struct TileState {
    /// What that tile's `state` may be. The first is the usual one.
    pub names: &'static [&'static str],
    /// When it shows.
    pub help: &'static str,
    /// Whether the tile is drawn though its thing has gone.
    pub remains: bool,
}

impl TileState {
    pub const fn new(names: &'static [&'static str], help: &'static str) -> Self {
        Self { names, help, remains: false }
    }

    pub const fn remaining(names: &'static [&'static str], help: &'static str) -> Self {
        Self { names, help, remains: true }
    }
}

/// For any pickup.
pub const TAKEN: TileState = TileState::remaining(&["taken"], "where it was, once it is taken");
/// For whatever fills a box with copies of its sprite.
pub const SURFACE: TileState =
    TileState::new(&["surface"], "along the top of a box that has no tile of its own");

#[derive(Clone, Debug)]
pub struct Look {
    /// The states that it is in. The first that it has a tile for is drawn.
    pub states: Vec<&'static TileState>,
    /// Whether it is drawn faint if it has no tile for any of them.
    pub is_faint: bool,
    /// Whether it shakes if it has no tile for any of them.
    pub shakes: bool,
    /// Picks the sprite of that colour, or else tints a plain built-in one.
    pub colour: Option<Colour>,
    /// Of a built-in tile. An author's art is never tinted.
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
        states: Vec::new(),
        is_faint: false,
        shakes: false,
        colour: None,
        tint: Colour::WHITE,
        wobble: None,
        invites_talk: false,
    };

    /// In `state` too, if `holds`. The states that it has already come first.
    pub fn with(mut self, state: &'static TileState, holds: bool) -> Self {
        if holds {
            self.states.push(state);
        }
        self
    }

    /// The first of its states for which `tile` has another look, and that look.
    pub fn variant_of<'t>(&self, tile: &'t Tile) -> Option<(&'static TileState, &'t Tile)> {
        self.states.iter().find_map(|state| Some((*state, tile.variant(state.names)?)))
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
    pub state: Option<&'static TileState>,
    /// In dots.
    pub centre: IVec2,
    /// The way that it is turned. Zero is as it was drawn.
    pub heading: IVec2,
}
