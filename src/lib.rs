pub mod author;
mod cli;
pub mod files;
pub mod geometry;
pub mod level;
pub mod map;
pub mod paint;
pub mod prove;
pub mod scene;
pub mod world;
pub use cli::run;
#[cfg(test)]
mod testing;
