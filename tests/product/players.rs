//! A game packed with a player, which reads even the built-in art from the pack.

use crate::support::{TILEHOP, User, finish};

/// This system's player stands in for a Mac's, so that it has to find its way in an app bundle.
#[test]
fn a_player_plays_from_its_app_bundle_and_says_what_is_missing() {
    let user = User::with_screen();
    user.import("game/1.tmx", "P.W.G|#####");
    user.write("game/game.toml", "title = 'Hop'");
    user.write("bin/players/macos/version.txt", env!("CARGO_PKG_VERSION"));
    std::fs::copy(TILEHOP, user.path("bin/tilehop")).unwrap();
    std::fs::copy(env!("CARGO_BIN_EXE_player"), user.path("bin/players/macos/player")).unwrap();
    finish(&mut user.command(user.path("bin/tilehop"), "pack game --for macos -o out.zip")).ok();
    finish(&mut user.command("unzip", "-q out.zip")).ok();

    user.write("run.replay", "tilehop replay 1\n5 jump\n");
    let options = "--replay run.replay --mute --uncapped --painter cpu --size 320x240";
    let contents = user.path("Hop/Hop.app/Contents");
    let play = || {
        finish(
            &mut user.command(contents.join("MacOS/Hop"), &format!("{options} --screenshot a.png")),
        )
    };
    assert_eq!(play().ok().err, "");
    user.run(&format!("game {options} --screenshot b.png")).ok();
    assert!(user.picture("a.png") == user.picture("b.png"));

    std::fs::remove_file(contents.join("Resources/built-in/resources/font.png")).unwrap();
    assert!(play().err.contains("font.png: no such file"));
    std::fs::remove_dir_all(contents.join("Resources")).unwrap();
    assert!(play().err.contains("unzip the whole folder"));
}
