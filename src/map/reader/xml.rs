//! Reads XML into an `Element` tree that borrows from the text.

use std::borrow::Cow;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::element::{Element, ParseError};
use crate::map::limits;

pub fn parse(text: &str) -> Result<Element<'_>, ParseError> {
    // The parser would skip a second byte order mark without counting it.
    let text = text.trim_start_matches('\u{feff}');
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Element> = Vec::new();
    loop {
        let offset = reader.buffer_position() as usize;
        let error_here = |cause: String| ParseError { offset, cause };
        let event = reader.read_event().map_err(|error| malformed(text, offset, &error))?;
        let source = text.get(offset..reader.buffer_position() as usize).unwrap_or_default();
        match event {
            Event::Start(_) => {
                limits::NESTING.check("the file", open.len() as u64).map_err(error_here)?;
                open.push(
                    start_tag(source, offset).map_err(|error| malformed(text, offset, &error))?,
                );
            }
            Event::End(_) => match (open.pop(), open.last_mut()) {
                (Some(element), Some(parent)) => add_child(parent, element),
                (root, _) => return root.ok_or_else(|| error_here("a tag closes nothing".into())),
            },
            Event::Text(_) | Event::GeneralRef(_) => {
                let words = unescape(source).map_err(|error| malformed(text, offset, &error))?;
                append(open.last_mut(), words);
            }
            Event::CData(data) => {
                append(open.last_mut(), String::from_utf8_lossy(&data).into_owned().into());
            }
            Event::Eof => {
                return Err(error_here(match open.last() {
                    Some(element) => format!("the file is cut short inside <{}>", element.name),
                    None => "is not a file that Tiled writes".into(),
                }));
            }
            _ => {}
        }
    }
}

fn malformed(text: &str, offset: usize, error: &dyn std::fmt::Display) -> ParseError {
    let cause = match text.get(offset..) {
        Some(rest) if rest.starts_with("<<<<<<<") => "a merge conflict is left in the file".into(),
        _ => format!("the XML is broken: {error}"),
    };
    ParseError { offset, cause }
}

/// Reads a start tag from its source, which outlives the parser's event.
fn start_tag(source: &str, offset: usize) -> Result<Element<'_>, String> {
    let inner = source.get(1..source.len() - 1).unwrap_or_default().trim_end_matches('/');
    let name = inner.split(char::is_whitespace).next().unwrap_or_default();
    if name.is_empty() || name.contains('<') {
        return Err(format!("`{name}` is not the name of a tag"));
    }
    let mut element = Element::new(name, offset);
    // The parser hands out parts of `inner` as bytes; these are the same parts as text.
    let part = |bytes: &[u8]| {
        let from = (bytes.as_ptr() as usize).wrapping_sub(inner.as_ptr() as usize);
        inner.get(from..).and_then(|rest| rest.get(..bytes.len())).unwrap_or_default()
    };
    for attribute in BytesStart::from_content(inner, name.len()).attributes() {
        let attribute = attribute.map_err(|error| error.to_string())?;
        let value = unescape(part(&attribute.value)).map_err(|error| error.to_string())?;
        element.attributes.push((part(attribute.key.0), value));
    }
    Ok(element)
}

fn add_child<'a>(parent: &mut Element<'a>, child: Element<'a>) {
    // A cell written as an element becomes CSV at once, as there may be millions.
    if child.name == "tile" && matches!(parent.name, "data" | "chunk") {
        parent.text.to_mut().extend([child.get("gid").unwrap_or("0"), ","]);
    } else {
        parent.children.push(child);
    }
}

fn append<'a>(element: Option<&mut Element<'a>>, words: Cow<'a, str>) {
    let holds_text = |it: &&mut Element| {
        matches!(it.name, "data" | "chunk" | "text" | "property" | "item") && it.children.is_empty()
    };
    if let Some(element) = element.filter(holds_text) {
        element.text += words;
    }
}
