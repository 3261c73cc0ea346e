//! Turns events into samples. A host plays them.

mod bank;
mod cue;
mod mixer;
mod stereo;
#[cfg(test)]
mod tests;

pub use bank::SoundBank;
pub use cue::{Cue, Jingle};
pub use mixer::{Mixer, SoundCommand, Volumes};
