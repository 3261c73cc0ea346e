//! Pictures, all in one palette.

mod drawing;
pub mod font;
mod palette;
pub mod sprites;
pub mod worlds;
