//! Finds the licences and credits of a game's files, and tells them from private papers that are
//! named much the same.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::files::{self, Bytes, Files};

const LONGEST: usize = 1 << 20;

/// A name that has one of these and only `QUALIFIERS` besides is a licence's.
const NAMES: &str = "license licence licenses licences licensing unlicense copying copyright ofl \
    credits attribution attributions";
/// These are everyday words too, so the text must bear them out.
const WEAK_NAMES: &str = "notice notices credit authors";
const QUALIFIERS: &str = "txt text md markdown rst htm html mit bsd isc zlib mpl apache gpl lgpl \
    agpl gplv lesser lib sil cc by sa nc nd oga v third party thirdparty and art asset assets \
    audio music sound sounds sfx font fonts tiles sprites graphics game code en";
/// Files that are not plain text are told by their bytes, and these by their names.
const PRIVATE_NAMES: &str = "key keys serial serials invoice receipt csv tsv json xml toml lic";

const LICENCE_PHRASES: &[&str] = &[
    "permission is hereby granted",
    "redistribution and use",
    "creative commons",
    "creativecommons.org",
    "open font license",
    "apache license",
    "public license",
    "public domain",
    "cc0",
    "cc-by",
    "cc by",
];
const NOTICE_PHRASES: &[&str] = &["copyright", "©", "licensed under"];
const PRIVATE_PHRASES: &[&str] = &[
    "license key",
    "licence key",
    "product key",
    "private key",
    "serial",
    "activation",
    "password",
];

#[derive(Default)]
pub struct Licences {
    pub real: Vec<(PathBuf, Bytes)>,
    /// In the game's folder, and named like one.
    pub doubtful: BTreeSet<PathBuf>,
}

/// The licences beside any of `used`, or above one within the game's folder `root`.
pub fn of(disk: &Files, root: &Path, used: &BTreeSet<PathBuf>) -> Licences {
    let root = disk.locate(root);
    let mut folders = BTreeSet::from([root.clone()]);
    for file in used {
        let folder = disk.locate(files::folder_of(file));
        folders.extend(folder.ancestors().filter(|it| it.starts_with(&root)).map(Path::to_owned));
        folders.insert(folder);
    }
    let mut licences = Licences::default();
    for path in folders.iter().flat_map(|folder| disk.list(folder).unwrap_or_default()) {
        if !has_any(&words(&path), NAMES) && !has_any(&words(&path), WEAK_NAMES) {
            continue;
        }
        // A link is judged by what it leads to as well.
        let names = [path.clone(), disk.canonical(&path).unwrap_or_default()];
        match disk.read(&path) {
            Ok(bytes) if names.iter().all(|name| is_licence(name, &bytes)) => {
                licences.real.push((path, bytes));
            }
            _ if path.starts_with(&root) && !used.iter().any(|it| disk.locate(it) == path) => {
                licences.doubtful.insert(path);
            }
            _ => {}
        }
    }
    licences
}

pub fn is_licence(path: &Path, bytes: &[u8]) -> bool {
    if bytes.len() > LONGEST {
        return false;
    }
    // Old licences are often in Latin-1, whose stray letters do no harm here.
    let text = files::decode_lossy(bytes).0.to_lowercase();
    let is_text = !text.contains('\0') && !text.starts_with("%pdf");
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| has_phrase(&text, phrase));

    let words = words(path);
    let is_named = has_any(&words, NAMES);
    if !is_text || has_any(&words, PRIVATE_NAMES) || !(is_named || has_any(&words, WEAK_NAMES)) {
        return false;
    }
    let is_known = |word: &String| [NAMES, WEAK_NAMES, QUALIFIERS].iter().any(|it| is_in(word, it));
    let is_plainly_named = words.iter().all(is_known) && (is_named || says(NOTICE_PHRASES));
    says(LICENCE_PHRASES) || is_plainly_named && !says(PRIVATE_PHRASES)
}

/// The runs of letters in a file's name, in lower case.
fn words(path: &Path) -> Vec<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let runs = name.split(|letter: char| !letter.is_alphabetic());
    runs.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_in(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

fn has_any(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_in(word, list))
}

/// Whether `phrase` stands in `text` as words of its own, and not by chance in a code.
fn has_phrase(text: &str, phrase: &str) -> bool {
    text.match_indices(phrase).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + phrase.len()..].starts_with(char::is_alphanumeric)
    })
}
