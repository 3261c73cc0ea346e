//! The options. Each is saved as it is changed.

use std::cell::Cell;

use glam::{IVec2, ivec2};

use super::controls::Controls;
use super::menu::{self, Menu};
use super::{Screen, Session, Transition};
use crate::geometry::Rect;
use crate::input::{MenuAction, Press};
use crate::save::Settings;
use crate::scene::theme::{Effect, Tone, Word};
use crate::scene::ui::{Align, Ui};
use crate::sound::Jingle;

/// In per cent: the step of a key, and that of the mouse.
const NOTCH: u8 = 10;
const FINE_NOTCH: u8 = 5;
/// In units: the length of a slider, and the least room for its number at the end of the row.
const SLIDER: i32 = 50;
const NUMBER: i32 = 34;
/// How far past its ends a slider can be taken hold of.
const REACH: i32 = 5;

#[derive(Clone, Copy)]
enum Choice {
    /// With its least value.
    Slider(fn(&mut Settings) -> &mut u8, u8),
    Switch(fn(&mut Settings) -> &mut bool),
    Controls,
}

pub struct Options {
    menu: Menu<Choice>,
    /// Where each slider started, when they were last drawn.
    slider_left: Cell<i32>,
}

impl Options {
    pub fn new(session: &Session) -> Self {
        Self { menu: Menu::new(choices(session)), slider_left: Cell::default() }
    }
}

/// Without those for effects that the game does not have.
fn choices(session: &Session) -> Vec<(Choice, Word)> {
    let of = |effect, choice| session.assets.theme.has(effect).then_some(choice);
    let choices = [
        Some((Choice::Slider(|it| &mut it.music, 0), Word::OptionMusic)),
        Some((Choice::Slider(|it| &mut it.effects, 0), Word::OptionSounds)),
        Some((Choice::Switch(|it| &mut it.full_screen), Word::OptionFullScreen)),
        of(Effect::Shake, (Choice::Switch(|it| &mut it.shake), Word::OptionShake)),
        of(Effect::Flashes, (Choice::Switch(|it| &mut it.flashes), Word::OptionFlashes)),
        of(Effect::Rumble, (Choice::Switch(|it| &mut it.rumble), Word::OptionRumble)),
        of(Effect::Ghost, (Choice::Switch(|it| &mut it.ghost), Word::OptionGhost)),
        Some((Choice::Switch(|it| &mut it.controls.up_jumps), Word::OptionUpJumps)),
        Some((Choice::Controls, Word::OptionControls)),
        Some((Choice::Slider(|it| &mut it.speed, Settings::SLOWEST), Word::OptionSpeed)),
        Some((Choice::Switch(|it| &mut it.invincible), Word::OptionInvincible)),
    ];
    choices.into_iter().flatten().collect()
}

impl Screen for Options {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        let confirmed = self.menu.press(session, press).is_some();
        let less = press.menu == Some(MenuAction::Left);
        let more = press.menu == Some(MenuAction::Right);
        let mut now = session.settings.clone();
        match self.menu.current() {
            Choice::Controls if confirmed => {
                return Transition::Push(Box::new(Controls::new(session)));
            }
            Choice::Switch(field) if confirmed || less || more => {
                let value = !*field(&mut now);
                session.change_settings(move |settings| *field(settings) = value);
            }
            Choice::Slider(field, least) if confirmed || less || more => {
                let value = match (*field(&mut now)).clamp(least, 100) {
                    100 if confirmed => least,
                    value if less => value.saturating_sub(NOTCH).max(least),
                    value => (value + NOTCH).min(100),
                };
                session.change_settings(move |settings| *field(settings) = value);
            }
            _ if menu::goes_back(session, press) => return Transition::Pop,
            _ => return Transition::Stay,
        }
        if !confirmed {
            session.outbox.jingle(Jingle::MenuMove);
        }
        Transition::Stay
    }

    fn reloaded(&mut self, session: &mut Session) -> Transition {
        self.menu.set_choices(choices(session));
        Transition::Stay
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        let confirm = self.menu.point(at)?;
        (self.is_slider_at(at) || !matches!(self.menu.current(), Choice::Slider(..)))
            .then_some(confirm)
    }

    fn is_slider_at(&self, at: IVec2) -> bool {
        matches!(self.menu.choice_at(at), Some(Choice::Slider(..)))
            && (-REACH..=SLIDER + REACH).contains(&(at.x - self.slider_left.get()))
    }

    fn drag(&mut self, session: &mut Session, to: IVec2) {
        let Choice::Slider(field, least) = self.menu.current() else { return };
        let share = f64::from((to.x - self.slider_left.get()).clamp(0, SLIDER)) / f64::from(SLIDER);
        let value =
            least + (share * f64::from((100 - least) / FINE_NOTCH)).round() as u8 * FINE_NOTCH;
        if *field(&mut session.settings.clone()) != value {
            session.change_settings(move |settings| *field(settings) = value);
            session.outbox.jingle(Jingle::MenuMove);
        }
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        let words = ui.words();
        let mut now = session.settings.clone();
        let number = (ui.width(&words.per_cent(100)) + 5).clamp(NUMBER, 2 * NUMBER);
        ui.dim(0.45);
        for row in self.menu.draw_table(ui, words.get(Word::Options), 196, &[SLIDER + number - 6]) {
            self.slider_left.set(row.rect.max.x - number - SLIDER);
            let value = match row.choice {
                Choice::Slider(field, least) => {
                    let value = (*field(&mut now)).clamp(least, 100);
                    let along = SLIDER * i32::from(value - least) / i32::from(100 - least);
                    let (x, y) = (self.slider_left.get(), row.rect.min.y + 6);
                    ui.fill(Rect::new(x, y, SLIDER, 2), Tone::Border);
                    ui.fill(Rect::new(x, y, along, 2), row.tone);
                    ui.fill(Rect::new(x + along - 1, y - 3, 3, 8), row.tone);
                    ui.fit(&words.per_cent(value), number - 3)
                }
                Choice::Switch(field) => {
                    let state = if *field(&mut now) { Word::On } else { Word::Off };
                    ui.fit(words.get(state), SLIDER + number)
                }
                Choice::Controls => continue,
            };
            ui.text(&value, ivec2(row.rect.max.x, row.rect.min.y), Align::Right, row.tone);
        }
        menu::prompts(ui, session, [Some(Word::PromptChange), Some(Word::PromptBack)]);
    }
}
