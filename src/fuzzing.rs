//! What the targets in `fuzz/` do with their bytes. Any result will do, short of a panic or a hang.

use std::path::Path;
use std::sync::Arc;

use glam::ivec2;

use crate::author::{Sketch, Theme};
use crate::files::{self, Files};
use crate::level::{Game, Level};
use crate::map::{Colour, Map};
use crate::paint::{Canvas, cpu};
use crate::save;
use crate::scene::{Assets, ScreenEffects, Stage, Viewport};
use crate::world::{Buttons, Replay, World};

/// A map in XML or JSON, which may use the built-in art.
pub fn map(bytes: &[u8]) {
    let path = Path::new("maps/fuzzed.tmx");
    let level = Map::load(&Files::embedded_with(path, bytes.to_vec()), path).and_then(Level::plain);
    level.into_iter().for_each(play);
}

pub fn grid(bytes: &[u8]) {
    let path = Path::new("grid");
    if let Ok(sketch) = files::decode(path, bytes).and_then(|text| Sketch::parse(path, &text))
        && sketch.area.count() < 20_000
    {
        play(sketch.level(Theme::Meadow).expect("what we write, we read"));
    }
}

pub fn replay(bytes: &[u8]) {
    let path = Path::new("replay");
    if let Ok(replay) = files::decode(path, bytes).and_then(|text| Replay::parse(path, &text)) {
        assert_eq!(Replay::parse(path, &replay.to_string()), Ok(replay));
    }
}

pub fn saves(bytes: &[u8]) {
    save::round_trip(bytes);
}

/// A few ticks, and a frame.
fn play(level: Level) {
    thread_local!(static KIT: Assets = Assets::load(&Game::campaign().unwrap()).unwrap());
    let Ok(mut world) = World::new(Arc::new(level)) else { return };
    let viewport = Viewport { size: ivec2(64, 48), zoom: None };
    let mut stage = Stage::new(&world, viewport);
    for tick in 0..40 {
        let mut events = Vec::new();
        world.step(
            if tick % 16 < 12 { Buttons::RIGHT | Buttons::JUMP } else { Buttons::UP },
            &mut events,
        );
        stage.advance(&world, &events, None, viewport);
    }
    let (mut canvas, screen_effects) =
        (Canvas::default(), ScreenEffects { shake: true, flashes: true });
    KIT.with(|assets| {
        stage.draw(
            &mut canvas,
            assets,
            stage.view(viewport, 0.5, screen_effects),
            0.5,
            screen_effects,
        )
    });
    cpu::paint(&canvas.list, &mut [Colour::CLEAR; 64 * 48]);
}

/// The seeds, and each input that once found a fault.
#[test]
fn every_kept_input_is_survived() {
    for (name, target) in [
        ("xml", map as fn(&[u8])),
        ("json", map),
        ("grid", grid),
        ("replay", replay),
        ("saves", saves),
    ] {
        let inputs = Files::disk().list(&Path::new("fuzz/inputs").join(name)).unwrap();
        assert!(!inputs.is_empty());
        inputs.iter().for_each(|path| target(&std::fs::read(path).unwrap()));
    }
}
