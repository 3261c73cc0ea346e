//! What instrument files and score files have in common.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;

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

/// The words of each bar.
pub type Bars<'a> = Vec<Vec<&'a str>>;

/// Bars that have been given names.
#[derive(Default)]
pub struct Lines<'a>(BTreeMap<&'a str, Bars<'a>>);

impl<'a> Lines<'a> {
    /// Takes text such as `name | a b | c d |`.
    pub fn define(&mut self, text: &'a str) -> Result<()> {
        let (name, bars) = first_word(text);
        ensure!(self.0.insert(name, self.bars(bars)?).is_none(), "`{name}` is defined twice");
        Ok(())
    }

    /// Reads text such as `| a b | $name | c d |`.
    pub fn bars(&self, text: &'a str) -> Result<Bars<'a>> {
        let mut bars = Vec::new();
        for bar in text.split('|').map(str::trim).filter(|bar| !bar.is_empty()) {
            match bar.strip_prefix('$') {
                Some(name) => {
                    let line = self.0.get(name).with_context(|| format!("no line `{name}`"))?;
                    bars.extend_from_slice(line);
                }
                None => bars.push(bar.split_whitespace().collect()),
            }
        }
        Ok(bars)
    }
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

    pub fn number<T: FromStr>(&mut self, key: &str, default: T) -> Result<T> {
        let parse =
            |word: &str| word.parse().ok().with_context(|| format!("`{key}` needs a number"));
        self.word(key).map_or(Ok(default), parse)
    }
}
