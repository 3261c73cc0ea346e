//! The pause menu.

use std::cell::RefCell;

use glam::{IVec2, ivec2};

use super::confirm::Confirm;
use super::instructions::Instructions;
use super::menu::{self, Menu};
use super::options::Options;
use super::session::Attempt;
use super::{LevelStart, Screen, Session, Transition, ending, tools};
use crate::geometry::Rect;
use crate::input::{Control, MenuAction, Press};
use crate::scene::room_map::RoomMap;
use crate::scene::theme::Word;
use crate::scene::ui::Ui;
use crate::sound::Jingle;

/// In units.
const LARGEST_MAP: IVec2 = ivec2(260, 170);

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Respawn,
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
    /// Whether Continue will go on from the last checkpoint.
    is_saved: bool,
    /// Made when it is first drawn, and again if the window or the level changes.
    map: RefCell<Option<RoomMap>>,
}

impl Pause {
    pub fn new(session: &mut Session) -> Self {
        session.outbox.jingle(Jingle::MenuBack);
        let is_game = !session.game.is_single_map;
        let is_endless = session.level.attempt().is_some_and(|attempt| !attempt.has_goal);
        let choices = [
            Some((Choice::Resume, Word::Resume)),
            Some((Choice::Respawn, Word::BackToCheckpoint)),
            Some((Choice::Restart, Word::RestartLevel)),
            (is_game && is_endless).then_some((Choice::Skip, Word::NextLevel)),
            Some((Choice::Instructions, Word::HowToPlay)),
            Some((Choice::Options, Word::Options)),
            is_game.then_some((Choice::Title, Word::QuitToTitle)),
            session.can_quit.then_some((Choice::Quit, Word::QuitGame)),
        ];
        Self {
            menu: Menu::new(choices.into_iter().flatten()),
            is_aside: false,
            // A page that is closed has lost the focus first, and gets no other chance to save.
            is_saved: session.save_run(),
            map: RefCell::default(),
        }
    }

    fn choose(&self, session: &mut Session, choice: Choice) -> Transition {
        let Some(attempt) = session.level.attempt() else { return Transition::Title };
        let leaving = if self.is_saved { Word::WarnSaved } else { Word::WarnLoss };
        match choice {
            Choice::Resume => Transition::Pop,
            Choice::Respawn if attempt.is_on_last_life() => {
                self.guarded(session, Word::WarnLastLife, respawn)
            }
            Choice::Respawn => respawn(session),
            Choice::Restart => self.guarded(session, Word::WarnLoss, restart),
            Choice::Skip => {
                ending::skip(session, LevelStart { score: attempt.score(), ..attempt.start })
            }
            Choice::Instructions => Transition::Push(Box::new(Instructions::new(session, None))),
            Choice::Options => Transition::Push(Box::new(Options::new(session))),
            Choice::Title => self.guarded(session, leaving, |_| Transition::Title),
            Choice::Quit => self.guarded(session, leaving, |_| Transition::Quit),
        }
    }

    /// Does `action`, or asks first if there is something to lose.
    fn guarded(
        &self,
        session: &mut Session,
        consequence: Word,
        action: fn(&mut Session) -> Transition,
    ) -> Transition {
        if session.level.attempt().is_some_and(Attempt::has_something_to_lose) {
            Transition::Push(Box::new(Confirm::new(self.menu.label(), consequence, action)))
        } else {
            action(session)
        }
    }
}

fn respawn(session: &mut Session) -> Transition {
    if let Some(attempt) = session.level.attempt_mut() {
        attempt.respawn();
    }
    Transition::Resume
}

fn restart(session: &mut Session) -> Transition {
    session.level.attempt().map_or(Transition::Title, |attempt| Transition::Level(attempt.start))
}

impl Screen for Pause {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        if self.is_aside {
            tools::press(session, press.physical);
            let resumes = press.control.is_some() || press.menu.is_some();
            return if resumes { Transition::Pop } else { Transition::Stay };
        }
        let is_pause = press.control == Some(Control::Pause);
        let resumes = is_pause && (press.physical.is_reserved() || press.menu.is_none());
        if resumes || menu::goes_back(session, press) {
            return Transition::Pop;
        }
        match self.menu.press(session, press) {
            Some(choice) => self.choose(session, choice),
            None => Transition::Stay,
        }
    }

    fn reloaded(&mut self, _session: &mut Session) -> Transition {
        self.is_aside = true;
        self.map.take();
        Transition::Stay
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        if self.is_aside { None } else { self.menu.point(at) }
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        if self.is_aside {
            if let Some(attempt) = session.level.attempt() {
                tools::draw(session, ui, session.view(attempt, 1.0));
            }
            return menu::prompts(ui, session, [Some(Word::PromptResume), None]);
        }
        ui.dim(0.45);
        let menu_size = ivec2(self.menu.width(ui, 130), self.menu.height());
        let map_size = ivec2(ui.size.x - menu_size.x - 40, ui.size.y - 90).min(LARGEST_MAP);
        let mut map = self.map.borrow_mut();
        if map.as_ref().is_none_or(|map| map.size() != map_size) {
            *map = session.level.attempt().and_then(|attempt| {
                RoomMap::new(&attempt.world, &attempt.stage, &session.assets.theme, map_size)
            });
        }
        let beside = map.as_ref().map_or(IVec2::ZERO, RoomMap::size);
        let size = ivec2(menu_size.x + beside.x, menu_size.y.max(beside.y));
        let place = session.level.attempt().filter(|_| map.is_some()).map(|it| it.stage.title());
        let room = menu::dialog(ui, place.unwrap_or(ui.words().get(Word::Paused)), size);
        self.menu.draw(ui, Rect::at(room.min + ivec2(0, (size.y - menu_size.y) / 2), menu_size));
        if let Some(map) = &*map {
            map.draw(ui, room.min + ivec2(menu_size.x, (size.y - beside.y) / 2));
        }
        menu::prompts(ui, session, [Some(Word::PromptChoose), Some(Word::PromptResume)]);
    }
}
