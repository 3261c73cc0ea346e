//! What every search of one level needs to know of it, worked out once.

use std::cell::OnceCell;

use glam::IVec2;

use super::distance;
use crate::geometry::{Rect, SparseGrid};
use crate::kinds::Kind;
use crate::level::Level;
use crate::level::units::{CELL_SHIFT, Ticks};

const BLOCK_SHIFT: i32 = 4;
const BLOCK: usize = 1 << (2 * BLOCK_SHIFT);
/// A map of more cells than this has numbers only for those near something.
const FEW_CELLS: usize = 4_000_000;
/// A round that is longer than this is taken never to come round.
const LONGEST_ROUND: u64 = 1 << 30;

pub struct Chart<'l> {
    pub level: &'l Level,
    pub cells: CellIndex,
    pub goals: Vec<Rect>,
    /// The time after which every path and schedule that runs by itself is as it was.
    pub round: Ticks,
    costs: OnceCell<Vec<u8>>,
}

/// Numbers the cells of a map, at a cost that follows what it holds.
#[derive(Debug)]
pub struct CellIndex {
    pub area: Rect,
    /// For each block of cells, one more than its place in `blocks`.
    places: SparseGrid,
    blocks: Vec<IVec2>,
}

impl<'l> Chart<'l> {
    pub fn of(level: &'l Level) -> Self {
        Self {
            level,
            cells: CellIndex::of(level),
            goals: level.things.goals().map(|goal| goal.rect).collect(),
            round: round(level),
            costs: OnceCell::new(),
        }
    }

    pub fn costs(&self) -> &[u8] {
        self.costs.get_or_init(|| distance::costs(self.level, &self.cells))
    }

    /// Whether taking a coin changes what the hero can do.
    pub fn coins_matter(&self) -> bool {
        let level = self.level;
        level.wiring.all_coins.is_some()
            || level.rules.autoscroll.is_some()
            || !level.things.of_kind(Kind::Snake).is_empty()
    }
}

fn round(level: &Level) -> Ticks {
    let overlays = level.terrain.overlays.iter().filter_map(|overlay| overlay.behaviour.schedule);
    let mut periods: Vec<u64> = overlays.map(|schedule| schedule.period().0.into()).collect();
    for thing in level.things.all.iter().filter(|thing| thing.left_out_by.is_some()) {
        let tracks = thing.motion.tracks().iter().filter(|_| thing.clock.is_none());
        periods.extend(tracks.map(|track| track.period()));
        periods.extend(thing.schedule.map(|schedule| u64::from(schedule.period().0)));
        for phase in thing.enemy.iter().flat_map(|enemy| &enemy.phases) {
            periods.extend(phase.jumps.into_iter().chain(phase.shoots).map(|it| u64::from(it.0)));
        }
    }
    let common = periods
        .into_iter()
        .fold(1, |all, period| num_integer::lcm(all, period.min(LONGEST_ROUND)).min(LONGEST_ROUND));
    Ticks(common as u32)
}

impl CellIndex {
    fn of(level: &Level) -> Self {
        let area = level.terrain.cells;
        let all = area.coarse(BLOCK_SHIFT);
        let mut blocks: Vec<IVec2> = Vec::new();
        if area.count() <= FEW_CELLS {
            blocks.extend(all.points());
        } else {
            let overlays = level.terrain.overlays.iter().map(|overlay| &overlay.terrain);
            let cells = overlays.chain([&level.terrain]).flat_map(|terrain| terrain.occupied());
            let mut held: Vec<IVec2> = cells.map(|cell| cell >> BLOCK_SHIFT).collect();
            held.dedup();
            for thing in &level.things.all {
                held.extend(
                    thing.sweep().coarse(CELL_SHIFT + BLOCK_SHIFT).clip(all).points().take(BLOCK),
                );
            }
            for grow in [true, false] {
                held.sort_unstable_by_key(|block| (block.y, block.x));
                held.dedup();
                if grow {
                    let around = |block: &IVec2| {
                        Rect::at(*block, IVec2::ONE).grown(IVec2::ONE).clip(all).points()
                    };
                    held = held.iter().flat_map(around).collect();
                }
            }
            blocks = held;
        }
        let mut places = SparseGrid::new(all, blocks.len());
        for (block, place) in blocks.iter().zip(1..) {
            *places.get_mut(*block) = place;
        }
        Self { area, places, blocks }
    }

    /// One more than the highest number.
    pub fn len(&self) -> usize {
        self.blocks.len() * BLOCK
    }

    /// `None` outside the map, and in its empty reaches.
    #[inline]
    pub fn index(&self, cell: IVec2) -> Option<usize> {
        let place = self.places.get(cell >> BLOCK_SHIFT).checked_sub(1)?;
        let within = cell & ((1 << BLOCK_SHIFT) - 1);
        self.area
            .contains(cell)
            .then_some(place as usize * BLOCK + ((within.y << BLOCK_SHIFT) + within.x) as usize)
    }

    /// Whether `cell` is in a vast map, and more than a block from all that it holds.
    pub fn is_in_empty_reaches(&self, cell: IVec2) -> bool {
        self.area.contains(cell) && self.index(cell).is_none()
    }

    /// The numbered cells of `area`.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = IVec2> {
        let is_small = area.clip(self.area).count() <= self.len();
        let small = is_small.then(|| area.clip(self.area).points()).into_iter().flatten();
        let large = (!is_small).then(|| self.bottom_up()).into_iter().flatten();
        small.chain(large).filter(move |cell| area.contains(*cell) && self.index(*cell).is_some())
    }

    /// Every numbered cell, each after the one below it.
    pub fn bottom_up(&self) -> impl Iterator<Item = IVec2> {
        self.blocks.iter().rev().flat_map(|block| {
            let cells =
                Rect::at(*block << BLOCK_SHIFT, IVec2::splat(1 << BLOCK_SHIFT)).clip(self.area);
            (cells.min.y..cells.max.y)
                .rev()
                .flat_map(move |y| (cells.min.x..cells.max.x).map(move |x| IVec2::new(x, y)))
        })
    }
}
