//! After the last level: the end of the story, the score and the credits, over the last scene.

use glam::{IVec2, ivec2};

use super::menu::{self, PADDING};
use super::{LevelStart, Screen, Session, Transition};
use crate::geometry::Rect;
use crate::input::{MenuAction, Press};
use crate::palette;
use crate::scene::ui::{Align, LINE, Ui};
use crate::sound::Jingle;

const WIDTH: i32 = 280;
/// Lines on a page.
const PAGE: usize = 4;

/// Past the level of `start` without finishing it, with the score of `start`.
pub fn skip(session: &mut Session, start: LevelStart) -> Transition {
    let next = session.progress.pass(start.index, start.score);
    onward(next, session, start.score)
}

/// To the `next` level or, with none, to the ending.
pub fn onward(next: Option<LevelStart>, session: &mut Session, score: i64) -> Transition {
    if let Some(next) = next {
        return Transition::Level(next);
    }
    let game = &session.game;
    session.outbox.jingle(Jingle::Victory);
    session.outbox.play_music(game.ending_music.clone());
    let story = game.ending.as_deref().unwrap_or("That was the last level. Thank you for playing!");
    let mut pages = Vec::new();
    for text in [Some(story), game.credits.as_deref()].into_iter().flatten() {
        let lines = session.assets.font.wrap(text.trim(), WIDTH.into());
        pages.extend(lines.chunks(PAGE).map(|page| page.join("\n")));
    }
    Transition::Replace(Box::new(Ending { pages, page: 0, score }))
}

pub struct Ending {
    pages: Vec<String>,
    page: usize,
    score: i64,
}

impl Screen for Ending {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        if press.menu == Some(MenuAction::Confirm) {
            session.outbox.jingle(Jingle::MenuConfirm);
            self.page += 1;
        }
        if self.page >= self.pages.len().max(1) || menu::goes_back(session, press) {
            Transition::Title
        } else {
            Transition::Stay
        }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        session.idle();
        Transition::Stay
    }

    fn point(&mut self, _session: &mut Session, _at: IVec2) -> Option<MenuAction> {
        Some(MenuAction::Confirm)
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
