//! Turns a mix into a finished effect or loop: the right length, at the right level.

use anyhow::{Result, ensure};

use super::mix::{self, Instruments};
use super::room;
use super::score::Score;

/// Leaves room for an effect and the music to sound at once.
const PEAK: f64 = 0.5;
/// Roughly how long the ear sums a sound when it judges loudness.
const LOUDNESS_SECONDS: f64 = 0.1;
/// An effect ends once it stays below this share of its peak.
const SILENCE: f64 = 0.005;
const FADE_SECONDS: f64 = 0.01;

/// A sound that is played once. Its loudest moment has the score's level.
pub fn effect(score: &Score, instruments: &Instruments, rate: u32) -> Result<Vec<i16>> {
    let rate = f64::from(rate);
    let mut sound = mix::render(score, instruments, rate)?;
    let window = (LOUDNESS_SECONDS * rate) as usize;
    let loudness = sound.windows(window).step_by(window / 10).map(rms).fold(0.0, f64::max);

    let quiet = SILENCE * peak(&sound);
    let fade = (FADE_SECONDS * rate) as usize;
    sound.truncate(sound.iter().rposition(|sample| sample.abs() > quiet).unwrap_or(0) + fade);
    for (index, sample) in sound.iter_mut().rev().take(fade).enumerate() {
        *sample *= index as f64 / fade as f64;
    }
    quantise(&sound, score.level / loudness)
}

/// A seamless loop: whatever rings on past the last bar is heard over the first.
pub fn tune(score: &Score, instruments: &Instruments, rate: u32) -> Result<Vec<i16>> {
    let rate = f64::from(rate);
    let mut sound = vec![0.0; (score.seconds() * rate).round() as usize];
    for lap in mix::render(score, instruments, rate)?.chunks(sound.len()) {
        room::add(&mut sound, lap, 1.0);
    }
    quantise(&sound, score.level / rms(&sound))
}

fn quantise(sound: &[f64], gain: f64) -> Result<Vec<i16>> {
    let peak = peak(sound) * gain;
    ensure!(peak <= PEAK, "it peaks at {peak:.3}, over {PEAK}");
    Ok(sound.iter().map(|sample| (sample * gain * f64::from(i16::MAX)).round() as i16).collect())
}

fn peak(sound: &[f64]) -> f64 {
    sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(sound: &[f64]) -> f64 {
    (sound.iter().map(|sample| sample * sample).sum::<f64>() / sound.len() as f64).sqrt()
}
