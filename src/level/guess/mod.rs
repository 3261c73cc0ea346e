//! The one pass that gives every layer, tile and object a kind, whatever engine the map was made
//! for, and puts its properties in our terms. Nothing after it knows that there was a guess.
//!
//! `words` finds known words in a name, and `tags` notes where each stood. `table` lists the rules
//! in the order in which they apply: first those of `labels`, which choose among one item's tags,
//! and then those that look at the whole map. `translate` then rewrites what is left to rewrite.
//! `explain` tells people of it all.

mod absent;
mod aliases;
mod art;
mod bodies;
mod classes;
mod clue;
mod dialect;
mod draft;
mod everyday;
pub mod explain;
mod goal;
mod ground;
mod labels;
mod shapes;
mod sky;
mod sprites;
mod start;
mod survey;
mod switches;
mod table;
mod tags;
#[cfg(test)]
mod tests;
mod things;
mod top_down;
mod traced;
mod translate;
mod trial;
mod unnamed;
pub mod words;
mod worlds;

pub use classes::{ClassLine, Classes};
pub use clue::Clue;
pub use dialect::Dialect;
use draft::Draft;
use glam::IVec2;
use table::{RULES, RuleAction};

use super::Terms;
use super::meaning::Meaning;
use super::property::of_maps;
use super::spawn::Marker;
use crate::files::Problem;
use crate::kinds::Kind;
use crate::map::{Map, Properties, Property};

pub struct Guess {
    /// One for each of the map's layers.
    pub meanings: Vec<Meaning>,
    pub dialect: Dialect,
    pub marker: Option<Marker>,
    /// In dots: where to start, if nothing marks it and the leftmost place leads nowhere.
    pub better_start: Option<IVec2>,
    pub warnings: Vec<Problem>,
}

/// The property by which `map` ends once its coins are all taken.
pub fn all_coins(map: &Map) -> Property {
    Property::new(of_maps::FINISH_WHEN.name(), "all_coins".into(), &map.path, 0)
}

/// Whether something in `map` says by its own labels that the hero starts there.
pub fn marks_start(map: &Map, classes: &Classes) -> bool {
    let tagger = tags::Tagger { classes, dialect: Dialect::of(map) };
    let mut clues = map.layers.iter().flat_map(|layer| labels::read_layer(layer, tagger).items);
    clues.any(|clue| clue.kind == Kind::PlayerStart)
}

pub(super) fn read(map: &mut Map, terms: &Terms) -> Result<Guess, Problem> {
    let classes = terms.classes;
    classes.give_properties(map);
    let mut draft = Draft::new(map, terms);
    for rule in RULES {
        draft.rule = rule.name;
        match rule.step {
            RuleAction::Revise(revise) => revise(&mut draft),
            RuleAction::Infer(infer) if draft.dialect != Dialect::Ours => infer(&mut draft),
            RuleAction::Infer(_) | RuleAction::Ignore(_) | RuleAction::Choose(_) => {}
        }
    }
    let marker = start::marker(&draft);
    let Draft { meanings, dialect, better_start, warnings, is_won_by_coins, .. } = draft;
    let mut guess = Guess { meanings, dialect, marker, better_start, warnings };
    everyday::leave_out(map, classes, &mut guess);
    translate::apply(map, classes, &mut guess);
    switches::wire(map, &guess.meanings);
    if is_won_by_coins {
        map.properties.overrule(&Properties(vec![all_coins(map)]));
    }
    absent::stand_in(map, &mut guess)?;
    art::find_unpainted(map, &mut guess.meanings);
    Ok(guess)
}
