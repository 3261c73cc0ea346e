//! Picks the tile for each mark of a sketch, as Tiled's terrain brush would.

use std::path::Path;

use glam::{IVec2, ivec2};
use rustc_hash::FxHashMap;

use super::Theme;
use super::sketch::{Mark, Sketch};
use crate::files::{Files, Problem};
use crate::geometry::Rect;
use crate::kinds::api::SURFACE;
use crate::kinds::{Kind, hazard};
use crate::level::{Sprites, chance};
use crate::map::{self, Flip};

/// The number of the first tile of `things.tsx` in a map. The theme's start at 1.
pub const FIRST_THING: u32 = 1025;
/// Clockwise from the top, as a terrain's corners and edges are.
const AROUND: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Tile numbers as a map holds them.
pub struct Tiles {
    /// For each pattern of ground round a cell, its tiles and how likely each is.
    ground: FxHashMap<[bool; 8], Vec<(u32, f32)>>,
    parts: Vec<(String, u32)>,
    sprites: Sprites,
}

impl Tiles {
    pub fn of(theme: Theme) -> Result<Self, Problem> {
        let mut tiles =
            Self { ground: FxHashMap::default(), parts: Vec::new(), sprites: Sprites::load()? };
        for tile in
            map::load_tileset(&Files::embedded(), Path::new(&format!("maps/tilesets/{theme}.tsx")))?
        {
            // A slippery terrain is a second brush, for the author to paint with.
            let is_slippery = tile.label.properties.get("friction").is_some();
            if let Some((around, weight)) = tile.terrain.filter(|_| !is_slippery) {
                tiles
                    .ground
                    .entry(around.map(|it| it != 0))
                    .or_default()
                    .push((tile.id + 1, weight));
            }
            tiles.parts.extend(
                tile.label.properties.text("part").map(|part| (part.to_owned(), tile.id + 1)),
            );
        }
        Ok(tiles)
    }

    fn part(&self, name: &str) -> u32 {
        self.parts.iter().find(|(part, _)| part == name).map_or(0, |(_, number)| *number)
    }

    /// Each theme has its own pair of a walker and a flyer.
    pub fn thing(&self, kind: Kind, theme: Theme) -> u32 {
        let nth = match (kind, theme) {
            (Kind::Walker | Kind::Flyer, Theme::Cavern) | (Kind::Walker, Theme::Frost) => 1,
            (Kind::Walker | Kind::Flyer, Theme::Citadel) | (Kind::Flyer, Theme::Frost) => 2,
            _ => 0,
        };
        FIRST_THING + self.sprites.nth(kind, nth).id
    }

    pub fn saw(&self) -> u32 {
        FIRST_THING + self.sprites.of(Kind::Hazard, hazard::SAW, None).id
    }

    pub fn ground(&self, sketch: &Sketch, cell: IVec2) -> u32 {
        match (sketch.get(cell), sketch.get(cell - IVec2::Y)) {
            (Mark::SlopeUp, _) => return self.part("slope_up"),
            (Mark::SlopeDown, _) => return self.part("slope_down"),
            (Mark::Is(Kind::Solid), Mark::SlopeUp) => return self.part("under_up"),
            (Mark::Is(Kind::Solid), Mark::SlopeDown) => return self.part("under_down"),
            (Mark::Is(Kind::Solid), _) => {}
            _ => return 0,
        }
        let around = AROUND.map(|way| sketch.get_extended(cell + IVec2::from(way)).is_ground());
        // A corner counts only between two edges that do.
        let pattern = std::array::from_fn(|at| {
            around[at] && (at % 2 == 0 || around[at - 1] && around[(at + 1) % 8])
        });
        let choices = self.ground.get(&pattern).map_or(&[][..], Vec::as_slice);
        let mut left = roll(cell, 0) * choices.iter().map(|(_, weight)| weight).sum::<f32>();
        let chosen = choices.iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        chosen.or(choices.first()).map_or(0, |(number, _)| *number)
    }

    pub fn one_way(&self, sketch: &Sketch, cell: IVec2) -> u32 {
        let joins = |x| {
            let beside = sketch.get(cell + ivec2(x, 0));
            beside.is_ground() || matches!(beside, Mark::Is(Kind::OneWay | Kind::Ladder))
        };
        self.part(match (joins(-1), joins(1)) {
            (true, true) => "one_way_middle",
            (true, false) => "one_way_right",
            (false, true) => "one_way_left",
            (false, false) => "one_way_single",
        })
    }

    pub fn water(&self, sketch: &Sketch, cell: IVec2) -> u32 {
        if !sketch.is_wet(cell) {
            return 0;
        }
        let above = cell - IVec2::Y;
        let is_open = cell.y > 0 && !sketch.is_wet(above) && !sketch.get(above).is_ground();
        let deep = self.sprites.nth(Kind::Water, 0);
        FIRST_THING + deep.variant(SURFACE.names).filter(|_| is_open).unwrap_or(deep).id
    }

    pub fn ladder(&self, sketch: &Sketch, cell: IVec2) -> u32 {
        self.part(if sketch.get(cell - IVec2::Y) == Mark::Is(Kind::Ladder) {
            "ladder"
        } else {
            "ladder_top"
        })
    }

    pub fn spikes(&self, sketch: &Sketch, cell: IVec2) -> u32 {
        self.part("spikes") | spike_turn(sketch, cell)
    }

    /// The cells of an arch over each goal that has floor and room for one.
    pub fn goal_arches(&self, sketch: &Sketch) -> FxHashMap<IVec2, u32> {
        let pieces: Vec<_> = Rect::new(0, 0, 3, 3)
            .points()
            .map(|at| (at - ivec2(1, 2), self.part(&format!("goal_arch_{}_{}", at.x, at.y))))
            .collect();
        let mut cells = FxHashMap::default();
        for goal in sketch.area.points().filter(|cell| sketch.get(*cell) == Mark::Is(Kind::Goal)) {
            let is_free = |cell| {
                sketch.area.contains(cell)
                    && !sketch.get(cell).is_ground()
                    && !cells.contains_key(&cell)
            };
            let has_floor = |x| sketch.get(goal + ivec2(x, 1)) == Mark::Is(Kind::Solid);
            if has_floor(-1) && has_floor(1) && pieces.iter().all(|(way, _)| is_free(goal + *way)) {
                cells.extend(pieces.iter().map(|(way, number)| (goal + *way, *number)));
            }
        }
        cells
    }

    /// Now and then, something small that stands on the floor or hangs from the ceiling.
    pub fn decoration(&self, sketch: &Sketch, cell: IVec2) -> u32 {
        let is_solid = |way| sketch.get(cell + way) == Mark::Is(Kind::Solid);
        let (prefix, share) = match sketch.get(cell) {
            Mark::Empty if is_solid(IVec2::Y) => ("floor_", 0.35),
            Mark::Empty if is_solid(IVec2::NEG_Y) => ("ceiling_", 0.2),
            _ => return 0,
        };
        let mut choices = self.parts.iter().filter(|(part, _)| part.starts_with(prefix));
        let place = roll(cell, 1) / share * choices.clone().count() as f32;
        choices.nth(place as usize).map_or(0, |(_, number)| *number)
    }
}

/// The flips with which spikes point away from whatever they stand on.
pub fn spike_turn(sketch: &Sketch, cell: IVec2) -> u32 {
    let turns = [
        (IVec2::Y, Flip::empty()),
        (IVec2::NEG_Y, Flip::VERTICAL),
        (IVec2::X, Flip::DIAGONAL),
        (IVec2::NEG_X, Flip::DIAGONAL | Flip::HORIZONTAL),
    ];
    let turn = turns.into_iter().find(|(way, _)| sketch.get(cell + way).is_ground());
    turn.map_or(0, |(_, flip)| flip.bits())
}

/// From 0 up to 1, and always the same for a cell.
fn roll(cell: IVec2, purpose: u64) -> f32 {
    (chance(purpose, (cell.y as u64) << 32 | cell.x as u64) >> 40) as f32 / (1 << 24) as f32
}
