//! Saves on a real disk, as games are edited, renamed and moved about.

mod files;
mod identity;
mod version_1;

use std::path::PathBuf;

use glam::IVec2;

use super::*;
use crate::author::{self, Theme};
use crate::desktop::saves;
use crate::scene::{HeroFrame, Pose};
use crate::testing::folder::Folder;
use crate::testing::plan;

/// A user's folder, which holds games and saves.
struct Home(Folder);

/// A game that has been started.
struct Running {
    game: Game,
    progress: GameProgress,
}

impl Home {
    fn new() -> Self {
        Self(Folder::new())
    }

    fn saves(&self) -> Saves {
        saves::within(&self.0.path("data"), &self.0.path("config"))
    }

    /// A game whose levels are floors of these `lengths`.
    fn make(&self, folder: &str, lengths: &[usize]) {
        for (length, number) in lengths.iter().zip(1..) {
            self.make_level(&format!("{folder}/level_{number}.tmx"), *length);
        }
    }

    fn make_level(&self, name: &str, length: usize) {
        let grid = format!("P{}G|##{}", ".".repeat(length), "#".repeat(length));
        let _ = std::fs::remove_file(self.0.path(name));
        author::write_map(&self.0.path(name), &plan(&grid).sketch, Theme::Meadow).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path(name)).unwrap()
    }

    fn edit(&self, name: &str, from: &str, to: &str) {
        assert!(self.read(name).contains(from));
        self.0.write(name, self.read(name).replace(from, to));
    }

    fn rename(&self, from: &str, to: &str) {
        std::fs::rename(self.0.path(from), self.0.path(to)).unwrap();
    }

    fn game(&self, path: &str) -> Game {
        Game::open(&self.0.path(path)).unwrap()
    }

    fn start(&self, path: &str) -> Running {
        self.run(self.game(path))
    }

    fn run(&self, game: Game) -> Running {
        let mut progress = GameProgress::open(&self.saves(), &game);
        progress.catch_up();
        Running { game, progress }
    }

    /// Every file in `folder` and below it, with its bytes.
    fn files(&self, folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let mut folders = vec![self.0.path(folder)];
        let mut files = Vec::new();
        while let Some(folder) = folders.pop() {
            for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
                match std::fs::read(&path) {
                    Ok(bytes) => files.push((path, bytes)),
                    Err(_) => folders.push(path),
                }
            }
        }
        files.retain(|(path, _)| !path.ends_with(".lock"));
        files.sort();
        files
    }
}

impl Running {
    /// Finishes a level in `ticks`, with a score of the same.
    fn finish(&mut self, index: usize, ticks: u32) -> &mut Self {
        let figure = HeroFrame { feet: IVec2::ZERO, pose: Pose::Run, faces_left: false };
        let run = Finish { ticks, coins: 1, assisted: false, continued: false };
        let level = self.game.load(index).unwrap();
        self.progress.finish(index, &level, run, Some(vec![figure; ticks as usize]));
        self.progress.pass(index, ticks.into());
        self
    }

    fn record(&self, index: usize) -> Record {
        self.progress.record(&self.game.load(index).unwrap())
    }

    /// The best time in each level, or 0. Each must have a ghost of just that length.
    #[track_caller]
    fn bests(&mut self) -> Vec<u32> {
        let mut bests = Vec::new();
        for index in 0..self.game.levels.len() {
            let best = self.record(index).ticks.unwrap_or(0);
            let ghost = self.progress.ghost(index, &self.game.load(index).unwrap());
            assert_eq!(ghost.len() as u32, best);
            bests.push(best);
        }
        bests
    }

    /// The index and the score that Continue leads to.
    fn next(&self) -> Option<(usize, i64)> {
        self.progress.bookmark().map(|start| (start.index, start.score))
    }
}

fn in_english(notices: Vec<notice::Notice>) -> String {
    let words = crate::scene::theme::Words::default();
    notices.iter().map(|notice| notice.in_words(&words)).collect::<Vec<_>>().join("\n")
}
