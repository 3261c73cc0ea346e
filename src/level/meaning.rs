//! What each layer, tile and object of a map is. `guess` works it out.

use std::collections::BTreeMap;

pub use super::guess::Clue;
use super::guess::words;
use super::property::PropertyStack;
use crate::behaviours::path;
use crate::geometry::Area;
use crate::kinds::Kind;
use crate::map::{Label, Layer, Object, Shape, Stamp};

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
    pub fn classed_label(self) -> Option<&'m Label> {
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
