//! Tests of the product as users meet it: the executable, and the library's public face.

mod adopting;
mod authoring;
mod campaign;
mod commands;
mod outputs;
#[cfg(feature = "player")]
mod players;
mod recording;
mod support;
#[cfg(unix)]
mod terminal;
mod window;
