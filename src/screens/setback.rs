//! A level that cannot go on: the lives have run out, or its map cannot be read.

use glam::ivec2;

use super::menu::{self, Menu};
use super::{Go, Screen, Session, Start, ending, title};
use crate::files::Problem;
use crate::input::Press;
use crate::level::rules::Music;
use crate::scene::palette;
use crate::scene::ui::{LINE, Ui};
use crate::sound::Jingle;

/// Ticks in which a jump that was meant for the level chooses nothing.
const GRACE: u32 = 30;

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Skip,
    Title,
    Quit,
}

pub struct Setback {
    menu: Menu<Choice>,
    start: Start,
    /// `None` for a game over.
    problem: Option<Problem>,
    grace: u32,
}

impl Setback {
    pub fn game_over(session: &mut Session) -> Self {
        session.play_music(Music::Silence);
        session.jingle(Jingle::GameOver);
        let leave = if session.game.is_single_map {
            (Choice::Quit, "Quit")
        } else {
            (Choice::Title, "Quit to title")
        };
        let start = session.attempt.as_ref().map_or(title::FIRST, |attempt| attempt.start);
        Self {
            menu: Menu::new([(Choice::Again, "Try again"), leave]),
            start,
            problem: None,
            grace: GRACE,
        }
    }

    pub fn broken(session: &mut Session, start: Start, problem: Problem) -> Self {
        session.warnings.push(problem.to_string());
        let menu = Menu::new([
            (Choice::Skip, "Skip it"),
            (Choice::Again, "Try again"),
            (Choice::Title, "Quit to title"),
        ]);
        Self { menu, start, problem: Some(problem), grace: 0 }
    }
}

impl Screen for Setback {
    fn press(&mut self, session: &mut Session, press: Press) -> Go {
        let Start { index, score } = self.start;
        match (self.grace == 0).then(|| self.menu.press(session, press)).flatten() {
            Some(Choice::Again) => Go::Level(self.start),
            Some(Choice::Skip) => ending::onward(session.pass(index, score), session, score),
            Some(Choice::Title) => Go::Title,
            Some(Choice::Quit) => Go::Quit,
            None => Go::Stay,
        }
    }

    fn tick(&mut self, _session: &mut Session) -> Go {
        self.grace = self.grace.saturating_sub(1);
        Go::Stay
    }

    fn reloaded(&mut self, _session: &mut Session) -> Go {
        if self.problem.is_some() { Go::Level(self.start) } else { Go::Stay }
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        let (heading, words, width) = match &self.problem {
            Some(problem) => (
                format!("Level {} cannot be played", self.start.index + 1),
                problem.to_string(),
                280,
            ),
            None => ("Game over".into(), "No lives are left.".into(), 130),
        };
        let mut lines = ui.wrap(&words, width);
        lines.truncate(9);
        ui.dim(0.6);
        let room = menu::dialog(
            ui,
            &heading,
            ivec2(width, lines.len() as i32 * LINE + 8 + self.menu.height()),
        );
        let end = ui.paragraph(&lines, ivec2(room.centre().x, room.min.y), palette::PINK);
        self.menu.draw(ui, ivec2(room.centre().x + 3, end + 8));
        menu::prompts(ui, session, ["choose", ""]);
    }
}
