//! The map of the rooms that have been seen, for the pause screen.

use glam::{DVec2, IVec2};

use super::Stage;
use super::theme::{Theme, Tone};
use super::ui::Ui;
use crate::geometry::{Area, Rect, whole};
use crate::kinds::api::Landmark;
use crate::level::rooms::RoomId;
use crate::level::terrain::Plane;
use crate::level::units::{CELL, cell_of, cell_rect};
use crate::map::{Art, Colour, Picture};
use crate::world::World;

/// How many units a cell takes: fewer, the more has been seen. Past the least, the map follows the
/// hero.
const CELL_SIZES: [f64; 10] = [6.0, 5.0, 4.0, 3.0, 2.0, 1.5, 1.0, 0.75, 0.5, 0.25];

/// It is drawn once, at a pixel for each unit of the screen.
pub struct RoomMap {
    art: Art,
    hero: IVec2,
}

impl RoomMap {
    /// `None` for a level that is all one room.
    pub fn new(world: &World, stage: &Stage, theme: &Theme, size: IVec2) -> Option<Self> {
        let (level, seen, current) = (&world.level, &stage.seen, stage.room_id());
        if level.rooms.all.len() < 2 || size.min_element() < 16 {
            return None;
        }
        let rooms = || seen.iter().map(|id| level.rooms[id].rect);
        let (all, room) = (rooms().reduce(Rect::union)?.area(), size.as_dvec2() - 4.0);
        let scales = CELL_SIZES.map(|units| units / f64::from(CELL));
        let fitting = scales.into_iter().find(|scale| (all.size() * *scale).cmple(room).all());
        let scale = fitting.unwrap_or(scales[scales.len() - 1]);
        let hero = world.player.rect().centre().as_dvec2();
        let centre = super::camera::inside(hero, room / scale, all);
        let corner = (centre * scale - size.as_dvec2() / 2.0).round();
        let to_units = |dots: DVec2| dots * scale - corner;

        let mut picture =
            Picture { size, pixels: vec![Colour::CLEAR; size.element_product() as usize] };
        let mut paint = |rect: Rect, colour: &dyn Fn(IVec2) -> Colour| {
            for unit in rect.clip(Rect::at(IVec2::ZERO, size)).points() {
                picture.pixels[(unit.y * size.x + unit.x) as usize] = colour(unit);
            }
        };
        let outline = |id: RoomId| level.rooms[id].rect.area().map(to_units).rounded();
        for id in seen.iter().filter(|id| *id != current).chain([current]) {
            paint(outline(id), &|unit| {
                let dot = whole((unit.as_dvec2() + 0.5 + corner) / scale);
                ground_colour(world, theme, dot, id == current)
            });
        }
        let shown = Area::at(corner, size.as_dvec2()).map(|units| units / scale).covering();
        for id in level.things.by_place.find(shown) {
            let thing = &level.things[id];
            let is_seen = level.rooms.within(thing.rect).into_iter().any(|room| seen.has(room));
            let colour = match thing.landmark() {
                _ if !is_seen || world.is_gone(id) => continue,
                Some(Landmark::Goal) => theme.colour(Tone::Text),
                Some(Landmark::Respawn(_)) => theme.colour(Tone::Good),
                Some(Landmark::Gate(_) | Landmark::Opener(_)) => theme.colour(Tone::Meter),
                Some(Landmark::Shortcut(_)) => theme.colour(Tone::Bad),
                Some(Landmark::Launcher) | None => continue,
            };
            let rect = thing.rect.area().map(to_units).rounded();
            paint(Rect { min: rect.min.min(rect.max - 2), ..rect }, &|_| colour);
        }
        Some(Self { art: Art::new(picture), hero: whole(to_units(hero)) })
    }

    pub fn size(&self) -> IVec2 {
        self.art.size()
    }

    pub fn draw(&self, ui: &mut Ui, corner: IVec2) {
        ui.art(&self.art, Rect::at(corner, self.size()), Colour::WHITE);
        let hero =
            Rect::at(corner + self.hero.clamp(IVec2::ONE, self.size() - 2) - 1, IVec2::splat(3));
        ui.fill(hero.grown(IVec2::ONE), Tone::Shadow);
        ui.fill(hero, Tone::Accent);
    }
}

fn ground_colour(world: &World, theme: &Theme, dot: IVec2, is_current: bool) -> Colour {
    let cell = cell_rect(cell_of(dot));
    let terrain = world.terrain_within(&world.level, cell);
    let middle = cell.grown(IVec2::splat(-2));
    let colour = if terrain.touches(Plane::Solid, middle) {
        theme.colour(Tone::Text).faded(0.8)
    } else if terrain.harm(cell).is_some() {
        theme.colour(Tone::MeterLow)
    } else if terrain.touches(Plane::Ledge, cell) || terrain.touches(Plane::Ladder, middle) {
        theme.colour(Tone::Meter).faded(0.6)
    } else if terrain.touches(Plane::Water, middle) {
        theme.colour(Tone::Heading)
    } else {
        theme.colour(if is_current { Tone::Accent } else { Tone::Heading }).faded(0.25)
    };
    if is_current { colour } else { colour.faded(0.8) }
}
