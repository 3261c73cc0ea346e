//! The desktop host: what the game needs of an operating system.

mod disk;
pub mod icon;
pub mod message_box;
pub mod packed;
mod pads;
pub mod png;
mod quiet;
pub mod run;
pub mod saves;
mod services;
mod speaker;
pub mod stats;
pub mod stop;
pub mod terminal;
mod watch;
pub mod window;
pub mod write;
