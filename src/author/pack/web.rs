//! A pack for the web: a page, the player, and the game's files in parts, so that a level costs few
//! requests and waits for no other. `web/src/download.ts` reads what this writes.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use quick_xml::escape::escape;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::archive::{Archive, NOTICES_FOLDER};
use super::{Bundle, Player, page_theme, vorbis};
use crate::files::{self, BUILT_IN_FOLDER, Bytes, GAME_FOLDER, Problem, with_slashes};
use crate::scene::theme::{Theme, Word};

const PAGE: &str = "index.html";
const ICON: &str = "icon.png";
const ICON_SIDE: u32 = 128;
const DATA_FOLDER: &str = "data";

/// When a part is fetched.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// Before any of the levels at these indexes is played.
    Levels(BTreeSet<usize>),
    Effects,
    /// When the file of this name is to be played. Any other is only named.
    Alone(String),
}

pub fn archive(bundle: &Bundle, player: &Player, title: &str) -> Result<Archive, Problem> {
    let mut archive = Archive { start: PAGE.into(), ..Archive::default() };
    let needs = by_need(bundle)?;
    let parts: Vec<Value> = needs.values().map(|files| add_part(&mut archive, files)).collect();
    let levels = bundle.game.levels.iter().enumerate().map(|(level, map)| {
        let is_needed = |need: &Need| matches!(need, Need::Levels(it) if it.contains(&level));
        let parts = needs.keys().enumerate().filter(|(_, need)| is_needed(need)).map(|it| it.0);
        json!({ "map": with_slashes(map), "parts": parts.collect::<Vec<_>>() })
    });
    let contents = json!({
        "player": add_data(&mut archive, player.code.clone(), "wasm"),
        "parts": parts,
        "levels": levels.collect::<Vec<_>>(),
        "font": bundle.game.font.as_ref().map(|it| format!("{GAME_FOLDER}/{}", with_slashes(it))),
        "playsDroppedMaps": bundle.game.plays_dropped_maps,
    });
    let theme = Theme::load(&bundle.game)?;
    let text = |word| escape(files::printable(theme.words.get(word)));
    // Only `<` could end the script that holds it.
    let in_script = |value: Value| value.to_string().replace('<', "\\u003c");
    let page = fill(
        &player.text("page.html")?,
        &[
            ("title", &escape(files::printable(title))),
            ("style", &player.text("player.css")?),
            ("script", &player.text("player.js")?),
            ("contents", &in_script(contents)),
            ("words", &in_script(page_theme::words(&theme.words))),
            ("theme", &page_theme::style(&theme)),
            ("language", &text(Word::Language)),
            ("directions", &text(Word::PageDirections)),
            ("full_screen", &text(Word::OptionFullScreen)),
            ("pause", &text(Word::ControlPause)),
            ("loading", &text(Word::Loading)),
            ("needs_script", &text(Word::PageNeedsScript)),
        ],
    );
    archive.add(PAGE, page.into_bytes());
    archive.add(ICON, bundle.icon(ICON_SIDE)?);
    archive.add_notices("");
    for path in &bundle.licences {
        let name = format!("{NOTICES_FOLDER}/{GAME_FOLDER}/{}", with_slashes(path));
        archive.add(name, bundle.files[path].clone());
    }
    Ok(archive)
}

pub fn is_pack(entries: &[&str]) -> bool {
    let is_ours = |entry: &&str| match entry.split_once('/') {
        Some((folder, _)) => [DATA_FOLDER, NOTICES_FOLDER].contains(&folder),
        None => [PAGE, ICON].contains(entry),
    };
    entries.contains(&format!("{NOTICES_FOLDER}/Tilehop.txt").as_str())
        && entries.iter().all(is_ours)
}

type Named = BTreeMap<String, Bytes>;

fn by_need(bundle: &Bundle) -> Result<BTreeMap<Need, Named>, Problem> {
    let usage = &bundle.usage;
    let effects = usage.effects.iter().map(|sound| (Need::Effects, sound));
    let music = usage.music.iter().map(|sound| (Need::Alone(sound.packed_name()), sound));
    let sounds: BTreeMap<String, _> =
        music.chain(effects).map(|it| (it.1.packed_name(), it)).collect();
    let compressed = sounds.par_iter().map(|(_, (_, sound))| vorbis::compressed(sound));
    let compressed: Vec<_> = compressed.collect();
    let mut needs: BTreeMap<Need, Named> = BTreeMap::new();
    for ((name, (need, _)), bytes) in sounds.iter().zip(compressed) {
        needs.entry(need.clone()).or_default().insert(name.clone(), bytes?);
    }

    let every_level: BTreeSet<usize> = (0..usage.levels.len()).collect();
    let mut users: BTreeMap<&PathBuf, BTreeSet<usize>> = BTreeMap::new();
    for (level, files) in usage.levels.iter().enumerate() {
        for file in files {
            users.entry(file).or_default().insert(level);
        }
    }
    users.extend(usage.start.iter().map(|file| (file, every_level.clone())));
    let mut add = |folder: &str, path: &Path, bytes: &Bytes, users: Option<&BTreeSet<usize>>| {
        let name = format!("{folder}/{}", with_slashes(path));
        if !sounds.contains_key(&name) {
            let need =
                users.map_or_else(|| Need::Alone(name.clone()), |it| Need::Levels(it.clone()));
            needs.entry(need).or_default().insert(name, bytes.clone());
        }
    };
    for (path, bytes) in bundle.files.iter().filter(|(path, _)| !bundle.licences.contains(*path)) {
        add(GAME_FOLDER, path, bytes, users.get(path));
    }
    for (path, bytes) in &bundle.built_in {
        add(BUILT_IN_FOLDER, path, bytes, Some(&every_level));
    }
    Ok(needs)
}

/// Adds `files` as one, and returns what the page must know of it.
fn add_part(archive: &mut Archive, files: &Named) -> Value {
    let mut joined = Vec::new();
    let mut starts: BTreeMap<&[u8], usize> = BTreeMap::new();
    let mut listed = Vec::new();
    for (name, bytes) in files {
        // A game often has a copy of the built-in art.
        let start = *starts.entry(bytes).or_insert_with(|| {
            joined.extend_from_slice(bytes);
            joined.len() - bytes.len()
        });
        listed.push(json!({ "name": name, "start": start, "end": start + bytes.len() }));
    }
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    let packed = gzip.write_all(&joined).and_then(|()| gzip.finish());
    // Not `.gz`, which some hosts would have the browser unpack.
    let mut part = add_data(archive, packed.expect("memory can be written to"), "bin");
    part["files"] = listed.into();
    part
}

/// It is named by its hash, so that no cache can mix two versions of a game.
fn add_data(archive: &mut Archive, bytes: Vec<u8>, extension: &str) -> Value {
    let url = format!("{DATA_FOLDER}/{}.{extension}", &files::fingerprint(&bytes)[..16]);
    let remote = json!({ "url": url, "size": bytes.len() });
    if archive.files.iter().all(|(name, _)| *name != url) {
        archive.add(url, bytes);
    }
    remote
}

/// `template` with each `{{name}}` replaced. What is put in is not looked at again.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("}}").unwrap_or(("", piece));
        page.extend(values.iter().filter(|it| it.0 == name).map(|it| it.1));
        page += rest;
    }
    page
}
