use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::*;
use crate::files::Files;
use crate::world::Replay;

/// Reads a file that version 1 wrote, and shows that writing it again loses nothing.
fn sample<T: Serialize + DeserializeOwned>(name: &str) -> T {
    let path = Path::new("tests/stored/1").join(name);
    let text = std::fs::read_to_string(&path).unwrap();
    let value: T = stored::parse(&path, text.as_bytes()).unwrap();
    assert_eq!(toml::to_string(&value).unwrap(), text);
    value
}

#[test]
fn each_format_that_was_ever_stored_opens_whole() {
    assert_eq!(
        sample::<Progress>("progress.toml").record("tilehop", "level_1.tmx").unwrap().ticks,
        Some(2101)
    );
    assert_eq!(sample::<Settings>("settings.toml").pace(), 0.7);
    assert!(sample::<Ghost>("ghost.toml").trail.0[2].faces_left);
    assert_eq!(
        Replay::load(&Files::disk(), Path::new("tests/stored/1/run.replay"))
            .unwrap()
            .into_ticks()
            .count(),
        53
    );
}

fn open(folder: &Path) -> Stored<Progress> {
    Saves::within(folder, folder).progress
}

fn unlock(progress: &mut Stored<Progress>, level: &'static str) {
    progress.change(move |progress| _ = progress.record_mut("game", level));
}

fn unlocked(folder: &Path) -> Vec<String> {
    open(folder).games["game"].levels.keys().cloned().collect()
}

#[test]
fn two_running_copies_keep_each_others_progress() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for levels in [["a", "b", "c"], ["d", "e", "f"]] {
            let folder = folder.path();
            scope.spawn(move || {
                let mut copy = open(folder);
                levels.into_iter().for_each(|level| unlock(&mut copy, level));
            });
        }
    });
    assert_eq!(unlocked(folder.path()), ["a", "b", "c", "d", "e", "f"]);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_untouched_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    let cases: [(&[u8], _); 3] = [
        (b"version = 1\n[games.ga", "line 2"),
        (b"version = 2\nnovel = 1", "newer version"),
        (b"\xff\x00", "UTF-8"),
    ];
    for ((bytes, cause), number) in cases.into_iter().zip(1..) {
        std::fs::write(folder.path().join("progress.toml"), bytes).unwrap();
        let mut progress = open(folder.path());
        let aside = format!("progress.set-aside-{number}.toml");
        assert!(
            progress.notices[0].contains(cause) && progress.notices[0].contains(&aside),
            "{:?}",
            progress.notices
        );
        unlock(&mut progress, "a");
        assert_eq!(std::fs::read(folder.path().join(aside)).unwrap(), bytes);
    }
}

#[test]
fn a_save_that_fails_leaves_the_old_one_whole_is_reported_and_is_made_up_for_later() {
    let folder = tempfile::tempdir().unwrap();
    let (mut progress, lock) = (open(folder.path()), folder.path().join(".lock"));
    unlock(&mut progress, "a");
    // Permissions would not stop a test that runs as root; a folder in a file's place does.
    std::fs::remove_file(&lock).unwrap();
    std::fs::create_dir(&lock).unwrap();
    unlock(&mut progress, "b");
    assert!(progress.notices[0].starts_with("Not saved") && progress.record("game", "b").is_some());
    assert_eq!(unlocked(folder.path()), ["a"]);
    std::fs::remove_dir(&lock).unwrap();
    unlock(&mut progress, "c");
    assert_eq!(unlocked(folder.path()), ["a", "b", "c"]);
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

#[test]
fn an_assisted_run_never_replaces_a_best_time_and_an_edited_map_starts_anew() {
    let mut record = Record::default();
    for (ticks, assisted, map, best) in [
        (900, false, "a", 900),
        (950, false, "a", 900),
        (100, true, "a", 900),
        (990, false, "b", 990),
    ] {
        record.add(&Finish { ticks, coins: ticks / 100, assisted, map: map.into() });
        assert_eq!(record.ticks, Some(best));
    }
    assert_eq!((record.assisted_ticks, record.coins), (Some(100), 9));
}
