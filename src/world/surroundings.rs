//! Everything that one body could bump into during one tick: the terrain, and the blocks nearby.

use glam::IVec2;
use smallvec::SmallVec;

use super::World;
use crate::geometry::Rect;
use crate::level::Level;
use crate::level::terrain::{Plane, Terrain};
use crate::level::things::{Solidity, ThingId};
use crate::level::units::Dots;

/// A solid thing, such as a mover or a door, where it is now.
#[derive(Clone, Copy)]
pub struct Block {
    pub id: ThingId,
    pub rect: Rect,
    /// How far it has moved since the last tick.
    pub moved: IVec2,
    pub one_way: bool,
}

#[derive(Clone)]
pub struct Surroundings<'l> {
    pub terrain: &'l Terrain,
    pub blocks: SmallVec<[Block; 4]>,
}

impl Block {
    pub fn top(&self) -> Rect {
        Rect::new(self.rect.min.x, self.rect.min.y, self.rect.size().x, 1)
    }
}

impl<'l> Surroundings<'l> {
    pub fn within(world: &World, level: &'l Level, area: Rect) -> Self {
        let mut blocks = SmallVec::new();
        level.things.blocks.visit(area, |id| {
            let rect = world.rect_of(id);
            if rect.overlaps(area) && !world.is_gone(id) {
                let one_way = level.things[id].solidity == Solidity::OneWay;
                blocks.push(Block { id, rect, moved: world.last_move_of(id), one_way });
            }
        });
        Self { terrain: &level.terrain, blocks }
    }

    #[inline]
    pub fn is_blocked(&self, rect: Rect) -> bool {
        self.terrain.blocks(rect)
            || self.blocks.iter().any(|it| !it.one_way && it.rect.overlaps(rect))
    }

    #[inline]
    pub fn has_ledge(&self, rect: Rect) -> bool {
        self.terrain.touches(Plane::Ledge, rect)
            || self.blocks.iter().any(|it| it.one_way && it.top().overlaps(rect))
    }

    /// The way down, if all that holds up a body at `rect` is a face too steep to stand on: one
    /// that rises on one side of it, and drops on the other, by well over 45°.
    #[inline]
    pub fn cliff(&self, rect: Rect, Dots(step): Dots) -> Option<i32> {
        let under = rect.sole().moved(IVec2::Y);
        if !self.terrain.blocks(under) || self.terrain.blocks(under.grown(IVec2::new(-step - 1, 0)))
        {
            return None;
        }
        let drops = |way: i32, aside: i32| {
            let below = rect.moved(IVec2::new(way * aside, aside + 2));
            !self.is_blocked(below)
                && !self.has_ledge(Rect { min: IVec2::new(below.min.x, rect.max.y), ..below })
        };
        [-1, 1].into_iter().find(|&way| {
            self.terrain.blocks(rect.sole().moved(IVec2::new(-way * (step + 1), -step - 3)))
                && !self.is_blocked(rect.moved(IVec2::new(way, 0)))
                && [1, 2, step + 1].into_iter().any(|aside| drops(way, aside))
        })
    }

    /// Whether a body at `rect` stands on something. A ledge that it is already in does not count.
    #[inline]
    pub fn supports(&self, rect: Rect) -> bool {
        let under = rect.sole().moved(IVec2::Y);
        self.is_blocked(under) || self.has_ledge(under) && !self.has_ledge(rect.sole())
    }
}
