//! The pause menu.

use glam::ivec2;

use super::instructions::Instructions;
use super::menu::{self, Menu};
use super::options::Options;
use super::{Go, Screen, Session, ending, tools};
use crate::input::{Control, Press};
use crate::scene::ui::Ui;
use crate::sound::Jingle;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Skip,
    Instructions,
    Options,
    Title,
    Quit,
}

pub struct Pause {
    menu: Menu<Choice>,
    /// Whether it has stepped aside, so that an author in Tiled can see each save arrive.
    is_aside: bool,
}

impl Pause {
    pub fn new(session: &mut Session) -> Self {
        session.jingle(Jingle::MenuBack);
        let is_game = !session.game.is_single_map;
        let is_endless = session.attempt.as_ref().is_some_and(|attempt| !attempt.has_goal);
        let choices = [
            Some((Choice::Resume, "Resume")),
            Some((Choice::Restart, "Restart level")),
            (is_game && is_endless).then_some((Choice::Skip, "Next level")),
            Some((Choice::Instructions, "How to play")),
            Some((Choice::Options, "Options")),
            is_game.then_some((Choice::Title, "Quit to title")),
            Some((Choice::Quit, "Quit game")),
        ];
        Self { menu: Menu::new(choices.into_iter().flatten()), is_aside: false }
    }
}

impl Screen for Pause {
    fn press(&mut self, session: &mut Session, press: Press) -> Go {
        let Some((start, score)) = session.attempt.as_ref().map(|it| (it.start, it.score())) else {
            return Go::Title;
        };
        if self.is_aside {
            tools::press(session, press.source);
            return if press.control.is_some() || press.menu.is_some() {
                Go::Back
            } else {
                Go::Stay
            };
        }
        let resumes = press.source.is_reserved() && press.control == Some(Control::Pause);
        if resumes || menu::goes_back(session, press) {
            return Go::Back;
        }
        match self.menu.press(session, press) {
            Some(Choice::Resume) => Go::Back,
            Some(Choice::Restart) => Go::Level(start),
            Some(Choice::Skip) => ending::onward(session.pass(start.index, score), session, score),
            Some(Choice::Instructions) => Go::Into(Box::new(Instructions { then: None })),
            Some(Choice::Options) => Go::Into(Box::new(Options::new())),
            Some(Choice::Title) => Go::Title,
            Some(Choice::Quit) => Go::Quit,
            None if press.menu.is_none() && press.control == Some(Control::Pause) => Go::Back,
            None => Go::Stay,
        }
    }

    fn reloaded(&mut self, _session: &mut Session) -> Go {
        self.is_aside = true;
        Go::Stay
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        if self.is_aside {
            session
                .attempt
                .iter()
                .for_each(|attempt| tools::draw(session, ui, session.view(attempt, 1.0)));
            return menu::prompts(ui, session, ["resume", ""]);
        }
        ui.dim(0.45);
        let room = menu::dialog(ui, "Paused", ivec2(110, self.menu.height()));
        self.menu.draw(ui, ivec2(room.centre().x + 3, room.min.y));
        menu::prompts(ui, session, ["choose", "resume"]);
    }
}
