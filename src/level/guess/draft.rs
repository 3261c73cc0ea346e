//! A map's meanings while the rules are at work on them.

use super::clue::{Clue, Why};
use crate::kinds::Kind;
use crate::level::meaning::{Item, Meaning};
use crate::map::Map;

pub struct Draft<'m> {
    pub map: &'m Map,
    /// One for each of the map's layers.
    pub meanings: Vec<Meaning>,
    /// The name of the rule that is at work.
    pub rule: &'static str,
}

impl<'m> Draft<'m> {
    pub fn new(map: &'m Map, meanings: Vec<Meaning>) -> Self {
        Self { map, meanings, rule: "" }
    }

    /// The current rule's finding that something is of `kind`.
    pub fn clue(&self, kind: Kind, because: &'static str) -> Clue {
        Clue { kind, why: Why::Evidence(because), rule: self.rule }
    }

    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        self.meanings.iter().flat_map(|meaning| &meaning.items).copied()
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.clues().any(|clue| clue.kind == kind)
    }

    /// Takes each item for which `applies` for a `kind`.
    pub fn change(
        &mut self,
        kind: Kind,
        because: &'static str,
        applies: impl Fn(Item<'m>, Clue) -> bool,
    ) {
        let found = self.clue(kind, because);
        for (layer, meaning) in self.map.layers.iter().zip(&mut self.meanings) {
            for (item, clue) in Item::all(layer).zip(&mut meaning.items) {
                if applies(item, *clue) {
                    *clue = found;
                }
            }
        }
    }
}
