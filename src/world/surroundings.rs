//! Everything that one body could bump into during one tick: the terrain, and the blocks nearby.

use glam::IVec2;
use smallvec::SmallVec;

use super::World;
use crate::behaviours::surface::Surface;
use crate::geometry::Rect;
use crate::level::Level;
use crate::level::terrain::{Plane, TerrainView};
use crate::level::things::{Solidity, ThingId};
use crate::level::units::{Dots, Ticks};

/// A solid thing, such as a mover or a door, where it is now.
#[derive(Clone, Copy)]
pub struct Block {
    pub id: ThingId,
    pub rect: Rect,
    /// How far it has moved since the last tick.
    pub moved: IVec2,
    pub one_way: bool,
    pub surface: Surface,
}

#[derive(Clone)]
pub struct Surroundings<'l> {
    pub terrain: TerrainView<'l>,
    pub blocks: SmallVec<[Block; 4]>,
    pub tick: Ticks,
    /// Whether something here may have appeared round a body.
    pub may_have_changed: bool,
}

impl Block {
    pub fn top(&self) -> Rect {
        Rect::new(self.rect.min.x, self.rect.min.y, self.rect.size().x, 1)
    }
}

impl<'l> Surroundings<'l> {
    #[inline]
    pub fn within(world: &World, level: &'l Level, area: Rect) -> Self {
        let terrain = world.terrain_within(level, area);
        let mut may_have_changed = !terrain.overlays.is_empty();
        let mut blocks = SmallVec::new();
        let mut add = |id| {
            let rect = world.rect_of(id);
            if rect.overlaps(area) && !world.is_gone(id) {
                let thing = &level.things[id];
                let one_way = thing.solidity == Solidity::OneWay;
                blocks.push(Block {
                    id,
                    rect,
                    moved: world.last_move_of(id),
                    one_way,
                    surface: thing.surface,
                });
                may_have_changed |= thing.presence.is_some();
            }
        };
        level.things.blocks.visit(area, |id| {
            if world.things.loose_block(id).is_none() {
                add(id);
            }
        });
        for block in world.things.loose_blocks().iter().filter(|it| it.body.rect.overlaps(area)) {
            add(block.id);
        }
        Self { terrain, blocks, tick: world.tick, may_have_changed }
    }

    /// What a body at `rect` stands on: whatever is under its middle, or else under any of it.
    #[inline]
    pub fn surface_under(&self, rect: Rect) -> Surface {
        let special = self.blocks.iter().filter(|block| block.surface != Surface::PLAIN);
        if !self.terrain.may_have_surfaces() && special.clone().next().is_none() {
            return Surface::PLAIN;
        }
        let middle = Rect::at(rect.feet(), IVec2::ONE);
        let is_centred = self.is_blocked(middle) || self.has_ledge(middle);
        let under = if is_centred { middle } else { rect.sole().moved(IVec2::Y) };
        let block = special.clone().find(|block| block.top().overlaps(under));
        block
            .map(|block| block.surface)
            .or_else(|| self.terrain.surface(under))
            .unwrap_or(Surface::PLAIN)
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

    /// Whether anything solid, or any ledge, is in `rect`.
    #[inline]
    pub fn has_floor(&self, rect: Rect) -> bool {
        let floor = |block: &Block| if block.one_way { block.top() } else { block.rect };
        self.terrain.has_floor(rect) || self.blocks.iter().any(|it| floor(it).overlaps(rect))
    }

    /// Whether solid terrain is right under the middle of `rect`, as it is in most ticks on foot.
    #[inline]
    fn is_firm_under(&self, rect: Rect) -> bool {
        self.terrain.fixed.covers(Plane::Solid, rect.feet())
    }

    /// The way down, if all that holds up a body at `rect` is a face too steep to stand on: one
    /// that rises on one side of it, and drops on the other, by well over 45°.
    #[inline]
    pub fn cliff(&self, rect: Rect, Dots(step): Dots) -> Option<i32> {
        let under = rect.sole().moved(IVec2::Y);
        let middle = under.grown(IVec2::new(-step - 1, 0));
        if middle.contains(rect.feet()) && self.is_firm_under(rect)
            || !self.terrain.blocks(under)
            || self.terrain.blocks(middle)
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
        self.is_firm_under(rect)
            || self.blocks.iter().any(|it| !it.one_way && it.rect.overlaps(under))
            || self.has_floor(under) && (self.is_blocked(under) || !self.has_ledge(rect.sole()))
    }
}
