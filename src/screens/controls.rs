//! Rebinding keys and buttons.

use glam::{IVec2, ivec2};
use strum::IntoEnumIterator;

use super::menu::{self, Menu};
use super::{Screen, Session, Transition};
use crate::input::{Control, Device, Key, MenuAction, PadButton, PhysicalInput, Press};
use crate::scene::theme::{Tone, Word};
use crate::scene::ui::{Align, Ui};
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
    pub fn new(session: &mut Session) -> Self {
        session.find_moves();
        Self { menu: Menu::new(choices(session)), listening: None }
    }
}

fn choices(session: &Session) -> Vec<(Choice, Word)> {
    let moves = session.moves.found();
    let controls = Control::iter().filter(|control| moves.need(*control));
    let controls = controls.map(|control| (Choice::Bind(control), Word::of(control)));
    controls.chain([(Choice::Reset, Word::ResetControls)]).collect()
}

fn labels(session: &Session, control: Control, device: Device) -> String {
    let inputs = session.settings.controls.inputs(control, device);
    let labels: Vec<String> = inputs.into_iter().map(|input| session.label(input)).collect();
    if labels.is_empty() { "-".into() } else { labels.join(", ") }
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

    fn tick(&mut self, session: &mut Session) -> Transition {
        session.moves.read_next(&session.game);
        self.menu.set_choices(choices(session));
        self.listening =
            self.listening.and_then(|(control, left)| Some((control, left.checked_sub(1)?)));
        Transition::Stay
    }

    fn reloaded(&mut self, session: &mut Session) -> Transition {
        session.find_moves();
        Transition::Stay
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        if self.listening.is_some() { Some(MenuAction::Back) } else { self.menu.point(at) }
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        const DEVICES: [Device; 2] = [Device::Keyboard, Device::Pad];
        let (words, moves) = (ui.words(), session.moves.found());
        let [keys, buttons] = DEVICES.map(|device| {
            let controls = Control::iter().filter(|control| moves.need(*control));
            let widest = controls.map(|it| ui.width(&labels(session, it, device))).max();
            widest.unwrap_or(0).min(ui.size.x / 4)
        });
        ui.dim(0.45);
        for row in self.menu.draw_table(ui, words.get(Word::Controls), 232, &[keys, buttons]) {
            let Choice::Bind(control) = row.choice else { continue };
            let right = row.rect.max.x;
            let columns = [(keys, right - buttons - 12), (buttons, right)];
            for (device, (width, x)) in DEVICES.into_iter().zip(columns) {
                let text = ui.fit(&labels(session, control, device), width);
                ui.text(&text, ivec2(x, row.rect.min.y), Align::Right, row.tone);
            }
        }
        let Some((control, _)) = self.listening else {
            return menu::prompts(ui, session, [Some(Word::PromptChange), Some(Word::PromptBack)]);
        };
        ui.dim(0.6);
        let ask = words.bind(words.control(control));
        let key = session.label(PhysicalInput::Key(Key::Escape));
        let cancel = words.bind_cancel(key, session.label(PhysicalInput::Button(PadButton::Start)));
        menu::message(ui, &[(&ask, Tone::Accent), (&cancel, Tone::Muted)], 182);
    }
}
