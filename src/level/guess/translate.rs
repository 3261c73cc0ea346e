//! Puts what another engine's map says of its things in our terms, once their kinds are known.

use std::collections::BTreeSet;

use glam::DVec2;

use super::clue::{Clue, Why};
use super::{Classes, Dialect, Guess, tags, words};
use crate::behaviours::{arcade, lock, path};
use crate::geometry::Area;
use crate::kinds::{Kind, teleporter};
use crate::level::meaning::{Item, Meaning};
use crate::level::property::{PropertyDef, PropertyStack, TOP_SPEED};
use crate::map::{Content, Label, Layer, Map, Object, Properties, Property, Shape, Value};

/// A speed above this is in pixels a second.
const TOP_TILE_SPEED: f64 = 15.0;

/// Properties that other engines have no cause to name so. One that cannot be read is an error.
const OURS_ALONE: [&str; 4] = ["point_value", "nourishment", "stompable", "next_phase"];

const COLOURS: [&str; 10] =
    ["red", "green", "blue", "yellow", "orange", "purple", "pink", "white", "gold", "silver"];

/// What is the same for every item of a map.
struct Translator<'a> {
    classes: &'a Classes,
    tile_size: DVec2,
    /// How many times its usual size the hero is, and so how much speeds are multiplied by.
    scale: f64,
    /// Those that are in the names of both a key and a door.
    lock_colours: BTreeSet<&'static str>,
    /// For an object that is added.
    next_id: u32,
    file: std::path::PathBuf,
}

pub fn apply(map: &mut Map, classes: &Classes, guess: &mut Guess) {
    let last_id = map.objects().map(|(_, object)| object.id).max().unwrap_or(0);
    let mut translator = Translator {
        classes,
        tile_size: map.tile_size,
        scale: guess.marker.map_or(1.0, |marker| marker.scale),
        lock_colours: lock_colours(map, &guess.meanings),
        next_id: last_id.saturating_add(1),
        file: map.path.clone(),
    };
    for (layer, meaning) in map.layers.iter_mut().zip(&mut guess.meanings) {
        for index in 0..meaning.items.len() {
            let clue = meaning.items[index];
            if matches!(clue.why, Why::Class(_)) || clue.kind == Kind::Decoration {
                continue;
            }
            let mut added = translator.reshape(layer, meaning, index, guess.dialect);
            let item = Item::of(layer, index);
            added.extend(translator.colour(item, clue.kind));
            added.extend(translator.speed_in_tiles(item));
            added.extend(translator.reference(item, clue.kind));
            if let Some(sets) = translator.restated(item, clue.kind, added) {
                layer.restate(index, sets);
            }
        }
    }
}

impl Translator<'_> {
    fn property(&self, def: &PropertyDef, value: impl ToString) -> Property {
        Property::new(def.name(), value.to_string(), &self.file, 0)
    }

    /// Makes a long box into a point with a path, and gives a hazard that is a point a size.
    fn reshape(
        &mut self,
        layer: &mut Layer,
        meaning: &mut Meaning,
        index: usize,
        dialect: Dialect,
    ) -> Vec<Property> {
        let item = Item::of(layer, index);
        let kind = meaning.items[index].kind;
        let stretch = stretch(item, kind);
        let is_still_hazard = kind == Kind::Hazard && !item.travels() && dialect != Dialect::Ours;
        let Content::Objects(objects) = &mut layer.content else { return Vec::new() };
        let object = &mut objects[index];
        if is_still_hazard && matches!(object.shape, Shape::Point) {
            object.shape = Shape::Rectangle;
            object.size = self.tile_size;
            object.position -= self.tile_size / 2.0;
        }
        let Some([from, to]) = stretch.map(ends) else { return Vec::new() };
        object.shape = Shape::Point;
        object.position = from;
        object.size = DVec2::ZERO;
        object.rotation = 0.0;
        let id = self.next_id;
        self.next_id = id.saturating_add(1);
        objects.push(Object {
            id,
            label: Label::default(),
            position: from,
            size: DVec2::ZERO,
            rotation: 0.0,
            opacity: 1.0,
            visible: false,
            shape: Shape::Polyline(vec![DVec2::ZERO, to - from]),
            restated: None,
        });
        meaning.items.push(Clue::scenery("long-box", "it is the path that a long box stands for"));
        vec![self.property(&path::PATH, id)]
    }

    /// A `red_key` opens a `door_red`.
    fn colour(&self, item: Item, kind: Kind) -> Option<Property> {
        if !matches!(kind, Kind::Key | Kind::Door) || item.settings().find(&lock::COLOUR).is_some()
        {
            return None;
        }
        let colour = colour_in_name(item).filter(|colour| self.lock_colours.contains(colour))?;
        Some(self.property(&lock::COLOUR, colour))
    }

    fn speed_in_tiles(&self, item: Item) -> Option<Property> {
        let written = item.settings().find(&path::SPEED).filter(|it| !self.classes.gave(it))?;
        let pixels = written.number().filter(|speed| speed.abs() > TOP_TILE_SPEED)?;
        let tiles = (pixels / self.tile_size.x).clamp(-TOP_SPEED, TOP_SPEED);
        Some(self.property(&path::SPEED, tiles / self.scale))
    }

    /// The object that a thing points to is its path or its target, whatever that is called.
    fn reference(&self, item: Item, kind: Kind) -> Option<Property> {
        let def = if kind == Kind::Teleporter { &teleporter::TARGET } else { &path::PATH };
        let given = item.settings();
        let takes_one = kind.row().properties.iter().any(|own| own.name() == def.name());
        if !takes_one || kind.is_terrain() || given.find(def).is_some() {
            return None;
        }
        let id = given.sets.iter().flat_map(|set| &set.0).find_map(Property::object)?;
        Some(self.property(def, id))
    }

    /// The item's properties with those `added`, and without those that we cannot use. `None` if
    /// that is just what it has.
    fn restated(&self, item: Item, kind: Kind, added: Vec<Property>) -> Option<Vec<Properties>> {
        let given = item.settings();
        let is_unusable = |property: &Property| {
            let is_for_us = self.classes.gave(property)
                || OURS_ALONE.iter().any(|name| property.is_called(name));
            !is_for_us && is_unreadable(property, kind)
        };
        if added.is_empty() && !given.sets.iter().any(|set| any_within(set, &is_unusable)) {
            return None;
        }
        let mut sets = vec![Properties(added)];
        for set in given.sets {
            let mut kept = set.clone();
            remove_within(&mut kept, &is_unusable);
            sets.push(kept);
        }
        Some(sets)
    }
}

pub fn colour_in_name(item: Item) -> Option<&'static str> {
    let names = [tags::identity(item).unwrap_or_default(), item.layer.name()];
    let mut words = names.into_iter().flat_map(words::split);
    words.find_map(|word| COLOURS.into_iter().find(|colour| *colour == word))
}

/// The colours in the names of the doors, if each door has one and a key to match.
fn lock_colours(map: &Map, meanings: &[Meaning]) -> BTreeSet<&'static str> {
    let colours = |kind: Kind| -> BTreeSet<Option<&str>> {
        let layers = map.layers.iter().zip(meanings);
        let items = layers.flat_map(|(layer, meaning)| Item::all(layer).zip(&meaning.items));
        items.filter(|(_, clue)| clue.kind == kind).map(|(item, _)| colour_in_name(item)).collect()
    };
    let doors = colours(Kind::Door);
    let are_matched = !doors.is_empty() && doors.is_subset(&colours(Kind::Key));
    doors.into_iter().flatten().filter(|_| are_matched).collect()
}

/// Whether a thing of `kind` would read it, and could make nothing of its value.
fn is_unreadable(property: &Property, kind: Kind) -> bool {
    let is_called = |names: &[&str]| names.iter().any(|name| property.is_called(name));
    if kind == Kind::Mover && is_called(arcade::NAMES) && !property.is_called("group") {
        return property.number().is_none() && !property.text().is_empty();
    }
    let Some(def) = kind.row().properties.iter().find(|def| is_called(def.names)) else {
        return false;
    };
    let alone = Properties(vec![property.clone()]);
    PropertyStack::of([&alone]).check(def).is_err()
}

pub fn any_within(set: &Properties, test: &impl Fn(&Property) -> bool) -> bool {
    set.0.iter().any(|property| match &property.value {
        Value::Members(members) => any_within(members, test),
        _ => test(property),
    })
}

pub fn remove_within(set: &mut Properties, test: &impl Fn(&Property) -> bool) {
    set.0.retain_mut(|property| match &mut property.value {
        Value::Members(members) => {
            remove_within(members, test);
            true
        }
        _ => !test(property),
    });
}

/// The item's box, if that is the stretch along which it goes to and fro and not its own size: some
/// engines draw a moving thing as a long, bare box.
fn stretch(item: Item, kind: Kind) -> Option<Area> {
    let object = item.object.filter(|it| matches!(it.shape, Shape::Rectangle))?;
    let has_speed = object.label.properties.get(path::SPEED.name()).is_some();
    let is_long = object.size.max_element() >= 3.0 * object.size.min_element();
    let looks_it = match kind {
        Kind::Walker => object.size.x >= 1.5 * object.size.y,
        Kind::Hazard | Kind::Mover | Kind::Flyer => is_long && has_speed,
        _ => false,
    };
    let mut properties = item.settings().sets.into_iter().flat_map(|set| &set.0);
    let says_more = properties.any(|it| it.object().is_some() || it.is_called(path::PATH.name()));
    (looks_it && !says_more).then(|| object.bounds())
}

/// The middles of the two short sides of `area`.
fn ends(area: Area) -> [DVec2; 2] {
    let along = if area.size().x >= area.size().y { DVec2::X } else { DVec2::Y };
    let half = area.size() / 2.0 * along;
    [area.centre() - half, area.centre() + half]
}
