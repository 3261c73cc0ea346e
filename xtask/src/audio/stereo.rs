//! Sound with a left and a right side.

use std::f64::consts::{FRAC_PI_4, SQRT_2};

pub type Sides = [Vec<f64>; 2];

pub fn silence(frames: usize) -> Sides {
    [vec![0.0; frames], vec![0.0; frames]]
}

/// Each side's gain for a place from -1, left, to 1, right. The power is the same at any place.
pub fn gains(pan: f64) -> [f64; 2] {
    let (right, left) = (FRAC_PI_4 * (1.0 + pan.clamp(-1.0, 1.0))).sin_cos();
    [SQRT_2 * left, SQRT_2 * right]
}

/// Mixes `sound` into the start of `bus`.
pub fn add(bus: &mut [f64], sound: &[f64], gain: f64) {
    bus.iter_mut().zip(sound).for_each(|(sum, sample)| *sum += sample * gain);
}
