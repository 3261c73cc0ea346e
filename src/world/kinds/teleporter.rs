//! Teleporters.

use glam::IVec2;

use crate::geometry::Rect;
use crate::world::{Body, Happening, Stance, Tick};

impl Tick<'_> {
    pub(super) fn teleport(&mut self, feet: IVec2) {
        let from = self.world.hero.body.rect;
        let to = Rect::standing(feet, from.size());
        if self.world.is_blocked(to) {
            // It works as soon as the way is clear.
            self.world.contacts.teleporter = false;
            return;
        }
        self.world.hero.body = Body::new(to);
        self.world.hero.stance = Stance::Air;
        self.tell(Happening::Teleport, from.centre());
    }
}
