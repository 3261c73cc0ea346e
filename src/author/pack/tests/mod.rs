mod systems;

use super::*;
use crate::testing::folder::{Folder, map, named};

const SOUND: &[u8] = include_bytes!("../../../../resources/sounds/coin.wav");
const OWN_TILES: &str =
    r#"<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="own.png"/></tileset>"#;

/// A folder with art in `game/` and in `alice/`, which is outside the game.
fn workshop() -> Folder {
    let folder = Folder::new();
    let art = std::fs::read(folder.path("tiles.png")).unwrap();
    for name in ["game/own.png", "game/spare.png", "alice/far.png", "alice/photo.png"] {
        folder.write(name, &art);
    }
    folder.write("alice/tune.wav", SOUND);
    folder
}

fn level(folder: &Folder, body: &str) {
    folder.write("game/1.tmx", map(&format!("{body}{}", named("ground", "....|....|1111"))));
}

fn pack(folder: &Folder) -> Result<Bundle, String> {
    Bundle::of(&Game::open(&folder.path("game")).unwrap()).map_err(|it| it.to_string())
}

fn unpacked(bundle: &Bundle) -> Game {
    let mut files = MemoryFiles::default();
    for (path, bytes) in &bundle.files {
        files.insert(path, bytes.clone());
    }
    Game::in_folder(Files::new(files), Path::new(".")).unwrap()
}

/// The names in `bundle`, once it is seen to play with no warning and to tell of no folder.
#[track_caller]
fn contents(bundle: &Bundle, folder: &Folder) -> Vec<String> {
    let own_name = folder.root().file_name().unwrap().to_string_lossy();
    for (path, bytes) in &bundle.files {
        let text = format!("{path:?} {}", String::from_utf8_lossy(bytes));
        assert!(!text.contains("alice") && !text.contains(&*own_name), "{text}");
    }
    let game = unpacked(bundle);
    for index in 0..game.levels.len() {
        assert_eq!(game.load(index).unwrap().map.warnings, []);
    }
    bundle.files.keys().map(|path| files::with_slashes(path)).collect()
}

#[test]
fn tilesets_images_and_hidden_layers_that_no_player_sees_are_left_out() {
    let folder = workshop();
    folder.write("alice/unused.tsx", OWN_TILES.replace("own.png", "../game/own.png"));
    folder.write(
        "game/set.tsx",
        r#"<tileset><tile id="0"><image source="own.png"/></tile><tile id="1"><image source="spare.png"/></tile>
        <tile id="2"><image source="gone.png"/></tile></tileset>"#,
    );
    level(
        &folder,
        r#"<tileset firstgid="1" source="set.tsx"/><tileset firstgid="9" source="../alice/unused.tsx"/>
        <tileset firstgid="20" source="gone.tsx"></tileset>
        <tileset firstgid="30" tilewidth="8" tileheight="8"><image source="../alice/photo.png"/></tileset>
        <properties><property name="notes" type="file" value="../alice/photo.png"/></properties>
        <group visible="0"><imagelayer><image source="../alice/far.png"/></imagelayer></group>"#,
    );
    folder.write("game/1.replay", "tilehop replay 1");
    let bundle = pack(&folder).unwrap();
    assert_eq!(contents(&bundle, &folder), ["1.tmx", "own.png", "set.tsx"]);
    assert!(bundle.from_outside.is_empty());
}

#[test]
fn no_path_of_the_authors_is_packed_and_files_from_outside_are_listed() {
    let folder = workshop();
    let alice = folder.path("alice").display().to_string();
    let game = folder.path("game").display().to_string();
    folder.write("alice/far.tsx", OWN_TILES.replace("own.png", &format!("{alice}/far.png")));
    folder.write(
        "alice/box.tx",
        r#"<template><tileset firstgid="1" source="far.tsx"/><object gid="2"/></template>"#,
    );
    level(
        &folder,
        &format!(
            r#"<editorsettings><export target="{alice}/out.json"/></editorsettings><!-- {alice} -->
            <properties><property name="music" value="{alice}/tune.wav"/><property name="from" value="{alice}"/>
            <property name="title" value="/o/ .."/></properties>
            <tileset firstgid='1' name='"a"' tilewidth="8" tileheight="8"><image note='"' source="{game}/own.png"/></tileset>
            <objectgroup><object template="../alice/box.tx"/></objectgroup>"#
        ),
    );
    let in_json = serde_json::json!({
        "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "editorsettings": {"export": {"target": alice}},
        "properties": [{"name": "music", "type": "string", "value": "cavern"}, {"name": "a", "type": "file", "value": alice}],
        "tilesets": [{"firstgid": 1, "source": format!("{alice}/far.tsx")}, {"firstgid": 9, "source": "../alice/x.tsj"}],
        "layers": [{"type": "tilelayer", "data": [1]}, {"type": "imagelayer", "image": format!("{game}/own.png")}],
    });
    folder.write("game/2.tmj", in_json.to_string());
    folder.write(
        "game/game.toml",
        format!("# In {alice}\ntitle_art = '../alice/far.png'\n[sounds]\njump = '{alice}/tune.wav'\n[defaults]\nmusic = '{alice}/old.ogg'"),
    );
    let bundle = pack(&folder).unwrap();
    let outside = ["box.tx", "far.png", "far.tsx", "tune.wav"];
    let mut expected = vec!["1.tmx".to_owned(), "2.tmj".into(), "game.toml".into()];
    expected.extend(outside.map(|name| format!("outside/1/{name}")));
    expected.push("own.png".into());
    assert_eq!(contents(&bundle, &folder), expected);
    assert_eq!(bundle.from_outside, outside.map(|name| folder.path("alice").join(name)).into());
    let text = |name: &str| String::from_utf8_lossy(&bundle.files[Path::new(name)]).into_owned();
    assert!(text("1.tmx").contains("/o/ ..") && text("2.tmj").contains("cavern"));
}

#[test]
fn a_map_from_outside_keeps_its_section_and_that_of_a_map_that_is_not_packed_is_left_out() {
    let folder = workshop();
    let tiles = OWN_TILES.replace("own.png", "far.png");
    folder.write("alice/far.tmx", map(&format!("{tiles}{}", named("ground", "....|....|1111"))));
    folder.write(
        "game/game.toml",
        "levels = ['../alice/far.tmx']\n[maps.'../alice/far.tmx']\nhearts = 7\n[maps.'../alice/old.tmx']\nhearts = 2",
    );
    let bundle = pack(&folder).unwrap();
    assert_eq!(contents(&bundle, &folder), ["game.toml", "outside/1/far.png", "outside/1/far.tmx"]);
    assert_eq!(unpacked(&bundle).load(0).unwrap().rules.hearts, 7);
}

#[test]
fn of_a_tiled_project_only_the_classes_are_packed_wherever_it_lies() {
    for place in ["game/x.tiled-project", "x.tiled-project"] {
        let folder = workshop();
        let hearts = serde_json::json!({"name": "hearts", "type": "int", "value": 7});
        let project = serde_json::json!({
            "commands": [{"command": "/home/alice/tilehop"}],
            "folders": ["../alice"],
            "propertyTypes": [{"name": "hard", "type": "class", "members": [hearts]}],
        });
        folder.write(place, project.to_string());
        level(&folder, OWN_TILES);
        let text = std::fs::read_to_string(folder.path("game/1.tmx")).unwrap();
        folder.write("game/1.tmx", text.replace("<map ", "<map class='hard' "));
        let bundle = pack(&folder).unwrap();
        assert_eq!(contents(&bundle, &folder), ["1.tmx", "own.png", "x.tiled-project"]);
        assert_eq!(unpacked(&bundle).load(0).unwrap().rules.hearts, 7);
    }
}

#[test]
fn a_map_that_needs_no_change_is_packed_byte_for_byte() {
    let folder = workshop();
    level(&folder, &format!("\r\n{OWN_TILES}\r\n"));
    let original = std::fs::read(folder.path("game/1.tmx")).unwrap();
    assert_eq!(pack(&folder).unwrap().files[Path::new("1.tmx")], original);
}

#[test]
fn a_game_is_refused_while_a_file_that_it_uses_is_missing_or_unreadable() {
    let folder = workshop();
    folder.write("game/diary.txt", "private");
    let music =
        |file| format!(r#"<properties><property name="music" value="{file}"/></properties>"#);
    let sky = |file| format!(r#"<imagelayer><image source="{file}"/></imagelayer>"#);
    for (body, words) in [
        (music("gone.ogg"), "gone.ogg: no such file"),
        (music("diary.txt"), "diary.txt: is not a sound"),
        (sky("gone.png"), "gone.png: no such file"),
        (sky("diary.txt"), "diary.txt: is not an image"),
    ] {
        level(&folder, &format!("{OWN_TILES}{body}"));
        let refusal = pack(&folder).err().unwrap();
        assert!(refusal.contains("1.tmx") && refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_licence_is_told_by_its_name_and_its_text() {
    let is_licence = |name: &str, text: &str| licences::is_licence(name.as_ref(), text.as_bytes());
    for name in "LICENSE LICENCE.md COPYING CREDITS.txt License-CC0.txt OFL.txt COPYING.LESSER LICENSE-APACHE-2.0".split(' ') {
        assert!(is_licence(name, "By me."), "{name}");
    }
    assert!(is_licence("Kenney License.txt", "Creative\nCommons Zero"));
    assert!(is_licence("NOTICE", "Copyright 2020 Somebody"));
    for (name, text) in [
        ("CreditScore.csv", "700"),
        ("license_keys.txt", "Public License Manager: 1234"),
        ("Notice to quit.pdf", "%PDF"),
        ("notice.txt", "I resign."),
        ("driving licence.txt", "No. 1234"),
        ("credits card.txt", "ACC0UNT"),
        ("license.txt", "Your license key: 1234"),
        ("licence.pdf", "%PDF public domain"),
        ("LICENSE", "\0\0"),
        ("diary.txt", "public domain"),
    ] {
        assert!(!is_licence(name, text), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_brings_in_no_private_file_and_art_behind_one_is_listed() {
    let folder = workshop();
    let link =
        |to: &str, name: &str| std::os::unix::fs::symlink(folder.path(to), folder.path(name));
    folder.write("alice/diary.txt", "private");
    folder.write("game/art/CREDITS.txt", "By me.");
    std::fs::create_dir(folder.path("game/art/tiles")).unwrap();
    link("alice/diary.txt", "game/LICENSE").unwrap();
    link("alice/far.png", "game/art/tiles/far.png").unwrap();
    level(&folder, &OWN_TILES.replace("own.png", "art/tiles/far.png"));
    let bundle = pack(&folder).unwrap();
    assert_eq!(contents(&bundle, &folder), ["1.tmx", "art/CREDITS.txt", "art/tiles/far.png"]);
    assert_eq!(bundle.from_outside, [folder.path("alice/far.png")].into());
    assert_eq!(bundle.doubtful_licences, [folder.path("game/LICENSE")].into());
}

#[cfg(unix)]
#[test]
fn the_executable_loses_its_builders_home_from_source_paths_alone() {
    let mut code = b"/home/al/.cargo/a/lib.rs\0/home/al/data\0/home/alan/b.rs".to_vec();
    player::hide_in_source_paths(&mut code, Path::new("/home/al"));
    assert_eq!(code, b"________/.cargo/a/lib.rs\0/home/al/data\0/home/alan/b.rs");
}

#[test]
fn a_stale_path_is_packed_as_that_of_the_file_that_stands_in() {
    let folder = workshop();
    level(&folder, &OWN_TILES.replace("own.png", "../alice/own.png"));
    assert_eq!(contents(&pack(&folder).unwrap(), &folder), ["1.tmx", "own.png"]);
}

#[test]
fn the_pictures_and_words_of_the_frame_are_packed_and_a_silent_effect_is_not() {
    let folder = workshop();
    level(&folder, OWN_TILES);
    folder.write("alice/far.tsx", OWN_TILES.replace("own.png", "far.png"));
    folder.write("game/de.toml", "play = 'Ja/nein.'");
    folder.write(
        "game/game.toml",
        "translation = 'de.toml'\nicon = 'own.png#0,0,8,8'\npictures.heart = '../alice/far.tsx#0'\n\
         words.quit = 'Ende.'\ncolours.text = 'rgb(0 0 0 / 0.5)'\nsounds.jump = 'none'",
    );
    let bundle = pack(&folder).unwrap();
    let expected =
        ["1.tmx", "de.toml", "game.toml", "outside/1/far.png", "outside/1/far.tsx", "own.png"];
    assert_eq!(contents(&bundle, &folder), expected);
    assert_eq!(unpacked(&bundle).theme.words[1].text(), "Ende.");
    let has = |name: &str| bundle.built_in.keys().any(|path| path.ends_with(name));
    assert!(has("coin.wav") && !has("jump.wav"));
}

#[test]
fn a_world_is_packed_with_its_maps_wherever_they_lie_and_with_the_music_of_each() {
    let folder = workshop();
    let floor = named("solid", "....|....|1111");
    let start = crate::testing::folder::objects("things", r#"<object type="player" x="4" y="8"/>"#);
    let cavern = r#"<properties><property name="music" value="cavern"/></properties>"#;
    folder.write(
        "game/porch.tmx",
        map(&(floor.clone() + &start)).replace("tiles.png", "../tiles.png"),
    );
    folder.write("far.tmx", map(&(floor + cavern)));
    let maps = r#"[{"fileName": "porch.tmx"}, {"fileName": "../far.tmx", "x": 32}]"#;
    folder.write("game/all.world", format!(r#"{{"maps": {maps}}}"#));
    let bundle = pack(&folder).unwrap();
    let game = unpacked(&bundle);
    assert_eq!((game.levels.len(), game.load(0).unwrap().map.parts.len()), (1, 2));
    assert!(bundle.built_in.keys().any(|path| path.to_string_lossy().contains("music/cavern")));
}

#[test]
fn what_a_game_with_its_own_art_still_has_of_ours_is_listed() {
    let folder = workshop();
    let things = |own: &str| {
        let text =
            format!(r#"<property name="text" value="{}"/>"#, crate::author::tmx::SIGN_PLACEHOLDER);
        format!(
            r#"{OWN_TILES}<objectgroup>{own}<object type="crumble" x="8" y="8"/><object type="sign" x="16" y="16"><properties>{text}</properties></object></objectgroup>"#
        )
    };
    level(&folder, &things(""));
    assert_eq!(pack(&folder).unwrap().borrowed(), ["the words of a sign in 1.tmx: set its `text`"]);
    level(&folder, &things(r#"<object type="coin" gid="1" x="24" y="8"/>"#));
    folder.write("game/game.toml", "title_music = 'none'\nsounds.others = 'none'");
    let lines = pack(&folder).unwrap().borrowed();
    let sorts: Vec<&str> = lines[1..].iter().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(sorts, ["sprites for crumble, sign", "the music ending, meadow"]);
}
