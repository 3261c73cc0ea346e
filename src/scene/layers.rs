//! Draws a map's layers as Tiled does, at a cost that follows the screen and not the map.

use glam::{BVec2, DAffine2, DVec2, IVec2, ivec2};

use super::View;
use super::assets::{Coat, Font};
use super::fake_walls::Patch;
use super::ui::characters;
use crate::geometry::{Area, Buckets, Rect, whole};
use crate::map::{Art, Colour, Content, Grid, Layer, Map, Object, Picture, Shape, Text};
use crate::paint::marks::{self, Mark};
use crate::paint::{Brush, Canvas, Quad};

/// A repeating image is laid out beforehand to at least this many pixels a side.
const SMALLEST_REPEAT: i32 = 128;

/// What is worked out once about a layer.
pub struct Prepared {
    /// For each stamp or object, whether it is drawn here rather than as a thing that acts.
    still: Vec<bool>,
    /// The objects that are drawn, by their bounds.
    objects: Buckets<usize>,
    /// All that a stamp may cover, from its cell's corner.
    reach: Area,
    image: Option<Art>,
}

/// In units. Letters in a terminal are far larger than those that a box was drawn for.
const NARROWEST_MARK: i32 = 150;

/// What differs between `render` and play.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub millis: u64,
    pub parallax: bool,
    /// Text objects are drawn only with one.
    pub font: Option<&'a Font>,
    /// Those of the layer that is being drawn.
    pub faded: &'a [&'a Patch],
}

impl Moment<'_> {
    /// As the editor shows a map.
    pub const STILL: Self = Self { millis: 0, parallax: false, font: None, faded: &[] };
}

impl Prepared {
    /// `is_still` is asked of each index into the layer's stamps or objects.
    pub fn new(map: &Map, layer: &Layer, is_still: impl Fn(usize) -> bool) -> Self {
        let stamps = layer.grid().map_or(&[][..], |grid| &grid.stamps);
        let still: Vec<bool> = (0..stamps.len() + layer.objects().len()).map(is_still).collect();
        let drawn = layer.objects().iter().enumerate().filter(|(index, object)| {
            still[*index]
                && object.visible
                && matches!(object.shape, Shape::Tile(_) | Shape::Text(_))
        });
        let reach = stamps.iter().map(|stamp| Area::of(stamp.in_cell(map.tile_size)));
        Self {
            objects: Buckets::new(
                drawn.map(|(index, it)| (it.bounds().covering().grown(IVec2::ONE), index)),
            ),
            reach: reach.reduce(Area::union).unwrap_or_default(),
            image: match &layer.content {
                Content::Image { art: Some(art), repeat } => Some(laid_out(art, *repeat)),
                _ => None,
            },
            still,
        }
    }

    /// The indexes of the objects that it draws in `area`, which is in the layer's own pixels.
    pub fn objects_in(&self, area: Area) -> Vec<usize> {
        self.objects.find(area.covering())
    }

    /// `is_there` is asked of each object, by its index.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        map: &Map,
        layer: &Layer,
        view: View,
        moment: Moment,
        is_there: impl Fn(usize) -> bool,
    ) {
        let Some(mut pass) = Pass::of(canvas, map, layer, view, moment) else { return };
        match (&layer.content, &self.image) {
            (Content::Tiles(grid), _) => {
                pass.tiles(map, grid, map.part_of(layer).render_order, self)
            }
            (Content::Objects(all), _) => {
                for index in self.objects_in(pass.view.area()) {
                    if is_there(index) {
                        pass.object(&all[index]);
                    }
                }
            }
            (Content::Image { repeat, .. }, Some(art)) => pass.image(art, *repeat),
            (Content::Image { .. }, None) => {}
        }
    }
}

/// Draws just one of a layer's objects.
pub fn draw_object(
    canvas: &mut Canvas,
    map: &Map,
    layer: &Layer,
    view: View,
    moment: Moment,
    index: usize,
) {
    if let Some(mut pass) = Pass::of(canvas, map, layer, view, moment) {
        pass.object(&layer.objects()[index]);
    }
}

struct Pass<'a> {
    canvas: &'a mut Canvas,
    view: View,
    brush: Brush,
    moment: Moment<'a>,
}

/// How a stamp is being drawn in this frame.
#[derive(Clone)]
enum Stencil {
    Unknown,
    Blank,
    /// The same pixels in every cell: these, for the cell at the origin.
    Copied(Quad),
    Drawn,
}

impl<'a> Pass<'a> {
    /// `None` if the layer is not seen.
    fn of(
        canvas: &'a mut Canvas,
        map: &Map,
        layer: &Layer,
        mut view: View,
        moment: Moment<'a>,
    ) -> Option<Self> {
        let style = layer.style;
        if !style.visible || style.tint.alpha() == 0 {
            return None;
        }
        let mut shift = style.offset;
        if moment.parallax {
            shift += (view.area().centre() - map.part_of(layer).parallax_origin)
                * (1.0 - style.parallax);
        }
        view.corner -= (shift * view.zoom + 0.5)
            .floor()
            .clamp(DVec2::splat(-1e15), DVec2::splat(1e15))
            .as_i64vec2();
        Some(Self { canvas, view, brush: Brush { tint: style.tint, blend: style.blend }, moment })
    }

    fn tiles(&mut self, map: &Map, grid: &Grid, order: IVec2, prepared: &Prepared) {
        let (seen, reach) = (self.view.area(), prepared.reach);
        let cells = Area { min: seen.min - reach.max, max: seen.max - reach.min };
        let cells = cells.map(|corner| corner / map.tile_size).covering().clip(grid.area);
        let pitch = map.tile_size * self.view.zoom;
        let is_whole = (pitch - pitch.round()).abs().max_element() < 1e-6;
        let (pitch, zoom) = (whole(pitch), DAffine2::from_scale(DVec2::splat(self.view.zoom)));
        let mut stencils = vec![Stencil::Unknown; grid.stamps.len()];
        // Counting from the far end along an axis that is drawn backwards.
        let first = IVec2::select(order.cmpgt(IVec2::ZERO), cells.min, cells.max - 1);
        for row in 0..cells.size().y {
            for column in 0..cells.size().x {
                let cell = first + ivec2(column, row) * order;
                let Some(index) = grid.get(cell) else { continue };
                let stamp = &grid.stamps[index];
                let art = || stamp.tile.frame(self.moment.millis);
                if matches!(stencils[index], Stencil::Unknown) {
                    let copied = is_whole.then(|| {
                        self.canvas.stencil(art(), zoom * stamp.in_cell(map.tile_size), self.brush)
                    });
                    stencils[index] = match copied.flatten() {
                        _ if !prepared.still[index] => Stencil::Blank,
                        Some(quad) => quad.map_or(Stencil::Blank, Stencil::Copied),
                        None => Stencil::Drawn,
                    };
                }
                let faded = self.moment.faded.iter().find(|patch| patch.has(cell));
                match &stencils[index] {
                    Stencil::Copied(quad) if faded.is_none() => {
                        let corner = cell.as_i64vec2() * pitch.as_i64vec2() - self.view.corner;
                        let rect = quad.rect.moved(corner.as_ivec2());
                        self.canvas.list.quads.push(Quad { rect, ..quad.clone() });
                    }
                    Stencil::Drawn | Stencil::Copied(_) => {
                        let tint =
                            self.brush.tint.faded(faded.map_or(1.0, |patch| patch.opacity()));
                        let corner = DAffine2::from_translation(cell.as_dvec2() * map.tile_size);
                        self.canvas.draw(
                            art(),
                            self.view.transform() * corner * stamp.in_cell(map.tile_size),
                            Brush { tint, ..self.brush },
                        );
                    }
                    Stencil::Blank | Stencil::Unknown => {}
                }
            }
        }
    }

    fn object(&mut self, object: &Object) {
        let brush = Brush { tint: self.brush.tint.faded(object.opacity), ..self.brush };
        match (&object.shape, self.moment.font) {
            (Shape::Tile(stamp), _) => {
                let art = stamp.tile.frame(self.moment.millis);
                self.canvas.draw(art, self.view.transform() * object.placement(), brush);
            }
            (Shape::Text(text), _) if self.canvas.has_characters => self.marks(object, text, brush),
            (Shape::Text(text), Some(font)) => self.text(object, text, font, brush),
            _ => {}
        }
    }

    fn text(&mut self, object: &Object, text: &Text, font: &Font, brush: Brush) {
        let unit = text.pixel_size / Font::EM;
        let room = object.size / unit.max(1e-3);
        let lines = font.wrap(&text.words, if text.wraps { room.x } else { f64::INFINITY });
        let top = (room.y - lines.len() as f64 * Font::LINE) * text.align.y;
        let frame =
            self.view.transform() * object.frame() * DAffine2::from_scale(DVec2::splat(unit));
        let seen = Area::of(frame.inverse() * self.canvas.screen().area().placement());
        let is_seen = |row: i32| {
            (seen.min.y - Font::LINE..seen.max.y).contains(&(top + f64::from(row) * Font::LINE))
        };
        for (line, row) in lines.iter().zip(0..).filter(|(_, row)| is_seen(*row)) {
            let corner = DVec2::new(
                (room.x - font.width(line)) * text.align.x,
                top + f64::from(row) * Font::LINE,
            );
            let brush = Brush { tint: brush.tint.times(text.colour), ..brush };
            font.draw(
                self.canvas,
                line,
                Coat::Letters,
                frame * DAffine2::from_translation(corner.round()),
                brush,
            );
        }
    }

    /// Text at the host's own size, round the middle of its box.
    fn marks(&mut self, object: &Object, text: &Text, brush: Brush) {
        let area = object.bounds().map(|at| self.view.to_screen(at) * marks::units_a_pixel());
        let line_height = marks::UNITS_A_CHARACTER.y;
        let lines = characters::wrap(&text.words, (area.size().x as i32).max(NARROWEST_MARK));
        let first = whole(area.centre()) - IVec2::Y * (lines.len() as i32 - 1) * line_height / 2;
        for (line, row) in lines.into_iter().zip(0..) {
            let left = first + IVec2::new(-marks::width(line) / 2, row * line_height);
            let colour = brush.tint.times(text.colour);
            self.canvas.list.marks.push(Mark::text(line, left, colour, Colour::CLEAR));
        }
    }

    fn image(&mut self, art: &Art, repeat: BVec2) {
        let size = art.size().as_dvec2();
        let seen = self.view.area().map(|corner| corner / size).covering();
        let copies = Rect {
            min: IVec2::select(repeat, seen.min, IVec2::ZERO),
            max: IVec2::select(repeat, seen.max, IVec2::ONE),
        };
        for copy in copies.points() {
            let placement = Area::at(copy.as_dvec2() * size, size).placement();
            self.canvas.draw(art, self.view.transform() * placement, self.brush);
        }
    }
}

/// `art`, repeated until it is large enough that few copies fill a screen.
fn laid_out(art: &Art, repeat: BVec2) -> Art {
    let copies = IVec2::select(repeat, (SMALLEST_REPEAT / art.size()).max(IVec2::ONE), IVec2::ONE);
    if copies == IVec2::ONE {
        return art.clone();
    }
    let size = art.size() * copies;
    let pixels = (0..size.y).flat_map(|y| art.row(y % art.size().y).repeat(copies.x as usize));
    Art::new(Picture { size, pixels: pixels.collect() })
}
