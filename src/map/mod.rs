//! A Tiled map as Tiled would draw it, with nothing said yet about what anything means.
//!
//! `reader` checks each file and puts it in the one form that the `tiled` crate reads well; `load`
//! turns what that crate makes of it into the types here. Groups are flattened on the way, and
//! `project` adds what Tiled keeps in the project and not in the map. `world` joins the maps of a
//! world into one.

mod convert;
mod layers;
mod limits;
mod load;
mod object;
mod picture;
mod project;
mod properties;
mod reader;
#[cfg(test)]
mod tests;
mod tile;
mod tilesets;
pub mod world;

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use glam::{DVec2, IVec2};
pub use load::{load_block, load_tile, load_tileset};
pub use object::{Object, Shape, Text};
pub use picture::{Art, Colour, Picture};
pub use project::{Projects, TYPE_FILES};
pub use properties::{Properties, Property, SetIn, Value, letters};
pub use tile::{FACES, Flip, Frame, STATE, Stamp, Tile};

use crate::files::Problem;
use crate::geometry::{Area, Rect, SparseGrid};

pub const MAP_EXTENSIONS: &[&str] = &["tmx", "tmj", "json"];

/// An orthogonal map, or all the maps of a world as one. Positions are in its pixels.
#[derive(Debug)]
pub struct Map {
    pub path: PathBuf,
    pub tile_size: DVec2,
    /// The cells that the map spans. An infinite map's may start below zero.
    pub cells: Rect,
    /// One for a map, and one for each map of a world.
    pub parts: Vec<Part>,
    pub class: String,
    /// With the defaults of its class.
    pub properties: Properties,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    /// The files of the tilesets from which it places a tile.
    pub placed_tilesets: std::collections::BTreeSet<PathBuf>,
    /// From each stale path in its files to the file that was read in its place.
    pub stand_ins: std::collections::BTreeMap<PathBuf, PathBuf>,
    pub warnings: Vec<Problem>,
}

/// What comes from one map's file.
#[derive(Debug)]
pub struct Part {
    pub path: PathBuf,
    /// Where the map's own origin lies.
    pub position: DVec2,
    pub bounds: Area,
    /// Indexes into [`Map::layers`].
    pub layers: Range<usize>,
    pub background: Option<Colour>,
    /// The direction in which cells are drawn along each axis: 1 or -1.
    pub render_order: IVec2,
    pub parallax_origin: DVec2,
    /// In a world, the map's own class and properties.
    pub label: Label,
}

/// An object's id says which it is only within its own map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ObjectId {
    /// An index into [`Map::parts`].
    pub part: usize,
    pub id: u32,
}

impl Map {
    pub fn is_world(&self) -> bool {
        world::is_world(&self.path)
    }

    pub fn part_of(&self, layer: &Layer) -> &Part {
        &self.parts[layer.part]
    }

    /// What is wrong with something in `layer`, put to the file that has it.
    pub fn problem_in(&self, layer: &Layer, cause: impl Into<String>) -> Problem {
        Problem::new(&self.part_of(layer).path, cause)
    }

    pub fn bounds(&self) -> Area {
        self.cells.area().map(|corner| corner * self.tile_size)
    }

    /// The ids of the objects that a property of some layer or object points to.
    pub fn referred(&self) -> rustc_hash::FxHashSet<ObjectId> {
        let mut referred = rustc_hash::FxHashSet::default();
        for layer in &self.layers {
            let labels = layer.labels.iter().chain(layer.objects().iter().map(|it| &it.label));
            let ids = labels.flat_map(|label| &label.properties.0).filter_map(Property::object);
            referred.extend(ids.map(|id| ObjectId { part: layer.part, id }));
        }
        referred
    }

    /// Each object, with its layer.
    /// Why the art of some placed tiles is missing, once for each of them.
    pub fn absences(&self) -> impl Iterator<Item = &Problem> {
        let in_cells = self.layers.iter().filter_map(Layer::grid).flat_map(|grid| &grid.stamps);
        let in_objects = self.objects().filter_map(|(_, object)| object.stamp());
        in_cells.chain(in_objects).filter_map(|stamp| stamp.tile.absence.as_ref())
    }

    pub fn require_art(&self) -> Result<(), Problem> {
        self.absences().next().cloned().map_or(Ok(()), Err)
    }

    pub fn objects(&self) -> impl Iterator<Item = (&Layer, &Object)> {
        self.layers.iter().flat_map(|layer| layer.objects().iter().map(move |it| (layer, it)))
    }
}

/// What an author wrote on a layer, a tile or an object.
#[derive(Clone, Debug, Default)]
pub struct Label {
    pub name: String,
    pub class: String,
    /// Its own, and its template's.
    pub properties: Properties,
    /// The members of its class in the Tiled project, whether or not `properties` sets them too.
    pub defaults: Option<Arc<Properties>>,
}

/// A layer, with the effects of the groups round it applied.
#[derive(Debug)]
pub struct Layer {
    /// The layer's own label, then those of its groups from the inside out.
    pub labels: Vec<Label>,
    pub style: Style,
    pub content: Content,
    /// An index into [`Map::parts`].
    pub part: usize,
}

impl Layer {
    pub fn name(&self) -> &str {
        &self.labels[0].name
    }

    pub fn id_of(&self, object: &Object) -> ObjectId {
        ObjectId { part: self.part, id: object.id }
    }

    pub fn objects(&self) -> &[Object] {
        match &self.content {
            Content::Objects(objects) => objects,
            _ => &[],
        }
    }

    /// Gives its object or stamp at `index` these `sets` of properties, from the most specific, in
    /// place of all that it has and inherits.
    pub fn restate(&mut self, index: usize, sets: Vec<Properties>) {
        match &mut self.content {
            Content::Objects(objects) => objects[index].restated = Some(sets.into()),
            Content::Tiles(grid) => grid.stamps[index].restated = Some(sets.into()),
            Content::Image { .. } => {}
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
    /// 0 for nothing, or one more than an index into `stamps`.
    cells: SparseGrid,
}

impl Grid {
    /// The index in `stamps` of what `cell` holds.
    pub fn get(&self, cell: IVec2) -> Option<usize> {
        (self.cells.get(cell) as usize).checked_sub(1)
    }

    /// Each cell that holds something, row by row, with its index in `stamps`.
    pub fn placed(&self) -> impl Iterator<Item = (IVec2, usize)> {
        self.cells.filled().map(|(cell, place)| (cell, place as usize - 1))
    }

    /// How many cells it keeps room for, which is a measure of what it costs.
    pub fn capacity(&self) -> usize {
        self.cells.capacity()
    }
}
