//! The lie of the land under one reading of a map: what stands on what, and what can be got to.
//!
//! It is rough and generous, since the hero that the map was made for is unknown. Its work is
//! bounded by a count and never by a clock, so it gives the same answer on every run.

use std::collections::VecDeque;

use glam::{IVec2, ivec2};

use crate::geometry::Rect;
use crate::level::meaning::Meaning;
use crate::level::movement::{Movement, Powers};
use crate::level::rules::HERO_TILES;
use crate::level::terrain::{self, Plane, Terrain};
use crate::level::units::{CELL, CELL_SHIFT, cell_of, cell_rect};
use crate::level::wiring::Wiring;
use crate::map::Map;

const MOST_CELLS: usize = 500_000;
/// How many cells one flood may step from.
const MOST_STEPS: usize = 100_000;
/// What a cell upward costs a jump, where one sideways costs 1.
const RISE: u8 = 2;
/// Rows above the map that a jump may pass through.
const HEADROOM: i32 = 3;

pub struct Survey {
    pub terrain: Terrain,
}

/// The cells that a flood got to.
pub struct Reach {
    cells: Rect,
    /// For each: 0 if it was not reached, or else the most that a jump had left there.
    left: Vec<u8>,
    pub steps: usize,
}

impl Survey {
    pub fn of(map: &Map, meanings: &[Meaning]) -> Option<Self> {
        if map.cells.count() > MOST_CELLS {
            return None;
        }
        let usual = Movement::new(Powers::default(), HERO_TILES, 1.0);
        Some(Self { terrain: terrain::build(map, meanings, &Wiring::default(), &usual).ok()? })
    }

    fn is_floor(&self, rect: Rect) -> bool {
        self.terrain.touches(Plane::Solid, rect) || self.terrain.touches(Plane::Ledge, rect)
    }

    /// Whether there is a floor within so many `dots` under the middle of `rect`.
    pub fn has_floor(&self, rect: Rect, dots: i32) -> bool {
        let feet = rect.feet();
        self.is_floor(Rect::new(feet.x - CELL / 4, feet.y - CELL / 4, CELL / 2, dots + CELL / 4))
    }

    /// Whether it is well inside something solid.
    pub fn is_buried(&self, rect: Rect) -> bool {
        let is_solid = |point| self.terrain.touches(Plane::Solid, Rect::at(point, IVec2::ONE));
        let middle = rect.centre();
        is_solid(middle) && is_solid(middle - IVec2::Y * (CELL / 2 - 1))
    }

    /// The share of the map's columns that have some floor.
    pub fn breadth(&self) -> f64 {
        let cells = self.terrain.cells;
        let has_floor = |x: &i32| {
            self.is_floor(Rect::new(x * CELL, cells.min.y * CELL, CELL, cells.size().y * CELL))
        };
        (cells.min.x..cells.max.x).filter(has_floor).count() as f64 / f64::from(cells.size().x)
    }

    /// Where a hero who jumps `height` cells gets to from `feet`, going from the middle of one cell
    /// to the next.
    pub fn flood(&self, feet: IVec2, height: u8) -> Reach {
        let mut cells = self.terrain.cells;
        cells.min.y -= HEADROOM;
        let mut reach = Reach { cells, left: vec![0; cells.count()], steps: 0 };
        let middle = |cell: IVec2| Rect::at(cell_rect(cell).centre() - 1, IVec2::splat(2));
        let is_open = |rect| !self.terrain.touches(Plane::Solid, rect);
        let mut starts = (0..3).map(|up| cell_of(feet - ivec2(0, CELL / 4 + up * CELL)));
        let mut queue = VecDeque::new();
        if let Some(start) = starts.find(|cell| is_open(middle(*cell))) {
            reach.offer(start, 1, &mut queue);
        }
        while let Some((cell, arrived_with)) = queue.pop_front() {
            if reach.steps == MOST_STEPS {
                break;
            }
            reach.steps += 1;
            let way_to = |step: IVec2| middle(cell).union(middle(cell + step));
            let can_jump =
                self.is_floor(way_to(IVec2::Y)) || !self.terrain.is_empty(Plane::Ladder, cell);
            let left = if can_jump { height * RISE + 1 } else { arrived_with };
            let moves = [
                // A fall can always be steered a little.
                (IVec2::Y, left.max(2)),
                (IVec2::X, left - 1),
                (IVec2::NEG_X, left - 1),
                (IVec2::NEG_Y, left.saturating_sub(RISE)),
            ];
            for (step, left) in moves {
                if reach.would_gain(cell + step, left) && is_open(way_to(step)) {
                    reach.offer(cell + step, left, &mut queue);
                }
            }
        }
        reach
    }
}

impl Reach {
    fn would_gain(&self, cell: IVec2, left: u8) -> bool {
        self.cells.index(cell).is_some_and(|index| self.left[index] < left)
    }

    fn offer(&mut self, cell: IVec2, left: u8, queue: &mut VecDeque<(IVec2, u8)>) {
        if let Some(index) = self.cells.index(cell) {
            self.left[index] = left;
            queue.push_back((cell, left));
        }
    }

    pub fn has_cell(&self, cell: IVec2) -> bool {
        self.cells.index(cell).is_some_and(|index| self.left[index] > 0)
    }

    /// Whether the flood came to `rect`, which is in dots.
    pub fn touches(&self, rect: Rect) -> bool {
        let near = rect.grown(IVec2::splat(CELL / 4)).coarse(CELL_SHIFT).clip(self.cells);
        near.points().take(1024).any(|cell| self.has_cell(cell))
    }
}

/// The share of `all` that pass, or 0 if there are none.
pub fn share<T>(all: &[T], passes: impl Fn(&T) -> bool) -> f64 {
    all.iter().filter(|it| passes(it)).count() as f64 / all.len().max(1) as f64
}
