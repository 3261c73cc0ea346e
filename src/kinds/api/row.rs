//! The facts about a kind that hold for all things of it.

use crate::behaviours::flags::WhenMeans;
use crate::level::property::PropertyDef;
use crate::level::terrain::Plane;
use crate::world::EventType;

pub struct Row {
    pub class: &'static str,
    /// What stands for it in a text grid, if it works with no properties.
    pub letter: Option<char>,
    pub help: &'static str,
    pub properties: &'static [&'static PropertyDef],
    /// What other authors call it, in the singular, with commas between.
    pub words: &'static str,
    /// Looser words, which give way to any other kind's `words`.
    pub hints: &'static str,
    pub category: Category,
    /// Whether it is a block that bodies bump into. Its built-in art then repeats to fill its box.
    pub is_block: bool,
    pub activation: Activation,
    pub when_means: WhenMeans,
    /// Its width and height in tiles, where it is placed as a point.
    pub point_size: [f64; 2],
    pub anchor: Anchor,
    /// The events that it emits, each of which has a sound of its name.
    pub events: &'static [&'static EventType],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// It is drawn into the terrain, unless it moves or changes.
    Terrain(Plane),
    Enemy,
    Pickup,
    /// It marks the way through a level.
    Waypoint,
    Mechanism,
    /// It only speaks.
    Talk,
    /// It is seen only in the editor.
    Unseen,
    Decoration,
}

/// What sets a thing going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activation {
    Touch,
    /// It sleeps, at no cost, until the hero is in range.
    Range,
    Never,
}

/// Which part of it is at its point, and which part its built-in art keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Feet,
    Centre,
}

impl Row {
    pub fn plane(&self) -> Option<Plane> {
        match self.category {
            Category::Terrain(plane) => Some(plane),
            _ => None,
        }
    }
}

impl crate::kinds::Kind {
    pub fn class(self) -> &'static str {
        self.row().class
    }

    pub fn is_terrain(self) -> bool {
        self.row().plane().is_some()
    }

    pub fn is_ground(self) -> bool {
        matches!(self.row().plane(), Some(Plane::Solid | Plane::Ledge))
    }

    pub fn is_enemy(self) -> bool {
        self.row().category == Category::Enemy
    }
}
