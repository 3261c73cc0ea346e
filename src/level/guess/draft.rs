//! A map's meanings while the rules are at work on them.

use std::cell::OnceCell;

use glam::IVec2;

use super::clue::{Clue, Why};
use super::survey::Survey;
use super::tags::Tagger;
use super::{Dialect, labels};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::level::Terms;
use crate::level::meaning::{Item, Meaning};
use crate::level::property::{PropertyStack, of_maps};
use crate::level::terrain::outline;
use crate::level::things::Origin;
use crate::level::units::{CELL, Scale};
use crate::map::Map;

/// No rule looks at more places than this, so that its work is bounded.
const MOST_PLACES: usize = 10_000;

pub struct Draft<'m> {
    pub map: &'m Map,
    pub dialect: Dialect,
    /// One for each of the map's layers.
    pub meanings: Vec<Meaning>,
    /// The name of the rule that is at work.
    pub rule: &'static str,
    /// In dots: where `game.toml` says that the hero starts.
    pub given_start: Option<IVec2>,
    /// Whether the map or `game.toml` says when the level ends.
    has_given_end: bool,
    pub is_top_down: bool,
    pub better_start: Option<IVec2>,
    /// Whether the level ends once all of its coins are taken.
    pub is_won_by_coins: bool,
    pub warnings: Vec<Problem>,
    survey: OnceCell<Option<Survey>>,
}

/// An object, or one cell of a tile layer.
#[derive(Clone, Copy)]
pub struct Place<'m> {
    pub origin: Origin,
    pub item: Item<'m>,
    pub clue: Clue,
    /// In dots.
    pub rect: Rect,
}

/// A world takes this from one of its maps, which is not known yet.
fn is_top_down(map: &Map, terms: &Terms) -> bool {
    let says =
        |own| PropertyStack::of([&map.properties, own, terms.defaults]).bool(&of_maps::TOP_DOWN);
    map.parts.iter().any(|part| says(&part.label.properties).unwrap_or(false))
}

impl<'m> Draft<'m> {
    /// With what each item's own labels say.
    pub(super) fn new(map: &'m Map, terms: &Terms) -> Self {
        let dialect = Dialect::of(map);
        let tagger = Tagger { classes: terms.classes, dialect };
        let of_parts = map.parts.iter().map(|part| &part.label.properties);
        Self {
            map,
            dialect,
            meanings: map.layers.iter().map(|layer| labels::read_layer(layer, tagger)).collect(),
            rule: "",
            given_start: terms.start.map(|pixels| Scale::of(map).dots(pixels)),
            has_given_end: PropertyStack::of(of_parts.chain([&map.properties, terms.defaults]))
                .find(&of_maps::FINISH_WHEN)
                .is_some(),
            is_top_down: is_top_down(map, terms),
            better_start: None,
            is_won_by_coins: false,
            warnings: Vec::new(),
            survey: OnceCell::new(),
        }
    }

    /// The current rule's finding that something is of `kind`.
    pub fn clue(&self, kind: Kind, because: &'static str) -> Clue {
        Clue { kind, why: Why::Evidence(because), rule: self.rule }
    }

    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        self.meanings.iter().flat_map(|meaning| &meaning.items).copied()
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.clues().any(|clue| clue.kind == kind)
    }

    /// Whether the level has a way to end, so that no goal need be looked for.
    pub fn has_end(&self) -> bool {
        self.has_given_end || self.has(Kind::Goal)
    }

    /// The lie of the land, as it was when first asked for. `None` for a map that is too large.
    pub fn survey(&self) -> Option<&Survey> {
        self.survey.get_or_init(|| Survey::of(self.map, &self.meanings)).as_ref()
    }

    /// To be called by a rule that changes the ground after it has looked at the survey.
    pub fn forget_survey(&mut self) {
        self.survey.take();
    }

    /// Takes each item for which `applies` for a `kind`, unless `game.toml` says what it is.
    pub fn change(
        &mut self,
        kind: Kind,
        because: &'static str,
        applies: impl Fn(Item<'m>, Clue) -> bool,
    ) {
        let found = self.clue(kind, because);
        for (layer, meaning) in self.map.layers.iter().zip(&mut self.meanings) {
            for (item, clue) in Item::all(layer).zip(&mut meaning.items) {
                if !clue.is_line() && applies(item, *clue) {
                    *clue = found;
                }
            }
        }
    }

    /// Takes each of `places` for a `kind`. With a cell go all others of its tile in its layer.
    pub fn set(&mut self, places: &[Place], kind: Kind, because: &'static str) {
        self.set_clue(places, self.clue(kind, because));
    }

    pub fn set_clue(&mut self, places: &[Place], found: Clue) {
        for Place { origin, .. } in places {
            self.meanings[origin.layer as usize].items[origin.item as usize] = found;
        }
    }

    /// Where each item that is `wanted` lies.
    pub fn places(&self, wanted: impl Fn(Item<'m>, Clue) -> bool) -> Vec<Place<'m>> {
        let mut places = Vec::new();
        for ((layer, meaning), layer_index) in self.map.layers.iter().zip(&self.meanings).zip(0..) {
            let place_of = |((item, clue), index): ((Item<'m>, &Clue), u32)| {
                let origin = Origin { layer: layer_index, item: index, cell: IVec2::ZERO };
                let rect = || outline::rect(self.map, item, IVec2::ZERO);
                wanted(item, *clue).then(|| Place { origin, item, clue: *clue, rect: rect() })
            };
            let items = Item::all(layer).zip(&meaning.items).zip(0..).map(place_of);
            let room = MOST_PLACES - places.len();
            let Some(grid) = layer.grid() else {
                places.extend(items.flatten().take(room));
                continue;
            };
            let stamps: Vec<Option<Place>> = items.collect();
            if stamps.iter().any(Option::is_some) {
                let cells = grid.placed().filter_map(|(cell, index)| {
                    let place = stamps[index]?;
                    let origin = Origin { cell, ..place.origin };
                    Some(Place { origin, rect: place.rect.moved(cell * CELL), ..place })
                });
                places.extend(cells.take(room));
            }
        }
        places
    }

    pub fn places_of(&self, kind: Kind) -> Vec<Place<'m>> {
        self.places(|_, clue| clue.kind == kind)
    }
}
