//! A level that has not arrived yet.

use super::menu;
use super::{IfSaved, LevelStart, Screen, Session, Transition};
use crate::input::Press;
use crate::scene::theme::{Tone, Word};
use crate::scene::ui::Ui;

pub struct Loading(pub LevelStart, pub IfSaved);

impl Screen for Loading {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        if menu::goes_back(session, press) { Transition::Title } else { Transition::Stay }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        if session.game.is_arriving(self.0.index) {
            Transition::Stay
        } else if self.1 == IfSaved::Continue {
            Transition::Continue(self.0)
        } else {
            Transition::Level(self.0)
        }
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        ui.dim(0.6);
        menu::message(ui, &[(&ui.words().level_loading(self.0.index + 1), Tone::Text)], 132);
        menu::prompts(ui, session, [None, Some(Word::PromptBack)]);
    }
}
