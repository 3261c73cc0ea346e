//! A Tiled world as one map: the layers of each of its maps in turn, moved to where that map lies.

mod file;

use std::path::{Path, PathBuf};

pub use file::WorldFile;
use glam::IVec2;

use super::load::load_each;
use super::{Label, Map, Part, Projects, limits};
use crate::files::{self, Files, Problem};
use crate::geometry::{Area, Buckets, Rect};

pub const EXTENSIONS: &[&str] = &["world"];

pub fn is_world(path: &Path) -> bool {
    files::has_extension(path, EXTENSIONS)
}

/// Each map of `world` by itself, or why it cannot be read.
pub fn load_apart(
    files: &Files,
    projects: &Projects,
    world: &WorldFile,
) -> Vec<Result<Map, Problem>> {
    let paths: Vec<PathBuf> = world.maps.iter().map(|map| map.path.clone()).collect();
    load_each(files, projects, &paths)
}

pub(super) fn load(files: &Files, projects: &Projects, path: &Path) -> Result<Map, Problem> {
    let file = WorldFile::read(files, path)?;
    require_maps(files, path, &file)?;
    let maps = load_apart(files, projects, &file).into_iter().collect::<Result<Vec<_>, _>>()?;
    let Some(first) = maps.first() else {
        let unmatched = file.warnings.into_iter().next();
        return Err(unmatched.unwrap_or_else(|| Problem::new(path, "has no maps")));
    };
    if let Some(other) = maps.iter().find(|map| map.tile_size != first.tile_size) {
        let size = |map: &Map| format!("{} by {}", map.tile_size.x, map.tile_size.y);
        let cause = format!(
            "{} has tiles of {} pixels and {} of {}, but all maps of a world need the same",
            name(path, &first.path),
            size(first),
            name(path, &other.path),
            size(other)
        );
        return Err(Problem::new(path, cause));
    }
    let mut world = Map {
        path: path.to_owned(),
        tile_size: first.tile_size,
        cells: Rect::default(),
        parts: Vec::new(),
        class: String::new(),
        properties: file.properties,
        layers: Vec::new(),
        placed_tilesets: Default::default(),
        stand_ins: Default::default(),
        warnings: file.warnings,
    };
    for (map, placement) in maps.into_iter().zip(&file.maps) {
        add(&mut world, map, placement.position);
    }
    let bounds = world.parts.iter().map(|part| part.bounds).reduce(Area::union).unwrap_or_default();
    let cells = bounds.map(|corner| corner / world.tile_size);
    let farthest = cells.min.abs().max(cells.max.abs()).max_element();
    let fits = limits::MAP_SIDE.check("the world", farthest as u64);
    fits.map_err(|cause| Problem::new(path, cause))?;
    world.cells = cells.covering();
    check_seams(&mut world)?;
    Ok(world)
}

fn require_maps(files: &Files, path: &Path, file: &WorldFile) -> Result<(), Problem> {
    /// How many missing maps are named before the rest are only counted.
    const NAMED: usize = 5;
    let missing = file.maps.iter().filter_map(|map| files.require(&map.path).err());
    let mut missing: Vec<String> = missing.map(|problem| format!("map {problem}")).collect();
    if missing.len() > NAMED {
        let more = format!("and {} more", missing.len() - NAMED);
        missing.splice(NAMED.., [more]);
    }
    if missing.is_empty() { Ok(()) } else { Err(Problem::new(path, missing.join("; "))) }
}

fn add(world: &mut Map, map: Map, position: glam::DVec2) {
    let first_layer = world.layers.len();
    for mut layer in map.layers {
        layer.style.offset += position;
        layer.part = world.parts.len();
        world.layers.push(layer);
    }
    let label = Label { class: map.class, properties: map.properties, ..Label::default() };
    let placed = |part: Part| Part {
        position,
        bounds: part.bounds.map(|corner| corner + position),
        layers: first_layer..world.layers.len(),
        parallax_origin: part.parallax_origin + position,
        label: label.clone(),
        ..part
    };
    world.parts.extend(map.parts.into_iter().map(placed));
    world.placed_tilesets.extend(map.placed_tilesets);
    world.stand_ins.extend(map.stand_ins);
    world.warnings.extend(map.warnings);
}

/// Refuses maps that overlap, and warns of those that only just fail to touch.
fn check_seams(world: &mut Map) -> Result<(), Problem> {
    let rects: Vec<Rect> = world.parts.iter().map(|part| part.bounds.rounded()).collect();
    let by_place = Buckets::new(rects.iter().copied().zip(0..));
    let tile = world.tile_size.as_ivec2();
    for (index, rect) in rects.iter().enumerate() {
        for other in by_place.find(rect.grown(tile)).into_iter().filter(|other| *other > index) {
            let [one, two] = [index, other].map(|at| name(&world.path, &world.parts[at].path));
            // Below zero along an axis on which they are apart.
            let shared = rect.clip(rects[other]).size();
            if shared.cmpgt(IVec2::ZERO).all() {
                let cause = format!(
                    "{one} and {two} overlap by {} by {} pixels: move one with Tiled's World Tool",
                    shared.x, shared.y
                );
                return Err(Problem::new(&world.path, cause));
            }
            if shared.min_element() < 0 && shared.max_element() > 0 {
                let gap = -shared.min_element();
                let cause = format!("{one} and {two} are {gap} pixels apart, so they do not join");
                world.warnings.push(Problem::new(&world.path, cause));
            }
        }
    }
    Ok(())
}

/// The path of `map` from the folder of `world`, if it is in there.
pub fn name(world: &Path, map: &Path) -> String {
    files::with_slashes(map.strip_prefix(files::folder_of(world)).unwrap_or(map))
}
