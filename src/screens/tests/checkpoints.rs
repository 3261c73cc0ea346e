//! Leaving a level at a checkpoint, and coming back. A `Rig` that is dropped has been killed.

use super::*;

/// One stroll passes the checkpoint and the second coin, and one from the checkpoint finishes.
const HALL: &str = "P.o..C.o......G|###############";
const CHECKPOINT: [f64; 2] = [88.0, 16.0];

/// From the title of a new game to just past the first level's checkpoint.
fn past_checkpoint(folder: &Folder) -> Rig {
    let mut rig = Rig::open(folder, ".");
    rig.pad(&[A, A]).stroll().is_on("Play");
    rig
}

fn continued(folder: &Folder) -> Rig {
    let mut rig = Rig::open(folder, ".");
    rig.wait(1).wait(1).pad(&[A]).is_on("Play");
    rig
}

fn can_continue(folder: &Folder) -> bool {
    let mut rig = Rig::open(folder, ".");
    rig.app.session.progress.saved_run(0).is_some()
        || rig.app.session.progress.continuation().is_some_and(|start| start.index == 0)
}

#[test]
fn a_kill_keeps_the_run_as_at_the_checkpoint_and_a_quit_also_what_came_after() {
    for (quits, coins, ticks) in [(false, 1, 25..60), (true, 2, 130..140)] {
        let folder = game(&[HALL]);
        let mut first = past_checkpoint(&folder);
        if quits {
            first.app.close();
        }
        let world = continued(&folder).attempt().world.clone();
        assert_eq!((world.position(), world.progress.coins()), (CHECKPOINT, coins));
        assert!(ticks.contains(&world.tick().0), "{}", world.tick().0);
    }
}

#[test]
fn a_continued_run_counts_its_coins_and_score_but_its_time_is_kept_apart_with_no_ghost() {
    let folder = game(&[STROLL, HALL, STROLL]);
    Rig::open(&folder, ".").pad(&[A, A]).stroll().pad(&[A]).stroll();
    let mut rig = continued(&folder);
    let record = rig.stroll().is_on("Results").record();
    let ticks = Some(rig.attempt().world.tick().0);
    assert_eq!(record, Record { continued_ticks: ticks, coins: 2, ..Record::default() });
    assert_eq!(continued(&folder).attempt().start, LevelStart { index: 2, score: 4 });
}

#[test]
fn an_assist_that_was_used_before_the_save_still_marks_the_run() {
    let folder = game(&[HALL]);
    let mut rig = Rig::open(&folder, ".");
    rig.app.session.change_settings(|settings| settings.invincible = true);
    rig.pad(&[A, A]).stroll().app.session.change_settings(|settings| settings.invincible = false);
    let record = continued(&folder).stroll().record();
    assert!(record.assisted_ticks.is_some() && record.continued_ticks.is_none());
}

#[test]
fn a_run_in_a_level_that_was_edited_since_goes_on_and_sets_no_record() {
    let folder = game(&[HALL]);
    past_checkpoint(&folder);
    folder.write("level_1.tmx", plan("P.o..C....G|###########").tmx());
    let mut rig = continued(&folder);
    assert!(rig.app.session.notices.banner().unwrap().contains("has changed"));
    rig.app.close();
    let mut rig = continued(&folder);
    assert_eq!(rig.attempt().world.position(), CHECKPOINT);
    assert_eq!(rig.stroll().is_on("Results").record(), Record::default());
}

#[test]
fn finishing_and_restarting_end_the_saved_run_and_quitting_to_the_title_does_not() {
    type Ending = fn(&mut Rig) -> &mut Rig;
    let endings: [(Ending, bool); 3] = [
        (|rig| rig.stroll().is_on("Results"), false),
        (|rig| rig.keys(&[Key::KeyR, Key::KeyR]), false),
        (|rig| rig.pad(&[START, UP, UP, A, DOWN, A]).is_on("Title"), true),
    ];
    for (end, is_kept) in endings {
        let folder = game(&[HALL]);
        end(&mut past_checkpoint(&folder)).app.close();
        assert_eq!(can_continue(&folder), is_kept);
    }
}

#[test]
fn a_kill_gives_no_life_back_and_the_last_life_ends_the_saved_run() {
    let folder = game(&[HALL]);
    folder.write("game.toml", "[defaults]\nlives = 2");
    past_checkpoint(&folder).keys(&[Key::Backspace]);
    let mut rig = continued(&folder);
    assert_eq!(rig.attempt().world.progress.deaths(), 1);
    rig.keys(&[Key::Backspace, Key::Backspace]).app.close();
    assert!(!can_continue(&folder));
}

#[test]
fn any_other_way_into_the_level_asks_and_a_press_too_many_continues() {
    let folder = game(&[HALL]);
    past_checkpoint(&folder);
    let mut new_game = Rig::open(&folder, ".");
    new_game.pad(&[DOWN, A, A]);
    for mut rig in [new_game, Rig::open(&folder, "level_1.tmx")] {
        let world = &rig.is_on("SavedRun").pad(&[A]).is_on("Play").attempt().world;
        assert_eq!(world.position(), CHECKPOINT);
    }
    let mut rig = Rig::open(&folder, "level_1.tmx");
    assert_eq!(rig.pad(&[DOWN, A]).is_on("Play").attempt().world.tick().0, 1);
    assert!(!can_continue(&folder));
}

#[test]
fn playing_another_level_loses_no_saved_run() {
    let folder = game(&[HALL, HALL]);
    past_checkpoint(&folder).stroll().pad(&[A]).stroll().is_on("Play");
    Rig::open(&folder, ".").pad(&[DOWN, A]).stroll().is_on("Play");
    let mut rig = continued(&folder);
    assert_eq!(rig.attempt().start.index, 0);
    rig.stroll().is_on("Results");
    let rig = continued(&folder);
    assert_eq!(rig.attempt().start, LevelStart { index: 1, score: 2 });
    assert_eq!(rig.attempt().world.position(), CHECKPOINT);
}

#[test]
fn a_recording_and_a_replay_start_at_the_start_and_leave_the_saved_run_alone() {
    let folder = game(&[HALL]);
    past_checkpoint(&folder);
    for (records, replay) in [(true, None), (false, Some(script("200 right")))] {
        let mut rig =
            Rig::with(&folder, "level_1.tmx", Setup { records, replay, ..setup(&folder) });
        assert_eq!(rig.is_on("Play").attempt().world.tick().0, 0);
        assert_eq!(rig.stroll().stroll().attempt().world.status(), crate::world::Status::Finished);
        rig.app.close();
    }
    assert_eq!(continued(&folder).attempt().world.position(), CHECKPOINT);
}

#[test]
fn the_saved_run_follows_a_level_that_is_renamed_and_a_game_that_is_moved() {
    let folder = game(&[HALL]);
    past_checkpoint(&folder);
    let moved = game(&[HALL]);
    let mut rig = Rig::with(&moved, ".", setup(&folder));
    assert_eq!(rig.wait(1).wait(1).pad(&[A]).attempt().world.position(), CHECKPOINT);
    rig.stroll().is_on("Results");

    std::fs::rename(folder.path("level_1.tmx"), folder.path("level_2.tmx")).unwrap();
    folder.write("level_1.tmx", plan(STROLL).tmx());
    let rig = continued(&folder);
    assert_eq!((rig.attempt().start.index, rig.attempt().world.position()), (1, CHECKPOINT));
}

#[test]
fn a_damaged_checkpoint_is_set_aside_and_its_level_starts_afresh() {
    let folder = game(&[HALL]);
    past_checkpoint(&folder);
    let only = |folder: std::path::PathBuf| folder.read_dir().unwrap().next().unwrap().unwrap();
    std::fs::write(only(only(folder.path("data/checkpoints")).path()).path(), "[run").unwrap();
    let rig = continued(&folder);
    assert!(rig.app.session.notices.banner().unwrap().contains("set aside"));
    assert_eq!(rig.attempt().world.tick().0, 1);
}

#[test]
fn in_a_world_that_is_laid_out_anew_each_map_keeps_what_was_taken_in_it() {
    let folder = game(&["P.o..|#####", ".o.C#|#####", "..o.G|#####"]);
    let lay_out = |order: [u32; 3]| {
        let map = |(number, x): (u32, u32)| {
            format!(r#"{{"fileName": "level_{number}.tmx", "x": {x}, "y": 0}}"#)
        };
        let maps: Vec<String> = order.into_iter().zip([0, 80, 160]).map(map).collect();
        folder.write("all.world", format!(r#"{{"maps": [{}]}}"#, maps.join(",")));
        Rig::open(&folder, "all.world")
    };
    lay_out([1, 2, 3]).stroll();
    assert_eq!(lay_out([1, 2, 3]).is_on("SavedRun").attempt().stage.seen.iter().count(), 2);
    let world = lay_out([1, 3, 2]).attempt().world.clone();
    assert_eq!(world.position(), [216.0, 16.0]);
    let left = world
        .level
        .things
        .coins()
        .filter(|(id, _)| !world.is_gone(*id))
        .map(|(id, _)| world.rect_of(id).min.x / 32);
    assert_eq!(left.collect::<Vec<_>>(), [7]);
}
