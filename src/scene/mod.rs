//! Turns a map, and a world in it, into a draw list. Nothing here changes the rules.

mod actors;
pub mod assets;
mod camera;
mod captions;
mod depth;
mod effects;
mod fake_walls;
pub mod hud;
mod layers;
pub mod overlay;
pub mod picture;
pub mod room_map;
pub mod rooms;
mod stage;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod ui;
mod view;

pub use crate::level::hero_art::Pose;
pub use actors::hero::HeroFrame;
pub use actors::looks::is_drawn_with_built_in;
pub use assets::Assets;
pub use stage::{ScreenEffects, Stage};
pub use view::{View, Viewport};
