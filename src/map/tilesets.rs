//! Makes `Tile`s from the `tiled` crate's tilesets. Only what is placed is made, so only the images
//! that a level uses are decoded.

use std::path::PathBuf;
use std::sync::Arc;

use glam::{DVec2, IVec2, dvec2, ivec2};
use rustc_hash::FxHashMap;
use tiled::{ObjectAlignment, Tileset};

use super::convert::{label, object};
use super::project::UseAs;
use super::reader::Reader;
use super::tile::Layout;
use super::{Art, Colour, Frame, Label, Object, Picture, Tile};
use crate::files::Problem;
use crate::geometry::Rect;

pub struct Tilesets<'s> {
    pub reader: &'s Reader,
    images: FxHashMap<(PathBuf, Option<Colour>), Art>,
    /// By the tileset's address and the tile's id.
    tiles: FxHashMap<(*const Tileset, u32), Arc<Tile>>,
    /// The files of those tiles.
    pub placed: std::collections::BTreeSet<PathBuf>,
}

impl<'s> Tilesets<'s> {
    pub fn new(reader: &'s Reader) -> Self {
        Self {
            reader,
            images: FxHashMap::default(),
            tiles: FxHashMap::default(),
            placed: Default::default(),
        }
    }

    pub fn image(&mut self, image: &tiled::Image) -> Result<Art, Problem> {
        let key = (image.source.clone(), image.transparent_colour.map(Colour::from));
        if let Some(art) = self.images.get(&key) {
            return Ok(art.clone());
        }
        let bytes = self.reader.bytes(&image.source)?;
        let art = Art::new(Picture::decode(self.reader.path(&image.source), &bytes, key.1)?);
        self.images.insert(key, art.clone());
        Ok(art)
    }

    /// The tile `id` of `tileset`, or `None` if it has no such tile.
    pub fn tile(&mut self, tileset: &Tileset, id: u32) -> Result<Option<Arc<Tile>>, Problem> {
        let key = (std::ptr::from_ref(tileset), id);
        if let Some(tile) = self.tiles.get(&key) {
            return Ok(Some(tile.clone()));
        }
        if let Some((_, problem)) = self.reader.missing.iter().find(|it| it.0 == tileset.source) {
            return Err(problem.clone());
        }
        let Some(art) = self.art(tileset, id)? else { return Ok(None) };
        let plain = tiled::TileData { probability: 1.0, ..Default::default() };
        let described = tileset.get_tile(id);
        let data = described.as_deref().unwrap_or(&plain);
        let mut frames = Vec::new();
        for frame in data.animation.iter().flatten() {
            if let Some(art) = self.art(tileset, frame.tile_id)? {
                let shapes = self.shapes(tileset, frame.tile_id)?;
                frames.push(Frame { art, millis: frame.duration, shapes });
            }
        }
        let file = data.image.as_ref().and_then(|it| self.reader.path(&it.source).file_stem());
        let name = file.map_or(tileset.name.as_str().into(), |stem| stem.to_string_lossy());
        let label =
            label(self.reader, [&name, &data.user_type], UseAs::TILE, &data.properties, None)?;
        let around = tileset.wang_sets.iter().find_map(|set| set.wang_tiles.get(&id));
        let is_variant = label.properties.get("state").is_some();
        let tile = Arc::new(Tile {
            id,
            art,
            frames,
            shapes: self.shapes(tileset, id)?,
            variants: if is_variant { Vec::new() } else { self.variants(tileset, id, &label)? },
            terrain: around.map(|tile| (tile.wang_id.0, data.probability)),
            layout: layout(tileset),
            hull: Default::default(),
            label,
        });
        self.placed.insert(self.reader.path(&tileset.source).to_owned());
        self.tiles.insert(key, tile.clone());
        Ok(Some(tile))
    }

    fn shapes(&self, tileset: &Tileset, id: u32) -> Result<Vec<Object>, Problem> {
        let Some(tile) = tileset.get_tile(id) else { return Ok(Vec::new()) };
        let shapes = tile.collision.iter().flat_map(|group| group.object_data());
        shapes.map(|shape| object(self.reader, shape, None)).collect()
    }

    /// The tiles of the same class that follow `id`, up to the first that has no `state`.
    fn variants(
        &mut self,
        tileset: &Tileset,
        id: u32,
        label: &Label,
    ) -> Result<Vec<Arc<Tile>>, Problem> {
        /// How far on to look, past the frames of animations.
        const REACH: u32 = 32;
        let mut variants = Vec::new();
        if label.class.is_empty() {
            return Ok(variants);
        }
        for later in (id..id.saturating_add(REACH)).skip(1) {
            let Some(data) = tileset.get_tile(later).filter(|it| it.user_type == label.class)
            else {
                continue;
            };
            if self.reader.properties(&data.properties, None)?.get("state").is_none() {
                break;
            }
            variants.extend(self.tile(tileset, later)?);
        }
        Ok(variants)
    }

    fn art(&mut self, tileset: &Tileset, id: u32) -> Result<Option<Art>, Problem> {
        if let Some(image) = &tileset.image {
            let sheet = self.image(image)?;
            let size = ivec2(tileset.tile_width as i32, tileset.tile_height as i32);
            let [margin, spacing] =
                [tileset.margin, tileset.spacing].map(|it| it.min(1 << 15) as i32);
            let count = ((sheet.size() - margin + spacing) / (size + spacing)).max(IVec2::ZERO);
            let Some(id) = i32::try_from(id).ok().filter(|id| *id < count.x * count.y) else {
                return Ok(None);
            };
            let corner = ivec2(id % count.x, id / count.x) * (size + spacing) + margin;
            return Ok(sheet.part(Rect::at(corner, size)));
        }
        let tile = tileset.get_tile(id);
        let Some((image, part)) = tile.as_ref().and_then(|it| it.image.as_ref().zip(it.image_rect))
        else {
            return Ok(None);
        };
        let whole = self.image(image)?;
        let size = ivec2(part.width, part.height).min(whole.size());
        let size = IVec2::select(size.cmpgt(IVec2::ZERO), size, whole.size());
        Ok(whole.part(Rect::at(ivec2(part.x, part.y), size)))
    }

    /// Why each image of `tileset` that cannot be found is missing.
    pub fn missing_images(&self, tileset: &Tileset) -> Vec<Problem> {
        let mut tiles: Vec<_> = tileset.tiles().collect();
        tiles.sort_by_key(|(id, _)| *id);
        let images = tileset.image.iter().chain(tiles.iter().flat_map(|(_, tile)| &tile.image));
        images.filter_map(|image| self.reader.require(&image.source).err()).collect()
    }
}

fn layout(tileset: &Tileset) -> Layout {
    let (x, y) = match tileset.object_alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    };
    Layout {
        offset: DVec2::new(tileset.offset_x.into(), tileset.offset_y.into()),
        sized_to_grid: tileset.tile_render_size == tiled::TileRenderSize::Grid,
        keeps_aspect: tileset.fill_mode == tiled::FillMode::PreserveAspectFit,
        anchor: dvec2(x, y),
    }
}
