//! A level whose map cannot be read.

use glam::IVec2;

use super::menu::{self, Menu};
use super::{LevelStart, Screen, Session, Transition, ending};
use crate::files::Problem;
use crate::input::{MenuAction, Press};
use crate::scene::theme::{Tone, Word};
use crate::scene::ui::Ui;

#[derive(Clone, Copy)]
enum Choice {
    Skip,
    Again,
    Title,
}

pub struct BrokenLevel {
    menu: Menu<Choice>,
    start: LevelStart,
    problem: Problem,
}

impl BrokenLevel {
    pub fn new(session: &mut Session, start: LevelStart, problem: Problem) -> Self {
        session.notices.warn(problem.to_string());
        let menu = Menu::new([
            (Choice::Skip, Word::SkipLevel),
            (Choice::Again, Word::TryAgain),
            (Choice::Title, Word::QuitToTitle),
        ]);
        Self { menu, start, problem }
    }
}

impl Screen for BrokenLevel {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        match self.menu.press(session, press) {
            Some(Choice::Skip) => ending::skip(session, self.start),
            Some(Choice::Again) => Transition::Level(self.start),
            Some(Choice::Title) => Transition::Title,
            None => Transition::Stay,
        }
    }

    fn reloaded(&mut self, _session: &mut Session) -> Transition {
        Transition::Level(self.start)
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        self.menu.point(at)
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        let heading = ui.words().level_broken(self.start.index + 1);
        ui.dim(0.6);
        self.menu.draw_under_text(ui, &heading, &self.problem.to_string(), Tone::Bad, 280);
        menu::prompts(ui, session, [Some(Word::PromptChoose), None]);
    }
}
