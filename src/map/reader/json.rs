//! Reads Tiled's JSON into the tree that the same file would have as XML.
//!
//! Most keys are attributes of the same name. Values stay unparsed until they are needed, so that
//! cell data is never copied and each element knows where in the text it came from.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::element::{Element, ParseError};
use crate::map::limits;

type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;

/// Parses a file whose root is taken to be `expected` unless it says otherwise.
pub fn parse<'a>(text: &'a str, expected: &'a str) -> Result<Element<'a>, ParseError> {
    let root: &RawValue = deserialize(text)?;
    let json = Json { text };
    let name = match json.read::<Fields>(root)?.get("type").map(|kind| kind.get()) {
        Some("\"map\"") => "map",
        Some("\"tileset\"") => "tileset",
        Some("\"template\"") => "template",
        _ => expected,
    };
    json.element(name, root, 0)
}

/// Reads all of `text`.
pub fn deserialize<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ParseError> {
    serde_json::from_str(text).map_err(|error| ParseError {
        offset: text.split_inclusive('\n').take(error.line().max(1) - 1).map(str::len).sum(),
        cause: format!("the JSON is broken: {error}"),
    })
}

/// Parses `list`, a part of `text`, as `<properties>`.
pub fn parse_properties<'a>(text: &'a str, list: &'a RawValue) -> Result<Element<'a>, ParseError> {
    Json { text }.properties(list, 0)
}

struct Json<'a> {
    text: &'a str,
}

impl<'a> Json<'a> {
    fn offset(&self, value: &RawValue) -> usize {
        value.get().as_ptr() as usize - self.text.as_ptr() as usize
    }

    fn read<T: Deserialize<'a>>(&self, value: &'a RawValue) -> Result<T, ParseError> {
        serde_json::from_str(value.get()).map_err(|error| ParseError {
            offset: self.offset(value),
            cause: format!("this is not what Tiled writes here: {error}"),
        })
    }

    /// A string's text, or any other value as it is written.
    fn scalar(&self, value: &'a RawValue) -> Result<Cow<'a, str>, ParseError> {
        match value.get() {
            "null" => Ok("".into()),
            plain if !plain.starts_with('"') => Ok(plain.into()),
            escaped if escaped.contains('\\') => self.read::<String>(value).map(Cow::Owned),
            _ => self.read::<&str>(value).map(Cow::Borrowed),
        }
    }

    /// The entries of an array, or of an object as old versions of Tiled wrote in its place.
    fn entries(
        &self,
        value: &'a RawValue,
    ) -> Result<Vec<(Option<String>, &'a RawValue)>, ParseError> {
        if value.get().starts_with('{') {
            let fields: BTreeMap<String, &RawValue> = self.read(value)?;
            return Ok(fields.into_iter().map(|(key, entry)| (Some(key), entry)).collect());
        }
        let entries: Option<Vec<&RawValue>> = self.read(value)?;
        Ok(entries.into_iter().flatten().map(|entry| (None, entry)).collect())
    }

    fn start(
        &self,
        name: &'a str,
        value: &RawValue,
        depth: u64,
    ) -> Result<Element<'a>, ParseError> {
        let element = Element::new(name, self.offset(value));
        limits::NESTING.check("the file", depth).map_err(|cause| element.error(cause))?;
        Ok(element)
    }

    fn element(
        &self,
        name: &'a str,
        value: &'a RawValue,
        depth: u64,
    ) -> Result<Element<'a>, ParseError> {
        let mut element = self.start(name, value, depth)?;
        let fields: Fields = self.read(value)?;
        for (&key, &value) in &fields {
            if value.get() != "null" {
                self.field(&mut element, key, value, depth + 1)?;
            }
        }
        if name == "layer" {
            element.name = match element.take("type").as_deref() {
                Some("objectgroup") => "objectgroup",
                Some("imagelayer") => "imagelayer",
                Some("group") => "group",
                _ => "layer",
            };
        }
        if let Some(tiles) = fields.get("tileproperties") {
            self.old_tile_properties(&mut element, tiles, depth + 1)?;
        }
        nest_image_and_data(&mut element);
        Ok(element)
    }

    fn field(
        &self,
        element: &mut Element<'a>,
        key: &'a str,
        value: &'a RawValue,
        depth: u64,
    ) -> Result<(), ParseError> {
        let nested = value.get().starts_with(['{', '[']);
        let wrapper = |children| Element { children, ..Element::new(key, self.offset(value)) };
        let list = |name| self.list(name, value, depth);
        match key {
            "layers" | "tilesets" | "objects" | "tiles" | "chunks" => {
                element.children.extend(list(&key[..key.len() - 1])?);
            }
            "animation" => element.children.push(wrapper(list("frame")?)),
            "properties" => element.children.push(self.properties(value, depth)?),
            "tileoffset" | "objectgroup" | "object" | "tileset" | "text" if nested => {
                element.children.push(self.element(key, value, depth)?);
            }
            "data" if nested => element.text = value.get().trim_matches(['[', ']']).into(),
            "data" | "text" => element.text = self.scalar(value)?,
            "ellipse" | "point" | "capsule" if value.get() == "true" => {
                element.children.push(wrapper(Vec::new()));
            }
            "polygon" | "polyline" => {
                let pair =
                    |at: &Element| [at.get("x"), at.get("y")].map(|it| it.unwrap_or("0")).join(",");
                let points: Vec<String> = list("point")?.iter().map(pair).collect();
                let mut shape = wrapper(Vec::new());
                shape.set("points", points.join(" "));
                element.children.push(shape);
            }
            _ if nested => {}
            _ => element.set(key, self.scalar(value)?),
        }
        Ok(())
    }

    fn list(
        &self,
        name: &'a str,
        value: &'a RawValue,
        depth: u64,
    ) -> Result<Vec<Element<'a>>, ParseError> {
        let entry = |(key, entry): (Option<String>, _)| {
            let mut element = self.element(name, entry, depth)?;
            if let Some(id) = key {
                element.set("id", id);
            }
            Ok(element)
        };
        self.entries(value)?.into_iter().map(entry).collect()
    }

    /// Reads a list of names, types and values, or an object of bare values as a class has.
    fn properties(&self, value: &'a RawValue, depth: u64) -> Result<Element<'a>, ParseError> {
        let mut properties = self.start("properties", value, depth)?;
        for (key, entry) in self.entries(value)? {
            let mut property = Element::new("property", self.offset(entry));
            if let Some(name) = key {
                property.set("name", name);
                self.property_value(&mut property, entry, depth)?;
            } else {
                self.typed_value(&mut property, entry, depth)?;
            }
            properties.children.push(property);
        }
        Ok(properties)
    }

    /// Reads an object that has a `value` and says its type.
    fn typed_value(
        &self,
        property: &mut Element<'a>,
        entry: &'a RawValue,
        depth: u64,
    ) -> Result<(), ParseError> {
        let mut fields: Fields = self.read(entry)?;
        let value = fields.remove("value");
        for (key, field) in fields {
            property.set(key, self.scalar(field)?);
        }
        if let Some(value) = value {
            self.property_value(property, value, depth)?;
        }
        Ok(())
    }

    fn property_value(
        &self,
        property: &mut Element<'a>,
        value: &'a RawValue,
        depth: u64,
    ) -> Result<(), ParseError> {
        if value.get().starts_with('{') {
            property.set("type", "class");
            property.children.push(self.properties(value, depth + 2)?);
        } else if value.get().starts_with('[') {
            property.set("type", "list");
            for (_, entry) in self.entries(value)? {
                let mut item = self.start("item", entry, depth + 1)?;
                // Other tools write lists of bare values.
                if self.read::<Fields>(entry).is_ok_and(|fields| fields.contains_key("value")) {
                    self.typed_value(&mut item, entry, depth + 1)?;
                } else {
                    self.property_value(&mut item, entry, depth + 1)?;
                }
                property.children.push(item);
            }
        } else {
            property.set("value", self.scalar(value)?);
        }
        Ok(())
    }

    /// Before Tiled 1.2, tiles' properties stood apart from the tiles, keyed by id.
    fn old_tile_properties(
        &self,
        tileset: &mut Element<'a>,
        tiles: &'a RawValue,
        depth: u64,
    ) -> Result<(), ParseError> {
        for (id, properties) in self.entries(tiles)? {
            let described = |it: &Element| it.name == "tile" && it.get("id") == id.as_deref();
            let mut tile = match tileset.children.iter().position(described) {
                Some(index) => tileset.children.remove(index),
                None => Element::new("tile", self.offset(properties)),
            };
            tile.set("id", id.unwrap_or_default());
            tile.children.push(self.properties(properties, depth)?);
            tileset.children.push(tile);
        }
        Ok(())
    }
}

/// Moves into `<image>` and `<data>` what JSON keeps beside everything else.
fn nest_image_and_data(element: &mut Element) {
    let child = |element: &mut Element<'_>, name, keys: [(&str, &'static str); 2]| {
        let mut child = Element::new(name, element.offset);
        for (from, to) in keys {
            if let Some(value) = element.take(from) {
                child.set(to, value.into_owned());
            }
        }
        child
    };
    if element.get("image").is_some() {
        let image = child(element, "image", [("image", "source"), ("transparentcolor", "trans")]);
        element.children.push(image);
    }
    if element.name == "layer" {
        let keys = [("encoding", "encoding"), ("compression", "compression")];
        let mut data: Element = child(element, "data", keys);
        data.text = std::mem::take(&mut element.text);
        data.children = element.children.extract_if(.., |child| child.name == "chunk").collect();
        element.children.push(data);
    }
    if matches!(element.name, "map" | "tileset" | "objectgroup") {
        element.take("type");
    }
}
