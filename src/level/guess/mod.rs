//! The one pass that gives every layer, tile and object a kind, whatever engine the map was made
//! for, and puts its properties in our terms. Nothing after it knows that there was a guess.
//!
//! `words` finds known words in a name, and `tags` notes where each stood. `table` lists the rules
//! in the order in which they apply: first those of `labels`, which choose among one item's tags,
//! and then those that look at the whole map. `translate` then rewrites what is left to rewrite.
//! `explain` tells people of it all.

mod art;
mod classes;
mod clue;
mod dialect;
mod draft;
pub mod explain;
mod goal;
mod ground;
mod labels;
mod shapes;
mod sprites;
mod start;
mod survey;
mod table;
mod tags;
#[cfg(test)]
mod tests;
mod things;
mod traced;
mod translate;
mod trial;
pub mod words;

pub use classes::{ClassLine, Classes};
pub use clue::Clue;
pub use dialect::Dialect;
use draft::Draft;
use glam::IVec2;
use table::{RULES, Step};

use super::meaning::Meaning;
use super::spawn::Marker;
use crate::files::Problem;
use crate::map::Map;

pub struct Guess {
    /// One for each of the map's layers.
    pub meanings: Vec<Meaning>,
    pub dialect: Dialect,
    pub marker: Option<Marker>,
    /// In dots: where to start, if nothing marks it and the leftmost place leads nowhere.
    pub better_start: Option<IVec2>,
    pub warnings: Vec<Problem>,
}

/// `classes` and `start`, in dots, are what `game.toml` says of the map.
pub fn read(map: &mut Map, classes: &Classes, start: Option<IVec2>) -> Guess {
    classes.give_properties(map);
    let mut draft = Draft::new(map, classes, start);
    for rule in RULES {
        draft.rule = rule.name;
        match rule.step {
            Step::Revise(revise) => revise(&mut draft),
            Step::Infer(infer) if draft.dialect != Dialect::Ours => infer(&mut draft),
            Step::Infer(_) | Step::Ignore(_) | Step::Choose(_) => {}
        }
    }
    let marker = start::marker(&draft);
    let Draft { meanings, dialect, better_start, warnings, .. } = draft;
    let mut guess = Guess { meanings, dialect, marker, better_start, warnings };
    translate::apply(map, classes, &mut guess);
    art::find_unpainted(map, &mut guess.meanings);
    guess
}
