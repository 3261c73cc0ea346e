//! What happens when the hero and an enemy touch.

use crate::geometry::Rect;
use crate::level::things::{ThingId, Touch};
use crate::world::{Buttons, Happening, Tick};

impl Tick<'_> {
    pub(super) fn touch_enemy(&mut self, id: ThingId, enemy: Rect, touch: Touch) {
        let (hero, movement) = (&mut self.world.hero, &self.level.rules.movement);
        let from_above = self.fell_from.is_some_and(|feet| feet <= enemy.centre().y);
        match touch {
            _ if hero.is_dead() => {}
            Touch::Stompable { points } if from_above => {
                let held = self.input.held.contains(Buttons::JUMP);
                hero.throw(
                    if held { movement.jump } else { movement.jump * 5 / 8 },
                    movement,
                    held,
                );
                self.send_away(id);
                // It is back after a death, as a way up may depend on it, but it scores only once.
                let points = self.score_once(id, points);
                self.tell(Happening::Stomp(points), enemy.centre());
            }
            _ if !hero.core(movement).overlaps(enemy) => {}
            Touch::Kills if !self.world.invincible => self.die(),
            _ => self.hurt(enemy.centre()),
        }
    }
}
