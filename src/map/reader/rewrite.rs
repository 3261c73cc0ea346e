//! Brings a normalised tree into the form that the `tiled` crate reads well, and refuses what makes no
//! sense.

use std::path::Path;

use super::element::{Element, ParseError};
use super::lines::Lines;
use super::{FileType, OWN_INDEX, Reader, Resource, TEMPLATE_INDEX, cells, properties};
use crate::files;
use crate::map::{Flip, SetIn, limits};

/// The bits of a tile number that are neither a flip nor the turn of a hexagonal map.
pub const GID_BITS: u32 = (1 << 28) - 1;

pub struct Rewriter<'r> {
    reader: &'r mut Reader,
    lines: &'r Lines,
    /// What the element in hand is part of.
    file_type: FileType,
    /// The lowest tile number that this file's tilesets give a tile.
    first_gid: Option<u32>,
    /// The map's, for layers that leave theirs out.
    size: [i64; 2],
}

impl<'r> Rewriter<'r> {
    pub fn new(reader: &'r mut Reader, lines: &'r Lines, file_type: FileType) -> Self {
        Self { reader, lines, file_type, first_gid: None, size: [0; 2] }
    }

    pub fn rewrite(&mut self, element: &mut Element) -> Result<(), ParseError> {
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
            "tile" => tile(element)?,
            "frame" => require_attributes(element, &["tileid", "duration"])?,
            "polygon" | "polyline" => require_attributes(element, &["points"])?,
            "tileoffset" => {
                element.set_default("x", "0");
                element.set_default("y", "0");
            }
            "wangset" => wang_set(element),
            _ => {}
        }
        let shows_something = |it: &Element| {
            it.get("source").is_some_and(|source| !source.is_empty()) || it.child("data").is_some()
        };
        element.children.retain(|child| child.name != "image" || shows_something(child));
        let outer = self.file_type;
        if element.name == "tileset" {
            self.file_type = FileType::Tileset;
        }
        let mark = self.take_properties(element);
        for child in &mut element.children {
            self.rewrite(child)?;
        }
        element.children.extend(mark);
        self.file_type = outer;
        Ok(())
    }

    fn map(&mut self, map: &mut Element) -> Result<(), ParseError> {
        match map.get("orientation") {
            None | Some("orthogonal") => map.set("orientation", "orthogonal"),
            Some(other) => {
                return Err(
                    map.error(format!("is {other}, and only orthogonal maps can be played"))
                );
            }
        }
        require_attributes(map, &["width", "height", "tilewidth", "tileheight"])?;
        check_tile_size(map)?;
        map.set("version", "1.12");
        if map.whole("infinite") == 0 {
            let extent = cells::extent(map, "the map").map_err(|cause| map.error(cause))?;
            if extent.is_empty() {
                return Err(map.error("the map's width and height must be at least one tile"));
            }
        }
        self.size = [map.whole("width"), map.whole("height")];
        self.reader.first_gids = self.tilesets_first(map)?;
        Ok(())
    }

    fn template(&mut self, template: &mut Element) -> Result<(), ParseError> {
        self.tilesets_first(template)?;
        match template.child("object") {
            None => Err(template.error("the template has no object")),
            Some(object) if object.get("template").is_some() => {
                Err(object.error("a template cannot be made from a template, or from itself"))
            }
            Some(_) => Ok(()),
        }
    }

    /// Sorts the tilesets, puts them before all else, and returns their first tile numbers.
    fn tilesets_first(&mut self, root: &mut Element) -> Result<Vec<u32>, ParseError> {
        let is_tileset = |child: &&Element| child.name == "tileset";
        for tileset in root.children.iter().filter(is_tileset) {
            require_attributes(tileset, &["firstgid"])?;
        }
        root.children
            .sort_by_key(|it| if is_tileset(&it) { it.whole("firstgid") } else { i64::MAX });
        let tilesets = root.children.iter().filter(is_tileset);
        let numbers: Vec<u32> = tilesets.map(|it| it.whole("firstgid") as u32).collect();
        self.first_gid = numbers.first().copied();
        Ok(numbers)
    }

    fn tileset(&mut self, tileset: &mut Element) -> Result<(), ParseError> {
        if tileset.get("source").is_some() && self.file_type != FileType::Tileset {
            tileset.attributes.retain(|(key, _)| matches!(*key, "firstgid" | "source"));
            tileset.children.clear();
            self.swap_path_for_handle(tileset, "source", FileType::Tileset);
            return Ok(());
        }
        let count = (tileset.whole("tilecount") as u64).max(tileset.children.len() as u64);
        limits::TILES.check("the tile count", count).map_err(|cause| tileset.error(cause))?;
        if tileset.child("image").is_some() {
            check_tile_size(tileset)?;
        }
        // As in Tiled, the image itself says how many tiles there are.
        tileset.set("tilecount", "0");
        tileset.set("columns", "0");
        tileset.set_default("tilewidth", "0");
        tileset.set_default("tileheight", "0");
        Ok(())
    }

    fn layer(&mut self, layer: &mut Element) -> Result<(), ParseError> {
        layer.set_default("width", self.size[0].to_string());
        layer.set_default("height", self.size[1].to_string());
        let cells = cells::decode(layer, &mut self.reader.cell_count)?;
        let line = self.lines.line(layer.offset);
        self.reader.layers.push_back((cells, line));
        layer.children.retain(|child| child.name != "data");
        Ok(())
    }

    fn image(&mut self, image: &mut Element) -> Result<(), ParseError> {
        // A recorded size may be stale, so 0 stands for the size that the image turns out to have.
        image.set("width", "0");
        image.set("height", "0");
        let Some(data) = image.take_child("data") else {
            self.swap_path_for_handle(image, "source", FileType::Image);
            return Ok(());
        };
        let bytes = cells::decode_base64(&data.text);
        let inline = Some(bytes.map_err(|cause| data.error(format!("the image {cause}")))?);
        let path =
            format!("{} (the image at byte {})", self.lines.file.display(), image.offset).into();
        let resource = Resource { inline, ..Resource::new(path, FileType::Image) };
        image.set("source", self.reader.register(resource));
        Ok(())
    }

    fn object(&mut self, object: &mut Element) -> Result<(), ParseError> {
        self.reader.object_count += 1;
        let count = limits::OBJECTS.check("the map", self.reader.object_count);
        count.map_err(|cause| object.error(cause))?;
        if object.get("template") == Some("") {
            object.take("template");
        }
        self.swap_path_for_handle(object, "template", FileType::Template);
        // A tile can do without a collision shape's template, as it does in Tiled.
        let template = object.get("template").filter(|_| self.file_type == FileType::Tileset);
        if let Some(Err(problem)) = template.map(|handle| self.reader.require(Path::new(handle))) {
            self.reader.warnings.push(problem);
            object.take("template");
        }
        let written = object.whole("gid") as u32;
        let number = written & GID_BITS;
        let flips = written & Flip::all().bits();
        object.take("gid");
        match self.first_gid {
            _ if number == 0 || self.file_type == FileType::Tileset => {}
            Some(first) if number >= first => {
                // The crate takes a template's tileset to start at 1.
                let number =
                    if self.file_type == FileType::Template { number - first + 1 } else { number };
                object.set("gid", (number | flips).to_string());
            }
            _ => return Err(object.error(format!("tile {number} is in no tileset"))),
        }
        Ok(())
    }

    /// Keeps the properties of `owner` in the reader, and returns what is to stand in their place.
    fn take_properties<'a>(&mut self, owner: &mut Element<'a>) -> Option<Element<'a>> {
        owner.child("properties")?;
        let (name, set_in) = match self.file_type {
            FileType::Template => (TEMPLATE_INDEX, SetIn::Template),
            FileType::Map | FileType::Tileset | FileType::Image => (OWN_INDEX, SetIn::Itself),
        };
        let mut mark = Element::new("property", owner.offset);
        mark.set("name", name);
        mark.set("type", "int");
        mark.set("value", self.reader.property_sets.len().to_string());
        self.reader.property_sets.push(properties::of(owner, self.lines, set_in));
        for list in owner.children.extract_if(.., |child| child.name == "properties") {
            self.warn_of_unknown_enums(&list);
        }
        Some(Element { children: vec![mark], ..Element::new("properties", owner.offset) })
    }

    /// The number of an enum says nothing without the project that names it.
    fn warn_of_unknown_enums(&mut self, element: &Element) {
        if let Some(name) = element.get("propertytype").filter(|name| !name.is_empty())
            && element.get("type") == Some("int")
            && !self.reader.project.has_enum(name)
            && self.reader.unknown_enums.insert(name.into())
        {
            let cause = format!(
                "the enum \"{name}\" is saved as a number, and no Tiled project beside the map or above it names its values"
            );
            self.reader.warnings.push(self.lines.problem(element.error(cause)));
        }
        for child in &element.children {
            self.warn_of_unknown_enums(child);
        }
    }

    /// Swaps the path in the attribute `key` for a handle.
    fn swap_path_for_handle<'a>(
        &mut self,
        element: &mut Element<'a>,
        key: &'a str,
        file_type: FileType,
    ) {
        if let Some(written) = element.take(key) {
            let path = files::resolve(&self.lines.file, &written);
            let named_by = Some(self.lines.origin(element.offset));
            let resource = Resource { named_by, ..Resource::new(path, file_type) };
            element.set(key, self.reader.register(resource));
        }
    }
}

fn require_attributes(element: &Element, keys: &[&str]) -> Result<(), ParseError> {
    match keys.iter().find(|key| element.get(key).is_none()) {
        Some(key) => Err(element.error(format!("<{}> has no {key}", element.name))),
        None => Ok(()),
    }
}

fn check_tile_size(element: &Element) -> Result<(), ParseError> {
    let (width, height) = (element.whole("tilewidth"), element.whole("tileheight"));
    if width.min(height) == 0 {
        return Err(element.error("the tile width and height must be at least one pixel"));
    }
    let fits = limits::IMAGE_SIDE.check("the tile size", width.max(height) as u64);
    fits.map_err(|cause| element.error(cause))
}

/// Tiled's collision editor puts what is set on no shape on the group, where it is the tile's.
fn tile(tile: &mut Element) -> Result<(), ParseError> {
    let group = tile.children.iter_mut().find(|child| child.name == "objectgroup");
    if let Some(group) = group {
        let class = group.take("class").filter(|class| !class.is_empty());
        // First, so that the tile's own come later and count.
        if let Some(properties) = group.take_child("properties") {
            tile.children.insert(0, properties);
        }
        if let Some(class) = class
            && tile.get("type").is_none_or(str::is_empty)
        {
            tile.set("type", class);
        }
    }
    require_attributes(tile, &["id"])
}

/// Before offsets, Tiled placed an image layer by `x` and `y`.
fn image_layer(layer: &mut Element) {
    for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
        if let Some(value) = layer.take(old) {
            layer.set_default(new, value);
        }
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
