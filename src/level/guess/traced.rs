//! The rules that read bare shapes by how they lie.

use glam::{DVec2, dvec2};

use super::art::{self, PaintedLayer};
use super::clue::Clue;
use super::draft::{Draft, Place};
use super::sprites::{groups_of, has_word_of};
use super::survey::share;
use super::tags;
use crate::kinds::Kind;
use crate::level::meaning::Item;
use crate::level::units::CELL;
use crate::map::{Property, Shape};

/// Words for what has a front and an underside, however thin it is drawn.
const THICK_WORDS: [&str; 6] = ["ground", "floor", "wall", "ceiling", "roof", "terrain"];

/// Words for areas that lie over the ground and are no part of it.
const OVERLAYS: &str =
    "area audio event hud label music patrol region room sensor sound timer trigger ui zone";

pub fn is_bare_area(item: Item) -> bool {
    let is_area =
        |shape: &Shape| matches!(shape, Shape::Rectangle | Shape::Polygon(_) | Shape::Polyline(_));
    item.object.is_some_and(|object| is_area(&object.shape))
}

fn is_overlay(item: Item) -> bool {
    has_word_of(OVERLAYS, tags::identity(item).unwrap_or(item.layer.name()))
}

/// Those that no name accounts for.
pub fn unknown_shapes<'m>(draft: &Draft<'m>) -> Vec<Place<'m>> {
    draft.places(|item, clue| clue == Clue::NONE && is_bare_area(item) && !is_overlay(item))
}

/// Boxes that were drawn along the tops of the art are there to be stood on.
pub fn find_traced_shapes(draft: &mut Draft) {
    let unknown = unknown_shapes(draft);
    if unknown.is_empty() {
        return;
    }
    let painted = art::painted_layers(draft.map);
    for group in groups_of(unknown) {
        let width = |place: &Place| i64::from(place.rect.size().x);
        let total: i64 = group.iter().map(width).sum();
        let cell = i64::from(CELL);
        if group.len() >= 4 && share(&group, |place| art::is_on_block(place, &painted)) >= 0.9 {
            draft.set(
                &group,
                Kind::Solid,
                "it is one of some boxes that each fit a block of the art",
            );
            continue;
        }
        if total < 3 * cell || total * 2 < 3 * cell * group.len() as i64 {
            continue;
        }
        let traced: i64 = group.iter().filter(|it| follows_art(it.item, &painted)).map(width).sum();
        let is_all_there_is = painted.is_empty() && group.len() > 2 && !draft.has(Kind::Solid);
        if is_all_there_is {
            draft.set(&group, Kind::Solid, "nothing else in the map could be its ground");
        } else if traced * 2 >= total && are_thin(&group) {
            draft.set(
                &group,
                Kind::OneWay,
                "it is one of some thin shapes along the tops of the art",
            );
        } else if traced * 2 >= total {
            draft.set(&group, Kind::Solid, "it is one of some shapes along the tops of the art");
        }
    }
}

fn follows_art(item: Item, painted: &[PaintedLayer]) -> bool {
    let Some(object) = item.object else { return false };
    let area = object.bounds();
    let probes: Vec<DVec2> = match object.shape {
        Shape::Rectangle => {
            [0.15, 0.5, 0.85].map(|along| area.min + dvec2(area.size().x * along, 0.0)).into()
        }
        _ => object.outline().windows(2).take(16).map(|ends| ends[0].midpoint(ends[1])).collect(),
    };
    let is_on_top = |probe: &DVec2| {
        painted.iter().any(|layer| layer.has_surface_at(probe + item.layer.style.offset))
    };
    share(&probes, is_on_top) >= 0.3
}

/// Whether they are nearly all short planks.
fn are_thin(places: &[Place]) -> bool {
    let is_plank = |place: &Place| {
        let size = place.rect.size();
        size.y < CELL * 7 / 8 && size.x > size.y && size.x <= 12 * CELL
    };
    share(places, is_plank) >= 0.85
}

/// The box round a whole level keeps things in, and a sensor only notices them.
pub fn spare_hollow_shapes(draft: &mut Draft) {
    let whole = draft.map.bounds().size();
    draft.change(Kind::Decoration, "it is a sensor, or a frame round the map", |item, clue| {
        let Some(object) = item.object.filter(|_| item.stamp.is_none()) else { return false };
        let is_frame =
            matches!(object.shape, Shape::Rectangle) && object.size.cmpge(whole * 0.9).all();
        let is_sensor = || {
            item.settings().named(&["sensor", "is_sensor"]).and_then(Property::flag) == Some(true)
        };
        clue.kind == Kind::Solid && !clue.is_certain() && (is_frame || is_sensor())
    });
}

/// A second layer of collision that holds only planks is there because they work in another way.
pub fn open_thin_layers(draft: &mut Draft) {
    let shapes = draft.places(|item, clue| {
        let is_named_by_layer = clue.is_from_layer() && !clue.is_certain();
        clue.kind == Kind::Solid
            && is_named_by_layer
            && !THICK_WORDS.contains(&clue.phrase())
            && is_bare_area(item)
    });
    for layer in shapes.chunk_by(|a, b| a.origin.layer == b.origin.layer) {
        let others = draft.clues().filter(|clue| clue.kind == Kind::Solid).count() - layer.len();
        if layer.len() >= 3 && others > 0 && are_thin(layer) {
            draft.set(layer, Kind::OneWay, "its layer holds only thin shapes, beside other ground");
        }
    }
    draft.forget_survey();
}
