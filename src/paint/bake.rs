//! Scales, turns and tints art into the screen's pixels.

use glam::{DAffine2, DMat2, DVec2, I64Vec2, IVec2};

use super::Sprite;
use crate::geometry::{Area, Rect, whole};
use crate::map::{Art, Colour};

/// A look's edges are kept to this share of a pixel.
const GRADE: f64 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Filter {
    /// Each pixel is the average of the art that it covers: crisp when art is enlarged, and smooth
    /// when it is reduced.
    #[default]
    Area,
    /// Each pixel is the art at its middle, as in Tiled.
    Nearest,
}

/// Art as it appears on the screen, wherever that may be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    art: Art,
    /// Where the art's top and left edges run, in sixteenths of a pixel.
    edges: [I64Vec2; 2],
    size: IVec2,
    tint: Colour,
    filter: Filter,
}

impl Look {
    /// `art`, with `placement` taking the unit square to the screen, and the pixels that it covers.
    pub fn new(art: &Art, placement: DAffine2, tint: Colour, filter: Filter) -> (Self, Rect) {
        let bounds = Area::of(placement);
        let mut edges = [placement.matrix2.x_axis, placement.matrix2.y_axis]
            .map(|it| (it * GRADE).round().as_i64vec2());
        let rect = if is_upright(edges) {
            // Rounding each edge on its own makes neighbours meet exactly.
            let rect = bounds.rounded();
            edges = edges.map(|edge| edge.signum() * rect.size().as_i64vec2() * GRADE as i64);
            rect
        } else {
            let half = whole(bounds.size() / 2.0 + 0.5);
            Rect::at(whole(bounds.centre()) - half, half * 2)
        };
        (Self { art: art.clone(), edges, size: rect.size(), tint, filter }, rect)
    }

    /// The pixels of `part`, trimmed, with their place in it.
    pub fn bake(&self, part: Rect) -> Option<(IVec2, Sprite)> {
        let [across, down] = self.edges.map(|edge| edge.as_dvec2() / GRADE);
        let art_size = self.art.size().as_dvec2();
        let to_screen = DMat2::from_cols(across / art_size.x, down / art_size.y);
        if to_screen.determinant().abs() < 1e-12 {
            return None;
        }
        let to_art = DAffine2::from_mat2_translation(to_screen.inverse(), art_size / 2.0)
            * DAffine2::from_translation(-self.size.as_dvec2() / 2.0);
        let zoom = DVec2::new(to_screen.x_axis.length(), to_screen.y_axis.length());
        let is_whole = is_upright(self.edges)
            && (zoom - zoom.round()).abs().max_element() < 1e-9
            && zoom.min_element() > 0.5;
        let samples = match self.filter {
            Filter::Area if !is_whole => {
                (zoom.min_element().recip().ceil() as i32 + 1).clamp(3, 12)
            }
            _ => 1,
        };
        let mut pixels = sample(&self.art, to_art, part, samples);
        if self.tint != Colour::WHITE {
            pixels.iter_mut().for_each(|pixel| *pixel = pixel.times(self.tint));
        }
        Sprite::trimmed(&pixels, part.size().x as usize)
    }
}

fn is_upright([across, down]: [I64Vec2; 2]) -> bool {
    across.y == 0 && down.x == 0 || across.x == 0 && down.y == 0
}

/// Averages `samples` by `samples` points of the art in each pixel of `part`.
fn sample(art: &Art, to_art: DAffine2, part: Rect, samples: i32) -> Vec<Colour> {
    /// Places in the art have 32 bits after the point.
    fn fixed(point: DVec2) -> I64Vec2 {
        (point.clamp(DVec2::splat(-1e5), DVec2::splat(1e5)) * (1_u64 << 32) as f64).as_i64vec2()
    }
    let (width, spacing) = (part.size().x as usize, 1.0 / f64::from(samples));
    let (stride, size) = (fixed(to_art.matrix2.x_axis * spacing), art.size().as_i64vec2());
    let fetch = |at: I64Vec2| {
        let at = at >> 32_i32;
        let inside = (at.x as u64) < size.x as u64 && (at.y as u64) < size.y as u64;
        if inside { art.row(at.y as i32)[at.x as usize] } else { Colour::CLEAR }
    };
    let start = |y: i32, line: i32| {
        let within = DVec2::new(0.5, f64::from(line) + 0.5) * spacing;
        fixed(to_art.transform_point2(IVec2::new(part.min.x, y).as_dvec2() + within))
    };
    let mut pixels = Vec::with_capacity(part.count());
    let mut sums = vec![0_u64; width];
    for y in part.min.y..part.max.y {
        if samples == 1 {
            let (at, before) = (start(y, 0), start(y - 1, 0));
            // Enlarged pixel art repeats most of its rows.
            if y > part.min.y && stride.y == 0 && at.x == before.x && at.y >> 32 == before.y >> 32 {
                pixels.extend_from_within(pixels.len() - width..);
            } else {
                pixels.extend((0..width as i64).map(|x| fetch(at + stride * x)));
            }
            continue;
        }
        for line in 0..samples {
            let mut at = start(y, line);
            for sum in &mut sums {
                for _ in 0..samples {
                    // Each of the four parts gets 16 bits to add up in.
                    let pixel = u64::from(fetch(at).0);
                    *sum += (pixel | pixel << 24) & 0x00ff_00ff_00ff_00ff;
                    at += stride;
                }
            }
        }
        let share = (1_u32 << 16).div_ceil((samples * samples) as u32);
        pixels.extend(sums.iter_mut().map(|sum| {
            let sum = std::mem::take(sum);
            let part = |shift: u32| (u32::from((sum >> shift) as u16) * share) >> 16;
            Colour(part(48) << 24 | part(16) << 16 | part(32) << 8 | part(0))
        }));
    }
    pixels
}
