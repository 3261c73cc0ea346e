//! Where the hero starts: at the author's marker, or else at the leftmost safe place to stand.

use glam::{DVec2, IVec2, ivec2};

use super::notes::Notes;
use super::terrain::{Plane, Terrain, nearest_free};
use super::things::{Origin, Solidity, ThingId, Things};
use super::units::{CELL, Scale, cell_rect};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::api::{Category, Landmark};
use crate::map::Map;

#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    /// In dots.
    pub feet: IVec2,
    pub guessed: bool,
    /// Whether it is only being tried, and so may well be on top of an enemy.
    pub is_trial: bool,
}

/// What the author placed to say where the hero starts.
#[derive(Clone, Copy)]
pub struct Marker {
    pub origin: Origin,
    pub rect: Rect,
    /// How many times its usual size the hero must be to match it.
    pub scale: f64,
    /// The most tiles wide and high that the hero may be, before `scale`.
    pub room: DVec2,
}

pub struct Site<'a> {
    pub map: &'a Map,
    pub terrain: &'a Terrain,
    pub things: &'a Things,
    /// The hero's.
    pub size: IVec2,
    pub is_top_down: bool,
}

impl Site<'_> {
    /// The nearest place to `feet` with room for the hero, and whether that is far from there.
    fn room_near(&self, feet: IVec2) -> (Option<IVec2>, bool) {
        let hero = Rect::standing(feet, self.size);
        let is_off_the_map =
            |rect: Rect| self.is_top_down && rect.clip(self.terrain.bounds()) != rect;
        let free = nearest_free(hero, 8 * self.size.y, |rect| {
            !self.terrain.blocks(rect) && !is_off_the_map(rect)
        });
        let free = free.filter(|rect| rect.max.y <= self.terrain.bounds().max.y);
        // To be only a little into the ground is no mistake.
        let is_far =
            free.is_none_or(|free| (free.min - hero.min).abs().element_sum() > self.size.y * 2 / 3);
        (free.map(Rect::feet), is_far)
    }

    /// At the `given` place, or else the marker, the `suggested` place or the leftmost safe one.
    pub fn spawn(
        &self,
        given: Option<IVec2>,
        marker: Option<Marker>,
        suggested: Option<IVec2>,
        notes: &mut Notes,
    ) -> Option<Spawn> {
        const IN_WALL: &str = "the hero starts inside a wall, or off the map";
        if let Some(feet) = given.or(marker.map(|marker| marker.rect.feet())) {
            let (free, is_far) = self.room_near(feet);
            match marker.filter(|_| given.is_none()) {
                _ if !is_far => {}
                Some(marker) => {
                    notes.mistake(self.map, marker.origin, Rect::standing(feet, self.size), IN_WALL)
                }
                None => {
                    let pixels = Scale::of(self.map).pixels(feet);
                    let cause = format!("at {:.0}, {:.0}, {IN_WALL}", pixels.x, pixels.y);
                    notes.add_mistake(Problem::new(&self.map.path, cause));
                }
            }
            if let Some(feet) = free {
                return Some(Spawn { feet, guessed: false, is_trial: false });
            }
        }
        let suggested = suggested.and_then(|feet| self.room_near(feet).0);
        let leftmost = || {
            if self.is_top_down {
                return self.open_cells().find(|feet| self.is_clear(*feet));
            }
            footings(self.terrain, self.size).find(|feet| self.is_clear(*feet))
        };
        Some(Spawn { feet: suggested.or_else(leftmost)?, guessed: true, is_trial: false })
    }

    /// At a checkpoint in `area`, or else at the leftmost safe place there.
    pub fn start_within(&self, area: Rect) -> Option<IVec2> {
        let is_within = |feet: &IVec2| area.contains(*feet - IVec2::Y);
        let checkpoints = self.things.all.iter().filter_map(|thing| match thing.landmark() {
            Some(Landmark::Respawn(feet)) => Some(feet),
            _ => None,
        });
        let places = footings(self.terrain, self.size).filter(is_within);
        checkpoints.filter(is_within).chain(places.filter(|feet| self.is_clear(*feet))).next()
    }

    /// The places where a hero who needs no floor is unharmed: from the left, and lowest first.
    fn open_cells(&self) -> impl Iterator<Item = IVec2> {
        let Rect { min, max } = self.terrain.cells;
        let cells =
            (min.x..max.x).flat_map(move |x| (min.y..max.y).rev().map(move |y| ivec2(x, y)));
        cells.map(|cell| cell_rect(cell).feet()).filter(|feet| {
            let hero = Rect::standing(*feet, self.size);
            !self.terrain.blocks(hero) && !self.terrain.touches(Plane::Hazard, hero)
        })
    }

    fn is_in_hazard(&self, hero: Rect) -> bool {
        self.terrain.touches(Plane::Hazard, hero.grown(-self.size / 5))
    }

    /// Whether a hero who is put down at `feet`, and does nothing, dies of it.
    fn is_fatal(&self, feet: IVec2) -> bool {
        let (terrain, mut hero) = (self.terrain, Rect::standing(feet, self.size));
        if self.is_top_down {
            return self.is_in_hazard(hero);
        }
        let lands = |under: Rect| {
            terrain.blocks(under)
                || terrain.touches(Plane::Ledge, under)
                || terrain.may_hold(under)
                || !self.things.blocks.find(under).is_empty()
        };
        // A spring would throw it clear, and a teleporter or a goal take it away.
        let is_caught = |hero| {
            let mut touched = self.things.touchable.find(hero).into_iter();
            touched.any(|id| {
                let landmark = self.things[id].landmark();
                matches!(
                    landmark,
                    Some(Landmark::Launcher | Landmark::Shortcut(_) | Landmark::Goal)
                )
            })
        };
        for _ in 0..64 {
            if terrain.has_fallen_out(hero) || self.is_in_hazard(hero) {
                return true;
            }
            if lands(Rect::new(hero.min.x, hero.max.y, self.size.x, CELL / 2)) || is_caught(hero) {
                let room = (0..CELL / 2)
                    .take_while(|dots| !lands(hero.sole().moved(IVec2::Y * (dots + 1))))
                    .count();
                return self.is_in_hazard(hero.moved(IVec2::Y * room as i32));
            }
            hero = hero.moved(IVec2::Y * CELL / 2);
        }
        false
    }

    /// The checkpoints from which the hero would die again and again, each of them a mistake.
    pub fn death_traps(&self, notes: &mut Notes) -> Vec<ThingId> {
        let mut traps = Vec::new();
        for (id, thing) in self.things.iter() {
            match thing.landmark() {
                Some(Landmark::Respawn(feet)) if self.is_fatal(feet) => traps.push(id),
                Some(Landmark::Shortcut(feet))
                    if self.is_in_hazard(Rect::standing(feet, self.size)) => {}
                _ => continue,
            }
            let words =
                format!("the {} would put the hero where it dies at once", thing.kind.class());
            notes.mistake(self.map, thing.origin, thing.placed, &words);
        }
        traps
    }

    /// Whether no thing is in the way of a hero at `feet`, or about to be.
    fn is_clear(&self, feet: IVec2) -> bool {
        let hero = Rect::standing(feet, self.size);
        let in_the_way = |id| {
            let thing = &self.things[id];
            let close = thing.sweep().overlaps(hero);
            let is_harmless = thing.data.is_none()
                || thing.is_coin
                || thing.presence.is_some() && thing.solidity == Solidity::None
                || thing.kind.row().category == Category::Talk
                || matches!(thing.landmark(), Some(Landmark::Respawn(_)));
            thing.kind.is_enemy() || close && !is_harmless
        };
        !self.things.by_place.find(hero.grown(self.size)).into_iter().any(in_the_way)
    }
}

/// The places where a hero of `size` can stand unharmed: from the left, and lowest first.
pub fn footings(terrain: &Terrain, size: IVec2) -> impl Iterator<Item = IVec2> {
    let cells = terrain.cells;
    let is_in_map = |cell: &IVec2| {
        (cells.min.x..cells.max.x).contains(&cell.x)
            && (cells.min.y..=cells.max.y).contains(&cell.y)
    };
    let has_floor = |cell: &IVec2| {
        let bare = terrain.is_empty(Plane::Solid, *cell) && terrain.is_empty(Plane::Ledge, *cell);
        let buried =
            terrain.is_full(Plane::Solid, *cell) && terrain.is_full(Plane::Solid, cell - IVec2::Y);
        !bare && !buried
    };
    let mut floors: Vec<IVec2> = terrain.occupied().filter(is_in_map).filter(has_floor).collect();
    floors.sort_unstable_by_key(|cell| (cell.x, -cell.y));
    let places = |cell: IVec2| (0..CELL).rev().map(move |y| cell * CELL + ivec2(CELL / 2, y));
    floors.into_iter().flat_map(places).filter(move |feet| {
        let hero = Rect::standing(*feet, size);
        let under = Rect::new(feet.x, feet.y, 1, 1);
        let stands = terrain.touches(Plane::Solid, under) || terrain.touches(Plane::Ledge, under);
        stands
            && hero.min.y >= terrain.bounds().min.y
            && !terrain.blocks(hero)
            && !terrain.touches(Plane::Hazard, hero)
    })
}
