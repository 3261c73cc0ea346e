//! An XML file as elements that know where they are in its text, to copy or add to parts of it.

use std::ops::Range;
use std::path::Path;

use quick_xml::XmlVersion;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use crate::files::Problem;

/// Elements that lie deeper are part of their parent's text.
const DEPTH: usize = 3;

#[derive(Default)]
pub struct Element {
    pub name: String,
    attributes: Vec<(String, String)>,
    /// All of it.
    pub span: Range<usize>,
    /// What is between its tags. `None` if it is one tag.
    pub inside: Option<Range<usize>>,
    pub children: Vec<Element>,
}

/// Text to put in place of a part of a file.
pub type Edit = (Range<usize>, String);

impl Element {
    /// The outermost element of `text`. `path` is only for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Problem> {
        Self::read(text).map_err(|error| Problem::new(path, format!("cannot be read: {error}")))
    }

    fn read(text: &str) -> anyhow::Result<Self> {
        let mut reader = quick_xml::Reader::from_str(text);
        let mut open: Vec<Self> = Vec::new();
        loop {
            let from = reader.buffer_position() as usize;
            let event = reader.read_event()?;
            let to = reader.buffer_position() as usize;
            let finished = match event {
                Event::Start(tag) if open.len() > DEPTH => {
                    reader.read_to_end(tag.name())?;
                    continue;
                }
                Event::Start(tag) => {
                    open.push(Self { inside: Some(to..to), ..Self::of_tag(&tag, from..to)? });
                    continue;
                }
                Event::Empty(tag) => Self::of_tag(&tag, from..to)?,
                Event::End(_) => {
                    let it = open.pop().unwrap_or_default();
                    Self { inside: Some(it.span.end..from), span: it.span.start..to, ..it }
                }
                Event::Eof => anyhow::bail!("it ends too soon"),
                _ => continue,
            };
            match open.last_mut() {
                Some(parent) => parent.children.push(finished),
                None => return Ok(finished),
            }
        }
    }

    fn of_tag(tag: &BytesStart, span: Range<usize>) -> anyhow::Result<Self> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            attributes.push((String::from_utf8_lossy(attribute.key.as_ref()).into(), value.into()));
        }
        let name = String::from_utf8_lossy(tag.name().as_ref()).into();
        Ok(Self { name, attributes, span, ..Self::default() })
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn children_named<'e>(&'e self, name: &'e str) -> impl Iterator<Item = &'e Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Gives the attribute `name`, if it has it, another value.
    pub fn set(&self, name: &str, value: &str) -> Edit {
        let mut tag = format!("<{}", self.name);
        for (key, old) in &self.attributes {
            tag += &format!(" {key}=\"{}\"", escape(if key == name { value } else { old }));
        }
        match &self.inside {
            Some(inside) => (self.span.start..inside.start, tag + ">"),
            None => (self.span.clone(), tag + "/>"),
        }
    }

    /// Adds `lines` as its last children. `text` is the file's.
    pub fn append(&self, text: &str, lines: &str) -> Edit {
        match &self.inside {
            Some(inside) => {
                let end = inside.start + text[inside.clone()].trim_end().len();
                (end..end, format!("\n{}", lines.trim_end()))
            }
            None => (self.span.end - 2..self.span.end, format!(">\n{lines} </{}>", self.name)),
        }
    }
}

/// `edits` must not overlap.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    let mut text = text.to_owned();
    edits.sort_by_key(|(range, _)| range.start);
    for (range, new) in edits.into_iter().rev() {
        text.replace_range(range, &new);
    }
    text
}
