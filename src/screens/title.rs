//! The title screen, over the start of the first level or the game's own backdrop.

use glam::{IVec2, ivec2};

use super::instructions::Instructions;
use super::levels::Levels;
use super::menu::{self, Menu, PADDING};
use super::options::Options;
use super::{LevelStart, Screen, Session, Transition};
use crate::geometry::Rect;
use crate::input::{MenuAction, Press};
use crate::map::Colour;
use crate::scene::theme::Word;
use crate::scene::ui::Ui;

/// Between the panel's sides and the menu.
const MARGIN: i32 = 4;
const FIRST: LevelStart = LevelStart { index: 0, score: 0 };

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Play,
    Levels,
    Instructions,
    Options,
    Quit,
}

pub struct Title {
    menu: Menu<Choice>,
    can_continue: bool,
}

impl Title {
    pub fn new(session: &mut Session) -> Self {
        // A first level that is broken says so when it is played; here it only leaves the dark.
        let _ = session.show_level(FIRST);
        session.outbox.play_music(session.game.title_music.clone());
        Self::of(session)
    }

    pub fn back_from_levels(session: &mut Session) -> Self {
        let mut title = Self::new(session);
        title.menu.move_to(Word::Levels);
        title
    }

    fn of(session: &Session) -> Self {
        let can_continue = session.progress.continuation().is_some();
        let choices = [
            can_continue.then_some((Choice::Continue, Word::Continue)),
            Some((Choice::Play, if can_continue { Word::NewGame } else { Word::Play })),
            (session.game.levels.len() > 1).then_some((Choice::Levels, Word::Levels)),
            Some((Choice::Instructions, Word::HowToPlay)),
            Some((Choice::Options, Word::Options)),
            session.can_quit.then_some((Choice::Quit, Word::Quit)),
        ];
        Self { menu: Menu::new(choices.into_iter().flatten()), can_continue }
    }

    /// Progress that was saved elsewhere is found only after the first frame.
    fn refresh(&mut self, session: &Session) {
        if self.can_continue != session.progress.continuation().is_some() {
            *self = Self::of(session);
        }
    }
}

impl Screen for Title {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        self.refresh(session);
        match self.menu.press(session, press) {
            Some(Choice::Continue) => {
                Transition::Continue(session.progress.continuation().unwrap_or(FIRST))
            }
            Some(Choice::Play) if session.progress.is_finished(0) => Transition::Level(FIRST),
            Some(Choice::Play) => {
                Transition::Push(Box::new(Instructions::new(session, Some(FIRST))))
            }
            Some(Choice::Levels) => Transition::Replace(Box::new(Levels::new(session))),
            Some(Choice::Instructions) => {
                Transition::Push(Box::new(Instructions::new(session, None)))
            }
            Some(Choice::Options) => Transition::Push(Box::new(Options::new(session))),
            Some(Choice::Quit) => Transition::Quit,
            None => Transition::Stay,
        }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.refresh(session);
        session.idle();
        Transition::Stay
    }

    fn has_backdrop(&self) -> bool {
        true
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        self.menu.point(at)
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        let width = (self.menu.width(ui, 100) + 2 * MARGIN).min(ui.size.x - 8);
        let size = ivec2(width, self.menu.height() + 2 * PADDING - 3);
        // Over a level it is off to the right, where the hero is not.
        let quarters = if ui.assets.theme.backdrop.is_some() { 2 } else { 3 };
        let left = (ui.size.x * quarters / 4 - size.x / 2).min(ui.size.x - 4 - size.x);
        let panel = Rect::at(ivec2(left, ui.size.y / 2 - 2), size);
        let above = Rect::new(8, 8, ui.size.x - 16, panel.min.y - 14);
        match &ui.assets.title_art {
            Some(art) => {
                let fit = (above.size().as_dvec2() / art.size().as_dvec2()).min_element();
                let size =
                    (art.size().as_dvec2() * if fit >= 1.0 { fit.floor() } else { fit }).as_ivec2();
                ui.art(art, Rect::at(above.centre() - size / 2, size), Colour::WHITE);
            }
            None if session.game.theme.title_art.is_some() => {}
            None => ui.headline(session.game.name().unwrap_or_default(), above, 4),
        }
        ui.panel(panel);
        self.menu.draw(ui, panel.grown(-ivec2(MARGIN, PADDING - 2)));
        menu::prompts(ui, session, [Some(Word::PromptChoose), None]);
    }
}
