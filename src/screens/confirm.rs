//! Asks before a choice in the pause menu throws away what has been done in a level.

use glam::IVec2;

use super::menu::{self, Menu};
use super::{Screen, Session, Transition};
use crate::input::{MenuAction, Press};
use crate::scene::theme::{Tone, Word};
use crate::scene::ui::Ui;

const WIDTH: i32 = 190;

pub struct Confirm {
    /// The cursor starts on no, so that a press too many loses nothing.
    menu: Menu<bool>,
    label: Word,
    consequence: Word,
    action: fn(&mut Session) -> Transition,
}

impl Confirm {
    /// `label` is what the choice was called.
    pub fn new(label: Word, consequence: Word, action: fn(&mut Session) -> Transition) -> Self {
        let menu = Menu::new([(false, Word::Cancel), (true, label)]);
        Self { menu, label, consequence, action }
    }
}

impl Screen for Confirm {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        match self.menu.press(session, press) {
            Some(true) => (self.action)(session),
            Some(false) => Transition::Pop,
            None if menu::goes_back(session, press) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        self.menu.point(at)
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        ui.dim(0.45);
        let words = ui.words();
        let heading = words.question(words.get(self.label));
        self.menu.draw_under_text(ui, &heading, words.get(self.consequence), Tone::Text, WIDTH);
        menu::prompts(ui, session, [Some(Word::PromptChoose), Some(Word::PromptBack)]);
    }
}
