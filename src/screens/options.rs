//! The options. Each is saved as it is changed.

use glam::{IVec2, ivec2};

use super::controls::Controls;
use super::menu::{self, Menu};
use super::{Screen, Session, Transition};
use crate::input::{MenuAction, Press};
use crate::save::Settings;
use crate::scene::ui::Ui;
use crate::sound::Jingle;

/// In per cent.
const NOTCH: u8 = 10;
/// Units from the end of a row to between the arrows of its dial.
const DIAL_MIDDLE: i32 = 20;

#[derive(Clone, Copy)]
enum Choice {
    /// With its least value.
    Dial(fn(&mut Settings) -> &mut u8, u8),
    Switch(fn(&mut Settings) -> &mut bool),
    Controls,
}

pub struct Options(Menu<Choice>);

impl Options {
    pub fn new() -> Self {
        Self(Menu::new([
            (Choice::Dial(|it| &mut it.music, 0), "Music"),
            (Choice::Dial(|it| &mut it.effects, 0), "Sound effects"),
            (Choice::Switch(|it| &mut it.full_screen), "Full screen"),
            (Choice::Switch(|it| &mut it.shake), "Screen shake"),
            (Choice::Switch(|it| &mut it.flashes), "Flashes"),
            (Choice::Switch(|it| &mut it.rumble), "Rumble"),
            (Choice::Switch(|it| &mut it.ghost), "Ghost of your best run"),
            (Choice::Switch(|it| &mut it.controls.up_jumps), "Up key jumps too"),
            (Choice::Controls, "Keys and buttons…"),
            (Choice::Dial(|it| &mut it.speed, Settings::SLOWEST), "Assist: game speed"),
            (Choice::Switch(|it| &mut it.invincible), "Assist: invincible"),
        ]))
    }
}

impl Screen for Options {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        let confirmed = self.0.press(session, press).is_some();
        let less = press.menu == Some(MenuAction::Left);
        let more = press.menu == Some(MenuAction::Right);
        let mut now = session.settings.clone();
        match self.0.current() {
            Choice::Controls if confirmed => return Transition::Push(Box::new(Controls::new())),
            Choice::Switch(field) if confirmed || less || more => {
                let value = !*field(&mut now);
                session.change_settings(move |settings| *field(settings) = value);
            }
            Choice::Dial(field, least) if confirmed || less || more => {
                let value = match (*field(&mut now)).clamp(least, 100) {
                    100 if confirmed => least,
                    value if less => value.saturating_sub(NOTCH).max(least),
                    value => (value + NOTCH).min(100),
                };
                session.change_settings(move |settings| *field(settings) = value);
            }
            _ => {
                return if menu::goes_back(session, press) {
                    Transition::Pop
                } else {
                    Transition::Stay
                };
            }
        }
        if !confirmed {
            session.outbox.jingle(Jingle::MenuMove);
        }
        Transition::Stay
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        let confirm = self.0.point(at)?;
        let Choice::Dial(..) = self.0.current() else { return Some(confirm) };
        let from_right = self.0.area().max.x - at.x;
        Some(if from_right <= DIAL_MIDDLE { MenuAction::Right } else { MenuAction::Left })
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        ui.dim(0.45);
        let room = menu::dialog(ui, "Options", ivec2(196, self.0.height()));
        self.0.draw_table(ui, room, |choice| {
            let mut now = session.settings.clone();
            match choice {
                Choice::Dial(field, least) => {
                    vec![format!("◀ {}% ▶", (*field(&mut now)).clamp(least, 100))]
                }
                Choice::Switch(field) => vec![if *field(&mut now) { "On" } else { "Off" }.into()],
                Choice::Controls => Vec::new(),
            }
        });
        menu::prompts(ui, session, ["change", "back"]);
    }
}
