//! Plays a score's notes into one run of samples.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use fastrand::Rng;

use super::filter::Filter;
use super::instrument::Instrument;
use super::score::Score;
use super::stereo::{self, Sides, add};

/// Long enough for the last release and its echoes to fall below one step of 16 bits.
const TAIL_SECONDS: f64 = 8.0;
/// Takes out any DC offset.
const LOWEST_HERTZ: f64 = 30.0;
/// Takes out the fizz, which tires the ear and is dear to store.
const HIGHEST_HERTZ: f64 = 9000.0;

pub type Instruments = BTreeMap<String, Instrument>;

/// The whole score, followed by the tails of its last notes.
pub fn render(score: &Score, instruments: &Instruments, rate: f64) -> Result<Sides> {
    let mut dry = stereo::silence(((score.seconds() + TAIL_SECONDS) * rate) as usize);
    let mut wet = dry.clone();
    let (mut noise, mut touch) = (Rng::with_seed(1), Rng::with_seed(2));
    // Most notes come many times, and only noise sounds different each time.
    let mut played = HashMap::new();
    for note in &score.notes {
        let name = &note.instrument;
        let layers = instruments.get(name).with_context(|| format!("no instrument `{name}`"))?;
        let start = score.seconds_at(note.start);
        let seconds = score.seconds_at(note.end) - start;
        let first = (start * rate) as usize;
        let gain = note.gain * (1.0 + score.uneven * (2.0 * touch.f64() - 1.0));
        for (index, layer) in layers.iter().enumerate() {
            let key = (name, index, note.pitches, (seconds * 1e6).round() as u64);
            if layer.is_noise() {
                played.remove(&key);
            }
            let play = || layer.play(note.pitches, seconds, rate, &mut noise);
            let sound = played.entry(key).or_insert_with(play);
            for (side, share) in stereo::gains(note.pan + layer.pan).into_iter().enumerate() {
                add(&mut dry[side][first..], sound, gain * share);
                add(&mut wet[side][first..], sound, gain * share * note.wet);
            }
        }
    }
    for (side, answer) in dry.iter_mut().zip(score.room.answer(&wet, rate)) {
        let (mut floor, mut ceiling) = (Filter::new(rate), Filter::new(rate));
        for (sample, answer) in side.iter_mut().zip(answer) {
            let raised = floor.high_pass(*sample + answer, LOWEST_HERTZ);
            *sample = ceiling.low_pass(raised, HIGHEST_HERTZ);
        }
    }
    Ok(dry)
}
