//! Springs.

use crate::geometry::Rect;
use crate::world::{Happening, Stance, Tick};

impl Tick<'_> {
    pub(super) fn spring(&mut self, rect: Rect, speed: i32) {
        let hero = &mut self.world.hero;
        // A hero that it has just thrown takes a few ticks to get clear.
        let thrown = hero.body.velocity.y < 0 && !hero.jumping && hero.stunned == 0;
        if !thrown && hero.stance != Stance::Riding {
            hero.throw(speed, &self.level.rules.movement, false);
            self.tell(Happening::Spring, rect.centre());
        }
    }
}
