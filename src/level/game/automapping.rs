//! Tells the rule maps of Tiled's automapping from levels.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use quick_xml::events::Event;
use serde::Deserialize;

use super::discover::PROJECT_EXTENSIONS;
use crate::files::{self, Files};

/// The canonical paths of the maps that are listed by the `rules.txt` in `folder`, by the list that
/// a Tiled project there or just above names, or by a list that one of those names.
pub fn listed_rule_maps(files: &Files, folder: &Path) -> BTreeSet<PathBuf> {
    let unlogged = files.with_new_log();
    let mut pending = vec![files::resolve(&folder.join("rules.txt"), "rules.txt")];
    for place in [".", "..", "../.."] {
        let place = path_clean::clean(folder.join(place));
        for project in unlogged.find(&place, PROJECT_EXTENSIONS).unwrap_or_default() {
            pending.extend(rules_of_project(&unlogged, &project));
        }
    }
    let mut listed = BTreeSet::new();
    while let Some(path) = pending.pop() {
        let is_list = files::has_extension(&path, &["txt"]);
        if is_list {
            // Logged, so that a change to the list is noticed.
            let _ = files.require(&path);
        }
        let is_new = files.canonical(&path).is_some_and(|it| listed.insert(it));
        if is_new && is_list {
            let text = unlogged.text(&path).unwrap_or_default();
            let lines = text.lines().map(str::trim).filter(|line| names_a_file(line));
            pending.extend(lines.map(|line| files::resolve(&path, line)));
        }
    }
    listed
}

fn rules_of_project(files: &Files, project: &Path) -> Option<PathBuf> {
    let json: serde_json::Value = serde_json::from_str(&files.text(project).ok()?).ok()?;
    let written = json["automappingRulesFile"].as_str().filter(|it| !it.is_empty())?;
    Some(files::resolve(project, written))
}

/// The other lines of a list are comments, and filters such as `[town*]`.
fn names_a_file(line: &str) -> bool {
    let is_filter = line.starts_with('[') && line.ends_with(']');
    !(line.is_empty() || line.starts_with('#') || line.starts_with("//") || is_filter)
}

/// Whether the text of a map has both an input layer and an output layer, as every rule map has.
pub fn has_rule_layers(text: &str) -> bool {
    // Most maps are ruled out here, with no parsing.
    let mentions = |word: &str| memchr::memmem::find(text.as_bytes(), word.as_bytes()).is_some();
    if !mentions("utput") && !mentions("OUTPUT") {
        return false;
    }
    let names = match serde_json::from_str::<JsonLayer>(text) {
        Ok(map) => map.names(),
        Err(_) => xml_layer_names(text),
    };
    let has = |prefix: &str| {
        names.iter().any(|name| name.to_lowercase().starts_with(prefix) && name.contains('_'))
    };
    has("input") && has("output")
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonLayer {
    name: String,
    layers: Vec<JsonLayer>,
}

impl JsonLayer {
    fn names(self) -> Vec<String> {
        self.layers.into_iter().flat_map(Self::names).chain([self.name]).collect()
    }
}

fn xml_layer_names(text: &str) -> Vec<String> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut names = Vec::new();
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                if matches!(tag.name().as_ref(), b"layer" | b"objectgroup")
                    && let Ok(Some(name)) = tag.try_get_attribute("name")
                {
                    names.push(String::from_utf8_lossy(&name.value).into_owned());
                }
            }
            Ok(Event::Eof) | Err(_) => return names,
            Ok(_) => {}
        }
    }
}
