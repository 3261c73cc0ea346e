//! Worlds on disk, from a plan for each map.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;

use super::folder::Folder;
use super::{Plan, Run};
use crate::author::{self, Theme};
use crate::level::{Game, Level};

pub struct WorldFolder {
    pub folder: Folder,
    /// Of `all.world`.
    pub path: PathBuf,
}

/// The maps are `a.tmx`, `b.tmx` and so on. Each comes with its place, in tiles.
pub fn world(maps: &[(Plan, [f64; 2])]) -> WorldFolder {
    let (folder, mut listed) = (Folder::new(), Vec::new());
    for ((plan, [x, y]), letter) in maps.iter().zip('a'..) {
        let name = format!("{letter}.tmx");
        author::write_map(&folder.path(&name), &plan.sketch, Theme::Meadow).unwrap();
        folder.write(&name, plan.tmx());
        listed.push(json!({"fileName": name, "x": x * 16.0, "y": y * 16.0}));
    }
    let path = folder.write("all.world", json!({"maps": listed, "type": "world"}).to_string());
    WorldFolder { folder, path }
}

impl WorldFolder {
    pub fn try_level(&self) -> Result<Level, String> {
        Game::open(&self.path).and_then(|game| game.load(0)).map_err(|it| self.tidy(it))
    }

    pub fn level(&self) -> Arc<Level> {
        Arc::new(self.try_level().unwrap())
    }

    pub fn start(&self) -> Run {
        Run::of(self.level())
    }

    pub fn notes(&self) -> String {
        self.tidy(self.level().notes.lines().collect::<Vec<_>>().join("\n"))
    }

    fn tidy(&self, message: impl ToString) -> String {
        message.to_string().replace(&format!("{}/", self.folder.root().display()), "")
    }
}
