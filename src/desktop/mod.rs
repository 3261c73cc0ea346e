//! The desktop host: what the game needs of an operating system.

pub mod quiet;
pub mod window;
