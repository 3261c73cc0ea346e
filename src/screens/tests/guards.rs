//! The way back to a checkpoint, and the presses that would lose a run.

use super::*;

/// A checkpoint, and then a pit that cannot be jumped out of.
const PIT: &str =
    "P.C..........|#####......##|#####......##|#####......##|#####......##|#############";

fn stuck(folder: &Folder, path: &str) -> Rig {
    let mut rig = Rig::with(folder, path, Setup { records: true, level: Some(0), ..setup(folder) });
    assert_eq!(rig.stroll().attempt().world.position()[1], 80.0);
    rig
}

#[test]
fn back_to_checkpoint_is_a_death_that_a_recording_plays_back() {
    let folder = game(&[PIT]);
    for keys in [&[Key::Escape, Key::ArrowDown, Key::Enter][..], &[Key::Backspace]] {
        let mut rig = stuck(&folder, "level_1.tmx");
        let world = rig.keys(keys).is_on("Play").wait(40).attempt().world.clone();
        assert_eq!((world.position(), world.progress.deaths()), ([40.0, 16.0], 1));

        let replay = rig.recorded();
        let mut again = Rig::with(&folder, "level_1.tmx", Setup { replay, ..setup(&folder) });
        assert_eq!(again.wait(300).attempt().world.position(), world.position());
    }
}

#[test]
fn a_restart_is_instant_until_there_is_something_to_lose_and_then_takes_two_presses() {
    for grid in [PIT, "P.o....|#######", "P.K....|#######"] {
        let folder = game(&[grid]);
        let mut rig = Rig::open(&folder, "level_1.tmx");
        assert_eq!(rig.wait(200).keys(&[Key::KeyR]).attempt().world.tick().0, 1);
        assert!(rig.stroll().keys(&[Key::KeyR]).attempt().world.tick().0 > 130);
        assert!(rig.wait(200).pad(&[PadButton::Select]).attempt().world.tick().0 > 330);
        assert_eq!(rig.pad(&[PadButton::Select]).attempt().world.tick().0, 1);
        assert!(rig.wait(2000).keys(&[Key::KeyR]).attempt().world.tick().0 > 2000);
    }
}

#[test]
fn the_pause_menu_asks_before_it_loses_a_run_and_a_press_too_many_says_no() {
    let folder = game(&[PIT]);
    for (to_choice, screen) in
        [(&[DOWN, DOWN][..], "Play"), (&[UP, UP], "Title"), (&[UP], "nothing")]
    {
        let mut rig = stuck(&folder, ".");
        rig.pad(&[START]).pad(to_choice).pad(&[A]).is_on("Confirm").pad(&[A]).is_on("Pause");
        assert_eq!(rig.attempt().world.tick().0, 130);
        rig.pad(&[A, DOWN, A]).is_on(screen);
        assert!(screen == "nothing" || rig.attempt().world.tick().0 < 2);
    }
}

#[test]
fn giving_up_the_last_life_is_asked_about() {
    let folder = game(&[PIT]);
    folder.write("game.toml", "[defaults]\nlives = 1");
    let mut rig = stuck(&folder, ".");
    rig.keys(&[Key::Backspace]).wait(60).is_on("Play");
    rig.keys(&[Key::Backspace]).wait(60).is_on("GameOver");
    let mut rig = stuck(&folder, ".");
    rig.pad(&[START, DOWN, A]).is_on("Confirm").pad(&[DOWN, A]).wait(60).is_on("GameOver");
}
