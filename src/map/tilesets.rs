//! Makes `Tile`s from the `tiled` crate's tilesets. Only what is placed is made, so only the images
//! that a level uses are decoded.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{DVec2, IVec2, dvec2, ivec2};
use rustc_hash::FxHashMap;
use tiled::{ObjectAlignment, Tileset};

use super::convert::{label, object};
use super::project::UseAs;
use super::reader::Reader;
use super::tile::Layout;
use super::{Art, Colour, FACES, Frame, Object, Picture, Properties, STATE, Tile};
use crate::files::Problem;
use crate::geometry::Rect;

/// An image may have shrunk to this fraction of its tiles. A number past that is a damaged map.
const MOST_SHRINKAGE: i64 = 16;

pub struct Tilesets<'s> {
    pub reader: &'s Reader,
    images: FxHashMap<(PathBuf, Option<Colour>), Art>,
    /// By the tileset's address and the tile's id.
    tiles: FxHashMap<(*const Tileset, u32), Arc<Tile>>,
    /// For each tileset, the ids of each tile's other looks.
    variant_ids: FxHashMap<*const Tileset, FxHashMap<u32, Vec<u32>>>,
    /// The files of those tiles.
    pub placed: BTreeSet<PathBuf>,
    /// The ids of placed tiles that have no art, by their tileset's name.
    lost: BTreeMap<String, BTreeSet<u32>>,
    /// What tiles with no art show.
    plains: FxHashMap<(IVec2, Colour), Art>,
    /// Why each file that a placed tile needs could not be found.
    pub absences: Vec<Problem>,
}

impl<'s> Tilesets<'s> {
    pub fn new(reader: &'s Reader) -> Self {
        Self {
            reader,
            images: FxHashMap::default(),
            tiles: FxHashMap::default(),
            variant_ids: FxHashMap::default(),
            placed: BTreeSet::new(),
            lost: BTreeMap::new(),
            plains: FxHashMap::default(),
            absences: Vec::new(),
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

    /// The same as `tile`, but one that lies beyond its tileset's image is blank, as in Tiled.
    pub fn placed_tile(
        &mut self,
        tileset: &Tileset,
        id: u32,
    ) -> Result<Option<Arc<Tile>>, Problem> {
        match self.tile(tileset, id) {
            Ok(None) => {}
            Err(problem) if self.is_absent(tileset, id) => {
                return self.absent_tile(tileset, id, problem).map(Some);
            }
            found => return found,
        }
        let count = match &tileset.image {
            Some(image) => sheet_size(tileset, &self.image(image)?).as_i64vec2().element_product(),
            None => tileset.tiles().len() as i64,
        };
        if i64::from(id) >= count.max(1) * MOST_SHRINKAGE {
            return Ok(None);
        }
        self.lost.entry(tileset.name.clone()).or_default().insert(id);
        let blank = self.plain(tile_size(tileset), Colour::CLEAR);
        self.make_tile(tileset, id, blank).map(Some)
    }

    fn plain(&mut self, size: IVec2, colour: Colour) -> Art {
        let size = size.clamp(IVec2::ONE, IVec2::splat(1024));
        self.plains.entry((size, colour)).or_insert_with(|| Art::plain(size, colour)).clone()
    }

    /// Whether the tileset, or the image of its tile `id`, is nowhere to be found.
    fn is_absent(&self, tileset: &Tileset, id: u32) -> bool {
        let own = tileset.get_tile(id).and_then(|tile| tile.image.clone());
        let image = tileset.image.as_ref().or(own.as_ref());
        self.reader.missing.iter().any(|it| it.0 == tileset.source)
            || image.is_some_and(|image| self.reader.require(&image.source).is_err())
    }

    /// A plain square, with whatever its tileset still says of it.
    fn absent_tile(
        &mut self,
        tileset: &Tileset,
        id: u32,
        problem: Problem,
    ) -> Result<Arc<Tile>, Problem> {
        let described = tileset.get_tile(id).map(|tile| (*tile).clone()).unwrap_or_default();
        let file = described.image.as_ref().map_or(&tileset.source, |image| &image.source);
        let stem = self.reader.path(file).file_stem().unwrap_or_default().to_string_lossy();
        // Only a sheet says how large its tiles are.
        let is_sheet = tileset.image.is_some();
        let name = if is_sheet { tileset.name.clone() } else { stem.into_owned() };
        let size = if is_sheet { tile_size(tileset) } else { IVec2::splat(16) };
        if !self.absences.contains(&problem) {
            self.absences.push(problem.clone());
        }
        let tile = Arc::new(Tile {
            id,
            label: label(
                self.reader,
                [&name, &described.user_type],
                UseAs::TILE,
                &described.properties,
                None,
            )?,
            tileset: if tileset.name.is_empty() { name } else { tileset.name.clone() },
            art: self.plain(size, Colour::WHITE),
            frames: Vec::new(),
            shapes: if is_sheet { self.shapes(tileset, id)? } else { Vec::new() },
            variants: Vec::new(),
            terrain: None,
            absence: Some(problem),
            layout: Layout { sized_to_grid: !is_sheet, ..layout(tileset) },
            hull: Default::default(),
        });
        self.tiles.insert((std::ptr::from_ref(tileset), id), tile.clone());
        Ok(tile)
    }

    pub fn take_lost_tile_warnings(&mut self, map: &Path) -> Vec<Problem> {
        let warning = |(name, ids): (&String, &BTreeSet<u32>)| {
            let first = ids.first().copied().unwrap_or_default();
            let others =
                if ids.len() > 1 { format!(" and {} more", ids.len() - 1) } else { String::new() };
            Problem::new(
                map,
                format!(
                    "tileset \"{name}\" has no image for tile {first}{others}, so nothing is drawn there"
                ),
            )
        };
        std::mem::take(&mut self.lost).iter().map(warning).collect()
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
        self.make_tile(tileset, id, art).map(Some)
    }

    fn make_tile(&mut self, tileset: &Tileset, id: u32, art: Art) -> Result<Arc<Tile>, Problem> {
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
        let mut label =
            label(self.reader, [&name, &data.user_type], UseAs::TILE, &data.properties, None)?;
        if let Some(faces) = self.reader.properties(&tileset.properties, None)?.get(FACES) {
            label.properties.inherit(&Properties(vec![faces.clone()]));
        }
        let around = tileset.wang_sets.iter().find_map(|set| set.wang_tiles.get(&id));
        let tile = Arc::new(Tile {
            id,
            tileset: tileset.name.clone(),
            art,
            frames,
            shapes: self.shapes(tileset, id)?,
            variants: if label.class.is_empty() { Vec::new() } else { self.variants(tileset, id)? },
            terrain: around.map(|tile| (tile.wang_id.0, data.probability)),
            absence: None,
            layout: layout(tileset),
            hull: Default::default(),
            label,
        });
        self.placed.insert(self.reader.path(&tileset.source).to_owned());
        self.tiles.insert((std::ptr::from_ref(tileset), id), tile.clone());
        Ok(tile)
    }

    fn shapes(&self, tileset: &Tileset, id: u32) -> Result<Vec<Object>, Problem> {
        let Some(tile) = tileset.get_tile(id) else { return Ok(Vec::new()) };
        let shapes = tile.collision.iter().flat_map(|group| group.object_data());
        shapes.map(|shape| object(self.reader, shape, None)).collect()
    }

    fn variants(&mut self, tileset: &Tileset, id: u32) -> Result<Vec<Arc<Tile>>, Problem> {
        let key = std::ptr::from_ref(tileset);
        if !self.variant_ids.contains_key(&key) {
            self.variant_ids.insert(key, self.find_variants(tileset)?);
        }
        let ids = self.variant_ids[&key].get(&id).cloned().unwrap_or_default();
        ids.into_iter().filter_map(|id| self.tile(tileset, id).transpose()).collect()
    }

    /// A tile with a `state` belongs to the nearest before it that has its class and no state, or
    /// else to the first such after it.
    fn find_variants(&self, tileset: &Tileset) -> Result<FxHashMap<u32, Vec<u32>>, Problem> {
        let mut plain: BTreeMap<String, BTreeSet<u32>> = BTreeMap::new();
        let mut with_state = BTreeMap::new();
        for (id, tile) in tileset.tiles().filter(|(_, tile)| !tile.user_type.is_empty()) {
            let properties = self.reader.properties(&tile.properties, None)?;
            if properties.get(STATE).is_some_and(|state| state.has_value()) {
                with_state.insert(id, tile.user_type.clone());
            } else {
                plain.entry(tile.user_type.clone()).or_default().insert(id);
            }
        }
        let mut variants: FxHashMap<u32, Vec<u32>> = FxHashMap::default();
        for (id, class) in with_state {
            let owner = plain.get(&class).and_then(|ids| ids.range(..id).last().or(ids.first()));
            if let Some(owner) = owner {
                variants.entry(*owner).or_default().push(id);
            }
        }
        Ok(variants)
    }

    fn art(&mut self, tileset: &Tileset, id: u32) -> Result<Option<Art>, Problem> {
        if let Some(image) = &tileset.image {
            let sheet = self.image(image)?;
            let size = tile_size(tileset);
            let [margin, spacing] = gaps(tileset);
            let count = sheet_size(tileset, &sheet);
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

    /// The art of the tiles from one of `corners` to the other, in rows as they lie on the sheet.
    pub fn block(
        &mut self,
        tileset: &Tileset,
        corners: [u32; 2],
        path: &Path,
    ) -> Result<Vec<Vec<Art>>, Problem> {
        let columns = match &tileset.image {
            Some(image) => sheet_size(tileset, &self.image(image)?).x.max(1) as u32,
            None if corners[0] == corners[1] => 1,
            None => {
                return Err(Problem::new(path, "is a collection of images, so it has no blocks"));
            }
        };
        let mut art = |id| {
            self.art(tileset, id)?.ok_or_else(|| Problem::new(path, format!("has no tile {id}")))
        };
        for id in corners {
            art(id)?;
        }
        let [first, last] = corners.map(|id| glam::uvec2(id % columns, id / columns));
        let (min, max) = (first.min(last), first.max(last));
        (min.y..=max.y).map(|y| (min.x..=max.x).map(|x| art(y * columns + x)).collect()).collect()
    }

    /// Why each image of `tileset` that cannot be found is missing.
    pub fn missing_images(&self, tileset: &Tileset) -> Vec<Problem> {
        let mut tiles: Vec<_> = tileset.tiles().collect();
        tiles.sort_by_key(|(id, _)| *id);
        let images = tileset.image.iter().chain(tiles.iter().flat_map(|(_, tile)| &tile.image));
        images.filter_map(|image| self.reader.require(&image.source).err()).collect()
    }
}

fn tile_size(tileset: &Tileset) -> IVec2 {
    ivec2(tileset.tile_width as i32, tileset.tile_height as i32)
}

/// Its margin and its spacing.
fn gaps(tileset: &Tileset) -> [i32; 2] {
    [tileset.margin, tileset.spacing].map(|pixels| pixels.min(1 << 15) as i32)
}

/// How many columns and rows of tiles `sheet` holds.
fn sheet_size(tileset: &Tileset, sheet: &Art) -> IVec2 {
    let [margin, spacing] = gaps(tileset);
    ((sheet.size() - margin + spacing) / (tile_size(tileset) + spacing)).max(IVec2::ZERO)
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
