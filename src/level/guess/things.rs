//! The rules that mend guesses about things, from what else the map holds.

use super::draft::Draft;
use super::words;
use crate::kinds::{Kind, sign};
use crate::level::meaning::Item;
use crate::level::property::of_maps;
use crate::map::Shape;

const FOREGROUND_WORDS: [&str; 5] = ["foreground", "fg", "front", "above", "overlay"];

pub fn has_opener(draft: &Draft) -> bool {
    draft.has(Kind::Key) || draft.has(Kind::Chime)
}

pub fn refers_to_nothing(item: Item) -> bool {
    let sets = item.settings().sets;
    sets.iter().flat_map(|set| &set.0).all(|property| property.object().is_none())
}

pub fn find_other_spawns(draft: &mut Draft) {
    if !draft.clues().any(|clue| clue.kind == Kind::Player && !clue.is_from_layer()) {
        return;
    }
    let because = "it is something else that spawns beside the player";
    draft.change(Kind::Walker, because, |item, clue| {
        let has_class = item.object.is_some_and(|object| !object.label.class.is_empty());
        clue.kind == Kind::Player && clue.is_from_layer() && clue.is_hint() && has_class
    });
}

pub fn spare_paths_and_targets(draft: &mut Draft) {
    let referred = draft.map.referred();
    draft.change(Kind::Decoration, "it is a path or a target", |item, clue| {
        let Some(object) = item.object else { return false };
        let is_target = item.stamp.is_none() && referred.contains(&object.id);
        let is_line = matches!(object.shape, Shape::Polyline(_));
        let is_thing = !clue.kind.is_terrain() && clue.kind != Kind::Teleporter;
        is_thing && clue.is_from_layer() && (is_target || is_line)
    });
}

pub fn spare_keyless_doors(draft: &mut Draft) {
    if !has_opener(draft) {
        draft.change(Kind::Decoration, "it is a door that no key could open", |_, clue| {
            clue.kind == Kind::Door && !clue.is_certain()
        });
    }
}

pub fn spare_idle_things(draft: &mut Draft) {
    draft.change(Kind::Decoration, "it has no target", |item, clue| {
        clue.kind == Kind::Teleporter && !clue.is_certain() && refers_to_nothing(item)
    });
    draft.change(Kind::Decoration, "it has no text", |item, clue| {
        let has_text = || item.settings().find(&sign::TEXT).is_some();
        clue.kind == Kind::Sign && !clue.is_certain() && !has_text()
    });
}

pub fn raise_foregrounds(draft: &mut Draft) {
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let whole_layer = Item { layer, object: None, stamp: None };
        let asked = whole_layer.settings().find(&of_maps::ABOVE).and_then(|it| it.flag());
        let mut words = layer.labels.iter().flat_map(|label| words::split(&label.name));
        let is_named_so = words.any(|word| FOREGROUND_WORDS.contains(&word.as_str()));
        meaning.above = asked.unwrap_or(is_named_so && !meaning.layer.kind.is_ground());
    }
}
