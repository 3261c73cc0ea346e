//! A rough distance from each cell to what is still sought. It only orders the search, so a wrong
//! guess costs time and never a route.

use glam::IVec2;

use super::chart::{CellIndex, Chart};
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
const DETOUR: u32 = 1 << 20;
const LOST: u32 = 1 << 24;

pub struct DistanceField<'c> {
    cells: &'c CellIndex,
    distances: Vec<u32>,
}

/// For each cell, the cost of a step through it.
pub fn costs(level: &Level, cells: &CellIndex) -> Vec<u8> {
    let terrain = &level.terrain;
    let jump = (4.0 * level.rules.movement.scale) as u8;
    // How many cells each is above the nearest footing.
    let mut heights = vec![u8::MAX; cells.len()];
    let things = level.things.all.iter().filter(|thing| thing.data.is_some() && !thing.is_coin);
    let covered = things
        .flat_map(|thing| thing.sweep().coarse(CELL_SHIFT).clip(cells.area).points().take(4096));
    let overlays = terrain.overlays.iter().flat_map(|overlay| overlay.terrain.occupied());
    for index in covered.chain(overlays).filter_map(|cell| cells.index(cell)) {
        heights[index] = 0;
    }
    let mut costs = vec![OPEN_AIR; cells.len()];
    for cell in cells.bottom_up() {
        let Some(index) = cells.index(cell) else { continue };
        let planes = [Plane::Solid, Plane::Ledge, Plane::Ladder, Plane::Water];
        if heights[index] > 0 {
            let is_firm = planes.iter().any(|plane| !terrain.is_empty(*plane, cell));
            let below = cells.index(cell + IVec2::Y).map_or(u8::MAX, |below| heights[below]);
            heights[index] = if is_firm { 0 } else { below.saturating_add(1) };
        }
        if terrain.is_full(Plane::Solid, cell) || terrain.is_full(Plane::Hazard, cell) {
            costs[index] = WALL;
        } else if heights[index] <= jump || level.rules.movement.is_top_down {
            costs[index] = 1;
        }
    }
    costs
}

impl<'c> DistanceField<'c> {
    /// Points to `sought` for a hero with `keys`; where doors are in the way, to what opens them.
    pub fn new(chart: &'c Chart, sought: &[Rect], keys: &[LockId]) -> Self {
        let (level, cells, costs) = (chart.level, &chart.cells, chart.costs());
        let (mut costs, mut openers, mut shortcuts) = (costs.to_vec(), Vec::new(), Vec::new());
        for thing in &level.things.all {
            match thing.landmark() {
                Some(Landmark::Gate(lock)) if !keys.contains(&lock) => {
                    for index in cells
                        .within(thing.rect.coarse(CELL_SHIFT))
                        .filter_map(|cell| cells.index(cell))
                    {
                        costs[index] = WALL;
                    }
                }
                Some(Landmark::Opener(lock))
                    if !keys.contains(&lock) && level.things.locks[lock].has_door =>
                {
                    openers.push(thing.rect)
                }
                Some(Landmark::Shortcut(exit)) => shortcuts
                    .push((cell_of(exit - IVec2::Y).to_array(), cell_of(thing.rect.centre()))),
                _ => {}
            }
        }
        shortcuts.sort_by_key(|(exit, _)| *exit);
        let mut field = Self { cells, distances: vec![LOST; cells.len()] };
        field.flood(sought, 0, &costs, &shortcuts);
        field.flood(&openers, DETOUR, &costs, &shortcuts);
        field
    }

    /// Dijkstra's search with a ring of queues, as every cost is small.
    fn flood(&mut self, from: &[Rect], start: u32, costs: &[u8], shortcuts: &[([i32; 2], IVec2)]) {
        const RING: usize = OPEN_AIR as usize + 1;
        let mut queues: [Vec<IVec2>; RING] = Default::default();
        let sources = from.iter().flat_map(|rect| self.cells.within(rect.coarse(CELL_SHIFT)));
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
        let inside = cell.clamp(self.cells.area.min, self.cells.area.max - 1);
        self.cells
            .index(inside)
            .map_or(LOST, |index| self.distances[index] + cell.y.abs_diff(inside.y))
    }
}
