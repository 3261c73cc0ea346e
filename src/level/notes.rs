//! What an author should hear about a level that loads all the same.

use super::things::Origin;
use super::units::{Scale, cell_of};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::map::{Map, world};

pub const NOWHERE_TO_STAND: &str = "there is nowhere to stand: give a layer the class \"solid\"";
pub const NO_GOAL: &str =
    "there is no goal, so it can be explored but not finished: give something the class \"goal\"";

/// More than this many of either sort would only bury the first.
const MOST: usize = 100;

#[derive(Debug, Default)]
pub struct Notes {
    /// Things that surely do not work as their author meant. They fail `check`.
    pub mistakes: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

/// `words` about the place `rect` of the item at `origin`, put to the file that has it.
pub fn problem_at(map: &Map, origin: Origin, rect: Rect, words: &str) -> Problem {
    let place = place_in_file(map, origin, rect);
    map.problem_in(origin.item_in(map).layer, format!("{place}: {words}"))
}

/// Names a place, for a message that is about the whole level.
pub fn whereabouts(map: &Map, origin: Origin, rect: Rect) -> String {
    let place = place_in_file(map, origin, rect);
    if !map.is_world() {
        return place;
    }
    format!("{}, {place}", world::name(&map.path, &map.part_of(origin.item_in(map).layer).path))
}

/// The column and row of `point`, which is in dots, and in a world the map that they are of.
pub fn cell_in_words(level: &super::Level, point: glam::IVec2) -> String {
    let (map, room) = (&level.map, level.rooms.nearest_map(point));
    let part = &map.parts[level.rooms[room].part];
    let cell = cell_of(point - level.scale().dots(part.position));
    let place = format!("column {}, row {}", cell.x, cell.y);
    if map.is_world() {
        format!("{place} of {}", world::name(&map.path, &part.path))
    } else {
        place
    }
}

/// Names the layer, the object if it is one, and the column and row of `rect`.
fn place_in_file(map: &Map, origin: Origin, rect: Rect) -> String {
    let layer = &map.layers[origin.layer as usize];
    let cell = cell_of(rect.centre() - Scale::of(map).dots(map.part_of(layer).position));
    let object = layer.objects().get(origin.item as usize).map(|it| match it.label.name.as_str() {
        "" => format!(", object {}", it.id),
        name => format!(", object {} \"{name}\"", it.id),
    });
    let (name, object) = (layer.name(), object.unwrap_or_default());
    format!("layer \"{name}\"{object}, column {}, row {}", cell.x, cell.y)
}

impl Notes {
    /// The mistakes and then the warnings, in words.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.mistakes.iter().chain(&self.warnings).map(ToString::to_string)
    }

    pub fn mistake(&mut self, map: &Map, origin: Origin, rect: Rect, words: &str) {
        self.add_mistake(problem_at(map, origin, rect, words));
    }

    pub fn add_mistake(&mut self, mistake: Problem) {
        if self.has_room_for_mistakes() {
            self.mistakes.push(mistake);
        }
    }

    pub fn has_room_for_mistakes(&self) -> bool {
        self.mistakes.len() < MOST
    }

    pub fn has_room_for_warnings(&self) -> bool {
        self.warnings.len() < MOST
    }

    pub fn warn(&mut self, warning: Problem) {
        if self.has_room_for_warnings() && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
