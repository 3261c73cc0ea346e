//! The files themselves: their formats, and what happens when one is damaged, newer or busy.

use super::super::checkpoint::CheckpointFile;
use super::super::ghost::Ghost;
use super::super::progress::Progress;
use super::*;

/// Reads a file that version 2 wrote, and shows that writing it again loses nothing.
fn sample<T: stored::Format + serde::Serialize>(name: &str) -> T {
    let path = Path::new("tests/stored/2").join(name);
    let text = std::fs::read_to_string(&path).unwrap();
    let value: T = stored::parse(&path, text.as_bytes()).unwrap();
    assert_eq!(toml::to_string(&value).unwrap(), text);
    value
}

#[test]
fn each_format_of_version_2_opens_whole() {
    let progress = sample::<Progress>("progress.toml");
    assert_eq!(progress.records.values().next().unwrap().ticks, Some(2101));
    assert_eq!(sample::<Settings>("settings.toml").pace(), 0.7);
    assert!(sample::<Ghost>("ghost.toml").trail.0[2].faces_left);
    assert_eq!(sample::<CheckpointFile>("checkpoint.toml").run.unwrap().carried_score, 140);
}

/// A game with a file of each sort.
fn played() -> Home {
    let home = Home::new();
    home.make("game", &[1, 2, 3]);
    play(&home, 20);
    home
}

/// Finishes the first level and changes a setting. Returns what the player was told.
fn play(home: &Home, ticks: u32) -> String {
    let mut game = home.start("game");
    let mut settings = GameSettings::open(&home.saves(), &game.game);
    settings.change(move |settings| settings.music = ticks as u8);
    game.finish(0, ticks).progress.flush();
    settings.flush();
    assert_eq!((game.bests()[0], settings.music), (ticks, ticks as u8));
    in_english([game.progress.take_notices(), settings.take_notices()].concat())
}

fn own_files(home: &Home) -> Vec<(PathBuf, Vec<u8>)> {
    [home.files("data"), home.files("config")].concat()
}

#[test]
fn a_newer_file_is_left_where_it_is_and_the_player_is_told() {
    let home = played();
    for (path, _) in own_files(&home) {
        std::fs::write(path, "version = 3\nnovel = true").unwrap();
    }
    let before = own_files(&home);
    let told = play(&home, 10);
    assert_eq!((before.len(), own_files(&home)), (3, before.clone()));
    for (path, _) in before {
        assert!(told.contains(&format!("{}: is from a newer version", path.display())), "{told}");
    }
}

#[test]
fn a_damaged_file_of_the_games_own_is_set_aside_whole_and_reported() {
    for (bytes, cause) in [(&b"version = 2\n[levels.le"[..], "line 2"), (b"\xff\x00", "not UTF-8")]
    {
        let home = played();
        let before = own_files(&home);
        for (path, _) in &before {
            std::fs::write(path, bytes).unwrap();
        }
        let told = play(&home, 10);
        assert_eq!(told.matches(cause).count(), 3, "{told}");
        for (path, _) in before {
            let aside = path.with_extension("set-aside-1.toml");
            assert!(told.contains(aside.file_name().unwrap().to_str().unwrap()));
            assert_eq!(std::fs::read(aside).unwrap(), bytes);
        }
        assert_eq!(play(&home, 9), "");
    }
}

#[test]
fn two_running_copies_keep_each_others_progress() {
    let home = Home::new();
    home.make("game", &[1, 2, 3, 4, 5, 6]);
    std::thread::scope(|scope| {
        for levels in [0..3, 3..6] {
            scope.spawn(|| {
                let mut copy = home.start("game");
                for index in levels {
                    copy.finish(index, 10);
                }
            });
        }
    });
    assert_eq!(home.start("game").bests(), [10; 6]);
}

#[test]
fn a_save_that_fails_leaves_the_old_one_whole_is_reported_and_is_made_up_for_later() {
    let home = played();
    let mut game = home.start("game");
    // Permissions would not stop a test that runs as root; a folder in a file's place does.
    let lock = home.0.path("data/.lock");
    std::fs::remove_file(&lock).unwrap();
    std::fs::create_dir(&lock).unwrap();
    assert_eq!(game.finish(1, 30).bests(), [20, 30, 0]);
    assert!(in_english(game.progress.take_notices()).starts_with("Not saved"));
    assert_eq!(home.start("game").bests(), [20, 0, 0]);
    std::fs::remove_dir(&lock).unwrap();
    game.finish(2, 40).progress.flush();
    assert_eq!(home.start("game").bests(), [20, 30, 40]);
}

#[test]
fn settings_follow_the_player_from_game_to_game_and_each_game_writes_only_its_own() {
    let home = Home::new();
    home.make("a", &[1]);
    home.make("b", &[2]);
    for saves in [home.saves(), Saves::in_memory()] {
        let open = |folder| GameSettings::open(&saves, &home.game(folder));
        let [mut a, mut b] = ["a", "b"].map(open);
        a.change(|settings| settings.music = 10);
        let [file_of_a] = &saves.config.list("settings")[..] else { panic!() };
        let bytes = saves.config.read(file_of_a);
        b.change(|settings| settings.effects = 20);
        assert_eq!((open("a").music, open("a").effects), (10, 20));
        assert_eq!(saves.config.read(file_of_a), bytes);
    }
}

#[test]
fn a_write_that_stops_half_way_leaves_the_old_file_whole_at_every_moment() {
    use std::io::{Error, ErrorKind, Write};

    use crate::desktop::write::{self, Existing};
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.toml");
    std::fs::write(&path, "old").unwrap();
    let failed = write::with(&path, Existing::Replace, |file| {
        file.write_all(b"half of the new")?;
        file.flush()?;
        // This is what a process that was killed here would leave.
        assert_eq!(std::fs::read(&path)?, b"old");
        Err(Error::from(ErrorKind::StorageFull))
    });
    assert!(failed.unwrap_err().cause.contains("could not be written"));
    assert_eq!(std::fs::read(&path).unwrap(), b"old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
