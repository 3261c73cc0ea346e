//! The synthesiser. An instrument is a stack of layers, each one wave with its own envelope.

use std::f64::consts::{PI, TAU};

use anyhow::{Result, bail};
use fastrand::Rng;

use super::filter::Filter;
use super::harmony;
use super::text::{self, Options};

const VIBRATO_HERTZ: f64 = 5.5;
/// Vibrato fades in over this long, so that quick notes stay in tune.
const VIBRATO_SECONDS: f64 = 0.35;
const STRING_HARMONICS: u8 = 12;

pub type Instrument = Vec<Layer>;

enum Wave {
    /// Phase-modulated by a second sine at `fm` times its frequency.
    Sine {
        fm: f64,
        depth: f64,
    },
    Saw,
    Pulse {
        width: f64,
    },
    /// Plucked at `width` of its length. The higher a harmonic, the sooner it dies.
    String {
        width: f64,
    },
    /// A band of noise around the note's frequency.
    Noise {
        q: f64,
    },
}

pub struct Layer {
    wave: Wave,
    /// Added to the note's.
    pub pan: f64,
    gain: f64,
    ratio: f64,
    attack: f64,
    decay: f64,
    sustain: f64,
    release: f64,
    vibrato: f64,
    cutoff: f64,
    /// How long `bend`, `sweep`, a sine's `depth` and a string's overtones take to die away.
    settle: f64,
    bend: f64,
    sweep: f64,
}

pub fn parse(lines: &[&str]) -> Result<Instrument> {
    let lines = lines.iter().map(|line| text::first_word(line));
    lines.map(|(wave, rest)| Options::parse(rest, |options| Layer::new(wave, options))).collect()
}

impl Layer {
    fn new(wave: &str, options: &mut Options) -> Result<Self> {
        let mut number = |key, default| options.number(key, default);
        Ok(Self {
            wave: match wave {
                "sine" => Wave::Sine { fm: number("fm", 1.0)?, depth: number("depth", 0.0)? },
                "saw" => Wave::Saw,
                "pulse" => Wave::Pulse { width: number("width", 0.5)? },
                "string" => Wave::String { width: number("width", 0.2)? },
                "noise" => Wave::Noise { q: number("q", 1.0)? },
                _ => bail!("no wave `{wave}`"),
            },
            pan: number("pan", 0.0)?,
            gain: number("gain", 1.0)?,
            ratio: number("ratio", 1.0)?,
            attack: number("attack", 0.002)?,
            decay: number("decay", f64::INFINITY)?,
            sustain: number("sustain", 0.0)?,
            release: number("release", 0.03)?,
            vibrato: number("vibrato", 0.0)?,
            cutoff: number("cutoff", 9000.0)?,
            settle: number("settle", 0.1)?,
            bend: number("bend", 0.0)?,
            sweep: number("sweep", 0.0)?,
        })
    }

    pub fn is_noise(&self) -> bool {
        matches!(self.wave, Wave::Noise { .. })
    }

    /// The samples of a note held for `seconds`, and of its release.
    pub fn play(&self, (from, to): (i32, i32), seconds: f64, rate: f64, rng: &mut Rng) -> Vec<f64> {
        let (mut band, mut tone) = (Filter::new(rate), Filter::new(rate));
        let mut cycles = 0.0;
        let sample = |index| {
            let time = index as f64 / rate;
            let onset = (-time / self.settle).exp();
            let glide = f64::from(to - from) * (time / seconds).min(1.0);
            let wobble = (TAU * VIBRATO_HERTZ * time).sin() * (time / VIBRATO_SECONDS).min(1.0);
            let pitch = f64::from(from) + glide + self.bend * onset + self.vibrato * wobble;
            let hertz = harmony::hertz(pitch) * self.ratio;
            let step = hertz / rate;
            cycles += step;
            let wave = match self.wave {
                Wave::Sine { fm, depth } => {
                    (TAU * cycles + depth * onset * (TAU * cycles * fm).sin()).sin()
                }
                Wave::Saw => saw(cycles + 0.5, step),
                Wave::Pulse { width } => saw(cycles + width, step) - saw(cycles, step),
                Wave::String { width } => string(cycles, step, width, onset),
                Wave::Noise { q } => band.band_pass(rng.f64() * 2.0 - 1.0, hertz, q),
            };
            let cutoff = self.cutoff * (self.sweep * onset).exp2();
            tone.low_pass(wave, cutoff) * self.envelope(time, seconds) * self.gain
        };
        (0..((seconds + self.release) * rate) as usize).map(sample).collect()
    }

    fn envelope(&self, time: f64, held: f64) -> f64 {
        let rise = (time / self.attack).min(1.0);
        let body = self.sustain + (1.0 - self.sustain) * (-time / self.decay).exp();
        let fall = 1.0 - ((time - held) / self.release).clamp(0.0, 1.0);
        rise * body * fall * fall
    }
}

/// Each harmonic is weaker than the one below by `brightness`.
fn string(cycles: f64, step: f64, width: f64, brightness: f64) -> f64 {
    let (mut sum, mut strength) = (0.0, 1.0);
    for harmonic in (1..=STRING_HARMONICS).map(f64::from).take_while(|it| it * step < 0.5) {
        let size = strength * (PI * harmonic * width).sin() / harmonic;
        sum += size * (TAU * harmonic * cycles.fract()).sin();
        strength *= brightness;
    }
    sum
}

/// A sawtooth whose jump is rounded over two samples (PolyBLEP), which keeps aliasing low.
fn saw(cycles: f64, step: f64) -> f64 {
    let phase = cycles.fract();
    let after = (1.0 - phase / step).max(0.0);
    let before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}
