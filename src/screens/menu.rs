//! A list of choices with a cursor, and the line of prompts under it.

use std::cell::Cell;

use glam::{IVec2, ivec2};

use super::session::Session;
use crate::geometry::Rect;
use crate::input::{MenuAction, Press};
use crate::map::Colour;
use crate::palette;
use crate::scene::assets::Icon;
use crate::scene::ui::{Align, LINE, Ui};
use crate::sound::Jingle;

pub const ROW: i32 = LINE + 2;
/// Room between a panel's edge and what is in it.
pub const PADDING: i32 = 9;

pub struct Menu<C> {
    choices: Vec<(C, String)>,
    cursor: usize,
    /// Where its rows were last drawn.
    area: Cell<Rect>,
}

impl<C: Copy> Menu<C> {
    pub fn new<S: Into<String>>(choices: impl IntoIterator<Item = (C, S)>) -> Self {
        Self {
            choices: choices.into_iter().map(|(choice, label)| (choice, label.into())).collect(),
            cursor: 0,
            area: Cell::default(),
        }
    }

    pub fn current(&self) -> C {
        self.choices[self.cursor].0
    }

    /// What the choice under the cursor is called.
    pub fn label(&self) -> &str {
        &self.choices[self.cursor].1
    }

    /// Moves the cursor, or gives the choice that was confirmed.
    pub fn press(&mut self, session: &mut Session, press: Press) -> Option<C> {
        let count = self.choices.len();
        let by = match press.menu? {
            MenuAction::Up => count - 1,
            MenuAction::Down => 1,
            MenuAction::Confirm => {
                session.outbox.jingle(Jingle::MenuConfirm);
                return Some(self.current());
            }
            _ => return None,
        };
        self.cursor = (self.cursor + by) % count;
        session.outbox.jingle(Jingle::MenuMove);
        None
    }

    /// Moves the cursor to the row at `at`, if there is one, where a click confirms.
    pub fn point(&mut self, at: IVec2) -> Option<MenuAction> {
        let area = self.area();
        if !area.contains(at) {
            return None;
        }
        self.cursor = ((at.y - area.min.y) / ROW) as usize;
        Some(MenuAction::Confirm)
    }

    pub fn area(&self) -> Rect {
        self.area.get()
    }

    pub fn height(&self) -> i32 {
        self.choices.len() as i32 * ROW
    }

    fn rows(&self, top: i32) -> impl Iterator<Item = (C, &str, i32, bool)> {
        let rows = self.choices.iter().enumerate();
        rows.map(move |(row, (choice, label))| {
            (*choice, label.as_str(), top + row as i32 * ROW, row == self.cursor)
        })
    }

    /// Centred, from `top` down.
    pub fn draw(&self, ui: &mut Ui, top: IVec2) {
        let widest = self.choices.iter().map(|(_, label)| ui.width(label)).max().unwrap_or(0);
        let width = widest + 4 * PADDING;
        self.area.set(Rect::new(top.x - width / 2, top.y, width, self.height()));
        for (_, label, y, is_current) in self.rows(top.y) {
            ui.text(
                label,
                ivec2(top.x, y),
                Align::Centre,
                if is_current { palette::YELLOW } else { palette::WHITE },
            );
            if is_current {
                ui.icon(Icon::Cursor, ivec2(top.x - ui.width(label) / 2 - 9, y + 7));
            }
        }
    }

    /// In a dialog, under some lines of `text` that are at most `width` wide.
    pub fn draw_under_text(
        &self,
        ui: &mut Ui,
        heading: &str,
        text: &str,
        colour: Colour,
        width: i32,
    ) {
        let mut lines = ui.wrap(text, width);
        lines.truncate(9);
        let room = dialog(ui, heading, ivec2(width, lines.len() as i32 * LINE + 8 + self.height()));
        let end = ui.paragraph(&lines, ivec2(room.centre().x, room.min.y), colour);
        self.draw(ui, ivec2(room.centre().x + 3, end + 8));
    }

    /// As a table inside `rect`, with each choice's `values` at the right of its row.
    pub fn draw_table(&self, ui: &mut Ui, rect: Rect, values: impl Fn(C) -> Vec<String>) {
        const COLUMN: i32 = 76;
        self.area.set(Rect::at(rect.min, ivec2(rect.size().x, self.height())));
        for (choice, label, y, is_current) in self.rows(rect.min.y) {
            let colour = if is_current { palette::YELLOW } else { palette::WHITE };
            ui.text(label, ivec2(rect.min.x + 10, y), Align::Left, colour);
            for (value, column) in values(choice).iter().rev().zip(0..) {
                ui.text(
                    &ui.fit(value, 2 * COLUMN),
                    ivec2(rect.max.x - column * COLUMN, y),
                    Align::Right,
                    colour,
                );
            }
            if is_current {
                ui.icon(Icon::Cursor, ivec2(rect.min.x + 2, y + 7));
            }
        }
    }
}

/// Whether `press` goes back. If so, it sounds so.
pub fn goes_back(session: &mut Session, press: Press) -> bool {
    let back = press.menu == Some(MenuAction::Back);
    if back {
        session.outbox.jingle(Jingle::MenuBack);
    }
    back
}

/// Draws a panel with a heading, and returns the room of `size` under that.
pub fn dialog(ui: &mut Ui, heading: &str, size: IVec2) -> Rect {
    const HEADING: i32 = LINE + 7;
    let panel = ui.dialog(size + ivec2(0, HEADING) + 2 * PADDING);
    ui.text(
        &ui.fit(heading, size.x),
        ivec2(panel.centre().x, panel.min.y + PADDING - 2),
        Align::Centre,
        palette::SKY,
    );
    ui.fill(
        Rect::new(panel.min.x + PADDING, panel.min.y + PADDING + LINE, size.x, 1),
        palette::SLATE,
    );
    Rect::at(panel.min + ivec2(0, HEADING) + PADDING, size)
}

/// The line at the foot of the screen that says what confirming and going back do.
pub fn prompts(ui: &mut Ui, session: &Session, meanings: [&str; 2]) {
    const GAP: i32 = 20;
    let buttons = session.menu_prompts();
    let shown = [0, 1].into_iter().filter(|index| !meanings[*index].is_empty());
    let parts: Vec<_> =
        shown.map(|it| (it, format!("{}: {}", buttons[it], meanings[it]))).collect();
    let width = parts.iter().map(|(_, text)| ui.width(text) + GAP).sum::<i32>() - GAP;
    let mut at = ivec2(ui.size.x / 2 - width / 2, ui.size.y - LINE - 2);
    let mut areas = [Rect::default(); 2];
    for (index, text) in parts {
        ui.outlined(&text, at, Align::Left, 1, palette::WHITE);
        areas[index] = Rect::at(at, ivec2(ui.width(&text), LINE)).grown(IVec2::splat(3));
        at.x += ui.width(&text) + GAP;
    }
    session.prompt_areas.set(areas);
}

/// What a click at `at` means, if it is on a prompt.
pub fn prompt_at(session: &Session, at: IVec2) -> Option<MenuAction> {
    let mut prompts =
        session.prompt_areas.get().into_iter().zip([MenuAction::Confirm, MenuAction::Back]);
    prompts.find(|(area, _)| area.contains(at)).map(|(_, action)| action)
}
