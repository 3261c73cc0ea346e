//! Paints a draw list on the CPU: it skips what is covered, copies what is opaque, and blends only
//! the rest.

use super::{DrawList, Ink, Quad, Sprite};
use crate::geometry::Rect;
use crate::map::{Blend, Colour};

/// Rows painted at a time, so that painting over them again happens in the processor's cache.
const BAND: i32 = 32;

/// Fills `pixels`, which holds `list.size` row by row.
pub fn paint(list: &DrawList, pixels: &mut [Colour]) {
    let screen = Rect::at(glam::IVec2::ZERO, list.size);
    if screen.is_empty() {
        return;
    }
    let mut bands = vec![Vec::new(); (list.size.y as usize).div_ceil(BAND as usize)];
    for quad in list.quads.iter().filter(|quad| quad.rect.overlaps(screen)) {
        let rows = quad.rect.clip(screen);
        for band in &mut bands[(rows.min.y / BAND) as usize..=((rows.max.y - 1) / BAND) as usize] {
            band.push(quad);
        }
    }
    let rows = pixels.chunks_mut((list.size.x * BAND) as usize);
    for ((pixels, quads), top) in rows.zip(bands).zip((0..).step_by(BAND as usize)) {
        let area = Rect::new(0, top, list.size.x, BAND).clip(screen);
        Band { pixels, area }.paint(list.background, &quads);
    }
}

struct Band<'a> {
    pixels: &'a mut [Colour],
    area: Rect,
}

impl Band<'_> {
    fn paint(&mut self, background: Colour, quads: &[&Quad]) {
        let mut cover = Cover::default();
        let mut seen: Vec<(&Quad, Rect)> = Vec::with_capacity(quads.len());
        for quad in quads.iter().rev() {
            let rect = quad.rect.clip(self.area);
            let (left, right) = cover.narrow(rect.min.x, rect.max.x);
            if left < right {
                seen.push((quad, Rect::new(left, rect.min.y, right - left, rect.size().y)));
                if rect.size().y == self.area.size().y && is_opaque(quad) {
                    cover.add(left, right);
                }
            }
        }
        for (left, right) in cover.gaps(self.area.max.x) {
            let gap = Rect::new(left, self.area.min.y, right - left, self.area.size().y);
            self.rows(gap).for_each(|row| row.fill(background));
        }
        for (quad, rect) in seen.into_iter().rev() {
            match (&quad.ink, quad.blend) {
                (Ink::Flat(colour), _) => {
                    self.rows(rect).flatten().for_each(|it| *it = over(*colour, *it))
                }
                (Ink::Sprite(sprite), Blend::Normal) => {
                    self.blit(sprite, quad.rect, rect, true, over)
                }
                (Ink::Sprite(sprite), Blend::Add) => self.blit(sprite, quad.rect, rect, false, add),
                (Ink::Sprite(sprite), Blend::Multiply) => {
                    self.blit(sprite, quad.rect, rect, false, multiply)
                }
                (Ink::Sprite(sprite), Blend::Screen) => {
                    self.blit(sprite, quad.rect, rect, false, screen)
                }
            }
        }
    }

    fn rows(&mut self, rect: Rect) -> impl Iterator<Item = &mut [Colour]> {
        let width = self.area.max.x as usize;
        let rows =
            self.pixels[(rect.min.y - self.area.min.y) as usize * width..].chunks_exact_mut(width);
        rows.take(rect.size().y as usize)
            .map(move |row| &mut row[rect.min.x as usize..rect.max.x as usize])
    }

    /// Paints the part `rect` of a sprite that lies at `place`.
    #[inline]
    fn blit(
        &mut self,
        sprite: &Sprite,
        place: Rect,
        rect: Rect,
        may_copy: bool,
        blend: impl Fn(Colour, Colour) -> Colour,
    ) {
        let from = (rect.min - place.min).as_usizevec2();
        for (row, y) in self.rows(rect).zip(from.y..) {
            let (pixels, runs) = sprite.row(y);
            for run in runs {
                let (start, end) = (
                    usize::from(run.start).max(from.x),
                    usize::from(run.end).min(from.x + row.len()),
                );
                if start >= end {
                    continue;
                }
                let (source, target) =
                    (&pixels[start..end], &mut row[start - from.x..end - from.x]);
                if run.is_opaque && may_copy {
                    target.copy_from_slice(source);
                } else {
                    target
                        .iter_mut()
                        .zip(source)
                        .for_each(|(under, ink)| *under = blend(*ink, *under));
                }
            }
        }
    }
}

fn is_opaque(quad: &Quad) -> bool {
    match &quad.ink {
        Ink::Flat(colour) => colour.alpha() == 255,
        Ink::Sprite(sprite) => sprite.is_opaque && quad.blend == Blend::Normal,
    }
}

/// The stretches of a band that something opaque hides from top to bottom, sorted and apart.
#[derive(Default)]
struct Cover(Vec<(i32, i32)>);

impl Cover {
    /// The stretch from `left` to `right`, less whatever is hidden at either end.
    fn narrow(&self, left: i32, right: i32) -> (i32, i32) {
        let hiding = |x: i32| self.0.iter().find(|(from, to)| (*from..*to).contains(&x));
        (hiding(left).map_or(left, |it| it.1), hiding(right - 1).map_or(right, |it| it.0))
    }

    fn add(&mut self, mut left: i32, mut right: i32) {
        self.0.retain(|&(from, to)| {
            let joins = from <= right && left <= to;
            if joins {
                (left, right) = (left.min(from), right.max(to));
            }
            !joins
        });
        self.0.insert(self.0.partition_point(|(from, _)| *from < left), (left, right));
    }

    fn gaps(&self, width: i32) -> impl Iterator<Item = (i32, i32)> {
        let starts = std::iter::once(0).chain(self.0.iter().map(|it| it.1));
        starts.zip(self.0.iter().map(|it| it.0).chain([width])).filter(|(left, right)| left < right)
    }
}

#[inline]
fn over(ink: Colour, under: Colour) -> Colour {
    Colour(ink.0.wrapping_add(under.scaled(255 - ink.alpha()).0))
}

fn add(ink: Colour, under: Colour) -> Colour {
    ink.zip(under, |a, b| a + b)
}

fn multiply(ink: Colour, under: Colour) -> Colour {
    let (ink_gaps, under_gaps) = (u32::from(255 - ink.alpha()), u32::from(255 - under.alpha()));
    ink.zip(under, |a, b| (a * b + a * under_gaps + b * ink_gaps + 127) / 255)
}

fn screen(ink: Colour, under: Colour) -> Colour {
    ink.zip(under, |a, b| a + b - (a * b + 127) / 255)
}
