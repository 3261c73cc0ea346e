//! A game whose later levels come while it is played.

use std::path::Path;

use super::*;
use crate::files::{ArrivingFiles, Files};

#[test]
fn a_level_that_has_not_arrived_is_waited_for_and_progress_is_kept_meanwhile() {
    let folder = game(&[STROLL, STROLL]);
    let (disk, files) = (Files::under(folder.root()), ArrivingFiles::default());
    let arrive = |path: &Path| files.add(path, disk.read(path).unwrap().into_owned());
    for folder in [".", "tilesets", "backdrops"] {
        for path in disk.list(Path::new(folder)).unwrap() {
            arrive(&path);
        }
    }
    let second = Path::new("level_2.tmx");
    files.expect(second);
    let open = || {
        let levels = vec!["level_1.tmx".into(), second.into()];
        let game = Game::with_levels(&Files::new(files.clone()), levels).unwrap();
        Rig { app: App::new(game, setup(&folder)).unwrap(), canvas: Canvas::default() }
    };
    let mut rig = open();
    rig.pad(&[A, A]).stroll().pad(&[A]).wait(99).is_on("Loading").pad(&[B]).is_on("Title");
    rig.pad(&[A]).is_on("Loading");

    let mut again = open();
    again.pad(&[DOWN, DOWN, A]).is_on("Levels");
    arrive(second);
    assert_eq!(again.wait(1).attempt().start.index, 1);
    assert_eq!(rig.wait(1).is_on("Play").attempt().start, LevelStart { index: 1, score: 2 });
    assert_eq!(rig.warnings(), [""; 0]);
}
