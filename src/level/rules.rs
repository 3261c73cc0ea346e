//! What a map's own properties set: how the hero moves, what it must put up with, and the view.

use std::path::PathBuf;

use glam::{IVec2, ivec2};

use super::settings::{self as set, Settings};
use super::units::{self, CELL, FINE, dots, speed, ticks};
use crate::files::{self, Problem};
use crate::map::{Map, Properties};

/// The hero's usual width and height, in tiles.
pub const HERO_TILES: [f64; 2] = [0.7, 0.9];

#[derive(Debug)]
pub struct Rules {
    pub title: String,
    pub music: Music,
    /// In ticks.
    pub par: Option<u32>,
    pub hearts: u8,
    pub lives: Option<u32>,
    pub wall_jump: bool,
    /// Ticks that a full meter lasts.
    pub hunger: Option<u32>,
    /// The deadly line's speed at a score of 0.
    pub autoscroll: Option<i32>,
    pub seed: u64,
    /// How far from the hero, in dots, things are awake.
    pub waking_range: IVec2,
    /// In tiles.
    pub view_height: f64,
    pub margins: Margins,
    pub movement: Movement,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Music {
    Silence,
    BuiltIn(&'static str),
    File(PathBuf),
}

/// Shares of the view. A side that is `None` is wider while the hero heads that way.
#[derive(Clone, Copy, Debug)]
pub struct Margins {
    pub left: Option<f64>,
    pub right: Option<f64>,
    pub top: f64,
    pub bottom: f64,
}

/// Lengths are in dots, speeds in fines a tick, and changes of speed in fines a tick a tick.
#[derive(Debug)]
pub struct Movement {
    /// How many times its usual size the hero is.
    pub scale: f64,
    pub size: IVec2,
    pub run: i32,
    pub ground_grip: i32,
    pub air_grip: i32,
    pub gravity: i32,
    pub jump: i32,
    pub fall: i32,
    pub climb: i32,
    pub wall_slide: i32,
    /// The highest lip that is walked over.
    pub step: i32,
    /// How far a head slides aside to get past a corner.
    pub slip: i32,
    /// How deep a hazard or an enemy must cut before it counts.
    pub graze: i32,
}

impl Music {
    pub const BUILT_IN: [&str; 5] = ["meadow", "cavern", "citadel", "title", "ending"];

    /// The music that `written`, found in `file`, names.
    pub fn named(file: &std::path::Path, written: &str) -> Self {
        match Self::BUILT_IN.into_iter().find(|name| written.eq_ignore_ascii_case(name)) {
            Some(name) => Self::BuiltIn(name),
            None if written.eq_ignore_ascii_case("none") => Self::Silence,
            None => Self::File(files::resolve(file, written)),
        }
    }
}

impl Rules {
    /// `hero` is the hero's width and height in tiles, before `scale`.
    pub fn read(
        map: &Map,
        defaults: &Properties,
        hero: [f64; 2],
        scale: f64,
    ) -> Result<Self, Problem> {
        let given = &Settings([&map.properties, defaults].into_iter().collect());
        let positive = |number: f64| Some(number).filter(|number| *number > 0.0);
        let file_name = map.path.file_stem().unwrap_or_default().to_string_lossy();
        let movement = Movement::read(given, hero, scale)?;
        Ok(Self {
            title: given
                .find(&set::TITLE)
                .map_or(file_name.replace('_', " "), |it| it.text().into()),
            music: given
                .find(&set::MUSIC)
                .map_or(Music::BuiltIn("meadow"), |it| Music::named(&it.origin.0, it.text())),
            par: positive(given.number(&set::PAR)?).map(ticks),
            hearts: given.whole(&set::HEARTS)? as u8,
            lives: Some(given.whole(&set::LIVES)? as u32).filter(|lives| *lives > 0),
            wall_jump: given.flag(&set::WALL_JUMP)?,
            hunger: positive(given.amount(&set::HUNGER, 30.0)?).map(|it| ticks(it).max(1)),
            autoscroll: positive(given.amount(&set::AUTOSCROLL, 3.0)? * scale).map(speed),
            seed: given.whole(&set::SEED)? as u64,
            waking_range: waking_range(given.number(&set::VIEW_HEIGHT)?, scale),
            view_height: positive(given.number(&set::VIEW_HEIGHT)?)
                .map_or_else(|| usual_view_height(map, scale), |tiles| tiles.max(4.0)),
            margins: Margins {
                left: positive(given.number(&set::MARGIN_LEFT)?),
                right: positive(given.number(&set::MARGIN_RIGHT)?),
                top: given.number(&set::MARGIN_TOP)?,
                bottom: given.number(&set::MARGIN_BOTTOM)?,
            },
            movement,
        })
    }
}

/// Past the edge of any usual window. Only a view that was asked to be larger than usual widens it.
fn waking_range(view_height: f64, scale: f64) -> IVec2 {
    let height = view_height.max(17.0 * scale);
    ivec2(dots(height * 1.7), dots(height))
}

/// Large art is meant to be seen large, and a low map to fill the view.
fn usual_view_height(map: &Map, scale: f64) -> f64 {
    let for_art = (19.3 - map.tile_size.y * scale * 0.073).clamp(10.0, 17.0) * scale;
    for_art.min(f64::from(map.cells.size().y).max(10.0).max(5.0 * scale))
}

impl Movement {
    fn read(given: &Settings, [width, height]: [f64; 2], scale: f64) -> Result<Self, Problem> {
        let scaled = |setting| given.number(setting).map(|number| number * scale);
        let run = speed(scaled(&set::RUN_SPEED)?);
        // Gravity eases at the top, which adds about a tick to the rise.
        let rise = f64::from(ticks(given.number(&set::JUMP_TIME)?) - 1);
        let jump_height = scaled(&set::JUMP_HEIGHT)? * f64::from(CELL * FINE);
        let gravity = ((2.0 * jump_height / (rise * rise)).round() as i32).max(1);
        let mut movement = Self {
            scale,
            size: ivec2(dots(width * scale), dots(height * scale)),
            run,
            ground_grip: run / 6 + 1,
            air_grip: run / 9 + 1,
            gravity,
            jump: 0,
            fall: speed(scaled(&set::FALL_SPEED)?),
            climb: speed(scaled(&set::CLIMB_SPEED)?),
            wall_slide: speed(4.0 * scale),
            step: dots(0.125 * scale),
            slip: dots(0.25 * scale),
            graze: dots(0.125 * scale),
        };
        movement.jump = movement.launch(units::dots(scaled(&set::JUMP_HEIGHT)?));
        Ok(movement)
    }

    /// The upward speed that carries a body `height` dots.
    pub fn launch(&self, height: i32) -> i32 {
        let gravity = i64::from(self.gravity);
        let speed = (2 * gravity * i64::from(height.max(0)) * i64::from(FINE)).isqrt();
        // The first tick goes by at full speed, which is worth half a tick of gravity.
        (speed - gravity / 2).clamp(1, 1 << 20) as i32
    }
}
