//! Decides what each layer, tile and object is. `words` reads a name, `clue` weighs the labels on
//! one item, and `ground` and this file then look at the map as a whole.

mod clue;
mod ground;
mod shapes;
pub mod spelling;
pub mod words;

use std::collections::BTreeMap;

pub use clue::{Clue, Field, Owner, Why};

use super::property::{PropertyStack, of_maps};
use crate::behaviours::{lock, path};
use crate::geometry::Area;
use crate::kinds::{Kind, sign};
use crate::map::{Content, Label, Layer, Map, Object, Shape, Stamp};

/// What a layer and each of its items were taken for.
#[derive(Debug)]
pub struct Meaning {
    pub layer: Clue,
    /// One for each of a tile layer's stamps, or of an object layer's objects.
    pub items: Vec<Clue>,
    /// For each item whose tile has collision shapes that say what they are, what each of them says.
    pub shapes: BTreeMap<usize, Vec<Option<Clue>>>,
    /// Whether it is drawn over the hero.
    pub above: bool,
}

/// A stamp of a tile layer, or an object.
#[derive(Clone, Copy)]
pub struct Item<'m> {
    pub layer: &'m Layer,
    pub object: Option<&'m Object>,
    pub stamp: Option<&'m Stamp>,
}

impl<'m> Item<'m> {
    /// The item that `Meaning::items` describes at `index`.
    pub fn of(layer: &'m Layer, index: usize) -> Self {
        let object = layer.objects().get(index);
        let stamp = layer.grid().map(|grid| &grid.stamps[index]);
        Self { layer, object, stamp: stamp.or_else(|| object?.stamp()) }
    }

    pub fn all(layer: &'m Layer) -> impl Iterator<Item = Self> {
        let count = layer.grid().map_or(layer.objects().len(), |grid| grid.stamps.len());
        (0..count).map(move |index| Self::of(layer, index))
    }

    /// Its box, if that is the stretch along which it goes to and fro and not its own size: some
    /// engines draw a moving thing as a long, bare box.
    pub fn stretch(self, clue: Clue) -> Option<Area> {
        let object =
            self.object.filter(|it| matches!(it.shape, Shape::Rectangle) && !clue.is_certain())?;
        let has_speed = object.label.properties.get(path::SPEED.name()).is_some();
        let is_long = object.size.max_element() >= 3.0 * object.size.min_element();
        let looks_it = match clue.kind {
            Kind::Walker => object.size.x >= 1.5 * object.size.y,
            Kind::Hazard | Kind::Mover | Kind::Flyer => is_long && has_speed,
            _ => false,
        };
        let mut properties = self.settings().sets.into_iter().flat_map(|set| &set.0);
        let says_more =
            properties.any(|it| it.object().is_some() || it.is_called(path::PATH.name()));
        (looks_it && !says_more).then(|| object.bounds())
    }

    /// Whether it has somewhere to go, which takes a hazard out of the terrain.
    pub fn travels(self, clue: Clue) -> bool {
        self.settings().find(&path::PATH).is_some() || self.stretch(clue).is_some()
    }

    /// The label of its object, then that of its tile, as far as it has them.
    pub fn own_labels(self) -> impl Iterator<Item = &'m Label> + Clone {
        self.object.map(|it| &it.label).into_iter().chain(self.stamp.map(|it| &it.tile.label))
    }

    /// As in Tiled, an object's class takes the place of its tile's.
    fn classed_label(self) -> Option<&'m Label> {
        self.own_labels().find(|label| !label.class.is_empty())
    }

    /// Its properties: the object's, then the tile's, then those of the layer and its groups, and
    /// then the defaults of their classes.
    pub fn settings(self) -> PropertyStack<'m> {
        let labels = self.own_labels().chain(&self.layer.labels);
        let mut settings = PropertyStack::of(labels.clone().map(|label| &label.properties));
        settings.sets.extend(self.classed_label().and_then(|label| label.defaults.as_deref()));
        for label in &self.layer.labels {
            let Some(defaults) = label.defaults.as_deref() else { continue };
            // A coin in a layer of walkers is not worth what a walker is.
            let own_kind = || labels.clone().find_map(|label| words::class(&label.class));
            if words::class(&label.class).is_none_or(|kind| Some(kind) == own_kind()) {
                settings.sets.push(defaults);
            }
        }
        settings
    }
}

/// One meaning for each layer of `map`.
pub fn read(map: &Map) -> Vec<Meaning> {
    let mut meanings: Vec<Meaning> = map.layers.iter().map(read_layer).collect();
    ground::settle(map, &mut meanings);
    shapes::read(map, &mut meanings);
    settle_things(map, &mut meanings);
    for (layer, meaning) in map.layers.iter().zip(&mut meanings) {
        let whole_layer = Item { layer, object: None, stamp: None };
        let asked = whole_layer.settings().find(&of_maps::ABOVE).and_then(|it| it.flag());
        let mut words = layer.labels.iter().flat_map(|label| words::split(&label.name));
        let named =
            words.any(|word| ["foreground", "fg", "front", "above", "overlay"].contains(&&*word));
        meaning.above = asked.unwrap_or(named && !meaning.layer.kind.is_ground());
    }
    meanings
}

fn read_layer(layer: &Layer) -> Meaning {
    let owners = std::iter::once(Owner::Layer).chain(std::iter::repeat(Owner::Group));
    let said = layer.labels.iter().zip(owners).filter_map(|(label, owner)| Clue::of(label, owner));
    let said = Clue::strongest(said.collect::<Vec<_>>().into_iter());
    let drifts = layer.style.parallax != glam::DVec2::ONE;
    let said = match (&layer.content, said) {
        (Content::Image { .. }, _) => Some(Clue::rule(Kind::Decoration, "it is an image layer")),
        (_, said) if drifts && !said.is_some_and(Clue::is_certain) => {
            Some(Clue::rule(Kind::Decoration, "it scrolls with parallax"))
        }
        (_, said) => said,
    };
    let mut items: Vec<Clue> = Item::all(layer).map(|item| read_item(item, said)).collect();
    ground::spare_unmarked_tiles(layer, &mut items);
    Meaning { layer: said.unwrap_or(Clue::NONE), items, shapes: BTreeMap::new(), above: false }
}

fn read_item(item: Item, layer: Option<Clue>) -> Clue {
    if let Some(text) = item.object.filter(|it| matches!(it.shape, Shape::Text(_))) {
        let said = Clue::of(&text.label, Owner::Object).filter(|clue| clue.is_certain());
        return said.unwrap_or(Clue::rule(Kind::Decoration, "it is text"));
    }
    let scenery = layer.is_some_and(|clue| clue.kind == Kind::Decoration);
    let in_named_layer = layer.is_some_and(|clue| !clue.kind.is_ground());
    // The same tiles serve as ground and as backdrop, so their marks do not count in a backdrop.
    let counts = |clue: &Clue| match clue.owner() {
        Some(Owner::Tile) if clue.kind == Kind::Solid => !in_named_layer,
        Some(Owner::Tile) if clue.kind == Kind::Decoration && !clue.is_certain() => !in_named_layer,
        _ if !scenery || clue.is_certain() || item.stamp.is_none() => true,
        Some(Owner::Tile) => {
            (clue.kind == Kind::OneWay || !clue.kind.is_terrain()) && !clue.is_hint()
        }
        _ => clue.kind == Kind::Player || !clue.is_hint(),
    };
    let object = item.object.and_then(|object| Clue::of_part(item, &object.label, Owner::Object));
    let tile = item.stamp.and_then(|stamp| Clue::of_part(item, &stamp.tile.label, Owner::Tile));
    let vague = layer.is_none_or(|clue| clue.kind == Kind::Solid && clue.is_hint());
    let file = item.stamp.filter(|_| vague).and_then(|stamp| Clue::of_file(&stamp.tile.label));
    // Among ground, a gem may as well be a block with a gem on it.
    let file =
        file.filter(|it| object.or(tile).is_none() && (layer.is_none() || it.kind != Kind::Coin));
    let own = [object, tile].into_iter().flatten().filter(counts);
    let clue = Clue::strongest(own.chain(file).chain(layer)).unwrap_or(Clue::NONE);
    match (object.or(tile), layer) {
        _ if clue.is_certain() => clue,
        // A flyer in a layer of enemies is still a flyer, and a platform among moving things moves.
        (Some(own), _) if own.kind == Kind::Flyer && clue.kind == Kind::Walker => own,
        (_, Some(layer)) if layer.kind == Kind::Mover && clue.kind == Kind::Solid => layer,
        _ => clue,
    }
}

/// Mends guesses that the rest of the map shows to be wrong.
fn settle_things(map: &Map, meanings: &mut [Meaning]) {
    let has = |kinds: &[Kind]| {
        meanings.iter().flat_map(|meaning| &meaning.items).any(|clue| kinds.contains(&clue.kind))
    };
    let (has_goal, has_opener) = (has(&[Kind::Goal]), has(&[Kind::Key, Kind::Chime]));
    let clues = || meanings.iter().flat_map(|meaning| &meaning.items);
    let has_named_player =
        clues().any(|it| it.kind == Kind::Player && it.owner() < Some(Owner::Layer));
    let has_lone_checkpoint = clues().filter(|clue| clue.kind == Kind::Checkpoint).count() == 1;
    let referred = map.referred();
    for (layer, meaning) in map.layers.iter().zip(meanings) {
        for (item, clue) in Item::all(layer).zip(&mut meaning.items) {
            let lacks = |setting| item.settings().find(setting).is_none();
            let is_marker =
                item.stamp.is_none() && item.object.is_some_and(|it| referred.contains(&it.id));
            let is_line = item.object.is_some_and(|it| matches!(it.shape, Shape::Polyline(_)));
            let from_layer = clue.owner() >= Some(Owner::Layer);
            let leads_nowhere =
                || item.settings().sets.iter().flat_map(|it| &it.0).all(|it| it.object().is_none());
            let class = item.object.map_or("", |object| &object.label.class);
            let rule = Clue::rule;
            *clue = match clue.kind {
                Kind::Door if !has_goal && !has_opener && lacks(&lock::COLOUR) => {
                    rule(Kind::Goal, "it is a door with no colour, in a map with no key or goal")
                }
                Kind::Checkpoint
                    if !has_goal
                        && has_lone_checkpoint
                        && !["", Kind::Checkpoint.class()].contains(&class) =>
                {
                    rule(
                        Kind::Goal,
                        "it is the only checkpoint, classed for another engine, in a map with no goal",
                    )
                }
                Kind::Player
                    if from_layer && has_named_player && clue.is_hint() && !class.is_empty() =>
                {
                    rule(Kind::Walker, "it is something else that spawns beside the player")
                }
                kind if !kind.is_terrain()
                    && from_layer
                    && (is_marker || is_line)
                    && kind != Kind::Teleporter =>
                {
                    rule(Kind::Decoration, "it is a path or a target")
                }
                _ if clue.is_certain() => continue,
                Kind::Door if !has_opener => {
                    rule(Kind::Decoration, "it is a door that no key could open")
                }
                Kind::Teleporter if leads_nowhere() && !has_goal && !is_marker => {
                    rule(Kind::Goal, "it is a portal with no target, in a map with no goal")
                }
                Kind::Teleporter if leads_nowhere() => rule(Kind::Decoration, "it has no target"),
                Kind::Sign if lacks(&sign::TEXT) => rule(Kind::Decoration, "it has no text"),
                _ => continue,
            };
        }
    }
}
