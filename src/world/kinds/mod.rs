//! The rules of each kind of thing, a file each. This one finds what the hero touches, and hands
//! each thing to its rules.

mod autoscroll;
mod ball;
mod checkpoint;
mod chime;
mod coin;
mod creature;
mod crumble;
mod door;
mod enemy;
mod food;
pub(super) mod mover;
mod snake;
mod spawner;
mod spring;
mod teleporter;
mod walker;

pub use chime::Recital;
pub use creature::Creature;
pub use crumble::Crumbling;
pub use food::{Morsel, SLOTS};
use glam::IVec2;
use smallvec::SmallVec;
pub use snake::Snake;

use super::{Contacts, Happening, Stance, Status, Tick};
use crate::level::things::{Role, ThingId};
use crate::level::units::CELL;

impl Tick<'_> {
    pub(super) fn touch_things(&mut self) {
        let (level, hero) = (self.level, self.world.hero.body.rect);
        let earshot = hero.grown(IVec2::splat(CELL));
        let mut near: SmallVec<[ThingId; 8]> = SmallVec::new();
        level.things.triggers.visit(earshot, |id| near.push(id));
        let mut now = Contacts::default();
        let (mut exit, mut at_goal) = (None, false);
        let distance =
            |id: ThingId| (level.things[id].rect.centre() - hero.centre()).abs().element_sum();
        let nearer =
            |best: Option<ThingId>, id| best.into_iter().chain([id]).min_by_key(|id| distance(*id));
        for id in near {
            if self.world.is_gone(id) {
                continue;
            }
            let thing = &level.things[id];
            let rect = thing.rect_at(self.world.tick);
            match thing.role {
                Role::Sign(_) => now.sign = nearer(now.sign, id),
                // A snake goes a cell at a time, and would die on a door before touching it.
                Role::Door(lock) if self.world.hero.stance == Stance::Riding => {
                    self.try_door(id, lock)
                }
                _ if !rect.overlaps(hero.grown(IVec2::ONE)) => {}
                // These are solid, so they are touched from outside.
                Role::Door(lock) => self.try_door(id, lock),
                Role::Crumble { delay } => self.tread_on(id, delay),
                Role::Chime { .. } => now.chime = nearer(now.chime, id),
                _ if !rect.overlaps(hero) => {}
                Role::Coin { points } => self.take_coin(id, points),
                Role::Key(lock) => self.take_key(id, lock),
                Role::Food { nourishment, points } => {
                    now.food |= self.touch_food(id, nourishment, points)
                }
                Role::Checkpoint { stand } => self.reach_checkpoint(id, stand),
                Role::Spring { speed } => self.spring(rect, speed),
                Role::Flyer { touch, .. } => self.touch_enemy(id, rect, touch),
                Role::Teleporter { exit: feet } => exit = Some(feet),
                Role::Goal => at_goal = true,
                _ => {}
            }
        }
        if self.world.hero.is_dead() {
            return;
        }
        now.food |= self.touch_loose_food();
        now.snake = self.touch_snakes();
        now.teleporter = exit.is_some();
        let before = std::mem::replace(&mut self.world.contacts, now);
        if now.sign.is_some() && now.sign != before.sign {
            self.tell(Happening::Sign, hero.centre());
        }
        if let Some(chime) = now.chime.filter(|_| now.chime != before.chime) {
            self.strike(chime);
        }
        if at_goal {
            self.world.status = Status::Finished;
            self.tell(Happening::Finish, hero.centre());
        } else if let Some(feet) = exit.filter(|_| !before.teleporter) {
            self.teleport(feet);
        }
    }
}
