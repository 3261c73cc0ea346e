//! Draws every piece of a map's terrain into its masks.

use std::hash::Hash;

use glam::{DAffine2, IVec2};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::edges::Edges;
use super::mask::{Mask, Stroke, bits, rasterise};
use super::pieces::{self, Piece};
use super::{Behaviour, EMPTY, Overlay, Patch, Plane, Terrain};
use crate::behaviours::surface::Surface;
use crate::files::Problem;
use crate::geometry::{Area, Buckets, Rect, SparseGrid};
use crate::level::meaning::{Item, Meaning};
use crate::level::movement::Movement;
use crate::level::things::Origin;
use crate::level::units::{CELL, CELL_SHIFT, Dots, Scale, cell_rect};
use crate::level::wiring::Wiring;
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
    /// An index into `Builder::sheets`.
    sheet: usize,
    cell: IVec2,
    plane: Plane,
    mask: u32,
    surface: Surface,
    /// The last patch that it was added to, and the result. The next is nearly always the same.
    last: Option<(u32, u32)>,
}

pub fn build(
    map: &Map,
    meanings: &[Meaning],
    wiring: &Wiring,
    movement: &Movement,
) -> Result<Terrain, Problem> {
    let held: usize = map.layers.iter().filter_map(Layer::grid).map(Grid::capacity).sum();
    let reach = Rect {
        min: map.cells.min - IVec2::Y * ABOVE_THE_MAP,
        max: map.cells.max + IVec2::Y * BELOW_THE_MAP,
    };
    // Walls at the edges stand outside the map.
    let dense =
        if map.is_world() || movement.is_top_down { reach.grown(IVec2::X) } else { map.cells };
    let mut builder = Builder {
        map,
        graze: movement.graze,
        reach,
        behaviours: Interned::of([Behaviour::FIXED]),
        sheets: vec![Sheet::new(SparseGrid::new(dense, held.max(FEW_CELLS)))],
        work: 0,
    };
    for ((layer, meaning), index) in map.layers.iter().zip(meanings).zip(0..) {
        // Whatever is farther than this from its own cell is out of reach.
        let within = match layer.grid() {
            Some(grid) => Rect { min: reach.min - grid.area.max, max: reach.max - grid.area.min },
            None => reach,
        };
        let mut stamps = Vec::new();
        for (item, at) in Item::all(layer).zip(0..) {
            let presence =
                wiring.of_item(Origin { layer: index, item: at, cell: IVec2::ZERO }).presence;
            let pieces = pieces::of(map, item, (meaning, at as usize), presence, movement)?;
            let mut marks = builder.marks(pieces, item, within)?;
            if layer.grid().is_some() {
                stamps.push(marks);
            } else {
                builder.add(&mut marks, IVec2::ZERO)?;
            }
        }
        if let Some(grid) = layer.grid().filter(|_| stamps.iter().any(|marks| !marks.is_empty())) {
            grid.placed().try_for_each(|(cell, stamp)| builder.add(&mut stamps[stamp], cell))?;
        }
    }
    let maps: Vec<Rect> = map.parts.iter().map(|part| Scale::of(map).rect(part.bounds)).collect();
    let edges = match (movement.is_top_down, maps.len() > 1) {
        (true, true) => Edges::all_round(&maps),
        (true, false) => {
            Edges::all_round(&[Rect { min: map.cells.min * CELL, max: map.cells.max * CELL }])
        }
        (false, true) => Edges::of(&maps, ABOVE_THE_MAP * CELL),
        (false, false) => Edges::default(),
    };
    for wall in &edges.walls {
        builder.add_wall(*wall)?;
    }
    let index = |rects: Vec<Rect>| Buckets::new(rects.into_iter().map(|rect| (rect, ())));
    Ok(Terrain { walls: index(edges.walls), pits: index(edges.pits), ..builder.finish() })
}

struct Builder<'m> {
    map: &'m Map,
    /// How deep a hazard must cut the hero.
    graze: Dots,
    /// The cells in which terrain can matter.
    reach: Rect,
    behaviours: Interned<Behaviour>,
    /// One for each of `behaviours`.
    sheets: Vec<Sheet>,
    work: usize,
}

/// The terrain of one behaviour, as it is being drawn.
struct Sheet {
    grid: SparseGrid,
    patches: Interned<Patch>,
    masks: Interned<Mask>,
    surfaces: FxHashMap<IVec2, SmallVec<[(Surface, u32); 1]>>,
    ladders: Vec<IVec2>,
}

impl Builder<'_> {
    fn marks(
        &mut self,
        pieces: Vec<Piece>,
        item: Item,
        within: Rect,
    ) -> Result<Vec<Mark>, Problem> {
        let to_dots = DAffine2::from_scale(Scale::of(self.map).0)
            * DAffine2::from_translation(item.layer.style.offset);
        let mut marks = Vec::new();
        for Piece { plane, outline, behaviour, surface } in pieces {
            let outline = outline.moved(to_dots);
            let cells = Area::around(outline.points.iter().copied()).covering();
            self.spend(4 * cells.coarse(CELL_SHIFT).clip(within).count())?;
            let sheet = self.behaviours.id(behaviour) as usize;
            if sheet == self.sheets.len() {
                self.sheets.push(Sheet::new(SparseGrid::default()));
            }
            // A line along a floor or a wall must stand out from it to cut at all.
            let stroke = if plane == Plane::Hazard {
                Stroke::Round(self.graze + Dots(1))
            } else {
                Stroke::Surface
            };
            rasterise(&outline, stroke, within, &mut |cell, mask, above| {
                let mask = if plane == Plane::Ledge { mask.surface(above) } else { mask };
                let mask = self.sheets[sheet].masks.id(mask);
                marks.push(Mark { sheet, cell, plane, mask, surface, last: None });
            });
        }
        Ok(marks)
    }

    fn add_wall(&mut self, wall: Rect) -> Result<(), Problem> {
        self.spend(4 * wall.coarse(CELL_SHIFT).count())?;
        let fixed = &mut self.sheets[0];
        for cell in wall.coarse(CELL_SHIFT).points() {
            let part = wall.clip(cell_rect(cell)).moved(cell * -CELL);
            let mut mask = Mask::EMPTY;
            mask.0[part.min.y as usize..part.max.y as usize].fill(bits(part.min.x, part.max.x));
            let mask = fixed.masks.id(mask);
            *fixed.grid.get_mut(cell) = fixed.merged(fixed.grid.get(cell), Plane::Solid, mask);
        }
        Ok(())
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
            if self.reach.contains(cell) {
                self.sheets[mark.sheet].add(mark, cell);
            }
        }
        self.spend(marks.len())
    }

    fn finish(self) -> Terrain {
        let mut terrains = self.sheets.into_iter().map(|sheet| sheet.finish(self.map.cells));
        let mut fixed = terrains.next().unwrap_or_default();
        for (terrain, &behaviour) in terrains.zip(&self.behaviours.all[1..]) {
            let cells = terrain.grid.filled().map(|(cell, _)| cell_rect(cell));
            let bounds = cells.reduce(Rect::union).unwrap_or_default();
            fixed.ladder_cells += terrain.ladder_cells;
            fixed.overlays.push(Overlay { behaviour, bounds, terrain });
        }
        fixed.overlays_by_place = Buckets::new(fixed.overlays.iter().map(|it| it.bounds).zip(0..));
        fixed
    }
}

impl Sheet {
    fn new(grid: SparseGrid) -> Self {
        Self {
            grid,
            patches: Interned::of([[EMPTY; 5]]),
            masks: Interned::of([Mask::EMPTY, Mask::FULL]),
            surfaces: FxHashMap::default(),
            ladders: Vec::new(),
        }
    }

    #[inline]
    fn add(&mut self, mark: &mut Mark, cell: IVec2) {
        let before = self.grid.get(cell);
        let after = match mark.last {
            Some((same, after)) if same == before => after,
            _ => self.merged(before, mark.plane, mark.mask),
        };
        mark.last = Some((before, after));
        *self.grid.get_mut(cell) = after;
        if mark.plane == Plane::Ladder {
            self.ladders.push(cell);
        }
        if mark.surface != Surface::PLAIN {
            self.surfaces.entry(cell).or_default().push((mark.surface, mark.mask));
        }
    }

    fn merged(&mut self, patch: u32, plane: Plane, added: u32) -> u32 {
        let mut patch = self.patches.all[patch as usize];
        let mask = &mut patch[plane as usize];
        *mask =
            self.masks.id(self.masks.all[*mask as usize].union(&self.masks.all[added as usize]));
        self.patches.id(patch)
    }

    fn ladder(&self, cell: IVec2) -> Mask {
        let patch = self.grid.get(cell);
        self.masks.all[self.patches.all[patch as usize][Plane::Ladder as usize] as usize]
    }

    /// Makes the top of each ladder a floor.
    fn finish(mut self, cells: Rect) -> Terrain {
        let mut ladders = std::mem::take(&mut self.ladders);
        ladders.sort_unstable_by_key(IVec2::to_array);
        ladders.dedup();
        for &cell in &ladders {
            let top = self.ladder(cell).surface(self.ladder(cell - IVec2::Y).0[CELL as usize - 1]);
            let mask = self.masks.id(top);
            *self.grid.get_mut(cell) = self.merged(self.grid.get(cell), Plane::Ledge, mask);
        }
        let middle = CELL as usize / 2;
        let is_held = |cell: &&IVec2| self.ladder(**cell).0[middle] >> middle & 1 == 1;
        Terrain {
            cells,
            ladder_cells: ladders
                .iter()
                .filter(|cell| cells.contains(**cell))
                .filter(is_held)
                .count(),
            grid: self.grid,
            patches: self.patches.all,
            masks: self.masks.all,
            surfaces: self.surfaces,
            ..Terrain::default()
        }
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
