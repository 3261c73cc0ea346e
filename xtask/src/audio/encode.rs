//! Writes sound files: effects as mono 16-bit WAV, and music as stereo Ogg Vorbis.

use std::io::Cursor;
use std::num::NonZero;
use std::path::Path;

use anyhow::{Context, Result};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use super::stereo::Sides;

/// Just under 0 Vorbis uses longer blocks, which store these tunes as truly in a tenth less room.
const QUALITY: f32 = -0.02;
const BLOCK_FRAMES: usize = 4096;
/// A stream's serial number is random unless it is given.
const SERIAL: i32 = 1;

pub fn wav(sound: &[f64], sample_rate: u32, path: &Path) -> Result<()> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    for sample in sound {
        writer.write_sample((sample * f64::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    save(bytes.get_ref(), path)
}

pub fn ogg(sides: &Sides, sample_rate: u32, path: &Path) -> Result<()> {
    let strategy = VorbisBitrateManagementStrategy::QualityVbr { target_quality: QUALITY };
    let (rate, channels) = (NonZero::try_from(sample_rate)?, NonZero::try_from(2)?);
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, channels, Vec::new(), SERIAL)
        .bitrate_management_strategy(strategy)
        .build()?;
    let narrow = |block: &[f64]| block.iter().map(|&sample| sample as f32).collect::<Vec<_>>();
    for (left, right) in sides[0].chunks(BLOCK_FRAMES).zip(sides[1].chunks(BLOCK_FRAMES)) {
        encoder.encode_audio_block([narrow(left), narrow(right)])?;
    }
    save(&encoder.finish()?, path)
}

fn save(bytes: &[u8], path: &Path) -> Result<()> {
    std::fs::create_dir_all(path.parent().context("a sound needs a folder")?)?;
    std::fs::write(path, bytes).with_context(|| path.display().to_string())
}
