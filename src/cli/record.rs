//! Saves what `play --record` has recorded, unless the file holds something better.

use std::path::Path;
use std::sync::Arc;

use super::counted;
use crate::desktop::write::{self, Existing};
use crate::files::{self, Files, Problem};
use crate::level::Game;
use crate::level::units::Ticks;
use crate::prove::replays_beside;
use crate::screens::{Grade, Recorder};
use crate::world::Replay;

/// Returns what was done, for the user.
pub fn save(path: &Path, recorder: &Recorder, game: &Game) -> Result<String, Problem> {
    let name = path.display();
    let Some(best) = recorder.best(game) else {
        return Ok(format!("no try was recorded, so {name} was not written"));
    };
    let result = match best.grade {
        Grade::Proof => "finishes",
        Grade::FinishedAfterDying => "finishes after dying, so it is no proof for `check`",
        Grade::Unfinished | Grade::Idle => "does not finish",
    };
    if let Some(reason) = reason_to_keep(path, best.grade, game) {
        return Ok(format!("{name} {reason}, and was left as it is: the best try {result}"));
    }
    write::bytes(path, Existing::Replace, best.replay.to_string().as_bytes())?;
    let tries = match recorder.tries() {
        1 => "the one try".into(),
        count => format!("the best of {count} tries"),
    };
    let length =
        format!("{} ({:.2} s)", counted(best.ticks as usize, "tick"), Ticks(best.ticks).seconds());
    Ok(format!("saved {tries} as {name}: it has {length}, and {result}"))
}

/// Why what is at `path` is worth more than a try of `grade`, if it is.
fn reason_to_keep(path: &Path, grade: Grade, game: &Game) -> Option<String> {
    if grade == Grade::Proof || path.metadata().ok()?.len() == 0 {
        return None;
    }
    let Ok(old) = Replay::load(&Files::disk(), path) else {
        return (!grade.finishes()).then(|| "is a replay that cannot be read".into());
    };
    // It may be the proof of another level than the one that was played.
    for game in [game.clone()].into_iter().chain(maps_proven_by(path)) {
        for index in 0..game.levels.len() {
            let Ok(level) = game.load(index).map(Arc::new) else { continue };
            let (old_grade, _) = Grade::of(&old, &level);
            if old_grade.finishes() && old_grade > grade {
                let deaths = if old_grade == Grade::Proof { " with no death" } else { "" };
                return Some(format!("finishes {}{deaths}", level.map.path.display()));
            }
        }
    }
    None
}

/// The maps beside `replay` for which `check` would read it.
fn maps_proven_by(replay: &Path) -> Vec<Game> {
    let disk = Files::disk();
    let is_named_for = |map: &Path| {
        replays_beside(&disk, map).iter().any(|it| it.file_name() == replay.file_name())
    };
    let maps = disk.find(files::folder_of(replay), crate::level::game::LEVEL_EXTENSIONS);
    let named = maps.unwrap_or_default().into_iter().filter(|map| is_named_for(map));
    named.filter_map(|map| Game::open(&map).ok()).collect()
}
