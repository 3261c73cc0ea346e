//! What movers and belts do to a body: carry it, scoop it up, shove it and, with no room left, crush it.
//! A mover's own place is a function of the tick, so it has already moved.

use glam::{IVec2, ivec2};

use crate::geometry::Rect;
use crate::level::terrain::nearest_free;
use crate::level::units::{Dots, Fines};
use crate::world::Body;
use crate::world::surroundings::{Block, Surroundings};

/// Moves `body`, which is on the ground, with the belt that it stands on, if any.
#[inline]
pub fn follow_belt(body: &mut Body, around: &Surroundings, step: Dots) {
    let surface = around.surface_under(body.rect);
    if surface.conveyor != Fines::ZERO && !around.is_blocked(body.rect) {
        body.walk(surface.carry(around.tick), around, step);
    }
}

/// Moves `body` as the movers round it demand. False if it is crushed.
pub fn follow_blocks(body: &mut Body, on_ground: bool, around: &Surroundings, step: Dots) -> bool {
    if !around.may_have_changed && around.blocks.iter().all(|block| block.moved == IVec2::ZERO) {
        return true;
    }
    if let Some(by) = carried_by(body.rect, around).filter(|_| on_ground) {
        // Whatever has come into the body is dealt with afterwards.
        let mut others = around.clone();
        others.blocks.retain(|block| block.moved != by && !block.rect.overlaps(body.rect));
        body.push(ivec2(0, by.y.min(0)), &others);
        body.slide(Dots(by.x), &others, step);
        body.fall(Dots(by.y.max(0)), &others);
    }
    for block in around.blocks.iter().filter(|block| block.one_way && block.moved.y < 0) {
        let passed = Rect { max: block.top().max - ivec2(0, block.moved.y + 1), ..block.top() };
        let lifted = body.rect.moved(ivec2(0, block.rect.min.y - body.rect.max.y));
        if passed.overlaps(body.rect.sole()) && !around.is_blocked(lifted.union(body.rect)) {
            body.rect = lifted;
        }
    }
    !around.is_blocked(body.rect) || shove(body, around)
}

/// How far the one mover that a body stood on has gone. Of several, the one that rises most
/// counts, and then the one under the body's middle.
fn carried_by(rect: Rect, around: &Surroundings) -> Option<IVec2> {
    let (under, middle) = (rect.sole().moved(IVec2::Y), Rect::at(rect.feet(), IVec2::ONE));
    let was = |block: &Block| block.top().moved(-block.moved);
    let floors = around.blocks.iter().filter(|block| was(block).overlaps(under));
    let floor =
        floors.min_by_key(|block| (block.moved.y, !was(block).overlaps(middle), block.id))?;
    let on_land = || Surroundings { blocks: Default::default(), ..around.clone() }.supports(rect);
    (floor.moved.y < 0 || was(floor).overlaps(middle) || !on_land()).then_some(floor.moved)
}

/// Puts `body` in the nearest free place that it could have been squeezed out to.
pub fn shove(body: &mut Body, around: &Surroundings) -> bool {
    let rect = body.rect;
    let pushes = around.blocks.iter().filter(|block| block.rect.overlaps(rect));
    let push = pushes.map(|block| block.moved.abs().element_sum()).max().unwrap_or(0);
    // Two places that overlap cannot have a wall between them.
    let squeeze = rect.size().min_element() * 3 / 4;
    let reachable = |to: Rect| {
        let is_crossed = |block: &Block| {
            !block.one_way && !block.rect.overlaps(rect) && block.rect.overlaps(rect.union(to))
        };
        let has_wall_between =
            || around.terrain.blocks(rect.union(to)) || around.blocks.iter().any(is_crossed);
        !around.is_blocked(to)
            && ((to.min - rect.min).abs().max_element() <= squeeze || !has_wall_between())
    };
    let Some(free) = nearest_free(rect, squeeze + 2 * push, reachable) else { return false };
    body.rect = free;
    true
}
