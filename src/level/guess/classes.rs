//! The `[classes]` of `game.toml`: what an author says that a map's names and tiles are.

use std::collections::BTreeMap;

use super::tags;
use crate::kinds::Kind;
use crate::level::meaning::Item;
use crate::map::{Label, Map, Properties, Property, Tile, letters};

#[derive(Clone, Debug)]
pub struct ClassLine {
    /// As it was written.
    pub key: String,
    /// `None` leaves that to the other rules.
    pub kind: Option<Kind>,
    pub properties: Properties,
}

/// A name in its plain letters, and the number of a tile if that is a tileset's name.
type Key = (String, Option<u32>);

#[derive(Clone, Debug, Default)]
pub struct Classes {
    lines: BTreeMap<Key, ClassLine>,
}

fn plain(name: &str) -> String {
    let plain = letters(name).collect::<String>().to_lowercase();
    if plain.is_empty() { name.trim().into() } else { plain }
}

fn key_of(written: &str) -> Key {
    match written.rsplit_once('#').map(|(name, id)| (name, id.trim().parse())) {
        Some((tileset, Ok(id))) => (plain(tileset), Some(id)),
        _ => (plain(written), None),
    }
}

impl Classes {
    /// Adds `line`, and gives back any that was for the same name.
    pub fn insert(&mut self, line: ClassLine) -> Option<ClassLine> {
        self.lines.insert(key_of(&line.key), line)
    }

    pub fn contains(&self, key: &str) -> bool {
        self.lines.contains_key(&key_of(key))
    }

    /// The line for a layer or an object: by its name, its class, or a property that gives its type.
    pub(super) fn of_label(&self, label: &Label) -> Option<&ClassLine> {
        if self.lines.is_empty() {
            return None;
        }
        self.named(&label.name).or_else(|| self.of_type(label))
    }

    /// The line for a tile: by its number, its class or type, or the name of its own image.
    pub(super) fn of_tile(&self, tile: &Tile) -> Option<&ClassLine> {
        if self.lines.is_empty() {
            return None;
        }
        let by_number = self.lines.get(&(plain(&tile.tileset), Some(tile.id)));
        let image = Some(&tile.label.name).filter(|name| **name != tile.tileset);
        by_number.or_else(|| self.of_type(&tile.label)).or_else(|| self.named(image?))
    }

    fn of_type(&self, label: &Label) -> Option<&ClassLine> {
        self.named(&label.class).or_else(|| self.named(tags::type_property(label)?))
    }

    fn named(&self, name: &str) -> Option<&ClassLine> {
        if name.is_empty() { None } else { self.lines.get(&(plain(name), None)) }
    }

    /// The lines that speak of `item`, from the most specific.
    fn of_item(&self, item: Item) -> Vec<&ClassLine> {
        let mut lines = Vec::new();
        lines.extend(item.object.and_then(|object| self.of_label(&object.label)));
        lines.extend(item.stamp.and_then(|stamp| self.of_tile(&stamp.tile)));
        lines.extend(item.layer.labels.iter().filter_map(|label| self.of_label(label)));
        lines
    }

    /// The keys of the lines that speak of nothing in any of `maps`.
    pub fn unused(&self, maps: &[&Map]) -> Vec<&str> {
        let mut unused: Vec<&ClassLine> = self.lines.values().collect();
        for layer in maps.iter().flat_map(|map| &map.layers) {
            for item in Item::all(layer).chain([Item::whole(layer)]) {
                for used in self.of_item(item) {
                    unused.retain(|line| !std::ptr::eq(*line, used));
                }
            }
        }
        unused.into_iter().map(|line| line.key.as_str()).collect()
    }

    /// Whether `property` was written in one of these lines.
    pub(super) fn gave(&self, property: &Property) -> bool {
        let mut given = self.lines.values().flat_map(|line| &line.properties.0);
        given.next().is_some_and(|first| first.origin.0 == property.origin.0)
    }

    /// Puts the properties of these lines before those that the map has.
    pub(super) fn give_properties(&self, map: &mut Map) {
        if self.lines.values().all(|line| line.properties.0.is_empty()) {
            return;
        }
        for layer in &mut map.layers {
            for index in 0..Item::count(layer) {
                let item = Item::of(layer, index);
                let lines = self.of_item(item).into_iter().filter(|it| !it.properties.0.is_empty());
                let mut sets: Vec<Properties> = lines.map(|it| it.properties.clone()).collect();
                if !sets.is_empty() {
                    sets.extend(item.settings().sets.into_iter().cloned());
                    layer.restate(index, sets);
                }
            }
            for label in &mut layer.labels {
                if let Some(line) = self.of_label(label) {
                    label.properties.overrule(&line.properties);
                }
            }
        }
    }
}
