//! Dots along the paths of the built-in movers and hazards, which show where they will go.

use glam::{DVec2, IVec2};

use super::looks;
use super::things::ThingRenderer;
use crate::geometry::{Area, Rect};
use crate::kinds::Kind;
use crate::kinds::api::Look;
use crate::level::things::ThingId;
use crate::level::units::CELL;
use crate::map::Colour;
use crate::paint::Canvas;
use crate::palette;

/// In dots.
const SPACING: f64 = CELL as f64 / 2.0;

impl ThingRenderer<'_> {
    pub fn draw_rail(&self, canvas: &mut Canvas, id: ThingId) {
        let (level, thing) = (&self.world.level, &self.world.level.things[id]);
        let colour = match thing.kind {
            Kind::Mover => palette::SKY,
            Kind::Hazard => palette::RED,
            _ => return,
        };
        // With several tracks it travels their sum, and so along none of them.
        let [track] = thing.motion.tracks() else { return };
        let tile = looks::tile(self.assets, level, thing, &Look::PLAIN);
        if !looks::is_shown(level, thing) || !self.assets.sprites.is_built_in(tile) {
            return;
        }
        let seen = level.scale().rect(self.view.area()).grown(IVec2::splat(CELL));
        let corners = || track.points().map(|point| thing.rect.centre() + point);
        for (from, to) in corners().zip(corners().skip(1)) {
            for dot in dots_in_view(from, to, seen) {
                self.draw_dot(canvas, (dot / level.scale().0).round(), colour);
            }
        }
    }

    fn draw_dot(&self, canvas: &mut Canvas, centre: DVec2, colour: Colour) {
        let pixel = self.world.level.map.tile_size.y / 16.0;
        for (width, height, colour) in
            [(4.0, 2.0, palette::INK), (2.0, 4.0, palette::INK), (2.0, 2.0, colour)]
        {
            let size = DVec2::new(width, height) * pixel;
            canvas.fill(self.view.rect(Area::at(centre - size / 2.0, size)), colour);
        }
    }
}

/// They are spread evenly, so that the way back has the same ones.
fn dots_in_view(from: IVec2, to: IVec2, seen: Rect) -> impl Iterator<Item = DVec2> {
    let (start, leg) = (from.as_dvec2(), to.as_dvec2() - from.as_dvec2());
    let steps = (leg.length() / SPACING).round().max(1.0);
    // A leg may be far longer than the view, so only the steps abreast of the view are tried.
    let nearest = (seen.centre().as_dvec2() - start).dot(leg.normalize_or_zero())
        / leg.length().max(1.0)
        * steps;
    let reach = seen.size().as_dvec2().length() / SPACING;
    let (first, last) = ((nearest - reach).max(0.0), (nearest + reach).min(steps));
    (first as i64..=last as i64)
        .map(move |step| start + leg * step as f64 / steps)
        .filter(move |dot| seen.contains(dot.as_ivec2()))
}
