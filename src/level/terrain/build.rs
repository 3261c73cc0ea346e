//! Draws every solid, one-way, ladder and hazard of a map into its terrain.

use std::hash::Hash;

use glam::{DAffine2, IVec2};
use rustc_hash::FxHashMap;

use super::mask::{Mask, Stroke, rasterise};
use super::outline::{self, Outline};
use super::{EMPTY, Patch, Plane, Terrain};
use crate::files::Problem;
use crate::geometry::{Area, Rect, SparseGrid};
use crate::kinds::Kind;
use crate::level::meaning::{Clue, Item, Meaning};
use crate::level::units::{CELL, CELL_SHIFT, Dots, Scale};
use crate::map::{Grid, Layer, Map};

/// How many times in all a shape may be drawn into a cell.
const MOST_WORK: usize = 128_000_000;

/// How many cells above the map's top a hero may come, off the strongest spring.
const ABOVE_THE_MAP: i32 = 64;
/// How many cells below its bottom the largest hero may stand, with its head still in view.
const BELOW_THE_MAP: i32 = 8;
/// A map of up to four times this many cells gets a dense grid however little it holds.
const FEW_CELLS: usize = 4_000_000;

/// A mask to add to a plane of some cell.
struct Mark {
    cell: IVec2,
    plane: Plane,
    mask: u32,
    /// The last patch that it was added to, and the result. The next is nearly always the same.
    last: Option<(u32, u32)>,
}

pub fn build(map: &Map, meanings: &[Meaning], graze: Dots) -> Result<Terrain, Problem> {
    let held: usize = map.layers.iter().filter_map(Layer::grid).map(Grid::capacity).sum();
    let reach = Rect {
        min: map.cells.min - IVec2::Y * ABOVE_THE_MAP,
        max: map.cells.max + IVec2::Y * BELOW_THE_MAP,
    };
    let mut builder = Builder {
        map,
        graze,
        reach,
        grid: SparseGrid::new(map.cells, held.max(FEW_CELLS)),
        patches: Interned::of([[EMPTY; 4]]),
        masks: Interned::of([Mask::EMPTY, Mask::FULL]),
        ladders: Vec::new(),
        work: 0,
    };
    for (layer, meaning) in map.layers.iter().zip(meanings) {
        let items = Item::all(layer).zip(0..);
        let Some(grid) = layer.grid() else {
            for (item, index) in items {
                let mut marks = builder.marks(parts(map, item, meaning, index), item, reach)?;
                builder.add(&mut marks, IVec2::ZERO)?;
            }
            continue;
        };
        // Whatever is farther than this from its own cell is out of reach.
        let within = Rect { min: reach.min - grid.area.max, max: reach.max - grid.area.min };
        let stamps = items
            .map(|(item, index)| builder.marks(parts(map, item, meaning, index), item, within));
        let mut stamps: Vec<Vec<Mark>> = stamps.collect::<Result<_, _>>()?;
        if stamps.iter().any(|marks| !marks.is_empty()) {
            grid.placed().try_for_each(|(cell, stamp)| builder.add(&mut stamps[stamp], cell))?;
        }
    }
    builder.finish()
}

/// The outlines of the item at `index` in its layer, each with the plane that it belongs in.
fn parts(map: &Map, item: Item, meaning: &Meaning, index: usize) -> Vec<(Plane, Outline)> {
    let clue = meaning.items[index];
    let plane_of = |clue: Clue| {
        clue.kind.row().plane().filter(|_| clue.kind != Kind::Hazard || !item.travels())
    };
    let own_plane = plane_of(clue);
    let shape_clues = meaning.shapes.get(&index).map_or(&[][..], Vec::as_slice);
    let placement = outline::placement(item, map.tile_size);
    let mut parts = Vec::new();
    // A ladder is held anywhere on its tile, however thin its art, unless a shape is the ladder.
    let has_ladder_shape = shape_clues.iter().flatten().any(|shape| shape.kind == Kind::Ladder);
    let is_whole_ladder = own_plane == Some(Plane::Ladder) && !has_ladder_shape;
    if let Some(placement) = placement.filter(|_| is_whole_ladder) {
        parts.push((Plane::Ladder, Outline::square().moved(placement)));
    } else if let Some(plane) = own_plane.filter(|_| shape_clues.is_empty()) {
        parts.extend(outline::outlines(item, map.tile_size).into_iter().map(|it| (plane, it)));
    }
    if let (Some(stamp), Some(placement)) = (item.stamp, placement) {
        for (shape, said) in stamp.tile.shapes.iter().zip(shape_clues) {
            let outline = Outline::of_shape(&stamp.tile, shape).map(|it| it.moved(placement));
            parts.extend(said.map_or(own_plane, plane_of).zip(outline));
        }
    }
    parts
}

struct Builder<'m> {
    map: &'m Map,
    /// How deep a hazard must cut the hero.
    graze: Dots,
    /// The cells in which terrain can matter.
    reach: Rect,
    grid: SparseGrid,
    patches: Interned<Patch>,
    masks: Interned<Mask>,
    ladders: Vec<IVec2>,
    work: usize,
}

impl Builder<'_> {
    fn marks(
        &mut self,
        parts: Vec<(Plane, Outline)>,
        item: Item,
        within: Rect,
    ) -> Result<Vec<Mark>, Problem> {
        let to_dots = DAffine2::from_scale(Scale::of(self.map).0)
            * DAffine2::from_translation(item.layer.style.offset);
        let mut marks = Vec::new();
        for (plane, outline) in parts {
            let outline = outline.moved(to_dots);
            let cells = Area::around(outline.points.iter().copied()).covering();
            self.spend(4 * cells.coarse(CELL_SHIFT).clip(within).count())?;
            // A line along a floor or a wall must stand out from it to cut at all.
            let stroke = if plane == Plane::Hazard {
                Stroke::Round(self.graze + Dots(1))
            } else {
                Stroke::Surface
            };
            rasterise(&outline, stroke, within, &mut |cell, mask, above| {
                let mask = if plane == Plane::Ledge { mask.surface(above) } else { mask };
                marks.push(Mark { cell, plane, mask: self.masks.id(mask), last: None });
            });
        }
        Ok(marks)
    }

    fn spend(&mut self, work: usize) -> Result<(), Problem> {
        self.work += work;
        if self.work > MOST_WORK {
            let cause =
                "its collision shapes go past the limit of 32 million cells, overlaps counted";
            return Err(Problem::new(&self.map.path, cause));
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, marks: &mut [Mark], origin: IVec2) -> Result<(), Problem> {
        for mark in marks.iter_mut() {
            let cell = origin + mark.cell;
            if !self.reach.contains(cell) {
                continue;
            }
            let before = self.grid.get(cell);
            let after = match mark.last {
                Some((same, after)) if same == before => after,
                _ => self.merged(before, mark),
            };
            mark.last = Some((before, after));
            *self.grid.get_mut(cell) = after;
            if mark.plane == Plane::Ladder {
                self.ladders.push(cell);
            }
        }
        self.spend(marks.len())
    }

    fn merged(&mut self, patch: u32, mark: &Mark) -> u32 {
        let mut patch = self.patches.all[patch as usize];
        let mask = &mut patch[mark.plane as usize];
        *mask = self
            .masks
            .id(self.masks.all[*mask as usize].union(&self.masks.all[mark.mask as usize]));
        self.patches.id(patch)
    }

    fn ladder(&self, cell: IVec2) -> Mask {
        let patch = self.grid.get(cell);
        self.masks.all[self.patches.all[patch as usize][Plane::Ladder as usize] as usize]
    }

    /// Makes the top of each ladder a floor.
    fn finish(mut self) -> Result<Terrain, Problem> {
        let mut ladders = std::mem::take(&mut self.ladders);
        ladders.sort_unstable_by_key(IVec2::to_array);
        ladders.dedup();
        for &cell in &ladders {
            let top = self.ladder(cell).surface(self.ladder(cell - IVec2::Y).0[CELL as usize - 1]);
            let mask = self.masks.id(top);
            self.add(&mut [Mark { cell, plane: Plane::Ledge, mask, last: None }], IVec2::ZERO)?;
        }
        let middle = CELL as usize / 2;
        let held = |cell: &&IVec2| self.ladder(**cell).0[middle] >> middle & 1 == 1;
        Ok(Terrain {
            cells: self.map.cells,
            ladder_cells: ladders
                .iter()
                .filter(|cell| self.map.cells.contains(**cell))
                .filter(held)
                .count(),
            grid: self.grid,
            patches: self.patches.all,
            masks: self.masks.all,
        })
    }
}

/// A list in which each value stands once.
struct Interned<T> {
    all: Vec<T>,
    ids: FxHashMap<T, u32>,
}

impl<T: Copy + Eq + Hash> Interned<T> {
    fn of<const N: usize>(first: [T; N]) -> Self {
        Self { all: first.into(), ids: first.into_iter().zip(0..).collect() }
    }

    fn id(&mut self, value: T) -> u32 {
        *self.ids.entry(value).or_insert_with(|| {
            self.all.push(value);
            self.all.len() as u32 - 1
        })
    }
}
