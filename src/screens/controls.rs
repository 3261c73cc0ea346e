//! Rebinding keys and buttons.

use glam::{IVec2, ivec2};
use strum::IntoEnumIterator;

use super::menu::{self, Menu};
use super::{Screen, Session, Transition};
use crate::input::{Control, Device, MenuAction, Press};
use crate::palette;
use crate::scene::ui::{Align, LINE, Ui};
use crate::sound::Jingle;

/// Ticks that it waits for a key before giving up.
const PATIENCE: u32 = 300;

#[derive(Clone, Copy)]
enum Choice {
    Bind(Control),
    Reset,
}

pub struct Controls {
    menu: Menu<Choice>,
    /// The control that the next press is for, and the ticks left to make it.
    listening: Option<(Control, u32)>,
}

impl Controls {
    pub fn new() -> Self {
        let controls = Control::iter().map(|control| (Choice::Bind(control), control.to_string()));
        Self {
            menu: Menu::new(controls.chain([(Choice::Reset, "Reset all".into())])),
            listening: None,
        }
    }
}

impl Screen for Controls {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        if let Some((control, _)) = self.listening.take() {
            if press.physical.is_reserved() {
                session.outbox.jingle(Jingle::MenuBack);
            } else {
                session.outbox.jingle(Jingle::MenuConfirm);
                session.change_settings(move |settings| {
                    settings.controls.bind(control, press.physical)
                });
            }
            return Transition::Stay;
        }
        match self.menu.press(session, press) {
            Some(Choice::Bind(control)) => self.listening = Some((control, PATIENCE)),
            Some(Choice::Reset) => session.change_settings(|settings| settings.controls.reset()),
            None if menu::goes_back(session, press) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, _session: &mut Session) -> Transition {
        self.listening =
            self.listening.and_then(|(control, left)| Some((control, left.checked_sub(1)?)));
        Transition::Stay
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        if self.listening.is_some() { Some(MenuAction::Back) } else { self.menu.point(at) }
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        let bindings = &session.settings.controls;
        ui.dim(0.45);
        let room = menu::dialog(ui, "Keys and buttons", ivec2(232, self.menu.height()));
        self.menu.draw_table(ui, room, |choice| {
            let Choice::Bind(control) = choice else { return Vec::new() };
            let labels = |device| {
                let inputs = bindings.inputs(control, device).into_iter();
                let labels: Vec<String> = inputs.map(|it| bindings.label(it)).collect();
                if labels.is_empty() { "-".into() } else { labels.join(", ") }
            };
            vec![labels(Device::Keyboard), labels(Device::Pad)]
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
