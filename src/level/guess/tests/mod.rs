//! Other games' maps, each in a few cells, and the evidence by which they are read.

mod dialect;
mod goal;
mod ground;
mod manifest;
mod start;
mod things;

use glam::{dvec2, ivec2};

use super::explain;
use super::table::RULES;
use crate::level::terrain::Plane;
use crate::level::{Game, Level};
use crate::testing::Run;
use crate::testing::stranger::{ROUND, SPINNING, Stranger, point, stranger, thing};

const FIELD: &str =
    "................|................|................|................|1111111111111111";
const EMPTY: &str =
    "................|................|................|................|................";

fn field() -> Stranger {
    stranger("ground", FIELD)
}

/// The kind and the rule of the topmost thing at a place in tiles.
fn at(level: &Level, x: f64, y: f64) -> (&'static str, &'static str) {
    let found = explain::at(level, dvec2(x, y) * 8.0);
    found.first().map_or(("nothing", ""), |it| (it.clue.kind.class(), it.clue.rule))
}

fn kinds(level: &Level) -> Vec<&'static str> {
    let working = level.things.all.iter().filter(|thing| thing.data.is_some());
    working.map(|thing| thing.kind.class()).collect()
}

/// In tiles.
fn start(level: &Level) -> [f64; 2] {
    (level.spawn.unwrap().feet.as_dvec2() / 32.0).into()
}

fn is_solid(level: &Level, x: i32, y: i32) -> bool {
    !level.terrain.is_empty(Plane::Solid, ivec2(x, y))
}

fn sprite(gid: u32, x: f64, y: f64) -> String {
    thing(&format!("gid=\"{gid}\""), [x, y, 1.0, 1.0], &[])
}

#[test]
fn each_rule_has_a_name_of_its_own_and_a_row_in_the_docs() {
    let docs = include_str!("../../../../docs/guessing.md");
    let rows = docs.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` |"));
    let documented: Vec<&str> = rows.map(|(name, _)| name).take(RULES.len()).collect();
    assert_eq!(documented, RULES.iter().map(|rule| rule.name).collect::<Vec<_>>());
}
