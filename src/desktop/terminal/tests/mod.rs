//! The terminal's parts, with a terminal emulator to read what they write.

mod keys;
#[cfg(unix)]
mod panic;
mod picture;

use glam::{IVec2, ivec2};

use crate::level::Game;
use crate::paint::marks::PIXELS_A_CHARACTER;
use crate::save::Saves;
use crate::scene::Viewport;
use crate::screens::{App, Setup};
use crate::testing::Plan;
use crate::testing::folder::Folder;

const SMALL: IVec2 = ivec2(80, 24);

/// The level of `plan`, in a terminal of `size`.
fn app(plan: &Plan, size: IVec2) -> App {
    let folder = Folder::new();
    let path = folder.path("level.tmx");
    crate::author::write_map(&path, &plan.sketch, crate::author::Theme::Meadow).unwrap();
    folder.write("level.tmx", plan.tmx());
    let setup = Setup {
        saves: Saves::in_memory(),
        viewport: Viewport { size: size * PIXELS_A_CHARACTER, zoom: None },
        level: None,
        replay: None,
        records: false,
        has_tools: false,
        can_quit: true,
    };
    App::new(Game::open(&path).unwrap(), setup).unwrap()
}
