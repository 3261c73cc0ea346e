//! The rule about the maps of a world, which are made alike.

use rustc_hash::FxHashMap;

use super::clue::{Clue, Why};
use super::draft::Draft;

/// The rules for ground look at the world as one map, and so choose a layer in only some of its maps.
pub fn follow_namesakes(draft: &mut Draft) {
    let mut grounds = FxHashMap::default();
    for (layer, meaning) in draft.map.layers.iter().zip(&draft.meanings) {
        if meaning.layer.kind.is_ground() && matches!(meaning.layer.why, Why::Evidence(_)) {
            grounds.entry(layer.name()).or_insert((layer.part, meaning.layer.kind));
        }
    }
    for (index, layer) in draft.map.layers.iter().enumerate() {
        if let Some(&(part, kind)) = grounds.get(layer.name())
            && part != layer.part
            && draft.meanings[index].layer == Clue::NONE
        {
            let ground = draft.clue(kind, "a layer of its name is the ground of another map");
            draft.meanings[index].retake(ground);
            draft.forget_survey();
        }
    }
}
