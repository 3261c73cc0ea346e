//! Text as glyph quads, in the built-in pixel font or a game's own. Sizes are in *units*: the
//! pixels of the built-in font.

use std::cell::{OnceCell, RefCell};
use std::path::Path;
use std::rc::Rc;

use ab_glyph::{Font as _, FontVec, ScaleFont};
use glam::{DAffine2, DVec2, IVec2, dvec2, ivec2};
use rustc_hash::FxHashMap;

use super::load_art;
use crate::files::{Files, Problem};
use crate::geometry::{Area, Rect};
use crate::map::{Art, Colour, Picture};
use crate::paint::{Brush, Canvas};

const SHEET_CELL: IVec2 = ivec2(10, 12);
const BASELINE: f64 = 10.0;
/// The middle of a capital, and the height to which pictures of letters are reduced.
const MIDDLE: f64 = 6.5;
const TALLEST: f64 = Font::LINE;
const SPACE: f64 = 4.0;
/// Pixels for each unit at which a game's own font is drawn, to be scaled like any art.
const DETAIL: f64 = 6.0;

struct Glyph {
    /// With where it lies from the pen, which is at the top of the line.
    art: Option<(Art, Area)>,
    advance: f64,
    outline: OnceCell<Option<(Art, Area)>>,
}

/// Which part of some text is drawn.
#[derive(Clone, Copy)]
pub enum Coat {
    Letters,
    /// The letters, a unit thicker all round and towards the bottom.
    Outline,
}

impl Glyph {
    fn new(art: Option<(Art, Area)>, advance: f64) -> Rc<Self> {
        Rc::new(Self { art, advance, outline: OnceCell::new() })
    }

    fn coat(&self, coat: Coat) -> Option<&(Art, Area)> {
        match coat {
            Coat::Letters => self.art.as_ref(),
            Coat::Outline => self.outline.get_or_init(|| self.art.as_ref().map(thickened)).as_ref(),
        }
    }
}

fn thickened((art, area): &(Art, Area)) -> (Art, Area) {
    let unit = (f64::from(art.size().y) / area.size().y).round() as i32;
    let all = Rect::at(IVec2::ZERO, art.size()).grown(IVec2::splat(unit));
    // Copies a whole unit apart would leave gaps round a stroke that is thinner than that.
    let nib: Vec<IVec2> = if unit > 1 {
        let square = Rect::at(IVec2::ZERO, IVec2::ONE).grown(IVec2::splat(unit)).points();
        square.filter(|by| by.length_squared() * 3 <= unit * unit * 2).collect()
    } else {
        [(0, 0), (-1, 0), (1, 0), (0, -1), (-1, 1), (0, 1), (1, 1)]
            .map(|by| IVec2::from(by) * unit)
            .into()
    };
    let mut pixels = vec![Colour::CLEAR; all.count()];
    for at in Rect::at(IVec2::ZERO, art.size()).points() {
        let ink = art.row(at.y)[at.x as usize];
        for index in
            nib.iter().take_while(|_| ink != Colour::CLEAR).filter_map(|by| all.index(at + by))
        {
            pixels[index].0 = pixels[index].0.max(ink.0);
        }
    }
    (
        Art::new(Picture { size: all.size(), pixels }),
        Area { min: area.min - 1.0, max: area.max + 1.0 },
    )
}

type Glyphs = FxHashMap<char, Rc<Glyph>>;

pub struct Font {
    /// Those that a game has drawn itself.
    pictured: Glyphs,
    built_in: Glyphs,
    own: Option<(FontVec, RefCell<Glyphs>)>,
}

impl Font {
    pub const LINE: f64 = 12.0;
    /// The size that other programs would call this font's.
    pub const EM: f64 = 10.0;

    /// The built-in font, behind the TrueType or OpenType font at `own` if there is one.
    pub fn load(files: &Files, own: Option<&Path>) -> Result<Self, Problem> {
        let sheet = load_art(&files.built_in(), Path::new("resources/font.png"))?;
        let mut built_in = FxHashMap::from_iter([(' ', Glyph::new(None, SPACE))]);
        for (letters, row) in
            files.built_in().text(Path::new("resources/font.txt"))?.lines().zip(0..)
        {
            for (letter, column) in letters.chars().zip(0..) {
                let cell = sheet.part(Rect::at(ivec2(column, row) * SHEET_CELL, SHEET_CELL));
                let width = cell.iter().flat_map(Art::visible_rows).map(|row| row.max.x).max();
                let art = cell.map(|art| (art, Area::at(DVec2::ZERO, SHEET_CELL.as_dvec2())));
                built_in.insert(letter, Glyph::new(art, f64::from(width.unwrap_or(0) + 1)));
            }
        }
        let read = |path: &Path| {
            let font = FontVec::try_from_vec(files.read(path)?.into_owned());
            font.map(|font| (font, RefCell::default()))
                .map_err(|_| Problem::new(path, "is not a TrueType or OpenType font"))
        };
        Ok(Self { pictured: Glyphs::default(), built_in, own: own.map(read).transpose()? })
    }

    /// Shows each letter as its picture. They keep their places above and below each other.
    pub fn add_letters(&mut self, letters: Vec<(char, Art)>) {
        let all = letters.iter().flat_map(|(_, art)| art.visible_rows());
        let Some(all) = all.reduce(Rect::union) else { return };
        let scale = (TALLEST / f64::from(all.size().y)).min(1.0);
        let top = (MIDDLE - f64::from(all.size().y) * scale / 2.0).floor();
        for (letter, art) in letters {
            let Some(ink) = art.visible_rows().reduce(Rect::union) else { continue };
            let corner = dvec2(0.0, top + f64::from(ink.min.y - all.min.y) * scale);
            let area = Area::at(corner, ink.size().as_dvec2() * scale);
            let glyph = Glyph::new(art.part(ink).map(|art| (art, area)), area.size().x + 1.0);
            self.pictured.insert(letter, glyph);
        }
    }

    pub fn has(&self, letter: char) -> bool {
        letter.is_whitespace()
            || self.pictured.contains_key(&letter)
            || self.built_in.contains_key(&letter)
            || self.own.as_ref().is_some_and(|(font, _)| font.glyph_id(letter).0 != 0)
    }

    fn glyph(&self, letter: char) -> Rc<Glyph> {
        if let Some(glyph) = self.pictured.get(&letter) {
            return Rc::clone(glyph);
        }
        if let Some((font, drawn)) =
            self.own.as_ref().filter(|(font, _)| font.glyph_id(letter).0 != 0)
        {
            return drawn
                .borrow_mut()
                .entry(letter)
                .or_insert_with(|| rasterise(font, letter))
                .clone();
        }
        let stand_in = if letter.is_whitespace() || letter.is_control() {
            ' '
        } else {
            char::REPLACEMENT_CHARACTER
        };
        Rc::clone(self.built_in.get(&letter).unwrap_or_else(|| &self.built_in[&stand_in]))
    }

    pub fn width(&self, text: &str) -> f64 {
        text.chars().map(|letter| self.glyph(letter).advance).sum()
    }

    pub fn wrap<'t>(&self, text: &'t str, width: f64) -> Vec<&'t str> {
        wrap(text, width, |letter| self.glyph(letter).advance)
    }

    /// Draws one line, with `frame` taking units from its top left corner to the screen.
    pub fn draw(&self, canvas: &mut Canvas, text: &str, coat: Coat, frame: DAffine2, brush: Brush) {
        let mut pen = 0.0;
        for glyph in text.chars().map(|letter| self.glyph(letter)) {
            if let Some((art, area)) = glyph.coat(coat) {
                let mut placement = frame * area.map(|corner| corner + dvec2(pen, 0.0)).placement();
                placement.translation = placement.translation.round();
                canvas.draw(art, placement, brush);
            }
            pen += glyph.advance;
        }
    }
}

/// Breaks `text` into lines no wider than `width`: at spaces, or else wherever it must.
pub fn wrap(text: &str, width: f64, advance: impl Fn(char) -> f64) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let mut used = 0.0;
            let mut letters = rest.char_indices();
            let overflow = letters.find(|(at, letter)| {
                used += advance(*letter);
                used > width + 1.0 && *at > 0
            });
            let Some((at, letter)) = overflow else { break };
            let end = if letter == ' ' {
                at
            } else {
                rest[..at].rfind(' ').filter(|it| *it > 0).unwrap_or(at)
            };
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start();
        }
        lines.push(rest);
    }
    lines
}

fn rasterise(font: &FontVec, letter: char) -> Rc<Glyph> {
    let scaled = font.as_scaled((Font::LINE * DETAIL) as f32);
    let advance = f64::from(scaled.h_advance(font.glyph_id(letter))) / DETAIL;
    let sane = |outline: &ab_glyph::OutlinedGlyph| {
        (1.0..1024.0).contains(&outline.px_bounds().width())
            && (1.0..1024.0).contains(&outline.px_bounds().height())
    };
    let art = scaled.outline_glyph(scaled.scaled_glyph(letter)).filter(sane).map(|outline| {
        let bounds = outline.px_bounds();
        let size = ivec2(bounds.width() as i32, bounds.height() as i32);
        let mut pixels = vec![Colour::CLEAR; size.element_product() as usize];
        outline.draw(|x, y, ink| {
            pixels[(y * size.x as u32 + x) as usize] = Colour::WHITE.faded(ink.into())
        });
        let corner =
            dvec2(bounds.min.x.into(), bounds.min.y.into()) / DETAIL + dvec2(0.0, BASELINE);
        (Art::new(Picture { size, pixels }), Area::at(corner, size.as_dvec2() / DETAIL))
    });
    Glyph::new(art, advance)
}

#[test]
fn the_outline_of_a_stroke_that_is_thinner_than_a_unit_has_no_gap() {
    let hair = Art::new(Picture { size: ivec2(1, 12), pixels: vec![Colour::WHITE; 12] });
    let (outline, _) = thickened(&(hair, Area::at(DVec2::ZERO, dvec2(1.0, 12.0) / DETAIL)));
    assert_eq!(outline.row(12)[2..11], [Colour::WHITE; 9]);
}
