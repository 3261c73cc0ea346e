//! A pack for Linux, Windows or macOS: one folder, with the player and the game's files.

use std::collections::BTreeMap;
use std::path::Path;

use quick_xml::escape::escape;

use super::archive::{Archive, NOTICES_FOLDER};
use super::{Bundle, Player, System};
use crate::desktop::packed::MARKER;
use crate::files::{self, BUILT_IN_FOLDER, GAME_FOLDER, Problem, with_slashes};

pub fn archive(bundle: &Bundle, player: &Player, title: &str) -> Result<Archive, Problem> {
    if player.system != System::Linux {
        check_names(bundle, player.system)?;
    }
    let name = folder_name(title);
    let mut archive = Archive::default();
    let (program, resources) = if player.system == System::Macos {
        archive.start = format!("{name}/{name}.app");
        let contents = format!("{}/Contents", archive.start);
        archive.add(format!("{contents}/Info.plist"), info_plist(bundle, &name).into_bytes());
        archive.add(format!("{contents}/Resources/icon.icns"), icns(&bundle.icon(ICNS_SIDE)?));
        (format!("{contents}/MacOS/{name}"), format!("{contents}/Resources"))
    } else {
        let suffix = if player.system == System::Windows { ".exe" } else { "" };
        archive.start = format!("{name}/{name}{suffix}");
        (archive.start.clone(), name.clone())
    };
    for (path, bytes) in &bundle.files {
        archive.add(format!("{resources}/{GAME_FOLDER}/{}", with_slashes(path)), bytes.clone());
    }
    archive.add(format!("{resources}/{GAME_FOLDER}/{MARKER}"), Vec::new());
    if player.folder.is_some() {
        for (path, bytes) in &bundle.built_in {
            let file = format!("{resources}/{BUILT_IN_FOLDER}/{}", with_slashes(path));
            archive.add(file, bytes.clone());
        }
    }
    archive.add_notices(&format!("{name}/"));
    archive.add(&program, player.code.clone());
    archive.program = Some(program);
    Ok(archive)
}

pub fn is_pack(entries: &[&str]) -> bool {
    let marker = format!("/{GAME_FOLDER}/{MARKER}");
    let Some(name) = entries.iter().find_map(|it| it.strip_suffix(&marker)?.split('/').next())
    else {
        return false;
    };
    entries.iter().all(|entry| {
        let within = entry.strip_prefix(name).and_then(|rest| rest.strip_prefix('/'));
        let first = within.and_then(|rest| rest.split('/').next()).unwrap_or_default();
        let stem = first.trim_end_matches(".exe").trim_end_matches(".app");
        [GAME_FOLDER, BUILT_IN_FOLDER, NOTICES_FOLDER, name.trim()].contains(&stem)
    })
}

/// As much of `title` as any system allows in a file's name.
fn folder_name(title: &str) -> String {
    let is_safe = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    let name: String = title.chars().filter(is_safe).take(60).collect();
    let name = name.trim();
    let ours = ["", GAME_FOLDER, BUILT_IN_FOLDER, NOTICES_FOLDER];
    let is_taken = ours.contains(&name.to_lowercase().as_str()) || is_windows_device(name);
    if is_taken { "Play".into() } else { name.into() }
}

fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    match stem.strip_suffix(|last: char| last.is_ascii_digit()) {
        Some(port) => ["com", "lpt"].contains(&port),
        None => ["con", "prn", "aux", "nul"].contains(&stem.as_str()),
    }
}

/// Refuses files that could not be unzipped, under their names, on Windows or macOS.
fn check_names(bundle: &Bundle, system: System) -> Result<(), Problem> {
    let mut seen: BTreeMap<String, &Path> = BTreeMap::new();
    for path in bundle.files.keys() {
        let name = with_slashes(path);
        let is_refused = |part: &str| {
            part.contains(['<', '>', ':', '"', '|', '?', '*'])
                || part.ends_with(['.', ' '])
                || is_windows_device(part)
        };
        if system == System::Windows && name.split('/').any(is_refused) {
            return Err(Problem::new(path, "has a name that Windows does not allow: rename it"));
        }
        if let Some(twin) = seen.insert(name.to_lowercase(), path) {
            let cause = format!("is the same file as {} on {system}: rename one", twin.display());
            return Err(Problem::new(path, cause));
        }
    }
    Ok(())
}

fn info_plist(bundle: &Bundle, name: &str) -> String {
    let key = bundle.game.id.as_deref().unwrap_or(name);
    let identifier = format!("games.packed.g{}", &files::fingerprint(key.as_bytes())[..16]);
    let strings = [
        ("CFBundleName", name),
        ("CFBundleExecutable", name),
        ("CFBundleIdentifier", &identifier),
        ("CFBundleIconFile", "icon"),
        ("CFBundlePackageType", "APPL"),
        ("CFBundleVersion", "1"),
        ("LSApplicationCategoryType", "public.app-category.games"),
    ];
    let rows =
        strings.map(|(key, text)| format!("<key>{key}</key><string>{}</string>\n", escape(text)));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n{}\
         <key>NSHighResolutionCapable</key><true/>\n</dict></plist>\n",
        rows.concat()
    )
}

/// That of the sort of picture that an icon file calls `ic08`.
const ICNS_SIDE: u32 = 256;

fn icns(png: &[u8]) -> Vec<u8> {
    let chunk =
        |tag: &[u8], body: &[u8]| [tag, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    chunk(b"icns", &chunk(b"ic08", png))
}
