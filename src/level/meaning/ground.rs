//! Works out which layers the hero stands on, which a layer's own name cannot always tell.

use glam::{DVec2, IVec2};
use rustc_hash::FxHashSet;

use super::{Clue, Field, Item, Meaning, Owner, Why};
use crate::geometry::{Area, Buckets, Rect};
use crate::kinds::Kind;
use crate::level::terrain::outline;
use crate::map::{Grid, Layer, Map, Shape};

/// Words for solid things that seldom make a whole floor.
const PROPS: [&str; 7] = ["block", "brick", "crate", "box", "obstacle", "barrier", "pipe"];

fn marks_solid(clue: &Clue) -> bool {
    clue.kind == Kind::Solid
        && matches!(clue.why, Why::Word(Owner::Tile | Owner::Object, Field::Property, _))
}

/// Where some tiles have a property that says that they collide, the others do not.
pub fn spare_unmarked_tiles(layer: &Layer, items: &mut [Clue]) {
    if !items.iter().any(marks_solid) {
        return;
    }
    for (item, clue) in Item::all(layer).zip(items) {
        let by_name =
            clue.kind == Kind::Solid && clue.is_hint() && clue.owner() >= Some(Owner::Layer);
        if by_name && item.stamp.is_some() {
            *clue =
                Clue::rule(Kind::Decoration, "other tiles are marked as solid, and this is not");
        }
    }
}

pub fn settle(map: &Map, meanings: &mut [Meaning]) {
    let shapes = collision_shapes(map, meanings);
    for (layer, meaning) in map.layers.iter().zip(meanings.iter_mut()) {
        let named_ground = meaning.layer.kind == Kind::Solid && meaning.layer.is_hint();
        if named_ground && layer.style.visible && is_art_over(shapes.as_ref(), map, layer) {
            let art = Clue::rule(Kind::Decoration, "it is the art over the collision shapes");
            let named = meaning.layer;
            meaning.items.iter_mut().filter(|clue| **clue == named).for_each(|clue| *clue = art);
            meaning.layer = art;
        }
    }
    let holds = |counts: fn(&Clue) -> bool| {
        map.layers.iter().zip(&*meanings).any(|(layer, meaning)| {
            let whole = layer.grid().is_some() || meaning.layer.kind == Kind::Solid;
            let mut items = Item::all(layer).zip(&meaning.items);
            whole
                && items
                    .any(|(item, clue)| clue.kind == Kind::Solid && !is_point(item) && counts(clue))
        })
    };
    // Crates and the like may be all the ground there is, or may stand on a layer with no name.
    let (has_floor, has_props) = (holds(|clue| !PROPS.contains(&clue.phrase())), holds(|_| true));
    if !has_floor {
        find_unmarked(map, meanings, shapes.as_ref(), has_props);
    }
    thin_platforms(map, meanings);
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
            && (matches!(meaning.layer.why, Why::Word(..)) && !meaning.layer.is_hint()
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
fn find_unmarked(
    map: &Map,
    meanings: &mut [Meaning],
    shapes: Option<&Buckets<()>>,
    only_unnamed: bool,
) {
    let candidates = map.layers.iter().zip(meanings.iter_mut()).filter_map(|(layer, meaning)| {
        let trust = match meaning.layer.why {
            _ if meaning.layer == Clue::NONE => 2,
            _ if only_unnamed => return None,
            Why::Word(_, Field::Name, _) if meaning.layer.kind == Kind::Decoration => {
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
    if is_art_over(shapes, map, layer) || only_unnamed && !has_air {
        return;
    }
    let unmarked = meaning.layer;
    let marked = |index: usize| {
        let tile = &grid.stamps[index].tile;
        !tile.shapes.is_empty()
            || Clue::of(&tile.label, Owner::Tile).is_some_and(|it| it.kind == Kind::Solid)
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
    meaning.layer = Clue::rule(
        Kind::Solid,
        if by_marks {
            "no layer is named as ground, and tiles in this one have collision shapes or marks"
        } else {
            "no layer is named as ground, and this one looks most like it"
        },
    );
    for (index, clue) in meaning.items.iter_mut().enumerate().filter(|(_, clue)| **clue == unmarked)
    {
        let blank = grid.stamps[index].tile.art.visible_rows().next().is_none();
        *clue = match by_marks {
            true if !marked(index) => {
                Clue::rule(Kind::Decoration, "it has no collision shape or mark")
            }
            false if blank || sky.contains(&index) => {
                Clue::rule(Kind::Decoration, "it looks like sky")
            }
            _ => meaning.layer,
        };
    }
}

/// Beside other ground, a thin "platform" is one that the hero jumps up through.
fn thin_platforms(map: &Map, meanings: &mut [Meaning]) {
    let is_platform = |clue: &Clue| clue.kind == Kind::Solid && clue.phrase() == "platform";
    let mut clues = meanings.iter().flat_map(|meaning| &meaning.items);
    if !clues.any(|clue| clue.kind == Kind::Solid && !is_platform(clue)) {
        return;
    }
    for (layer, meaning) in map.layers.iter().zip(meanings) {
        for (item, clue) in Item::all(layer).zip(&mut meaning.items) {
            let own = item.object.and_then(|it| Clue::of(&it.label, Owner::Object));
            let called_so = is_platform(clue)
                || clue.kind == Kind::Solid
                    && !clue.is_certain()
                    && own.as_ref().is_some_and(is_platform);
            if !called_so || is_point(item) {
                continue;
            }
            let is_line = item.object.is_some_and(|it| matches!(it.shape, Shape::Polyline(_)));
            let size: DVec2 = outline::bounds(item, map.tile_size).size();
            let thickest =
                if item.stamp.is_some() && clue.owner() >= Some(Owner::Layer) { 0.55 } else { 1.0 };
            if is_line || size.y <= map.tile_size.y * thickest {
                *clue =
                    Clue::rule(Kind::OneWay, "it is a thin platform, in a map with other ground");
            }
        }
    }
}
