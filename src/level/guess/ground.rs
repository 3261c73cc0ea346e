//! Works out which layers the hero stands on, which a layer's own name cannot always tell.
//! Names such as `ground` are in `kinds/solid.rs`, and `labels.rs` reads them.

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::clue::Clue;
use super::draft::Draft;
use super::labels::read_label;
use super::tags::{Field, Owner};
use super::{Dialect, art, start, words};
use crate::behaviours::{flags, surface};
use crate::geometry::{Area, Buckets, Rect};
use crate::kinds::Kind;
use crate::level::meaning::{Item, Meaning};
use crate::level::terrain::outline;
use crate::level::units::cell_of;
use crate::map::{Grid, Layer, Map, Shape, Stamp};

/// Words for solid things that seldom make a whole floor.
const PROPS: [&str; 7] = ["block", "brick", "crate", "box", "obstacle", "barrier", "pipe"];

fn marks_solid(clue: &Clue) -> bool {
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
            let is_named_so =
                clue.is_hint() || are_marks_the_rule && clue.field() == Some(Field::Name);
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

/// A layer of ground with no gaps in it has a tile that stands for air.
pub fn spare_sky_tiles(draft: &mut Draft) {
    let sky = draft.clue(Kind::Decoration, "it looks like sky");
    let start = start::marked_place(draft).map(|place| cell_of(place.rect.centre() - IVec2::Y));
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let is_guessed_ground =
            |clue: &Clue| clue.kind == Kind::Solid && !clue.is_certain() && !marks_solid(clue);
        let Some(grid) = layer.grid().filter(|grid| grid.stamps.len() > 1) else { continue };
        if !meaning.items.iter().all(|clue| clue.kind != Kind::Decoration) || !art::is_filled(grid)
        {
            continue;
        }
        let mut air: Vec<usize> = (0..grid.stamps.len()).filter(|at| is_blank(grid, *at)).collect();
        air.extend(start.and_then(|cell| grid.get(cell)));
        if air.is_empty() {
            air.extend(top_row(grid));
        }
        for index in air {
            if is_guessed_ground(&meaning.items[index]) {
                meaning.items[index] = sky;
            }
        }
    }
}

fn is_blank(grid: &Grid, stamp: usize) -> bool {
    grid.stamps[stamp].tile.art.visible_rows().next().is_none()
}

/// The stamps in the first row of `grid`, unless that is its only one.
fn top_row(grid: &Grid) -> FxHashSet<usize> {
    let rows = i32::from(grid.area.size().y > 1);
    let row = Rect { max: IVec2::new(grid.area.max.x, grid.area.min.y + rows), ..grid.area };
    row.points().filter_map(|cell| grid.get(cell)).collect()
}

pub fn find_unnamed(draft: &mut Draft) {
    let holds = |counts: fn(&Clue) -> bool| {
        draft.map.layers.iter().zip(&draft.meanings).any(|(layer, meaning)| {
            let whole = layer.grid().is_some() || meaning.layer.kind == Kind::Solid;
            let mut items = Item::all(layer).zip(&meaning.items);
            whole
                && items
                    .any(|(item, clue)| clue.kind == Kind::Solid && !is_point(item) && counts(clue))
        })
    };
    // Crates and the like may be all the ground there is, or may stand on a layer with no name.
    let has_floor = holds(|clue| !PROPS.contains(&clue.phrase()));
    let has_props = holds(|_| true);
    if !has_floor && !draft.is_top_down {
        find_unmarked(draft, has_props);
    }
}

fn is_point(item: Item) -> bool {
    item.object.is_some_and(|object| matches!(object.shape, Shape::Point))
}

/// The boxes of the objects that are ground and show nothing, in sixteenths of a cell.
fn bare_shapes(map: &Map, meanings: &[Meaning]) -> Vec<Rect> {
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
fn collision_shapes(map: &Map, meanings: &[Meaning]) -> Option<Buckets<()>> {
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
fn tops(grid: &Grid) -> impl Iterator<Item = IVec2> {
    let cells = grid.placed().map(|(cell, _)| cell);
    cells.filter(|cell| cell.y > grid.area.min.y && grid.get(cell - IVec2::Y).is_none())
}

/// Whether collision shapes lie under a good part of what could be walked on in `layer`.
fn is_art_over(shapes: Option<&Buckets<()>>, map: &Map, layer: &Layer) -> bool {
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

pub fn has_air(grid: &Grid) -> bool {
    tops(grid).next().is_some()
}

pub fn has_shaped_tops(grid: &Grid) -> bool {
    let has_shapes =
        |cell: &IVec2| grid.get(*cell).is_some_and(|at| !grid.stamps[at].tile.shapes.is_empty());
    tops(grid).filter(has_shapes).count() * 2 > tops(grid).count()
}

/// How likely a layer that is not named as ground is to be it all the same, if it can be at all.
pub fn trust(layer: Clue) -> Option<u8> {
    let is_named_scenery = layer.kind == Kind::Decoration && layer.field() == Some(Field::Name);
    if layer == Clue::NONE {
        Some(2)
    } else if is_named_scenery {
        Some(u8::from(["foreground", "fg", "front"].contains(&layer.phrase())))
    } else {
        None
    }
}

/// With no ground named or marked, takes the tile layer that looks most like it.
fn find_unmarked(draft: &mut Draft, only_unnamed: bool) {
    let map = draft.map;
    let candidates = map.layers.iter().zip(&draft.meanings).enumerate();
    let candidates = candidates.filter_map(|(index, (layer, meaning))| {
        let trust =
            trust(meaning.layer).filter(|_| !only_unnamed || meaning.layer == Clue::NONE)?;
        let grid = layer.grid().filter(|grid| !grid.stamps.is_empty())?;
        // A layer with no gaps is a backdrop, unless it is all that there is.
        Some((has_air(grid), trust, grid.placed().count(), index))
    });
    let Some((has_air, _, _, index)) = candidates.max() else { return };
    let shapes = collision_shapes(map, &draft.meanings);
    let is_art = |layer: &Layer| is_art_over(shapes.as_ref(), map, layer);
    let widths =
        bare_shapes(map, &draft.meanings).into_iter().map(|it| i64::from(it.size().x) / 16);
    let are_shapes_enough =
        widths.sum::<i64>() >= i64::from(map.cells.size().x) && map.layers.iter().any(is_art);
    if is_art(&map.layers[index]) || are_shapes_enough || only_unnamed && !has_air {
        return;
    }
    let clues = GroundClues::new(
        draft,
        draft.clue(
            Kind::Solid,
            "no layer is named as ground, and tiles in this one have collision shapes or marks",
        ),
        draft.clue(Kind::Solid, "no layer is named as ground, and this one looks most like it"),
    );
    take_for_ground(&map.layers[index], &mut draft.meanings[index], clues);
}

/// What the tiles of a layer that is taken for ground may be.
#[derive(Clone, Copy)]
pub struct GroundClues {
    by_marks: Clue,
    by_looks: Clue,
    unmarked: Clue,
    sky: Clue,
}

impl GroundClues {
    pub fn new(draft: &Draft, by_marks: Clue, by_looks: Clue) -> Self {
        let unmarked = draft.clue(Kind::Decoration, "it has no collision shape or mark");
        Self {
            by_marks,
            by_looks,
            unmarked,
            sky: draft.clue(Kind::Decoration, "it looks like sky"),
        }
    }
}

pub fn take_for_ground(layer: &Layer, meaning: &mut Meaning, clues: GroundClues) {
    let Some(grid) = layer.grid() else { return };
    let is_marked = |stamp: &Stamp| {
        let says_solid =
            || read_label(&stamp.tile.label, Owner::Tile).is_some_and(|it| it.kind == Kind::Solid);
        !stamp.tile.shapes.is_empty() || says_solid()
    };
    let marked: Vec<bool> = grid.stamps.iter().map(is_marked).collect();
    // A few slopes may have shapes while plain blocks have none; then the marks say nothing.
    let marked_tops =
        tops(grid).filter(|cell| grid.get(*cell).is_some_and(|at| marked[at])).count();
    let by_marks =
        if has_air(grid) { marked_tops * 2 > tops(grid).count() } else { marked.contains(&true) };
    let sky = if has_air(grid) { FxHashSet::default() } else { top_row(grid) };
    let undecided = meaning.layer;
    meaning.layer = if by_marks { clues.by_marks } else { clues.by_looks };
    for (index, clue) in meaning.items.iter_mut().enumerate() {
        if *clue != undecided {
            continue;
        }
        *clue = match by_marks {
            true if !marked[index] => clues.unmarked,
            false if is_blank(grid, index) || sky.contains(&index) => clues.sky,
            _ => meaning.layer,
        };
    }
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

/// Seen from above, ground that has no gaps, or that the hero starts on, is what is walked on.
pub fn spare_floors(draft: &mut Draft) {
    if !draft.is_top_down {
        return;
    }
    let start = draft.given_start.or_else(|| Some(start::marked_place(draft)?.rect.feet()));
    let floor = draft.clue(Kind::Decoration, "it is the floor of a top-down level");
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let is_underfoot = |grid: &Grid| {
            let cell = start.map(|feet| cell_of(feet - IVec2::Y));
            art::is_filled(grid) || cell.is_some_and(|cell| grid.get(cell).is_some())
        };
        let named = meaning.layer;
        if named.kind == Kind::Solid && named.is_hint() && layer.grid().is_some_and(is_underfoot) {
            meaning.retake(floor);
        }
    }
}

/// Seen from the side, a layer of trees is a backdrop. Seen from above, they are in the way.
pub fn keep_obstacles(draft: &mut Draft) {
    if draft.is_top_down {
        draft.change(Kind::Solid, "the tile has that class, in a top-down level", |item, clue| {
            let class = item.stamp.and_then(|stamp| words::class(&stamp.tile.label.class));
            clue.kind == Kind::Decoration && clue.is_hint() && class == Some(Kind::Solid)
        });
    }
}
