//! Brings a Tiled project up to date. It only adds, so whatever its author has changed stays.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::project::{self, OBJECT_TYPES};
use super::xml::{self, Edit, Element};
use crate::desktop::write::{self, Existing};
use crate::files::{self, Files, Problem};
use crate::geometry::Rect;
use crate::level::first_sprites::is_first_drawing;
use crate::map::{Art, Picture};

const THINGS: &str = "tilesets/things.tsx";
const THINGS_IMAGE: &str = "tilesets/things.png";
const OBJECT_TYPES_KEY: &str = "objectTypesFile";

/// A file as it is to be, with what has changed in it.
pub struct Change {
    pub path: PathBuf,
    bytes: Vec<u8>,
    pub what: Vec<String>,
}

#[derive(Default)]
pub struct Update {
    pub changes: Vec<Change>,
    /// What is left as it is, though this release has something else there.
    pub kept: Vec<Problem>,
}

impl Update {
    /// Works out all changes, and makes none. Play and Check are to run `executable`.
    pub fn of(project: &Path, executable: &Path) -> Result<Self, Problem> {
        let (mut update, folder) = (Self::default(), files::folder_of(project));
        let has_own_types = update.object_types(&folder.join(OBJECT_TYPES))?;
        update.project(project, executable, has_own_types)?;
        update.things(folder)?;
        Ok(update)
    }

    pub fn write(&self) -> Result<(), Problem> {
        for change in &self.changes {
            write::rehearse(&change.path, Existing::Replace)?;
        }
        self.changes.iter().try_for_each(|it| write::bytes(&it.path, Existing::Replace, &it.bytes))
    }

    fn change(&mut self, path: &Path, bytes: impl Into<Vec<u8>>, what: Vec<String>) {
        if !what.is_empty() {
            self.changes.push(Change { path: path.into(), bytes: bytes.into(), what });
        }
    }

    fn project(
        &mut self,
        path: &Path,
        executable: &Path,
        has_own_types: bool,
    ) -> Result<(), Problem> {
        let unreadable =
            |cause: String| Problem::new(path, format!("is not a Tiled project: {cause}"));
        let mut theirs: Map<String, Value> = serde_json::from_str(&Files::disk().text(path)?)
            .map_err(|error| unreadable(error.to_string()))?;
        let ours = project::project_json(&executable.to_string_lossy(), "");
        let mut what = Vec::new();

        let types = list_in(&mut theirs, "propertyTypes").map_err(unreadable)?;
        let is_of_tiled_1_8 =
            types.iter().any(|it| it["type"] == "class" && it.get("useAs").is_none());
        for name in merge_types(types, items(&ours["propertyTypes"]), &mut what) {
            let cause = format!("\"{name}\" is a type of your own, so it was left as it is");
            self.kept.push(Problem::new(path, cause));
        }
        let commands = list_in(&mut theirs, "commands").map_err(unreadable)?;
        for command in items(&ours["commands"]) {
            what.extend(merge_command(commands, command));
        }
        // Later versions of Tiled put the object types in place of the classes; 1.8 needs them.
        if theirs.get(OBJECT_TYPES_KEY).is_some_and(|file| file == OBJECT_TYPES)
            && !is_of_tiled_1_8
            && !has_own_types
        {
            theirs.remove(OBJECT_TYPES_KEY);
            what.push(format!(
                "cleared Object types; in Tiled 1.8 only, set it to {OBJECT_TYPES} again"
            ));
        }
        self.change(path, format!("{:#}\n", Value::Object(theirs)), what);
        Ok(())
    }

    /// True if the file has a type, a property or a default of its author's.
    fn object_types(&mut self, path: &Path) -> Result<bool, Problem> {
        if !path.exists() {
            return Ok(false);
        }
        let (text, new_text) = (Files::disk().text(path)?, project::object_types());
        let (theirs, ours) = (Element::parse(path, &text)?, Element::parse(path, &new_text)?);
        let lacking = |theirs: &Element, ours: &Element, indent: &str| -> String {
            let new = ours.children.iter().filter(|it| namesake(theirs, it, "name").is_none());
            new.map(|it| format!("{indent}{}\n", &new_text[it.span.clone()])).collect()
        };
        let mut edits: Vec<Edit> = Vec::new();
        let mut has_own = false;
        for class in &theirs.children {
            let Some(new_class) = namesake(&ours, class, "name") else {
                has_own |= !class.children.is_empty();
                continue;
            };
            has_own |= class.children.iter().any(|member| {
                !namesake(new_class, member, "name")
                    .is_some_and(|new| has_same_default(member, new))
            });
            let lines = lacking(class, new_class, "  ");
            edits.extend((!lines.is_empty()).then(|| class.append(&text, &lines)));
        }
        let lines = lacking(&theirs, &ours, " ");
        edits.extend((!lines.is_empty()).then(|| theirs.append(&text, &lines)));
        let what = (!edits.is_empty()).then(|| "added the new classes and properties".into());
        self.change(path, xml::apply(&text, edits), what.into_iter().collect());
        Ok(has_own)
    }

    /// Adds the tiles of new kinds to the project's copy of our tileset, unless it was painted on.
    fn things(&mut self, folder: &Path) -> Result<(), Problem> {
        let (path, image) = (folder.join(THINGS), folder.join(THINGS_IMAGE));
        if !path.exists() || !image.exists() {
            return Ok(());
        }
        let (disk, built_in, maps) = (Files::disk(), Files::embedded(), Path::new("maps"));
        let (text, new_text) = (disk.text(&path)?, built_in.text(&maps.join(THINGS))?);
        let new_image = built_in.read(&maps.join(THINGS_IMAGE))?;
        let old_art = Art::new(Picture::decode(&image, &disk.read(&image)?, None)?);
        let new_art = Art::new(Picture::decode(&image, &new_image, None)?);
        if old_art.size().y >= new_art.size().y {
            return Ok(());
        }
        let (theirs, ours) = (Element::parse(&path, &text)?, Element::parse(&path, &new_text)?);
        let sheet =
            theirs.children_named("image").find(|it| it.attribute("source") == Some("things.png"));
        let (Some(sheet), Some(first_new)) = (sheet, first_new_tile(&old_art, &new_art)) else {
            let cause = "has been changed, so the tiles of new kinds were not added to it";
            self.kept.push(Problem::new(&image, cause));
            return Ok(());
        };
        let is_new = |tile: &&Element| {
            let id = tile.attribute("id").and_then(|id| id.parse::<usize>().ok());
            id.is_some_and(|id| id >= first_new) && namesake(&theirs, tile, "id").is_none()
        };
        let new_tiles = ours.children_named("tile").filter(is_new);
        let lines: String =
            new_tiles.map(|it| format!(" {}\n", &new_text[it.span.clone()])).collect();
        let edits = vec![
            theirs.set("tilecount", ours.attribute("tilecount").unwrap_or_default()),
            sheet.set("height", &new_art.size().y.to_string()),
            theirs.append(&text, &lines),
        ];
        self.change(&path, xml::apply(&text, edits), vec!["added the tiles of new kinds".into()]);
        self.change(&image, new_image.to_vec(), vec!["added their pictures".into()]);
        Ok(())
    }
}

/// The id after the last tile that is drawn in `old`. `None` unless all up to it are ours.
fn first_new_tile(old: &Art, new: &Art) -> Option<usize> {
    let side = super::tmx::TILE;
    let cells = Rect::at(glam::IVec2::ZERO, (old.size() + side - 1) / side).points();
    let tiles: Vec<Rect> =
        cells.map(|cell| Rect::at(cell * side, glam::IVec2::splat(side))).collect();
    let is_drawn =
        |rect: &Rect| old.part(*rect).is_some_and(|it| it.visible_rows().next().is_some());
    let count = tiles.iter().rposition(is_drawn)? + 1;
    let is_ours = |(id, rect): (u32, &Rect)| {
        let pair = old.part(*rect).zip(new.part(*rect));
        pair.is_some_and(|(old, new)| old.has_same_pixels(&new) || is_first_drawing(id, &old))
    };
    (old.size().x == new.size().x && (0..).zip(&tiles[..count]).all(is_ours)).then_some(count)
}

/// The child of `parent` that has the name of `like`, and the same value for `attribute`.
fn namesake<'e>(parent: &'e Element, like: &Element, attribute: &str) -> Option<&'e Element> {
    let mut children = parent.children.iter();
    children.find(|it| it.name == like.name && it.attribute(attribute) == like.attribute(attribute))
}

fn has_same_default(a: &Element, b: &Element) -> bool {
    let [a, b] = [a, b].map(|it| it.attribute("default").unwrap_or_default());
    a == b || a.parse::<f64>().is_ok_and(|number| b.parse() == Ok(number))
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The list of objects called `key`, which is added if it is not there.
fn list_in<'v>(
    object: &'v mut Map<String, Value>,
    key: &str,
) -> Result<&'v mut Vec<Value>, String> {
    let list = object.entry(key).or_insert(Value::Array(Vec::new())).as_array_mut();
    let list = list.filter(|list| list.iter().all(Value::is_object));
    list.ok_or_else(|| format!("its {key} are not a list of objects"))
}

fn name_of(entry: &Value) -> &str {
    entry["name"].as_str().unwrap_or_default()
}

/// Adds the classes, members, enums and values that `theirs` lacks, and notes them in `what`.
/// Returns the names that their author has used for something else.
fn merge_types(theirs: &mut Vec<Value>, ours: &[Value], what: &mut Vec<String>) -> Vec<String> {
    let is_other_use = |our: &Value, their: &Value| {
        let shares_value =
            items(&our["values"]).iter().any(|it| items(&their["values"]).contains(it));
        their["name"] == our["name"]
            && (their["type"] != our["type"] || our["type"] == "enum" && !shares_value)
    };
    let taken = ours.iter().filter(|our| theirs.iter().any(|their| is_other_use(our, their)));
    let taken: Vec<String> = taken.map(|it| name_of(it).into()).collect();
    let (mut added, mut extended) = (Vec::new(), Vec::new());
    for our in ours.iter().filter(|our| !taken.iter().any(|name| name == name_of(our))) {
        let mut new = our.clone();
        let members = new.get_mut("members").and_then(Value::as_array_mut).into_iter().flatten();
        for member in members.filter_map(Value::as_object_mut) {
            member.retain(|key, value| {
                key != "propertyType" || !taken.iter().any(|name| value == name)
            });
        }
        match theirs.iter_mut().find(|their| their["name"] == our["name"]) {
            Some(their) => extended.extend(extend_type(their, &new).then(|| name_of(our))),
            None => {
                let last_id = theirs.iter().filter_map(|it| it["id"].as_u64()).max();
                new["id"] = last_id.unwrap_or(0).saturating_add(1).into();
                theirs.push(new);
                added.push(name_of(our));
            }
        }
    }
    for (names, words) in [(added, "added"), (extended, "added properties or values to")] {
        what.extend((!names.is_empty()).then(|| format!("{words} {}", names.join(", "))));
    }
    taken
}

/// True if it lacked anything. Values go last, since a map may hold one as its place.
fn extend_type(their: &mut Value, our: &Value) -> bool {
    let key = if our["type"] == "enum" { "values" } else { "members" };
    let mut list = items(&their[key]).to_vec();
    let is_same =
        |a: &Value, b: &Value| if a.is_object() { a["name"] == b["name"] } else { a == b };
    let count = list.len();
    for new in items(&our[key]) {
        if !list.iter().any(|old| is_same(new, old)) {
            list.push(new.clone());
        }
    }
    let has_grown = list.len() > count;
    if has_grown {
        their[key] = list.into();
    }
    has_grown
}

/// Adds the command `our`, or points theirs at this executable if it names another Tilehop's place.
fn merge_command(theirs: &mut Vec<Value>, our: &Value) -> Option<String> {
    let name = name_of(our);
    let is_it = |it: &&mut Value| it["name"] == our["name"] || it["arguments"] == our["arguments"];
    let is_shortcut_taken = theirs.iter().any(|it| it["shortcut"] == our["shortcut"]);
    let Some(their) = theirs.iter_mut().find(is_it) else {
        let mut new = our.clone();
        if is_shortcut_taken {
            new["shortcut"] = "".into();
        }
        theirs.push(new);
        return Some(format!("added the command {name}"));
    };
    let program = their["command"].as_str().unwrap_or_default();
    let (folder, file) = program.rsplit_once(['/', '\\'])?;
    let is_script = files::has_extension(Path::new(file), &["sh", "bat", "cmd", "py", "ps1"]);
    let is_ours = file.to_lowercase().starts_with("tilehop") && !is_script && !folder.contains('%');
    if !is_ours || their["command"] == our["command"] {
        return None;
    }
    their["command"] = our["command"].clone();
    Some(format!("{name} now runs {}", our["command"].as_str().unwrap_or_default()))
}
