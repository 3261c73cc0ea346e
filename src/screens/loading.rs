//! A level that has not arrived yet.

use glam::ivec2;

use super::menu;
use super::{LevelStart, Screen, Session, Transition};
use crate::input::Press;
use crate::palette;
use crate::scene::ui::{Align, LINE, Ui};

pub struct Loading(pub LevelStart);

impl Screen for Loading {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        if menu::goes_back(session, press) { Transition::Title } else { Transition::Stay }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        if session.game.is_arriving(self.0.index) {
            Transition::Stay
        } else {
            Transition::Level(self.0)
        }
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        ui.dim(0.6);
        let panel = ui.dialog(ivec2(150, LINE + 16));
        let text = format!("Loading level {}…", self.0.index + 1);
        ui.text(&text, ivec2(panel.centre().x, panel.min.y + 7), Align::Centre, palette::WHITE);
        menu::prompts(ui, session, ["", "back"]);
    }
}
