//! Where something that moves by itself is at any tick. It has no state to keep or copy.

use glam::{I64Vec2, IVec2};

use crate::geometry::Rect;
use crate::level::units::{FINE, Fines, Ticks};

/// An offset that goes round and round: the sum of its tracks. With none, it stays at zero.
#[derive(Clone, Debug, Default)]
pub struct Motion(Box<[Track]>);

/// Straight legs at even speed. The last stop is where the first is.
#[derive(Clone, Debug)]
pub struct Track {
    /// Each with the tick of the round at which it is reached.
    stops: Vec<(u64, IVec2)>,
    /// The tick of the round at which the level starts.
    start: u64,
}

impl Motion {
    pub fn new(tracks: impl IntoIterator<Item = Track>) -> Self {
        Self(tracks.into_iter().collect())
    }

    pub fn tracks(&self) -> &[Track] {
        &self.0
    }

    pub fn moves(&self) -> bool {
        !self.0.is_empty()
    }

    #[inline]
    pub fn offset(&self, tick: Ticks) -> IVec2 {
        self.0.iter().map(|track| track.offset(tick)).sum()
    }

    /// All that `rect` covers in its travels.
    pub fn sweep(&self, rect: Rect) -> Rect {
        self.0.iter().fold(rect, |rect, track| {
            track.points().map(|point| rect.moved(point)).reduce(Rect::union).unwrap_or(rect)
        })
    }
}

impl Track {
    /// A round of `points`, resting `rests(index)` at each. `None` if it would not move.
    pub fn round(
        points: &[IVec2],
        Fines(speed): Fines,
        rests: impl Fn(usize) -> Ticks,
    ) -> Option<Self> {
        let first = *points.first()?;
        let mut stops = vec![(0, first)];
        let mut tick = 0;
        for (index, (&from, &to)) in points.iter().zip(points.iter().cycle().skip(1)).enumerate() {
            let length = ((to - from).as_i64vec2().length_squared() as u64).isqrt();
            let travel = (length * FINE as u64).div_ceil(u64::from(speed.unsigned_abs()).max(1));
            for (ticks, place) in [(u64::from(rests(index).0), from), (travel, to)] {
                tick += ticks;
                if ticks > 0 {
                    stops.push((tick, place));
                }
            }
        }
        let moves = speed != 0 && points.iter().any(|point| *point != first);
        moves.then_some(Self { stops, start: 0 })
    }

    pub fn starting_at(self, share: f64) -> Self {
        Self { start: (share * self.period() as f64) as u64, ..self }
    }

    pub fn period(&self) -> u64 {
        self.stops[self.stops.len() - 1].0
    }

    pub fn phase(&self, tick: Ticks) -> u64 {
        (u64::from(tick.0) + self.start) % self.period()
    }

    pub fn points(&self) -> impl Iterator<Item = IVec2> {
        self.stops.iter().map(|(_, point)| *point)
    }

    fn offset(&self, tick: Ticks) -> IVec2 {
        let phase = self.phase(tick);
        let leg = self.stops.partition_point(|(reached, _)| *reached <= phase);
        let ((left, from), (reached, to)) = (self.stops[leg - 1], self.stops[leg]);
        // Legs of many years lose their low bits, so that the product fits.
        let coarse = (64 - (reached - left).leading_zeros()).saturating_sub(32);
        let (gone, all) = (((phase - left) >> coarse) as i64, ((reached - left) >> coarse) as i64);
        from + ((to - from).as_i64vec2() * gone / I64Vec2::splat(all)).as_ivec2()
    }
}
