//! Finds the ground of a map that names none, by how its layers look.

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::clue::Clue;
use super::draft::{Draft, Place};
use super::ground::{PROPS, bare_shapes, collision_shapes, is_art_over, is_point, tops};
use super::labels::read_label;
use super::sky::{LOOKS_LIKE_SKY, is_blank, top_row};
use super::sprites::groups_of;
use super::survey::share;
use super::tags::{Field, Owner};
use super::{Dialect, art, traced};
use crate::kinds::Kind;
use crate::level::meaning::{Item, Meaning};
use crate::level::units::{CELL, Scale};
use crate::map::{Grid, Layer, Stamp};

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
        let footing = if draft.dialect == Dialect::Ours { 0 } else { footing(grid) };
        Some((has_air(grid), trust, footing, grid.placed().count(), index))
    });
    let Some((has_air, .., index)) = candidates.max() else { return };
    if draft.dialect != Dialect::Ours && find_ground_of_shapes(draft, &map.layers[index]) {
        return;
    }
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

/// How many of its tops look fit to stand on, unlike those of hills, clouds and trees.
fn footing(grid: &Grid) -> usize {
    let is_level: Vec<bool> =
        grid.stamps.iter().map(|stamp| art::has_level_top(&stamp.tile)).collect();
    tops(grid).filter(|cell| grid.get(*cell).is_some_and(|at| is_level[at])).count()
}

/// Whether shapes span so much of the map that `picture` is only art. Failing those that are known
/// to be ground, it takes unknown ones that were drawn over that layer.
fn find_ground_of_shapes(draft: &mut Draft, picture: &Layer) -> bool {
    let map = draft.map;
    let spans_map = |shapes: &[Place]| {
        let width: i64 = shapes.iter().map(|it| i64::from(it.rect.size().x)).sum();
        shapes.len() >= 4 && width * 5 >= i64::from(map.cells.size().x * CELL) * 3
    };
    let is_floor = |clue: Clue| clue.kind == Kind::Solid && !PROPS.contains(&clue.phrase());
    if spans_map(&draft.places(|item, clue| is_floor(clue) && traced::is_bare_area(item))) {
        return true;
    }
    let is_on_picture = |shape: &Place| {
        let pixel = Scale::of(map).pixels(shape.rect.centre()) - picture.style.offset;
        picture
            .grid()
            .and_then(|grid| grid.get((pixel / map.tile_size).floor().as_ivec2()))
            .is_some()
    };
    let mut groups = groups_of(traced::unknown_shapes(draft)).into_iter();
    let found = groups.find(|group| spans_map(group) && share(group, is_on_picture) >= 0.7);
    if let Some(group) = &found {
        draft.set(group, Kind::Solid, "no layer is named as ground, and these shapes span the map");
    }
    found.is_some()
}

/// One layer may hold the whole level, with its flowers and signposts.
pub fn spare_loose_tiles(draft: &mut Draft) {
    let loose = draft.clue(Kind::Decoration, "its art is too small to be a piece of the ground");
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let Some(grid) = layer.grid().filter(|_| is_picked_by_looks(meaning)) else { continue };
        let is_loose: Vec<bool> =
            grid.stamps.iter().map(|stamp| art::is_loose(&stamp.tile)).collect();
        // Some ground is all made of such.
        let loose_tops =
            tops(grid).filter(|cell| grid.get(*cell).is_some_and(|at| is_loose[at])).count();
        if loose_tops * 2 > tops(grid).count() {
            continue;
        }
        for (clue, is_loose) in meaning.items.iter_mut().zip(is_loose) {
            if is_loose && *clue == meaning.layer {
                *clue = loose;
            }
        }
    }
    draft.forget_survey();
}

pub fn is_picked_by_looks(meaning: &Meaning) -> bool {
    meaning.layer.kind == Kind::Solid && meaning.layer.owner().is_none()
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
        Self { by_marks, by_looks, unmarked, sky: draft.clue(Kind::Decoration, LOOKS_LIKE_SKY) }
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
