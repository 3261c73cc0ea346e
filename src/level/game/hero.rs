//! A hero of the author's own: its tiles, and the size that they give its body.

use std::path::Path;
use std::sync::Arc;

use glam::DVec2;

use crate::files::{Files, Problem};
use crate::geometry::Area;
use crate::level::rules::HERO_TILES;
use crate::level::terrain::outline;
use crate::map::{self, Tile};

/// The hit box of a hero, in the pixels of its `idle` tile.
pub fn hit_box(hero: &[Arc<Tile>]) -> Option<Area> {
    let idle = hero.iter().find(|tile| tile.label.class.eq_ignore_ascii_case("idle"))?;
    let unit = Area::around(outline::of_tile(idle).into_iter().flat_map(|it| it.points));
    Some(unit.map(|corner| corner * idle.size()))
}

pub fn load_tiles(files: &Files, path: &Path) -> Result<Vec<Arc<Tile>>, Problem> {
    let tiles = map::load_tileset(files, path)?;
    match hit_box(&tiles) {
        Some(_) => Ok(tiles),
        None => Err(Problem::new(path, "a hero needs a tile with the class \"idle\"")),
    }
}

/// In tiles: the hit box keeps its shape, and is as tall as the usual hero unless that would make
/// it too wide for a one-tile gap.
pub fn size(hero: Option<&[Arc<Tile>]>) -> [f64; 2] {
    let Some(hit_box) = hero.and_then(hit_box) else { return HERO_TILES };
    let size = hit_box.size().max(DVec2::ONE);
    (size * HERO_TILES[1] / size.max_element()).max(DVec2::splat(0.4)).into()
}
