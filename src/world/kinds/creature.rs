//! Walkers and balls. One is awake, and costs anything, only while the hero is in range of it or of
//! its home; asleep, it is back where the level has it.

use glam::IVec2;

use super::{ball, mover, walker};
use crate::level::things::{Role, ThingId, Touch};
use crate::world::surroundings::Surroundings;
use crate::world::{Body, Happening, Tick};

/// Ticks between looks for things to wake.
pub(super) const ROLL_CALL: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Creature {
    pub id: ThingId,
    pub body: Body,
    pub on_ground: bool,
    /// Ticks that a walker has left to stand after turning.
    pub resting: u8,
    /// How often a ball has bounced, which picks its colour.
    pub bounces: u8,
}

impl Tick<'_> {
    pub(in crate::world) fn wake_and_sleep(&mut self) {
        if self.world.tick % ROLL_CALL != 1 {
            return;
        }
        let things = &self.level.things;
        let range = self.world.hero.body.rect.grown(self.level.rules.waking_range);
        self.world
            .creatures
            .retain(|it| range.overlaps(it.body.rect) || range.overlaps(things[it.id].rect));
        things.sleepers.visit(range, |id| match things[id].role {
            Role::Walker { speed, .. } => self.wake(id, IVec2::new(speed, 0)),
            Role::Ball { speed, falls } => {
                self.wake(id, IVec2::new(speed, if falls { 0 } else { speed.abs() }))
            }
            _ => self.grow_food(id),
        });
    }

    fn wake(&mut self, id: ThingId, velocity: IVec2) {
        let Err(place) = self.world.creatures.binary_search_by_key(&id, |it| it.id) else { return };
        let things = &self.level.things;
        let mut rect = things[id].rect;
        // One that was placed on a mover wakes on it, wherever that has got to.
        let floors = things.blocks.find(rect.moved(IVec2::Y * 2));
        if let Some(floor) = floors
            .into_iter()
            .map(|it| &things[it])
            .find(|it| it.rect.overlaps(rect.moved(IVec2::Y * 2)))
        {
            let top = floor.rect_at(self.world.tick - 1).min;
            rect = rect.moved(IVec2::new(top.x - floor.rect.min.x, top.y - rect.max.y));
        }
        let on_mover = rect != things[id].rect && !self.level.terrain.blocks(rect);
        if !self.world.is_gone(id) && (on_mover || !self.world.is_blocked(rect)) {
            let body = Body { velocity, ..Body::new(rect) };
            self.world
                .creatures
                .insert(place, Creature { id, body, on_ground: on_mover, resting: 0, bounces: 0 });
        }
    }

    pub(in crate::world) fn move_creatures(&mut self) {
        let mut creatures = std::mem::take(&mut self.world.creatures);
        creatures.retain_mut(|creature| self.move_creature(creature));
        self.world.creatures = creatures;
    }

    /// False if it is no longer there.
    fn move_creature(&mut self, creature: &mut Creature) -> bool {
        let (thing, movement) = (&self.level.things[creature.id], &self.level.rules.movement);
        let around = Surroundings::within(self.world, self.level, creature.body.reach());
        let lives = mover::ride(&mut creature.body, creature.on_ground, &around, movement.step)
            && creature.body.rect.min.y < self.level.terrain.bounds().max.y;
        match thing.role {
            Role::Walker { beat, .. } if lives => walker::patrol(creature, beat, movement, &around),
            // A ball that is lost comes back at its home; a walker does not.
            Role::Walker { .. } => self.send_away(creature.id),
            Role::Ball { falls, .. } if lives => {
                let peak = falls.then_some(thing.rect.max.y);
                if ball::fly(creature, peak, movement, &around) {
                    self.tell(Happening::Bounce, creature.body.rect.centre());
                }
            }
            _ => {}
        }
        lives
    }

    pub(in crate::world) fn touch_creatures(&mut self) {
        for index in (0..self.world.creatures.len()).rev() {
            let Creature { id, body, .. } = self.world.creatures[index];
            if body.rect.overlaps(self.world.hero.body.rect) {
                let touch = match self.level.things[id].role {
                    Role::Walker { touch, .. } => touch,
                    _ => Touch::Hurts,
                };
                self.touch_enemy(id, body.rect, touch);
                if self.world.is_gone(id) {
                    self.world.creatures.remove(index);
                }
            }
        }
    }
}
