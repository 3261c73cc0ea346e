//! Seeded randomness that repeats across a backdrop's width.

use fastrand::Rng;

use super::canvas::WIDTH;

/// A smooth random curve. It uses no trigonometry, whose last bits differ between platforms.
pub struct Wave(Vec<f32>);

impl Wave {
    /// A curve with `knots` turning points across the width, alternately above and below zero.
    pub fn new(rng: &mut Rng, knots: usize, height: f32) -> Self {
        let sign = |knot: usize| if knot.is_multiple_of(2) { 1.0 } else { -1.0 };
        Self((0..knots).map(|knot| sign(knot) * rng.f32() * height).collect())
    }

    pub fn at(&self, x: i32) -> f32 {
        let position = (x.rem_euclid(WIDTH) * self.0.len() as i32) as f32 / WIDTH as f32;
        let (knot, t) = (position as usize, position.fract());
        let (from, to) = (self.0[knot], self.0[(knot + 1) % self.0.len()]);
        from + (to - from) * t * t * (3.0 - 2.0 * t)
    }
}

/// `count` places across the width: uneven, but never bunched.
pub fn spread(rng: &mut Rng, count: i32) -> Vec<i32> {
    (0..count).map(|index| index * WIDTH / count + rng.i32(0..=WIDTH / count * 2 / 3)).collect()
}
