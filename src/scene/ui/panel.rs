//! The panel behind a menu or a speech: a picture cut in nine, or a plain box.

use glam::{IVec2, ivec2};

use super::{Ui, reduced};
use crate::geometry::Rect;
use crate::map::{Art, Colour};
use crate::scene::theme::{Replacement, Tone, UiPicture};

const PANEL_CORNER: i32 = 5;
/// The corners of a game's own panel are reduced to this.
const LARGEST_CORNER: i32 = 24;

impl Ui<'_> {
    pub fn panel(&mut self, rect: Rect) {
        if self.canvas.has_characters {
            return self.mark_panel(rect);
        }
        let theme = &self.assets.theme;
        let is_recoloured =
            theme.own_colour(Tone::Panel).or(theme.own_colour(Tone::Border)).is_some();
        match theme.picture(UiPicture::Panel) {
            Some(Replacement::Panel(art, repeats)) => {
                // Its edge lies mostly outside, so that the words stay clear of it.
                let corner = panel_corner(art);
                let rect = rect.grown((corner - PANEL_CORNER).max(IVec2::ZERO) / 2);
                if let Some(colour) = theme.own_colour(Tone::Panel) {
                    self.canvas.fill(self.pixels(rect.grown(-corner / 2)), colour);
                }
                self.slices(art, rect, *repeats);
            }
            Some(_) => {}
            None if is_recoloured => {
                self.fill(rect.grown(IVec2::NEG_ONE), Tone::Panel);
                self.frame(rect, Tone::Border);
            }
            None => {
                let whole = Rect::at(IVec2::ZERO, IVec2::splat(3 * PANEL_CORNER));
                if let Some(art) = self.assets.built_in_picture(UiPicture::Panel).part(whole) {
                    self.edges(&art, rect, false);
                }
                self.fill(rect.grown(IVec2::splat(-PANEL_CORNER)), Tone::Panel);
            }
        }
    }

    /// Fills `rect` with `art` cut in nine.
    fn slices(&mut self, art: &Art, rect: Rect, repeats: bool) {
        self.edges(art, rect, repeats);
        self.slice(art, rect, IVec2::ONE, repeats);
    }

    fn edges(&mut self, art: &Art, rect: Rect, repeats: bool) {
        for slice in Rect::new(0, 0, 3, 3).points().filter(|slice| *slice != IVec2::ONE) {
            self.slice(art, rect, slice, repeats);
        }
    }

    fn slice(&mut self, art: &Art, rect: Rect, slice: IVec2, repeats: bool) {
        let ninth = |whole: Rect, corner: IVec2| {
            let cuts = [whole.min, whole.min + corner, whole.max - corner, whole.max];
            let edge = |at: IVec2| ivec2(cuts[at.x as usize].x, cuts[at.y as usize].y);
            Rect { min: edge(slice), max: edge(slice + 1) }
        };
        let Some(part) = art.part(ninth(Rect::at(IVec2::ZERO, art.size()), art.size() / 3)) else {
            return;
        };
        let place = ninth(rect, panel_corner(art).min(rect.size() / 2));
        if place.is_empty() {
            return;
        }
        // Whole copies, each stretched a little, so that they meet as they were drawn to.
        let copies =
            if repeats { (place.size() + part.size() / 2) / part.size() } else { IVec2::ONE };
        let copies = copies.max(IVec2::ONE);
        let edge = |copy: IVec2| place.min + place.size() * copy / copies;
        for copy in Rect::at(IVec2::ZERO, copies).points() {
            self.art(&part, Rect { min: edge(copy), max: edge(copy + 1) }, Colour::WHITE);
        }
    }
}

fn panel_corner(art: &Art) -> IVec2 {
    reduced(art.size() / 3, LARGEST_CORNER)
}
