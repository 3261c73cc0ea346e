//! The tree that XML and JSON files are both read into.

use std::borrow::Cow;
use std::fmt::Write;

use quick_xml::escape::escape;

/// Why a file cannot be read, and at which byte.
#[derive(Debug)]
pub struct ParseError {
    pub offset: usize,
    pub cause: String,
}

#[derive(Debug, Default)]
pub struct Element<'a> {
    pub name: &'a str,
    /// The byte of its file at which it starts.
    pub offset: usize,
    pub attributes: Vec<(&'a str, Cow<'a, str>)>,
    pub children: Vec<Element<'a>>,
    pub text: Cow<'a, str>,
}

impl<'a> Element<'a> {
    pub fn new(name: &'a str, offset: usize) -> Self {
        Self { name, offset, ..Self::default() }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| *name == key).map(|(_, value)| value.as_ref())
    }

    /// An attribute that `normalise` has already shown to be a whole number, or 0.
    pub fn whole(&self, key: &str) -> i64 {
        self.get(key).and_then(|value| value.parse().ok()).unwrap_or(0)
    }

    pub fn take(&mut self, key: &str) -> Option<Cow<'a, str>> {
        let index = self.attributes.iter().position(|(name, _)| *name == key)?;
        Some(self.attributes.swap_remove(index).1)
    }

    pub fn set(&mut self, key: &'a str, value: impl Into<Cow<'a, str>>) {
        self.take(key);
        self.attributes.push((key, value.into()));
    }

    pub fn set_default(&mut self, key: &'a str, value: impl Into<Cow<'a, str>>) {
        if self.get(key).is_none() {
            self.attributes.push((key, value.into()));
        }
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn take_child(&mut self, name: &str) -> Option<Self> {
        let index = self.children.iter().position(|child| child.name == name)?;
        Some(self.children.remove(index))
    }

    pub fn error(&self, cause: impl Into<String>) -> ParseError {
        ParseError { offset: self.offset, cause: cause.into() }
    }

    /// Appends this element as XML.
    pub fn write(&self, out: &mut String) {
        out.extend(["<", self.name]);
        for (key, value) in &self.attributes {
            out.extend([" ", key, "=\"", &escape(value.as_ref()), "\""]);
        }
        // The `tiled` crate takes the end tag of a tileset's reference for that of the map.
        if self.children.is_empty() && self.text.is_empty() {
            out.push_str("/>");
            return;
        }
        let _ = write!(out, ">{}", escape(self.text.as_ref()));
        for child in &self.children {
            child.write(out);
        }
        out.extend(["</", self.name, ">"]);
    }
}
