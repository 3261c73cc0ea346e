//! The level select. Only the level under the cursor is read, so a hundred open as fast as one.

use std::cell::Cell;

use glam::{IVec2, ivec2};

use super::menu::{self, ROW};
use super::{LevelStart, Screen, Session, Transition};
use crate::geometry::Rect;
use crate::input::{MenuAction, Press};
use crate::palette;
use crate::scene::assets::Icon;
use crate::scene::ui::{self, Align, Ui};
use crate::sound::Jingle;

const COLUMNS: usize = 4;
const PAGE: usize = 3 * COLUMNS;
const BOX: IVec2 = ivec2(50, 22);
const GAP: i32 = 4;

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
        levels.point_at(session, session.progress.bookmark().map_or(0, |mark| mark.index));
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

    fn draw_facts(&self, session: &Session, ui: &mut Ui, room: Rect) {
        let top = ivec2(room.centre().x, room.min.y);
        let attempt = session.level.attempt().filter(|it| it.start.index == self.cursor);
        let Some(attempt) = attempt.filter(|_| session.progress.is_unlocked(self.cursor)) else {
            let why = if !session.progress.is_unlocked(self.cursor) {
                "Finish the level before it"
            } else if session.game.is_arriving(self.cursor) {
                "Loading…"
            } else {
                "This level cannot be read"
            };
            return ui.text(why, top + ivec2(0, ROW), Align::Centre, palette::GREY);
        };
        let rules = &attempt.world.level.rules;
        let record = session.progress.record(&attempt.world.level);
        ui.text(&ui.fit(&rules.title, room.size().x), top, Align::Centre, palette::YELLOW);
        let old_best = session.progress.old_best(self.cursor);
        let best = match (record.ticks, record.assisted_ticks, old_best) {
            (Some(ticks), ..) => ui::clock(ticks),
            (None, Some(ticks), _) => format!("{} (assisted)", ui::clock(ticks)),
            (None, None, Some(ticks)) => format!("{} (old map)", ui::clock(ticks)),
            (None, None, None) => "-".into(),
        };
        let par = rules.par.map(|par| format!("   Par {}", ui::clock(par.0))).unwrap_or_default();
        let facts = [
            (
                Icon::Clock,
                format!("Best {best}{par}"),
                rules.par.map(|par| record.ticks.is_some_and(|it| it <= par.0)),
            ),
            (
                Icon::Coin,
                format!("Coins {}/{}", record.coins, attempt.coins),
                Some(record.coins as usize >= attempt.coins),
            ),
        ];
        for ((icon, text, is_won), row) in facts.into_iter().zip(1..) {
            let y = room.min.y + row * ROW;
            ui.icon(icon, ivec2(room.min.x + 6, y + 7));
            ui.text(&text, ivec2(room.min.x + 16, y), Align::Left, palette::WHITE);
            if let Some(is_won) = is_won {
                ui.icon(star(is_won), ivec2(room.max.x - 6, y + 7));
            }
        }
    }
}

pub fn star(is_won: bool) -> Icon {
    if is_won { Icon::Star } else { Icon::StarEmpty }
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
                    Transition::Title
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
        let page = self.cursor / PAGE;
        let heading = if count > PAGE {
            format!("Levels, page {} of {}", page + 1, count.div_ceil(PAGE))
        } else {
            "Levels".into()
        };
        let grid =
            ivec2(COLUMNS as i32, count.min(PAGE).div_ceil(COLUMNS) as i32) * (BOX + GAP) - GAP;
        ui.dim(0.25);
        let room = menu::dialog(ui, &heading, grid + ivec2(0, 3 * ROW + 6));
        self.corner.set(Some(room.min));
        for (index, rect) in self.boxes(session) {
            let is_done = session.progress.is_finished(index);
            ui.fill(rect, if index == self.cursor { palette::YELLOW } else { palette::SLATE });
            ui.fill(rect.grown(IVec2::NEG_ONE), palette::INK);
            if session.progress.is_unlocked(index) {
                let label = format!("{}{}", index + 1, if is_done { " ✓" } else { "" });
                ui.text(
                    &label,
                    rect.centre() - ivec2(0, 7),
                    Align::Centre,
                    if is_done { palette::GREEN } else { palette::WHITE },
                );
            } else {
                ui.icon(Icon::Lock, rect.centre());
            }
        }
        self.draw_facts(session, ui, Rect { min: room.min + ivec2(0, grid.y + 7), ..room });
        menu::prompts(ui, session, ["play", "back"]);
    }
}
