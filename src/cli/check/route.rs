//! Saves the route that was found, without losing a better replay or another map's.

use std::path::Path;
use std::sync::Arc;

use crate::cli::{self, output};
use crate::desktop::write::{self, Existing};
use crate::files::{self, Files, Problem};
use crate::level::game::LEVEL_EXTENSIONS;
use crate::level::{Game, Level};
use crate::prove::{SavedReplays, Trap};
use crate::world::{Replay, Status, World};

/// Refuses a `path` that may not take a route through the one level of `game`.
pub fn allow(path: &Path, game: &Game) -> Result<(), Problem> {
    output::REPLAY.allow(path, &game.files)?;
    let (disk, target) = (Files::disk(), write::real_path(path));
    let maps = disk.find(files::folder_of(&target), LEVEL_EXTENSIONS).unwrap_or_default();
    let hints = SavedReplays::beside(&disk, &maps);
    let owners: Vec<_> = maps.iter().filter(|map| hints.paths(map).contains(&target)).collect();
    let own = disk.canonical(&game.levels[0]);
    match owners.first() {
        Some(other) if owners.iter().all(|map| disk.canonical(map) != own) => {
            let cause = format!("is the replay of {}, so it was left as it is", other.display());
            Err(Problem::new(path, cause))
        }
        _ => Ok(()),
    }
}

pub fn save(path: &Path, level: &Arc<Level>, route: &Replay) -> Result<(), Problem> {
    let warn = |cause: &str| cli::report("warning", Problem::new(path, cause));
    let text = Files::disk().text(&write::real_path(path)).unwrap_or_default();
    if text.is_empty() {
        return write::bytes(path, Existing::Replace, route.to_string().as_bytes());
    }
    let earlier = Replay::parse(path, &text).ok();
    if earlier.as_ref() == Some(route) {
        return Ok(());
    }
    let earlier = earlier.and_then(|replay| Finish::of(level, replay));
    if let (Some(earlier), Some(found)) = (earlier, Finish::of(level, route.clone()))
        && (earlier.ticks < found.ticks || earlier.score > found.score)
    {
        warn(
            "finishes sooner or scores more than the route that was found, so it was left as it is",
        );
        return Ok(());
    }
    write::bytes(path, Existing::Replace, route.to_string().as_bytes())?;
    if earlier.is_none() {
        warn("held a replay that does not finish this map, which the route has replaced");
    }
    Ok(())
}

/// Saves the way into each trap in `folder`, as `MAP.trap-1.replay` and so on.
pub fn save_traps(
    folder: &Path,
    level: &Level,
    traps: &[Trap],
    game: &Game,
) -> Result<(), Problem> {
    let name = level.map.path.file_stem().unwrap_or_default().to_string_lossy();
    for (trap, number) in traps.iter().zip(1..) {
        let path = folder.join(format!("{name}.trap-{number}.replay"));
        output::REPLAY.allow(&path, &game.files)?;
        write::bytes(&path, Existing::Replace, trap.replay.to_string().as_bytes())?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Finish {
    ticks: usize,
    score: i64,
}

impl Finish {
    /// `None` if `replay` does not finish `level`.
    fn of(level: &Arc<Level>, replay: Replay) -> Option<Self> {
        let mut world = World::new(Arc::clone(level)).ok()?;
        let mut events = Vec::new();
        let last_tick = replay.into_ticks().position(|buttons| {
            events.clear();
            world.step(buttons, &mut events);
            world.status() != Status::Playing
        })?;
        (world.status() == Status::Finished)
            .then(|| Self { ticks: last_tick + 1, score: world.score() })
    }
}
