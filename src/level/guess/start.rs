//! The rules about where the hero starts.

use std::sync::Arc;

use glam::{DVec2, IVec2};
use rustc_hash::FxHashMap;

use super::clue::Clue;
use super::draft::{Draft, Place};
use super::sprites::{groups_of, is_cast, is_fixture};
use super::survey::{Reach, Survey, share};
use super::{Dialect, tags, words};
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::kinds::api::Category;
use crate::level::meaning::Item;
use crate::level::rules::HERO_TILES;
use crate::level::spawn::{self, Marker};
use crate::level::units::{CELL, cell_of};
use crate::map::Shape;

/// The steps that all floods in search of a start may take together.
const MOST_STEPS: usize = 400_000;
/// In cells. It is high, so that a start is not passed over for want of a spring or a double jump.
const JUMP: u8 = 16;
const MOST_FLOODS: usize = 24;
const MOST_FOOTINGS: usize = 20_000;

/// The marker with the surest clue; among equals, the leftmost.
pub fn marked_place<'m>(draft: &Draft<'m>) -> Option<Place<'m>> {
    let places = draft.places_of(Kind::PlayerStart);
    let mut counts: FxHashMap<(u32, u32), usize> = FxHashMap::default();
    for Place { origin, .. } in &places {
        *counts.entry((origin.layer, origin.item)).or_default() += 1;
    }
    places.into_iter().min_by_key(|Place { origin, item, clue, rect }| {
        let is_guess = !clue.is_certain();
        // There is one hero, so a tile that is placed often is something else.
        let is_common = is_guess && counts[&(origin.layer, origin.item)] > 1;
        let name = tags::identity(*item).unwrap_or(item.layer.name());
        let is_for_another = clue.is_hint() && words::has_unknown(name);
        (
            !clue.is_line(),
            is_guess,
            is_for_another,
            clue.owner(),
            clue.is_hint(),
            is_common,
            rect.min.x,
            -origin.cell.y,
        )
    })
}

pub fn marker(draft: &Draft) -> Option<Marker> {
    let Place { origin, item, clue, rect } = marked_place(draft)?;
    let tiles = rect.size().as_dvec2() / f64::from(CELL);
    let is_hero = item.stamp.is_some() || !clue.is_hint() && tiles.x <= tiles.y;
    let mut marker = Marker { origin, rect, scale: 1.0, room: DVec2::INFINITY };
    if is_hero && tiles.y > 2.0 {
        marker.scale = (tiles.y / HERO_TILES[1]).min(8.0);
        if draft.dialect != Dialect::Ours {
            marker.room = tiles.map(fit_in_corridor) / marker.scale;
        }
    }
    Some(marker)
}

/// A marker is drawn by eye, and may be a hair larger than the gaps that its hero goes through.
fn fit_in_corridor(tiles: f64) -> f64 {
    let gap = if tiles.fract() < 0.25 { tiles.floor() } else { tiles };
    (gap - 0.1).max(HERO_TILES[0])
}

/// In dots, as far as the rules so far can tell.
pub fn feet(draft: &Draft) -> Option<IVec2> {
    let marked = || Some(marked_place(draft)?.rect.feet());
    let leftmost = || footings(draft.survey()?).next();
    draft.given_start.or_else(marked).or(draft.better_start).or_else(leftmost)
}

fn footings(survey: &Survey) -> impl Iterator<Item = IVec2> {
    let size = (DVec2::from(HERO_TILES) * f64::from(CELL)).round().as_ivec2();
    spawn::footings(&survey.terrain, size)
}

/// A layer of spawns holds more than the hero.
pub fn find_other_spawns(draft: &mut Draft) {
    let Some(hero) = marked_place(draft) else { return };
    let is_hero = |place: &Place| {
        (place.origin.layer, place.origin.item) == (hero.origin.layer, hero.origin.item)
    };
    let mut others =
        draft.places(|_, clue| clue.kind == Kind::PlayerStart && clue.phrase() == "spawn");
    others.retain(|place| !is_hero(place));
    let is_hero_named = hero.clue.phrase() != "spawn";
    for group in groups_of(others) {
        let Place { item, clue, .. } = group[0];
        let name = tags::identity(item).unwrap_or(item.layer.name());
        let is_for_another = words::has_unknown(name) && (clue.is_from_layer() || group.len() > 1);
        let tile_of = |item: Item| item.stamp.map(|stamp| Arc::as_ptr(&stamp.tile));
        let is_other_sprite = item.stamp.is_some() && tile_of(item) != tile_of(hero.item);
        if item.object.is_some() && is_other_sprite && tags::identity(item).is_none() {
            // The rules for sprites will say.
            draft.set_clue(&group, Clue::NONE);
        } else if item.object.is_none() || is_for_another && is_fixture(item) {
            draft.set(
                &group,
                Kind::Decoration,
                "it is among the spawns, and nothing says what it is",
            );
        } else if is_for_another || is_hero_named && clue.is_from_layer() && group.len() > 1 {
            draft.set(&group, Kind::Walker, "it is something else that spawns beside the player");
        }
    }
}

/// With no marker, the hero is a small thing, one of its sort, that stands before all the others.
pub fn find_lone_sprite(draft: &mut Draft) {
    if draft.has(Kind::PlayerStart) {
        return;
    }
    let layers = draft.map.layers.iter().zip(&draft.meanings);
    let casts: Vec<bool> = layers.map(|(layer, meaning)| is_cast(layer, meaning)).collect();
    let unknown = draft.places(|item, clue| {
        let is_line = |shape: &Shape| matches!(shape, Shape::Polygon(_) | Shape::Polyline(_));
        clue == Clue::NONE && item.object.is_some_and(|it| !is_line(&it.shape)) && !is_fixture(item)
    });
    let mut lone: Vec<Place> =
        groups_of(unknown).into_iter().filter(|it| it.len() == 1).flatten().collect();
    let things = draft
        .places(|_, clue| matches!(clue.kind.row().category, Category::Pickup | Category::Enemy));
    let cells = draft.map.cells;
    lone.retain(|Place { origin, item, rect, .. }| {
        let is_box = item.object.is_some_and(|it| matches!(it.shape, Shape::Rectangle));
        let is_alone = item.layer.objects().len() == 1 && !is_box;
        let is_among_cast = casts[origin.layer as usize] && tags::identity(*item).is_some();
        let is_first = || {
            rect.min.x < (cells.min.x + cells.size().x / 3) * CELL
                && share(&things, |thing| thing.rect.max.x < rect.min.x) <= 0.1
        };
        let stands = || {
            draft.survey().is_some_and(|it| it.has_floor(*rect, 3 * CELL) && !it.is_buried(*rect))
        };
        (is_alone || is_among_cast)
            && rect.size().max_element() <= 2 * CELL
            && is_first()
            && stands()
    });
    if lone.len() == 1 {
        draft.set(
            &lone,
            Kind::PlayerStart,
            "it is the one thing of its sort near the left, in a map with no start",
        );
    }
}

/// With no marker, the leftmost place to stand may be on the roof, or in a pit with no way out.
pub fn find_better_start(draft: &mut Draft) {
    if draft.given_start.is_some() || draft.has(Kind::PlayerStart) {
        return;
    }
    let goals = draft.places_of(Kind::Goal);
    let things = draft
        .places(|_, clue| matches!(clue.kind.row().category, Category::Pickup | Category::Enemy));
    if goals.is_empty() && things.is_empty() {
        return;
    }
    let Some(survey) = draft.survey() else { return };
    let is_near = |feet: IVec2, place: &Place, cells: i32| {
        Rect::at(feet, IVec2::ONE)
            .grown(IVec2::splat(cells * CELL))
            .overlaps(place.rect.grown(IVec2::ONE))
    };
    // One that has several goals may well start at the first.
    let keep_away = (draft.map.cells.size().max_element() / 8).min(8);
    let is_clear = |feet: &IVec2| {
        let is_at_goal =
            !goals.is_empty() && goals.iter().all(|goal| is_near(*feet, goal, keep_away));
        !is_at_goal && !things.iter().any(|it| it.clue.kind.is_enemy() && is_near(*feet, it, 2))
    };
    let worth = |reach: &Reach| {
        let reaches_goal = goals.iter().any(|goal| reach.touches(goal.rect));
        f64::from(u8::from(reaches_goal)) + share(&things, |thing| reach.touches(thing.rect))
    };
    let most = f64::from(u8::from(!goals.is_empty()) + u8::from(!things.is_empty()));

    let mut floods: Vec<Reach> = Vec::new();
    let mut best: Option<(IVec2, f64)> = None;
    for feet in footings(survey).take(MOST_FOOTINGS) {
        let cell = cell_of(feet - IVec2::Y * CELL / 2);
        if floods.iter().any(|reach| reach.has_cell(cell)) || !is_clear(&feet) {
            continue;
        }
        let reach = survey.flood(feet, JUMP);
        let found = worth(&reach);
        // A place farther right must be clearly better, or a drop to one coin would win.
        if best.is_none_or(|(_, so_far)| found > so_far + 0.25) {
            best = Some((feet, found));
        }
        floods.push(reach);
        let steps: usize = floods.iter().map(|reach| reach.steps).sum();
        if found + 0.25 >= most || steps > MOST_STEPS || floods.len() == MOST_FLOODS {
            break;
        }
    }
    let leftmost = footings(survey).next();
    let better = best.map(|(feet, _)| feet).filter(|feet| Some(*feet) != leftmost);
    draft.better_start = better;
}
