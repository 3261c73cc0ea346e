//! Leaves out the properties that another engine's map has under our names, with other meanings: a
//! Box2D `friction` is not ice, and a `health` of 100 is not a hundred stomps.

use std::collections::BTreeMap;

use super::translate::{any_within, remove_within};
use super::{Classes, Guess};
use crate::kinds::Kind;
use crate::level::meaning::Item;
use crate::level::property::of_maps;
use crate::map::{Map, Properties, Property};

const EVERYDAY: [&str; 15] = [
    "boss", "chase", "contains", "conveyor", "damage", "faces", "friction", "heal", "health",
    "jumps", "mode", "off", "on", "shoots", "speaker",
];
/// These are ours in any map that has both.
const FLAGS: [&str; 2] = ["sets", "when"];
/// In tiles. A hero that is said to be taller was measured in pixels.
const TALLEST_HERO: f64 = 8.0;

pub fn leave_out(map: &mut Map, classes: &Classes, guess: &mut Guess) {
    if guess.dialect.has_our_terms() {
        return;
    }
    let in_pixels = |it: &Property| {
        it.is_called(of_maps::HERO_HEIGHT.name()) && it.number() > Some(TALLEST_HERO)
    };
    remove_within(&mut map.properties, &in_pixels);

    let has_flags = map
        .layers
        .iter()
        .flat_map(Item::all)
        .any(|item| item.settings().named(&FLAGS[..1]).is_some());
    let mut left_out: BTreeMap<&str, Property> = BTreeMap::new();
    for (layer, meaning) in map.layers.iter_mut().zip(&guess.meanings) {
        for (index, clue) in meaning.items.iter().enumerate() {
            let is_foreign = |property: &Property| {
                let is_flag =
                    !has_flags && !property.text().contains("all_") && is_among(property, &FLAGS);
                (is_among(property, &EVERYDAY) || is_flag)
                    && is_read_by(clue.kind, property)
                    && !classes.gave(property)
            };
            let given = Item::of(layer, index).settings();
            let is_wired_by_us = has_flags && clue.is_certain() && given.named(&FLAGS).is_some();
            if is_wired_by_us || !given.sets.iter().any(|set| any_within(set, &is_foreign)) {
                continue;
            }
            for name in EVERYDAY.iter().chain(&FLAGS) {
                if let Some(property) = given.named(&[name]).filter(|it| is_foreign(it)) {
                    left_out.entry(name).or_insert_with(|| property.clone());
                }
            }
            let mut sets: Vec<Properties> = given.sets.iter().copied().cloned().collect();
            drop(given);
            for set in &mut sets {
                remove_within(set, &is_foreign);
            }
            layer.restate(index, sets);
        }
    }
    for (name, property) in left_out {
        let cause = format!(
            "the property \"{name}\" is taken for another engine's, and left out: to use ours, give it under [classes] in game.toml"
        );
        guess.warnings.push(property.problem(cause));
    }
}

fn is_among(property: &Property, names: &[&str]) -> bool {
    names.iter().any(|name| property.is_called(name))
}

fn is_read_by(kind: Kind, property: &Property) -> bool {
    kind.row().properties.iter().any(|def| is_among(property, def.names))
}
