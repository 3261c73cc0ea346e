//! `tilehop adopt`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use path_clean::PathClean;
use rayon::prelude::*;

use super::{Outcome, counted, number_within};
use crate::adopt::manifest::{ManifestEditor, MapLine};
use crate::adopt::moves::{self, Trial};
use crate::desktop::write::{self, Existing};
use crate::files::{Problem, printable};
use crate::level::game::MANIFEST;
use crate::level::guess::{Dialect, explain};
use crate::level::{Game, Level, notes};
use crate::prove::{self, Aim, SavedReplays};

#[derive(clap::Args)]
pub struct Arguments {
    /// A map, a folder of maps or a Tiled project
    path: PathBuf,
    /// How long to search with each set of moves; the usual moves get twice as long
    #[arg(long, value_name = "N", default_value_t = 5.0, value_parser = |text: &str| number_within(text, 0.0, 1e6))]
    seconds: f64,
}

/// What was found out about one level.
struct Adopted {
    level: Arc<Level>,
    trial: Trial,
    lines: Vec<MapLine>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Outcome> {
    let game = Game::open(&arguments.path)?;
    let file = game.root.join(MANIFEST).clean();
    write::rehearse(&file, Existing::Replace)?;
    let time = Duration::from_secs_f64(arguments.seconds);
    let results: Vec<_> =
        (0..game.levels.len()).into_par_iter().map(|index| adopt(&game, index, time)).collect();

    // Read only now, so that what its author saved during the search is kept.
    let text = if file.exists() { game.files.text(&file)? } else { String::new() };
    let mut editor = ManifestEditor::new(&file, text)?;
    let mut worst = Outcome::Success;
    let mut levels = Vec::new();
    for (index, result) in results.into_iter().enumerate() {
        match result {
            Ok(adopted) => levels.push((index, adopted)),
            Err(problem) => {
                super::report("error", problem);
                worst = Outcome::Unusable;
            }
        }
    }
    if levels.is_empty() {
        return Ok(worst);
    }
    let guessed = levels.iter().map(|(_, it)| &it.level).filter(|it| it.dialect != Dialect::Ours);
    let doubts: Vec<_> = guessed.flat_map(|level| explain::doubts(level)).collect();
    editor.add_doubts(&doubts, &game.classes);
    for (index, adopted) in &levels {
        let key = game.map_section(*index).map_or(game.level_key(*index), |it| it.key.clone());
        editor.add_map_lines(&key, &adopted.lines);
        writeln!(out, "{}", printable(&adopted.summary()))?;
        if !adopted.trial.is_finishable {
            worst = worst.max(Outcome::FoundFault);
        }
    }
    if !game.is_single_map && worst != Outcome::Unusable {
        let maps: Vec<_> = levels.iter().map(|(_, adopted)| &adopted.level.map).collect();
        for key in game.classes.unused(&maps) {
            super::report(
                "warning",
                Problem::new(&file, format!("`{key}` in [classes] names nothing in any level")),
            );
        }
    }
    let name = printable(&file.to_string_lossy());
    match editor.finish() {
        Some(text) => {
            write::bytes(&file, Existing::Replace, text.as_bytes())?;
            writeln!(out, "Wrote {name}. Edit it while you play, and the game follows.")?;
        }
        None => writeln!(out, "There is nothing to add to {name}.")?,
    }
    Ok(worst)
}

fn adopt(game: &Game, index: usize, time: Duration) -> Result<Adopted, Problem> {
    let level = Arc::new(game.load(index)?);
    let (hints, _) =
        SavedReplays::beside(&game.files, [&level.map.path]).load(&game.files, &level.map.path);
    let mut search = |tried: &Arc<Level>, aim| {
        let deadline = Instant::now() + if Arc::ptr_eq(tried, &level) { time * 2 } else { time };
        prove::prove(tried, aim, &hints, &mut || Instant::now() < deadline)
    };
    let mut trial = moves::mildest(game, index, &level, Aim::GoalAndCoins, &mut search)?;
    let mut lines = Vec::new();
    if let Some(spawn) = level.spawn.filter(|spawn| spawn.guessed) {
        let feet = level.scale().pixels(spawn.feet);
        let value =
            format!("[{}, {}]", (feet.x * 100.0).round() / 100.0, (feet.y * 100.0).round() / 100.0);
        lines.push(MapLine {
            name: "start",
            value,
            why: "a guess, as nothing in the map marks it".into(),
        });
    }
    if let Some(height) = trial.height {
        let why = "a taller hero does not fit the gaps".into();
        lines.push(MapLine { name: "hero_height", value: height.to_string(), why });
    } else if let Some(height) = moves::hero_height(game, index, &level, &trial, &mut search)? {
        let why = "so that the hero's art is drawn as it is".into();
        lines.push(MapLine { name: "hero_height", value: height.to_string(), why });
    }
    if moves::can_end_with_coins(game, index, &level, &trial, &mut search)? {
        let why = "a guess, as it has no goal".into();
        lines.push(MapLine { name: "finish_when", value: "\"all_coins\"".into(), why });
        trial.has_goal = true;
        trial.is_finishable = true;
    }
    if let Some(moves) = trial.moves {
        for (place, (name, value)) in moves.properties.iter().enumerate() {
            let why = if place == 0 {
                format!("the usual moves fall short, so it has {}", moves.name)
            } else {
                String::new()
            };
            lines.push(MapLine { name, value: (*value).into(), why });
        }
    }
    Ok(Adopted { level, trial, lines })
}

impl Adopted {
    fn summary(&self) -> String {
        let Trial { has_goal, is_finishable, coins, .. } = self.trial;
        let verdict = match (has_goal, is_finishable) {
            _ if self.level.spawn.is_none() => notes::NOWHERE_TO_STAND,
            (true, true) => "finishable",
            (true, false) => "no way to the goal was found",
            (false, _) => "no goal: name one in [classes]",
        };
        let mut summary = format!("{}: {verdict}", self.level.map.path.display());
        if coins > 0 {
            summary += &format!("; {} of {} reached", self.trial.reached(), counted(coins, "coin"));
        }
        if let Some(name) = self.trial.name() {
            summary += &format!("; with {name}");
        }
        summary
    }
}
