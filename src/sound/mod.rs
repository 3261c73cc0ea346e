//! Turns events into sounds. A browser decodes and mixes them itself, and elsewhere the mixer does.

mod bank;
mod command;
mod cue;
#[cfg(not(target_arch = "wasm32"))]
mod decode;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
#[cfg(not(target_arch = "wasm32"))]
mod stereo;
#[cfg(test)]
mod tests;

pub use bank::{SoundBank, SoundFile};
pub use command::{LONGEST_EFFECT, SoundCommand, Volumes};
pub use cue::{Cue, Jingle};
#[cfg(not(target_arch = "wasm32"))]
pub use mixer::Mixer;
#[cfg(not(target_arch = "wasm32"))]
pub use stereo::Stereo;
