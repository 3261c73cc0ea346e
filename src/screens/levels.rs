//! The level select. Only the level under the cursor is read, so a hundred open as fast as one.

use std::cell::Cell;

use glam::{IVec2, ivec2};

use super::menu::{self, ROW};
use super::{LevelStart, Screen, Session, Transition};
use crate::geometry::Rect;
use crate::input::{MenuAction, Press};
use crate::scene::theme::{HudPart, Tone, UiPicture, Word};
use crate::scene::ui::{Align, Ui};
use crate::sound::Jingle;

const COLUMNS: usize = 4;
const PAGE: usize = 3 * COLUMNS;
const BOX: IVec2 = ivec2(50, 22);
const GAP: i32 = 4;
/// The room for an icon beside a fact.
const ICON: i32 = 16;

pub struct Levels {
    cursor: usize,
    /// Whether the level under the cursor is waited for.
    is_waiting: bool,
    /// Where the first box was last drawn.
    corner: Cell<Option<IVec2>>,
}

impl Levels {
    pub fn new(session: &mut Session) -> Self {
        let mut levels = Self { cursor: 0, is_waiting: false, corner: Cell::default() };
        levels.point_at(session, session.progress.continuation().map_or(0, |mark| mark.index));
        levels
    }

    fn point_at(&mut self, session: &mut Session, index: usize) {
        self.cursor = index.min(session.game.levels.len() - 1);
        self.is_waiting = session.game.is_arriving(self.cursor);
        if session.progress.is_unlocked(self.cursor) && !self.is_waiting {
            // A level that is broken says so when it is chosen.
            let _ = session.show_level(LevelStart { index: self.cursor, score: 0 });
        }
    }

    /// The levels on the cursor's page, each with its box.
    fn boxes(&self, session: &Session) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let corner = self.corner.get();
        let page = (self.cursor / PAGE * PAGE..session.game.levels.len()).take(PAGE);
        page.filter_map(move |index| {
            let place = ivec2((index % COLUMNS) as i32, (index % PAGE / COLUMNS) as i32);
            Some((index, Rect::at(corner? + place * (BOX + GAP), BOX)))
        })
    }

    /// What is known of the level under the cursor, or why nothing is.
    fn facts(&self, session: &Session) -> Result<(String, Vec<Fact>), Word> {
        let theme = &session.assets.theme;
        let words = &theme.words;
        if !session.progress.is_unlocked(self.cursor) {
            return Err(Word::LevelLocked);
        }
        let Some(attempt) = session.level.attempt().filter(|it| it.start.index == self.cursor)
        else {
            let is_arriving = session.game.is_arriving(self.cursor);
            return Err(if is_arriving { Word::Loading } else { Word::LevelUnreadable });
        };
        let rules = &attempt.world.level.rules;
        let record = session.progress.record(&attempt.world.level);
        let mut facts = Vec::new();
        if theme.shows(HudPart::Time) {
            let old_best = session.progress.old_best(self.cursor);
            let times = (record.ticks, record.continued_ticks, record.assisted_ticks, old_best);
            let mut text = match times {
                (Some(ticks), ..) => words.level_best(words.time(ticks)),
                (_, Some(ticks), ..) => words.level_best_continued(words.time(ticks)),
                (.., Some(ticks), _) => words.level_best_assisted(words.time(ticks)),
                (.., Some(ticks)) => words.level_best_old_map(words.time(ticks)),
                _ => words.level_best("-"),
            };
            if let Some(par) = rules.par {
                text = format!("{text}   {}", words.level_par(words.time(par.0)));
            }
            let is_won = rules.par.map(|par| record.ticks.is_some_and(|it| it <= par.0));
            facts.push(Fact { icon: UiPicture::Clock, text, is_won });
        }
        if theme.shows(HudPart::Coins) {
            facts.push(Fact {
                icon: UiPicture::Coin,
                text: words.level_coins(words.get(Word::Coins), record.coins, attempt.coins),
                is_won: Some(record.coins as usize >= attempt.coins),
            });
        }
        Ok((rules.title.clone(), facts))
    }
}

struct Fact {
    icon: UiPicture,
    text: String,
    /// Whether it won its star, if it has one.
    is_won: Option<bool>,
}

fn draw_facts(ui: &mut Ui, title: &str, facts: &[Fact], room: Rect) {
    let top = ivec2(room.centre().x, room.min.y);
    ui.text(&ui.fit(title, room.size().x), top, Align::Centre, Tone::Accent);
    for (fact, row) in facts.iter().zip(1..) {
        let y = room.min.y + row * ROW;
        ui.icon(fact.icon, ivec2(room.min.x + 6, y + 7));
        let text = ui.fit(&fact.text, room.size().x - 2 * ICON);
        ui.text(&text, ivec2(room.min.x + ICON, y), Align::Left, Tone::Text);
        if let Some(is_won) = fact.is_won {
            ui.icon(star(is_won), ivec2(room.max.x - 6, y + 7));
        }
    }
}

pub fn star(is_won: bool) -> UiPicture {
    if is_won { UiPicture::Star } else { UiPicture::StarEmpty }
}

impl Screen for Levels {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        let cursor = self.cursor;
        let count = session.game.levels.len();
        let to = match press.menu {
            Some(MenuAction::Left) => cursor + count - 1,
            Some(MenuAction::Right) => cursor + 1,
            Some(MenuAction::Up) => cursor.checked_sub(COLUMNS).unwrap_or(cursor),
            Some(MenuAction::Down) => (cursor + COLUMNS).min(count - 1),
            Some(MenuAction::Confirm) if session.progress.is_unlocked(cursor) => {
                session.outbox.jingle(Jingle::MenuConfirm);
                let continued = session.progress.bookmark().filter(|mark| mark.index == cursor);
                return Transition::Level(
                    continued.unwrap_or(LevelStart { index: cursor, score: 0 }),
                );
            }
            _ => {
                return if menu::goes_back(session, press) {
                    Transition::Replace(Box::new(super::title::Title::back_from_levels(session)))
                } else {
                    Transition::Stay
                };
            }
        };
        session.outbox.jingle(Jingle::MenuMove);
        self.point_at(session, to % count);
        Transition::Stay
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        if self.is_waiting {
            self.point_at(session, self.cursor);
        }
        session.idle();
        Transition::Stay
    }

    fn reloaded(&mut self, session: &mut Session) -> Transition {
        self.point_at(session, self.cursor);
        Transition::Stay
    }

    fn point(&mut self, session: &mut Session, at: IVec2) -> Option<MenuAction> {
        let index = self.boxes(session).find(|(_, rect)| rect.contains(at))?.0;
        if index != self.cursor {
            self.point_at(session, index);
        }
        Some(MenuAction::Confirm)
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        let count = session.game.levels.len();
        let (page, words) = (self.cursor / PAGE, ui.words());
        let heading = if count > PAGE {
            words.levels_page(page + 1, count.div_ceil(PAGE))
        } else {
            words.get(Word::Levels).into()
        };
        let grid =
            ivec2(COLUMNS as i32, count.min(PAGE).div_ceil(COLUMNS) as i32) * (BOX + GAP) - GAP;
        ui.dim(0.25);
        let facts = self.facts(session);
        let widths = facts.iter().flat_map(|it| &it.1).map(|fact| ui.width(&fact.text) + 2 * ICON);
        let size = ivec2(widths.fold(grid.x, i32::max), grid.y + 3 * ROW + 6);
        let room = menu::dialog(ui, &heading, size);
        self.corner.set(Some(room.min + ivec2((room.size().x - grid.x) / 2, 0)));
        for (index, rect) in self.boxes(session) {
            let is_done = session.progress.is_finished(index);
            ui.fill(rect, Tone::Shadow);
            ui.frame(rect, if index == self.cursor { Tone::Accent } else { Tone::Border });
            if session.progress.is_unlocked(index) {
                let label =
                    if is_done { words.level_finished(index + 1) } else { (index + 1).to_string() };
                ui.text(
                    &ui.fit(&label, BOX.x - 2),
                    rect.centre() - ivec2(0, 7),
                    Align::Centre,
                    if is_done { Tone::Good } else { Tone::Text },
                );
            } else {
                ui.icon(UiPicture::Lock, rect.centre());
            }
        }
        let below = Rect { min: room.min + ivec2(0, grid.y + 7), ..room };
        match facts {
            Ok((title, facts)) => draw_facts(ui, &title, &facts, below),
            Err(why) => {
                let mut lines = ui.wrap(words.get(why), room.size().x);
                lines.truncate(2);
                ui.paragraph(&lines, ivec2(below.centre().x, below.min.y + ROW), Tone::Muted);
            }
        }
        menu::prompts(ui, session, [Some(Word::PromptPlay), Some(Word::PromptBack)]);
    }
}
