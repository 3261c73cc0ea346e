//! What stands in for pictures where the host has characters, and too few pixels for an icon.

use glam::{IVec2, UVec4, ivec2};

use super::{LARGEST_ICON, Ui};
use crate::geometry::Rect;
use crate::map::{Art, Colour};
use crate::paint::marks::{self, Mark, MarkShape};
use crate::palette;
use crate::scene::assets;
use crate::scene::theme::{Tone, UiPicture};

/// Breaks `text` into lines of at most `width` units.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    assets::wrap(text, (width - 1).into(), |letter| marks::advance(letter).into())
}

impl Ui<'_> {
    pub(super) fn mark(&mut self, rect: Rect, shape: MarkShape) {
        self.canvas.list.marks.push(Mark { rect, shape });
    }

    pub(super) fn mark_text(&mut self, text: &str, left: IVec2, colour: Colour) {
        if !text.is_empty() {
            let backing = self.colour(Tone::HudOutline);
            self.canvas.list.marks.push(Mark::text(text, left, colour, backing));
        }
    }

    fn mark_symbol(&mut self, symbol: &str, centre: IVec2, colour: Colour) {
        self.mark_text(symbol, centre - ivec2(marks::width(symbol) / 2, 0), colour);
    }

    pub(super) fn mark_icon(&mut self, icon: UiPicture, centre: IVec2) {
        let (symbol, colour) = match icon {
            UiPicture::Heart => ("♥", palette::RED),
            UiPicture::HeartEmpty => ("♡", palette::SLATE),
            UiPicture::Life => ("☺", palette::WHITE),
            UiPicture::Coin => ("●", palette::YELLOW),
            UiPicture::Clock => ("◔", palette::WHITE),
            UiPicture::Hunger => ("♦", palette::ORANGE),
            UiPicture::Slot => ("□", palette::GREY),
            UiPicture::Boss => ("☠", palette::PINK),
            UiPicture::More => ("▼", self.colour(Tone::Accent)),
            UiPicture::Star => ("★", palette::YELLOW),
            UiPicture::StarEmpty => ("☆", palette::GREY),
            UiPicture::Lock => ("×", self.colour(Tone::Muted)),
            UiPicture::Cursor => ("►", self.colour(Tone::Accent)),
            // The rest are panels, and the buttons of a web page.
            _ => return,
        };
        self.mark_symbol(symbol, centre, colour);
    }

    /// One that is as small as an icon, such as a key that is held, becomes a spot of its colour.
    pub(super) fn mark_art(&mut self, art: &Art, rect: Rect, tint: Colour) {
        if rect.size().max_element() <= LARGEST_ICON {
            self.mark_symbol("◆", rect.centre(), brightest_mean(art).times(tint));
        } else {
            self.mark(rect, MarkShape::Picture(art.clone(), tint));
        }
    }

    pub(super) fn mark_panel(&mut self, rect: Rect) {
        let (fill, border) = (self.colour(Tone::Panel), self.colour(Tone::Border));
        self.mark(rect, MarkShape::Panel { fill, border });
    }
}

/// The mean colour of `art`, made as bright as it can be, since outlines darken it.
fn brightest_mean(art: &Art) -> Colour {
    let rows = (0..art.size().y).step_by(1 + art.size().y as usize / 64);
    let pixels = rows.flat_map(|y| art.row(y)).filter(|pixel| pixel.alpha() > 0);
    let sum: UVec4 = pixels.map(|pixel| UVec4::from(pixel.to_rgba().map(u32::from))).sum();
    let rgb = sum.truncate().as_dvec3() + 1.0;
    let [red, green, blue] = (rgb * 255.0 / rgb.max_element()).to_array().map(|part| part as u8);
    Colour::from_rgba([red, green, blue, u8::MAX])
}
