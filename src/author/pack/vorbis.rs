//! Compresses a sound for the web, to a format that loops with no gap.

use std::num::NonZero;

use rodio::Source;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder, VorbisError};

use crate::files::{self, Bytes, Problem};
use crate::sound::{SoundFile, Stereo};

const QUALITY: f32 = 0.4;
const BLOCK_FRAMES: usize = 4096;

/// `sound` as Ogg Vorbis, unless it is that or MP3 already.
pub fn compressed(sound: &SoundFile) -> Result<Bytes, Problem> {
    if files::has_extension(&sound.path, &["ogg", "mp3"]) {
        return sound.read();
    }
    let source = sound.decode()?;
    let channels = if source.channels().get() == 1 { 1 } else { 2 };
    let encoded = encode(Stereo::new(source), channels);
    let failed = |error| Problem::new(&sound.path, format!("could not be compressed: {error}"));
    encoded.map(Bytes::Owned).map_err(failed)
}

/// Keeps the first `channels` of `stereo`.
fn encode(mut stereo: impl Source, channels: u8) -> Result<Vec<u8>, VorbisError> {
    let count = NonZero::new(channels).unwrap_or(NonZero::<u8>::MIN);
    let mut encoder =
        VorbisEncoderBuilder::new_with_serial(stereo.sample_rate(), count, Vec::new(), 1)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
                target_quality: QUALITY,
            })
            .build()?;
    loop {
        let samples: Vec<f32> = stereo.by_ref().take(2 * BLOCK_FRAMES).collect();
        let frames = samples.as_chunks::<2>().0;
        if frames.is_empty() {
            return encoder.finish();
        }
        let channel = |side: u8| frames.iter().map(|frame| frame[usize::from(side)]).collect();
        encoder.encode_audio_block((0..channels).map(channel).collect::<Vec<Vec<f32>>>())?;
    }
}
