//! The rules that find a goal in a map that names none, and that tell a way in from a way out.

use std::path::Path;
use std::sync::Arc;

use glam::IVec2;

use super::clue::Clue;
use super::draft::{Draft, Place};
use super::sprites::{groups_of, is_fixture};
use super::things::{has_opener, refers_to_nothing};
use super::{Dialect, start, tags, words};
use crate::behaviours::{flags, lock};
use crate::files::{self, Problem};
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::kinds::api::Category;
use crate::level::notes;
use crate::level::units::CELL;
use crate::map::MAP_EXTENSIONS;
use crate::map::Property;

const MAP_WORDS: [&str; 8] = ["level", "lvl", "map", "stage", "scene", "room", "world", "nivel"];
const ONWARD_WORDS: [&str; 9] =
    ["next", "to", "goto", "target", "dest", "destination", "warp", "load", "link"];
const PRIZE_WORDS: [&str; 5] = ["chest", "coffre", "treasure", "star", "crystal"];
const BACKWARD_WORDS: [&str; 6] = ["from", "prev", "previous", "back", "source", "last"];

fn names_next_map(property: &Property) -> bool {
    let has =
        |text: &str, list: &[&str]| words::split(text).iter().any(|it| list.contains(&it.as_str()));
    let (name, value) = (property.name.as_str(), property.text());
    let is_map_file = files::has_extension(Path::new(value), MAP_EXTENSIONS);
    let is_map_name = has(value, &MAP_WORDS) && value.len() < 24 && !value.contains([' ', '.']);
    let asks_for_map = has(name, &MAP_WORDS) && has(name, &ONWARD_WORDS);
    let is_onward = !value.is_empty() && !property.is_default() && !has(name, &BACKWARD_WORDS);
    is_onward
        && (is_map_file
            || asks_for_map
            || is_map_name && (has(name, &MAP_WORDS) || has(name, &ONWARD_WORDS)))
}

pub fn find_way_to_next_map(draft: &mut Draft) {
    if draft.has_end() {
        return;
    }
    draft.change(Kind::Goal, "it names the next map", |item, clue| {
        let Some(object) = item.object else { return false };
        let is_way = matches!(clue.kind, Kind::Door | Kind::Teleporter);
        let is_open = clue.kind == Kind::Decoration && !clue.is_certain()
            || clue.is_from_layer() && !clue.is_certain();
        (is_way || is_open)
            && clue.kind != Kind::PlayerStart
            && object.label.properties.0.iter().any(names_next_map)
    });
}

/// The hero's layer may have a tile for where it starts, and another for where it is going.
pub fn find_second_marker(draft: &mut Draft) {
    if draft.has_end() {
        return;
    }
    let markers = draft.places_of(Kind::PlayerStart);
    let (&[first, second], Some(hero)) = (&markers[..], start::marked_place(draft)) else { return };
    let other = if first.rect == hero.rect { second } else { first };
    let tile = |place: Place| place.item.stamp.map(|stamp| Arc::as_ptr(&stamp.tile));
    let is_far = (other.rect.centre() - hero.rect.centre())
        .abs()
        .cmpge(draft.map.cells.size() * (CELL / 3))
        .any();
    let is_only_in_layer = other.clue.is_from_layer() && !other.clue.is_certain();
    if is_only_in_layer && tile(other).zip(tile(hero)).is_some_and(|(a, b)| a != b) && is_far {
        draft.set(
            &[other],
            Kind::Goal,
            "it is the other tile of the hero's layer, far from the start",
        );
    }
}

pub fn find_lone_door(draft: &mut Draft) {
    if draft.has_end() || !draft.has(Kind::Door) {
        return;
    }
    if !has_opener(draft) {
        let because = "it is a door with no colour, in a map with no key or goal";
        draft.change(Kind::Goal, because, |item, clue| {
            let lacks = |def| item.settings().find(def).is_none();
            clue.kind == Kind::Door && lacks(&lock::COLOUR) && lacks(&flags::WHEN)
        });
        return;
    }
    let doors = draft.places_of(Kind::Door);
    let all = doors.iter().map(|door| door.rect).reduce(Rect::union).unwrap_or_default();
    let is_one_door =
        doors.iter().all(|door| door.rect.grown(IVec2::splat(2 * CELL)).clip(all) == all);
    let is_ours = |door: &Place| {
        door.clue.is_line() || door.clue.is_certain() && draft.dialect != Dialect::Foreign
    };
    let is_wired = |door: &Place| door.item.settings().find(&flags::WHEN).is_some();
    if is_one_door
        && !doors.iter().any(is_wired)
        && draft.dialect != Dialect::Ours
        && !doors.iter().any(is_ours)
    {
        draft.set(&doors, Kind::Goal, "it is the only door, in a map with no goal");
    }
}

pub fn find_lone_portal(draft: &mut Draft) {
    if draft.has_end() || !draft.has(Kind::Teleporter) {
        return;
    }
    let referred = draft.map.referred();
    let because = "it is a portal with no target, in a map with no goal";
    draft.change(Kind::Goal, because, |item, clue| {
        let is_target = item.stamp.is_none() && item.id().is_some_and(|id| referred.contains(&id));
        clue.kind == Kind::Teleporter && !clue.is_certain() && refers_to_nothing(item) && !is_target
    });
}

/// How far `place` is from the start, as a share of how far the farthest thing is.
fn remoteness(draft: &Draft, start: IVec2, place: &Place) -> f64 {
    let distance = |place: &Place| place.rect.centre().as_dvec2().distance(start.as_dvec2());
    let things = draft
        .places(|_, clue| matches!(clue.kind.row().category, Category::Pickup | Category::Enemy));
    let least = f64::from(draft.map.cells.size().x * CELL) / 4.0;
    distance(place) / things.iter().map(distance).fold(least, f64::max)
}

/// A checkpoint with nothing after it saves nothing, so it must be where the level ends.
pub fn find_last_checkpoint(draft: &mut Draft) {
    if draft.has_end() {
        return;
    }
    let checkpoints = draft.places_of(Kind::Checkpoint);
    let [only] = checkpoints[..] else { return };
    if only.clue.is_line() || only.clue.is_certain() && draft.dialect != Dialect::Foreign {
        return;
    }
    let Some(start) = start::feet(draft) else { return };
    // In a level of one screen, distance says nothing, and no checkpoint is needed.
    if is_one_screen(draft) || remoteness(draft, start, &only) >= 0.8 {
        draft.set(&checkpoints, Kind::Goal, "it is the only checkpoint, with nothing after it");
    }
}

/// One screen with a hero, pickups and no way out is won by taking them all.
pub fn find_level_won_by_pickups(draft: &mut Draft) {
    if draft.has_end()
        || draft.dialect.has_our_terms()
        || !is_one_screen(draft)
        || !draft.has(Kind::PlayerStart)
    {
        return;
    }
    if draft.places(|_, clue| matches!(clue.kind, Kind::Coin | Kind::Food)).len() >= 3 {
        draft.is_won_by_coins = true;
        let cause =
            "it is one screen with no goal, so it is taken to end when all its coins are taken";
        draft.warnings.push(Problem::new(&draft.map.path, cause));
    }
}

fn is_one_screen(draft: &Draft) -> bool {
    draft.map.cells.size().cmple(IVec2::new(48, 32)).all()
}

/// What is one of its sort, has a name and stands at the far end is what the hero is going to.
pub fn find_far_object(draft: &mut Draft) {
    if draft.has_end() {
        return;
    }
    let unknown = draft.places(|item, clue| {
        let is_named = tags::identity(item).is_some() || item.layer.objects().len() == 1;
        clue == Clue::NONE && item.object.is_some() && is_named && !is_fixture(item)
    });
    let mut unique: Vec<Place> =
        groups_of(unknown).into_iter().filter(|it| it.len() == 1).flatten().take(64).collect();
    // The only treasure of a map is what the hero has come for.
    if let [only] = draft.places_of(Kind::Coin)[..]
        && PRIZE_WORDS.contains(&only.clue.phrase())
    {
        unique.push(only);
    }
    if unique.is_empty() {
        return;
    }
    let (Some(start), Some(survey)) = (start::feet(draft), draft.survey()) else { return };
    let fits = |place: &Place| {
        place.rect.size().cmple(IVec2::new(6, 10) * CELL).all()
            && survey.has_floor(place.rect, CELL)
    };
    let ranked =
        unique.into_iter().filter(fits).map(|place| (remoteness(draft, start, &place), place));
    if let Some((0.8.., place)) = ranked.max_by(|a, b| a.0.total_cmp(&b.0)) {
        draft.set(&[place], Kind::Goal, "it is the one thing of its sort, far from the start");
    }
}

/// Of several doors that were guessed to be goals, one beside the start is the way in.
pub fn spare_ways_in(draft: &mut Draft) {
    let is_doubtful = |clue: Clue| {
        clue.kind == Kind::Goal && !clue.is_certain() && clue.phrase() != Kind::Goal.class()
    };
    if !draft.clues().any(is_doubtful) {
        return;
    }
    let mut goals = draft.places_of(Kind::Goal);
    let Some(start) = start::feet(draft).filter(|_| goals.len() > 1) else { return };
    let porch = Rect::at(start, IVec2::ZERO).grown(IVec2::splat(4 * CELL));
    let is_near = |goal: &Place| goal.rect.grown(IVec2::ONE).overlaps(porch);
    if goals.iter().all(is_near) {
        return;
    }
    goals.retain(|goal| is_near(goal) && is_doubtful(goal.clue));
    for goal in goals {
        let place = notes::whereabouts(draft.map, goal.origin, goal.rect);
        let cause =
            format!("{place}: this exit is beside the start, so it is taken for the way in");
        draft.warnings.push(Problem::new(&draft.map.path, cause));
        draft.meanings[goal.origin.layer as usize].idle.push(goal.origin);
    }
}
