//! A level is complete: the run is saved, and shown beside the best and the par.

use glam::{IVec2, ivec2};

use super::levels::star;
use super::menu::{self, Menu, ROW};
use super::session::Attempt;
use super::{LevelStart, Screen, Session, Transition, ending};
use crate::input::{Control, MenuAction, Press};
use crate::palette;
use crate::save::Record;
use crate::scene::ui::{self, Align, Ui};

/// Ticks of celebration before the panel, in which a late jump cannot dismiss it.
const CHEER: u32 = 45;

#[derive(Clone, Copy)]
enum Choice {
    Onward,
    Again,
    Leave,
}

/// A row of the panel.
struct Fact {
    name: &'static str,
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
    remark: &'static str,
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
        let remark = match finish {
            None => "Edited on the way: no record",
            Some(finish) if finish.assisted => "Assisted run",
            _ if is_best && record.ticks.is_some() => "A new best time!",
            _ => "",
        };
        if let Some(finish) = finish {
            session.progress.finish(start.index, level, finish, attempt.trail());
        }
        let next = session.progress.pass(start.index, attempt.score());
        let menu = if session.game.is_single_map {
            Menu::new([(Choice::Again, "Play again"), (Choice::Leave, "Quit")])
        } else {
            Menu::new([
                (Choice::Onward, if next.is_some() { "Next level" } else { "Continue" }),
                (Choice::Again, "Try again"),
                (Choice::Leave, "Quit to title"),
            ])
        };
        let facts = facts(attempt, &record, is_best);
        Some(Self { menu, start, next, score: attempt.score(), facts, remark, age: 0 })
    }
}

/// `record` is as it stood before this run.
fn facts(attempt: &Attempt, record: &Record, is_best: bool) -> Vec<Fact> {
    let world = &attempt.world;
    let par = world.level.rules.par.map(|par| par.0);
    let mut facts = Vec::new();
    let mut add = |name, value, is_won| facts.push(Fact { name, value, is_won });
    add("Time", ui::clock(world.tick().0), par.map(|par| world.tick().0 <= par));
    if let Some(par) = par {
        add("Par", ui::clock(par), None);
    }
    if let Some(best) = record.ticks {
        add(if is_best { "Old best" } else { "Best" }, ui::clock(best), None);
    }
    if attempt.coins > 0 {
        let taken = world.progress.coins() as usize;
        add("Coins", format!("{taken}/{}", attempt.coins), Some(taken == attempt.coins));
    }
    add("Deaths", world.progress.deaths().to_string(), None);
    add("Score", attempt.score().to_string(), None);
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
        let rows = self.facts.len() as i32 + i32::from(!self.remark.is_empty());
        ui.dim(0.25);
        let room =
            menu::dialog(ui, "Level complete!", ivec2(150, rows * ROW + 6 + self.menu.height()));
        for (Fact { name, value, is_won }, row) in self.facts.iter().zip(0..) {
            let y = room.min.y + row * ROW;
            ui.text(name, ivec2(room.min.x + 16, y), Align::Left, palette::GREY);
            ui.text(value, ivec2(room.max.x - 18, y), Align::Right, palette::WHITE);
            if let Some(is_won) = is_won {
                ui.icon(star(*is_won), ivec2(room.max.x - 8, y + 7));
            }
        }
        ui.text(
            self.remark,
            ivec2(room.centre().x, room.min.y + (rows - 1) * ROW),
            Align::Centre,
            palette::GREEN,
        );
        self.menu.draw(ui, ivec2(room.centre().x + 3, room.min.y + rows * ROW + 6));
        menu::prompts(ui, session, ["choose", ""]);
    }
}
