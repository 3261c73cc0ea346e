//! Coins.

use crate::level::things::ThingId;
use crate::world::{Happening, Tick};

impl Tick<'_> {
    pub(super) fn take_coin(&mut self, id: ThingId, points: i32) {
        self.remove(id, points);
        self.kept().coins += 1;
        self.feed_snake();
        self.tell(Happening::Coin(points), self.level.things[id].rect.centre());
    }
}
