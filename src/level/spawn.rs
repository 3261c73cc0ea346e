//! Where the hero starts: at the author's marker, or else at the leftmost safe place to stand.

use glam::{IVec2, ivec2};

use super::meaning::{Clue, Item, Meaning};
use super::notes::{self, Notes};
use super::rules::HERO_TILES;
use super::terrain::{Plane, Terrain, nearest_free, outline};
use super::things::{Origin, ThingId, Things};
use super::units::CELL;
use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::kinds::api::{Category, Landmark};
use crate::map::Map;

#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    /// In dots.
    pub feet: IVec2,
    pub guessed: bool,
}

impl Spawn {
    /// Of several doors that were guessed to be goals, one beside the start is the way in.
    pub(super) fn close_entrances(
        self,
        map: &Map,
        meanings: &[Meaning],
        things: &mut Things,
        notes: &mut Notes,
    ) {
        let porch = Rect::at(self.feet, IVec2::ZERO).grown(IVec2::splat(4 * CELL));
        if things.goals().all(|goal| goal.rect.overlaps(porch)) {
            return;
        }
        for goal in things
            .all
            .iter_mut()
            .filter(|it| it.landmark() == Some(Landmark::Goal) && it.rect.overlaps(porch))
        {
            let clue = meanings[goal.origin.layer as usize].items[goal.origin.item as usize];
            if !clue.is_certain() && clue.phrase() != Kind::Goal.class() {
                goal.disable();
                let place = notes::whereabouts(map, goal.origin, goal.rect);
                notes.warn(Problem::new(
                    &map.path,
                    format!(
                        "{place}: this exit is beside the start, so it is taken for the way in"
                    ),
                ));
            }
        }
    }
}

/// What the author placed to say where the hero starts.
#[derive(Clone, Copy)]
pub struct Marker {
    origin: Origin,
    rect: Rect,
    /// How many times its usual size the hero must be to match it.
    pub scale: f64,
}

/// The marker with the surest clue; among equals, the leftmost.
pub fn marker(map: &Map, meanings: &[Meaning]) -> Option<Marker> {
    let layers = map.layers.iter().zip(meanings).zip(0..);
    let candidates = layers.flat_map(|((layer, meaning), index)| {
        let players = meaning.items.iter().zip(0..).filter(|(clue, _)| clue.kind == Kind::Player);
        players.map(move |(clue, at): (&Clue, u32)| {
            let item = Item::of(layer, at as usize);
            let cells = layer.grid().into_iter().flat_map(|grid| grid.placed());
            let cell = cells
                .filter(|it| it.1 == at as usize)
                .map(|it| it.0)
                .min_by_key(|it| (it.x, -it.y));
            let cell = cell.unwrap_or_default();
            let rect = outline::rect(map, item, cell);
            let tiles = rect.size().as_dvec2() / f64::from(CELL);
            let is_hero = item.stamp.is_some() || !clue.is_hint() && tiles.x <= tiles.y;
            let scale =
                if is_hero && tiles.y > 2.0 { (tiles.y / HERO_TILES[1]).min(8.0) } else { 1.0 };
            let origin = Origin { layer: index, item: at, cell };
            (
                (!clue.is_certain(), clue.owner(), clue.is_hint(), rect.min.x),
                Marker { origin, rect, scale },
            )
        })
    });
    candidates.min_by_key(|(rank, _)| *rank).map(|(_, marker)| marker)
}

pub struct Site<'a> {
    pub map: &'a Map,
    pub terrain: &'a Terrain,
    pub things: &'a Things,
    /// The hero's.
    pub size: IVec2,
}

impl Site<'_> {
    pub fn spawn(&self, marker: Option<Marker>, notes: &mut Notes) -> Option<Spawn> {
        let marked = marker.and_then(|marker| {
            let hero = Rect::standing(marker.rect.feet(), self.size);
            let free = nearest_free(hero, 8 * self.size.y, |rect| !self.terrain.blocks(rect));
            let free = free.filter(|rect| rect.max.y <= self.terrain.bounds().max.y);
            // A marker that is only a little into the ground is no mistake.
            if free
                .is_none_or(|free| (free.min - hero.min).abs().element_sum() > self.size.y * 2 / 3)
            {
                notes.mistake(
                    self.map,
                    marker.origin,
                    hero,
                    "the hero starts inside a wall, or off the map",
                );
            }
            free.map(|rect| Spawn { feet: rect.feet(), guessed: false })
        });
        marked.or_else(|| Some(Spawn { feet: self.leftmost_footing()?, guessed: true }))
    }

    fn is_in_hazard(&self, hero: Rect) -> bool {
        self.terrain.touches(Plane::Hazard, hero.grown(-self.size / 5))
    }

    /// Whether a hero who is put down at `feet`, and does nothing, dies of it.
    fn is_fatal(&self, feet: IVec2) -> bool {
        let (terrain, mut hero) = (self.terrain, Rect::standing(feet, self.size));
        let lands = |under: Rect| {
            terrain.blocks(under)
                || terrain.touches(Plane::Ledge, under)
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
            if hero.min.y >= terrain.bounds().max.y || self.is_in_hazard(hero) {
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

    fn leftmost_footing(&self) -> Option<IVec2> {
        let (terrain, cells) = (self.terrain, self.terrain.cells);
        let columns = (cells.min.x..cells.max.x)
            .flat_map(|x| (cells.min.y..=cells.max.y).rev().map(move |y| ivec2(x, y)));
        let has_floor = |cell: &IVec2| {
            let bare =
                terrain.is_empty(Plane::Solid, *cell) && terrain.is_empty(Plane::Ledge, *cell);
            let buried = terrain.is_full(Plane::Solid, *cell)
                && terrain.is_full(Plane::Solid, cell - IVec2::Y);
            !bare && !buried
        };
        let places = |cell: IVec2| (0..CELL).rev().map(move |y| cell * CELL + ivec2(CELL / 2, y));
        columns.filter(has_floor).flat_map(places).find(|feet| self.is_safe(*feet))
    }

    fn is_safe(&self, feet: IVec2) -> bool {
        let hero = Rect::standing(feet, self.size);
        let under = Rect::new(feet.x, feet.y, 1, 1);
        let stands =
            self.terrain.touches(Plane::Solid, under) || self.terrain.touches(Plane::Ledge, under);
        let in_the_way = |id| {
            let thing = &self.things[id];
            let close = thing.sweep().overlaps(hero);
            let is_harmless = thing.data.is_none()
                || thing.is_coin
                || thing.kind.row().category == Category::Talk
                || matches!(thing.landmark(), Some(Landmark::Respawn(_)));
            thing.kind.is_enemy() || close && !is_harmless
        };
        stands
            && hero.min.y >= self.terrain.bounds().min.y
            && !self.terrain.blocks(hero)
            && !self.terrain.touches(Plane::Hazard, hero)
            && !self.things.by_place.find(hero.grown(self.size)).into_iter().any(in_the_way)
    }
}
