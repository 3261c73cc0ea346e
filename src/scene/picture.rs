//! Pictures of a whole map: as Tiled draws it, and with what the prover found.

use std::sync::Arc;

use glam::IVec2;

use super::layers::{Moment, Prepared};
use super::overlay::Pen;
use super::{Assets, Stage, View, Viewport};
use crate::geometry::{Area, Rect};
use crate::level::Level;
use crate::level::units::cell_rect;
use crate::map::{Colour, Map, Part};
use crate::paint::{Canvas, Filter, Strips};
use crate::palette;
use crate::prove::Proof;
use crate::world::World;

/// About the most pixels that a picture of a proof has.
const PROOF_PIXELS: f64 = 32e6;

/// The view of `area` of a map at `scale`.
pub fn framing(area: Area, scale: f64) -> View {
    let rect = area.map(|corner| corner * scale).rounded();
    View { size: rect.size().max(IVec2::ONE), zoom: scale, corner: rect.min.into() }
}

fn strip_of(view: View, strip: Rect) -> View {
    View { size: strip.size(), corner: view.corner + strip.min.as_i64vec2(), ..view }
}

/// A picture of tiles, tile objects and image layers, with no parallax and no animation.
pub fn render(map: &Map, view: View, has_background: bool) -> Strips<'_> {
    let layers: Vec<_> = map.layers.iter().map(|it| Prepared::new(map, it, |_| true)).collect();
    let mut canvas = Canvas::default();
    canvas.filter = if view.zoom.fract() == 0.0 { Filter::Nearest } else { Filter::Area };
    let draw = move |strip: Rect| {
        let view = strip_of(view, strip);
        let background =
            |part: &Part| part.background.filter(|_| has_background).unwrap_or_default();
        let draw_layers = |canvas: &mut Canvas, part: &Part| {
            let moment = Moment::STILL;
            for index in part.layers.clone() {
                layers[index].draw(canvas, map, &map.layers[index], view, moment, |_| true);
            }
        };
        if let [only] = &map.parts[..] {
            canvas.begin(view.size, background(only));
            draw_layers(&mut canvas, only);
        } else {
            canvas.begin(view.size, Colour::CLEAR);
            for part in &map.parts {
                let area = view.rect(part.bounds);
                if area.overlaps(canvas.screen()) {
                    canvas.fill(area, background(part));
                    canvas.clipped(area, |canvas| draw_layers(canvas, part));
                }
            }
        }
        std::mem::take(&mut canvas.list)
    };
    Strips { size: view.size, draw: Box::new(draw) }
}

/// A picture of a level with what was reached shaded, the route as a line, and the coins that
/// were not reached ringed.
pub fn proof<'a>(level: &'a Arc<Level>, assets: &'a Assets, proof: &'a Proof) -> Strips<'a> {
    // Of a map that is mostly empty, only the part that the hero gets to.
    let reached = proof.reached.iter().map(|cell| Rect::at(*cell, IVec2::ONE)).reduce(Rect::union);
    let mut cells = level.terrain.cells;
    if cells.count() as f64 > 2.0 * PROOF_PIXELS {
        cells = reached.unwrap_or_default().grown(IVec2::splat(32)).clip(cells);
    }
    let (bounds, tile) =
        (cells.area().map(|corner| corner * level.map.tile_size), level.map.tile_size.y);
    let fitting = (PROOF_PIXELS / cells.count() as f64).sqrt();
    let pixels_a_tile = fitting.clamp(1.0, 32.0).floor();
    let whole = framing(bounds, pixels_a_tile / tile);
    let stage = World::new(Arc::clone(level))
        .ok()
        .map(|world| Stage::new(&world, Viewport { size: whole.size, zoom: None }));
    let reached = &proof.reached;
    let mut canvas = Canvas::default();
    let draw = move |strip: Rect| {
        let view = strip_of(whole, strip);
        match &stage {
            Some(stage) => stage.draw_flat(&mut canvas, assets, view),
            None => canvas.begin(view.size, palette::INK),
        }
        let mut pen = Pen { canvas: &mut canvas, level, view };
        let seen = pen.cells_in_view();
        for cell in reached.iter().filter(|cell| seen.contains(**cell)) {
            pen.fill(cell_rect(*cell), palette::GREEN.faded(0.35));
        }
        pen.verdict(proof);
        std::mem::take(&mut canvas.list)
    };
    Strips { size: whole.size, draw: Box::new(draw) }
}
