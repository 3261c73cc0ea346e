//! What is kept from one run of the game to the next.

use std::sync::Arc;

use super::*;

#[test]
fn progress_and_the_ghost_survive_a_restart() {
    let folder = game(&[STROLL, STROLL, STROLL]);
    Rig::open(&folder, ".").pad(&[A, A]).stroll();
    let mut rig = Rig::open(&folder, ".");
    assert_eq!(rig.pad(&[A]).is_on("Play").attempt().score(), 2);
    assert_eq!(rig.attempt().start.index, 1);

    let mut rig = Rig::open(&folder, ".");
    rig.pad(&[DOWN, DOWN, A])
        .is_on("Levels")
        .pad(&[PadButton::DPadRight, A])
        .is_on("Levels")
        .pad(&[LEFT, LEFT, A])
        .is_on("Play");
    let with_ghost = rig.wait(20).canvas.list.quads.len();
    rig.app.session.change_settings(|settings| settings.ghost = false);
    assert_eq!(rig.wait(1).canvas.list.quads.len(), with_ghost - 1);
}

#[test]
fn an_assisted_run_unlocks_the_next_level_and_is_marked() {
    let folder = game(&["P.^...G|#######", STROLL]);
    let mut rig = Rig::open(&folder, ".");
    rig.app.session.change_settings(|settings| settings.invincible = true);
    let record = rig.pad(&[A, A]).stroll().is_on("Results").record();
    assert!(
        record.ticks.is_none()
            && record.assisted_ticks.is_some()
            && rig.app.session.progress.is_unlocked(1)
    );
}

#[test]
fn playing_from_the_level_select_costs_continue_none_of_its_score() {
    let folder = game(&[STROLL; 4]);
    Rig::open(&folder, ".").pad(&[A, A]).stroll().pad(&[A]).stroll();
    let carried = || Rig::open(&folder, ".").bookmark().map(|mark| (mark.index, mark.score));
    Rig::open(&folder, ".").pad(&[DOWN, DOWN, A, LEFT, A]).stroll().is_on("Results");
    assert_eq!(carried(), Some((2, 4)));
    Rig::open(&folder, ".").pad(&[DOWN, DOWN, A, A]).stroll().is_on("Results");
    assert_eq!(carried(), Some((3, 6)));
}

#[test]
fn a_level_added_to_a_finished_game_is_open() {
    let folder = game(&[STROLL]);
    Rig::open(&folder, ".").pad(&[A, A]).stroll();
    folder.write("level_2.tmx", plan(STROLL).tmx());
    Rig::open(&folder, ".").pad(&[DOWN, A, PadButton::DPadRight, A]).is_on("Play");
}

#[test]
fn a_slower_run_under_a_broken_save_leaves_the_best_time_alone() {
    let folder = game(&[STROLL]);
    let mut rig = Rig::open(&folder, "level_1.tmx");
    let best = rig.stroll().record();
    assert!(best.ticks.is_some());
    folder.write("level_1.tmx", "<map");
    rig.app.reload();
    assert_eq!(rig.pad(&[A]).wait(99).stroll().is_on("Results").record(), best);
}

#[test]
fn a_new_game_does_not_put_continue_back() {
    let folder = game(&[STROLL; 4]);
    Rig::open(&folder, ".").pad(&[A, A]).stroll().pad(&[A]).stroll();
    let mut rig = Rig::open(&folder, ".");
    assert_eq!(rig.pad(&[DOWN, A]).stroll().is_on("Results").attempt().start.index, 0);
    assert_eq!(rig.bookmark(), Some(LevelStart { index: 2, score: 4 }));
}

#[test]
fn the_title_offers_continue_for_a_game_that_was_moved() {
    let folder = game(&[STROLL, STROLL]);
    Rig::open(&folder, ".").pad(&[A, A]).stroll();
    let moved = game(&[STROLL, STROLL]);
    let mut rig = Rig::with(&moved, ".", setup(&folder));
    assert_eq!(rig.wait(1).wait(1).pad(&[A]).is_on("Play").attempt().start.index, 1);
}

#[test]
fn what_could_not_be_saved_is_saved_at_exit() {
    let folder = game(&[STROLL, STROLL]);
    let obstacles = ["data", "config"].map(|name| folder.write(name, "a file in the way"));
    let mut rig = Rig::open(&folder, ".");
    rig.app.session.change_settings(|settings| settings.music = 10);
    rig.pad(&[A, A]).stroll();
    assert!(rig.app.session.notices.banner().unwrap().starts_with("Not saved"));
    for obstacle in obstacles {
        std::fs::remove_file(obstacle).unwrap();
    }
    rig.app.close();

    let mut rig = Rig::open(&folder, ".");
    assert_eq!(rig.bookmark().unwrap().index, 1);
    assert_eq!(rig.app.settings().music, 10);
    let level = Arc::clone(&rig.attempt().world.level);
    assert_eq!(Some(rig.app.session.progress.ghost(0, &level).len() as u32), rig.record().ticks);
}

#[test]
fn the_best_try_is_recorded_and_not_the_last() {
    let folder = game(&[STROLL]);
    let mut rig = Rig::with(&folder, "level_1.tmx", Setup { records: true, ..setup(&folder) });
    rig.wait(20).stroll().keys(&[Key::KeyR]);
    let quickest = rig.stroll().is_on("Results").attempt().world.tick().0;
    rig.keys(&[Key::KeyR]).wait(9).stroll().keys(&[Key::KeyR, Key::Space]);
    let best = rig.app.recorder().unwrap().best(rig.app.game()).unwrap();
    assert_eq!((best.grade, best.ticks), (Grade::Proof, quickest));
}
