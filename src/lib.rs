pub mod files;
pub mod geometry;
pub mod level;
pub mod map;
pub mod world;
