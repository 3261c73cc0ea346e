//! Where a map has art, for telling which bare shapes follow it and which would be invisible.

use glam::{DVec2, IVec2, dvec2};

use super::draft::Place;
use crate::level::units::CELL;

use crate::geometry::{Area, Buckets};
use crate::kinds::Kind;
use crate::level::meaning::{Item, Meaning};
use crate::map::{Content, Grid, Layer, Map, Object, Shape, Stamp, Tile};

/// A tile layer that is seen, and that keeps its place as the view moves.
pub struct PaintedLayer<'m> {
    grid: &'m Grid,
    offset: DVec2,
    tile_size: DVec2,
    /// In a layer with no gaps, the stamp that stands for nothing.
    sky: Option<usize>,
}

fn is_seen_in_place(layer: &Layer) -> bool {
    layer.style.visible && layer.style.parallax == DVec2::ONE
}

pub fn painted_layers(map: &Map) -> Vec<PaintedLayer<'_>> {
    let mut painted = Vec::new();
    for layer in map.layers.iter().filter(|layer| is_seen_in_place(layer)) {
        let Some(grid) = layer.grid().filter(|grid| !grid.stamps.is_empty()) else { continue };
        let is_nearly_filled = grid.placed().count() * 10 >= grid.area.count() * 9;
        let sky = if is_nearly_filled { commonest_stamp(layer) } else { None };
        painted.push(PaintedLayer {
            grid,
            offset: layer.style.offset,
            tile_size: map.tile_size,
            sky,
        });
    }
    painted
}

/// Whether it has next to no empty cells.
pub fn is_filled(grid: &Grid) -> bool {
    grid.placed().count() * 100 >= grid.area.count() * 97
}

fn commonest_stamp(layer: &Layer) -> Option<usize> {
    let counts = Item::counts(layer);
    (0..counts.len()).max_by_key(|stamp| counts[*stamp])
}

impl PaintedLayer<'_> {
    /// The index of the stamp at a pixel of the map.
    pub fn stamp_at(&self, pixel: DVec2) -> Option<usize> {
        let cell = ((pixel - self.offset) / self.tile_size).floor().as_ivec2();
        self.grid.get(cell).filter(|stamp| Some(*stamp) != self.sky)
    }

    /// Whether `pixel` is on the top of something that is painted here.
    pub fn has_surface_at(&self, pixel: DVec2) -> bool {
        let at = |tiles_down: f64| self.stamp_at(pixel + dvec2(0.0, self.tile_size.y * tiles_down));
        at(0.2).is_some() && (at(-0.8).is_none() || at(-1.3).is_none())
    }
}

/// Whether it is a box of one tile, on a tile that is square and that has air above or below it.
pub fn is_on_block(place: &Place, painted: &[PaintedLayer]) -> bool {
    let Some(object) = place.item.object.filter(|it| matches!(it.shape, Shape::Rectangle)) else {
        return false;
    };
    let middle = object.bounds().centre() + place.item.layer.style.offset;
    let fits_cell = (place.rect.size() - CELL).abs().max_element() <= 2
        && (place.rect.min + 2).rem_euclid(IVec2::splat(CELL)).max_element() <= 4;
    let shows_block = |layer: &PaintedLayer| {
        let is_air =
            |rows: f64| layer.stamp_at(middle + dvec2(0.0, layer.tile_size.y * rows)).is_none();
        let stamp = layer.stamp_at(middle).map(|index| &layer.grid.stamps[index]);
        stamp.is_some_and(|stamp| is_square(&stamp.tile)) && (is_air(-1.0) || is_air(1.0))
    };
    fits_cell && painted.iter().any(shows_block)
}

/// Whether its art fills it, but perhaps for the very corners.
pub fn is_square(tile: &Tile) -> bool {
    let filled: i32 = tile.art.visible_rows().map(|row| row.size().x).sum();
    filled * 100 >= tile.art.size().element_product() * 95
}

/// Whether its art is as wide as the tile, near its top.
pub fn has_level_top(tile: &Tile) -> bool {
    let size = tile.art.size();
    let mut upper = tile.art.visible_rows().take_while(|row| row.min.y * 3 <= size.y);
    upper.any(|row| row.size().x * 10 >= size.x * 9)
}

/// Whether its art is a small thing that would join no neighbour, and it has no collision shape.
pub fn is_loose(tile: &Tile) -> bool {
    let size = tile.art.size();
    let Some(seen) = tile.art.visible_rows().reduce(|all, row| all.union(row)) else {
        return false;
    };
    let filled: i32 = tile.art.visible_rows().map(|row| row.size().x).sum();
    let is_apart = seen.min.x > 0 && seen.max.x < size.x && seen.size().y < size.y;
    tile.shapes.is_empty() && is_apart && filled * 5 <= size.element_product() * 3
}

/// Notes each bare shape of the terrain that the game must draw, since nothing else does.
pub fn find_unpainted(map: &Map, meanings: &mut [Meaning]) {
    let mut cover = None;
    for (layer, meaning) in map.layers.iter().zip(meanings) {
        for (index, (object, clue)) in layer.objects().iter().zip(&meaning.items).enumerate() {
            if !clue.kind.is_terrain() || matches!(object.shape, Shape::Tile(_) | Shape::Point) {
                continue;
            }
            let area = object.bounds().map(|at| at + layer.style.offset);
            let is_painted = if clue.is_certain() && !clue.is_line() {
                has_tile_at_middle(map, area)
            } else {
                let cover = cover.get_or_insert_with(|| Cover::of(map));
                cover.paints(area)
                    || !cover.is_empty() && is_meant_unseen(map, object, area, clue.kind)
            };
            if !is_painted {
                meaning.unpainted.insert(index);
            }
        }
    }
}

fn has_tile_at_middle(map: &Map, area: Area) -> bool {
    let just_inside = dvec2(area.centre().x, area.min.y + map.tile_size.y / 32.0);
    let cells = [area.centre(), just_inside].map(|at| (at / map.tile_size).floor().as_ivec2());
    let mut grids = map.layers.iter().filter(|it| it.style.visible).filter_map(Layer::grid);
    grids.any(|grid| cells.iter().any(|cell| grid.get(*cell).is_some()))
}

/// Other games fence their levels with walls and pits that are never drawn.
fn is_meant_unseen(map: &Map, object: &Object, area: Area, kind: Kind) -> bool {
    let inner =
        Area { min: map.bounds().min + map.tile_size, max: map.bounds().max - map.tile_size };
    let is_wall = kind == Kind::Solid && area.size().y > area.size().x;
    let is_pit =
        kind == Kind::Hazard && (area.max.y > inner.max.y || area.size().x > 8.0 * map.tile_size.x);
    let is_lid = area.max.y <= inner.min.y;
    let is_box = matches!(object.shape, Shape::Rectangle);
    is_wall || is_pit || is_lid || !is_box || area.size().min_element() < 1.0
}

/// All of a map's art.
struct Cover<'m> {
    layers: Vec<PaintedLayer<'m>>,
    /// In pixels.
    tile_objects: Option<Buckets<()>>,
    /// With no tiles at all, an image layer is the level's picture.
    is_one_picture: bool,
    tile_size: DVec2,
}

impl<'m> Cover<'m> {
    fn of(map: &'m Map) -> Self {
        let mut layers = painted_layers(map);
        let is_undrawn =
            |stamp: &Stamp| stamp.tile.absence.is_some() && stamp.tile.hull().is_empty();
        layers.retain(|layer| !layer.grid.stamps.iter().all(is_undrawn));
        let shown = map.objects().filter(|(layer, it)| layer.style.visible && it.stamp().is_some());
        let boxes: Vec<_> = shown
            .map(|(layer, object)| {
                (object.bounds().map(|at| at + layer.style.offset).covering(), ())
            })
            .collect();
        let has_image = |layer: &Layer| {
            layer.style.visible && matches!(layer.content, Content::Image { art: Some(_), .. })
        };
        Self {
            is_one_picture: layers.is_empty() && map.layers.iter().any(has_image),
            tile_objects: (!boxes.is_empty()).then(|| Buckets::new(boxes)),
            layers,
            tile_size: map.tile_size,
        }
    }

    fn is_empty(&self) -> bool {
        self.layers.is_empty() && self.tile_objects.is_none()
    }

    fn paints(&self, area: Area) -> bool {
        let rows = [area.min.y + self.tile_size.y / 8.0, area.centre().y, area.max.y - 1.0];
        let columns = [0.1, 0.5, 0.9].map(|along| area.min.x + area.size().x * along);
        let mut probes = rows.iter().flat_map(|y| columns.map(|x| dvec2(x, *y)));
        let is_tiled = |pixel| self.layers.iter().any(|layer| layer.stamp_at(pixel).is_some());
        let middle = Area::at(area.centre(), DVec2::ONE).covering();
        self.is_one_picture
            || probes.any(is_tiled)
            || self.tile_objects.as_ref().is_some_and(|boxes| !boxes.find(middle).is_empty())
    }
}
