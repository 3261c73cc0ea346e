//! Plays a score's notes into one run of samples.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::filter::Filter;
use super::instrument::Instrument;
use super::room::add;
use super::score::Score;

/// Long enough for the last release and its echoes to fall below one step of 16 bits.
const TAIL_SECONDS: f64 = 8.0;
/// Takes out any DC offset.
const LOWEST_HERTZ: f64 = 30.0;
/// Takes out the fizz, which tires the ear and which FLAC cannot compress.
const HIGHEST_HERTZ: f64 = 9000.0;

pub type Instruments = BTreeMap<String, Instrument>;

/// The whole score, followed by the tails of its last notes.
pub fn render(score: &Score, instruments: &Instruments, rate: f64) -> Result<Vec<f64>> {
    let mut dry = vec![0.0; ((score.seconds() + TAIL_SECONDS) * rate) as usize];
    let mut wet = dry.clone();
    let mut rng = Rng::with_seed(1);
    for note in &score.notes {
        let name = &note.instrument;
        let (start, end) = (score.seconds_at(note.start), score.seconds_at(note.end));
        for layer in instruments.get(name).with_context(|| format!("no instrument `{name}`"))? {
            let sound = layer.play(note.pitches, end - start, rate, &mut rng);
            let first = (start * rate) as usize;
            add(&mut dry[first..], &sound, note.gain);
            add(&mut wet[first..], &sound, note.gain * note.wet);
        }
    }
    add(&mut dry, &score.room.answer(&wet, rate), 1.0);
    let (mut floor, mut ceiling) = (Filter::new(rate), Filter::new(rate));
    let filter = |sample| ceiling.low_pass(floor.high_pass(sample, LOWEST_HERTZ), HIGHEST_HERTZ);
    Ok(dry.into_iter().map(filter).collect())
}
