//! Draws terrain that has no tile, and a shape that no row of tiles could fill.

use glam::{DAffine2, DVec2, dvec2};

use super::things::{FAINT, ThingRenderer};
use crate::geometry::{Area, Rect};
use crate::kinds::Kind;
use crate::kinds::api::Look;
use crate::level::terrain::Plane;
use crate::level::things::Thing;
use crate::map::{Art, Colour, Object, Shape};
use crate::paint::{Brush, Canvas};
use crate::palette;
use crate::scene::actors::looks;

/// A tile that the shape's edge crosses is cut into at most this many strips.
const MOST_STRIPS: i32 = 32;

impl ThingRenderer<'_> {
    /// With the game's own sprite for its kind, or else as an outline.
    pub(super) fn draw_shape(
        &self,
        canvas: &mut Canvas,
        thing: &Thing,
        look: &Look,
        object: &Object,
    ) {
        let level = &self.world.level;
        let offset = level.item(thing.origin).layer.style.offset;
        let mut points: Vec<DVec2> = object.outline().iter().map(|at| *at + offset).collect();
        let is_line = matches!(object.shape, Shape::Polyline(_));
        if !is_line {
            points.extend(points.first().copied());
        }
        let opacity = if look.is_faint { FAINT } else { 1.0 };
        if self.assets.sprites.own(thing.kind.class()).is_none() {
            return self.draw_outline(canvas, thing.kind, &points, opacity);
        }
        let art = looks::tile(self.assets, level, thing, look).frame(self.millis);
        let brush = Brush::tinted(Colour::WHITE.faded(opacity));
        if is_line {
            self.draw_along(canvas, art, &points, brush);
        } else {
            self.fill_polygon(canvas, art, &points, brush);
        }
    }

    fn draw_outline(&self, canvas: &mut Canvas, kind: Kind, points: &[DVec2], opacity: f64) {
        let colour = match kind.row().plane() {
            Some(Plane::Hazard) => palette::RED,
            Some(Plane::Water) => palette::SKY,
            _ => palette::ORANGE,
        };
        let width = (self.world.level.map.tile_size.y * self.view.zoom / 8.0).ceil() as i32;
        for pair in points.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|point| self.view.to_screen(point));
            canvas.line(from, to, width, colour.faded(opacity));
        }
    }

    /// Copies of `art` side by side, with the top of what is visible of each on the line.
    fn draw_along(&self, canvas: &mut Canvas, art: &Art, points: &[DVec2], brush: Brush) {
        let (cell, seen) = (self.world.level.map.tile_size, self.view.area());
        let blank = art.visible_rows().next().map_or(0, |row| row.min.y);
        let top = -cell.y * f64::from(blank) / f64::from(art.size().y);
        for pair in points.windows(2) {
            let (from, to) =
                if pair[0].x <= pair[1].x { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
            let Some(way) = (to - from).try_normalize() else { continue };
            let count = (from.distance(to) / cell.x).round().max(1.0);
            let size = dvec2(from.distance(to) / count, cell.y);
            let along =
                self.view.transform() * DAffine2::from_angle_translation(way.to_angle(), from);
            let middle = (seen.centre() - from).dot(way) / size.x;
            let reach = (seen.size().length() / cell.x).ceil() + 1.0;
            for copy in (middle - reach).max(0.0) as i32..(middle + reach).min(count) as i32 {
                let copy = Area::at(dvec2(f64::from(copy) * size.x, top), size);
                canvas.draw(art, along * copy.placement(), brush);
            }
        }
    }

    /// Lays `art` in each cell of the map, cut to the closed outline `points`.
    fn fill_polygon(&self, canvas: &mut Canvas, art: &Art, points: &[DVec2], brush: Brush) {
        let (cell, size) = (self.world.level.map.tile_size, art.size());
        let cells_of = |area: Area| area.map(|at| at / cell).covering();
        let cells = cells_of(Area::around(points.iter().copied())).clip(cells_of(self.view.area()));
        let pixel = cell / size.as_dvec2();
        let thickness = (size.y + MOST_STRIPS - 1) / MOST_STRIPS;
        for row in cells.min.y..cells.max.y {
            let strips: Vec<(i32, Vec<f64>)> = (0..size.y)
                .step_by(thickness as usize)
                .map(|top| {
                    let middle = (f64::from(top) + f64::from(thickness) / 2.0) * pixel.y;
                    (top, crossings(points, f64::from(row) * cell.y + middle))
                })
                .collect();
            for column in cells.min.x..cells.max.x {
                let corner = dvec2(column.into(), row.into()) * cell;
                let in_art =
                    |x: f64| ((x - corner.x) / pixel.x).round().clamp(0.0, size.x.into()) as i32;
                let mut parts: Vec<Rect> = Vec::new();
                for (top, xs) in &strips {
                    for [left, right] in xs.as_chunks().0.iter().map(|span| span.map(in_art)) {
                        let strip =
                            Rect::new(left, *top, right - left, thickness.min(size.y - top));
                        match parts.last_mut() {
                            Some(last)
                                if (last.min.x, last.max.x, last.max.y) == (left, right, *top) =>
                            {
                                *last = last.union(strip);
                            }
                            _ if left < right => parts.push(strip),
                            _ => {}
                        }
                    }
                }
                for rect in parts {
                    let Some(part) = art.part(rect) else { continue };
                    let area = rect.area().map(|at| corner + at * pixel);
                    canvas.draw(&part, self.view.transform() * area.placement(), brush);
                }
            }
        }
    }
}

/// Where the closed outline `points` crosses the height `y`, from left to right.
fn crossings(points: &[DVec2], y: f64) -> Vec<f64> {
    let crossing = points.windows(2).filter(|pair| (pair[0].y <= y) != (pair[1].y <= y));
    let at = |pair: &[DVec2]| pair[0].lerp(pair[1], (y - pair[0].y) / (pair[1].y - pair[0].y)).x;
    let mut xs: Vec<f64> = crossing.map(at).collect();
    xs.sort_by(f64::total_cmp);
    xs
}
