//! Where a world ends. A side of a map with no neighbour is a wall, a bottom with none is a pit,
//! and a top with none is open. Seen from above, they are all walls.

use std::ops::Range;

use glam::IVec2;

use crate::geometry::{Buckets, Rect};
use crate::level::units::CELL;

/// In dots. Nothing falls farther in a tick.
const PIT_DEPTH: i32 = 2 * CELL;
const X: usize = 0;
const Y: usize = 1;

/// In dots. Seen from the side, a level of one map has none, as its bounds say it all.
#[derive(Default)]
pub struct Edges {
    /// Each is one dot thick, and just outside its map.
    pub walls: Vec<Rect>,
    pub pits: Vec<Rect>,
}

impl Edges {
    /// Walls go on for `sky` dots above their map, so that nothing gets over them.
    pub fn of(maps: &[Rect], sky: i32) -> Self {
        let by_place = Buckets::new(maps.iter().map(|map| (*map, *map)));
        let mut edges = Self::default();
        for &map in maps {
            let others = |area: Rect| {
                let mut others = Vec::new();
                by_place.visit(area, |other| others.extend(Some(other).filter(|it| *it != map)));
                others
            };
            for x in [map.min.x - 1, map.max.x] {
                let mut wall = Rect::new(x, map.min.y - sky, 1, map.size().y + sky + PIT_DEPTH);
                // Past the map, it stops at whatever lies on either side of it.
                let inward = IVec2::X * (map.centre().x - x).signum();
                for other in others(wall.union(wall.moved(inward))) {
                    if other.min.y <= map.min.y {
                        wall.min.y = wall.min.y.max(other.max.y.min(map.min.y));
                    }
                    if other.max.y >= map.max.y {
                        wall.max.y = wall.max.y.min(other.min.y.max(map.max.y));
                    }
                }
                edges.walls.extend(without(wall, Y, others(wall)));
            }
            let pit = Rect::new(map.min.x, map.max.y, map.size().x, PIT_DEPTH);
            edges.pits.extend(without(pit, X, others(pit)));
        }
        edges
    }

    /// For maps that are seen from above, of which there may be just one.
    pub fn all_round(maps: &[Rect]) -> Self {
        let by_place = Buckets::new(maps.iter().map(|map| (*map, *map)));
        let mut edges = Self::default();
        for map in maps {
            let across =
                [map.min.y - 1, map.max.y].map(|y| (Rect::new(map.min.x, y, map.size().x, 1), X));
            let down =
                [map.min.x - 1, map.max.x].map(|x| (Rect::new(x, map.min.y, 1, map.size().y), Y));
            for (wall, axis) in across.into_iter().chain(down) {
                let mut neighbours = Vec::new();
                by_place.visit(wall, |other| neighbours.push(other));
                edges.walls.extend(without(wall, axis, neighbours));
            }
        }
        edges
    }
}

/// The stretches of `strip` along `axis` that none of `covers` spans.
fn without(strip: Rect, axis: usize, mut covers: Vec<Rect>) -> Vec<Rect> {
    let stretch = |span: Range<i32>| {
        let mut part = strip;
        part.min[axis] = span.start;
        part.max[axis] = span.end;
        Some(part).filter(|part| !part.is_empty())
    };
    covers.sort_by_key(|cover| cover.min[axis]);
    let (mut left, mut from) = (Vec::new(), strip.min[axis]);
    for cover in covers {
        left.extend(stretch(from..cover.min[axis]));
        from = from.max(cover.max[axis]);
    }
    left.extend(stretch(from..strip.max[axis]));
    left
}
