//! What is packed for each system, with stand-ins for the players.

use std::io::{Cursor, Read};

use rodio::Decoder;
use serde_json::Value;

use super::*;

type Unzipped = BTreeMap<String, Vec<u8>>;

/// As much of a Windows console program as is looked at.
fn console_program() -> Vec<u8> {
    let mut code = vec![0; 0x100];
    code[0x3c] = 0x80;
    code[0x80..0x82].copy_from_slice(b"PE");
    code[0x80 + 0x5c] = 3;
    code
}

fn with_players() -> Folder {
    let folder = workshop();
    level(&folder, "");
    std::fs::copy(folder.path("tiles.png"), folder.path("game/tiles.png")).unwrap();
    for system in ["linux", "windows", "macos", "web"] {
        folder.write(&format!("players/{system}/version.txt"), env!("CARGO_PKG_VERSION"));
    }
    for file in
        ["linux/player", "macos/player", "web/player.wasm", "web/player.js", "web/player.css"]
    {
        folder.write(&format!("players/{file}"), "code");
    }
    folder.write("players/windows/player.exe", console_program());
    folder.write("players/web/page.html", "{{title}}\n{{contents}}");
    folder
}

fn zip_for(folder: &Folder, system: System) -> Result<Unzipped, Problem> {
    let player = Player::find(system, &folder.path("tilehop"))?;
    pack(folder).unwrap().write_zip(&player, &folder.path("out.zip"))?;
    let open = || std::fs::File::open(folder.path("out.zip")).unwrap();
    assert!(is_pack(open()));
    let mut zip = zip::ZipArchive::new(open()).unwrap();
    let mut files = Unzipped::new();
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).unwrap();
        let bytes = files.entry(entry.name().into()).or_default();
        entry.read_to_end(bytes).unwrap();
    }
    Ok(files)
}

#[test]
fn a_player_that_is_missing_or_of_another_version_is_named_with_the_way_to_get_it() {
    let folder = with_players();
    folder.write("players/web/version.txt", "0.0.1\n");
    let refusal = zip_for(&folder, System::Web).unwrap_err().cause;
    assert!(refusal.contains("0.0.1") && refusal.contains("scripts/players --into"), "{refusal}");
    std::fs::remove_dir_all(folder.path("players/web")).unwrap();
    assert!(zip_for(&folder, System::Web).unwrap_err().cause.contains("is missing"));
    assert!(!folder.path("out.zip").exists());
}

#[test]
fn only_the_built_in_art_and_sounds_that_the_game_uses_are_packed() {
    let folder = with_players();
    let has = |word: &str| {
        let names = zip_for(&folder, System::Linux).unwrap().into_keys();
        names.filter(|name| name.contains("/built-in/")).any(|name| name.contains(word))
    };
    for word in ["hero.png", "font.png", "jump.wav", "meadow.ogg", "title.ogg"] {
        assert!(has(word), "{word}");
    }
    assert!(!has("cavern") && !has("level_") && !has("backdrops") && !has("title.png"));
    folder.write(
        "game/hero.tsx",
        OWN_TILES.replace("</tileset>", "<tile id='0' type='idle'/></tileset>"),
    );
    folder.write(
        "game/game.toml",
        "title = 'A'\nhero = 'hero.tsx'\nsounds.jump = '../alice/tune.wav'\ndefaults.music = 'cavern'",
    );
    assert!(has("cavern.ogg") && !has("meadow") && !has("hero") && !has("/jump"));
}

#[test]
fn a_windows_game_opens_no_console_and_has_only_names_that_windows_allows() {
    let folder = with_players();
    folder.write("game/game.toml", "title = 'Con'");
    assert_eq!(zip_for(&folder, System::Windows).unwrap()["Play/Play.exe"][0x80 + 0x5c], 2);
    for (name, cause) in
        [("what?.tmx", "not allow"), ("aux.tmx", "not allow"), ("1.TMX", "same file")]
    {
        let copy = folder.path("game").join(name);
        std::fs::copy(folder.path("game/1.tmx"), &copy).unwrap();
        assert!(zip_for(&folder, System::Windows).unwrap_err().cause.contains(cause), "{name}");
        std::fs::remove_file(copy).unwrap();
    }
}

#[test]
fn a_mac_game_is_an_app_with_its_icon_and_its_files_inside() {
    let folder = with_players();
    folder.write("game/game.toml", "title = 'Hop & Go'\nicon = 'own.png'");
    let files = zip_for(&folder, System::Macos).unwrap();
    let inside = |name: &str| &files[&format!("Hop  Go/Hop  Go.app/Contents/{name}")];
    assert_eq!(inside("MacOS/Hop  Go"), b"code");
    assert!(inside("Resources/game/packed.toml").is_empty());
    let plist = String::from_utf8_lossy(inside("Info.plist"));
    assert!(plist.contains("<key>CFBundleExecutable</key><string>Hop  Go</string>"));
    let icns = inside("Resources/icon.icns");
    assert_eq!(icns[4..8], (icns.len() as u32).to_be_bytes());
    let icon = image::load_from_memory(&icns[16..]).unwrap().into_rgba8();
    assert_eq!((icon.dimensions(), icon[(20, 128)].0), ((256, 256), crate::testing::folder::RED));
}

#[test]
fn on_the_web_a_level_waits_for_no_other_and_its_music_is_compressed() {
    let folder = with_players();
    folder.write("game/game.toml", "title = '</script>{{contents}}\"'");
    folder.write("game/LICENSE", "mine");
    let music = "<properties><property name='music' value='../alice/tune.wav'/></properties>";
    let sky = "<imagelayer><image source='spare.png'/></imagelayer>";
    folder
        .write("game/<2>.tmx", map(&format!("{music}{sky}{}", named("ground", "....|....|1111"))));
    let files = zip_for(&folder, System::Web).unwrap();
    let page = String::from_utf8_lossy(&files["index.html"]);
    assert!(!page.contains('<') && page.starts_with("&lt;/script&gt;{{contents}}&quot;\n"));
    assert_eq!(files["licences/game/LICENSE"], b"mine");

    let contents: Value = serde_json::from_str(page.lines().nth(1).unwrap()).unwrap();
    let parts = contents["parts"].as_array().unwrap();
    let names_for = |level: usize| {
        let indexes = contents["levels"][level]["parts"].as_array().unwrap().iter();
        indexes
            .map(|it| parts[it.as_u64().unwrap() as usize]["files"].to_string())
            .collect::<String>()
    };
    let (first, second) = (names_for(0), names_for(1));
    assert!(first.contains("1.tmx") && first.contains("font.png") && second.contains("spare.png"));
    assert!(["<2>", "spare", ".wav", ".ogg"].iter().all(|word| !first.contains(word)), "{first}");

    let tune = parts.iter().find(|part| part["files"].to_string().contains("tune.wav")).unwrap();
    let mut ogg = Vec::new();
    let gzipped = &files[tune["url"].as_str().unwrap()][..];
    flate2::read::GzDecoder::new(gzipped).read_to_end(&mut ogg).unwrap();
    assert!(ogg.starts_with(b"OggS") && ogg.len() < SOUND.len() / 2);
    let [before, after] = [SOUND.to_vec(), ogg]
        .map(|it| Decoder::try_from(Cursor::new(it)).unwrap().collect::<Vec<f32>>());
    assert!(after.len() >= before.len());
    let (mut signal, mut noise) = (0.0, 0.0);
    for (before, after) in before.iter().zip(after) {
        signal += before * before;
        noise += (before - after).powi(2);
    }
    assert!(noise < signal / 20.0, "{noise} in {signal}");
}
