//! Checkpoints.

use glam::IVec2;

use crate::level::things::ThingId;
use crate::world::{Happening, Tick};

impl Tick<'_> {
    pub(super) fn reach_checkpoint(&mut self, id: ThingId, stand: IVec2) {
        let things = &self.level.things;
        // Painted as a column of tiles, it is still one checkpoint.
        let joined = |last: ThingId| {
            things[last].rect.overlaps(things[id].rect)
                || things[last].rect.overlaps(self.world.hero.body.rect)
        };
        if self.world.kept.checkpoint.is_some_and(joined) {
            return;
        }
        let bonus = std::mem::take(&mut self.life().bonus);
        let kept = self.kept();
        (kept.checkpoint, kept.start) = (Some(id), stand);
        kept.score += bonus;
        self.world.hero.hearts = self.level.rules.hearts;
        self.tell(Happening::Checkpoint, things[id].placed.centre());
    }
}
