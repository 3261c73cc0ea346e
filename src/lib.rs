//! Tilehop plays platformer maps from the Tiled editor.
//!
//! The library loads a map as a [`Level`], and steps a [`World`] through it by the same rules that
//! players get, with no window:
//!
//! ```
//! use tilehop::{Buttons, Game, World};
//!
//! # fn main() -> Result<(), tilehop::Problem> {
//! let game = Game::open("maps/level_1.tmx".as_ref())?;
//! let mut world = World::new(game.load(0)?.into())?;
//! let (start, mut events) = (world.position(), Vec::new());
//! for _ in 0..30 {
//!     world.step(Buttons::RIGHT | Buttons::JUMP, &mut events);
//! }
//! assert!(world.position()[0] > start[0]);
//! assert!(events.iter().any(|event| event.name() == "jump"));
//! # Ok(())
//! # }
//! ```

#![warn(missing_docs)]
// Only the desktop's build has a use for everything, so that is where dead code is found.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

// Data flows one way: a module imports only from those above it.
mod geometry;

mod files;

mod map;

mod palette;

// These four are the rules, and know each other: a kind's file is read from a level and run in a
// world.
mod behaviours;
mod kinds;
mod level;
mod world;

mod prove;

mod adopt;

mod paint;

mod input;

mod scene;

mod sound;

mod save;

mod screens;

mod frames;

// Only a page calls it, but every build checks it.
#[allow(dead_code)]
mod web;

#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(not(target_arch = "wasm32"))]
mod author;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod testing;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::{run, run_player};
pub use files::Problem;
pub use level::{Game, Level};
pub use world::{Buttons, Event, Replay, Status, World};
