//! A level is complete: the run is saved, and shown beside the best and the par.

use glam::ivec2;

use super::levels::star;
use super::menu::{self, Menu, ROW};
use super::{Go, Screen, Session, Start, ending};
use crate::input::{Control, Press};
use crate::scene::palette;
use crate::scene::ui::{self, Align, Ui};

/// Ticks of celebration before the panel, in which a late jump cannot dismiss it.
const CHEER: u32 = 45;

#[derive(Clone, Copy)]
enum Choice {
    Onward,
    Again,
    Leave,
}

pub struct Results {
    menu: Menu<Choice>,
    start: Start,
    next: Option<Start>,
    score: i64,
    /// A name, a value, and whether it won its star.
    facts: Vec<(&'static str, String, Option<bool>)>,
    remark: &'static str,
    age: u32,
}

impl Results {
    pub fn new(session: &mut Session) -> Option<Self> {
        let attempt = session.attempt.as_ref()?;
        let (start, score, world, finish) =
            (attempt.start, attempt.score(), &attempt.world, attempt.finish());
        let record = session.record(start.index).cloned().unwrap_or_default();
        let is_best = finish.as_ref().is_some_and(|finish| record.is_beaten_by(finish));
        let par = world.level.rules.par;
        let facts = [
            Some(("Time", ui::clock(world.tick), par.map(|par| world.tick <= par))),
            par.map(|par| ("Par", ui::clock(par), None)),
            record
                .ticks
                .map(|best| (if is_best { "Old best" } else { "Best" }, ui::clock(best), None)),
            (attempt.coins > 0).then(|| {
                (
                    "Coins",
                    format!("{}/{}", world.kept.coins, attempt.coins),
                    Some(world.kept.coins as usize == attempt.coins),
                )
            }),
            Some(("Deaths", world.kept.deaths.to_string(), None)),
            Some(("Score", score.to_string(), None)),
        ];
        let remark = match &finish {
            None => "Edited on the way: no record",
            Some(finish) if finish.assisted => "Assisted run",
            _ if is_best && record.ticks.is_some() => "A new best time!",
            _ => "",
        };
        if let Some(finish) = finish {
            let (game, level) = (session.key.clone(), session.game.level_key(start.index));
            session
                .saves
                .progress
                .change(move |progress| progress.record_mut(&game, &level).add(&finish));
        }
        if is_best {
            session.attempt.as_mut()?.haunt().into_iter().for_each(|notice| session.notify(notice));
        }
        let next = session.pass(start.index, score);
        let menu = match session.game.is_single_map {
            true => Menu::new([(Choice::Again, "Play again"), (Choice::Leave, "Quit")]),
            false => {
                let onward = if next.is_some() { "Next level" } else { "Continue" };
                Menu::new([
                    (Choice::Onward, onward),
                    (Choice::Again, "Try again"),
                    (Choice::Leave, "Quit to title"),
                ])
            }
        };
        Some(Self {
            menu,
            start,
            next,
            score,
            facts: facts.into_iter().flatten().collect(),
            remark,
            age: 0,
        })
    }
}

impl Screen for Results {
    fn press(&mut self, session: &mut Session, press: Press) -> Go {
        if press.control == Some(Control::Retry) {
            return Go::Level(self.start);
        }
        if self.age < CHEER {
            return Go::Stay;
        }
        match self.menu.press(session, press) {
            Some(Choice::Onward) => ending::onward(self.next, session, self.score),
            Some(Choice::Again) => Go::Level(self.start),
            Some(Choice::Leave) if session.game.is_single_map => Go::Quit,
            Some(Choice::Leave) => Go::Title,
            None => Go::Stay,
        }
    }

    fn tick(&mut self, session: &mut Session) -> Go {
        self.age = self.age.saturating_add(1);
        session.idle();
        Go::Stay
    }

    fn is_live(&self) -> bool {
        self.age < CHEER
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        if self.age < CHEER {
            return;
        }
        let rows = self.facts.len() as i32 + i32::from(!self.remark.is_empty());
        ui.dim(0.25);
        let room =
            menu::dialog(ui, "Level complete!", ivec2(150, rows * ROW + 6 + self.menu.height()));
        for ((name, value, is_won), row) in self.facts.iter().zip(0..) {
            let y = room.min.y + row * ROW;
            ui.text(name, ivec2(room.min.x + 16, y), Align::Left, palette::GREY);
            ui.text(value, ivec2(room.max.x - 18, y), Align::Right, palette::WHITE);
            is_won.iter().for_each(|won| ui.icon(star(*won), ivec2(room.max.x - 8, y + 7)));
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
