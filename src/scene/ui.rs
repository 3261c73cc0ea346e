//! Text, icons and panels over the game, on a grid of large pixels called units.

use glam::{DAffine2, DVec2, IVec2, ivec2};

use super::assets::{Assets, Coat, Font, Icon};
use crate::geometry::{Area, Rect};
use crate::map::{Art, Colour};
use crate::paint::{Brush, Canvas};
use crate::palette;

pub const LINE: i32 = Font::LINE as i32;
/// Layouts count on at least this many units.
const SMALLEST: IVec2 = ivec2(320, 240);
const PANEL_CORNER: i32 = 5;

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
        let scale = (canvas.list.size / SMALLEST).min_element().max(1);
        Self { size: canvas.list.size / scale, canvas, assets, scale }
    }

    fn pixels(&self, rect: Rect) -> Rect {
        Rect { min: rect.min * self.scale, max: rect.max * self.scale }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.canvas.fill(self.pixels(rect), colour);
    }

    /// Darkens all that has been drawn.
    pub fn dim(&mut self, opacity: f64) {
        self.canvas.fill(self.canvas.screen(), palette::INK.faded(opacity));
    }

    pub fn art(&mut self, art: &Art, rect: Rect, tint: Colour) {
        self.canvas.draw(art, self.pixels(rect).area().placement(), Brush::tinted(tint));
    }

    pub fn icon(&mut self, icon: Icon, centre: IVec2) {
        let art = &self.assets.icon(icon).art;
        self.art(art, Rect::at(centre - art.size() / 2, art.size()), Colour::WHITE);
    }

    pub fn width(&self, text: &str) -> i32 {
        self.assets.font.width(text).ceil() as i32
    }

    pub fn wrap<'t>(&self, text: &'t str, width: i32) -> Vec<&'t str> {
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
    pub fn text(&mut self, text: &str, at: IVec2, align: Align, colour: Colour) {
        self.write(
            text,
            at,
            align,
            1,
            [(Coat::Letters, 1, palette::INK), (Coat::Letters, 0, colour)],
        );
    }

    /// A line that can be read over anything, `size` times as large as usual.
    pub fn outlined(&mut self, text: &str, at: IVec2, align: Align, size: i32, colour: Colour) {
        self.write(
            text,
            at,
            align,
            size,
            [(Coat::Outline, 0, palette::INK), (Coat::Letters, 0, colour)],
        );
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
        let width = self.width(text) * size;
        let left = at.x - [0, width / 2, width][align as usize];
        for (coat, down, colour) in coats {
            let corner = ivec2(left, at.y + down * size) * self.scale;
            let frame: DAffine2 =
                Area::at(corner.as_dvec2(), DVec2::splat((self.scale * size).into())).placement();
            self.assets.font.draw(self.canvas, text, coat, frame, Brush::tinted(colour));
        }
    }

    /// Centred lines from `top` down. Returns where they end.
    pub fn paragraph(&mut self, lines: &[&str], top: IVec2, colour: Colour) -> i32 {
        for (line, row) in lines.iter().zip(0..) {
            self.text(line, top + ivec2(0, row * LINE), Align::Centre, colour);
        }
        top.y + lines.len() as i32 * LINE
    }

    pub fn panel(&mut self, rect: Rect) {
        let (art, corner) = (&self.assets.icon(Icon::Panel).art, IVec2::splat(PANEL_CORNER));
        let cuts = [rect.min, rect.min + corner, rect.max - corner, rect.max];
        for slice in Rect::new(0, 0, 3, 3).points() {
            let edge = |at: IVec2| ivec2(cuts[at.x as usize].x, cuts[at.y as usize].y);
            let place = Rect { min: edge(slice), max: edge(slice + 1) };
            match art.part(Rect::at(slice * corner, corner)) {
                Some(part) if slice != IVec2::ONE => self.art(&part, place, Colour::WHITE),
                _ => self.fill(place, palette::NIGHT),
            }
        }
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
        self.fill(Rect::new(0, top, self.size.x + 1, self.size.y), palette::WINE);
        self.paragraph(&lines, ivec2(self.size.x / 2, top + 3), palette::WHITE);
    }
}

/// Minutes, seconds and hundredths.
pub fn clock(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / u64::from(crate::level::units::TICKS_A_SECOND);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}
