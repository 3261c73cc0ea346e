//! A sound file's samples.

use std::io::Cursor;

use rodio::Decoder;
use rodio::decoder::{DecoderBuilder, LoopedDecoder};

use super::SoundFile;
use crate::files::{Bytes, Problem};

impl SoundFile {
    pub fn decode(&self) -> Result<Decoder<Cursor<Bytes>>, Problem> {
        self.decoder()?.build().map_err(|_| self.no_sound())
    }

    pub(super) fn decode_looped(&self) -> Result<LoopedDecoder<Cursor<Bytes>>, Problem> {
        self.decoder()?.build_looped().map_err(|_| self.no_sound())
    }

    fn decoder(&self) -> Result<DecoderBuilder<Cursor<Bytes>>, Problem> {
        let bytes = self.read()?;
        let mut decoder = Decoder::builder();
        // An Ogg's padding, a gap in a loop, is cut off only if its last page can be found. Given
        // the size of an MP3, the decoder guesses its length and may stop early.
        if bytes.starts_with(b"OggS") {
            decoder = decoder.with_byte_len(bytes.len() as u64);
        }
        Ok(decoder.with_data(Cursor::new(bytes)))
    }

    fn no_sound(&self) -> Problem {
        Problem::new(
            &self.path,
            "is not a sound that can be read: use WAV, Ogg Vorbis, MP3 or FLAC",
        )
    }
}
