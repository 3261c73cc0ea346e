//! Whether a map was made for this game, for another, or could be for either.

use super::words::{self, Vocabulary};
use crate::kinds::Kind;
use crate::level::meaning::Item;
use crate::level::property::of_maps;
use crate::map::{Label, Map};

/// Classes of ours that other games use as much, for things that work in other ways.
const EVERYDAY_CLASSES: [&str; 9] =
    ["breakable", "powerup", "prize", "pushable", "room", "switch", "trigger", "turret", "water"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Our classes say what its ground is, or where it starts and ends.
    Ours,
    /// It has a few of our classes and no others, and goes by names for the rest.
    Partly,
    /// It goes by names alone.
    Names,
    /// It has classes of some other game.
    Foreign,
}

impl Dialect {
    /// Whether a word that we share with other engines means in this map what it does to us.
    pub(super) fn has_our_terms(self) -> bool {
        matches!(self, Self::Ours | Self::Partly)
    }

    pub(super) fn vocabulary(self) -> Vocabulary {
        if self == Self::Ours { Vocabulary::Listed } else { Vocabulary::Wide }
    }

    /// Whether the class of `label`, which is spelt like that of `kind`, means what it does to us.
    pub(super) fn believes(self, label: &Label, kind: Kind) -> bool {
        let is_ours = self.has_our_terms();
        let has_flags = || ["sets", "when"].iter().any(|name| label.properties.get(name).is_some());
        is_ours || !EVERYDAY_CLASSES.contains(&kind.class()) || has_flags()
    }

    pub(super) fn of(map: &Map) -> Self {
        let mut classes = map.parts.iter().map(|part| &part.label.class).chain([&map.class]);
        if classes.any(|class| of_maps::is_ours(class)) {
            return Self::Ours;
        }
        let mut ours = [false; Kind::ALL.len()];
        let mut has_others = false;
        let mut note = |label: &Label| match words::exact_class(&label.class) {
            Some(kind) => ours[kind as usize] = true,
            None => has_others |= !label.class.is_empty(),
        };
        for layer in &map.layers {
            for label in layer.labels.iter().chain(Item::all(layer).flat_map(Item::own_labels)) {
                note(label);
            }
        }
        let has_ground = ours[Kind::Solid as usize];
        let has_ends = ours[Kind::PlayerStart as usize] && ours[Kind::Goal as usize];
        let is_telling =
            |kind: &Kind| ours[*kind as usize] && !EVERYDAY_CLASSES.contains(&kind.class());
        match has_others {
            true if has_ground && has_ends => Self::Ours,
            true => Self::Foreign,
            false if has_ground || has_ends => Self::Ours,
            false if Kind::ALL.iter().any(is_telling) => Self::Partly,
            false => Self::Names,
        }
    }
}
