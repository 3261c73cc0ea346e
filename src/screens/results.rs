//! A level is complete: the run is saved, and shown beside the best and the par.

use glam::{IVec2, ivec2};

use super::levels::star;
use super::menu::{self, Menu, ROW};
use super::session::Attempt;
use super::{LevelStart, Screen, Session, Transition, ending};
use crate::geometry::Rect;
use crate::input::{Control, MenuAction, Press};
use crate::save::Record;
use crate::scene::theme::{HudPart, Theme, Tone, Word};
use crate::scene::ui::{Align, Ui};

/// Ticks of celebration before the panel, in which a late jump cannot dismiss it.
const CHEER: u32 = 45;
/// The room in a row that is not its name or its value.
const MARGINS: i32 = 42;

#[derive(Clone, Copy)]
enum Choice {
    Onward,
    Again,
    Leave,
}

/// A row of the panel.
struct Fact {
    name: Word,
    value: String,
    /// Whether it won its star, if it has one.
    is_won: Option<bool>,
}

pub struct Results {
    menu: Menu<Choice>,
    start: LevelStart,
    next: Option<LevelStart>,
    score: i64,
    facts: Vec<Fact>,
    remark: Option<Word>,
    age: u32,
}

impl Results {
    pub fn new(session: &mut Session) -> Option<Self> {
        let attempt = session.level.attempt()?;
        let level = &attempt.world.level;
        let start = attempt.start;
        let finish = attempt.finish();
        let record = session.progress.record(level);
        let is_best = finish.is_some_and(|finish| record.is_beaten_by(finish));
        let theme = &session.assets.theme;
        let remark = match finish {
            None => Some(Word::EditedRun),
            Some(finish) if finish.assisted => Some(Word::AssistedRun),
            Some(finish) if finish.continued => Some(Word::ContinuedRun),
            _ if is_best && record.ticks.is_some() && theme.shows(HudPart::Time) => {
                Some(Word::NewBest)
            }
            _ => None,
        };
        if let Some(finish) = finish {
            session.progress.finish(start.index, level, finish, attempt.trail());
        }
        let next = session.progress.pass(start.index, attempt.score());
        let menu = if session.game.is_single_map {
            Menu::new([(Choice::Again, Word::PlayAgain), (Choice::Leave, Word::Quit)])
        } else {
            Menu::new([
                (Choice::Onward, if next.is_some() { Word::NextLevel } else { Word::Continue }),
                (Choice::Again, Word::TryAgain),
                (Choice::Leave, Word::QuitToTitle),
            ])
        };
        let facts = facts(theme, attempt, &record, is_best);
        Some(Self { menu, start, next, score: attempt.score(), facts, remark, age: 0 })
    }
}

/// `record` is as it stood before this run.
fn facts(theme: &Theme, attempt: &Attempt, record: &Record, is_best: bool) -> Vec<Fact> {
    let (world, words) = (&attempt.world, &theme.words);
    let par = world.level.rules.par.map(|par| par.0);
    let mut facts = Vec::new();
    let mut add = |name, value, is_won| facts.push(Fact { name, value, is_won });
    if theme.shows(HudPart::Time) {
        add(Word::Time, words.time(world.tick().0), par.map(|par| world.tick().0 <= par));
        if let Some(par) = par {
            add(Word::Par, words.time(par), None);
        }
        if let Some(best) = record.ticks {
            add(if is_best { Word::OldBest } else { Word::Best }, words.time(best), None);
        }
    }
    if attempt.coins > 0 && theme.shows(HudPart::Coins) {
        let taken = world.progress.coins() as usize;
        add(Word::Coins, words.coins_taken(taken, attempt.coins), Some(taken == attempt.coins));
    }
    add(Word::Deaths, world.progress.deaths().to_string(), None);
    if theme.shows(HudPart::Score) {
        add(Word::Score, attempt.score().to_string(), None);
    }
    facts
}

impl Screen for Results {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        if press.control == Some(Control::Retry) {
            return Transition::Level(self.start);
        }
        if self.age < CHEER {
            return Transition::Stay;
        }
        match self.menu.press(session, press) {
            Some(Choice::Onward) => ending::onward(self.next, session, self.score),
            Some(Choice::Again) => Transition::Level(self.start),
            Some(Choice::Leave) if session.game.is_single_map => Transition::Quit,
            Some(Choice::Leave) => Transition::Title,
            None => Transition::Stay,
        }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.age = self.age.saturating_add(1);
        session.idle();
        Transition::Stay
    }

    fn is_live(&self) -> bool {
        self.age < CHEER
    }

    fn point(&mut self, _session: &mut Session, at: IVec2) -> Option<MenuAction> {
        self.menu.point(at)
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        if self.age < CHEER {
            return;
        }
        let words = ui.words();
        let remark = self.remark.map_or("", |word| words.get(word));
        let rows = self.facts.len() as i32 + i32::from(!remark.is_empty());
        let needed = |fact: &Fact| ui.width(words.get(fact.name)) + ui.width(&fact.value) + MARGINS;
        let width = self.facts.iter().map(needed).fold(self.menu.width(ui, 150), i32::max);
        let size = ivec2(width.max(ui.width(remark)), rows * ROW + 6 + self.menu.height());
        ui.dim(0.25);
        let room = menu::dialog(ui, words.get(Word::LevelComplete), size);
        for (Fact { name, value, is_won }, row) in self.facts.iter().zip(0..) {
            let y = room.min.y + row * ROW;
            let value = ui.fit(value, room.size().x / 2);
            let name = ui.fit(words.get(*name), room.size().x - ui.width(&value) - MARGINS);
            ui.text(&name, ivec2(room.min.x + 16, y), Align::Left, Tone::Muted);
            ui.text(&value, ivec2(room.max.x - 18, y), Align::Right, Tone::Text);
            if let Some(is_won) = is_won {
                ui.icon(star(*is_won), ivec2(room.max.x - 8, y + 7));
            }
        }
        let last = ivec2(room.centre().x, room.min.y + (rows - 1) * ROW);
        ui.text(&ui.fit(remark, room.size().x), last, Align::Centre, Tone::Good);
        self.menu.draw(ui, Rect { min: room.min + ivec2(0, rows * ROW + 6), ..room });
        menu::prompts(ui, session, [Some(Word::PromptChoose), None]);
    }
}
