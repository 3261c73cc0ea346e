//! The lives have run out.

use glam::IVec2;

use super::menu::{self, Menu};
use super::{LevelStart, Screen, Session, Transition};
use crate::input::{MenuAction, Press};
use crate::level::rules::Music;
use crate::scene::theme::{Tone, Word};
use crate::scene::ui::Ui;
use crate::sound::Jingle;

/// Ticks in which a jump that was meant for the level chooses nothing.
const GRACE: u32 = 30;

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Title,
    Quit,
}

pub struct GameOver {
    menu: Menu<Choice>,
    start: LevelStart,
    grace: u32,
}

impl GameOver {
    pub fn new(session: &mut Session) -> Self {
        session.outbox.play_music(Music::Silence);
        session.outbox.jingle(Jingle::GameOver);
        let leave = if session.game.is_single_map {
            (Choice::Quit, Word::Quit)
        } else {
            (Choice::Title, Word::QuitToTitle)
        };
        Self {
            menu: Menu::new([(Choice::Again, Word::TryAgain), leave]),
            start: session.level.attempt().map(|attempt| attempt.start).unwrap_or_default(),
            grace: GRACE,
        }
    }
}

impl Screen for GameOver {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        if self.grace > 0 {
            return Transition::Stay;
        }
        match self.menu.press(session, press) {
            Some(Choice::Again) => Transition::Level(self.start),
            Some(Choice::Title) => Transition::Title,
            Some(Choice::Quit) => Transition::Quit,
            None => Transition::Stay,
        }
    }

    fn tick(&mut self, _session: &mut Session) -> Transition {
        self.grace = self.grace.saturating_sub(1);
        Transition::Stay
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        self.menu.point(at)
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        ui.dim(0.6);
        let [heading, text] = [Word::GameOver, Word::NoLivesLeft].map(|word| ui.words().get(word));
        self.menu.draw_under_text(ui, heading, text, Tone::Bad, 130);
        menu::prompts(ui, session, [Some(Word::PromptChoose), None]);
    }
}
