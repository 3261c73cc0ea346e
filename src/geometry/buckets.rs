//! An unchanging index of boxes, so that a look-up costs what it finds and not what there is.

use glam::IVec2;

use super::Rect;

/// A box over more buckets than this is checked by every look-up rather than listed in each.
const MOST_BUCKETS_A_BOX: usize = 256;

#[derive(Debug, Default)]
pub struct Buckets<T> {
    /// A bucket is `1 << shift` units wide.
    shift: i32,
    grid: Rect,
    /// Where each bucket's entries start, and then where the last one's end.
    starts: Vec<u32>,
    entries: Vec<(Rect, T)>,
    sprawling: Vec<(Rect, T)>,
}

impl<T: Copy> Buckets<T> {
    pub fn new(items: impl IntoIterator<Item = (Rect, T)>) -> Self {
        let items: Vec<_> = items.into_iter().filter(|(rect, _)| !rect.is_empty()).collect();
        let bounds = items.iter().map(|(rect, _)| *rect).reduce(Rect::union).unwrap_or_default();
        let few_enough = |shift: &i32| bounds.coarse(*shift).count() <= 1024 + 4 * items.len();
        let shift = (7..30).find(few_enough).unwrap_or(30);
        let grid = bounds.coarse(shift);
        let (sprawling, compact): (Vec<_>, Vec<_>) =
            items.into_iter().partition(|item| item.0.coarse(shift).count() > MOST_BUCKETS_A_BOX);

        let mut listed = Vec::new();
        for item in compact {
            let buckets = item.0.coarse(shift).points().filter_map(|bucket| grid.index(bucket));
            listed.extend(buckets.map(|bucket| (bucket, item)));
        }
        listed.sort_by_key(|(bucket, _)| *bucket);
        let mut starts = vec![0; grid.count() + 1];
        for (bucket, _) in &listed {
            starts[bucket + 1] += 1;
        }
        for bucket in 0..grid.count() {
            starts[bucket + 1] += starts[bucket];
        }
        let entries = listed.into_iter().map(|(_, item)| item).collect();
        Self { shift, grid, starts, entries, sprawling }
    }

    /// Visits once each item whose box overlaps `area`, in an order that never varies.
    pub fn visit(&self, area: Rect, mut visit: impl FnMut(T)) {
        self.sprawling.iter().filter(|item| item.0.overlaps(area)).for_each(|item| visit(item.1));
        if self.entries.is_empty() {
            return;
        }
        let buckets = area.coarse(self.shift).clip(self.grid);
        for y in buckets.min.y..buckets.max.y {
            let row = (y - self.grid.min.y) * self.grid.size().x - self.grid.min.x;
            for x in buckets.min.x..buckets.max.x {
                let index = (row + x) as usize;
                let range = self.starts[index] as usize..self.starts[index + 1] as usize;
                for &(rect, item) in &self.entries[range] {
                    let first_met = rect.min.max(area.min) >> self.shift;
                    if rect.overlaps(area) && first_met == IVec2::new(x, y) {
                        visit(item);
                    }
                }
            }
        }
    }

    #[inline]
    pub fn any(&self, area: Rect) -> bool {
        let mut is_found = false;
        if !self.grid.is_empty() {
            self.visit(area, |_| is_found = true);
        }
        is_found
    }

    /// The items whose boxes overlap `area`, sorted.
    pub fn find(&self, area: Rect) -> Vec<T>
    where
        T: Ord,
    {
        let mut found = Vec::new();
        self.visit(area, |item| found.push(item));
        found.sort_unstable();
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_look_up_finds_what_a_plain_scan_finds() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut rect = || {
            let most = if random.u8(..20) == 0 { 9000 } else { 300 };
            let (x, y) = (random.i32(-4000..4000), random.i32(-4000..4000));
            Rect::new(x, y, random.i32(1..most), random.i32(1..most))
        };
        let rects: Vec<Rect> = (0..2000).map(|_| rect()).collect();
        let buckets = Buckets::new(rects.iter().copied().zip(0..));
        for area in (0..200).map(|_| rect()) {
            let scanned: Vec<usize> = (0..2000).filter(|&i| rects[i].overlaps(area)).collect();
            assert_eq!(buckets.find(area), scanned);
        }
    }
}
