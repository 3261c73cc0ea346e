//! A rough distance from each cell to what is still sought. It only orders the search, so a wrong
//! guess costs time and never a route.

use glam::IVec2;

use crate::behaviours::lock::LockId;
use crate::geometry::Rect;
use crate::kinds::api::Landmark;
use crate::level::Level;
use crate::level::terrain::Plane;
use crate::level::units::{CELL_SHIFT, cell_of};

/// What a step through a cell costs where nothing near could be jumped from.
const OPEN_AIR: u8 = 4;
const WALL: u8 = 0;
/// Added to the distance of a cell from which only a key can be reached.
const DETOUR: u32 = 1 << 16;
pub const LOST: u32 = 1 << 20;

pub struct DistanceField {
    cells: Rect,
    distances: Vec<u32>,
}

/// For each cell, the cost of a step through it.
pub fn costs(level: &Level) -> Vec<u8> {
    let (terrain, cells) = (&level.terrain, level.terrain.cells);
    let jump = (4.0 * level.rules.movement.scale) as i32;
    let mut footing = vec![false; cells.count()];
    for thing in &level.things.all {
        if thing.data.is_some() && !thing.is_coin {
            let covered = thing.sweep().coarse(CELL_SHIFT).clip(cells);
            let covered = covered.points().take(4096).filter_map(|cell| cells.index(cell));
            covered.for_each(|index| footing[index] = true);
        }
    }
    let mut costs = vec![OPEN_AIR; cells.count()];
    let mut heights = vec![i32::MAX / 2; cells.size().x as usize];
    for (y, row) in (cells.min.y..cells.max.y).rev().zip((0..cells.size().y as usize).rev()) {
        for (column, x) in (cells.min.x..cells.max.x).enumerate() {
            let (cell, index) = (IVec2::new(x, y), row * heights.len() + column);
            let planes = [Plane::Solid, Plane::Ledge, Plane::Ladder];
            let firm = footing[index] || planes.iter().any(|plane| !terrain.is_empty(*plane, cell));
            heights[column] = if firm { 0 } else { heights[column] + 1 };
            if terrain.is_full(Plane::Solid, cell) || terrain.is_full(Plane::Hazard, cell) {
                costs[index] = WALL;
            } else if heights[column] <= jump {
                costs[index] = 1;
            }
        }
    }
    costs
}

impl DistanceField {
    /// Points to `sought` for a hero with `keys`; where doors are in the way, to what opens them.
    pub fn new(level: &Level, costs: &[u8], sought: &[Rect], keys: &[LockId]) -> Self {
        let cells = level.terrain.cells;
        let (mut costs, mut openers, mut shortcuts) = (costs.to_vec(), Vec::new(), Vec::new());
        for thing in &level.things.all {
            match thing.landmark() {
                Some(Landmark::Gate(lock)) if !keys.contains(&lock) => {
                    let shut = thing.rect.coarse(CELL_SHIFT).clip(cells).points();
                    shut.filter_map(|cell| cells.index(cell)).for_each(|index| costs[index] = WALL);
                }
                Some(Landmark::Opener(lock)) if !keys.contains(&lock) => openers.push(thing.rect),
                Some(Landmark::Shortcut(exit)) => shortcuts
                    .push((cell_of(exit - IVec2::Y).to_array(), cell_of(thing.rect.centre()))),
                _ => {}
            }
        }
        shortcuts.sort_by_key(|(exit, _)| *exit);
        let mut field = Self { cells, distances: vec![LOST; cells.count()] };
        field.flood(sought, 0, &costs, &shortcuts);
        field.flood(&openers, DETOUR, &costs, &shortcuts);
        field
    }

    /// Dijkstra's search with a ring of queues, as every cost is small.
    fn flood(&mut self, from: &[Rect], start: u32, costs: &[u8], shortcuts: &[([i32; 2], IVec2)]) {
        const RING: usize = OPEN_AIR as usize + 1;
        let mut queues: [Vec<IVec2>; RING] = Default::default();
        let sources =
            from.iter().flat_map(|rect| rect.coarse(CELL_SHIFT).clip(self.cells).points());
        queues[start as usize % RING].extend(sources);
        let mut distance = start;
        while queues.iter().any(|queue| !queue.is_empty()) {
            for cell in std::mem::take(&mut queues[distance as usize % RING]) {
                let Some(index) = self.cells.index(cell).filter(|it| self.distances[*it] == LOST)
                else {
                    continue;
                };
                self.distances[index] = distance.min(LOST - 1);
                let first = shortcuts.partition_point(|(exit, _)| *exit < cell.to_array());
                let entries =
                    shortcuts[first..].iter().take_while(|(exit, _)| *exit == cell.to_array());
                let beside = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|way| cell + way);
                for next in beside.into_iter().chain(entries.map(|(_, entry)| *entry)) {
                    let open = self
                        .cells
                        .index(next)
                        .filter(|it| costs[*it] != WALL && self.distances[*it] == LOST);
                    if let Some(index) = open {
                        queues[(distance as usize + usize::from(costs[index])) % RING].push(next);
                    }
                }
            }
            distance += 1;
        }
    }

    /// Above or below the map, the distance from its nearest row.
    pub fn distance(&self, cell: IVec2) -> u32 {
        let inside = cell.clamp(self.cells.min, self.cells.max - 1);
        self.cells
            .index(inside)
            .map_or(LOST, |index| self.distances[index] + cell.y.abs_diff(inside.y))
    }
}
