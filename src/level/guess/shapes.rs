//! Reads the classes, names and properties of a tile's collision shapes, by which one tile can be
//! ground in one part and spikes or a ladder in another.

use super::clue::Clue;
use super::draft::Draft;
use super::labels::read_label;
use super::tags::Owner;
use crate::kinds::Kind;
use crate::level::meaning::Item;

pub fn read(draft: &mut Draft) {
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        for (index, item) in Item::all(layer).enumerate() {
            let shapes = of_item(item, meaning.items[index], meaning.layer);
            let Some(&first) = shapes.iter().flatten().next() else { continue };
            let all_agree = shapes.iter().all(|said| said.is_some_and(|it| it.kind == first.kind));
            // The top of a ladder may have no shape but its floor.
            if all_agree && meaning.items[index].kind != Kind::Ladder {
                meaning.items[index] = Clue { rule: draft.rule, ..first };
            }
            meaning.shapes.insert(index, shapes);
        }
    }
    draft.forget_survey();
}

/// What each collision shape of `item` is, where it is not simply part of the `whole`.
fn of_item(item: Item, whole: Clue, layer: Clue) -> Vec<Option<Clue>> {
    let is_plain = whole.kind == Kind::Decoration && !whole.is_certain();
    let is_overruled =
        whole.is_line() || whole.is_certain() && whole.owner() == Some(Owner::Object);
    let can_have_parts = (is_plain || whole.kind.is_terrain()) && !is_overruled;
    let Some(stamp) = item.stamp.filter(|_| can_have_parts) else { return Vec::new() };
    let said = stamp.tile.shapes.iter().map(|shape| read_label(&shape.label, Owner::Shape));
    let said: Vec<Option<Clue>> = said.map(|clue| clue.filter(|it| !it.is_hint())).collect();
    if said.iter().all(Option::is_none) || whole.kind == Kind::Hazard && item.travels() {
        return Vec::new();
    }
    let all_are = |kind| said.iter().all(|clue| clue.is_some_and(|it| it.kind == kind));
    let has_other_terrain =
        said.iter().flatten().any(|clue| clue.kind.is_terrain() && clue.kind != Kind::Solid);
    let in_scenery = layer.kind == Kind::Decoration && layer != Clue::NONE;
    let counts = |clue: &Clue| match clue.kind {
        // The same tiles serve as ground and as backdrop, and any shape may be called "hitbox".
        Kind::Solid if in_scenery => false,
        Kind::Solid if clue.is_certain() => is_plain || !all_are(Kind::Solid),
        Kind::Solid => whole == Clue::NONE || has_other_terrain,
        Kind::OneWay | Kind::Decoration => true,
        Kind::Ladder | Kind::Hazard => clue.is_certain() || !in_scenery,
        // A thing is a whole tile.
        kind => clue.is_certain() && all_are(kind),
    };
    said.iter().map(|clue| clue.filter(counts)).collect()
}
