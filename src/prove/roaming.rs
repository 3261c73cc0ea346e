//! Every cell that a walker or a box could ever get to.

use glam::{IVec2, ivec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::chart::Chart;
use crate::behaviours::enemy::EnemyPhase;
use crate::geometry::Rect;
use crate::level::Level;
use crate::level::terrain::Plane;
use crate::level::things::{Solidity, Thing};
use crate::level::units::{CELL, cell_of, cell_rect};
use crate::world::easing::Roaming;

pub struct Floors<'l> {
    level: &'l Level,
    boxes: usize,
    /// The cells that things which are alike have been found to reach, so that each is gone over once.
    shared: FxHashMap<Build, FxHashSet<IVec2>>,
}

/// All of a thing that bears on where it gets to, and what it does there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Build {
    size: IVec2,
    is_box: bool,
    hops: bool,
    /// Whether it moves sideways by itself.
    walks: bool,
    /// Whether it can be stomped on, whether it shoots, and whether it chases.
    ways: [bool; 3],
}

impl<'l> Floors<'l> {
    pub fn of(chart: &'l Chart) -> Self {
        let is_box =
            |thing: &&Thing| thing.roaming == Roaming::Ground && thing.solidity != Solidity::None;
        Self {
            level: chart.level,
            boxes: chart.level.things.all.iter().filter(is_box).count(),
            shared: FxHashMap::default(),
        }
    }

    /// Boxes that cover wherever `thing` may be, and whether it may come to an end by itself.
    /// Unless it `is_alone`, what one like it has already covered is left out.
    pub fn roamed_by(&mut self, thing: &Thing, is_alone: bool) -> (Vec<Rect>, bool) {
        let any =
            |test: fn(&EnemyPhase) -> bool| thing.enemy.iter().flat_map(|it| &it.phases).any(test);
        let build = Build {
            size: thing.rect.size(),
            is_box: thing.solidity != Solidity::None,
            hops: any(|it| it.jumps.is_some()),
            walks: any(|it| it.speed.0 > 0),
            ways: [
                any(|it| it.is_stompable),
                any(|it| it.shoots.is_some()),
                any(|it| it.chase.0 > 0),
            ],
        };
        let mut visited = if is_alone {
            FxHashSet::default()
        } else {
            self.shared.remove(&build).unwrap_or_default()
        };
        let (mut rects, mut may_perish) = (vec![thing.rect], false);
        let mut edge = vec![cell_of(thing.rect.feet() - IVec2::Y)];
        let reach = self.level.terrain.cells.grown(ivec2(0, 8));
        while let Some(cell) = edge.pop() {
            may_perish |= self.level.terrain.has_fallen_out(cell_rect(cell));
            if reach.contains(cell)
                && !self.level.terrain.is_full(Plane::Solid, cell)
                && visited.insert(cell)
            {
                may_perish |= self.is_unsteady(cell) || self.boxes > 0;
                rects.push(self.cover(cell, build.size));
                self.add_next(cell, build, &mut edge);
            }
        }
        if !is_alone {
            self.shared.insert(build, visited);
        }
        (joined(rects), may_perish)
    }

    /// All that a body of `size` may cover with its feet in `cell`.
    fn cover(&self, cell: IVec2, size: IVec2) -> Rect {
        let is_level = !self.level.rules.movement.is_top_down
            && !self.has_ground(cell)
            && self.is_floor(cell + IVec2::Y)
            && !self.is_unsteady(cell)
            && self.boxes < 2;
        let lift = if is_level { 0 } else { CELL };
        let feet = cell_rect(cell);
        Rect {
            min: ivec2(feet.min.x - size.x / 2, feet.max.y - lift - size.y),
            max: feet.max + ivec2(size.x / 2, 0),
        }
    }

    fn add_next(&self, cell: IVec2, build: Build, edge: &mut Vec<IVec2>) {
        if self.level.rules.movement.is_top_down {
            return edge
                .extend([IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|way| cell + way));
        }
        let is_unsteady = self.is_unsteady(cell);
        let stands = self.has_ground(cell) || self.has_ground(cell + IVec2::Y);
        let is_among_boxes = self.boxes > usize::from(build.is_box);
        let leaves_edges = build.is_box || is_among_boxes || is_unsteady;
        if !self.is_floor(cell + IVec2::Y) {
            edge.push(cell + IVec2::Y);
        }
        if self.is_near_block(cell, |thing| thing.motion.moves()) {
            edge.push(cell - IVec2::Y);
        }
        if !(stands && (build.walks || build.is_box)) && !is_unsteady && !is_among_boxes {
            return;
        }
        for way in [-1, 1] {
            let (rise, span) = if build.hops { (3, 8) } else { (1, 1) };
            for offset in Rect::new(1, -rise, span, rise + 2).points() {
                let next = cell + offset * ivec2(way, 1);
                let has_footing = self.has_ground(next)
                    || self.has_ground(next + IVec2::Y)
                    || self.is_unsteady(next);
                let is_beside = offset == IVec2::X;
                let is_slope = self.has_ground(cell)
                    || self.has_ground(next)
                    || self.has_ground(cell + IVec2::Y) && !self.is_floor(cell + IVec2::Y);
                if is_beside && (has_footing || leaves_edges)
                    || has_footing && (is_slope || build.hops)
                {
                    edge.push(next);
                }
            }
        }
    }

    fn has_ground(&self, cell: IVec2) -> bool {
        let terrain = &self.level.terrain;
        !terrain.is_empty(Plane::Solid, cell) || !terrain.is_empty(Plane::Ledge, cell)
    }

    /// Whether nothing can fall through the top of `cell`.
    fn is_floor(&self, cell: IVec2) -> bool {
        let top = |plane| self.level.terrain.dots(plane, cell)[0];
        top(Plane::Solid) | top(Plane::Ledge) == u32::MAX
    }

    /// Whether something near `cell` could hold up, carry or shove what is in it.
    fn is_unsteady(&self, cell: IVec2) -> bool {
        let (terrain, around) = (&self.level.terrain, cell_rect(cell).grown(IVec2::splat(CELL)));
        self.is_near_block(cell, |thing| thing.roaming == Roaming::Path)
            || terrain.has_surfaces() && terrain.surface(around).is_some()
            || !terrain.overlays.is_empty() && terrain.may_hold(around)
    }

    fn is_near_block(&self, cell: IVec2, counts: fn(&Thing) -> bool) -> bool {
        let (things, mut is_near) = (&self.level.things, false);
        things.blocks.visit(cell_rect(cell).grown(IVec2::splat(CELL / 2)), |id| {
            is_near |= counts(&things[id])
        });
        is_near
    }
}

/// The same area, with boxes that overlap side by side made into one.
fn joined(mut rects: Vec<Rect>) -> Vec<Rect> {
    rects.sort_unstable_by_key(|rect| (rect.min.y, rect.max.y, rect.min.x));
    rects.dedup_by(|next, last| {
        let joins =
            next.min.y == last.min.y && next.max.y == last.max.y && next.min.x <= last.max.x;
        if joins {
            *last = last.union(*next);
        }
        joins
    });
    rects
}
