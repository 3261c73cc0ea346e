//! A Tiled map as Tiled would draw it, with nothing said yet about what anything means.
//!
//! `source` checks each file and puts it in the one form that the `tiled` crate reads well; `load`
//! turns what that crate makes of it into the types here. Groups are flattened on the way.

mod convert;
mod limits;
mod load;
mod object;
mod picture;
mod properties;
mod source;
#[cfg(test)]
mod tests;
mod tile;
mod tilesets;

use std::path::PathBuf;

use glam::{DVec2, IVec2};
pub use load::load_tileset;
pub use object::{Object, Shape, Text};
pub use picture::{Art, Colour, Picture};
pub use properties::{Properties, Property, Value, letters};
pub use tile::{Flip, Frame, Stamp, Tile};

use crate::files::Problem;
use crate::geometry::{Area, Rect};

/// An orthogonal map. Positions are in its pixels.
#[derive(Debug)]
pub struct Map {
    pub path: PathBuf,
    /// A hash of its file as it was read.
    pub fingerprint: String,
    pub tile_size: DVec2,
    /// The cells that the map spans. An infinite map's may start below zero.
    pub cells: Rect,
    pub background: Option<Colour>,
    /// The direction in which cells are drawn along each axis: 1 or -1.
    pub render_order: IVec2,
    pub parallax_origin: DVec2,
    pub properties: Properties,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    pub warnings: Vec<Problem>,
}

impl Map {
    pub fn bounds(&self) -> Area {
        self.cells.area().map(|corner| corner * self.tile_size)
    }

    /// The ids of the objects that a property of some layer or object points to.
    pub fn referred(&self) -> rustc_hash::FxHashSet<u32> {
        let labels = self
            .layers
            .iter()
            .flat_map(|layer| &layer.labels)
            .chain(self.objects().map(|(_, it)| &it.label));
        labels.flat_map(|label| &label.properties.0).filter_map(Property::object).collect()
    }

    /// Each object, with its layer.
    pub fn objects(&self) -> impl Iterator<Item = (&Layer, &Object)> {
        self.layers.iter().flat_map(|layer| layer.objects().iter().map(move |it| (layer, it)))
    }
}

/// What an author wrote on a layer, a tile or an object.
#[derive(Clone, Debug, Default)]
pub struct Label {
    pub name: String,
    pub class: String,
    pub properties: Properties,
}

/// A layer, with the effects of the groups round it applied.
#[derive(Debug)]
pub struct Layer {
    /// The layer's own label, then those of its groups from the inside out.
    pub labels: Vec<Label>,
    pub style: Style,
    pub content: Content,
}

impl Layer {
    pub fn name(&self) -> &str {
        &self.labels[0].name
    }

    pub fn objects(&self) -> &[Object] {
        match &self.content {
            Content::Objects(objects) => objects,
            _ => &[],
        }
    }

    pub fn grid(&self) -> Option<&Grid> {
        match &self.content {
            Content::Tiles(grid) => Some(grid),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub visible: bool,
    pub offset: DVec2,
    pub parallax: DVec2,
    /// Multiplies every pixel. Its alpha holds the opacity.
    pub tint: Colour,
    pub blend: Blend,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
}

#[derive(Debug)]
pub enum Content {
    Tiles(Grid),
    /// In drawing order.
    Objects(Vec<Object>),
    Image {
        art: Option<Art>,
        repeat: glam::BVec2,
    },
}

/// A tile layer's cells.
#[derive(Debug)]
pub struct Grid {
    pub area: Rect,
    /// Each different thing that a cell holds.
    pub stamps: Vec<Stamp>,
    /// Row by row: 0 for nothing, or one more than an index into `stamps`.
    cells: Vec<u32>,
}

impl Grid {
    /// The index in `stamps` of what `cell` holds.
    pub fn get(&self, cell: IVec2) -> Option<usize> {
        (self.cells[self.area.index(cell)?] as usize).checked_sub(1)
    }

    /// Each cell that holds something, with its index in `stamps`.
    pub fn placed(&self) -> impl Iterator<Item = (IVec2, usize)> {
        let rows = self.cells.chunks(self.area.size().x.max(1) as usize).zip(self.area.min.y..);
        rows.flat_map(|(row, y)| {
            let filled = row.iter().zip(self.area.min.x..).filter(|(cell, _)| **cell != 0);
            filled.map(move |(cell, x)| (IVec2::new(x, y), *cell as usize - 1))
        })
    }
}
