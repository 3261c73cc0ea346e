//! A two-pole state-variable filter, which stays stable while its cutoff moves.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

pub struct Filter {
    rate: f64,
    band: f64,
    low: f64,
}

impl Filter {
    pub fn new(rate: f64) -> Self {
        Self { rate, band: 0.0, low: 0.0 }
    }

    pub fn low_pass(&mut self, input: f64, hertz: f64) -> f64 {
        self.step(input, hertz, FRAC_1_SQRT_2)[0]
    }

    pub fn band_pass(&mut self, input: f64, hertz: f64, q: f64) -> f64 {
        self.step(input, hertz, q)[1]
    }

    pub fn high_pass(&mut self, input: f64, hertz: f64) -> f64 {
        self.step(input, hertz, FRAC_1_SQRT_2)[2]
    }

    fn step(&mut self, input: f64, hertz: f64, q: f64) -> [f64; 3] {
        let gain = (PI * (hertz / self.rate).min(0.45)).tan();
        let damping = 1.0 / q + gain;
        let high = (input - damping * self.band - self.low) / (1.0 + gain * damping);
        let band = self.band + gain * high;
        let low = self.low + gain * band;
        (self.band, self.low) = (band + gain * high, low + gain * band);
        [low, band, high]
    }
}
