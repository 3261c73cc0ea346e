//! Effects and one looped piece of music in, a stream that never clips out.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::mixer::MixerSource;
use rodio::{ChannelCount, SampleRate, Source};
use rustc_hash::FxHashMap;

use super::stereo::{STEREO, Stereo};
use super::{Cue, LONGEST_EFFECT, SoundBank, SoundCommand, Volumes};
use crate::files::Problem;
use crate::level::rules::Music;

/// No sample is louder.
const CEILING: f32 = 0.95;
/// The share of the way back to full volume that the limiter goes with each sample.
const RELEASE: f32 = 2e-4;
/// How often the music looks whether it is to change its volume or stop.
const MUSIC_CONTROL: Duration = Duration::from_millis(5);
/// Music fades in and out over this many of those, so that a change of room does not jar.
const FADE_STEPS: u8 = 80;

pub struct Mixer {
    bank: SoundBank,
    volumes: Volumes,
    music: Music,
    clips: FxHashMap<&'static str, SamplesBuffer>,
    /// `None` while nothing listens.
    input: Option<rodio::mixer::Mixer>,
    /// The bits of an `f32`. The music that plays fades out when this is dropped.
    music_level: Arc<AtomicU32>,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            bank: SoundBank::default(),
            volumes: Volumes { music: 1.0, effects: 1.0 },
            music: Music::Silence,
            clips: FxHashMap::default(),
            input: None,
            music_level: Arc::default(),
        }
    }
}

impl Mixer {
    /// Starts a new stream, in which the music begins again.
    pub fn connect(&mut self, rate: SampleRate) -> Output {
        let (input, mix) = rodio::mixer::mixer(STEREO, rate);
        self.input = Some(input);
        // Whatever is wrong with the music was said when it was chosen.
        let _ = self.start_music();
        Output { mix, gain: 1.0 }
    }

    pub fn disconnect(&mut self) {
        self.input = None;
    }

    pub fn run(&mut self, command: SoundCommand) -> Result<(), Problem> {
        match command {
            SoundCommand::Bank(bank) => {
                self.bank = bank;
                self.clips.clear();
            }
            SoundCommand::Volumes(volumes) => {
                self.volumes = volumes;
                self.set_music_level();
            }
            SoundCommand::Music(music) if music == self.music => {}
            SoundCommand::Music(music) => {
                self.music = music;
                self.start_music()?;
            }
            SoundCommand::Play(cue) => self.play(cue)?,
        }
        Ok(())
    }

    fn set_music_level(&self) {
        self.music_level.store(self.volumes.music_gain().to_bits(), Ordering::Relaxed);
    }

    fn play(&mut self, cue: Cue) -> Result<(), Problem> {
        let Some(input) = &self.input else { return Ok(()) };
        if !self.clips.contains_key(cue.name) {
            let Some(file) = self.bank.effect(cue.name) else { return Ok(()) };
            let sound = file.decode()?;
            let (channels, rate) = (sound.channels(), sound.sample_rate());
            let samples: Vec<f32> = sound.take_duration(LONGEST_EFFECT).collect();
            self.clips.insert(cue.name, SamplesBuffer::new(channels, rate, samples));
        }
        let clip = self.clips[cue.name].clone().speed(cue.pitch);
        input.add(Stereo::new(clip).amplify(cue.volume * self.volumes.effects_gain()));
        Ok(())
    }

    fn start_music(&mut self) -> Result<(), Problem> {
        let is_change = Arc::weak_count(&self.music_level) > 0;
        self.music_level = Arc::default();
        self.set_music_level();
        let Some(input) = &self.input else { return Ok(()) };
        let Some(music) = self.bank.music(&self.music) else { return Ok(()) };
        let level = Arc::downgrade(&self.music_level);
        let music = Stereo::new(music.decode_looped()?).amplify(0.0).stoppable();
        let (mut gain, mut faded_in) = (0.0, if is_change { 0 } else { FADE_STEPS });
        input.add(music.periodic_access(MUSIC_CONTROL, move |music| {
            match level.upgrade() {
                Some(level) => {
                    gain = f32::from_bits(level.load(Ordering::Relaxed));
                    faded_in = (faded_in + 1).min(FADE_STEPS);
                }
                None if faded_in == 0 => music.stop(),
                None => faded_in -= 1,
            }
            music.inner_mut().set_factor(gain * f32::from(faded_in) / f32::from(FADE_STEPS));
        }));
        Ok(())
    }
}

/// The mix, behind a limiter. It is silent, not over, when nothing plays.
pub struct Output {
    mix: MixerSource,
    gain: f32,
}

impl Iterator for Output {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = self.mix.next().filter(|sample| sample.is_finite()).unwrap_or(0.0);
        self.gain = (self.gain + (1.0 - self.gain) * RELEASE).min(CEILING / sample.abs());
        Some(sample * self.gain)
    }
}

impl Source for Output {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.mix.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.mix.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
