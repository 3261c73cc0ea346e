//! Any sound as one unbroken stretch of stereo.
//!
//! `rodio` starts its resampler anew for each span of a source, such as a packet of an Ogg, and
//! that clicks. It also drops all channels past the second, where a voice may be.

use std::num::NonZero;
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

pub const STEREO: ChannelCount = NonZero::new(2).unwrap();
/// How much of each channel past the second is heard on either side.
const OTHER_CHANNELS: f32 = 0.5;

pub struct Stereo<S> {
    source: S,
    channels: u16,
    rate: SampleRate,
    /// The second half of the frame whose first has been given.
    right: Option<f32>,
}

impl<S: Source> Stereo<S> {
    pub fn new(source: S) -> Self {
        Self { channels: source.channels().get(), rate: source.sample_rate(), source, right: None }
    }
}

impl<S: Source> Iterator for Stereo<S> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(right) = self.right.take() {
            return Some(right);
        }
        let left = self.source.next()?;
        let right = if self.channels > 1 { self.source.next()? } else { left };
        let others: f32 = (2..self.channels).filter_map(|_| self.source.next()).sum();
        self.right = Some(right + others * OTHER_CHANNELS);
        Some(left + others * OTHER_CHANNELS)
    }
}

impl<S: Source> Source for Stereo<S> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
