//! Tiles, and where one lands when it is flipped, stretched and offset.

use std::sync::{Arc, OnceLock};

use glam::{DAffine2, DMat2, DVec2, IVec2, dvec2, ivec2};

use super::{Art, Label, Object, Properties};
use crate::files::Problem;

/// The property that makes a tile another look of the one of its class before it.
pub const STATE: &str = "state";
/// The property that says which way art looks. A tileset hands it down to its tiles.
pub const FACES: &str = "faces";

#[derive(Debug)]
pub struct Tile {
    /// Within its tileset.
    pub id: u32,
    /// The name of its tileset.
    pub tileset: String,
    /// Its name is that of its image file in a collection, and that of its tileset otherwise.
    pub label: Label,
    pub art: Art,
    /// Empty for a tile that is still.
    pub frames: Vec<Frame>,
    /// Collision shapes, in the pixels of `art`.
    pub shapes: Vec<Object>,
    /// Its other looks: the tiles of its class after it that have a `state` property.
    pub variants: Vec<Arc<Tile>>,
    /// The terrain round it for Tiled's brush, clockwise from the top, and how often it is picked.
    pub terrain: Option<([u8; 8], f32)>,
    /// Why its tileset or image could not be found, if so. Its `art` then only stands in.
    pub absence: Option<Problem>,
    pub(super) layout: Layout,
    pub(super) hull: OnceLock<Vec<IVec2>>,
}

/// One step of a tile's animation.
#[derive(Debug)]
pub struct Frame {
    pub art: Art,
    pub millis: u32,
    /// The collision shapes of the tile that it shows, in the pixels of `art`. That may have none.
    pub shapes: Vec<Object>,
}

/// What a tileset says about placing its tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub offset: DVec2,
    pub sized_to_grid: bool,
    pub keeps_aspect: bool,
    /// The point of the unit square that a tile object's position marks.
    pub anchor: DVec2,
}

impl Tile {
    /// A picture that is in no tileset.
    pub fn of_art(art: Art) -> Self {
        Self {
            id: 0,
            tileset: String::new(),
            label: Label::default(),
            art,
            frames: Vec::new(),
            shapes: Vec::new(),
            variants: Vec::new(),
            terrain: None,
            absence: None,
            layout: Layout {
                offset: DVec2::ZERO,
                sized_to_grid: false,
                keeps_aspect: false,
                anchor: DVec2::Y,
            },
            hull: OnceLock::new(),
        }
    }

    /// The same tile, still, with other `art` of the same size.
    pub fn with_art(&self, art: Art) -> Self {
        Self {
            id: self.id,
            tileset: self.tileset.clone(),
            label: self.label.clone(),
            art,
            frames: Vec::new(),
            shapes: self.shapes.clone(),
            variants: Vec::new(),
            terrain: self.terrain,
            absence: self.absence.clone(),
            layout: self.layout,
            hull: OnceLock::new(),
        }
    }

    pub fn size(&self) -> DVec2 {
        self.art.size().as_dvec2()
    }

    /// The point of the unit square that the position of an object with this tile marks.
    pub fn anchor(&self) -> DVec2 {
        self.layout.anchor
    }

    /// How long its animation lasts, in milliseconds.
    pub fn duration(&self) -> u64 {
        self.frames.iter().map(|frame| u64::from(frame.millis)).sum()
    }

    /// The index in `frames` of the one that shows `millis` after the start, if it is animated.
    pub fn frame_index(&self, millis: u64) -> Option<usize> {
        let mut left = millis.checked_rem(self.duration()).unwrap_or(0);
        for (index, frame) in self.frames.iter().enumerate() {
            match left.checked_sub(u64::from(frame.millis)) {
                Some(later) if frame.millis > 0 => left = later,
                _ => return Some(index),
            }
        }
        None
    }

    /// The art that shows `millis` after the start.
    pub fn frame(&self, millis: u64) -> &Art {
        self.frame_index(millis).map_or(&self.art, |index| &self.frames[index].art)
    }

    /// The convex outline of its visible pixels. Empty for a blank tile.
    pub fn hull(&self) -> &[IVec2] {
        self.hull.get_or_init(|| {
            let rows: Vec<_> = self.art.visible_rows().collect();
            let right = rows.iter().flat_map(|row| [ivec2(row.max.x, row.min.y), row.max]);
            let left = rows.iter().rev().flat_map(|row| [ivec2(row.min.x, row.max.y), row.min]);
            [convex_side(right), convex_side(left)].concat()
        })
    }

    /// The state that it is a look for, if it is one.
    pub fn state(&self) -> Option<&str> {
        self.label.properties.text(STATE).filter(|state| !state.is_empty())
    }

    /// Its look for the state with these `names`, if it has one.
    pub fn variant(&self, names: &[&str]) -> Option<&Self> {
        let is_named = |state: &str| names.iter().any(|name| name.eq_ignore_ascii_case(state));
        self.variants.iter().map(Arc::as_ref).find(|tile| tile.state().is_some_and(is_named))
    }

    /// The way that its art looks, if it says so.
    pub fn faces(&self) -> Option<IVec2> {
        let word = self.label.properties.text(FACES)?;
        let ways =
            [("right", IVec2::X), ("left", IVec2::NEG_X), ("up", IVec2::NEG_Y), ("down", IVec2::Y)];
        ways.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, way)| way)
    }
}

/// Of points that run clockwise along one side of a shape, those that a taut string would touch.
fn convex_side(points: impl Iterator<Item = IVec2>) -> Vec<IVec2> {
    let mut side: Vec<IVec2> = Vec::new();
    for point in points {
        while matches!(side[..], [.., a, b] if (b - a).perp_dot(point - b) <= 0) {
            side.pop();
        }
        side.push(point);
    }
    side
}

bitflags::bitflags! {
    /// The top bits of a tile's number in a map.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flip: u32 {
        const HORIZONTAL = 1 << 31;
        const VERTICAL = 1 << 30;
        const DIAGONAL = 1 << 29;
    }
}

/// A tile as it is placed.
#[derive(Clone, Debug)]
pub struct Stamp {
    pub tile: Arc<Tile>,
    pub flip: Flip,
    /// See [`Layer::restate`](super::Layer::restate).
    pub restated: Option<Box<[Properties]>>,
}

impl Stamp {
    pub fn new(tile: Arc<Tile>, flip: Flip) -> Self {
        Self { tile, flip, restated: None }
    }

    /// Takes the unit square to where the tile is drawn, from the top left of its cell.
    pub fn in_cell(&self, cell_size: DVec2) -> DAffine2 {
        let size = if self.tile.layout.sized_to_grid { cell_size } else { self.tile.size() };
        DAffine2::from_translation(dvec2(0.0, cell_size.y - size.y)) * self.in_box(size)
    }

    /// Takes the unit square to where the tile is drawn, from the top left of a box of `size`.
    pub(super) fn in_box(&self, size: DVec2) -> DAffine2 {
        let mut scale = size / self.tile.size();
        if self.tile.layout.keeps_aspect {
            scale = DVec2::splat(scale.min_element());
        }
        let mut centre = size / 2.0 + self.tile.layout.offset * scale;
        let mut turn = DMat2::from_diagonal(self.tile.size() * scale);
        if self.flip.contains(Flip::DIAGONAL) {
            turn = DMat2::from_cols(DVec2::Y, DVec2::X) * turn;
            // A tile on its side keeps the bottom left corner of its box.
            centre += (size.y - size.x) / 2.0;
        }
        let sign = |flip| if self.flip.contains(flip) { -1.0 } else { 1.0 };
        let mirror = DMat2::from_diagonal(dvec2(sign(Flip::HORIZONTAL), sign(Flip::VERTICAL)));
        DAffine2::from_mat2_translation(mirror * turn, centre)
            * DAffine2::from_translation(DVec2::splat(-0.5))
    }
}
