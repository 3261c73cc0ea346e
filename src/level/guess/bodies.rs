//! The rules for maps that say of nearly everything that it collides, whatever else it is.

use super::clue::Clue;
use super::draft::Draft;
use super::ground::marks_solid;
use super::labels::read_label_in;
use super::tags::Owner;
use super::words::Vocabulary;
use crate::kinds::Kind;
use crate::level::meaning::Item;
use crate::map::Label;

/// In tiles.
const THICKEST_PLATFORM: f64 = 2.0;

/// A physics engine needs a body for a coin or a spike, as much as for a floor.
pub fn find_things_with_bodies(draft: &mut Draft) {
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let named = meaning.layer;
        let is_of_things =
            !matches!(named.kind, Kind::Solid | Kind::Decoration | Kind::PlayerStart);
        if !is_of_things || named.is_hint() || layer.grid().is_some() {
            continue;
        }
        for clue in meaning.items.iter_mut().filter(|clue| marks_solid(clue) && !clue.is_hint()) {
            *clue = Clue { rule: draft.rule, ..named };
        }
    }
}

/// In a layer of collision, what is singled out by a looser word is not plain ground.
pub fn find_exceptions(draft: &mut Draft) {
    let one_way = draft.clue(Kind::OneWay, "it is called a platform, among collision that is not");
    for (layer, meaning) in draft.map.layers.iter().zip(&mut draft.meanings) {
        let named = meaning.layer;
        if named.kind != Kind::Solid || named.is_hint() || named.is_certain() {
            continue;
        }
        let hints: Vec<Option<Clue>> = Item::all(layer).map(own_hint).collect();
        let is_platform = |hint: &Option<Clue>| hint.is_some_and(|it| it.phrase() == "platform");
        let platforms = hints.iter().filter(|hint| is_platform(hint)).count();
        let has_other_ground =
            meaning.items.iter().filter(|it| it.kind == Kind::Solid).count() > platforms;
        let counts = Item::counts(layer);
        for (index, (item, hint)) in Item::all(layer).zip(hints).enumerate() {
            let is_low = item
                .object
                .is_none_or(|it| it.bounds().size().y <= draft.map.tile_size.y * THICKEST_PLATFORM);
            let clue = &mut meaning.items[index];
            match hint {
                _ if *clue != named => {}
                Some(_) if is_platform(&hint) && has_other_ground && is_low => *clue = one_way,
                Some(hint) if hint.kind == Kind::PlayerStart && counts[index] == 1 => {
                    *clue = Clue { rule: draft.rule, ..hint };
                }
                _ => {}
            }
        }
    }
}

fn own_hint(item: Item) -> Option<Clue> {
    let owner = if item.object.is_some() { Owner::Object } else { Owner::Tile };
    let said = |label: &Label| read_label_in(Vocabulary::Wide, label, owner);
    item.own_labels().find_map(said).filter(|clue| clue.is_hint())
}
