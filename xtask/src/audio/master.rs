//! Turns a mix into a finished effect or loop: the right length, at the right level.

use anyhow::{Result, bail, ensure};
use ebur128::{EbuR128, Mode};

use super::mix::{self, Instruments};
use super::score::Score;
use super::stereo::{self, Sides};

/// Leaves room for an effect and the music to sound at once.
const PEAK: f64 = 0.5;
/// Roughly how long the ear sums a sound when it judges loudness.
const LOUDNESS_SECONDS: f64 = 0.1;
/// An effect ends once it stays below this share of its peak.
const SILENCE: f64 = 0.005;
const FADE_SECONDS: f64 = 0.01;
/// Every tune is this loud.
const TUNE_LUFS: f64 = -18.6;
/// A tune's limiter works to less than `PEAK`, since Vorbis adds a little.
const TUNE_PEAK: f64 = 0.46;
/// The limiter may only shave peaks: a mix that needs a smaller gain is to be mended.
const LEAST_GAIN: f64 = 0.6;
/// How fast the limiter's gain may fall and rise, in a second.
const ATTACK: f64 = 60.0;
const RELEASE: f64 = 4.0;

/// A sound that is played once. Its loudest moment has the score's level.
pub fn effect(score: &Score, instruments: &Instruments, rate: u32) -> Result<Vec<f64>> {
    let rate = f64::from(rate);
    let [mut sound, _] = mix::render(score, instruments, rate)?;
    let window = (LOUDNESS_SECONDS * rate) as usize;
    let loudness = sound.windows(window).step_by(window / 10).map(rms).fold(0.0, f64::max);

    let quiet = SILENCE * peak(&sound);
    let fade = (FADE_SECONDS * rate) as usize;
    sound.truncate(sound.iter().rposition(|sample| sample.abs() > quiet).unwrap_or(0) + fade);
    for (index, sample) in sound.iter_mut().rev().take(fade).enumerate() {
        *sample *= index as f64 / fade as f64;
    }
    amplify(&mut sound, score.level / loudness);
    ensure!(peak(&sound) <= PEAK, "it peaks at {:.3}, over {PEAK}", peak(&sound));
    Ok(sound)
}

/// A seamless loop: whatever rings on past the last bar is heard over the first.
pub fn tune(score: &Score, instruments: &Instruments, rate: u32) -> Result<Sides> {
    // Whole hundredths of a second stay whole samples when a browser resamples them.
    let frames = (score.seconds() * 100.0).round() as usize * rate as usize / 100;
    let mut sides = stereo::silence(frames);
    for (side, played) in sides.iter_mut().zip(mix::render(score, instruments, rate.into())?) {
        played.chunks(frames).for_each(|lap| stereo::add(side, lap, 1.0));
    }
    let mut meter = EbuR128::new(2, rate, Mode::I)?;
    meter.add_frames_planar_f64(&[&sides[0], &sides[1]])?;
    let gain = 10_f64.powf((TUNE_LUFS - meter.loudness_global()?) / 20.0);
    sides.iter_mut().for_each(|side| amplify(side, gain));
    limit(&mut sides, rate.into())?;
    Ok(sides)
}

/// Turns a loop down around each peak, before it as well as after.
fn limit(sides: &mut Sides, rate: f64) -> Result<()> {
    let allowed = |(left, right): (&f64, &f64)| (TUNE_PEAK / peak(&[*left, *right])).min(1.0);
    let mut gains: Vec<f64> = sides[0].iter().zip(&sides[1]).map(allowed).collect();
    let frames = gains.len();
    // Two laps carry each slope across the seam.
    let laps = || (0..2 * frames).map(|frame| (frame % frames, (frame + 1) % frames));
    for (frame, next) in laps() {
        gains[next] = gains[next].min(gains[frame] + RELEASE / rate);
    }
    for (frame, next) in laps().rev() {
        gains[frame] = gains[frame].min(gains[next] + ATTACK / rate);
    }
    if let Some(frame) = gains.iter().position(|&gain| gain < LEAST_GAIN) {
        bail!("it peaks too high at {:.1} s", frame as f64 / rate);
    }
    for side in sides {
        side.iter_mut().zip(&gains).for_each(|(sample, gain)| *sample *= gain);
    }
    Ok(())
}

fn amplify(sound: &mut [f64], gain: f64) {
    sound.iter_mut().for_each(|sample| *sample *= gain);
}

fn peak(sound: &[f64]) -> f64 {
    sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(sound: &[f64]) -> f64 {
    (sound.iter().map(|sample| sample * sample).sum::<f64>() / sound.len() as f64).sqrt()
}
