//! What instrument files and score files have in common.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

/// Parses the lines under each `@ name` in a file. A line that starts with `|` continues the last.
pub fn read<T>(path: &Path, parse: fn(&[&str]) -> Result<T>) -> Result<BTreeMap<String, T>> {
    let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let lines = text.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#'));
    let text = lines.map(|line| format!("\n{line}")).collect::<String>().replace("\n|", " |");
    let mut blocks = text.split("\n@ ");
    ensure!(blocks.next() == Some(""), "{} must start with `@ name`", path.display());
    let mut parsed = BTreeMap::new();
    for block in blocks {
        let (name, body) = first_word(block);
        let item = parse(&body.lines().collect::<Vec<_>>());
        let item = item.with_context(|| format!("`{name}` in {}", path.display()))?;
        ensure!(parsed.insert(name.to_owned(), item).is_none(), "`{name}` is defined twice");
    }
    Ok(parsed)
}

/// A line's first word, and the rest of it.
pub fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}

/// The words of each bar, in text such as `| a b | c d |`.
pub fn bars(text: &str) -> Vec<Vec<&str>> {
    let bars = text.split('|').map(|bar| bar.split_whitespace().collect::<Vec<_>>());
    bars.filter(|words| !words.is_empty()).collect()
}

/// Words of the form `key=value`.
pub struct Options<'a>(BTreeMap<&'a str, &'a str>);

impl<'a> Options<'a> {
    /// Hands the options to `take`, and refuses any that it leaves: those are misspelt.
    pub fn parse<T>(text: &'a str, take: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let pair =
            |word: &'a str| word.split_once('=').with_context(|| format!("no = in `{word}`"));
        let mut options = Self(text.split_whitespace().map(pair).collect::<Result<_>>()?);
        let taken = take(&mut options)?;
        match options.0.keys().next() {
            Some(key) => bail!("no option `{key}`"),
            None => Ok(taken),
        }
    }

    pub fn word(&mut self, key: &str) -> Option<&'a str> {
        self.0.remove(key)
    }

    pub fn number(&mut self, key: &str, default: f64) -> Result<f64> {
        let parse = |word: &str| word.parse().with_context(|| format!("`{key}` needs a number"));
        self.word(key).map_or(Ok(default), parse)
    }
}
