//! Echo and reverb.

use anyhow::Result;

use super::text::Options;

/// No two share a small multiple, so that their repeats do not pile up into a pitch.
const COMB_SECONDS: [f64; 6] = [0.0293, 0.0337, 0.0379, 0.0419, 0.0461, 0.0523];
const DIFFUSER_SECONDS: [f64; 3] = [0.0017, 0.0051, 0.0113];
const DIFFUSION: f64 = 0.6;
/// The share of each repeat that is blurred into the next sample, which dulls it as a wall would.
const DAMPING: f64 = 0.4;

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
    pub fn answer(&self, sound: &[f64], rate: f64) -> Vec<f64> {
        let mut answer = vec![0.0; sound.len()];
        for seconds in COMB_SECONDS {
            // A thousandth, 60 dB down, is left after `reverb_seconds`.
            let feedback = 0.001_f64.powf(seconds / self.reverb_seconds);
            let gain = self.reverb / COMB_SECONDS.len() as f64;
            add(&mut answer, &repeats(sound, (seconds * rate) as usize, feedback), gain);
        }
        for seconds in DIFFUSER_SECONDS {
            diffuse(&mut answer, (seconds * rate) as usize);
        }
        add(&mut answer, &repeats(sound, (self.echo_seconds * rate) as usize, self.echo), 1.0);
        answer
    }
}

/// Mixes `sound` into the start of `bus`.
pub fn add(bus: &mut [f64], sound: &[f64], gain: f64) {
    bus.iter_mut().zip(sound).for_each(|(sum, sample)| *sum += sample * gain);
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
