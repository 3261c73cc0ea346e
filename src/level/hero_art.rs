//! The hero's tiles: which shows each pose, and how large they are drawn.

use std::path::Path;
use std::sync::Arc;

use glam::{DVec2, IVec2};
use strum::IntoEnumIterator;

use super::property::of_maps::HERO_HEIGHT;
use super::terrain::outline;
use crate::files::{Files, Problem};
use crate::geometry::Area;
use crate::map::{self, Tile};

/// Art keeps the scale of the map's pixels while its height is within this share of the body's.
const LEEWAY: f64 = 0.25;

/// Each is the class of a tile in the hero's tileset, or the `state` of a `player` tile.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, strum::EnumIter,
)]
#[strum(serialize_all = "snake_case")]
pub enum Pose {
    Idle,
    Run,
    Rise,
    Fall,
    Climb,
    Wall,
    Die,
    Ride,
    Cheer,
    Dash,
    Swim,
    Attack,
    Push,
    /// A jump in mid-air.
    Flip,
    Hurt,
    IdleUp,
    IdleDown,
    RunUp,
    RunDown,
    AttackUp,
    AttackDown,
    PushUp,
    PushDown,
}

impl Pose {
    /// What a hero that lacks it makes do with, the nearest first, before `idle`.
    fn stand_ins(self) -> &'static [&'static str] {
        match self {
            Self::Run => &["walk"],
            Self::Dash | Self::Push => &["run", "walk"],
            Self::Swim | Self::Flip => &["rise", "jump", "fall"],
            Self::Rise | Self::Fall | Self::Wall => &["jump", "fall", "rise"],
            Self::Die => &["hurt", "jump", "fall", "rise"],
            Self::Idle | Self::Climb | Self::Ride | Self::Cheer | Self::Attack | Self::Hurt => &[],
            Self::IdleUp | Self::IdleDown => &[],
            Self::RunUp => &["walk_up", "idle_up", "run", "walk"],
            Self::RunDown => &["walk_down", "idle_down", "run", "walk"],
            Self::AttackUp => &["idle_up", "attack"],
            Self::AttackDown => &["idle_down", "attack"],
            Self::PushUp => &["run_up", "walk_up", "idle_up", "push", "run", "walk"],
            Self::PushDown => &["run_down", "walk_down", "idle_down", "push", "run", "walk"],
        }
    }

    /// The same for a hero who faces `way`, where it has one for up and one for down.
    pub fn turned(self, way: IVec2) -> Self {
        let [up, down] = match self {
            Self::Idle => [Self::IdleUp, Self::IdleDown],
            Self::Run => [Self::RunUp, Self::RunDown],
            Self::Attack => [Self::AttackUp, Self::AttackDown],
            Self::Push => [Self::PushUp, Self::PushDown],
            _ => [self; 2],
        };
        match way.y {
            ..0 => up,
            0 => self,
            1.. => down,
        }
    }

    /// All that a tile may be called to be used as a pose.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        Self::iter().map(Into::into).chain(["walk", "jump", "walk_up", "walk_down"])
    }
}

#[derive(Clone, Debug)]
pub struct HeroArt {
    pub idle: Arc<Tile>,
    /// Each with its name in lower case.
    pub(super) poses: Vec<(String, Arc<Tile>)>,
    /// In the pixels of `idle`.
    pub hit_box: Area,
    /// How many of the map's pixels one of its own covers as its author drew or placed it. `None`
    /// for the built-in hero, which is always fitted to its body.
    pub drawn_scale: Option<f64>,
    /// Where a pose's tile does not say.
    pub faces_left: bool,
}

impl HeroArt {
    pub fn built_in(built_in: &Files) -> Result<Self, Problem> {
        let path = Path::new("resources/hero.tsx");
        let art = Self::of_tileset(&map::load_tileset(built_in, path)?);
        Ok(Self { drawn_scale: None, ..art.ok_or_else(|| Problem::new(path, "is damaged"))? })
    }

    /// From tiles whose classes are poses. `None` if none is `idle`.
    pub fn of_tileset(tiles: &[Arc<Tile>]) -> Option<Self> {
        let poses: Vec<_> =
            tiles.iter().map(|tile| (tile.label.class.to_lowercase(), Arc::clone(tile))).collect();
        let (_, idle) = poses.iter().find(|(name, _)| name == "idle")?;
        Some(Self::new(Arc::clone(idle), poses))
    }

    /// From one tile, whose states are the poses.
    pub fn of_tile(tile: &Arc<Tile>) -> Self {
        let named = |it: &Arc<Tile>| Some((it.state()?.to_lowercase(), Arc::clone(it)));
        Self::new(Arc::clone(tile), tile.variants.iter().filter_map(named).collect())
    }

    fn new(idle: Arc<Tile>, poses: Vec<(String, Arc<Tile>)>) -> Self {
        let unit = Area::around(outline::of_tile(&idle).into_iter().flat_map(|it| it.points));
        Self {
            hit_box: unit.map(|corner| corner * idle.size()),
            drawn_scale: Some(1.0),
            faces_left: idle.faces() == Some(IVec2::NEG_X),
            idle,
            poses,
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.drawn_scale.is_none()
    }

    fn named(&self, wanted: &str) -> Option<&Tile> {
        self.poses.iter().find(|(name, _)| name == wanted).map(|(_, tile)| tile.as_ref())
    }

    pub fn has(&self, pose: Pose) -> bool {
        self.named(pose.into()).is_some()
    }

    /// The name of the pose, or else of the nearest that it has.
    fn nearest(&self, pose: Pose) -> &'static str {
        let mut names = [pose.into()].into_iter().chain(pose.stand_ins().iter().copied());
        names.find(|name| self.named(name).is_some()).unwrap_or("idle")
    }

    pub fn tile(&self, pose: Pose) -> &Tile {
        self.named(self.nearest(pose)).unwrap_or(&self.idle)
    }

    /// Whether its tile for `pose` looks up or down, and so is never mirrored.
    pub fn has_turned(&self, pose: Pose) -> bool {
        let name = self.nearest(pose);
        name.ends_with("_up") || name.ends_with("_down")
    }

    /// Whether `tile`, which is one of its own, was drawn looking left.
    pub fn looks_left(&self, tile: &Tile) -> bool {
        match tile.faces() {
            Some(way) if tile.faces() != self.idle.faces() => way == IVec2::NEG_X,
            _ => self.faces_left,
        }
    }

    /// The scale that it was drawn at, if that suits a body `height` of the map's pixels high.
    pub fn kept_scale(&self, height: f64) -> Option<f64> {
        let suits = |scale: &f64| (self.hit_box.size().y * scale - height).abs() <= height * LEEWAY;
        self.drawn_scale.filter(suits)
    }

    /// The scale at which its hit box is as long as `body`, in the map's pixels.
    pub fn fitted_scale(&self, body: DVec2) -> f64 {
        body.max_element() / self.hit_box.size().max_element().max(1.0)
    }

    /// The `hero_height` at which it keeps its scale among tiles `tile_height` pixels high, if any.
    pub fn suitable_height(&self, tile_height: f64) -> Option<f64> {
        let (usual, range) = HERO_HEIGHT.range()?;
        let tiles = self.hit_box.size().y * self.drawn_scale? / tile_height;
        // A little under the art's, so that a hero of two tiles goes through a gap of two.
        let twentieths = (tiles * 0.97 * 20.0).floor();
        // The usual height is taken for none, and leaves a wide hero lower.
        let height = if twentieths / 20.0 == usual { twentieths + 1.0 } else { twentieths } / 20.0;
        let height = height.clamp(*range.start(), *range.end());
        self.kept_scale(height * tile_height).map(|_| height)
    }
}
