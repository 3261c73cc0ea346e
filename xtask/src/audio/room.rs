//! Echo and reverb.

use std::f64::consts::FRAC_1_SQRT_2;

use anyhow::Result;

use super::stereo::{self, Sides, add};
use super::text::Options;

/// The reverb's delay lines. No two share a small multiple, so their repeats make no pitch.
const LINE_SECONDS: [f64; 16] = [
    0.0233, 0.0311, 0.0379, 0.0443, 0.0523, 0.0599, 0.0677, 0.0769, 0.0269, 0.0337, 0.0409, 0.0479,
    0.0563, 0.0641, 0.0719, 0.0827,
];
/// The share of each line that is heard.
const LINE_GAIN: f64 = 0.16;
const DIFFUSER_SECONDS: [f64; 3] = [0.0017, 0.0051, 0.0113];
const DIFFUSION: f64 = 0.6;
/// The share of each repeat that is blurred into the next sample, which dulls it as a wall would.
const DAMPING: f64 = 0.4;
/// The echo is slower on the right, so that it seems to move.
const ECHO_STRETCH: [f64; 2] = [1.0, 4.0 / 3.0];

#[derive(Default)]
pub struct Room {
    echo: f64,
    echo_seconds: f64,
    reverb: f64,
    reverb_seconds: f64,
}

impl Room {
    pub fn new(options: &mut Options, beat_seconds: f64) -> Result<Self> {
        Ok(Self {
            echo: options.number("echo", 0.0)?,
            echo_seconds: options.number("delay", 0.75)? * beat_seconds,
            reverb: options.number("reverb", 0.0)?,
            reverb_seconds: options.number("ring", 1.0)?,
        })
    }

    /// What the room sends back, without the sound itself.
    pub fn answer(&self, sound: &Sides, rate: f64) -> Sides {
        let mut answer = self.reverberate(sound, rate);
        for ((answer, sound), stretch) in answer.iter_mut().zip(sound).zip(ECHO_STRETCH) {
            for seconds in DIFFUSER_SECONDS {
                diffuse(answer, (seconds * rate) as usize);
            }
            let delay = (self.echo_seconds * stretch * rate) as usize;
            add(answer, &repeats(sound, delay, self.echo), 1.0);
        }
        answer
    }

    /// A feedback delay network. Each side feeds every other line, and hears one half of them.
    fn reverberate(&self, sound: &Sides, rate: f64) -> Sides {
        let mut answer = stereo::silence(sound[0].len());
        let mut lines = LINE_SECONDS.map(|seconds| vec![0.0; (seconds * rate) as usize]);
        // A thousandth, 60 dB down, is left after `reverb_seconds`.
        let feedback = LINE_SECONDS.map(|seconds| 0.001_f64.powf(seconds / self.reverb_seconds));
        let mut dulled = [0.0; LINE_SECONDS.len()];
        for frame in 0..sound[0].len() {
            let mut returns = dulled;
            for (index, line) in lines.iter().enumerate() {
                dulled[index] =
                    DAMPING * dulled[index] + (1.0 - DAMPING) * line[frame % line.len()];
                returns[index] = dulled[index] * feedback[index];
                answer[2 * index / lines.len()][frame] += returns[index] * LINE_GAIN * self.reverb;
            }
            scatter(&mut returns);
            for (index, line) in lines.iter_mut().enumerate() {
                let place = frame % line.len();
                line[place] = returns[index] + sound[index % 2][frame];
            }
        }
        answer
    }
}

/// A Hadamard transform: every value is shared among all, and their power is kept.
fn scatter(values: &mut [f64]) {
    let mut half = 1;
    while half < values.len() {
        for group in values.chunks_mut(2 * half) {
            let (first, second) = group.split_at_mut(half);
            for (a, b) in first.iter_mut().zip(second) {
                (*a, *b) = ((*a + *b) * FRAC_1_SQRT_2, (*a - *b) * FRAC_1_SQRT_2);
            }
        }
        half *= 2;
    }
}

fn repeats(sound: &[f64], delay: usize, feedback: f64) -> Vec<f64> {
    let mut repeats = vec![0.0; sound.len()];
    let mut dulled = 0.0;
    for index in delay..sound.len() {
        dulled =
            DAMPING * dulled + (1.0 - DAMPING) * (sound[index - delay] + repeats[index - delay]);
        repeats[index] = dulled * feedback;
    }
    repeats
}

/// An all-pass filter: it smears the sound in time and leaves its spectrum alone.
fn diffuse(sound: &mut [f64], delay: usize) {
    let mut line = vec![0.0; delay];
    for (index, sample) in sound.iter_mut().enumerate() {
        let delayed = line[index % delay];
        line[index % delay] = *sample + DIFFUSION * delayed;
        *sample = delayed - DIFFUSION * line[index % delay];
    }
}
