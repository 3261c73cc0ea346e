//! A level that was left at a checkpoint: go on from there, or start it again.

use glam::IVec2;

use super::menu::{self, Menu};
use super::play::Play;
use super::{LevelStart, Screen, Session, Transition};
use crate::input::{MenuAction, Press};
use crate::scene::theme::{Tone, Word};
use crate::scene::ui::Ui;

const WIDTH: i32 = 190;

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Restart,
}

/// It stands over the run, which has been resumed already.
pub struct SavedRun {
    menu: Menu<Choice>,
    /// What restarting starts.
    start: LevelStart,
}

impl SavedRun {
    pub fn new(start: LevelStart) -> Self {
        let menu =
            Menu::new([(Choice::Continue, Word::Continue), (Choice::Restart, Word::RestartLevel)]);
        Self { menu, start }
    }
}

impl Screen for SavedRun {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        match self.menu.press(session, press) {
            Some(Choice::Continue) => {
                session.save_run();
                Transition::Replace(Box::new(Play::default()))
            }
            Some(Choice::Restart) => Transition::Level(self.start),
            None if !menu::goes_back(session, press) => Transition::Stay,
            None if !session.game.is_single_map => Transition::Title,
            None if session.can_quit => Transition::Quit,
            None => Transition::Stay,
        }
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        self.menu.point(at)
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        let words = ui.words();
        let ticks = session.level.attempt().map_or(0, |it| it.world.tick().0);
        let text = words.level_left(words.time(ticks));
        ui.dim(0.45);
        self.menu.draw_under_text(ui, words.get(Word::SavedRun), &text, Tone::Text, WIDTH);
        menu::prompts(ui, session, [Some(Word::PromptChoose), Some(Word::PromptBack)]);
    }
}
