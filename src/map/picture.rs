//! Colours and decoded images.

use std::hash::{Hash, Hasher};
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use glam::{IVec2, ivec2};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::limits;
use crate::files::Problem;
use crate::geometry::Rect;

/// `0xAARRGGBB` in sRGB, with the colour already multiplied by the alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Colour(pub u32);

impl Colour {
    pub const CLEAR: Self = Self(0);
    pub const WHITE: Self = Self(u32::MAX);

    pub const fn rgb(rgb: u32) -> Self {
        Self(0xff00_0000 | rgb)
    }

    pub fn from_rgba([red, green, blue, alpha]: [u8; 4]) -> Self {
        Self(u32::from_be_bytes([255, red, green, blue])).scaled(alpha)
    }

    /// The colour with the alpha divided out again, as image files hold it.
    pub fn to_rgba(self) -> [u8; 4] {
        let [alpha, red, green, blue] = self.0.to_be_bytes();
        if alpha == 255 || alpha == 0 {
            return [red, green, blue, alpha];
        }
        let divided = |part| (u32::from(part) * 255 + u32::from(alpha / 2)) / u32::from(alpha);
        let [red, green, blue] = [red, green, blue].map(|part| divided(part).min(255) as u8);
        [red, green, blue, alpha]
    }

    /// Reads Tiled's `#AARRGGBB`, or any CSS colour such as `#RRGGBB` or `teal`.
    pub fn parse(text: &str) -> Option<Self> {
        let tiled = text.trim().parse::<tiled::Color>().ok().map(Self::from);
        tiled.or_else(|| Some(Self::from_rgba(csscolorparser::parse(text).ok()?.to_rgba8())))
    }

    pub fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// All four parts times `by / 255`, two at a time.
    #[inline]
    pub fn scaled(self, by: u8) -> Self {
        const PAIR: u32 = 0x00ff_00ff;
        let scale = |pair: u32| {
            let product = (pair & PAIR) * u32::from(by) + 0x0080_0080;
            (product + (product >> 8 & PAIR)) >> 8 & PAIR
        };
        Self(scale(self.0) | scale(self.0 >> 8) << 8)
    }

    pub fn faded(self, opacity: f64) -> Self {
        self.scaled((opacity * 255.0).round() as u8)
    }

    /// Combines each part with the same part of `other`, stopping at 255.
    #[inline]
    pub fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let part = |shift: u32| combine(self.0 >> shift & 255, other.0 >> shift & 255).min(255);
        Self(part(24) << 24 | part(16) << 16 | part(8) << 8 | part(0))
    }

    #[inline]
    pub fn times(self, other: Self) -> Self {
        self.zip(other, |a, b| (a * b + 127) / 255)
    }
}

impl From<tiled::Color> for Colour {
    fn from(colour: tiled::Color) -> Self {
        Self::from_rgba([colour.red, colour.green, colour.blue, colour.alpha])
    }
}

pub struct Picture {
    pub size: IVec2,
    /// Row by row.
    pub pixels: Vec<Colour>,
}

impl Picture {
    /// Decodes an image file's bytes. Pixels of the colour `key` become transparent.
    pub fn decode(path: &Path, bytes: &[u8], key: Option<Colour>) -> Result<Self, Problem> {
        let unreadable = |error: image::ImageError| {
            Problem::new(path, format!("is not an image that can be read: {error}"))
        };
        let format = image::guess_format(bytes).or_else(|_| ImageFormat::from_path(path));
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format.map_err(unreadable)?);
        reader.no_limits();
        let decoder = reader.into_decoder().map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        if width == 0 || height == 0 {
            return Err(Problem::new(
                path,
                format!("is an empty image, of {width} by {height} pixels"),
            ));
        }
        let fits = limits::IMAGE_SIDE.check("the image", width.max(height).into());
        fits.map_err(|cause| Problem::new(path, cause))?;
        let image = DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8();
        let colours = image.pixels().map(|pixel| Colour::from_rgba(pixel.0));
        let pixels = colours.map(|it| if Some(it) == key { Colour::CLEAR } else { it }).collect();
        Ok(Self { size: ivec2(width as i32, height as i32), pixels })
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Picture({})", self.size)
    }
}

/// A part of a picture. Two are equal when they are the same part of the very same picture.
#[derive(Clone, Debug)]
pub struct Art {
    picture: Arc<Picture>,
    rect: Rect,
}

impl Art {
    pub fn new(picture: Picture) -> Self {
        Self { rect: Rect::at(IVec2::ZERO, picture.size), picture: Arc::new(picture) }
    }

    pub fn plain(size: IVec2, colour: Colour) -> Self {
        Self::new(Picture { size, pixels: vec![colour; size.element_product() as usize] })
    }

    pub fn stretched(&self, size: IVec2) -> Self {
        let from = Rect::at(IVec2::ZERO, size).points().map(|at| at * self.size() / size);
        Self::new(Picture { size, pixels: from.map(|at| self.row(at.y)[at.x as usize]).collect() })
    }

    /// As much of `rect` as lies inside this art, if any does.
    pub fn part(&self, rect: Rect) -> Option<Self> {
        let rect = rect.moved(self.rect.min).clip(self.rect);
        (!rect.is_empty()).then(|| Self { picture: self.picture.clone(), rect })
    }

    pub fn size(&self) -> IVec2 {
        self.rect.size()
    }

    pub fn row(&self, y: i32) -> &[Colour] {
        let start = ((self.rect.min.y + y) * self.picture.size.x + self.rect.min.x) as usize;
        &self.picture.pixels[start..][..self.size().x as usize]
    }

    pub fn has_same_pixels(&self, other: &Self) -> bool {
        self.size() == other.size() && (0..self.size().y).all(|y| self.row(y) == other.row(y))
    }

    /// For each row that has any, the box from its first clearly visible pixel to its last.
    pub fn visible_rows(&self) -> impl Iterator<Item = Rect> {
        let visible = |pixel: &Colour| pixel.alpha() >= 64;
        (0..self.size().y).filter_map(move |y| {
            let first = self.row(y).iter().position(visible)? as i32;
            let last = self.row(y).iter().rposition(visible)? as i32;
            Some(Rect::new(first, y, last + 1 - first, 1))
        })
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.picture, &other.picture) && self.rect == other.rect
    }
}

impl Eq for Art {}

impl Hash for Art {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (Arc::as_ptr(&self.picture), self.rect).hash(state);
    }
}
