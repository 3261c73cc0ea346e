use image::{Rgba, RgbaImage};

use crate::support::{User, eventually, finish, in_project};

#[test]
fn a_new_game_passes_its_check_and_the_same_seed_gives_the_same_level() {
    let user = User::new();
    for command in [
        "new game",
        "new game --level --theme citadel",
        "generate --seed 5 -o game/a.tmx",
        "generate --seed 5 -o game/b.tmx",
    ] {
        user.run(command).ok();
    }
    assert_eq!(user.read("game/a.tmx"), user.read("game/b.tmx"));
    assert_eq!(user.run("check game --json").ok().json().len(), 4);
}

#[test]
fn a_game_on_its_own_sheet_takes_a_hero_later_and_tiled_reads_its_levels() {
    let user = User::new();
    RgbaImage::from_pixel(40, 20, LIME).save(user.path("tiles.png")).unwrap();
    RgbaImage::from_pixel(90, 30, Rgba([9, 9, 9, 255])).save(user.path("strip.png")).unwrap();
    assert_eq!(user.run("new game --tileset tiles.png --tile 20 --hero tiles.tsx").status, 2);
    assert!(!user.path("game").exists());
    user.run("new game --tileset tiles.png --tile 20").ok();
    assert!(user.run("new game --hero strip.png").ok().out.contains("hero_height = 1.45"));
    user.run("new game --level").ok();
    assert!(!user.run("check game").ok().out.contains("warning"));
    assert!(user.run("update game").ok().out.contains("is up to date"));
    let facts = |map: &str| {
        let info = user.run(&format!("info --json game/{map}")).ok().json();
        ["coins", "enemies", "goals", "spawn"].map(|key| info[0].get(key).unwrap().clone())
    };
    finish(&mut user.command("tiled", "--export-map json game/level_1.tmx game/again.json")).ok();
    assert_eq!(facts("again.json"), facts("level_1.tmx"));
}

#[test]
fn tiled_reads_every_kind_of_file_that_we_write() {
    let user = User::new();
    for command in [
        "new game",
        "new game --level --theme frost",
        "generate --seed 1 --difficulty 5 --theme citadel -o game/level_3.tmx",
    ] {
        user.run(command).ok();
    }
    user.import("game/level_4.tmx", "F::.T.T|P?MM::G|#######");
    let tiled = |arguments: String| finish(&mut user.command("tiled", &arguments)).ok();
    for level in 1..=4 {
        // What Tiled saves again, in either of its formats, is the same level.
        let facts =
            |map: &str| user.run(&format!("info --json game/{map}")).ok().out.replace(map, "");
        for format in ["tmx", "json"] {
            tiled(format!("--export-map {format} game/level_{level}.tmx game/again.{format}"));
            assert_eq!(facts(&format!("again.{format}")), facts(&format!("level_{level}.tmx")));
        }
    }
    for tileset in ["meadow", "cavern", "citadel", "frost", "things"] {
        tiled(format!("--export-tileset json game/tilesets/{tileset}.tsx {tileset}.json"));
        assert!(user.read(&format!("{tileset}.json")).contains(if tileset == "things" {
            "walker"
        } else {
            "wangtiles"
        }));
    }
    // Tiled opens a project only in its window. There it says whether it has read the commands.
    let project: serde_json::Value =
        serde_json::from_str(&user.read("game/game.tiled-project")).unwrap();
    assert!(project.get("objectTypesFile").is_none() && project["propertyTypes"].is_array());
    assert!(std::path::Path::new(project["commands"][0]["command"].as_str().unwrap()).is_file());
    let desk = User::with_screen();
    let mut editor = desk.command("tiled", "--new-instance");
    editor
        .arg(user.path("game/game.tiled-project"))
        .env("QT_QPA_PLATFORM", "xcb")
        .stderr(std::process::Stdio::null());
    let _editor = crate::support::Running(editor.spawn().unwrap());
    eventually("Tiled shows the project's name", || {
        finish(&mut desk.command("xdotool", r"search --name \(game\)")).status == 0
    });
}

const MAGENTA: Rgba<u8> = Rgba([255, 0, 255, 255]);
const LIME: Rgba<u8> = Rgba([0, 255, 0, 255]);

#[test]
fn a_game_with_its_own_hero_tiles_and_sounds_is_packed_and_played_with_its_source_gone() {
    let user = User::with_screen();
    user.write("work/game/game.toml", "title = 'Blob: the Quest'\nhero = '../art/hero.tsx'\n[sounds]\njump = '../art/hop.wav'\n[defaults]\nmusic = 'tune.flac'");
    user.write("work/art/hero.tsx", r#"<tileset tilewidth="8" tileheight="8"><image source="hero.png"/><tile id="0" type="idle"/></tileset>"#);
    user.write("work/art/LICENSE.txt", "mine");
    user.write("work/game/notes.txt", "private");
    RgbaImage::from_pixel(8, 8, MAGENTA).save(user.path("work/art/hero.png")).unwrap();
    RgbaImage::from_pixel(8, 8, LIME).save(user.path("work/far.png")).unwrap();
    std::fs::copy(in_project("resources/sounds/coin.wav"), user.path("work/art/hop.wav")).unwrap();
    std::fs::copy(in_project("tests/sounds/mono.flac"), user.path("work/game/tune.flac")).unwrap();
    let level = |goal: &str| {
        format!(
            r#"<map width="4" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8"><image source="{}"/></tileset>
            <layer name="ground"><data encoding="csv">0,0,0,0,1,1,1,1</data></layer><objectgroup><object type="{goal}" x="28" y="8"/></objectgroup></map>"#,
            user.path("work/far.png").display()
        )
    };
    user.write("work/game/1.tmx", level("coin"));
    assert!(user.run("pack work/game -o out.zip").status == 1 && !user.path("out.zip").exists());
    let unchecked = user.run("pack work/game -o out.zip --unchecked").ok().out;
    assert!(unchecked.contains("did not pass the check:\n    work/game/1.tmx"), "{unchecked}");
    user.write("work/game/1.tmx", level("goal"));
    let listed = user.run("pack work/game -o out.zip").ok().out;
    assert!(["art/hop.wav", "work/far.png"].iter().all(|name| listed.contains(name)), "{listed}");
    std::fs::remove_dir_all(user.path("work")).unwrap();

    finish(&mut user.command("unzip", "-q out.zip")).ok();
    let listing = finish(&mut user.command("unzip", "-l out.zip")).out;
    assert!(
        ["hop.wav", "tune.flac", "LICENSE.txt", "libraries.txt"]
            .iter()
            .all(|name| listing.contains(name))
            && !listing.contains("notes")
    );
    let program = user.path("Blob the Quest/Blob the Quest");
    drop(user.play(&program, "", "Blob"));
    user.write("run.replay", "tilehop replay 1\n2\n1 jump\n");
    let played =
        finish(&mut user.command(&program, "--replay run.replay --screenshot frame.png --mute"))
            .ok();
    assert!(
        played.err.is_empty()
            && [MAGENTA, LIME]
                .iter()
                .all(|colour| user.picture("frame.png").pixels().any(|it| it == colour))
    );
}
