//! A number for each cell of a plane, at a cost that follows what it holds and not how far apart.

use glam::{IVec2, ivec2};
use rustc_hash::FxHashMap;

use super::Rect;

const STRIP_SHIFT: i32 = 4;
/// Cells in a strip, which is as wide as the chunks that Tiled saves.
const STRIP: usize = 1 << STRIP_SHIFT;

/// One dense block, which is all that an ordinary map needs, and short strips for any cells
/// outside it. A cell that was never set holds 0.
#[derive(Debug, Default)]
pub struct SparseGrid {
    block: Rect,
    /// The cells of `block`, row by row.
    dense: Vec<u32>,
    strips: FxHashMap<IVec2, [u32; STRIP]>,
}

impl SparseGrid {
    /// For about `expected` cells, most of which will lie in `area`.
    pub fn new(area: Rect, expected: usize) -> Self {
        if area.count() <= 4 * expected {
            Self::dense(area, vec![0; area.count()])
        } else {
            Self::default()
        }
    }

    /// From the `values` of all of `block`, row by row.
    pub fn dense(block: Rect, values: Vec<u32>) -> Self {
        Self { block, dense: values, strips: FxHashMap::default() }
    }

    #[inline]
    pub fn get(&self, cell: IVec2) -> u32 {
        match self.block.index(cell) {
            Some(index) => self.dense[index],
            None if self.strips.is_empty() => 0,
            None => self.strips.get(&strip_of(cell)).map_or(0, |strip| strip[place_in_strip(cell)]),
        }
    }

    #[inline]
    pub fn get_mut(&mut self, cell: IVec2) -> &mut u32 {
        match self.block.index(cell) {
            Some(index) => &mut self.dense[index],
            None => &mut self.strips.entry(strip_of(cell)).or_default()[place_in_strip(cell)],
        }
    }

    /// How many cells it keeps room for.
    pub fn capacity(&self) -> usize {
        self.dense.len() + self.strips.len() * STRIP
    }

    /// Whether any cell of `area` that is not 0 passes `test`.
    #[inline]
    pub fn any(&self, area: Rect, test: impl Fn(IVec2, u32) -> bool) -> bool {
        let inside = area.clip(self.block);
        if !self.strips.is_empty() && inside != area {
            return self.any_slowly(area, &test);
        }
        let width = self.block.size().x;
        for y in inside.min.y..inside.max.y {
            let row = (y - self.block.min.y) * width - self.block.min.x;
            for x in inside.min.x..inside.max.x {
                let value = self.dense[(row + x) as usize];
                if value != 0 && test(ivec2(x, y), value) {
                    return true;
                }
            }
        }
        false
    }

    #[inline(never)]
    fn any_slowly(&self, area: Rect, test: &dyn Fn(IVec2, u32) -> bool) -> bool {
        if area.count() > self.capacity() {
            return self.filled().any(|(cell, value)| area.contains(cell) && test(cell, value));
        }
        area.points().any(|cell| {
            let value = self.get(cell);
            value != 0 && test(cell, value)
        })
    }

    /// Each cell that is not 0: those of the block row by row, then the others row by row.
    pub fn filled(&self) -> impl Iterator<Item = (IVec2, u32)> {
        let rows = self.dense.chunks(self.block.size().x.max(1) as usize).zip(self.block.min.y..);
        let rows = rows.map(|(row, y)| (ivec2(self.block.min.x, y), row));
        let strips = self.strips_in_order().into_iter();
        let strips = strips.map(|strip| (first_cell(strip), self.strips[&strip].as_slice()));
        rows.chain(strips).flat_map(|(start, run)| {
            let filled = run.iter().zip(start.x..).filter(|(value, _)| **value != 0);
            filled.map(move |(value, x)| (ivec2(x, start.y), *value))
        })
    }

    /// Lets `change` alter each run of cells, given its first cell, in the order of `filled`.
    pub fn change_runs<E>(
        &mut self,
        mut change: impl FnMut(IVec2, &mut [u32]) -> Result<(), E>,
    ) -> Result<(), E> {
        let width = self.block.size().x.max(1) as usize;
        for (row, y) in self.dense.chunks_mut(width).zip(self.block.min.y..) {
            change(ivec2(self.block.min.x, y), row)?;
        }
        for strip in self.strips_in_order() {
            change(first_cell(strip), self.strips.entry(strip).or_default())?;
        }
        Ok(())
    }

    fn strips_in_order(&self) -> Vec<IVec2> {
        let mut strips: Vec<IVec2> = self.strips.keys().copied().collect();
        strips.sort_unstable_by_key(|strip| (strip.y, strip.x));
        strips
    }
}

fn strip_of(cell: IVec2) -> IVec2 {
    ivec2(cell.x >> STRIP_SHIFT, cell.y)
}

fn first_cell(strip: IVec2) -> IVec2 {
    ivec2(strip.x << STRIP_SHIFT, strip.y)
}

fn place_in_strip(cell: IVec2) -> usize {
    cell.x as usize % STRIP
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn it_holds_what_a_plain_table_holds_inside_its_block_and_outside() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut point = || ivec2(random.i32(-40..40), random.i32(-40..40));
        for expected in [0, 1000] {
            let mut grid = SparseGrid::new(Rect::new(-21, -9, 37, 30), expected);
            let mut plain = BTreeMap::new();
            for value in 1..200 {
                let cell = point();
                *grid.get_mut(cell) = value;
                plain.insert((cell.y, cell.x), value);
            }
            let filled = grid.filled().map(|(cell, value)| ((cell.y, cell.x), value));
            assert_eq!(filled.collect::<BTreeMap<_, _>>(), plain);
            for size in (0..600).map(|step| 1 + step % 9 + step % 50 / 49 * 90) {
                let area = Rect::at(point(), IVec2::splat(size));
                let mut inside = plain.iter().filter(|((y, x), _)| area.contains(ivec2(*x, *y)));
                let found = grid.any(area, |_, value| value % 7 == 0);
                assert_eq!(found, inside.any(|(_, value)| value % 7 == 0));
            }
        }
    }

    #[test]
    fn far_cells_cost_a_strip_each_and_come_back_row_by_row() {
        let cells = [ivec2(3_000_000, -5), ivec2(-17, 9), ivec2(40, 9)];
        let mut grid = SparseGrid::new(Rect::new(-17, -5, 3_000_018, 15), cells.len());
        for cell in cells.into_iter().rev() {
            *grid.get_mut(cell) = 1;
        }
        assert_eq!(grid.capacity(), 3 * STRIP);
        assert_eq!(grid.filled().map(|(cell, _)| cell).collect::<Vec<_>>(), cells);
    }
}
