//! Spawners grow food while the hero is in range, where the level's seed says.

use glam::{IVec2, ivec2};

use super::Morsel;
use super::creature::ROLL_CALL;
use crate::geometry::Rect;
use crate::level::chance;
use crate::level::terrain::Plane;
use crate::level::things::{Role, ThingId};
use crate::level::units::{CELL, cell_rect};
use crate::world::{Happening, Tick};

/// How many cells are tried before a turn is skipped.
const TRIES: u64 = 8;

impl Tick<'_> {
    pub(super) fn grow_food(&mut self, id: ThingId) {
        let Role::Spawner { bed, interval, cap, nourishment } = self.level.things[id].role else {
            return;
        };
        let (world, tick) = (&*self.world, self.world.tick);
        let lying = || world.life.loose.iter().filter(|morsel| morsel.source == id).count();
        if tick % interval >= ROLL_CALL || lying() >= cap.into() {
            return;
        }
        let seed = self.level.rules.seed ^ u64::from(id.0) << 32;
        let rolls =
            (0..TRIES).map(|attempt| chance(seed, u64::from(tick / interval) * TRIES + attempt));
        let size = bed.size().as_u64vec2();
        let cells = rolls
            .map(|roll| bed.min + ivec2((roll % size.x) as i32, ((roll >> 32) % size.y) as i32));
        let mut places =
            cells.map(|cell| Rect::standing(cell_rect(cell).feet(), IVec2::splat(CELL * 3 / 4)));
        let is_free = |rect: &Rect| {
            !world.is_blocked(*rect)
                && !self.level.terrain.touches(Plane::Hazard, *rect)
                && world.life.loose.iter().all(|other| !other.rect.overlaps(*rect))
        };
        if let Some(rect) = places.find(is_free) {
            self.life().loose.push(Morsel {
                source: id,
                rect,
                nourishment,
                points: 1,
                underfoot: false,
            });
            self.tell(Happening::Grow, rect.centre());
        }
    }
}
