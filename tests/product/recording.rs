//! `play --record`, and what is saved when a signal ends the game.

use crate::support::{TILEHOP, User, finish};

const PLAIN: &str = "--painter cpu --size 320x240 --mute";

#[test]
fn a_signal_saves_the_recording_and_the_screenshot() {
    let user = User::with_screen();
    user.import("level.tmx", "P....|#####");
    for signal in ["INT", "TERM", "HUP"] {
        let outputs = format!("--record {signal}.replay --screenshot {signal}.png");
        let (mut game, _) = user.play(TILEHOP, &format!("level.tmx {PLAIN} {outputs}"), "Tilehop");
        user.xdotool("key z sleep 1");
        finish(&mut user.command("kill", &format!("-{signal} {}", game.0.id()))).ok();
        assert!(game.0.wait().unwrap().success(), "{}", user.read("err.log"));
        assert!(user.read(&format!("{signal}.replay")).contains("jump"));
        assert_eq!(user.picture(&format!("{signal}.png")).dimensions(), (320, 240));
    }
}

#[test]
fn a_replay_that_finishes_is_never_replaced_by_a_worse_try() {
    let user = User::with_screen();
    user.import("one.tmx", "P..G|####");
    user.import("two.tmx", "G..P|####");
    let proof = "40 right";
    let after_dying = "1 respawn\n40\n40 right";
    for (name, old, new, is_kept) in [
        ("run", proof, "5 right", true),
        ("run", proof, after_dying, true),
        ("run", after_dying, "5 right", true),
        ("run", "40 rihgt", "5 right", true),
        ("two", "40 left", "5 right", true),
        ("run", "3 right", "5 right", false),
        ("run", after_dying, proof, false),
        ("run", proof, "9\n40 right", false),
    ] {
        let file = format!("{name}.replay");
        let [old, new] = [old, new].map(|lines| format!("tilehop replay 1\n{lines}\n"));
        user.write(&file, &old);
        user.write("try.replay", &new);
        let played = format!("one.tmx {PLAIN} --uncapped --replay try.replay --record {file}");
        let said = user.run(&played).ok().err;
        assert_eq!(user.read(&file), if is_kept { old } else { new });
        assert!(said.contains(if is_kept { "left as it is" } else { "saved" }), "{said}");
    }
}
