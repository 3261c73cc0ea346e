//! Shots, the hero's and its enemies'. Each flies straight until it meets something or is spent.

use glam::{IVec2, ivec2};

use super::event::{EventType, Feedback, Particle};
use super::{Body, Step, Surroundings};
use crate::behaviours::harm::Harm;
use crate::geometry::Rect;
use crate::level::units::{Ticks, Velocity};

/// A shot has met a wall.
pub const CLINK: EventType = EventType::new("clink", |_| Feedback::puff(Particle::Dust).nearby());

/// In dots.
pub const SIZE: IVec2 = IVec2::splat(10);
/// Past this many, the enemy shot that is farthest from the hero makes way for a new one.
pub const MOST: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shooter {
    Hero,
    Enemy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Shooter,
    pub body: Body,
    /// How far it went in the last tick, in dots.
    pub moved: IVec2,
    left: Ticks,
}

impl Shooter {
    /// In tiles: how far its shots go.
    pub fn range(self) -> f64 {
        let (speed, time) = self.flight();
        speed * time.seconds()
    }

    /// The tiles a second at which its shots fly, and for how long.
    const fn flight(self) -> (f64, Ticks) {
        match self {
            Self::Hero => (20.0, Ticks(30)),
            Self::Enemy => (7.0, Ticks(140)),
        }
    }
}

/// Sends a shot from the dot `from` in the direction of `way`.
pub fn fire(step: &mut Step, by: Shooter, from: IVec2, way: IVec2) {
    let (speed, left) = by.flight();
    let velocity = Velocity::along(way, step.movement.tiles_a_second(speed));
    let body = Body::moving(Rect::at(from - SIZE / 2, SIZE), velocity);
    let hero = step.world.player.rect();
    let shots = step.world.things.shots_mut();
    shots.push(Shot { by, body, moved: IVec2::ZERO, left });
    if shots.len() > MOST {
        let distance = |shot: &Shot| (shot.by == Shooter::Enemy, shot.body.rect.gap(hero));
        let farthest = (0..shots.len()).max_by_key(|index| distance(&shots[*index]));
        shots.remove(farthest.unwrap_or(0));
    }
}

pub(super) fn move_all(step: &mut Step) {
    if !step.world.things.shots().is_empty() {
        let mut shots = std::mem::take(step.world.things.shots_mut());
        shots.retain_mut(|shot| move_one(shot, step));
        *step.world.things.shots_mut() = shots;
    }
}

/// False if that was the end of it.
fn move_one(shot: &mut Shot, step: &mut Step) -> bool {
    let from = shot.body.rect;
    shot.moved = shot.body.take_dots();
    let around = Surroundings::within(step.world, step.level, from.union(from.moved(shot.moved)));
    // Only its middle minds walls, so one that is fired along a floor does not end on it.
    let is_in_wall = |rect: Rect| around.is_blocked(rect.grown(1 - SIZE / 2));
    let parts = shot.moved.abs().max_element().max(1);
    let mut places = (0..=parts).map(|part| from.moved(shot.moved * part / parts));
    let wall = places.find(|place| is_in_wall(*place));
    shot.body.rect = wall.unwrap_or(from.moved(shot.moved));
    shot.left.count_down();
    if shot.by == Shooter::Hero && step.attack(from.union(shot.body.rect).grown(ivec2(-3, 0))) {
        return false;
    }
    if wall.is_some() {
        let has_broken = shot.by == Shooter::Hero && step.smash(shot.body.rect);
        if !has_broken {
            step.emit(CLINK.at(shot.body.rect.centre()));
        }
    }
    wall.is_none() && !shot.left.is_zero()
}

pub(super) fn hit_hero(step: &mut Step) {
    let player = &step.world.player;
    let hits = |shot: &Shot| {
        shot.by == Shooter::Enemy
            && step.swept(player.core(step.movement), shot.moved).overlaps(shot.body.rect)
    };
    if let Some(index) = step.world.things.shots().iter().position(hits)
        && !player.is_safe()
    {
        let shot = step.world.things.shots_mut().remove(index);
        step.harm_hero(Harm::Hurts(1), shot.body.rect.centre() - shot.moved * 8);
    }
}
