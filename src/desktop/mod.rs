//! The desktop host: what the game needs of an operating system.

mod disk;
pub mod icon;
pub mod message_box;
pub mod packed;
mod pads;
pub mod png;
mod quiet;
pub mod saves;
mod speaker;
pub mod stop;
pub mod window;
pub mod write;
