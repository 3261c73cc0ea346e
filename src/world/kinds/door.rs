//! Keys and doors.

use glam::IVec2;

use crate::level::things::{LockId, Role, ThingId};
use crate::level::units::CELL;
use crate::world::{Happening, Tick, insert_sorted};

impl Tick<'_> {
    pub(super) fn take_key(&mut self, id: ThingId, lock: LockId) {
        self.remove(id, 0);
        self.unlock(lock);
        self.tell(Happening::Key, self.level.things[id].rect.centre());
    }

    pub(super) fn unlock(&mut self, lock: LockId) {
        insert_sorted(&mut self.kept().keys, lock);
    }

    /// With its key, opens the door `id` and every piece of door joined to it.
    pub(super) fn try_door(&mut self, id: ThingId, lock: LockId) {
        if !self.world.kept.keys.contains(&lock) {
            return;
        }
        let things = &self.level.things;
        let mut pieces = vec![id];
        while let Some(piece) = pieces.pop() {
            if matches!(things[piece].role, Role::Door(same) if same == lock)
                && !self.world.is_gone(piece)
            {
                self.remove(piece, 0);
                self.tell(Happening::Door, things[piece].rect.centre());
                pieces.extend(things.blocks.find(things[piece].rect.grown(IVec2::splat(CELL / 2))));
            }
        }
    }
}
