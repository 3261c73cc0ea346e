//! Rebinding keys and buttons.

use glam::ivec2;
use strum::IntoEnumIterator;

use super::menu::{self, Menu};
use super::{Go, Screen, Session};
use crate::input::{Control, Device, Press};
use crate::scene::palette;
use crate::scene::ui::{Align, LINE, Ui};
use crate::sound::Jingle;

/// Ticks that it waits for a key before giving up.
const PATIENCE: u32 = 300;

pub struct Controls {
    /// `None` is the choice to reset them all.
    menu: Menu<Option<Control>>,
    /// The control that the next press is for, and the ticks left to make it.
    listening: Option<(Control, u32)>,
}

impl Controls {
    pub fn new() -> Self {
        let controls = Control::iter().map(|control| (Some(control), control.to_string()));
        Self { menu: Menu::new(controls.chain([(None, "Reset all".into())])), listening: None }
    }
}

impl Screen for Controls {
    fn press(&mut self, session: &mut Session, press: Press) -> Go {
        if let Some((control, _)) = self.listening.take() {
            if press.source.is_reserved() {
                session.jingle(Jingle::MenuBack);
            } else {
                session.jingle(Jingle::MenuConfirm);
                session
                    .change_settings(move |settings| settings.controls.bind(control, press.source));
            }
            return Go::Stay;
        }
        match self.menu.press(session, press) {
            Some(Some(control)) => self.listening = Some((control, PATIENCE)),
            Some(None) => session.change_settings(|settings| settings.controls.reset()),
            None if menu::goes_back(session, press) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn tick(&mut self, _session: &mut Session) -> Go {
        self.listening =
            self.listening.and_then(|(control, left)| Some((control, left.checked_sub(1)?)));
        Go::Stay
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        let bindings = &session.saves.settings.controls;
        ui.dim(0.45);
        let room = menu::dialog(ui, "Keys and buttons", ivec2(232, self.menu.height()));
        self.menu.draw_table(ui, room, |choice| {
            let names = |control, device| {
                let sources = bindings.sources(control, device).into_iter();
                sources.map(|source| bindings.name(source)).collect::<Vec<_>>().join(", ")
            };
            choice.map_or(Vec::new(), |control| {
                vec![names(control, Device::Keyboard), names(control, Device::Pad)]
            })
        });
        let Some((control, _)) = self.listening else {
            return menu::prompts(ui, session, ["change", "back"]);
        };
        ui.dim(0.6);
        let panel = ui.dialog(ivec2(200, 2 * LINE + 18));
        let top = ivec2(panel.centre().x, panel.min.y + 8);
        ui.text(
            &format!("Press a key or button for {control}"),
            top,
            Align::Centre,
            palette::YELLOW,
        );
        ui.text(
            "Esc or Start leaves it as it is",
            top + ivec2(0, LINE + 1),
            Align::Centre,
            palette::GREY,
        );
    }
}
