//! The terrain as it is at one tick, near one place.

use glam::IVec2;
use smallvec::SmallVec;

use super::{Overlay, Plane, Terrain};
use crate::behaviours::harm::Harm;
use crate::behaviours::surface::Surface;
use crate::geometry::Rect;

#[derive(Clone)]
pub struct TerrainView<'l> {
    pub fixed: &'l Terrain,
    /// Those that are there just now.
    pub overlays: SmallVec<[&'l Overlay; 2]>,
}

impl TerrainView<'_> {
    #[inline]
    pub fn touches(&self, plane: Plane, rect: Rect) -> bool {
        self.fixed.touches(plane, rect)
            || !self.overlays.is_empty() && self.overlay_touches(plane, rect)
    }

    #[inline]
    pub fn covers(&self, plane: Plane, dot: IVec2) -> bool {
        self.fixed.covers(plane, dot)
            || !self.overlays.is_empty() && self.overlay_touches(plane, Rect::at(dot, IVec2::ONE))
    }

    /// Whether it `blocks` a body at `rect`, or has a ledge there.
    #[inline]
    pub fn has_floor(&self, rect: Rect) -> bool {
        let planes = [Plane::Solid, Plane::Ledge];
        self.fixed.is_past_side(rect)
            || self.fixed.touches_any(planes, rect)
            || self.overlays.iter().any(|overlay| overlay.terrain.touches_any(planes, rect))
    }

    #[inline(never)]
    fn overlay_touches(&self, plane: Plane, rect: Rect) -> bool {
        self.overlays.iter().any(|overlay| overlay.terrain.touches(plane, rect))
    }

    /// Whether `rect` touches something solid, or is past either side of the map.
    #[inline]
    pub fn blocks(&self, rect: Rect) -> bool {
        self.fixed.is_past_side(rect) || self.touches(Plane::Solid, rect)
    }

    /// The worst that any hazard in `rect` does.
    #[inline]
    pub fn harm(&self, rect: Rect) -> Option<Harm> {
        if self.fixed.touches(Plane::Hazard, rect) {
            return Some(Harm::Kills);
        }
        let touched = self.overlays.iter().filter(|it| it.terrain.touches(Plane::Hazard, rect));
        touched.map(|overlay| overlay.behaviour.harm).max()
    }

    #[inline]
    pub fn may_have_surfaces(&self) -> bool {
        self.fixed.has_surfaces() || !self.overlays.is_empty()
    }

    pub fn surface(&self, rect: Rect) -> Option<Surface> {
        let of_overlay = self.overlays.iter().find_map(|overlay| overlay.terrain.surface(rect));
        of_overlay.or_else(|| self.fixed.surface(rect))
    }
}
