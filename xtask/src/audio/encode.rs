//! Writes mono 16-bit sound files.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use flacenc::bitsink::ByteSink;
use flacenc::component::BitRepr;
use flacenc::error::Verify;
use flacenc::source::MemSource;

const FLAC_BLOCK: usize = 2048;

pub fn wav(samples: &[i16], sample_rate: u32, path: &Path) -> Result<()> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()?;
    save(bytes.get_ref(), path)
}

pub fn flac(samples: &[i16], sample_rate: u32, path: &Path) -> Result<()> {
    let config = flacenc::config::Encoder::default().into_verified().map_err(|(_, error)| error)?;
    let samples: Vec<i32> = samples.iter().map(|&sample| sample.into()).collect();
    let source = MemSource::from_samples(&samples, 1, 16, sample_rate as usize);
    let stream = flacenc::encode_with_fixed_block_size(&config, source, FLAC_BLOCK);
    let mut stream = stream.map_err(|error| anyhow!("{error}"))?;
    // flacenc counts the short last block as the minimum, which makes the header describe a
    // stream of variable blocks. A strict decoder may then refuse its fixed ones.
    stream.stream_info_mut().set_block_sizes(FLAC_BLOCK, FLAC_BLOCK)?;
    let mut bytes = ByteSink::new();
    stream.write(&mut bytes).map_err(|error| anyhow!("{error}"))?;
    save(bytes.as_slice(), path)
}

fn save(bytes: &[u8], path: &Path) -> Result<()> {
    std::fs::create_dir_all(path.parent().context("a sound needs a folder")?)?;
    std::fs::write(path, bytes).with_context(|| path.display().to_string())
}
