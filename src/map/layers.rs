//! The `tiled` crate's layers as ours, with their groups flattened.

use std::collections::VecDeque;
use std::path::Path;

use glam::{BVec2, DVec2};
use rustc_hash::FxHashMap;
use tiled::LayerType;

use super::convert::{label, object, point};
use super::project::UseAs;
use super::reader::{Cells, GID_BITS};
use super::tilesets::Tilesets;
use super::{Art, Blend, Colour, Content, Flip, Grid, Label, Layer, Object, Stamp, Style};
use crate::files::Problem;

/// The layers of the map `read`, and the warnings about them.
pub fn convert(
    path: &Path,
    read: &tiled::Map,
    cells: VecDeque<(Cells, usize)>,
    first_gids: &[u32],
    tilesets: &mut Tilesets,
) -> Result<(Vec<Layer>, Vec<Problem>), Problem> {
    let mut loader = Loader {
        path,
        read,
        cells,
        first_gids,
        tilesets,
        layers: Vec::new(),
        warnings: Vec::new(),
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
    Ok((loader.layers, loader.warnings))
}

struct Loader<'a, 'r> {
    path: &'a Path,
    read: &'a tiled::Map,
    cells: VecDeque<(Cells, usize)>,
    first_gids: &'a [u32],
    tilesets: &'a mut Tilesets<'r>,
    layers: Vec<Layer>,
    warnings: Vec<Problem>,
}

impl Loader<'_, '_> {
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
        self.layers.push(Layer { labels, style, content, part: 0 });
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
        let firsts = self.first_gids;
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
