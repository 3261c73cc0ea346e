//! Tells an author what things were taken for, why, and which line of `game.toml` would change it.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec2, IVec2};

use super::clue::{Clue, Why};
use super::tags;
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::level::Level;
use crate::level::meaning::Item;
use crate::level::terrain::Plane;
use crate::level::terrain::outline::{self, Outline};
use crate::level::things::Origin;
use crate::level::units::{CELL, CELL_SHIFT};

/// Rules whose findings nobody would want to overrule.
const PLAIN_RULES: [&str; 6] =
    ["image-layer", "text", "parallax", "path-or-target", "long-box", "unmarked-tile"];

/// What one tile or object was taken for.
#[derive(Clone, Debug)]
pub struct Finding {
    pub clue: Clue,
    pub layer: String,
    pub is_object: bool,
    /// What `[classes]` would call it, if there is any way to.
    pub key: Option<String>,
}

/// Things of one name that were guessed on slight evidence, or that no rule could place.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub finding: Finding,
    /// How many cells or objects.
    pub count: usize,
}

impl Finding {
    pub fn of(level: &Level, origin: Origin) -> Self {
        let clue = level.meanings[origin.layer as usize].items[origin.item as usize];
        Self::with(level, origin, clue)
    }

    fn with(level: &Level, origin: Origin, clue: Clue) -> Self {
        let item = level.item(origin);
        let meaning = &level.meanings[origin.layer as usize];
        let layer_name = Some(item.layer.name()).filter(|name| !name.trim().is_empty());
        let tile = item.stamp.map(|stamp| format!("{}#{}", stamp.tile.tileset, stamp.tile.id));
        let is_like_its_layer =
            clue == meaning.layer && (item.object.is_none() || clue != Clue::NONE);
        let is_one_of_few = || {
            let tiles =
                item.layer.objects().iter().take(256).map(|it| it.stamp().map(|it| it.tile.id));
            item.object.is_some()
                && tiles.collect::<BTreeSet<_>>().len() <= 2
                && meaning.items.iter().take(256).all(|it| *it == clue)
        };
        let own_name = tags::identity(item).filter(|_| !is_like_its_layer);
        let key = match (own_name, layer_name) {
            (Some(name), _) => Some(name.to_owned()),
            (None, Some(name)) if is_like_its_layer || tile.is_none() || is_one_of_few() => {
                Some(name.to_owned())
            }
            (None, _) => tile,
        };
        Self { clue, layer: item.layer.name().into(), is_object: item.object.is_some(), key }
    }

    /// Whether no rule could say what it is.
    pub fn is_unplaced(&self) -> bool {
        self.clue == Clue::NONE
            || self.clue.kind == Kind::Decoration && self.clue.rule == "other-spawn"
    }

    /// The line of `[classes]` that says what it is now taken for, for an author to change.
    pub fn line(&self) -> Option<String> {
        let key = quoted(self.key.as_deref()?);
        Some(format!("{key} = \"{}\"", self.clue.kind.class()))
    }
}

/// `key` as TOML writes it.
pub fn quoted(key: &str) -> String {
    toml_edit::Key::new(key).to_string()
}

/// What lies at `pixel` of the map, from the top down.
pub fn at(level: &Level, pixel: DVec2) -> Vec<Finding> {
    let map = &level.map;
    let dot = Rect::at(level.scale().dots(pixel), IVec2::ONE);
    let mut found = Vec::new();
    for (layer_index, layer) in map.layers.iter().enumerate() {
        let meaning = &level.meanings[layer_index];
        for (index, item) in Item::all(layer).enumerate() {
            let clue = meaning.items[index];
            let mut parts = vec![(clue, whole_box(level, item))];
            if let (Some(shapes), Some(stamp)) = (meaning.shapes.get(&index), item.stamp) {
                parts.clear();
                for (shape, said) in stamp.tile.shapes.iter().zip(shapes) {
                    let rect = Outline::of_shape(&stamp.tile, shape)
                        .and_then(|it| outline::rect_of_part(map, item, it));
                    parts.extend(rect.map(|rect| (said.unwrap_or(clue), rect)));
                }
            }
            for (clue, rect) in parts {
                let plane =
                    clue.kind.row().plane().filter(|it| *it != Plane::Ledge && !item.travels());
                if plane.is_some_and(|plane| !level.terrain.touches(plane, dot)) {
                    continue;
                }
                let cell = match layer.grid() {
                    None => rect.overlaps(dot).then_some(IVec2::ZERO),
                    Some(grid) => {
                        let within =
                            Rect { min: dot.min - rect.max, max: dot.max - rect.min + CELL };
                        let mut cells = within.coarse(CELL_SHIFT).clip(grid.area).points();
                        cells.find(|cell| {
                            grid.get(*cell) == Some(index) && rect.moved(cell * CELL).overlaps(dot)
                        })
                    }
                };
                if let Some(cell) = cell {
                    let origin = Origin { layer: layer_index as u32, item: index as u32, cell };
                    found.push(Finding::with(level, origin, clue));
                }
            }
        }
    }
    found.reverse();
    found
}

/// In dots, from its cell if it is a tile. A point or a line is given some room.
fn whole_box(level: &Level, item: Item) -> Rect {
    let rect = outline::rect(&level.map, item, IVec2::ZERO);
    rect.grown(IVec2::from(rect.size().cmplt(IVec2::splat(2))) * (CELL / 2))
}

/// In the order of the map's layers.
pub fn doubts(level: &Level) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for ((layer, meaning), layer_index) in level.map.layers.iter().zip(&level.meanings).zip(0..) {
        let mut by_key: BTreeMap<(Option<String>, Clue), Doubt> = BTreeMap::new();
        for ((clue, count), index) in meaning.items.iter().zip(Item::counts(layer)).zip(0..) {
            let is_slight = match clue.why {
                Why::Line(_) | Why::Class(_) => false,
                Why::Word { phrase, .. } => {
                    clue.is_hint() && clue.kind.class() != phrase && is_loose(*clue)
                }
                Why::Evidence(_) => !PLAIN_RULES.contains(&clue.rule),
            };
            // A layer of many different tiles is art, unless the ground has not been found.
            let is_art = *clue == Clue::NONE && layer.grid().is_some() && meaning.items.len() > 6;
            if is_slight && !(is_art && level.spawn.is_some()) {
                let finding = Finding::of(
                    level,
                    Origin { layer: layer_index, item: index, cell: IVec2::ZERO },
                );
                by_key
                    .entry((finding.key.clone(), *clue))
                    .or_insert(Doubt { finding, count: 0 })
                    .count += count;
            }
        }
        doubts.extend(by_key.into_values());
    }
    doubts
}

/// Whether it is by a hint that could as well mean something else. `ground` could not.
fn is_loose(clue: Clue) -> bool {
    match clue.kind {
        Kind::Solid => !["ground", "floor", "terrain"].contains(&clue.phrase()),
        Kind::Decoration => clue.phrase() == "water",
        _ => clue.kind != Kind::PlayerStart,
    }
}
