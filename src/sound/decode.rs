//! A sound file's samples.

use std::io::Cursor;

use rodio::Decoder;
use rodio::decoder::LoopedDecoder;

use super::SoundFile;
use crate::files::{Bytes, Problem};

impl SoundFile {
    pub fn decode(&self) -> Result<Decoder<Cursor<Bytes>>, Problem> {
        Decoder::try_from(Cursor::new(self.read()?)).map_err(|_| self.no_sound())
    }

    pub(super) fn decode_looped(&self) -> Result<LoopedDecoder<Cursor<Bytes>>, Problem> {
        Decoder::new_looped(Cursor::new(self.read()?)).map_err(|_| self.no_sound())
    }

    fn no_sound(&self) -> Problem {
        Problem::new(
            &self.path,
            "is not a sound that can be read: use WAV, Ogg Vorbis, MP3 or FLAC",
        )
    }
}
