//! Brings a tidy tree into the form that the `tiled` crate reads well, and refuses what makes no
//! sense.

use std::path::Path;
use std::sync::Arc;

use super::element::{Element, Flaw};
use super::{Resource, Role, Source, cells};
use crate::files;
use crate::map::{Flip, limits};

/// The bits of a tile number that are neither a flip nor the turn of a hexagonal map.
pub const NUMBER_BITS: u32 = (1 << 28) - 1;

pub struct Rewriter<'r> {
    source: &'r mut Source,
    file: &'r Arc<Path>,
    /// What the element in hand is part of.
    role: Role,
    line: &'r dyn Fn(usize) -> usize,
    /// The lowest tile number that this file's tilesets give a tile.
    first_number: Option<u32>,
    /// The map's, for layers that leave theirs out.
    size: [i64; 2],
}

impl<'r> Rewriter<'r> {
    pub fn new(
        source: &'r mut Source,
        file: &'r Arc<Path>,
        role: Role,
        line: &'r dyn Fn(usize) -> usize,
    ) -> Self {
        Self { source, file, role, line, first_number: None, size: [0; 2] }
    }

    pub fn rewrite(&mut self, element: &mut Element) -> Result<(), Flaw> {
        // Tiled 1.9 wrote `class` where other versions write `type`.
        if let Some(class) = element.take("class").filter(|class| !class.is_empty()) {
            element.set("type", class);
        }
        match element.name {
            "map" => self.map(element)?,
            "template" => self.template(element)?,
            "tileset" => self.tileset(element)?,
            "group" => element.children.retain(|child| child.name != "tileset"),
            "layer" => self.layer(element)?,
            "imagelayer" => image_layer(element),
            "image" => self.image(element)?,
            "object" => self.object(element)?,
            "property" | "item" => self.property(element),
            "tile" => needs(element, &["id"])?,
            "frame" => needs(element, &["tileid", "duration"])?,
            "polygon" | "polyline" => needs(element, &["points"])?,
            "tileoffset" => ["x", "y"].into_iter().for_each(|key| element.set_default(key, "0")),
            "wangset" => wang_set(element),
            _ => {}
        }
        let shows_something = |it: &Element| {
            it.get("source").is_some_and(|source| !source.is_empty()) || it.child("data").is_some()
        };
        element.children.retain(|child| child.name != "image" || shows_something(child));
        let outer = self.role;
        self.role = if element.name == "tileset" { Role::Tileset } else { outer };
        element.children.iter_mut().try_for_each(|child| self.rewrite(child))?;
        self.role = outer;
        Ok(())
    }

    fn map(&mut self, map: &mut Element) -> Result<(), Flaw> {
        match map.get("orientation") {
            None | Some("orthogonal") => map.set("orientation", "orthogonal"),
            Some(other) => {
                return Err(map.flaw(format!("is {other}, and only orthogonal maps can be played")));
            }
        }
        needs(map, &["width", "height", "tilewidth", "tileheight"])?;
        tile_size(map)?;
        map.set("version", "1.12");
        if map.whole("infinite") == 0 {
            let extent = cells::extent(map, "the map").map_err(|cause| map.flaw(cause))?;
            if extent.is_empty() {
                return Err(map.flaw("the map's width and height must be at least one tile"));
            }
        }
        self.size = [map.whole("width"), map.whole("height")];
        self.source.first_numbers = self.tilesets_first(map)?;
        Ok(())
    }

    fn template(&mut self, template: &mut Element) -> Result<(), Flaw> {
        self.tilesets_first(template)?;
        match template.child("object") {
            None => Err(template.flaw("the template has no object")),
            Some(object) if object.get("template").is_some() => {
                Err(object.flaw("a template cannot be made from a template, or from itself"))
            }
            Some(_) => Ok(()),
        }
    }

    /// Sorts the tilesets, puts them before all else, and returns their first tile numbers.
    fn tilesets_first(&mut self, root: &mut Element) -> Result<Vec<u32>, Flaw> {
        let is_tileset = |child: &&Element| child.name == "tileset";
        root.children.iter().filter(is_tileset).try_for_each(|it| needs(it, &["firstgid"]))?;
        root.children
            .sort_by_key(|it| if is_tileset(&it) { it.whole("firstgid") } else { i64::MAX });
        let tilesets = root.children.iter().filter(is_tileset);
        let numbers: Vec<u32> = tilesets.map(|it| it.whole("firstgid") as u32).collect();
        self.first_number = numbers.first().copied();
        Ok(numbers)
    }

    fn tileset(&mut self, tileset: &mut Element) -> Result<(), Flaw> {
        if tileset.get("source").is_some() && self.role != Role::Tileset {
            tileset.attributes.retain(|(key, _)| matches!(*key, "firstgid" | "source"));
            tileset.children.clear();
            self.refer(tileset, "source", Role::Tileset);
            return Ok(());
        }
        let count = (tileset.whole("tilecount") as u64).max(tileset.children.len() as u64);
        limits::TILES.check("the tile count", count).map_err(|cause| tileset.flaw(cause))?;
        if tileset.child("image").is_some() {
            tile_size(tileset)?;
        }
        // As in Tiled, the image itself says how many tiles there are.
        ["tilecount", "columns"].into_iter().for_each(|key| tileset.set(key, "0"));
        ["tilewidth", "tileheight"].into_iter().for_each(|key| tileset.set_default(key, "0"));
        Ok(())
    }

    fn layer(&mut self, layer: &mut Element) -> Result<(), Flaw> {
        layer.set_default("width", self.size[0].to_string());
        layer.set_default("height", self.size[1].to_string());
        let cells = cells::decode(layer, &mut self.source.cell_count)?;
        let line = (self.line)(layer.offset);
        self.source.layers.push_back((cells, line));
        layer.children.retain(|child| child.name != "data");
        Ok(())
    }

    fn image(&mut self, image: &mut Element) -> Result<(), Flaw> {
        // A recorded size may be stale, so 0 stands for the size that the image turns out to have.
        ["width", "height"].into_iter().for_each(|key| image.set(key, "0"));
        let Some(data) = image.take_child("data") else {
            self.refer(image, "source", Role::Image);
            return Ok(());
        };
        let bytes = cells::unwrap_base64(&data.text);
        let inline = Some(bytes.map_err(|cause| data.flaw(format!("the image {cause}")))?);
        let path = format!("{} (the image at byte {})", self.file.display(), image.offset).into();
        let resource = Resource { path, role: Role::Image, named_by: None, inline, read: false };
        image.set("source", self.source.list(resource));
        Ok(())
    }

    fn object(&mut self, object: &mut Element) -> Result<(), Flaw> {
        self.source.object_count += 1;
        let count = limits::OBJECTS.check("the map", self.source.object_count);
        count.map_err(|cause| object.flaw(cause))?;
        if object.get("template") == Some("") {
            object.take("template");
        }
        self.refer(object, "template", Role::Template);
        // A tile can do without a collision shape's template, as it does in Tiled.
        let template = object.get("template").filter(|_| self.role == Role::Tileset);
        if let Some(Err(problem)) = template.map(|handle| self.source.require(Path::new(handle))) {
            self.source.warnings.push(problem);
            object.take("template");
        }
        let written = object.whole("gid") as u32;
        let (number, flips) = (written & NUMBER_BITS, written & Flip::all().bits());
        object.take("gid");
        match self.first_number {
            _ if number == 0 || self.role == Role::Tileset => {}
            Some(first) if number >= first => {
                // The crate takes a template's tileset to start at 1.
                let number = if self.role == Role::Template { number - first + 1 } else { number };
                object.set("gid", (number | flips).to_string());
            }
            _ => return Err(object.flaw(format!("tile {number} is in no tileset"))),
        }
        Ok(())
    }

    /// Leaves three types: text, object and class. A list becomes a class with numbered members.
    fn property(&mut self, property: &mut Element) {
        let name = property.take("name").unwrap_or_default();
        property.name = "property";
        property.set("name", format!("{} {name}", self.source.origins.len()));
        self.source.origins.push((self.file.clone(), (self.line)(property.offset)));
        let text = std::mem::take(&mut property.text);
        property.set_default("value", text);
        let is_id = property.get("value").is_some_and(|value| value.parse::<u32>().is_ok());
        match property.take("type").as_deref() {
            Some("object") if is_id => property.set("type", "object"),
            Some("class") => property.set("type", "class"),
            Some("list") => {
                let mut members = Element::new("properties", property.offset);
                members.children = std::mem::take(&mut property.children);
                members.children.retain(|child| child.name == "item");
                property.children.push(members);
                property.set("type", "class");
            }
            _ => {}
        }
    }

    /// Swaps the path in the attribute `key` for a handle.
    fn refer<'a>(&mut self, element: &mut Element<'a>, key: &'a str, role: Role) {
        if let Some(written) = element.take(key) {
            let path = files::resolve(self.file, &written);
            let named_by = Some((self.file.clone(), (self.line)(element.offset)));
            let resource = Resource { path, role, named_by, inline: None, read: false };
            element.set(key, self.source.list(resource));
        }
    }
}

fn needs(element: &Element, keys: &[&str]) -> Result<(), Flaw> {
    match keys.iter().find(|key| element.get(key).is_none()) {
        Some(key) => Err(element.flaw(format!("<{}> has no {key}", element.name))),
        None => Ok(()),
    }
}

fn tile_size(element: &Element) -> Result<(), Flaw> {
    let (width, height) = (element.whole("tilewidth"), element.whole("tileheight"));
    if width.min(height) == 0 {
        return Err(element.flaw("the tile width and height must be at least one pixel"));
    }
    let fits = limits::IMAGE_SIDE.check("the tile size", width.max(height) as u64);
    fits.map_err(|cause| element.flaw(cause))
}

/// Before offsets, Tiled placed an image layer by `x` and `y`.
fn image_layer(layer: &mut Element) {
    for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
        layer.take(old).into_iter().for_each(|value| layer.set_default(new, value));
    }
}

/// Keeps only which tile has which terrain round it, and only in the form of Tiled 1.5 and later.
fn wang_set(set: &mut Element) {
    set.attributes = vec![("name", "".into()), ("type", "mixed".into()), ("tile", "-1".into())];
    set.children.retain(|tile| {
        tile.get("tileid").is_some()
            && tile.get("wangid").is_some_and(|id| id.split(',').count() == 8)
    });
}
