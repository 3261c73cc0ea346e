//! Chimes play their tune, again and again, while the hero is near and has not begun to answer.

use glam::IVec2;

use crate::level::things::{Lock, LockId, Role, ThingId};
use crate::level::units::CELL;
use crate::world::{Happening, Tick, World};

// Times in ticks.
const LEAD_IN: u32 = 45;
const NOTE: u32 = 36;
const LIT: u32 = 26;
const REST: u32 = 75;
/// The hero starts a recital this near to the chimes, and ends it at twice as far.
const EARSHOT: IVec2 = IVec2::splat(5 * CELL);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recital {
    pub lock: LockId,
    /// How many notes have been answered rightly.
    pub answered: usize,
    since: u32,
}

impl Recital {
    /// The chime that the tune has come to, and for how many ticks it has been lit.
    fn playing(&self, lock: &Lock, tick: u32) -> Option<(ThingId, u32)> {
        let time = (tick - self.since) % (LEAD_IN + NOTE * lock.tune.len() as u32 + REST);
        let time =
            time.checked_sub(LEAD_IN).filter(|time| self.answered == 0 && time % NOTE < LIT)?;
        Some((*lock.tune.get((time / NOTE) as usize)?, time % NOTE))
    }
}

impl World {
    /// Whether the tune is at the chime `id`.
    pub(crate) fn is_ringing(&self, id: ThingId) -> bool {
        let mut playing = self
            .life
            .recitals
            .iter()
            .filter_map(|it| it.playing(self.level.things.lock(it.lock), self.tick));
        playing.any(|(chime, _)| chime == id)
    }
}

impl Tick<'_> {
    pub(in crate::world) fn play_tunes(&mut self) {
        let (hero, tick) = (self.world.hero.body.rect, self.world.tick);
        let locks = (0..).map(LockId).zip(&self.level.things.locks);
        for (id, lock) in locks.filter(|(_, lock)| !lock.tune.is_empty()) {
            let within = |range| {
                hero.overlaps(lock.belfry.grown(range)) && !self.world.kept.keys.contains(&id)
            };
            match self.world.life.recitals.iter().position(|recital| recital.lock == id) {
                None if within(EARSHOT) => {
                    self.life().recitals.push(Recital { lock: id, answered: 0, since: tick })
                }
                None => {}
                Some(_) if !within(2 * EARSHOT) => self.life().recitals.retain(|it| it.lock != id),
                Some(index) => {
                    if let Some((chime, 0)) = self.world.life.recitals[index].playing(lock, tick) {
                        self.ring(chime);
                    }
                }
            }
        }
    }

    fn ring(&mut self, id: ThingId) -> Option<LockId> {
        let chime = &self.level.things[id];
        let Role::Chime { lock, note } = chime.role else { return None };
        self.tell(Happening::Chime(note), chime.rect.centre());
        Some(lock)
    }

    pub(super) fn strike(&mut self, id: ThingId) {
        let (lock, things) = (self.ring(id), &self.level.things);
        let Some(index) = self.world.life.recitals.iter().position(|it| Some(it.lock) == lock)
        else {
            return;
        };
        let Recital { lock, answered, .. } = self.world.life.recitals[index];
        let (tune, at, since) =
            (&things.lock(lock).tune, things[id].rect.centre(), self.world.tick);
        if tune[answered] != id {
            // Touching the last right one again is no mistake: the hero may only have bounced.
            if answered == 0 || tune[answered - 1] != id {
                self.life().recitals[index] = Recital { lock, answered: 0, since };
                self.tell(Happening::Wrong, at);
            }
        } else if answered + 1 < tune.len() {
            self.life().recitals[index].answered += 1;
        } else {
            self.life().recitals.remove(index);
            self.unlock(lock);
            self.tell(Happening::Solved, at);
            things.iter().for_each(|(door, _)| self.try_door(door, lock));
        }
    }
}
