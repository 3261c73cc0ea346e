//! Works out which layers the hero stands on, which a layer's own name cannot always tell.

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::clue::Clue;
use super::draft::Draft;
use super::labels::read_label;
use super::tags::{Field, Owner};
use crate::geometry::{Area, Buckets, Rect};
use crate::kinds::Kind;
use crate::level::meaning::{Item, Meaning};
use crate::level::terrain::outline;
use crate::map::{Grid, Layer, Map, Shape};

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
        for (item, clue) in Item::all(layer).zip(&mut meaning.items) {
            let by_name = clue.kind == Kind::Solid && clue.is_hint() && clue.is_from_layer();
            if by_name && item.stamp.is_some() {
                *clue = spared;
            }
        }
    }
}

pub fn spare_art_over_shapes(draft: &mut Draft) {
    let map = draft.map;
    let art = draft.clue(Kind::Decoration, "it is the art over the collision shapes");
    let shapes = collision_shapes(map, &draft.meanings);
    for (layer, meaning) in map.layers.iter().zip(&mut draft.meanings) {
        let named = meaning.layer;
        let is_named_ground = named.kind == Kind::Solid && named.is_hint();
        if is_named_ground && layer.style.visible && is_art_over(shapes.as_ref(), map, layer) {
            for clue in meaning.items.iter_mut().filter(|clue| **clue == named) {
                *clue = art;
            }
            meaning.layer = art;
        }
    }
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
    if !has_floor {
        find_unmarked(draft, has_props);
    }
}

fn is_point(item: Item) -> bool {
    item.object.is_some_and(|object| matches!(object.shape, Shape::Point))
}

/// The cells under whatever was made only to collide: bare shapes, and layers named for collision.
fn collision_shapes(map: &Map, meanings: &[Meaning]) -> Option<Buckets<()>> {
    let mut cells = Vec::new();
    for (layer, meaning) in map.layers.iter().zip(meanings) {
        let shapes = layer.objects().iter().zip(&meaning.items);
        let shapes =
            shapes.filter(|(object, clue)| clue.kind.is_ground() && object.stamp().is_none());
        cells.extend(shapes.map(|(object, _)| in_cells(map, layer, object.bounds())));
        let for_collision = meaning.layer.kind == Kind::Solid
            && (meaning.layer.field().is_some() && !meaning.layer.is_hint()
                || !layer.style.visible);
        let placed = layer.grid().filter(|_| for_collision).into_iter().flat_map(Grid::placed);
        let tops = placed
            .filter(|(cell, _)| layer.grid().is_some_and(|it| it.get(cell - IVec2::Y).is_none()));
        cells.extend(tops.map(|(cell, _)| in_cells(map, layer, cell_area(map, cell))));
    }
    (!cells.is_empty()).then(|| Buckets::new(cells.into_iter().map(|rect| (rect, ()))))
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
        covered += usize::from(!shapes.find(in_cells(map, layer, cell_area(map, cell))).is_empty());
    }
    covered > 0 && covered * 3 >= all
}

/// With no ground named or marked, takes the tile layer that looks most like it.
fn find_unmarked(draft: &mut Draft, only_unnamed: bool) {
    let map = draft.map;
    let shapes = collision_shapes(map, &draft.meanings);
    let by_marks_clue = draft.clue(
        Kind::Solid,
        "no layer is named as ground, and tiles in this one have collision shapes or marks",
    );
    let by_looks_clue =
        draft.clue(Kind::Solid, "no layer is named as ground, and this one looks most like it");
    let unmarked_clue = draft.clue(Kind::Decoration, "it has no collision shape or mark");
    let sky_clue = draft.clue(Kind::Decoration, "it looks like sky");
    let candidates = map.layers.iter().zip(&mut draft.meanings).filter_map(|(layer, meaning)| {
        let trust = match meaning.layer.field() {
            _ if meaning.layer == Clue::NONE => 2,
            _ if only_unnamed => return None,
            Some(Field::Name) if meaning.layer.kind == Kind::Decoration => {
                u8::from(["foreground", "fg", "front"].contains(&meaning.layer.phrase()))
            }
            _ => return None,
        };
        let grid = layer.grid()?;
        let filled = grid.placed().count();
        // A layer with no gaps is a backdrop, unless it is all that there is.
        let has_air = tops(grid).next().is_some();
        (filled > 0).then_some(((has_air, trust, filled), layer, grid, meaning))
    });
    let Some(((has_air, ..), layer, grid, meaning)) = candidates.max_by_key(|it| it.0) else {
        return;
    };
    if is_art_over(shapes.as_ref(), map, layer) || only_unnamed && !has_air {
        return;
    }
    let unmarked = meaning.layer;
    let marked = |index: usize| {
        let tile = &grid.stamps[index].tile;
        !tile.shapes.is_empty()
            || read_label(&tile.label, Owner::Tile).is_some_and(|it| it.kind == Kind::Solid)
    };
    // A few slopes may have shapes while plain blocks have none; then the marks say nothing.
    let marked_tops = tops(grid).filter(|cell| grid.get(*cell).is_some_and(marked)).count();
    let by_marks = if has_air {
        marked_tops * 2 > tops(grid).count()
    } else {
        (0..grid.stamps.len()).any(marked)
    };
    let top_row = Rect { max: IVec2::new(grid.area.max.x, grid.area.min.y + 1), ..grid.area };
    let mut sky: FxHashSet<usize> = FxHashSet::default();
    if !has_air && grid.area.size().y > 1 {
        sky.extend(top_row.points().filter_map(|cell| grid.get(cell)));
    }
    meaning.layer = if by_marks { by_marks_clue } else { by_looks_clue };
    for (index, clue) in meaning.items.iter_mut().enumerate().filter(|(_, clue)| **clue == unmarked)
    {
        let blank = grid.stamps[index].tile.art.visible_rows().next().is_none();
        *clue = match by_marks {
            true if !marked(index) => unmarked_clue,
            false if blank || sky.contains(&index) => sky_clue,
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
