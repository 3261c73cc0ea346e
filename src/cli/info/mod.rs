//! `tilehop info`.

mod layers;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use glam::DVec2;
use layers::LayerSummary;
use serde_json::{Value, json};

use super::{Outcome, counted};
use crate::files::printable;
use crate::kinds::Kind;
use crate::level::guess::Dialect;
use crate::level::guess::explain::{self, Doubt, Finding};
use crate::level::rooms::Room;
use crate::level::terrain::Plane;
use crate::level::{Game, Level, notes};
use crate::map::{Part, world};

/// How many things that were not understood are named before the rest are only counted.
const NAMED_LEFTOVERS: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    map: PathBuf,
    /// Say only what is at this point, in the map's pixels
    #[arg(long, value_name = "X,Y", value_parser = super::point, allow_hyphen_values = true)]
    at: Option<DVec2>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// How much a level has of each sort of thing.
#[derive(serde::Serialize)]
struct Counts {
    coins: usize,
    points: i64,
    goals: usize,
    ladder_cells: usize,
    /// Cells of terrain, and things that move.
    hazards: usize,
    enemies: usize,
    movers: usize,
}

impl Counts {
    fn of(level: &Level) -> Self {
        let things = &level.things;
        Self {
            coins: things.coins().count(),
            points: things.coins().map(|(_, points)| i64::from(points)).sum(),
            goals: things.goals().count(),
            ladder_cells: level.terrain.ladder_cells,
            hazards: level.terrain.filled(Plane::Hazard).len() + things.of_kind(Kind::Hazard).len(),
            enemies: things.all.iter().filter(|thing| thing.kind.is_enemy()).count(),
            movers: things.of_kind(Kind::Mover).len(),
        }
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Outcome> {
    let (game, level) = super::open_map(&arguments.map)?;
    let origin = level.opened_by.map_or(DVec2::ZERO, |part| level.map.parts[part].position);
    let found = arguments.at.map(|pixel| explain::at(&level, origin + pixel));
    if arguments.json {
        super::print_json(out, &as_json(&level, found))?;
    } else if let Some(found) = found {
        print_findings(&found, out)?;
    } else {
        print(&game, &level, out)?;
        out.flush()?;
        for warning in warnings(&level) {
            super::report("warning", warning);
        }
    }
    Ok(Outcome::Success)
}

fn summaries(level: &Level) -> impl Iterator<Item = LayerSummary<'_>> {
    let layers = level.map.layers.iter().zip(&level.meanings);
    let layers = layers.filter(|(layer, _)| level.opened_by.is_none_or(|part| part == layer.part));
    layers.map(|(layer, meaning)| LayerSummary::of(layer, meaning))
}

/// The objects of another game's map that no rule could place.
fn leftovers(level: &Level) -> Vec<Doubt> {
    let mut doubts =
        if level.dialect == Dialect::Ours { Vec::new() } else { explain::doubts(level) };
    doubts.retain(|doubt| {
        doubt.finding.is_unplaced()
            && (doubt.finding.is_object || doubt.finding.clue.rule != "unknown")
    });
    doubts
}

fn as_json(level: &Level, found: Option<Vec<Finding>>) -> Value {
    let size = level.map.cells.size();
    let tile = level.map.tile_size.as_ivec2();
    let mut facts = json!(Counts::of(level));
    facts["width"] = size.x.into();
    facts["height"] = size.y.into();
    facts["tile_width"] = tile.x.into();
    facts["tile_height"] = tile.y.into();
    facts["spawn"] = json!(level.spawn.map(|spawn| {
        let feet = level.scale().pixels(spawn.feet);
        json!({"x": feet.x, "y": feet.y, "guessed": spawn.guessed})
    }));
    let file = |part: usize| world::name(&level.map.path, &level.map.parts[part].path);
    let layer = |summary: LayerSummary| {
        let mut layer = summary.json();
        if level.map.is_world() {
            layer["map"] = file(summary.part()).into();
        }
        layer
    };
    facts["layers"] = summaries(level).map(layer).collect();
    let room = |Room { area, part, title, .. }: &Room| {
        let (corner, size) = (area.min, area.size());
        json!({"map": file(*part), "title": title, "x": corner.x, "y": corner.y, "width": size.x, "height": size.y})
    };
    facts["rooms"] = level.rooms.all.iter().map(room).collect();
    facts["unplaced"] = leftovers(level)
        .into_iter()
        .map(|it| json!({"name": it.finding.key, "layer": it.finding.layer, "count": it.count}))
        .collect();
    facts["warnings"] = warnings(level).into();
    if let Some(found) = found {
        let entry = |Finding { clue, layer, .. }| json!({"kind": clue.kind.class(), "layer": layer, "why": clue.why.to_string(), "rule": clue.rule});
        facts["at"] = found.into_iter().map(entry).collect();
    }
    facts
}

fn print_findings(found: &[Finding], out: &mut impl Write) -> io::Result<()> {
    if found.is_empty() {
        writeln!(out, "Nothing is there.")?;
    }
    for finding in found {
        let (clue, layer) = (finding.clue, printable(&finding.layer));
        writeln!(out, "{}, in layer \"{layer}\": {} [{}]", clue.kind.class(), clue.why, clue.rule)?;
        if let Some(line) = finding.line() {
            writeln!(
                out,
                "    to change that, edit this under [classes] in game.toml: {}",
                printable(&line)
            )?;
        }
    }
    Ok(())
}

fn print(game: &Game, level: &Level, out: &mut impl Write) -> io::Result<()> {
    let name = printable(&level.map.path.display().to_string());
    let size = level.map.cells.size();
    let tile = level.map.tile_size.as_ivec2();
    writeln!(out, "{name}: {} by {} tiles of {} by {} pixels\n", size.x, size.y, tile.x, tile.y)?;
    let mut last_part = None;
    for summary in summaries(level) {
        if level.map.is_world() && last_part.replace(summary.part()) != Some(summary.part()) {
            let Part { path, position, .. } = &level.map.parts[summary.part()];
            let name = printable(&world::name(&level.map.path, path));
            writeln!(out, "{name}, at {}, {}:", position.x, position.y)?;
        }
        summary.print(out)?;
    }
    let Counts { coins, points, goals, ladder_cells, hazards, enemies, movers } = Counts::of(level);
    writeln!(
        out,
        "\ncoins: {coins}, worth {points}; goals: {goals}; ladder cells: {ladder_cells}; hazards: {hazards}; enemies: {enemies}; movers: {movers}"
    )?;
    print_start(game, level, out)?;
    print_leftovers(&leftovers(level), out)?;
    let unused = game.classes.unused(&[&level.map]);
    if !unused.is_empty() {
        writeln!(
            out,
            "These lines of [classes] name nothing in this map: {}.",
            printable(&unused.join(", "))
        )?;
    }
    writeln!(
        out,
        "To overrule any of this, set a Class in Tiled, or run `tilehop adopt` and edit the game.toml that it writes."
    )
}

fn print_start(game: &Game, level: &Level, out: &mut impl Write) -> io::Result<()> {
    let Some(spawn) = level.spawn else { return Ok(()) };
    let feet = level.scale().pixels(spawn.feet);
    let place = format!("{:.0}, {:.0}", feet.x, feet.y);
    if spawn.guessed {
        writeln!(
            out,
            "The hero starts at {place}, the leftmost safe place that leads anywhere. To choose, add a point of the class \"player\"."
        )?;
    } else if game.map_section(0).is_some_and(|section| section.start.is_some()) {
        writeln!(out, "The hero starts where game.toml says, at {place}.")?;
    } else {
        writeln!(out, "The hero starts at its marker, at {place}.")?;
    }
    let scale = level.rules.movement.scale;
    if scale != 1.0 {
        writeln!(
            out,
            "Its marker is over two tiles tall, so it is {scale:.1} times its usual size. A point would leave it as usual."
        )?;
    }
    Ok(())
}

fn print_leftovers(leftovers: &[Doubt], out: &mut impl Write) -> io::Result<()> {
    if leftovers.is_empty() {
        return Ok(());
    }
    let name = |doubt: &Doubt| {
        format!(
            "{} ({})",
            printable(doubt.finding.key.as_deref().unwrap_or("unnamed")),
            doubt.count
        )
    };
    let mut names: Vec<String> = leftovers.iter().take(NAMED_LEFTOVERS).map(name).collect();
    if leftovers.len() > NAMED_LEFTOVERS {
        names.push(counted(leftovers.len() - NAMED_LEFTOVERS, "other"));
    }
    writeln!(out, "Not understood, and so only drawn: {}.", names.join(", "))
}

fn warnings(level: &Level) -> Vec<String> {
    let mut all: Vec<String> = level.notes.lines().collect();
    if level.spawn.is_none() {
        all.push(notes::NOWHERE_TO_STAND.into());
    }
    if !level.has_end() {
        all.push(notes::NO_GOAL.into());
    }
    all
}
