//! Adds to a `game.toml`, and leaves all that is in it as it was written.

use std::collections::BTreeSet;
use std::path::Path;

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use crate::files::{Problem, printable};
use crate::level::guess::Classes;
use crate::level::guess::explain::{self, Doubt};

const HEADING: &str = "\
# What these maps cannot say for themselves. `tilehop info MAP` tells how each is read, and
# `tilehop reference` lists the classes and properties.
";
const DOUBTFUL: &str =
    "# Guessed on slight evidence. To overrule one, take away its # and change the class.";
const UNPLACED: &str =
    "# Not understood, and so only drawn. To use one, take away its # and give it a class.";
/// Of each sort, so that the file stays short.
const MOST_DOUBTS: usize = 24;

pub struct ManifestEditor {
    document: DocumentMut,
    /// As it was before any edit.
    original: String,
}

/// A line for `[maps."NAME"]`.
pub struct MapLine {
    pub name: &'static str,
    /// As TOML writes it.
    pub value: String,
    pub why: String,
}

impl ManifestEditor {
    /// `text` is empty where there is no file yet.
    pub fn new(file: &Path, text: String) -> Result<Self, Problem> {
        let document = text
            .parse()
            .map_err(|error: toml_edit::TomlError| Problem::new(file, error.message()))?;
        Ok(Self { document, original: text })
    }

    /// The section called `name`, which is added after all that there is if it is not there.
    fn section(&mut self, name: &str) -> &mut Item {
        if !self.document.contains_key(name) {
            // Comments at the end of the file belong with what they follow.
            let trailing = self.document.trailing().as_str().unwrap_or_default().to_owned();
            self.document.set_trailing("");
            let mut table = Table::new();
            table.decor_mut().set_prefix(trailing + "\n");
            self.document.insert(name, Item::Table(table));
        }
        &mut self.document[name]
    }

    /// Gives `key` a value, in the section `name` or else at the top, in place of any that it has.
    pub fn set(&mut self, name: Option<&str>, key: &str, mut value: Value) {
        let section = match name {
            Some(name) => self.section(name),
            None => self.document.as_item_mut(),
        };
        let Some(section) = section.as_table_like_mut() else { return };
        match section.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => _ = section.insert(key, Item::Value(value)),
        }
    }

    /// Adds `text` to the list `key` of the section `name`.
    pub fn push(&mut self, name: &str, key: &str, text: &str) {
        let mut list = match self.section(name).get(key).and_then(Item::as_value) {
            Some(Value::Array(list)) => list.clone(),
            only => only.and_then(Value::as_str).into_iter().collect(),
        };
        list.push(text);
        self.set(Some(name), key, list.into());
    }

    /// Lists `doubts` as lines that are commented out, but for those that the file has already.
    pub fn add_doubts(&mut self, doubts: &[Doubt], classes: &Classes) {
        let mut seen = BTreeSet::new();
        let mut comments = String::new();
        for (heading, is_unplaced) in [(DOUBTFUL, false), (UNPLACED, true)] {
            let mut lines = Vec::new();
            for doubt in doubts.iter().filter(|it| it.finding.is_unplaced() == is_unplaced) {
                let (Some(key), Some(line)) = (&doubt.finding.key, doubt.finding.line()) else {
                    continue;
                };
                let is_listed =
                    self.original.contains(&printable(&format!("# {} = ", explain::quoted(key))));
                if !is_listed && !classes.contains(key) && seen.insert(key) {
                    let same = doubts.iter().filter(|it| it.finding.key == doubt.finding.key);
                    lines.push(comment(&line, doubt, same.map(|it| it.count).sum()));
                }
            }
            let listed_before = self.original.lines().any(|line| line == heading);
            if lines.len() > MOST_DOUBTS || listed_before && self.original.contains(MORE) {
                let more = lines.len().saturating_sub(MOST_DOUBTS);
                lines.truncate(if listed_before { 0 } else { MOST_DOUBTS });
                lines.extend((!listed_before).then(|| format!("# {more} {MORE}")));
            }
            if !lines.is_empty() {
                comments += &format!("\n{heading}\n{}", lines.join("\n"));
            }
        }
        if comments.is_empty() {
            return;
        }
        match self.section("classes") {
            Item::Table(table) if !table.is_dotted() => {
                table.set_implicit(false);
                let suffix = table.decor().suffix().and_then(|it| it.as_str()).unwrap_or_default();
                let suffix = format!("{suffix}{comments}");
                table.decor_mut().set_suffix(suffix);
            }
            _ => {
                let trailing = self.document.trailing().as_str().unwrap_or_default();
                self.document.set_trailing(format!("{trailing}{comments}\n"));
            }
        }
    }

    /// Adds those of `lines` that the section of the map called `key` lacks.
    pub fn add_map_lines(&mut self, key: &str, lines: &[MapLine]) {
        if lines.is_empty() {
            return;
        }
        let is_new = !self.document.contains_key("maps");
        let maps = self.section("maps");
        let mut prefix = String::from("\n");
        if let Some(table) = maps.as_table_mut().filter(|_| is_new) {
            table.set_implicit(true);
            prefix = table.decor().prefix().and_then(|it| it.as_str()).unwrap_or_default().into();
        }
        let Some(maps) = maps.as_table_like_mut() else { return };
        if !maps.contains_key(key) {
            let mut table = Table::new();
            table.decor_mut().set_prefix(prefix);
            maps.insert(key, Item::Table(table));
        }
        let Some(section) = maps.get_mut(key) else { return };
        // An inline table has no room for comments.
        let takes_comments = section.is_table();
        let Some(section) = section.as_table_like_mut() else { return };
        for line in lines {
            add_line(section, line, takes_comments);
        }
    }

    /// The whole file, unless nothing was added.
    pub fn finish(self) -> Option<String> {
        let unedited = self.original.parse::<DocumentMut>().map(|it| it.to_string());
        let text = self.document.to_string();
        if self.original.is_empty() {
            return Some(format!("{HEADING}{text}"));
        }
        if unedited.is_ok_and(|unedited| unedited == text) {
            return None;
        }
        let has_carriage_returns = self.original.contains("\r\n");
        Some(if has_carriage_returns {
            text.replace("\r\n", "\n").replace('\n', "\r\n")
        } else {
            text
        })
    }
}

const MORE: &str = "more are left out here; `tilehop info` has them.";

fn comment(line: &str, doubt: &Doubt, count: usize) -> String {
    let finding = &doubt.finding;
    let unit = if finding.is_object { "object" } else { "tile" };
    let plural = if count == 1 { "" } else { "s" };
    let why = if finding.is_unplaced() {
        format!(" in layer \"{}\"", finding.layer)
    } else {
        format!(": {}", finding.clue.why)
    };
    printable(&format!("# {line}  # {count} {unit}{plural}{why}"))
}

fn add_line(section: &mut dyn TableLike, line: &MapLine, takes_comments: bool) {
    let Ok(mut value) = line.value.parse::<Value>() else { return };
    if takes_comments && !line.why.is_empty() {
        value.decor_mut().set_suffix(format!("  # {}", line.why));
    }
    section.entry(line.name).or_insert(Item::Value(value));
}
