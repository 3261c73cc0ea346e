//! The hero's attack: when it goes off, and what it reaches.

use glam::{IVec2, ivec2};
use smallvec::SmallVec;

use super::event::EventType;
use super::shots::{self, Shooter};
use super::{SearchKey, Step, World};
use crate::behaviours::health;
use crate::geometry::Rect;
use crate::level::movement::{Attack, Movement};
use crate::level::things::ThingId;
use crate::world::Buttons;

pub const SWING: EventType = EventType::plain("swing");
pub const SHOOT: EventType = EventType::plain("shoot");

/// In tiles, from the front of the hero.
const MELEE_REACH: f64 = 1.1;

pub(super) fn advance(step: &mut Step) {
    let attack = step.movement.attack;
    if attack == Attack::None {
        return;
    }
    let player = &mut step.world.player;
    let goes_off = player.weapon.advance(step.input.pressed.contains(Buttons::ATTACK));
    let (hero, aim) = (player.rect(), player.aim());
    if attack == Attack::Melee && player.weapon.is_out() {
        let area = melee_area(hero, aim, step.movement);
        // It does not reach through a wall.
        let is_clear =
            |far: &i32| !step.world.is_blocked(Rect::at(hero.centre() + aim * far, IVec2::ONE));
        let reach = (1..=area.size().dot(aim.abs())).take_while(is_clear).count() as i32 + 2;
        let aside = aim.perp().abs();
        let area = area.clip(
            Rect::at(hero.centre(), IVec2::ZERO).grown(aim.abs() * reach + aside * area.size()),
        );
        step.attack(area);
        step.smash(area.grown(aside * -step.movement.slip.0));
    }
    if goes_off && attack == Attack::Shoot {
        // However tall the hero, it can hit what walks on the ground.
        let height = (hero.size().y / 2).min(step.movement.tiles(0.5).0);
        shots::fire(step, Shooter::Hero, hero.feet() - ivec2(0, height), aim);
        step.emit(SHOOT.at(hero.centre()));
    } else if goes_off {
        step.emit(SWING.at(hero.centre()));
    }
}

/// From the hero's middle to a tile ahead of it, and a little to either side.
pub fn melee_area(hero: Rect, aim: IVec2, movement: &Movement) -> Rect {
    let tip = hero.centre() + aim * (hero.size() / 2 + movement.tiles(MELEE_REACH).0);
    let (is_along, wide) = (aim.cmpne(IVec2::ZERO), hero.grown(IVec2::splat(movement.slip.0)));
    Rect {
        min: IVec2::select(is_along, tip.min(hero.centre()), wide.min),
        max: IVec2::select(is_along, tip.max(hero.centre()), wide.max),
    }
}

impl Step<'_> {
    /// Hits every enemy in `area`. True if there was one.
    pub fn attack(&mut self, area: Rect) -> bool {
        let enemies = self.world.enemies_in(area);
        for &(id, rect) in &enemies {
            health::hit(self, id, rect);
        }
        !enemies.is_empty()
    }

    /// Breaks every block in `area` that can be broken. True if there was one.
    pub fn smash(&mut self, area: Rect) -> bool {
        let (things, mut has_broken) = (&self.level.things, false);
        things.blocks.visit(area, |id| {
            if let Some(data) = &things[id].data
                && !self.world.is_gone(id)
            {
                has_broken |= data.smash(id, self);
            }
        });
        has_broken
    }
}

impl World {
    /// The enemies in `area` that can be defeated, each with where it is.
    fn enemies_in(&self, area: Rect) -> SmallVec<[(ThingId, Rect); 4]> {
        let things = &self.level.things;
        let mut found: SmallVec<[_; 4]> = SmallVec::new();
        things.touchable.visit(area, |id| {
            if things[id].enemy.is_some() && !self.is_gone(id) {
                found.push((id, self.rect_of(id)));
            }
        });
        found.retain(|(_, rect)| rect.overlaps(area));
        let actors = self.things.actors().iter().map(|actor| (actor.id, actor.body.rect));
        found
            .extend(actors.filter(|(id, rect)| rect.overlaps(area) && things[*id].enemy.is_some()));
        found
    }

    /// Tells the search to try attacking wherever there is something to hit.
    pub(super) fn attack_search_key(&self, key: &mut SearchKey) {
        let (movement, things) = (self.movement(), &self.level.things);
        let reach = match movement.attack {
            Attack::None => return,
            Attack::Melee => ivec2(movement.tiles(MELEE_REACH + 0.5).0, movement.tiles(0.8).0),
            Attack::Shoot => {
                ivec2(movement.tiles(Shooter::Hero.range() + 0.5).0, movement.tiles(0.8).0)
            }
        };
        let area = self.player.rect().grown(if movement.is_top_down {
            IVec2::splat(reach.x)
        } else {
            reach
        });
        let mut has_target = !self.enemies_in(area).is_empty();
        things.blocks.visit(area, |id| has_target |= things[id].stays_gone && !self.is_gone(id));
        if has_target {
            key.add_pose(self.player.aim());
            self.player.weapon.search_key(key);
        }
    }
}
