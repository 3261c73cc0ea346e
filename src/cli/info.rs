//! `tilehop info`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use super::Outcome;
use crate::files::printable;
use crate::kinds::Kind;
use crate::level::meaning::{Clue, Meaning};
use crate::level::{Level, notes};
use crate::map::Layer;

#[derive(clap::Args)]
pub struct Arguments {
    map: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What one layer was taken for.
struct Account<'a> {
    layer: &'a Layer,
    meaning: &'a Meaning,
    role: &'static str,
    why: String,
    rule: &'static str,
    /// How many cells or objects were taken for what.
    parts: BTreeMap<Clue, usize>,
}

impl<'a> Account<'a> {
    /// The first few ids of the objects that `clue` is of, in brackets.
    fn ids(&self, clue: Clue) -> String {
        const MOST: usize = 6;
        let objects =
            self.layer.objects().iter().zip(&self.meaning.items).filter(|(_, own)| **own == clue);
        let ids = objects
            .enumerate()
            .take(MOST + 1)
            .map(|(place, (it, _))| if place < MOST { it.id.to_string() } else { "…".into() });
        Some(ids.collect::<Vec<_>>().join(", "))
            .filter(|ids| !ids.is_empty())
            .map(|ids| format!(" (id {ids})"))
            .unwrap_or_default()
    }

    fn of(layer: &'a Layer, meaning: &'a Meaning) -> Self {
        let mut counts = vec![usize::from(layer.grid().is_none()); meaning.items.len()];
        layer
            .grid()
            .into_iter()
            .flat_map(|grid| grid.placed())
            .for_each(|(_, stamp)| counts[stamp] += 1);
        let mut parts = BTreeMap::new();
        meaning
            .items
            .iter()
            .zip(counts)
            .for_each(|(clue, count)| *parts.entry(*clue).or_default() += count);
        let mut acting = parts.keys().filter(|clue| clue.kind != Kind::Decoration);
        let (role, why, rule) = match acting.next() {
            Some(first)
                if meaning.layer.kind == Kind::Decoration
                    && acting.all(|it| it.kind == first.kind) =>
            {
                (first.kind.class(), first.why.to_string(), first.rule)
            }
            Some(_) if meaning.layer.kind == Kind::Decoration => {
                ("mixed", "each tile or object says what it is".into(), "")
            }
            _ => (meaning.layer.kind.class(), meaning.layer.why.to_string(), meaning.layer.rule),
        };
        Self {
            layer,
            meaning,
            role,
            why: why + if meaning.above { "; it is drawn over the hero" } else { "" },
            rule,
            parts,
        }
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Outcome> {
    let (_, level) = super::open_map(&arguments.map)?;
    let (map, things) = (&level.map, &level.things);
    let accounts: Vec<_> = map
        .layers
        .iter()
        .zip(&level.meanings)
        .map(|(layer, meaning)| Account::of(layer, meaning))
        .collect();
    let spawn = level.spawn.map(|spawn| (level.scale().pixels(spawn.feet), spawn.guessed));
    let (coins, points) =
        (things.coins().count(), things.coins().map(|(_, points)| i64::from(points)).sum::<i64>());
    let (goals, ladders) = (things.goals().count(), level.terrain.ladder_cells);
    let enemies = things.all.iter().filter(|thing| thing.kind.is_enemy()).count();
    let movers = things.of_kind(Kind::Mover).len();
    let (size, tile) = (map.cells.size(), map.tile_size.as_ivec2());
    if arguments.json {
        let layers = accounts.iter().map(
            |it| json!({"name": it.layer.name(), "role": it.role, "why": it.why, "rule": it.rule}),
        );
        let facts = json!({
            "width": size.x, "height": size.y, "tile_width": tile.x, "tile_height": tile.y,
            "spawn": spawn.map(|(feet, guessed)| json!({"x": feet.x, "y": feet.y, "guessed": guessed})),
            "coins": coins, "points": points, "goals": goals, "ladder_cells": ladders,
            "enemies": enemies, "movers": movers,
            "layers": layers.collect::<Vec<_>>(), "warnings": warnings(&level),
        });
        super::print_json(out, &facts)?;
        return Ok(Outcome::Success);
    }

    let name = printable(&map.path.display().to_string());
    writeln!(out, "{name}: {} by {} tiles of {} by {} pixels\n", size.x, size.y, tile.x, tile.y)?;
    for account in &accounts {
        writeln!(
            out,
            "layer \"{}\" is {}: {}{}",
            printable(account.layer.name()),
            account.role,
            account.why,
            in_brackets(account.rule)
        )?;
        let unit = if account.layer.grid().is_some() { "tile" } else { "object" };
        let is_alike = |clue: &Clue| {
            clue.kind.class() == account.role && account.why.starts_with(&clue.why.to_string())
        };
        for (clue, count) in account.parts.iter().filter(|_| !account.parts.keys().all(is_alike)) {
            writeln!(
                out,
                "    {}{}, {}: {}{}",
                super::counted(*count, unit),
                account.ids(*clue),
                clue.kind.class(),
                clue.why,
                in_brackets(clue.rule)
            )?;
        }
    }
    writeln!(
        out,
        "\ncoins: {coins}, worth {points}; goals: {goals}; ladder cells: {ladders}; enemies: {enemies}; movers: {movers}"
    )?;
    match spawn {
        Some((feet, false)) => {
            writeln!(out, "The hero starts at its marker, at {:.0}, {:.0}.", feet.x, feet.y)?
        }
        Some((feet, true)) => writeln!(
            out,
            "The hero starts at {:.0}, {:.0}, the leftmost safe place. To choose, add a point of the class \"player\".",
            feet.x, feet.y
        )?,
        None => {}
    }
    if level.rules.movement.scale != 1.0 {
        writeln!(
            out,
            "Its marker is over two tiles tall, so it is {:.1} times its usual size. A point would leave it as usual.",
            level.rules.movement.scale
        )?;
    }
    writeln!(
        out,
        "To overrule any of this, set the Class of the layer, tile or object in Tiled: to solid, one_way, coin, decoration and so on."
    )?;
    out.flush()?;
    warnings(&level).into_iter().for_each(|warning| super::report("warning", warning));
    Ok(Outcome::Success)
}

fn in_brackets(rule: &str) -> String {
    if rule.is_empty() { String::new() } else { format!(" [{rule}]") }
}

fn warnings(level: &Level) -> Vec<String> {
    let mut all: Vec<String> = level.notes.lines().collect();
    if level.spawn.is_none() {
        all.push(notes::NOWHERE_TO_STAND.into());
    }
    if !level.things.has_goal() {
        all.push(notes::NO_GOAL.into());
    }
    all
}
