//! The one pass that gives every layer, tile and object a kind, whatever engine the map was made for.
//!
//! `words` finds known words in a name, and `tags` notes where each stood. `table` then lists the
//! rules in the order in which they apply: first those of `labels`, which choose among one item's
//! tags, and then those that look at the whole map.

mod clue;
mod draft;
mod goal;
mod ground;
mod labels;
mod shapes;
mod table;
mod tags;
mod things;
pub mod words;

pub use clue::Clue;
use draft::Draft;
use table::{RULES, Step};

use super::meaning::Meaning;
use crate::map::Map;

/// One meaning for each layer of `map`.
pub fn read(map: &Map) -> Vec<Meaning> {
    let mut draft = Draft::new(map, map.layers.iter().map(labels::read_layer).collect());
    for rule in RULES {
        if let Step::Revise(revise) = rule.step {
            draft.rule = rule.name;
            revise(&mut draft);
        }
    }
    draft.meanings
}
