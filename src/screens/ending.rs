//! After the last level: the end of the story, the score and the credits, over the last scene.

use glam::{IVec2, ivec2};

use super::menu::{self, PADDING};
use super::{LevelStart, Screen, Session, Transition};
use crate::geometry::Rect;
use crate::input::{MenuAction, Press};
use crate::scene::theme::{HudPart, Tone, Word};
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
    session.outbox.jingle(Jingle::Victory);
    session.outbox.play_music(session.game.ending_music.clone());
    Transition::Replace(Box::new(Ending { pages: pages(session), page: 0, score }))
}

fn pages(session: &Session) -> Vec<String> {
    let game = &session.game;
    let story = game.ending.as_deref().unwrap_or(session.assets.theme.words.get(Word::Ending));
    let mut pages = Vec::new();
    for text in [Some(story), game.credits.as_deref()].into_iter().flatten() {
        let lines = session.assets.font.wrap(text.trim(), WIDTH.into());
        pages.extend(lines.chunks(PAGE).map(|page| page.join("\n")));
    }
    pages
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

    fn reloaded(&mut self, session: &mut Session) -> Transition {
        self.pages = pages(session);
        self.page = self.page.min(self.pages.len().saturating_sub(1));
        Transition::Stay
    }

    fn point(&mut self, _session: &mut Session, _at: IVec2) -> Option<MenuAction> {
        Some(MenuAction::Confirm)
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        // The words keep to the top, so that the hero is seen under them.
        let middle = ui.size.x / 2;
        let words = ui.words();
        ui.headline(words.get(Word::TheEnd), Rect::new(8, 4, ui.size.x - 16, 3 * LINE), 3);
        let has_score = ui.assets.theme.shows(HudPart::Score);
        let lines: Vec<&str> =
            self.pages.get(self.page).into_iter().flat_map(|page| page.lines()).collect();
        let size = ivec2(WIDTH, lines.len() as i32 * LINE + if has_score { LINE + 2 } else { -3 })
            + 2 * PADDING;
        let panel = Rect::at(ivec2(middle - size.x / 2, 3 * LINE + 12), size);
        ui.panel(panel);
        let end = ui.paragraph(&lines, ivec2(middle, panel.min.y + PADDING - 2), Tone::Text);
        if has_score {
            let score = ui.fit(&words.final_score(self.score), WIDTH);
            ui.text(&score, ivec2(middle, end + 4), Align::Centre, Tone::Accent);
        }
        let next =
            if self.page + 1 < self.pages.len() { Word::PromptMore } else { Word::PromptTitle };
        menu::prompts(ui, session, [Some(next), None]);
    }
}
