//! How rooms show: each map of a world within its own bounds, and those that the hero is not in
//! dimmed, or dark until they have been seen.

use std::collections::BTreeSet;

use glam::IVec2;

use super::View;
use super::camera::Camera;
use crate::level::Level;
use crate::level::rooms::RoomId;
use crate::map::{Colour, Part};
use crate::paint::Canvas;
use crate::world::World;

/// Behind a map that has no colour of its own.
const DEFAULT_SKY: Colour = Colour::rgb(0x6fb3e8);
/// How dark a map is that has been seen, while the hero is in another.
const DIMMED: f64 = 0.6;

/// The rooms that the hero has been in.
#[derive(Clone, Debug, Default)]
pub struct SeenRooms {
    all: BTreeSet<RoomId>,
}

impl SeenRooms {
    pub fn only(room: RoomId) -> Self {
        Self { all: [room].into() }
    }

    pub fn add(&mut self, room: RoomId) {
        self.all.insert(room);
    }

    pub fn has(&self, room: RoomId) -> bool {
        self.all.contains(&room)
    }

    pub fn iter(&self) -> impl Iterator<Item = RoomId> {
        self.all.iter().copied()
    }

    /// The middle of each, in the map's pixels. That tells it whatever else of the level changes.
    pub fn places(&self, level: &Level) -> Vec<[i32; 2]> {
        self.iter().map(|id| place_of(level, id)).collect()
    }

    pub fn at_places(places: &[[i32; 2]], level: &Level) -> Self {
        let places: BTreeSet<&[i32; 2]> = places.iter().collect();
        let ids = level.rooms.iter().map(|(id, _)| id);
        let all = ids.filter(|id| places.contains(&place_of(level, *id))).collect();
        Self { all }
    }

    pub fn carried_into(&self, old: &Level, new: &Level) -> Self {
        Self::at_places(&self.places(old), new)
    }
}

fn place_of(level: &Level, id: RoomId) -> [i32; 2] {
    level.rooms[id].area.rounded().centre().to_array()
}

fn maps_in_view(level: &Level, view: View) -> Vec<RoomId> {
    let mut rooms = level.rooms.within(level.scale().rect(view.area()).grown(IVec2::ONE));
    rooms.retain(|id| level.rooms.is_map(*id));
    rooms
}

/// Starts the canvas's frame, and lets `draw` fill in each map that is in view, over its sky.
pub fn in_each_map(
    canvas: &mut Canvas,
    level: &Level,
    view: View,
    dark: Colour,
    draw: impl Fn(&mut Canvas, &Part),
) {
    let sky = |part: &Part| {
        Colour::rgb(part.background.filter(|colour| colour.alpha() > 0).unwrap_or(DEFAULT_SKY).0)
    };
    if let [only] = &level.map.parts[..] {
        canvas.begin(view.size, sky(only));
        return draw(canvas, only);
    }
    canvas.begin(view.size, dark);
    for RoomId(index) in maps_in_view(level, view) {
        let part = &level.map.parts[index];
        let area = view.rect(part.bounds);
        if area.overlaps(canvas.screen()) {
            canvas.fill(area, sky(part));
            canvas.clipped(area, |canvas| draw(canvas, part));
        }
    }
}

/// Lets `draw` draw the layer `index`: everywhere or, if it is a backdrop, in each of its rooms.
pub fn where_shown(
    canvas: &mut Canvas,
    world: &World,
    index: usize,
    view: View,
    draw: impl Fn(&mut Canvas),
) {
    let rooms = &world.level.rooms;
    let Some(owners) = rooms.with_backdrop(index) else { return draw(canvas) };
    for room in owners.iter().map(|id| &rooms[*id]).filter(|room| world.meets(room.presence)) {
        let area = view.rect(room.area);
        if area.overlaps(canvas.screen()) {
            canvas.clipped(area, &draw);
        }
    }
}

/// Darkens what lies beyond the hero's map.
pub fn shade_other_maps(
    canvas: &mut Canvas,
    level: &Level,
    view: View,
    camera: &Camera,
    seen: &SeenRooms,
    dark: Colour,
) {
    if let [only] = &level.map.parts[..] {
        let (map, widest) = (view.rect(only.bounds).clip(canvas.screen()), view.size.max_element());
        return canvas.frame(map.grown(IVec2::splat(widest)), widest, dark);
    }
    let map_of = |room: RoomId| level.rooms[room].part;
    let (from, left) = camera.leaving().unwrap_or((camera.room, 0.0));
    for RoomId(map) in maps_in_view(level, view) {
        let area = view.rect(level.map.parts[map].bounds);
        let opacity = if map == map_of(camera.room) {
            0.0
        } else if map == map_of(from) {
            DIMMED * (1.0 - left)
        } else if seen.iter().any(|room| map_of(room) == map) {
            DIMMED
        } else {
            1.0
        };
        canvas.fill(area, dark.faded(opacity));
    }
}
