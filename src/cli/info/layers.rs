//! What `info` says of each layer.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::cli::counted;
use crate::files::printable;
use crate::kinds::Kind;
use crate::level::meaning::{Clue, Item, Meaning};
use crate::map::Layer;

/// How many objects of one sort are named by their ids.
const NAMED_IDS: usize = 6;

pub struct LayerSummary<'a> {
    layer: &'a Layer,
    meaning: &'a Meaning,
    /// What speaks for the whole layer, unless it holds things of several kinds.
    deciding: Option<Clue>,
    /// How many cells or objects were taken for what.
    parts: BTreeMap<Clue, usize>,
}

impl<'a> LayerSummary<'a> {
    pub fn of(layer: &'a Layer, meaning: &'a Meaning) -> Self {
        let mut parts = BTreeMap::new();
        for (clue, count) in meaning.items.iter().zip(Item::counts(layer)) {
            *parts.entry(*clue).or_default() += count;
        }
        let mut acting = parts.keys().filter(|clue| clue.kind != Kind::Decoration);
        let deciding = match acting.next() {
            Some(first) if meaning.layer.kind == Kind::Decoration => {
                acting.all(|other| other.kind == first.kind).then_some(*first)
            }
            _ => Some(meaning.layer),
        };
        Self { layer, meaning, deciding, parts }
    }

    fn role(&self) -> &'static str {
        self.deciding.map_or("mixed", |clue| clue.kind.class())
    }

    fn why(&self) -> String {
        let mut why = match self.deciding {
            Some(clue) => clue.why.to_string(),
            None => "each tile or object says what it is".into(),
        };
        if self.meaning.above {
            why += "; it is drawn over the hero";
        }
        why
    }

    /// The index of its map, in a world.
    pub fn part(&self) -> usize {
        self.layer.part
    }

    pub fn json(&self) -> Value {
        let rule = self.deciding.map(|clue| clue.rule);
        json!({"name": self.layer.name(), "role": self.role(), "why": self.why(), "rule": rule})
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let name = printable(self.layer.name());
        let rule = self.deciding.map(|clue| format!(" [{}]", clue.rule)).unwrap_or_default();
        writeln!(out, "layer \"{name}\" is {}: {}{rule}", self.role(), self.why())?;
        if self.parts.keys().all(|clue| Some(*clue) == self.deciding) {
            return Ok(());
        }
        let unit = if self.layer.grid().is_some() { "tile" } else { "object" };
        for (clue, count) in &self.parts {
            let things = counted(*count, unit) + &self.ids(*clue);
            writeln!(out, "    {things}, {}: {} [{}]", clue.kind.class(), clue.why, clue.rule)?;
        }
        Ok(())
    }

    /// The first few ids of the objects that `clue` is of, in brackets.
    fn ids(&self, clue: Clue) -> String {
        let objects = self.layer.objects().iter().zip(&self.meaning.items);
        let objects = objects.filter(|(_, own)| **own == clue).take(NAMED_IDS + 1);
        let mut ids: Vec<String> = objects.map(|(object, _)| object.id.to_string()).collect();
        if let Some(more) = ids.get_mut(NAMED_IDS) {
            *more = "…".into();
        }
        if ids.is_empty() { String::new() } else { format!(" (id {})", ids.join(", ")) }
    }
}
