//! Tells the ground that the hero stands on from art that is only named or marked like it.
//! Names such as `ground` are in `kinds/solid.rs`, and `labels.rs` reads them.

use glam::IVec2;

use super::clue::Clue;
use super::draft::Draft;
use super::labels::{read_label, read_label_in};
use super::survey::share;
use super::tags::{Field, Owner};
use super::words::Vocabulary;
use super::{Dialect, art, tags};
use crate::behaviours::{flags, surface};
use crate::geometry::{Area, Buckets, Rect};
use crate::kinds::Kind;
use crate::level::meaning::{Item, Meaning};
use crate::level::terrain::outline;
use crate::map::{Grid, Layer, Map, Shape};

/// Words for solid things that seldom make a whole floor.
pub const PROPS: [&str; 7] = ["block", "brick", "crate", "box", "obstacle", "barrier", "pipe"];

/// Words for what is round the hero, and may as well be behind it.
const ENCLOSURES: [&str; 3] = ["wall", "roof", "ceiling"];
pub const ART_OVER_SHAPES: &str = "art-over-shapes";

pub fn marks_solid(clue: &Clue) -> bool {
    clue.kind == Kind::Solid && !clue.is_from_layer() && clue.field() == Some(Field::Property)
}

/// Where some tiles have a property that says that they collide, the others do not.
pub fn spare_unmarked_tiles(draft: &mut Draft) {
    let spared = draft.clue(Kind::Decoration, "other tiles are marked as solid, and this is not");
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        if !meaning.items.iter().any(marks_solid) {
            continue;
        }
        // A layer that is named for collision collides whole, unless most of its tops are marked.
        let are_marks_the_rule = draft.dialect != Dialect::Ours
            && layer.grid().is_some_and(|grid| {
                let is_marked = |cell: &IVec2| {
                    grid.get(*cell).is_some_and(|at| marks_solid(&meaning.items[at]))
                };
                tops(grid).filter(is_marked).count() * 2 > tops(grid).count()
            });
        for (item, clue) in Item::all(layer).zip(&mut meaning.items) {
            // Where `type` says which tiles are solid, it says what else the others are.
            let has_type = || item.own_labels().any(|label| tags::type_property(label).is_some());
            let is_named_so = clue.is_hint()
                || are_marks_the_rule
                    && clue.field() == Some(Field::Name)
                    && !(has_type() && is_own_ground(item));
            if clue.kind == Kind::Solid
                && clue.is_from_layer()
                && is_named_so
                && item.stamp.is_some()
            {
                *clue = spared;
            }
        }
    }
}

/// Whether its own labels speak of ground.
fn is_own_ground(item: Item) -> bool {
    let said = |label| read_label_in(Vocabulary::Wide, label, Owner::Tile);
    item.own_labels().filter_map(said).any(|clue| clue.kind == Kind::Solid)
}

pub fn spare_art_over_shapes(draft: &mut Draft) {
    let map = draft.map;
    let is_named_ground = |layer: &Layer, clue: Clue| {
        layer.grid().is_some() && clue.kind == Kind::Solid && !clue.is_certain()
    };
    if !map.layers.iter().zip(&draft.meanings).any(|(layer, it)| is_named_ground(layer, it.layer)) {
        return;
    }
    let art = draft.clue(Kind::Decoration, "it is the art over the collision shapes");
    let all_shapes = collision_shapes(map, &draft.meanings);
    let objects = bare_shapes(map, &draft.meanings);
    let outline_length: i64 = objects.iter().map(|rect| i64::from(rect.size().x) / 16).sum();
    let objects = buckets(objects).filter(|_| draft.dialect != Dialect::Ours);
    for (layer, meaning) in map.layers.iter().zip(&mut draft.meanings) {
        let named = meaning.layer;
        let Some(grid) = layer.grid().filter(|_| is_named_ground(layer, named)) else { continue };
        let is_art = if named.is_hint() && layer.style.visible {
            is_art_over(all_shapes.as_ref(), map, layer)
        } else {
            // Tiles that were once the collision, until it was all drawn again as shapes.
            let is_redrawn = || tops(grid).count() as i64 <= outline_length;
            named.field() == Some(Field::Name)
                && is_art_over(objects.as_ref(), map, layer)
                && is_redrawn()
        };
        if is_art {
            meaning.retake(art);
        }
    }
}

/// A game whose ground is shapes takes no notice of its tileset's marks, nor of its painted walls.
pub fn spare_art_beside_shapes(draft: &mut Draft) {
    let map = draft.map;
    let Some(shapes) = buckets(bare_shapes(map, &draft.meanings)) else { return };
    let art = draft.clue(Kind::Decoration, "the map's collision is shapes, and this is art");
    let has_art = map.layers.iter().zip(&draft.meanings).any(|(layer, meaning)| {
        meaning.layer.rule == ART_OVER_SHAPES && is_art_over(Some(&shapes), map, layer)
    });
    for (layer, meaning) in map.layers.iter().zip(&mut draft.meanings) {
        let Some(grid) = layer.grid().filter(|_| layer.style.visible) else { continue };
        if has_art && meaning.layer.is_hint() && ENCLOSURES.contains(&meaning.layer.phrase()) {
            meaning.retake(art);
        }
        if !meaning.items.iter().any(marks_solid) {
            continue;
        }
        let is_marked =
            |cell: IVec2| grid.get(cell).is_some_and(|at| marks_solid(&meaning.items[at]));
        let cells = grid.placed().map(|(cell, _)| cell);
        let tops: Vec<IVec2> =
            cells.filter(|cell| is_marked(*cell) && !is_marked(cell - IVec2::Y)).collect();
        let is_covered = |cell: &IVec2| {
            let middle = in_cells(map, layer, cell_area(map, *cell)).grown(IVec2::splat(-4));
            !shapes.find(middle).is_empty()
        };
        if share(&tops, is_covered) >= 0.6 {
            for clue in meaning.items.iter_mut().filter(|clue| marks_solid(clue)) {
                *clue = art;
            }
        }
    }
}

/// A layer with no gaps is the picture behind the level, if something else is ground too.
pub fn spare_backdrops(draft: &mut Draft) {
    let backdrop = draft.clue(Kind::Decoration, "it has no gaps, and the map has other ground");
    for (index, layer) in draft.map.layers.iter().enumerate() {
        let named = draft.meanings[index].layer;
        let covers_map =
            |grid: &Grid| grid.area.count() >= draft.map.cells.count() && art::is_filled(grid);
        if named.kind != Kind::Solid || !named.is_hint() || !layer.grid().is_some_and(covers_map) {
            continue;
        }
        let is_floor = |clue: &Clue| clue.kind == Kind::Solid && !PROPS.contains(&clue.phrase());
        let mut others = draft.meanings.iter().enumerate().filter(|(other, _)| *other != index);
        if others.any(|(_, meaning)| meaning.items.iter().any(is_floor)) {
            draft.meanings[index].retake(backdrop);
        }
    }
}

pub fn is_point(item: Item) -> bool {
    item.object.is_some_and(|object| matches!(object.shape, Shape::Point))
}

/// The boxes of the objects that are ground and show nothing, in sixteenths of a cell.
pub fn bare_shapes(map: &Map, meanings: &[Meaning]) -> Vec<Rect> {
    let mut boxes = Vec::new();
    for (layer, meaning) in map.layers.iter().zip(meanings) {
        for (item, clue) in Item::all(layer).zip(&meaning.items) {
            let Some(object) = item.object.filter(|_| item.stamp.is_none()) else { continue };
            // Ice, a belt or a bridge that is laid over painted ground does not take its place.
            let has = |def| item.settings().find(def).is_some_and(|it| !it.is_default());
            let is_addition =
                || [&surface::FRICTION, &surface::CONVEYOR, &flags::WHEN].into_iter().any(has);
            if clue.kind.is_ground() && !(clue.is_certain() && is_addition()) {
                boxes.push(in_cells(map, layer, object.bounds()));
            }
        }
    }
    boxes
}

fn buckets(boxes: Vec<Rect>) -> Option<Buckets<()>> {
    (!boxes.is_empty()).then(|| Buckets::new(boxes.into_iter().map(|rect| (rect, ()))))
}

/// The cells under whatever was made only to collide: bare shapes, and layers named for collision.
pub fn collision_shapes(map: &Map, meanings: &[Meaning]) -> Option<Buckets<()>> {
    let mut cells = bare_shapes(map, meanings);
    for (layer, meaning) in map.layers.iter().zip(meanings) {
        let for_collision = meaning.layer.kind == Kind::Solid
            && (meaning.layer.field().is_some() && !meaning.layer.is_hint()
                || !layer.style.visible);
        let placed = layer.grid().filter(|_| for_collision).into_iter().flat_map(Grid::placed);
        let tops = placed
            .filter(|(cell, _)| layer.grid().is_some_and(|it| it.get(cell - IVec2::Y).is_none()));
        cells.extend(tops.map(|(cell, _)| in_cells(map, layer, cell_area(map, cell))));
    }
    buckets(cells)
}

fn cell_area(map: &Map, cell: IVec2) -> Area {
    Area::at(cell.as_dvec2() * map.tile_size, map.tile_size)
}

/// In sixteenths of a cell, and never empty.
fn in_cells(map: &Map, layer: &Layer, area: Area) -> Rect {
    let rect = area.map(|at| (at + layer.style.offset) / map.tile_size * 16.0).rounded();
    Rect { max: rect.max.max(rect.min + 1), ..rect }
}

/// The cells of `grid` that have nothing above them.
pub fn tops(grid: &Grid) -> impl Iterator<Item = IVec2> {
    let cells = grid.placed().map(|(cell, _)| cell);
    cells.filter(|cell| cell.y > grid.area.min.y && grid.get(cell - IVec2::Y).is_none())
}

/// Whether collision shapes lie under a good part of what could be walked on in `layer`.
pub fn is_art_over(shapes: Option<&Buckets<()>>, map: &Map, layer: &Layer) -> bool {
    let (Some(shapes), Some(grid)) = (shapes, layer.grid()) else { return false };
    let (mut all, mut covered) = (0, 0);
    for cell in tops(grid) {
        all += 1;
        // Grass may stand a row above what is stood on.
        let is_over = |cell| !shapes.find(in_cells(map, layer, cell_area(map, cell))).is_empty();
        let has_root = grid.get(cell + IVec2::Y).is_some();
        covered += usize::from(is_over(cell) || has_root && is_over(cell + IVec2::Y));
    }
    covered > 0 && covered * 3 >= all
}

/// Beside other ground, a thin "platform" is one that the hero jumps up through.
pub fn open_thin_platforms(draft: &mut Draft) {
    let is_platform = |clue: Clue| clue.kind == Kind::Solid && clue.phrase() == "platform";
    if !draft.clues().any(|clue| clue.kind == Kind::Solid && !is_platform(clue)) {
        return;
    }
    let tile_size = draft.map.tile_size;
    let because = "it is a thin platform, in a map with other ground";
    draft.change(Kind::OneWay, because, |item, clue| {
        if clue.kind != Kind::Solid || clue.is_certain() || is_point(item) {
            return false;
        }
        let own = item.object.and_then(|it| read_label(&it.label, Owner::Object));
        if !is_platform(clue) && !own.is_some_and(is_platform) {
            return false;
        }
        let is_line = item.object.is_some_and(|it| matches!(it.shape, Shape::Polyline(_)));
        let thickest = if item.stamp.is_some() && clue.is_from_layer() { 0.55 } else { 1.0 };
        is_line || outline::bounds(item, tile_size).size().y <= tile_size.y * thickest
    });
}
