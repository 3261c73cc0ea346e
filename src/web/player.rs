//! A running game, as the page drives it. Keys, buttons and axes come by their names.

use std::path::{Path, PathBuf};

use glam::{dvec2, ivec2};
use serde_json::json;
use strum::IntoEnumIterator;
use wasm_bindgen::prelude::*;

use super::library::Library;
use super::page::{self, Browser, Page};
use super::{dropped, storage};
use crate::frames::{FrameLoop, Pacing};
use crate::input::{Control, Device, Key, PadId, Signal};
use crate::level::Game;
use crate::scene::Viewport;
use crate::screens::{App, Setup};
use crate::world::{Replay, Status, World};

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| page::log_error(&panic.to_string())));
}

#[wasm_bindgen]
pub struct Player {
    frames: FrameLoop,
    browser: Browser,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// With the level to start in, if not at the title.
    Packed(Option<usize>),
    Dropped,
}

#[wasm_bindgen]
impl Player {
    /// The page's own game. `level` counts from 0.
    pub fn packed(
        page: Page,
        library: &Library,
        name: String,
        maps: Vec<String>,
        level: Option<usize>,
        width: i32,
        height: i32,
    ) -> Result<Self, JsError> {
        let maps = maps.into_iter().map(PathBuf::from).collect();
        let mut game = Game::with_levels(&library.files(), maps)?;
        game.packed_name = Some(name);
        Self::new(page, game, Source::Packed(level), width, height)
    }

    /// The game that is somewhere in `library`. It is over when it is quit.
    pub fn dropped(
        page: Page,
        library: &Library,
        width: i32,
        height: i32,
    ) -> Result<Self, JsError> {
        Self::new(page, dropped::open(&library.files())?, Source::Dropped, width, height)
    }

    pub fn frame(&mut self) {
        let Ok(_) = self.frames.frame(&mut self.browser);
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        self.frames.app.viewport().size = ivec2(width, height);
        self.frames.repaint();
    }

    /// `letter` is what is printed on the key. Returns whether the game has a use for it.
    pub fn key(&mut self, code: &str, letter: Option<String>, is_down: bool) -> bool {
        let Ok(key) = code.parse::<Key>() else { return false };
        let app = &mut self.frames.app;
        let is_used = app.has_use_for(key);
        if let Some(letter) = letter {
            app.learn_letter(key, &letter);
        }
        app.signal(Signal::Key(key, is_down));
        is_used
    }

    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, pad: PadId, name: &str, is_down: bool) {
        if let Ok(button) = name.parse() {
            self.frames.app.signal(Signal::Button(pad, button, is_down));
        }
    }

    #[wasm_bindgen(js_name = padAxis)]
    pub fn pad_axis(&mut self, pad: PadId, name: &str, value: f32) {
        if let Ok(axis) = name.parse() {
            self.frames.app.signal(Signal::Axis(pad, axis, value));
        }
    }

    pub fn unplug(&mut self, pad: PadId) {
        self.frames.app.signal(Signal::Unplugged(pad));
    }

    #[wasm_bindgen(js_name = expectTouch)]
    pub fn expect_touch(&mut self) {
        self.frames.app.expect_device(Device::Touch);
    }

    pub fn touch(&mut self, name: &str, is_down: bool) {
        if let Some(control) = Control::iter().find(|control| control.to_string() == name) {
            self.frames.app.signal(Signal::Touch(control, is_down));
        }
    }

    /// Their names, with spaces between.
    #[wasm_bindgen(js_name = touchButtons)]
    pub fn touch_buttons(&self) -> String {
        let buttons = self.frames.app.touch_buttons();
        buttons.iter().map(Control::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Returns whether a click there would do anything.
    pub fn point(&mut self, x: f64, y: f64) -> bool {
        self.frames.app.point(dvec2(x, y)).is_some()
    }

    pub fn click(&mut self, x: f64, y: f64) {
        self.frames.app.click(dvec2(x, y));
    }

    #[wasm_bindgen(js_name = clickBack)]
    pub fn click_back(&mut self) {
        self.frames.app.click_back();
    }

    /// Returns whether there is a slider there, which follows `point` until `release`.
    pub fn grab(&mut self, x: f64, y: f64) -> bool {
        self.frames.app.grab(dvec2(x, y))
    }

    pub fn release(&mut self) {
        self.frames.app.release();
    }

    #[wasm_bindgen(js_name = turnWheel)]
    pub fn turn_wheel(&mut self, notches: f64) {
        self.frames.app.turn_wheel(notches);
    }

    pub fn focus(&mut self, has_focus: bool) {
        self.frames.app.signal(Signal::Focus(has_focus));
    }

    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(&mut self, is_full: bool) {
        self.frames.app.set_full_screen(is_full);
    }

    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing(&self) -> bool {
        self.frames.app.is_live()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.frames.app.is_over()
    }

    /// The screen, and the level in play with the hero's place in it, as JSON.
    pub fn state(&self) -> String {
        let app = &self.frames.app;
        let level = app.world().map(|world| {
            let [x, y] = world.position();
            let map = world.level.map.path.to_string_lossy();
            json!({ "map": map, "x": x, "y": y, "score": world.score() })
        });
        json!({ "screen": app.screen_name(), "level": level }).to_string()
    }

    /// Runs a replay on a level with nothing shown, and tells how it ends, as JSON.
    pub fn replay(&self, level: usize, text: &str) -> Result<String, JsError> {
        let replay = Replay::parse(Path::new("replay"), text)?;
        let mut world = World::new(self.frames.app.game().load(level)?.into())?;
        let mut ticks = 0_u64;
        for buttons in replay.into_ticks() {
            if world.status() != Status::Playing {
                break;
            }
            world.step(buttons, &mut Vec::new());
            ticks += 1;
        }
        let [x, y] = world.position();
        let finished = world.status() == Status::Finished;
        let end =
            json!({ "finished": finished, "ticks": ticks, "score": world.score(), "x": x, "y": y });
        Ok(end.to_string())
    }
}

impl Player {
    fn new(
        page: Page,
        game: Game,
        source: Source,
        width: i32,
        height: i32,
    ) -> Result<Self, JsError> {
        let setup = Setup {
            saves: storage::saves(&page, &game),
            viewport: Viewport { size: ivec2(width, height), zoom: None },
            level: match source {
                Source::Packed(level) => level,
                Source::Dropped => None,
            },
            replay: None,
            records: false,
            has_tools: source == Source::Dropped,
            can_quit: source == Source::Dropped,
        };
        let frames = FrameLoop::new(App::new(game, setup)?, Pacing::Display);
        Ok(Self { frames, browser: Browser::new(page) })
    }
}
