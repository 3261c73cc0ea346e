//! Names what an author put in a top-down level that means nothing without gravity.

use super::meaning::{Item, Meaning};
use super::notes::Notes;
use super::property::of_maps;
use crate::files::Problem;
use crate::map::{Map, Properties};

/// Properties of maps and of things.
const OF_GRAVITY: [&str; 11] = [
    "air_jumps",
    "wall_jump",
    "jump_height",
    "jump_time",
    "fall_speed",
    "climb_speed",
    "jumps",
    "gravity",
    "one_way",
    "friction",
    "conveyor",
];
const NO_USE: &str = "does nothing in a top-down level, which has no gravity";

pub fn proofread(map: &Map, meanings: &[Meaning], notes: &mut Notes) {
    let known = |name: &str| of_maps::OF_A_MAP.iter().any(|def| def.name() == name);
    check(&map.properties, "the map", known, notes);
    for (layer, meaning) in map.layers.iter().zip(meanings) {
        for (item, clue) in Item::all(layer).zip(&meaning.items) {
            if clue.kind.needs_gravity() {
                let cause =
                    format!("layer \"{}\": the {} {NO_USE}", layer.name(), clue.kind.class());
                notes.warn(Problem::new(&map.path, cause));
            }
            let known =
                |name: &str| clue.kind.row().properties.iter().any(|def| def.name() == name);
            for label in
                item.own_labels().chain(&layer.labels).filter(|it| !it.properties.0.is_empty())
            {
                check(&label.properties, &item.describe(clue.kind), known, notes);
            }
        }
    }
}

fn check(properties: &Properties, owner: &str, is_known: impl Fn(&str) -> bool, notes: &mut Notes) {
    for name in OF_GRAVITY.into_iter().filter(|name| is_known(name)) {
        if let Some(property) = properties.get(name).filter(|it| !it.is_default()) {
            notes.warn(property.problem(format!("the property \"{name}\" of {owner} {NO_USE}")));
        }
    }
}
