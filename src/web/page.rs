//! What the page does for the game.

use std::convert::Infallible;
use std::time::Duration;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use super::rgba;
use crate::frames::Host;
use crate::map::Colour;
use crate::paint::{DrawList, cpu};
use crate::screens::{App, Request};
use crate::sound::{Cue, LONGEST_EFFECT, SoundBank, SoundCommand};

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "
export interface Page {
  /** In milliseconds. As a frame begins, it is the time of the display's refresh. */
  now(): number;
  paint(rgba: Uint8ClampedArray<ArrayBuffer>, width: number, height: number): void;
  setEffects(names: string[]): void;
  setGains(music: number, effects: number): void;
  playEffect(name: string, pitch: number, gain: number, mostSeconds: number): void;
  playMusic(name: string | undefined): void;
  rumble(strength: number): void;
  setFullScreen(isWanted: boolean): void;
  warn(warning: string): void;
  readSave(name: string): string | undefined;
  writeSave(name: string, text: string): void;
  listSaves(): string[];
}";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;

    #[wasm_bindgen(method)]
    fn now(this: &Page) -> f64;
    #[wasm_bindgen(method)]
    fn paint(this: &Page, rgba: Clamped<&[u8]>, width: i32, height: i32);
    #[wasm_bindgen(method, js_name = setEffects)]
    fn set_effects(this: &Page, names: Vec<String>);
    #[wasm_bindgen(method, js_name = setGains)]
    fn set_gains(this: &Page, music: f32, effects: f32);
    #[wasm_bindgen(method, js_name = playEffect)]
    fn play_effect(this: &Page, name: &str, pitch: f32, gain: f32, most_seconds: f64);
    #[wasm_bindgen(method, js_name = playMusic)]
    fn play_music(this: &Page, name: Option<String>);
    #[wasm_bindgen(method)]
    fn rumble(this: &Page, strength: f32);
    #[wasm_bindgen(method, js_name = setFullScreen)]
    fn set_full_screen(this: &Page, is_wanted: bool);
    #[wasm_bindgen(method)]
    fn warn(this: &Page, warning: &str);
    #[wasm_bindgen(method, js_name = readSave)]
    pub fn read_save(this: &Page, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = writeSave)]
    pub fn write_save(this: &Page, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = listSaves)]
    pub fn list_saves(this: &Page) -> Vec<String>;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(message: &str);
}

pub struct Browser {
    page: Page,
    sounds: SoundBank,
    pixels: Vec<Colour>,
}

impl Browser {
    pub fn new(page: Page) -> Self {
        Self { page, sounds: SoundBank::default(), pixels: Vec::new() }
    }

    fn sound(&mut self, command: SoundCommand) {
        match command {
            SoundCommand::Bank(bank) => {
                let names = Cue::names().filter_map(|name| Some(bank.effect(name)?.packed_name()));
                self.page.set_effects(names.collect());
                self.sounds = bank;
            }
            SoundCommand::Volumes(volumes) => {
                self.page.set_gains(volumes.music_gain(), volumes.effects_gain());
            }
            SoundCommand::Music(music) => {
                self.page.play_music(self.sounds.music(&music).map(|file| file.packed_name()));
            }
            SoundCommand::Play(Cue { name, pitch, volume }) => {
                let Some(name) = self.sounds.effect(name).map(|it| it.packed_name()) else {
                    return;
                };
                self.page.play_effect(&name, pitch, volume, LONGEST_EFFECT.as_secs_f64());
            }
        }
    }
}

impl Host for Browser {
    type Error = Infallible;

    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.page.now().max(0.0) / 1000.0)
    }

    /// The page passes on what the pads do before it asks for a frame.
    fn poll(&mut self, _app: &mut App) {}

    fn handle(&mut self, request: Request) {
        match request {
            Request::Sound(command) => self.sound(command),
            Request::Rumble(strength) => self.page.rumble(strength),
            Request::FullScreen(is_wanted) => self.page.set_full_screen(is_wanted),
            Request::Warn(warning) => self.page.warn(&warning),
            // A page has one thread, so a job is given no time, and answers that it ran out.
            Request::Run(job) => (job.work)(&|| false),
        }
    }

    fn paint(&mut self, list: &DrawList) -> Result<(), Infallible> {
        self.pixels.resize(list.size.element_product() as usize, Colour::CLEAR);
        cpu::paint(list, &mut self.pixels);
        rgba::convert(&mut self.pixels);
        self.page.paint(Clamped(bytemuck::cast_slice(&self.pixels)), list.size.x, list.size.y);
        Ok(())
    }
}
