//! What an output may replace, and what it must spare.

use std::io::Write;

use crate::support::User;

fn with_game() -> User {
    let user = User::new();
    user.import("game/1.tmx", "...o.|.....|P...G|#####");
    user
}

/// Checks that `command` is refused before it prints anything, and leaves `file` as it was.
#[track_caller]
fn spares(user: &User, command: &str, file: &str) {
    let before = std::fs::read(user.path(file)).unwrap();
    let refused = user.run(command);
    assert!(refused.err.contains("left as it is"), "{command}: {}", refused.err);
    assert_eq!((refused.status, refused.out.as_str()), (2, ""), "{command}");
    assert!(std::fs::read(user.path(file)).unwrap() == before, "{command}");
}

const PICTURE_COMMANDS: [&str; 3] =
    ["render game/1.tmx -o", "check game/1.tmx --picture", "play game/1.tmx --screenshot"];

#[test]
fn no_output_destroys_a_map_or_art_by_any_spelling() {
    let user = with_game();
    let others = ["check game --route", "play game --record", "pack game -o", "import grid.txt -o"];
    for command in PICTURE_COMMANDS.iter().chain(&others).chain(&["generate --seed 1 -o"]) {
        spares(&user, &format!("{command} game/1.tmx"), "game/1.tmx");
        spares(&user, &format!("{command} new/../game/1.tmx"), "game/1.tmx");
    }
    std::fs::copy(user.path("game/tilesets/meadow.png"), user.path("unplaced.png")).unwrap();
    std::os::unix::fs::symlink("unplaced.png", user.path("link.png")).unwrap();
    for command in PICTURE_COMMANDS {
        for art in ["game/tilesets/meadow.png", "unplaced.png", "link.png"] {
            spares(&user, &format!("{command} {art}"), art);
        }
    }
    assert!(!user.path("new").exists());
    user.write("game/2.tmj", "{}");
    spares(&user, "import grid.txt -o game/2.tmx", "game/2.tmj");
}

#[test]
fn a_picture_of_ours_is_replaced_until_something_uses_it() {
    let user = with_game();
    for command in ["render game/1.tmx -o", "check game/1.tmx --picture", "render game/1.tmx -o"] {
        user.run(&format!("{command} art/a.png")).ok();
    }
    let layer = r#"<map><imagelayer><image source="../art/a.png"/></imagelayer><broken"#;
    let tileset = r#"<tileset><tile id="0"><image source="../../art/a.png"/></tile></tileset>"#;
    user.write("game/game.toml", "");
    for (file, text) in [
        ("game/2.tmx", layer),
        ("game/2.tmj", r#"{"layers": [{"type": "imagelayer", "image": "../art/a.png"}]}"#),
        ("game/sets/spare.tsx", tileset),
        ("game/game.toml", "title_art = '../art/a.png'"),
    ] {
        user.write(file, text);
        for command in PICTURE_COMMANDS {
            spares(&user, &format!("{command} art/a.png"), "art/a.png");
        }
        user.write(file, "");
    }
    user.run("render game/1.tmx -o art/a.png --scale 2").ok();
    assert_eq!(user.picture("art/a.png").width(), 160);
}

#[test]
fn a_pack_replaces_a_pack_and_no_other_zip() {
    let user = with_game();
    for (name, is_ours) in [("word/document.xml", false), ("Old/game/packed.toml", true)] {
        let mut zip = zip::ZipWriter::new(std::fs::File::create(user.path("a.zip")).unwrap());
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(b"text").unwrap();
        zip.finish().unwrap();
        if is_ours {
            user.run("pack game -o a.zip").ok();
        } else {
            spares(&user, "pack game -o a.zip", "a.zip");
        }
    }
    assert_eq!(user.run("pack game -o a.zip --seconds 0").status, 1, "its own zip may be replaced");
}

#[test]
fn a_route_replaces_no_better_replay_and_none_of_another_map() {
    let user = with_game();
    let route_over = |replay: &str| {
        user.write("r.replay", format!("tilehop replay 1\n{replay}"));
        let warning = user.run("check game/1.tmx --route r.replay").ok().err;
        (user.read("r.replay").contains(replay), warning)
    };
    assert_eq!(route_over("99\n500 right\n"), (false, String::new()));
    let (is_kept, warning) = route_over("7 left\n");
    assert!(!is_kept && warning.contains("does not finish"), "{warning}");
    user.import("game/coin.tmx", "o...PG|######");
    user.write("r.replay", "tilehop replay 1\n90 left\n500 right\n");
    let before = user.read("r.replay");
    assert!(user.run("check game/coin.tmx --route r.replay").ok().err.contains("scores more"));
    assert_eq!(user.read("r.replay"), before);

    user.write("game/coin.secret.replay", before);
    spares(&user, "check game/1.tmx --route game/coin.secret.replay", "game/coin.secret.replay");
    assert!(user.run("check game/1.tmx --route a --picture ./a").err.contains("two outputs"));
}
