//! How a map's pixels land on the screen's.

use glam::{DAffine2, DVec2, I64Vec2, IVec2};

use crate::geometry::{Area, Rect, whole};
use crate::level::Level;

/// In a terminal's few pixels, a tile gets this many, as long as that leaves `FEWEST_TILES` in view.
const LEGIBLE_TILE: f64 = 4.0;
const FEWEST_TILES: f64 = 12.0;

/// The window's size, and the zoom if the player has chosen one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: IVec2,
    pub zoom: Option<f64>,
}

impl Viewport {
    /// Screen pixels for each of the map's. A tile always covers whole pixels.
    pub fn zoom(self, level: &Level) -> f64 {
        let (tile, size) = (level.map.tile_size.y, self.size.as_dvec2());
        let wanted = self.zoom.unwrap_or_else(|| {
            // A narrow window shows more height, rather than too little of the way ahead.
            let ideal = size.y.min(size.x * 0.8) / (level.rules.view_height * tile);
            let fills = size.y / level.rooms.usual_height;
            let nearest = ideal.round();
            // Pixel art is crisp only at a whole zoom, which is worth a few tiles of view.
            let crisp =
                if nearest < fills && fills <= ideal * 1.01 { ideal.ceil() } else { nearest };
            let is_near = ideal >= 1.0 && (crisp / ideal - 1.0).abs() < 0.26;
            let legible = LEGIBLE_TILE.min(size.y / FEWEST_TILES) / tile;
            legible.max(if is_near { crisp } else { ideal })
        });
        (wanted * tile - 1e-6).ceil().max(1.0) / tile
    }

    /// How much of the map is seen, in its pixels.
    pub fn span(self, level: &Level) -> DVec2 {
        self.size.as_dvec2() / self.zoom(level)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub size: IVec2,
    pub zoom: f64,
    /// The screen's top left corner, in the zoomed map. It is whole, so that scrolling only slides
    /// pixels and never changes them.
    pub corner: I64Vec2,
}

impl View {
    pub fn centred(size: IVec2, zoom: f64, centre: DVec2) -> Self {
        Self { size, zoom, corner: (centre * zoom - size.as_dvec2() / 2.0).round().as_i64vec2() }
    }

    pub fn transform(self) -> DAffine2 {
        DAffine2::from_translation(-self.corner.as_dvec2())
            * DAffine2::from_scale(DVec2::splat(self.zoom))
    }

    pub fn to_screen(self, point: DVec2) -> DVec2 {
        point * self.zoom - self.corner.as_dvec2()
    }

    /// Where a part of the map is on the screen.
    pub fn rect(self, area: Area) -> Rect {
        area.map(|corner| self.to_screen(corner)).rounded()
    }

    pub fn to_map(self, point: DVec2) -> DVec2 {
        (point + self.corner.as_dvec2()) / self.zoom
    }

    /// The part of the map that is seen.
    pub fn area(self) -> Area {
        Area::at(DVec2::ZERO, self.size.as_dvec2()).map(|corner| self.to_map(corner))
    }

    /// Takes a moving thing's placement to the screen, on a whole pixel so that it keeps its size.
    pub fn snapped(self, placement: DAffine2) -> DAffine2 {
        let mut placed = self.transform() * placement;
        placed.translation = whole(placed.translation).as_dvec2();
        placed
    }
}
