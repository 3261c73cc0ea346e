//! The sets of buttons that are worth trying from a world.

use glam::IVec2;
use smallvec::SmallVec;

use super::state::Likeness;
use crate::level::terrain::Plane;
use crate::level::units::CELL;
use crate::world::{Buttons, Stance, World};

const WAYS: [Buttons; 3] = [Buttons::RIGHT, Buttons::LEFT, Buttons::empty()];

pub fn worth_trying(world: &World, likeness: Likeness) -> SmallVec<[Buttons; 12]> {
    let (hero, level) = (&world.hero, &world.level);
    let mut moves = SmallVec::from_slice(&WAYS);
    if likeness.jump_matters {
        moves.extend(WAYS.map(|way| way | Buttons::JUMP));
    }
    let by_ladder =
        level.terrain.touches(Plane::Ladder, hero.body.rect.grown(IVec2::new(CELL / 4, 2)));
    if by_ladder || hero.stance == Stance::Riding {
        moves.extend([Buttons::UP, Buttons::DOWN]);
    }
    let stands = matches!(hero.stance, Stance::Ground | Stance::Ladder);
    if stands && !world.is_blocked(hero.body.rect.sole().moved(IVec2::Y)) {
        moves.push(Buttons::DOWN | Buttons::JUMP);
    }
    // Eating takes no time, so it is done as soon as none of the food would be wasted.
    let room = level.rules.hunger.map_or(0, |full| full as i32 - world.fed);
    let is_hungry =
        world.life.inventory.first().is_some_and(|food| food.nourishment as i32 <= room);
    if is_hungry && !world.held.contains(Buttons::USE) {
        moves.iter_mut().for_each(|buttons| *buttons |= Buttons::USE);
    }
    moves
}
