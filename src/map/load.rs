//! Turns what the `tiled` crate reads into a `Map`.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;
use std::sync::Arc;

use glam::{BVec2, DVec2, IVec2, ivec2};
use rustc_hash::FxHashMap;
use tiled::{LayerType, RenderOrder};

use super::convert::{label, object, point};
use super::project::{Projects, UseAs};
use super::reader::{self, Cells, FileType, GID_BITS, Reader};
use super::tilesets::Tilesets;
use super::{
    Art, Blend, Colour, Content, Flip, Grid, Label, Layer, Map, Object, Stamp, Style, Tile, limits,
};
use crate::files::{Files, Problem};
use crate::geometry::{Area, Rect};

impl Map {
    /// Reads a map in Tiled's XML or JSON, with the tilesets, templates and images that it uses.
    pub fn load(files: &Files, path: &Path) -> Result<Self, Problem> {
        Self::load_with(files, &Projects::default(), path)
    }

    /// The same, for one of many maps whose Tiled `projects` are to be read only once.
    pub fn load_with(files: &Files, projects: &Projects, path: &Path) -> Result<Self, Problem> {
        let mut reader = Reader::new(files, projects.of(files, path));
        let handle = reader.handle(path, FileType::Map);
        let read = tiled::Loader::with_reader(&mut reader).load_tmx_map(handle);
        let read = read.map_err(|error| reader::problem_behind(path, error))?;
        let mut loader = Loader {
            path,
            read: &read,
            cells: std::mem::take(&mut reader.layers),
            tilesets: Tilesets::new(&reader),
            layers: Vec::new(),
            warnings: reader.warnings.clone(),
        };
        let style = Style {
            visible: true,
            offset: DVec2::ZERO,
            parallax: DVec2::ONE,
            tint: Colour::WHITE,
            blend: Blend::Normal,
        };
        for layer in read.layers() {
            loader.layer(layer, &[], style)?;
        }

        let Loader { layers, mut warnings, tilesets, .. } = loader;
        let images = read.tilesets().iter().flat_map(|tileset| tilesets.missing_images(tileset));
        for mut unused in reader.missing.iter().map(|(_, problem)| problem.clone()).chain(images) {
            unused.cause += " (no placed tile uses it)";
            warnings.push(unused);
        }
        warnings.extend(tilesets.lost_tile_warnings(path));
        let mut stand_ins = BTreeMap::new();
        for (stale, found, warning) in reader.stand_ins() {
            stand_ins.insert(stale, found);
            warnings.push(warning);
        }
        let mut own = label(&reader, ["", &read.user_type], UseAs::MAP, &read.properties, None)?;
        if let Some(defaults) = &own.defaults {
            own.properties.inherit(defaults);
        }
        let mut map = Self {
            path: path.to_owned(),
            tile_size: DVec2::new(read.tile_width.into(), read.tile_height.into()),
            cells: Rect::new(0, 0, read.width as i32, read.height as i32),
            background: read.background_color.map(Colour::from),
            render_order: match read.render_order {
                RenderOrder::RightDown => ivec2(1, 1),
                RenderOrder::RightUp => ivec2(1, -1),
                RenderOrder::LeftDown => ivec2(-1, 1),
                RenderOrder::LeftUp => ivec2(-1, -1),
            },
            parallax_origin: point(read.parallax_origin_x, read.parallax_origin_y),
            class: own.class,
            properties: own.properties,
            layers,
            placed_tilesets: tilesets.placed,
            stand_ins,
            warnings,
        };
        if read.infinite() {
            map.cells = map.content_extent().map_err(|cause| Problem::new(path, cause))?;
        }
        Ok(map)
    }

    /// The cells over which an infinite map has tiles or objects.
    fn content_extent(&self) -> Result<Rect, String> {
        let in_cells = |area: Area, layer: &Layer| {
            let cells = area.map(|at| (at + layer.style.offset) / self.tile_size).covering();
            Rect { max: cells.max.max(cells.min + 1), ..cells }
        };
        let tiles = self.layers.iter().filter_map(|layer| {
            let cells = layer.grid()?.placed().map(|(cell, _)| Rect::at(cell, IVec2::ONE));
            Some(in_cells(cells.reduce(Rect::union)?.area().map(|at| at * self.tile_size), layer))
        });
        let objects = self.objects().map(|(layer, object)| in_cells(object.bounds(), layer));
        let extent = tiles.chain(objects).reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));
        let farthest = extent.min.abs().max(extent.max.abs()).max_element();
        limits::MAP_SIDE.check("the map", farthest as u64)?;
        Ok(extent)
    }
}

/// Reads a tileset on its own, and gives each tile that it describes, in order.
pub fn load_tileset(files: &Files, path: &Path) -> Result<Vec<Arc<Tile>>, Problem> {
    let mut reader = Reader::new(files, Arc::default());
    let read = read_tileset(&mut reader, path)?;
    let terrain = read.wang_sets.iter().flat_map(|set| set.wang_tiles.keys().copied());
    let ids: std::collections::BTreeSet<u32> =
        read.tiles().map(|(id, _)| id).chain(terrain).collect();
    let mut tilesets = Tilesets::new(&reader);
    ids.into_iter().filter_map(|id| tilesets.tile(&read, id).transpose()).collect()
}

/// Reads a tileset on its own, and gives the rows of the block that has the tiles `corners`.
pub fn load_block(files: &Files, path: &Path, corners: [u32; 2]) -> Result<Vec<Vec<Art>>, Problem> {
    let mut reader = Reader::new(files, Arc::default());
    let read = read_tileset(&mut reader, path)?;
    Tilesets::new(&reader).block(&read, corners, path)
}

fn read_tileset(reader: &mut Reader, path: &Path) -> Result<tiled::Tileset, Problem> {
    let handle = reader.handle(path, FileType::Tileset);
    let read = tiled::Loader::with_reader(reader).load_tsx_tileset(handle);
    read.map_err(|error| reader::problem_behind(path, error))
}

struct Loader<'a> {
    path: &'a Path,
    read: &'a tiled::Map,
    cells: VecDeque<(Cells, usize)>,
    tilesets: Tilesets<'a>,
    layers: Vec<Layer>,
    warnings: Vec<Problem>,
}

impl Loader<'_> {
    fn layer(
        &mut self,
        layer: tiled::Layer,
        groups: &[Label],
        outer: Style,
    ) -> Result<(), Problem> {
        let names = [layer.name.as_str(), &layer.user_type];
        let label = label(self.tilesets.reader, names, UseAs::LAYER, &layer.properties, None)?;
        let labels: Vec<Label> = std::iter::once(label).chain(groups.iter().cloned()).collect();
        let tint = layer.tint_color.map_or(Colour::WHITE, Colour::from);
        let style = Style {
            visible: outer.visible && layer.visible,
            offset: outer.offset + point(layer.offset_x, layer.offset_y),
            parallax: outer.parallax * point(layer.parallax_x, layer.parallax_y),
            tint: outer.tint.times(tint).faded(layer.opacity.into()),
            blend: self.blend(&layer),
        };
        let content = match layer.layer_type() {
            LayerType::Group(group) => {
                for inner in group.layers() {
                    self.layer(inner, &labels, style)?;
                }
                return Ok(());
            }
            LayerType::Tiles(_) => Content::Tiles(self.grid(&layer.name)?),
            LayerType::Objects(objects) => Content::Objects(self.objects(objects, &layer.name)?),
            LayerType::Image(shown) => {
                let art = shown.image.as_ref().and_then(|image| self.layer_image(image));
                Content::Image { art, repeat: BVec2::new(shown.repeat_x, shown.repeat_y) }
            }
        };
        self.layers.push(Layer { labels, style, content });
        Ok(())
    }

    /// A level can do without the picture of an image layer.
    fn layer_image(&mut self, image: &tiled::Image) -> Option<Art> {
        match self.tilesets.image(image) {
            Ok(art) => Some(art),
            Err(problem) => {
                self.warnings.push(problem);
                None
            }
        }
    }

    /// As in Tiled, the mode of a group has no effect on the layers in it.
    fn blend(&mut self, layer: &tiled::Layer) -> Blend {
        match layer.blend_mode.as_str() {
            _ if matches!(layer.layer_type(), LayerType::Group(_)) => Blend::Normal,
            "normal" | "" => Blend::Normal,
            "add" => Blend::Add,
            "multiply" => Blend::Multiply,
            "screen" => Blend::Screen,
            other => {
                let name = &layer.name;
                let cause =
                    format!("layer \"{name}\" is drawn normally, not in the mode \"{other}\"");
                self.warnings.push(Problem::new(self.path, cause));
                Blend::Normal
            }
        }
    }

    /// Swaps each tile number of the next tile layer for a place in a list of stamps.
    fn grid(&mut self, name: &str) -> Result<Grid, Problem> {
        let (Cells { area, numbers: mut cells }, line) =
            self.cells.pop_front().expect("`reader` decodes every tile layer");
        let mut stamps = Vec::new();
        let mut places = FxHashMap::default();
        // Most numbers are small, and a table finds those faster than a hash does.
        let mut small = vec![0; 4096.min(cells.capacity() + 1)];
        cells.change_runs(|start, run| {
            for (index, cell) in run.iter_mut().enumerate() {
                let place = match small.get_mut(*cell as usize) {
                    Some(place) => place,
                    None => places.entry(*cell).or_insert(0),
                };
                if (*place == 0) & (*cell & GID_BITS != 0) {
                    let Some(stamp) = self.stamp(*cell)? else {
                        let cause = format!(
                            "layer \"{name}\" has tile {} at column {}, row {}, which is in no tileset",
                            *cell & GID_BITS,
                            start.x + index as i32,
                            start.y
                        );
                        return Err(Problem::new(self.path, cause).on_line(line));
                    };
                    stamps.push(stamp);
                    *place = stamps.len() as u32;
                }
                *cell = *place;
            }
            Ok(())
        })?;
        Ok(Grid { area, stamps, cells })
    }

    fn stamp(&mut self, written: u32) -> Result<Option<Stamp>, Problem> {
        let number = written & GID_BITS;
        let firsts = &self.tilesets.reader.first_gids;
        let Some(index) = firsts.iter().rposition(|first| *first <= number) else {
            return Ok(None);
        };
        let tile =
            self.tilesets.placed_tile(&self.read.tilesets()[index], number - firsts[index])?;
        Ok(tile.map(|tile| Stamp::new(tile, Flip::from_bits_truncate(written))))
    }

    fn objects(&mut self, layer: tiled::ObjectLayer, name: &str) -> Result<Vec<Object>, Problem> {
        let mut objects = Vec::with_capacity(layer.objects().len());
        for read in layer.objects() {
            let mut stamp = None;
            if let Some(placed) = read.get_tile() {
                let (tileset, id) = (placed.get_tileset(), placed.id());
                let tile = self.tilesets.placed_tile(tileset, id)?.ok_or_else(|| {
                    let cause = format!(
                        "object {} in layer \"{name}\" shows tile {id} of tileset \"{}\", which has no such tile",
                        read.id(),
                        tileset.name
                    );
                    Problem::new(self.path, cause)
                })?;
                let mut flip = Flip::empty();
                flip.set(Flip::HORIZONTAL, placed.flip_h);
                flip.set(Flip::VERTICAL, placed.flip_v);
                flip.set(Flip::DIAGONAL, placed.flip_d);
                stamp = Some(Stamp::new(tile, flip));
            }
            objects.push(object(self.tilesets.reader, &read, stamp)?);
        }
        if layer.draw_order == tiled::DrawOrder::TopDown {
            objects.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        }
        Ok(objects)
    }
}
