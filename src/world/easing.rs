//! Easier versions of a level, for the search. Whatever can be done in the level can be done in
//! them, with the `Help` that stands in for each thing that they leave out.

use glam::IVec2;

use super::{Buttons, Step, World, death, flags, step};
use crate::behaviours::flags::Persistence;
use crate::behaviours::harm::Harm;
use crate::behaviours::health;
use crate::geometry::Rect;
use crate::level::things::ThingId;
use crate::level::units::Ticks;

/// Each leaves out all that the one before does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Easing {
    #[default]
    None,
    /// Nothing depends on time: no enemy, mover, crumbling block, timed terrain, hunger or deadly line.
    Timing,
    /// There are no boxes or breakable blocks either.
    Blocks,
}

/// Where a thing can get to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roaming {
    /// Along its path, if it has one.
    Path,
    /// Along floors, and wherever it may fall or be carried.
    Ground,
    Anywhere,
}

/// What a thing that was left out might have done for the hero.
#[derive(Clone, Copy, Debug)]
pub enum Help {
    /// Holds it at that box, running that way if not 0, and lets it jump.
    Floor(Rect, i32),
    /// Is stomped on by a hero at that box. An enemy that is named is the worse for it.
    Bounce(Rect, Option<ThingId>),
    /// Hurts it from that side.
    Knock(i32),
    Wound(ThingId),
    AllCoins,
}

impl World {
    pub(crate) fn eased(&self, easing: Easing) -> Self {
        let mut world = Self { easing, ..self.clone() };
        world.things.actors_mut().clear();
        world.things.shots_mut().clear();
        world.deadly_line = None;
        world.player.restore_inventory(&self.level.rules);
        world
    }

    pub(crate) fn is_eased(&self) -> bool {
        self.easing != Easing::None
    }

    /// From now on coins are touched and not taken, so that worlds have less to tell them apart.
    pub(crate) fn leave_coins(&mut self) {
        self.leaves_coins = true;
    }

    pub(crate) fn leaves_coins(&self) -> bool {
        self.leaves_coins
    }

    /// This world after `help`, if that is possible and changes something.
    pub(crate) fn helped(&self, help: Help) -> Option<Self> {
        if let Help::Floor(rect, _) | Help::Bounce(rect, _) = help
            && self.is_blocked(rect.union(self.player.rect()))
        {
            return None;
        }
        let mut world = self.clone();
        let held = world.player.held();
        step::with(&mut world, held, &mut Vec::new(), |step| {
            apply(help, step);
            flags::settle(step);
            Step::reach_goal(step);
        });
        (!world.player.is_dead()).then_some(world)
    }

    /// This world once the hero has died and come back, if there is room for it.
    pub(crate) fn respawned(&self) -> Option<Self> {
        let mut world = self.clone();
        let has_room = world.begin_life(death::FAR);
        if world.is_eased() {
            world.deadly_line = None;
        }
        has_room.then_some(world)
    }

    /// This world `later`, with the hero just set down at `feet` and safe from enemies. `None` if
    /// something solid is there.
    pub(crate) fn arriving(&self, feet: IVec2, later: Ticks) -> Option<Self> {
        let mut world = self.clone();
        world.tick += later;
        let rect = Rect::standing(feet, world.movement().size);
        if world.is_blocked(rect) || !world.place_hero(feet) {
            return None;
        }
        world.player.press(Buttons::empty());
        world.player.make_safe(Ticks(600));
        Some(world)
    }
}

fn apply(help: Help, step: &mut Step) {
    let hero = step.world.player.rect();
    match help {
        Help::Floor(rect, way) => step.world.player.hold_up(rect, step.movement.run * way),
        Help::Bounce(rect, enemy) => {
            let speed = step.world.player.velocity().x;
            step.world.player.hold_up(rect, speed);
            step.world.player.bounce(true, step.movement);
            if let Some(id) = enemy {
                health::wound(step, id, rect, Ticks::ZERO);
            }
        }
        Help::Knock(side) => step.harm_hero(Harm::Hurts(1), hero.centre() + IVec2::X * side),
        Help::Wound(id) => _ = health::wound(step, id, hero, Ticks::ZERO),
        Help::AllCoins => {
            step.set_flags(step.level.wiring.all_coins.as_slice(), Persistence::ForGood)
        }
    }
}
