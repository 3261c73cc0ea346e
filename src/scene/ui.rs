//! Text, icons and panels over the game, on a grid of large pixels called units.

pub(super) mod characters;
mod panel;

use glam::{DAffine2, DVec2, IVec2, ivec2};

use super::assets::{Assets, Coat, Font};
use super::theme::{Effect, Replacement, Tone, UiPicture, Words};
use crate::geometry::{Area, Rect};
use crate::map::{Art, Colour};
use crate::paint::marks::{self, MarkShape};
use crate::paint::{Brush, Canvas};

pub const LINE: i32 = Font::LINE as i32;
/// Layouts count on at least this many units.
const SMALLEST: IVec2 = ivec2(320, 240);
/// The room that a built-in icon takes.
const USUAL_ICON: IVec2 = IVec2::splat(9);
/// A game's own icons are reduced to this.
const LARGEST_ICON: i32 = 16;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub assets: &'a Assets,
    /// The screen, in units.
    pub size: IVec2,
    /// Screen pixels in a unit.
    pub scale: i32,
}

impl<'a> Ui<'a> {
    pub fn new(canvas: &'a mut Canvas, assets: &'a Assets) -> Self {
        let scale = Self::scale_for(canvas.list.size);
        let mut ui = Self { size: IVec2::ZERO, canvas, assets, scale };
        ui.size = ui.units(ui.canvas.list.size.as_dvec2()).as_ivec2();
        ui
    }

    /// A place on the screen, from its pixels.
    pub fn units(&self, pixels: DVec2) -> DVec2 {
        if self.canvas.has_characters {
            return pixels * marks::units_a_pixel();
        }
        pixels / f64::from(self.scale)
    }

    pub fn scale_for(screen: IVec2) -> i32 {
        (screen / SMALLEST).min_element().max(1)
    }

    pub fn words(&self) -> &'a Words {
        &self.assets.theme.words
    }

    fn colour(&self, tone: Tone) -> Colour {
        self.assets.theme.colour(tone)
    }

    fn pixels(&self, rect: Rect) -> Rect {
        Rect { min: rect.min * self.scale, max: rect.max * self.scale }
    }

    pub fn fill(&mut self, rect: Rect, tone: Tone) {
        if self.canvas.has_characters {
            return self.mark(rect, MarkShape::Fill(self.colour(tone)));
        }
        self.canvas.fill(self.pixels(rect), self.colour(tone));
    }

    /// A line of one unit just inside `rect`.
    pub fn frame(&mut self, rect: Rect, tone: Tone) {
        if self.canvas.has_characters {
            return self.mark(rect, MarkShape::Frame(self.colour(tone)));
        }
        self.canvas.frame(self.pixels(rect), self.scale, self.colour(tone));
    }

    /// Darkens all that has been drawn, to go behind a menu.
    pub fn dim(&mut self, opacity: f64) {
        if self.assets.theme.has(Effect::Dim) {
            self.cover(opacity);
        }
    }

    pub fn cover(&mut self, opacity: f64) {
        let colour = self.colour(Tone::Background).faded(opacity);
        if self.canvas.has_characters {
            return self.mark(Rect::at(IVec2::ZERO, self.size), MarkShape::Fill(colour));
        }
        self.canvas.fill(self.canvas.screen(), colour);
    }

    pub fn art(&mut self, art: &Art, rect: Rect, tint: Colour) {
        if self.canvas.has_characters {
            return self.mark_art(art, rect, tint);
        }
        self.canvas.draw(art, self.pixels(rect).area().placement(), Brush::tinted(tint));
    }

    pub fn icon(&mut self, icon: UiPicture, centre: IVec2) {
        let (art, size, tint) = match self.assets.theme.picture(icon) {
            Some(Replacement::Icon(art, tint)) => (art, icon_size(art), *tint),
            Some(_) => return,
            None if self.canvas.has_characters => return self.mark_icon(icon, centre),
            None => {
                let art = self.assets.built_in_picture(icon);
                (art, art.size(), Colour::WHITE)
            }
        };
        self.art(art, Rect::at(centre - size / 2, size), tint);
    }

    /// The room that `icon` takes.
    pub fn icon_size(&self, icon: UiPicture) -> IVec2 {
        match self.assets.theme.picture(icon) {
            Some(Replacement::Icon(art, _)) => icon_size(art),
            Some(_) => IVec2::ZERO,
            None => USUAL_ICON,
        }
    }

    /// Draws `icon` with its left edge at `x` and its middle at `y`. Returns where it ends.
    pub fn icon_from(&mut self, icon: UiPicture, x: i32, y: i32) -> i32 {
        let width = self.icon_size(icon).x;
        self.icon(icon, ivec2(x + width / 2, y));
        x + width
    }

    /// Draws `icon` so that it ends at `x`, with its middle at `y`.
    pub fn icon_before(&mut self, icon: UiPicture, x: i32, y: i32) {
        self.icon_from(icon, x - self.icon_size(icon).x, y);
    }

    pub fn width(&self, text: &str) -> i32 {
        if self.canvas.has_characters {
            return marks::width(text);
        }
        self.assets.font.width(text).ceil() as i32
    }

    pub fn wrap<'t>(&self, text: &'t str, width: i32) -> Vec<&'t str> {
        if self.canvas.has_characters {
            return characters::wrap(text, width);
        }
        self.assets.font.wrap(text, width.into())
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn fit(&self, text: &str, width: i32) -> String {
        let mut text: String = text.lines().next().unwrap_or_default().chars().take(200).collect();
        if self.width(&text) > width {
            while self.width(&text) > width - self.width("…") && text.pop().is_some() {}
            text.push('…');
        }
        text
    }

    /// One line, with the top of it at `at`.
    pub fn text(&mut self, text: &str, at: IVec2, align: Align, tone: Tone) {
        let coats =
            [(Coat::Letters, 1, self.colour(Tone::Shadow)), (Coat::Letters, 0, self.colour(tone))];
        self.write(text, at, align, 1, coats);
    }

    /// A line that can be read over anything, `size` times as large as usual.
    pub fn outlined(&mut self, text: &str, at: IVec2, align: Align, size: i32, tone: Tone) {
        let coats = [
            (Coat::Outline, 0, self.colour(Tone::HudOutline)),
            (Coat::Letters, 0, self.colour(tone)),
        ];
        self.write(text, at, align, size, coats);
    }

    /// Outlined lines across the middle of the screen, from `top` down.
    pub fn announce(&mut self, text: &str, top: i32, tone: Tone) {
        for (line, row) in self.wrap(text, self.size.x - 24).into_iter().zip(0..) {
            self.outlined(line, ivec2(self.size.x / 2, top + row * LINE), Align::Centre, 1, tone);
        }
    }

    /// An outlined line in the middle of `room`, as large as fits, up to `largest` times the usual.
    pub fn headline(&mut self, text: &str, room: Rect, largest: i32) {
        let size = (room.size().x / self.width(text).max(1)).clamp(1, largest);
        let top = room.centre() - ivec2(0, LINE * size / 2);
        self.outlined(&self.fit(text, room.size().x), top, Align::Centre, size, Tone::HudAccent);
    }

    /// Each coat comes with how far down it lies.
    fn write(
        &mut self,
        text: &str,
        at: IVec2,
        align: Align,
        size: i32,
        coats: [(Coat, i32, Colour); 2],
    ) {
        let width = self.width(text) * if self.canvas.has_characters { 1 } else { size };
        let left = at.x - [0, width / 2, width][align as usize];
        if self.canvas.has_characters {
            let [_, (.., colour)] = coats;
            return self.mark_text(text, ivec2(left, at.y + (LINE / 2 + 1) * size), colour);
        }
        for (coat, down, colour) in coats {
            let corner = ivec2(left, at.y + down * size) * self.scale;
            let frame: DAffine2 =
                Area::at(corner.as_dvec2(), DVec2::splat((self.scale * size).into())).placement();
            self.assets.font.draw(self.canvas, text, coat, frame, Brush::tinted(colour));
        }
    }

    /// Centred lines from `top` down. Returns where they end.
    pub fn paragraph(&mut self, lines: &[&str], top: IVec2, tone: Tone) -> i32 {
        for (line, row) in lines.iter().zip(0..) {
            self.text(line, top + ivec2(0, row * LINE), Align::Centre, tone);
        }
        top.y + lines.len() as i32 * LINE
    }

    /// A panel of `size` in the middle of the screen.
    pub fn dialog(&mut self, size: IVec2) -> Rect {
        let rect = Rect::at((self.size - size) / 2, size);
        self.panel(rect);
        rect
    }

    /// A strip of text across the bottom of the screen, for something that went wrong.
    pub fn banner(&mut self, text: &str) {
        let mut lines = self.wrap(text, self.size.x - 12);
        lines.truncate(5);
        let top = self.size.y - lines.len() as i32 * LINE - 8;
        self.fill(Rect::new(0, top, self.size.x + 1, self.size.y), Tone::Banner);
        self.paragraph(&lines, ivec2(self.size.x / 2, top + 3), Tone::HudText);
    }
}

fn icon_size(art: &Art) -> IVec2 {
    reduced(art.size(), LARGEST_ICON)
}

fn reduced(size: IVec2, largest: i32) -> IVec2 {
    let longest = size.max_element();
    if longest <= largest { size } else { (size * largest / longest).max(IVec2::ONE) }
}
