//! Paints a draw list on the CPU: it skips what is covered, copies what is opaque, and blends only
//! the rest.

use super::sprite::{GROUP, Texture};
use super::{DrawList, Ink, Quad, Sprite};
use crate::geometry::Rect;
use crate::map::{Blend, Colour};

/// Rows are painted in bands of about this many, so that painting over them again happens in the
/// processor's cache.
const BAND: std::ops::RangeInclusive<i32> = 12..=64;

/// Fills `pixels`, which holds `list.size` row by row.
pub fn paint(list: &DrawList, mut pixels: &mut [Colour]) {
    let screen = Rect::at(glam::IVec2::ZERO, list.size);
    if screen.is_empty() {
        return;
    }
    let quads = list.quads.iter().filter(|quad| quad.rect.overlaps(screen));
    let (areas, band_of_row) = bands(screen, quads.clone());
    let mut sorted: Vec<Vec<&Quad>> = areas.iter().map(|_| Vec::with_capacity(128)).collect();
    for quad in quads {
        let rows = quad.rect.clip(screen);
        let bands = band_of_row[rows.min.y as usize]..=band_of_row[rows.max.y as usize - 1];
        sorted[bands].iter_mut().for_each(|band| band.push(quad));
    }
    let background = vec![list.background; list.size.x as usize];
    for (area, quads) in areas.into_iter().zip(sorted) {
        let Some(pixels) = pixels.split_off_mut(..area.count()) else { return };
        Band { pixels, area }.paint(&background, &quads);
    }
}

/// Cuts the screen where opaque quads begin and end, so that each hides its bands from top to
/// bottom. Also says which band each row is in.
fn bands<'q>(screen: Rect, quads: impl Iterator<Item = &'q Quad>) -> (Vec<Rect>, Vec<usize>) {
    let mut is_edge = vec![false; screen.max.y as usize + 1];
    for rect in quads.filter(|quad| is_opaque(quad)).map(|quad| quad.rect.clip(screen)) {
        (is_edge[rect.min.y as usize], is_edge[rect.max.y as usize]) = (true, true);
    }
    let (mut areas, mut band_of_row, mut top) = (Vec::new(), Vec::new(), 0);
    for y in 1..=screen.max.y {
        band_of_row.push(areas.len());
        if is_edge[y as usize] && BAND.contains(&(y - top))
            || y - top == *BAND.end()
            || y == screen.max.y
        {
            areas.push(Rect::new(0, top, screen.max.x, y - top));
            top = y;
        }
    }
    (areas, band_of_row)
}

struct Band<'a> {
    pixels: &'a mut [Colour],
    area: Rect,
}

impl Band<'_> {
    fn paint(&mut self, background: &[Colour], quads: &[&Quad]) {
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
            self.rows(gap).for_each(|row| row.copy_from_slice(&background[..row.len()]));
        }
        for (quad, rect) in seen.into_iter().rev() {
            let sprite = match &quad.ink {
                Ink::Flat(colour) if colour.alpha() == 255 => {
                    self.rows(rect).for_each(|row| row.fill(*colour));
                    continue;
                }
                Ink::Flat(colour) => {
                    self.rows(rect)
                        .for_each(|row| row.iter_mut().for_each(|it| *it = over(*colour, *it)));
                    continue;
                }
                Ink::Sprite(sprite) => (sprite.as_ref(), quad.rect.min - quad.from),
            };
            match quad.blend {
                Blend::Normal => self.blit(sprite, rect, |inks, unders, texture| match texture {
                    Texture::Opaque => unders.copy_from_slice(inks),
                    Texture::CutOut => mix(inks, unders, |ink, under| {
                        Colour(ink.0 | under.0 & !((ink.0 as i32 >> 31) as u32))
                    }),
                    Texture::Translucent => mix(inks, unders, over),
                }),
                Blend::Add => self.blit(sprite, rect, |inks, unders, _| mix(inks, unders, add)),
                Blend::Multiply => {
                    self.blit(sprite, rect, |inks, unders, _| mix(inks, unders, multiply))
                }
                Blend::Screen => {
                    self.blit(sprite, rect, |inks, unders, _| mix(inks, unders, screen))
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

    /// Paints, a run at a time, the part `rect` of a sprite whose corner lies at `place`.
    #[inline]
    fn blit(
        &mut self,
        (sprite, place): (&Sprite, glam::IVec2),
        rect: Rect,
        lay: impl Fn(&[Colour], &mut [Colour], Texture),
    ) {
        let from = (rect.min - place).as_usizevec2();
        if sprite.is_opaque {
            let inks = sprite.pixels[from.y * sprite.size.x as usize..]
                .chunks_exact(sprite.size.x as usize);
            return self
                .rows(rect)
                .zip(inks)
                .for_each(|(row, inks)| lay(&inks[from.x..][..row.len()], row, Texture::Opaque));
        }
        for (row, y) in self.rows(rect).zip(from.y..) {
            let (inks, runs) = sprite.row(y);
            for run in runs {
                let start = usize::from(run.start).max(from.x);
                let end = usize::from(run.end).min(from.x + row.len());
                if start < end {
                    lay(&inks[start..end], &mut row[start - from.x..end - from.x], run.texture);
                }
            }
        }
    }
}

/// A group at a time, which the compiler turns into a few wide instructions.
#[inline(always)]
fn mix(inks: &[Colour], unders: &mut [Colour], blend: impl Fn(Colour, Colour) -> Colour) {
    let ((ink_groups, last_inks), (groups, last)) =
        (inks.as_chunks::<GROUP>(), unders.as_chunks_mut::<GROUP>());
    for (under, ink) in groups.iter_mut().zip(ink_groups) {
        let (ink, before) = (*ink, *under);
        *under = std::array::from_fn(|index| blend(ink[index], before[index]));
    }
    last.iter_mut().zip(last_inks).for_each(|(under, ink)| *under = blend(*ink, *under));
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
pub fn over(ink: Colour, under: Colour) -> Colour {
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
