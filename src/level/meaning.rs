//! What each layer, tile and object of a map is. `guess` works it out.

use std::collections::{BTreeMap, BTreeSet};

pub use super::guess::Clue;
use super::guess::words;
use super::property::PropertyStack;
use super::things::Origin;
use crate::behaviours::path;
use crate::kinds::Kind;
use crate::map::{Label, Layer, Object, ObjectId, Stamp};

/// What a layer and each of its items were taken for.
#[derive(Clone, Debug)]
pub struct Meaning {
    pub layer: Clue,
    /// One for each of a tile layer's stamps, or of an object layer's objects.
    pub items: Vec<Clue>,
    /// For each item whose tile has collision shapes that say what they are, what each of them says.
    pub shapes: BTreeMap<usize, Vec<Option<Clue>>>,
    /// Whether it is drawn over the hero.
    pub above: bool,
    /// The bare shapes of the terrain that the game must draw, since no art covers them.
    pub unpainted: BTreeSet<usize>,
    /// Things that are only drawn, though others of their tile may work.
    pub idle: Vec<Origin>,
}

impl Meaning {
    /// Takes the layer for something else, and with it the items that were only what it was.
    pub(super) fn retake(&mut self, clue: Clue) {
        for item in self.items.iter_mut().filter(|item| **item == self.layer) {
            *item = clue;
        }
        self.layer = clue;
    }

    pub fn new(layer: Clue, items: Vec<Clue>) -> Self {
        Self {
            layer,
            items,
            shapes: BTreeMap::new(),
            above: false,
            unpainted: BTreeSet::new(),
            idle: Vec::new(),
        }
    }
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

    /// The layer itself, with nothing in it.
    pub fn whole(layer: &'m Layer) -> Self {
        Self { layer, object: None, stamp: None }
    }

    pub fn count(layer: &Layer) -> usize {
        layer.grid().map_or(layer.objects().len(), |grid| grid.stamps.len())
    }

    pub fn all(layer: &'m Layer) -> impl Iterator<Item = Self> {
        (0..Self::count(layer)).map(move |index| Self::of(layer, index))
    }

    /// How many times each item of `layer` is placed.
    pub fn counts(layer: &Layer) -> Vec<usize> {
        let Some(grid) = layer.grid() else { return vec![1; layer.objects().len()] };
        let mut counts = vec![0; grid.stamps.len()];
        for (_, stamp) in grid.placed() {
            counts[stamp] += 1;
        }
        counts
    }

    pub fn id(self) -> Option<ObjectId> {
        Some(self.layer.id_of(self.object?))
    }

    /// Whether it has somewhere to go, which takes a hazard out of the terrain.
    pub fn travels(self) -> bool {
        self.settings().find(&path::PATH).is_some()
    }

    /// In words, for a message, as a thing of `kind`.
    pub fn describe(self, kind: Kind) -> String {
        match self.object {
            Some(object) => format!("the {} (object {})", kind.class(), object.id),
            None => format!("the {} in layer \"{}\"", kind.class(), self.layer.name()),
        }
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
        let restated = match self.object {
            Some(object) => object.restated.as_deref(),
            None => self.stamp.and_then(|stamp| stamp.restated.as_deref()),
        };
        if let Some(sets) = restated {
            return PropertyStack::of(sets);
        }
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
