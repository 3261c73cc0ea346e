//! Finds and changes the paths by which Tiled's files and `game.toml` name other files.

use std::path::Path;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use serde_json::Value;

use crate::files::{self, Problem};
use crate::level::game::{MANIFEST, split_picture};

/// The one property that names a file even where its type is not Tiled's `file`.
const MUSIC: &str = "music";
/// What only the editor needs, such as the path of the last export.
const EDITOR_SETTINGS: &str = "editorsettings";
/// The keys of `game.toml` that name no file.
const MANIFEST_WORDS: &[&str] = &[
    "id",
    "title",
    "instructions",
    "ending",
    "credits",
    "words",
    "colours",
    "colors",
    "hud",
    "effects",
];
/// Those that name pictures, which may be parts of a file.
const MANIFEST_PICTURES: &[&str] =
    &["icon", "title_art", "title_backdrop", "pictures", "letters", "sprites"];

/// What a path is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// Of a map, which can do without one that it places nothing from.
    MapTileset,
    /// Of an image layer that is shown.
    Backdrop,
    /// Of an image layer that is hidden.
    HiddenBackdrop,
    /// Any other file.
    File,
    /// A property of text, which may be anything.
    Text,
}

/// Gives the path to write in place of one, if another. An empty one names no file.
type Edit<'a> = &'a mut dyn FnMut(Link, &str) -> Option<String>;

/// The file `path`, which holds `bytes`, with each link edited, and without comments and the
/// editor's settings. `None` if that leaves it as it is, as it does any image or sound.
pub fn rewrite(path: &Path, bytes: &[u8], edit: Edit) -> Result<Option<String>, Problem> {
    let Ok(text) = files::decode(path, bytes) else { return Ok(None) };
    let rewritten = match text.trim_start().chars().next() {
        _ if path.ends_with(MANIFEST) => in_manifest(&text, edit).map(Some),
        Some('<') => in_xml(&text, edit),
        Some('{' | '[') => in_json(&text, edit),
        _ => Ok(None),
    };
    rewritten.map_err(|error| Problem::new(path, error.to_string()))
}

fn in_manifest(text: &str, edit: Edit) -> anyhow::Result<String> {
    fn visit(value: &mut toml::Value, link: Link, edit: Edit) {
        match value {
            toml::Value::String(text) => *text = edit(link, text).unwrap_or_else(|| text.clone()),
            toml::Value::Array(items) => {
                for item in items {
                    visit(item, link, edit);
                }
            }
            toml::Value::Table(table) => {
                for (key, value) in table {
                    visit(value, if is_music(key) { Link::File } else { link }, edit);
                }
            }
            _ => {}
        }
    }
    let mut manifest: toml::Table = toml::from_str(text)?;
    if let Some(toml::Value::Table(maps)) = manifest.get_mut("maps") {
        for (written, section) in std::mem::take(maps) {
            let key = edit(Link::File, &written).unwrap_or(written);
            if !key.is_empty() {
                maps.insert(key, section);
            }
        }
    }
    for (key, value) in &mut manifest {
        if MANIFEST_PICTURES.contains(&key.as_str()) {
            visit(value, Link::File, &mut |link, written| {
                let (file, part) = split_picture(written);
                let file = edit(link, file)?;
                Some(part.map(|part| format!("{file}#{part}")).unwrap_or(file))
            });
        } else if !MANIFEST_WORDS.contains(&key.as_str()) {
            visit(
                value,
                if ["defaults", "classes", "maps"].contains(&key.as_str()) {
                    Link::Text
                } else {
                    Link::File
                },
                edit,
            );
        }
    }
    Ok(toml::to_string(&manifest)?)
}

fn is_music(name: &str) -> bool {
    crate::map::letters(name).eq(crate::map::letters(MUSIC))
}

fn property_link(name: Option<&str>, form: Option<&str>) -> Link {
    if form == Some("file") || name.is_some_and(is_music) { Link::File } else { Link::Text }
}

fn backdrop(is_hidden: bool) -> Link {
    if is_hidden { Link::HiddenBackdrop } else { Link::Backdrop }
}

/// An element that is open.
struct Parent {
    name: Vec<u8>,
    /// By itself or by a group.
    is_hidden: bool,
}

fn in_xml(text: &str, edit: Edit) -> anyhow::Result<Option<String>> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut writer = quick_xml::Writer::new(Vec::with_capacity(text.len()));
    let mut parents: Vec<Parent> = Vec::new();
    let mut has_changed = false;
    loop {
        let (tag, is_open) = match reader.read_event()? {
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::Eof => break,
            Event::Comment(_) => {
                has_changed = true;
                continue;
            }
            other => {
                if matches!(other, Event::End(_)) {
                    parents.pop();
                }
                writer.write_event(other)?;
                continue;
            }
        };
        let Some(edited) = edited_tag(&tag, parents.last(), edit)? else {
            if is_open {
                reader.read_to_end(tag.name())?;
            }
            has_changed = true;
            continue;
        };
        has_changed |= edited != tag;
        if is_open {
            let is_hidden = matches!(attribute(&tag, "visible")?.as_deref(), Some("0" | "false"))
                || parents.last().is_some_and(|parent| parent.is_hidden);
            parents.push(Parent { name: tag.name().as_ref().to_vec(), is_hidden });
        }
        writer.write_event(if is_open { Event::Start(edited) } else { Event::Empty(edited) })?;
    }
    Ok(has_changed.then(|| String::from_utf8(writer.into_inner())).transpose()?)
}

fn attribute(tag: &BytesStart, key: &str) -> anyhow::Result<Option<String>> {
    let Some(found) = tag.try_get_attribute(key)? else { return Ok(None) };
    Ok(Some(found.normalized_value(XmlVersion::Implicit1_0)?.into_owned()))
}

/// `None` if the element is to be left out.
fn edited_tag<'t>(
    tag: &BytesStart<'t>,
    parent: Option<&Parent>,
    edit: Edit,
) -> anyhow::Result<Option<BytesStart<'t>>> {
    let is_hidden = parent.is_some_and(|parent| parent.is_hidden);
    let parent = parent.map(|parent| parent.name.as_slice()).unwrap_or_default();
    let property = || {
        let (name, form) = (attribute(tag, "name")?, attribute(tag, "type")?);
        anyhow::Ok(property_link(name.as_deref(), form.as_deref()))
    };
    let (key, link) = match (parent, tag.name().as_ref()) {
        (_, name) if name == EDITOR_SETTINGS.as_bytes() => return Ok(None),
        (b"map", b"tileset") => ("source", Link::MapTileset),
        (b"imagelayer", b"image") => ("source", backdrop(is_hidden)),
        (_, b"tileset" | b"image") => ("source", Link::File),
        (_, b"object") => ("template", Link::File),
        (b"objecttype", b"property") => ("default", property()?),
        (_, b"property" | b"item") => ("value", property()?),
        _ => return Ok(Some(tag.clone())),
    };
    let written = attribute(tag, key)?.filter(|written| !written.is_empty());
    let Some(path) = written.and_then(|written| edit(link, &written)) else {
        return Ok(Some(tag.clone()));
    };
    if path.is_empty() && link == Link::MapTileset {
        return Ok(None);
    }
    let mut edited = tag.clone();
    edited.clear_attributes();
    for other in tag.attributes() {
        let mut other = other?;
        if other.key.as_ref() != key.as_bytes() {
            // It may have stood in single quotes, and will stand in double ones.
            let value = String::from_utf8_lossy(&other.value).replace('"', "&quot;");
            other.value = value.into_bytes().into();
            edited.push_attribute(other);
        }
    }
    edited.push_attribute((key, path.as_str()));
    Ok(Some(edited))
}

fn in_json(text: &str, edit: Edit) -> anyhow::Result<Option<String>> {
    let mut root: Value = serde_json::from_str(text)?;
    let mut walk = JsonWalk { edit, has_changed: false };
    walk.item(&mut root, false);
    Ok(walk.has_changed.then(|| root.to_string()))
}

struct JsonWalk<'a> {
    edit: Edit<'a>,
    has_changed: bool,
}

impl JsonWalk<'_> {
    /// Visits a world, map, tileset, layer, tile or object, or a list of them.
    fn item(&mut self, item: &mut Value, is_hidden: bool) {
        let fields = match item {
            Value::Object(fields) => fields,
            Value::Array(items) => {
                for item in items {
                    self.item(item, is_hidden);
                }
                return;
            }
            _ => return,
        };
        self.has_changed |= fields.remove(EDITOR_SETTINGS).is_some();
        let is_hidden = is_hidden || fields.get("visible").is_some_and(|it| *it == false);
        let is_backdrop = fields.get("type").is_some_and(|it| *it == "imagelayer");
        for (key, value) in fields {
            match key.as_str() {
                "image" if is_backdrop => self.link(value, backdrop(is_hidden)),
                "image" | "template" | "source" | "objectTypesFile" | "fileName" => {
                    self.link(value, Link::File)
                }
                "properties" | "tileproperties" | "members" => self.properties(value, Link::Text),
                "tilesets" => self.tilesets(value),
                _ => self.item(value, is_hidden),
            }
        }
    }

    fn tilesets(&mut self, tilesets: &mut Value) {
        let Value::Array(tilesets) = tilesets else { return };
        tilesets.retain_mut(|tileset| {
            let Some(source) = tileset.get_mut("source") else {
                self.item(tileset, false);
                return true;
            };
            self.link(source, Link::MapTileset);
            *source != ""
        });
    }

    /// Visits a list of properties with their types, or values by their names, at any depth.
    fn properties(&mut self, value: &mut Value, link: Link) {
        match value {
            Value::Array(items) => {
                for item in items {
                    let link = property_link(item["name"].as_str(), item["type"].as_str());
                    if let Some(value) = item.get_mut("value") {
                        self.properties(value, link);
                    }
                }
            }
            Value::Object(members) => {
                for (name, value) in members {
                    self.properties(value, property_link(Some(name), None));
                }
            }
            _ => self.link(value, link),
        }
    }

    fn link(&mut self, value: &mut Value, link: Link) {
        let written = value.as_str().filter(|written| !written.is_empty());
        if let Some(path) = written.and_then(|written| (self.edit)(link, written)) {
            *value = path.into();
            self.has_changed = true;
        }
    }
}
