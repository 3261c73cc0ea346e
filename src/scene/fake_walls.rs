//! Tiles that hide a passage, and fade while the hero is behind them.

use glam::IVec2;
use rustc_hash::FxHashSet;

use crate::level::Level;
use crate::level::meaning::Item;
use crate::level::property::of_maps;
use crate::map::{Grid, Layer};
use crate::world::World;

/// In ticks.
const FADE: u8 = 12;
/// A few opacities serve for the whole fade, so that each is baked once.
const OPACITIES: [f64; 5] = [1.0, 0.8, 0.6, 0.45, 0.3];
/// Of a larger patch, only so many cells round the hero fade.
const MOST_CELLS: usize = 4096;

pub struct FakeWalls {
    /// For each layer, whether it fades.
    fades: Vec<bool>,
    patches: Vec<Patch>,
}

/// Cells of one layer that are joined side to side.
pub struct Patch {
    layer: usize,
    cells: FxHashSet<IVec2>,
    /// From 0 to `FADE`.
    faded: u8,
}

impl FakeWalls {
    pub fn of(level: &Level) -> Self {
        let fades = |layer| Item::whole(layer).settings().find(&of_maps::FADES)?.flag();
        let fades = level.map.layers.iter().map(|layer| fades(layer).unwrap_or(false));
        Self { fades: fades.collect(), patches: Vec::new() }
    }

    /// One tick, with the hero in the map `part`.
    pub fn advance(&mut self, world: &World, part: usize) {
        let map = &world.level.map;
        let hero = world.level.scale().pixels(world.player.rect().centre());
        let cell_in =
            |layer: &Layer| ((hero - layer.style.offset) / map.tile_size).floor().as_ivec2();
        for index in map.parts[part].layers.clone().filter(|index| self.fades[*index]) {
            let (layer, cell) = (&map.layers[index], cell_in(&map.layers[index]));
            if let Some(grid) = layer.grid().filter(|grid| grid.get(cell).is_some())
                && !self.in_layer(index).any(|patch| patch.has(cell))
            {
                self.patches.push(Patch { layer: index, cells: joined(grid, cell), faded: 0 });
            }
        }
        self.patches.retain_mut(|patch| {
            let is_entered = patch.has(cell_in(&map.layers[patch.layer]));
            patch.faded =
                if is_entered { FADE.min(patch.faded + 1) } else { patch.faded.saturating_sub(1) };
            patch.faded > 0
        });
    }

    pub fn in_layer(&self, layer: usize) -> impl Iterator<Item = &Patch> {
        self.patches.iter().filter(move |patch| patch.layer == layer)
    }
}

impl Patch {
    pub fn has(&self, cell: IVec2) -> bool {
        self.cells.contains(&cell)
    }

    pub fn opacity(&self) -> f64 {
        OPACITIES[usize::from(self.faded) * (OPACITIES.len() - 1) / usize::from(FADE)]
    }
}

fn joined(grid: &Grid, first: IVec2) -> FxHashSet<IVec2> {
    let mut cells = FxHashSet::default();
    let mut edge = std::collections::VecDeque::from([first]);
    while let Some(cell) = edge.pop_front().filter(|_| cells.len() < MOST_CELLS) {
        if grid.get(cell).is_some() && cells.insert(cell) {
            edge.extend([IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|way| cell + way));
        }
    }
    cells
}
