//! The desktop host: what the game needs of an operating system.

mod disk;
pub mod png;
mod quiet;
mod speaker;
pub mod window;
pub mod write;
