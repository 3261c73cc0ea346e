//! Which level a record is of, and which game a save is of.

use super::*;

/// A game of four levels, of which two are finished.
fn half_played() -> Home {
    let home = Home::new();
    home.make("game", &[1, 2, 3, 4]);
    home.start("game").finish(0, 10).finish(1, 20);
    home
}

#[test]
fn an_assisted_or_slower_run_never_replaces_a_best_time_or_its_ghost() {
    let home = half_played();
    let mut game = home.start("game");
    let assisted = Finish { ticks: 5, coins: 9, assisted: true, continued: false };
    game.progress.finish(0, &game.game.load(0).unwrap(), assisted, Some(Vec::new()));
    assert_eq!(game.finish(0, 11).finish(1, 19).bests(), [10, 19, 0, 0]);
    assert_eq!((game.record(0).assisted_ticks, game.record(0).coins), (Some(5), 9));
}

#[test]
fn a_record_goes_with_a_change_to_play_and_is_back_when_that_is_undone() {
    let home = half_played();
    home.0.write("game/game.toml", "[defaults]\nrun_speed = 5");
    let mut slowed = home.start("game");
    assert_eq!(slowed.record(1), Record::default());
    assert!(slowed.progress.is_finished(1) && slowed.next() == Some((2, 20)));
    assert_eq!(slowed.finish(0, 99).bests(), [99, 0, 0, 0]);

    home.0.write("game/game.toml", "title = 'Quick'\n[defaults]\nmusic = 'cavern'");
    home.edit("game/level_1.tmx", "\n", "\r\n");
    home.edit("game/level_2.tmx", "<map ", "<map  ");
    assert_eq!(home.start("game").bests(), [10, 20, 0, 0]);
}

#[test]
fn renamed_levels_keep_continue_their_records_and_their_ghosts() {
    let home = half_played();
    home.rename("game/level_3.tmx", "game/zenith.tmx");
    home.rename("game/level_2.tmx", "game/level_5.tmx");
    let mut game = home.start("game");
    assert_eq!((game.bests(), game.next()), (vec![10, 0, 20, 0], Some((3, 20))));
    assert!(game.progress.is_finished(2) && !game.progress.is_finished(1));
}

#[test]
fn levels_that_are_renumbered_to_make_room_for_a_new_one_keep_everything() {
    let home = half_played();
    for number in [4, 3, 2] {
        home.rename(&format!("game/level_{number}.tmx"), &format!("game/level_{}.tmx", number + 1));
    }
    home.make_level("game/level_2.tmx", 9);
    for _ in 0..2 {
        let mut game = home.start("game");
        assert_eq!((game.bests(), game.next()), (vec![10, 0, 20, 0, 0], Some((3, 20))));
        assert!(!game.progress.is_finished(1));
    }
}

#[test]
fn continue_outlives_its_level() {
    let home = half_played();
    std::fs::remove_file(home.0.path("game/level_3.tmx")).unwrap();
    assert_eq!(home.start("game").next(), Some((2, 20)));
}

#[test]
fn a_game_that_is_moved_there_and_back_keeps_everything() {
    let home = half_played();
    home.make_level("game/level_4.tmx", 9);
    home.rename("game", "there");
    let mut moved = home.start("there");
    assert_eq!((moved.bests(), moved.next()), (vec![10, 20, 0, 0], Some((2, 20))));
    moved.finish(2, 30).finish(0, 9);
    home.rename("there", "game");
    let mut back = home.start("game");
    assert_eq!((back.bests(), back.next()), (vec![9, 20, 30, 0], Some((3, 30))));
}

#[test]
fn a_second_copy_has_the_progress_of_the_first_until_it_becomes_another_game() {
    let home = half_played();
    home.make("copy", &[1, 2, 3, 4]);
    assert_eq!(home.start("copy").next(), Some((2, 20)));
    home.make_level("copy/level_4.tmx", 9);
    home.start("copy").finish(2, 30);
    let mut first = home.start("game");
    assert_eq!((first.bests(), first.next()), (vec![10, 20, 0, 0], Some((2, 20))));
}

#[test]
fn different_games_share_nothing_even_if_they_began_alike() {
    let home = half_played();
    home.make("cousin", &[1, 2, 3, 9]);
    for (folder, manifest) in [("titled", "title = 'Another'"), ("named", "id = 'another'")] {
        home.make(folder, &[1, 2, 3, 4]);
        home.0.write(&format!("{folder}/game.toml"), manifest);
    }
    for folder in ["cousin", "titled", "named"] {
        let mut other = home.start(folder);
        assert_eq!((other.bests(), other.next()), (vec![0; 4], None), "{folder}");
    }
}

#[test]
fn a_game_that_takes_the_place_of_another_does_not_take_its_progress() {
    let home = half_played();
    home.rename("game", "old");
    home.make("game", &[5, 6, 7]);
    home.0.write("game/game.toml", "title = 'New'");
    assert_eq!(home.start("game").next(), None);
    home.start("game").finish(0, 50);
    let mut old = home.start("old");
    assert_eq!((old.bests(), old.next()), (vec![10, 20, 0, 0], Some((2, 20))));
}

#[test]
fn a_map_that_is_played_alone_keeps_its_record_wherever_it_goes_and_takes_nothing_else() {
    let home = half_played();
    assert_eq!(home.start("game/level_2.tmx").finish(0, 15).bests(), [15]);
    home.make("other", &[2, 8, 9]);
    assert_eq!(home.start("other/level_1.tmx").bests(), [15]);
    assert_eq!(home.start("other").next(), None);
    assert_eq!(home.start("game").next(), Some((2, 20)));
}
