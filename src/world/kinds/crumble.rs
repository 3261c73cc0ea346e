//! Blocks that fall away after they are stood on, and come back.

use crate::level::things::ThingId;
use crate::world::{Happening, Stance, Tick};

/// Ticks that a fallen block stays away.
const AWAY: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crumbling {
    pub id: ThingId,
    /// The tick at which it falls.
    pub falls: u32,
}

impl Crumbling {
    pub fn ticks_to_return(&self, tick: u32) -> u32 {
        (self.falls + AWAY).saturating_sub(tick)
    }

    pub fn has_fallen(&self, tick: u32) -> bool {
        tick >= self.falls
    }
}

impl Tick<'_> {
    pub(super) fn tread_on(&mut self, id: ThingId, delay: u32) {
        let (hero, block) = (&self.world.hero, self.level.things[id].rect);
        let stands =
            hero.stance == Stance::Ground && hero.body.rect.moved(glam::IVec2::Y).overlaps(block);
        if stands && self.world.life.crumbling.iter().all(|it| it.id != id) {
            let falls = self.world.tick + delay;
            self.life().crumbling.push(Crumbling { id, falls });
        }
    }

    pub(in crate::world) fn restore_crumbled(&mut self) {
        for index in (0..self.world.life.crumbling.len()).rev() {
            let (Crumbling { id, falls }, tick) =
                (self.world.life.crumbling[index], self.world.tick);
            let block = self.level.things[id].rect;
            let mut bodies =
                self.world.creatures.iter().map(|it| it.body).chain([self.world.hero.body]);
            if tick >= falls + AWAY && !bodies.any(|body| body.rect.overlaps(block)) {
                self.life().crumbling.remove(index);
            } else if tick == falls {
                self.tell(Happening::Crumble, block.centre());
            }
        }
    }
}
