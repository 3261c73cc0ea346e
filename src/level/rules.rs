//! What a map's own properties set: how the hero moves, what it must put up with, and the view.

use std::path::PathBuf;

use glam::{IVec2, ivec2};

use super::movement::{Movement, Powers};
use super::property::{PropertyStack, of_maps};
use super::units::{Dots, Fines, Ticks};
use crate::files::{self, Problem};
use crate::map::Map;

/// The most tiles that are in view unless a map asks for more.
const USUAL_VIEW: f64 = 17.0;
/// The hero's usual width and height, in tiles.
pub const HERO_TILES: [f64; 2] = [0.7, 0.9];

#[derive(Debug)]
pub struct Rules {
    pub title: String,
    pub music: Music,
    pub par: Option<Ticks>,
    pub hearts: u8,
    pub lives: Option<u32>,
    /// How long a full meter lasts.
    pub hunger: Option<Ticks>,
    /// The deadly line's speed at a score of 0.
    pub autoscroll: Option<Fines>,
    pub seed: u64,
    /// How far from the hero, in dots, things are awake.
    pub waking_range: IVec2,
    /// In tiles. It is 0, for the usual, only until `fit_view`.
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

impl Margins {
    fn read(given: &PropertyStack) -> Result<Self, Problem> {
        let positive = |share: f64| (share > 0.0).then_some(share);
        Ok(Self {
            left: positive(given.number(&of_maps::MARGIN_LEFT)?),
            right: positive(given.number(&of_maps::MARGIN_RIGHT)?),
            top: given.number(&of_maps::MARGIN_TOP)?,
            bottom: given.number(&of_maps::MARGIN_BOTTOM)?,
        })
    }

    /// Where they were not `given`, they keep the hero near the middle, as it may go any way.
    fn centred(self, given: &PropertyStack) -> Self {
        Self {
            left: self.left.or(Some(0.47)),
            right: self.right.or(Some(0.47)),
            top: if given.is_given(&of_maps::MARGIN_TOP) { self.top } else { 0.49 },
            bottom: if given.is_given(&of_maps::MARGIN_BOTTOM) { self.bottom } else { 0.42 },
        }
    }
}

impl Music {
    pub const BUILT_IN: [&str; 8] =
        ["meadow", "cavern", "citadel", "frost", "village", "boss", "title", "ending"];

    pub const USUAL: Self = Self::BuiltIn("meadow");

    pub fn given(given: &PropertyStack) -> Option<Self> {
        given.find(&of_maps::MUSIC).map(|it| Self::named(&it.origin.0, it.text()))
    }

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
        given: &PropertyStack,
        hero: [f64; 2],
        scale: f64,
    ) -> Result<Self, Problem> {
        let positive = |number: f64| Some(number).filter(|number| *number > 0.0);
        let file_name = map.path.file_stem().unwrap_or_default().to_string_lossy();
        let mut movement = Movement::new(Powers::read(given)?, hero, scale);
        let mut margins = Margins::read(given)?;
        if given.bool(&of_maps::TOP_DOWN)? {
            movement = movement.top_down();
            margins = margins.centred(given);
        }
        Ok(Self {
            title: given
                .find(&of_maps::TITLE)
                .map_or(file_name.replace('_', " "), |it| it.text().into()),
            music: Music::given(given).unwrap_or(Music::USUAL),
            par: positive(given.number(&of_maps::PAR)?).map(Ticks::from_seconds),
            hearts: given.whole(&of_maps::HEARTS)? as u8,
            lives: Some(given.whole(&of_maps::LIVES)? as u32).filter(|lives| *lives > 0),
            hunger: positive(given.amount(&of_maps::HUNGER, 30.0)?)
                .map(|seconds| Ticks::from_seconds(seconds).max(Ticks::ONE)),
            autoscroll: positive(given.amount(&of_maps::AUTOSCROLL, 3.0)? * scale)
                .map(Fines::from_tiles_a_second),
            seed: given.whole(&of_maps::SEED)? as u64,
            waking_range: waking_range(given.number(&of_maps::VIEW_HEIGHT)?, scale),
            view_height: positive(given.number(&of_maps::VIEW_HEIGHT)?)
                .map_or(0.0, |tiles| tiles.max(4.0)),
            margins,
            movement,
        })
    }

    /// Unless the map says how much is in view, large art is seen large, and a low room fills the
    /// view. `room_height` is in pixels.
    pub fn fit_view(&mut self, map: &Map, room_height: f64) {
        if self.view_height > 0.0 {
            return;
        }
        let (tile, scale) = (map.tile_size.y, self.movement.scale);
        let for_art = (19.3 - tile * scale * 0.073).clamp(10.0, USUAL_VIEW) * scale;
        self.view_height = for_art.min((room_height / tile).max(10.0).max(5.0 * scale));
    }
}

/// Past the edge of any usual window. Only a view that was asked to be larger than usual widens it.
fn waking_range(view_height: f64, scale: f64) -> IVec2 {
    let height = view_height.max(USUAL_VIEW * scale);
    ivec2(Dots::from_tiles(height * 1.7).0, Dots::from_tiles(height).0)
}
