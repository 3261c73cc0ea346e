//! Turns what the `tiled` crate reads into a `Map`.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{DVec2, IVec2, ivec2};
use rustc_hash::FxHashSet;
use tiled::RenderOrder;

use super::convert::{label, point};
use super::project::{Projects, UseAs};
use super::reader::{self, Cells, FileType, Reader};
use super::tilesets::Tilesets;
use super::{Art, Colour, Label, Layer, Map, Part, Tile, layers, limits, world};
use crate::files::{Files, Problem};
use crate::geometry::{Area, Rect};

impl Map {
    /// Reads a map in Tiled's XML or JSON, or a world, with the tilesets, templates and images that it uses.
    pub fn load(files: &Files, path: &Path) -> Result<Self, Problem> {
        let map = Self::load_with(files, &Projects::default(), path)?;
        map.require_art()?;
        Ok(map)
    }

    /// The same, for one of many maps whose Tiled `projects` are to be read only once. A tile
    /// whose art is missing is no error yet.
    pub fn load_with(files: &Files, projects: &Projects, path: &Path) -> Result<Self, Problem> {
        if world::is_world(path) {
            return world::load(files, projects, path);
        }
        load_each(files, projects, &[path.to_owned()]).remove(0)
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

/// What the reader and the `tiled` crate made of one map's file.
struct Parsed {
    map: tiled::Map,
    cells: VecDeque<(Cells, usize)>,
    first_gids: Vec<u32>,
}

/// Reads each of `paths`, and whatever they share only once. What there is to say of the shared
/// files is said in the last map.
pub(super) fn load_each(
    files: &Files,
    projects: &Projects,
    paths: &[PathBuf],
) -> Vec<Result<Map, Problem>> {
    let Some(first) = paths.first() else { return Vec::new() };
    let mut reader = Reader::new(files, projects.of(files, first));
    let mut loader = tiled::Loader::with_reader(&mut reader);
    let mut parse = |path: &PathBuf| {
        let handle = loader.reader_mut().handle(path, FileType::Map);
        let map = loader.load_tmx_map(handle).map_err(|error| reader::problem_behind(path, error));
        let cells = std::mem::take(&mut loader.reader_mut().layers);
        let first_gids = std::mem::take(&mut loader.reader_mut().first_gids);
        Ok(Parsed { map: map?, cells, first_gids })
    };
    // Tilesets are known by their addresses, so each must last until all maps are made.
    let mut parsed: Vec<Result<Parsed, Problem>> = paths.iter().map(&mut parse).collect();
    let mut tilesets = Tilesets::new(&reader);
    let mut maps = Vec::new();
    for (path, parsed) in paths.iter().zip(&mut parsed) {
        let parsed = parsed.as_mut().map_err(|problem| problem.clone());
        maps.push(parsed.and_then(|parsed| convert(path, parsed, &mut tilesets)));
    }
    if let Some(Ok(last)) = maps.last_mut() {
        let mut used: Vec<_> = parsed.iter().flatten().flat_map(|it| it.map.tilesets()).collect();
        let mut seen = FxHashSet::default();
        used.retain(|tileset| seen.insert(Arc::as_ptr(tileset)));
        note_files(last, &used, tilesets);
    }
    maps
}

/// Tells `map` which files were read for it, and what was wrong with them.
fn note_files(map: &mut Map, used: &[&Arc<tiled::Tileset>], tilesets: Tilesets) {
    let reader = tilesets.reader;
    map.warnings.splice(..0, reader.warnings.iter().cloned());
    let images = used.iter().flat_map(|tileset| tilesets.missing_images(tileset));
    for mut unused in reader.missing.iter().map(|(_, problem)| problem.clone()).chain(images) {
        if tilesets.absences.contains(&unused) {
            continue;
        }
        unused.cause += " (no placed tile uses it)";
        map.warnings.push(unused);
    }
    for (stale, found, warning) in reader.stand_ins() {
        map.stand_ins.insert(stale, found);
        map.warnings.push(warning);
    }
    map.placed_tilesets = tilesets.placed;
}

fn convert(path: &Path, parsed: &mut Parsed, tilesets: &mut Tilesets) -> Result<Map, Problem> {
    let read = &parsed.map;
    let cells = std::mem::take(&mut parsed.cells);
    let (layers, mut warnings) = layers::convert(path, read, cells, &parsed.first_gids, tilesets)?;
    warnings.extend(tilesets.take_lost_tile_warnings(path));
    let names = ["", &read.user_type];
    let mut own = label(tilesets.reader, names, UseAs::MAP, &read.properties, None)?;
    if let Some(defaults) = &own.defaults {
        own.properties.inherit(defaults);
    }
    let mut map = Map {
        path: path.to_owned(),
        tile_size: DVec2::new(read.tile_width.into(), read.tile_height.into()),
        cells: Rect::new(0, 0, read.width as i32, read.height as i32),
        parts: Vec::new(),
        class: own.class,
        properties: own.properties,
        layers,
        placed_tilesets: BTreeSet::new(),
        stand_ins: BTreeMap::new(),
        warnings,
    };
    if read.infinite() {
        map.cells = map.content_extent().map_err(|cause| Problem::new(path, cause))?;
    }
    map.parts.push(Part {
        path: path.to_owned(),
        position: DVec2::ZERO,
        bounds: map.bounds(),
        layers: 0..map.layers.len(),
        background: read.background_color.map(Colour::from),
        render_order: match read.render_order {
            RenderOrder::RightDown => ivec2(1, 1),
            RenderOrder::RightUp => ivec2(1, -1),
            RenderOrder::LeftDown => ivec2(-1, 1),
            RenderOrder::LeftUp => ivec2(-1, -1),
        },
        parallax_origin: point(read.parallax_origin_x, read.parallax_origin_y),
        label: Label::default(),
    });
    Ok(map)
}

/// Reads a tileset on its own, and gives each tile that it describes, in order.
pub fn load_tileset(files: &Files, path: &Path) -> Result<Vec<Arc<Tile>>, Problem> {
    let mut reader = Reader::new(files, Arc::default());
    let read = read_tileset(&mut reader, path)?;
    let terrain = read.wang_sets.iter().flat_map(|set| set.wang_tiles.keys().copied());
    let ids: BTreeSet<u32> = read.tiles().map(|(id, _)| id).chain(terrain).collect();
    let mut tilesets = Tilesets::new(&reader);
    ids.into_iter().filter_map(|id| tilesets.tile(&read, id).transpose()).collect()
}

/// Reads a tileset on its own, and gives its tile `id`.
pub fn load_tile(files: &Files, path: &Path, id: u32) -> Result<Arc<Tile>, Problem> {
    let mut reader = Reader::new(files, Arc::default());
    let read = read_tileset(&mut reader, path)?;
    let tile = Tilesets::new(&reader).tile(&read, id)?;
    tile.ok_or_else(|| Problem::new(path, format!("has no tile {id}")))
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
