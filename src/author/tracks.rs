//! Follows the tracks of a grid. A track is followed a straight run at a time, so that the cost
//! follows its corners and not its length, however many things share it.

use std::collections::BTreeMap;

use glam::{IVec2, ivec2};
use rustc_hash::FxHashMap;

use super::sketch::{Mark, Sketch};

const WAYS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y, IVec2::Y];

pub struct Tracks<'a> {
    sketch: &'a Sketch,
    /// For each axis and each line along it, the first and last place of each run, in order.
    runs: [FxHashMap<i32, Vec<[i32; 2]>>; 2],
}

/// The runs that one path has been along: for each axis and each line along it, from the first
/// place of each to its last.
#[derive(Default)]
struct Visited([BTreeMap<i32, BTreeMap<i32, i32>>; 2]);

/// The index of the axis that `way` goes along, and of the other.
fn axes(way: IVec2) -> (usize, usize) {
    if way.y == 0 { (0, 1) } else { (1, 0) }
}

/// The way in which a track leads from `cell`, if one does.
pub fn way_out(sketch: &Sketch, cell: IVec2) -> Option<IVec2> {
    WAYS.into_iter().find(|way| sketch.get(cell + way) == Mark::Track)
}

impl<'a> Tracks<'a> {
    pub fn of(sketch: &'a Sketch) -> Self {
        let mut runs: [FxHashMap<i32, Vec<[i32; 2]>>; 2] = Default::default();
        for cell in sketch.area.points().filter(|cell| sketch.get(*cell) == Mark::Track) {
            for (along, across) in [(0, 1), (1, 0)] {
                let line = runs[along].entry(cell[across]).or_default();
                match line.last_mut() {
                    Some([_, last]) if *last + 1 == cell[along] => *last += 1,
                    _ => line.push([cell[along]; 2]),
                }
            }
        }
        Self { sketch, runs }
    }

    /// The corners of the first track that leads away from any of `width` cells from `left`, as
    /// offsets from that cell. It goes straight on where it can, and never crosses itself.
    pub fn path(&self, left: IVec2, width: i32) -> Vec<IVec2> {
        let mut cells = (0..width).map(|x| left + ivec2(x, 0));
        let Some((start, mut way)) = cells.find_map(|it| Some((it, way_out(self.sketch, it)?)))
        else {
            return Vec::new();
        };
        let mut visited = Visited::default();
        let mut at = start + way * self.free_length(start, way, &visited);
        // The first run has no corner at its start, by which one in line with it would be seen.
        visited.add(start + way, start + way, way.perp());
        visited.add(start + way, at, way);
        let mut corners = vec![IVec2::ZERO, at - start];
        loop {
            let mut turns = [way.perp(), -way.perp()].into_iter();
            let Some(step) = turns.find_map(|turn| {
                Some(turn * self.free_length(at, turn, &visited)).filter(|it| *it != IVec2::ZERO)
            }) else {
                return corners;
            };
            way = step.signum();
            visited.add(at, at + step, way);
            at += step;
            corners.push(at - start);
        }
    }

    /// How many cells of track that have not been visited lie in `way` from `from`.
    fn free_length(&self, from: IVec2, way: IVec2, visited: &Visited) -> i32 {
        let (next, (along, across)) = (from + way, axes(way));
        if self.sketch.get(next) != Mark::Track {
            return 0;
        }
        let line = &self.runs[along][&next[across]];
        let [first, last] = line[line.partition_point(|[_, last]| *last < next[along])];
        let is_crossed = |(_, runs): &(&i32, &BTreeMap<i32, i32>)| {
            runs.range(..=next[across]).next_back().is_some_and(|(_, last)| *last >= next[across])
        };
        let crossing = &visited.0[across];
        if way[along] > 0 {
            let stop = crossing.range(next[along]..=last).find(is_crossed);
            stop.map_or(last, |(place, _)| place - 1) - from[along]
        } else {
            let stop = crossing.range(first..=next[along]).rfind(is_crossed);
            from[along] - stop.map_or(first, |(place, _)| place + 1)
        }
    }
}

impl Visited {
    fn add(&mut self, from: IVec2, to: IVec2, way: IVec2) {
        let (along, across) = axes(way);
        let line = self.0[along].entry(from[across]).or_default();
        line.insert(from[along].min(to[along]), from[along].max(to[along]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The same rule, a cell at a time.
    fn walk(sketch: &Sketch, start: IVec2) -> Vec<IVec2> {
        let Some(mut way) = way_out(sketch, start) else { return Vec::new() };
        let (mut left, mut at, mut corners) = (sketch.clone(), start, vec![IVec2::ZERO]);
        while let Some(next) =
            [way, way.perp(), -way.perp()].into_iter().find(|it| left.get(at + it) == Mark::Track)
        {
            if next != way {
                corners.push(at - start);
            }
            way = next;
            at += next;
            left.set(at, Mark::Empty);
        }
        corners.push(at - start);
        corners
    }

    #[test]
    fn a_path_goes_straight_on_where_it_can_and_never_crosses_itself() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let (mut sketch, share) = (Sketch::new(ivec2(9, 8)), 0.5 + random.f32() / 2.0);
            for cell in sketch.area.points().filter(|_| random.f32() < share) {
                sketch.set(cell, Mark::Track);
            }
            let tracks = Tracks::of(&sketch);
            for start in sketch.area.points().filter(|cell| sketch.get(*cell) == Mark::Empty) {
                assert_eq!(tracks.path(start, 1), walk(&sketch, start), "{start} in {sketch:?}");
            }
        }
    }
}
