//! After the last level: the end of the story, the score and the credits, over the last scene.

use glam::ivec2;

use super::menu::{self, PADDING};
use super::{Go, Screen, Session, Start};
use crate::geometry::Rect;
use crate::input::{Menu, Press};
use crate::scene::palette;
use crate::scene::ui::{Align, LINE, Ui};
use crate::sound::Jingle;

const WIDTH: i32 = 280;
/// Lines on a page.
const PAGE: usize = 4;

/// To the `next` level or, with none, to the ending.
pub fn onward(next: Option<Start>, session: &mut Session, score: i64) -> Go {
    next.map(Go::Level).unwrap_or_else(|| {
        session.jingle(Jingle::Victory);
        session.play_music(session.game.ending_music.clone());
        let story = session
            .game
            .ending
            .as_deref()
            .unwrap_or("That was the last level. Thank you for playing!");
        let parts = [Some(story), session.game.credits.as_deref()].into_iter().flatten();
        let pages = parts.flat_map(|text| {
            let lines = session.kit.font.wrap(text.trim(), WIDTH.into());
            lines.chunks(PAGE).map(|page| page.join("\n")).collect::<Vec<_>>()
        });
        Go::On(Box::new(Ending { pages: pages.collect(), page: 0, score }))
    })
}

pub struct Ending {
    pages: Vec<String>,
    page: usize,
    score: i64,
}

impl Screen for Ending {
    fn press(&mut self, session: &mut Session, press: Press) -> Go {
        if press.menu == Some(Menu::Confirm) {
            session.jingle(Jingle::MenuConfirm);
            self.page += 1;
        }
        if self.page >= self.pages.len().max(1) || menu::goes_back(session, press) {
            Go::Title
        } else {
            Go::Stay
        }
    }

    fn tick(&mut self, session: &mut Session) -> Go {
        session.idle();
        Go::Stay
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        // The words keep to the top, so that the hero is seen under them.
        let middle = ui.size.x / 2;
        ui.outlined("The End", ivec2(middle, 4), Align::Centre, 3, palette::YELLOW);
        let lines: Vec<&str> =
            self.pages.get(self.page).into_iter().flat_map(|page| page.lines()).collect();
        let size = ivec2(WIDTH, (lines.len() as i32 + 1) * LINE + 2) + 2 * PADDING;
        let panel = Rect::at(ivec2(middle - size.x / 2, 3 * LINE + 8), size);
        ui.panel(panel);
        let end = ui.paragraph(&lines, ivec2(middle, panel.min.y + PADDING - 2), palette::WHITE);
        ui.text(
            &format!("Final score {}", self.score),
            ivec2(middle, end + 4),
            Align::Centre,
            palette::YELLOW,
        );
        menu::prompts(
            ui,
            session,
            [if self.page + 1 < self.pages.len() { "more" } else { "back to the title" }, ""],
        );
    }
}
