//! A list of choices with a cursor, and the line of prompts under it.

use std::cell::Cell;

use glam::{IVec2, ivec2};

use super::session::Session;
use crate::geometry::Rect;
use crate::input::{MenuAction, Press};
use crate::scene::theme::{HudPart, Tone, UiPicture, Word};
use crate::scene::ui::{Align, LINE, Ui};
use crate::sound::Jingle;

pub const ROW: i32 = LINE + 2;
/// Room between a panel's edge and what is in it.
pub const PADDING: i32 = 9;
const HEADING: i32 = LINE + 7;
/// Between the columns of a table.
const GAP: i32 = 12;

pub struct Menu<C> {
    choices: Vec<(C, Word)>,
    cursor: usize,
    /// Where its rows were last drawn, and which was at the top.
    area: Cell<Rect>,
    first_shown: Cell<usize>,
}

/// A row of a table as it was drawn.
pub struct Row<C> {
    pub choice: C,
    pub rect: Rect,
    pub tone: Tone,
}

impl<C: Copy> Menu<C> {
    pub fn new(choices: impl IntoIterator<Item = (C, Word)>) -> Self {
        Self {
            choices: choices.into_iter().collect(),
            cursor: 0,
            area: Cell::default(),
            first_shown: Cell::default(),
        }
    }

    /// Takes other choices. The cursor stays on its own, if that is among them.
    pub fn set_choices(&mut self, choices: impl IntoIterator<Item = (C, Word)>) {
        let label = self.label();
        self.choices = choices.into_iter().collect();
        self.move_to(label);
    }

    /// Puts the cursor on the choice with `label`, or else on the first.
    pub fn move_to(&mut self, label: Word) {
        self.cursor = self.choices.iter().position(|it| it.1 == label).unwrap_or(0);
    }

    pub fn current(&self) -> C {
        self.choices[self.cursor].0
    }

    /// What the choice under the cursor is called.
    pub fn label(&self) -> Word {
        self.choices[self.cursor].1
    }

    /// Moves the cursor, or gives the choice that was confirmed.
    pub fn press(&mut self, session: &mut Session, press: Press) -> Option<C> {
        let last = self.choices.len() - 1;
        // A wheel spins on, so it stops at the ends.
        let wraps = !press.is_of_pointer();
        self.cursor = match press.menu? {
            MenuAction::Up if self.cursor > 0 => self.cursor - 1,
            MenuAction::Up if wraps => last,
            MenuAction::Down if self.cursor < last => self.cursor + 1,
            MenuAction::Down if wraps => 0,
            MenuAction::Confirm => {
                session.outbox.jingle(Jingle::MenuConfirm);
                return Some(self.current());
            }
            _ => return None,
        };
        session.outbox.jingle(Jingle::MenuMove);
        None
    }

    /// Moves the cursor to the row at `at`, if there is one, where a click confirms.
    pub fn point(&mut self, at: IVec2) -> Option<MenuAction> {
        self.cursor = self.index_at(at)?;
        Some(MenuAction::Confirm)
    }

    pub fn choice_at(&self, at: IVec2) -> Option<C> {
        Some(self.choices[self.index_at(at)?].0)
    }

    fn index_at(&self, at: IVec2) -> Option<usize> {
        let area = self.area();
        let row = area.contains(at).then(|| ((at.y - area.min.y) / ROW) as usize)?;
        Some(self.first_shown.get() + row).filter(|index| *index < self.choices.len())
    }

    pub fn area(&self) -> Rect {
        self.area.get()
    }

    pub fn height(&self) -> i32 {
        self.choices.len() as i32 * ROW
    }

    fn widest(&self, ui: &Ui) -> i32 {
        self.choices.iter().map(|(_, label)| ui.width(ui.words().get(*label))).max().unwrap_or(0)
    }

    /// What it needs when it is centred, or else `least`.
    pub fn width(&self, ui: &Ui, least: i32) -> i32 {
        (self.widest(ui) + ui.icon_size(UiPicture::Cursor).x + 8).max(least)
    }

    /// Centred in `room`, from its top down.
    pub fn draw(&self, ui: &mut Ui, room: Rect) {
        let cursor = ui.icon_size(UiPicture::Cursor).x;
        let middle = room.centre().x + (cursor - 3).max(0) / 2;
        self.area.set(Rect::at(room.min, ivec2(room.size().x, self.height())));
        for (index, (_, label)) in self.choices.iter().enumerate() {
            let label = ui.fit(ui.words().get(*label), room.size().x - cursor - 8);
            let y = room.min.y + index as i32 * ROW;
            ui.text(&label, ivec2(middle, y), Align::Centre, self.tone(index));
            if index == self.cursor {
                ui.icon_before(UiPicture::Cursor, middle - ui.width(&label) / 2 - 4, y + 7);
            }
        }
    }

    fn tone(&self, index: usize) -> Tone {
        if index == self.cursor { Tone::Accent } else { Tone::Text }
    }

    /// In a dialog, under some lines of `text`. It is `least` wide, if that is enough.
    pub fn draw_under_text(&self, ui: &mut Ui, heading: &str, text: &str, tone: Tone, least: i32) {
        let width = dialog_width(ui, heading, self.width(ui, least));
        let mut lines = ui.wrap(text, width);
        lines.truncate(9);
        let room = dialog(ui, heading, ivec2(width, lines.len() as i32 * LINE + 8 + self.height()));
        let end = ui.paragraph(&lines, ivec2(room.centre().x, room.min.y), tone);
        self.draw(ui, Rect { min: room.min.with_y(end + 8), ..room });
    }

    /// As a table in a dialog, with `columns` of these widths left free at the right. It scrolls if
    /// it is too long. Returns the rows that are shown.
    pub fn draw_table(
        &self,
        ui: &mut Ui,
        heading: &str,
        least: i32,
        columns: &[i32],
    ) -> Vec<Row<C>> {
        let indent = ui.icon_size(UiPicture::Cursor).x + 1;
        let values: i32 = columns.iter().map(|width| width + GAP).sum();
        let count = self.choices.len();
        let shown = count.min((tallest_dialog(ui) / ROW).max(1) as usize);
        let width = (indent + self.widest(ui) + values).max(least);
        let room = dialog(ui, heading, ivec2(width, shown as i32 * ROW));
        let first = self.first_shown.get().min(count - shown);
        let first = first.clamp((self.cursor + 1).saturating_sub(shown), self.cursor);
        self.first_shown.set(first);
        self.area.set(room);
        if shown < count {
            let y = |index: usize| room.min.y + room.size().y * index as i32 / count as i32;
            ui.fill(Rect::new(room.max.x + 3, room.min.y, 2, room.size().y), Tone::Border);
            ui.fill(
                Rect::new(room.max.x + 3, y(first), 2, y(first + shown) - y(first)),
                Tone::Text,
            );
        }
        let mut rows = Vec::new();
        for (index, (choice, label)) in self.choices.iter().enumerate().skip(first).take(shown) {
            let y = room.min.y + (index - first) as i32 * ROW;
            let label = ui.fit(ui.words().get(*label), room.size().x - indent - values + GAP / 2);
            let tone = self.tone(index);
            ui.text(&label, ivec2(room.min.x + indent, y), Align::Left, tone);
            if index == self.cursor {
                ui.icon_from(UiPicture::Cursor, room.min.x - 2, y + 7);
            }
            rows.push(Row {
                choice: *choice,
                rect: Rect::new(room.min.x, y, room.size().x, ROW),
                tone,
            });
        }
        rows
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

/// The most room that a panel has across.
pub fn widest_dialog(ui: &Ui) -> i32 {
    (ui.size.x - 2 * PADDING - 8).max(1)
}

/// The most room that a dialog has under its heading, clear of the prompts.
pub fn tallest_dialog(ui: &Ui) -> i32 {
    ui.size.y - HEADING - 2 * PADDING - 2 * (LINE + 4)
}

/// `wanted`, or more for `heading`, as far as the screen allows.
pub fn dialog_width(ui: &Ui, heading: &str, wanted: i32) -> i32 {
    wanted.max(ui.width(heading)).min(widest_dialog(ui))
}

/// Draws a panel with a heading, and returns the room under that: `size`, by `dialog_width`.
pub fn dialog(ui: &mut Ui, heading: &str, size: IVec2) -> Rect {
    let size = size.with_x(dialog_width(ui, heading, size.x));
    let panel = ui.dialog(size + ivec2(0, HEADING) + 2 * PADDING);
    let top = ivec2(panel.centre().x, panel.min.y + PADDING - 2);
    ui.text(&ui.fit(heading, size.x), top, Align::Centre, Tone::Heading);
    ui.fill(
        Rect::new(panel.min.x + PADDING, panel.min.y + PADDING + LINE, size.x, 1),
        Tone::Border,
    );
    Rect::at(panel.min + ivec2(0, HEADING) + PADDING, size)
}

/// A panel with no heading, of paragraphs in their tones. It is `least` wide, if that is enough.
pub fn message(ui: &mut Ui, paragraphs: &[(&str, Tone)], least: i32) {
    let widest = paragraphs.iter().map(|(text, _)| ui.width(text)).fold(least, i32::max);
    let width = widest.min(widest_dialog(ui));
    let wrapped: Vec<_> =
        paragraphs.iter().map(|(text, tone)| (ui.wrap(text, width), *tone)).collect();
    let height: i32 = wrapped.iter().map(|(lines, _)| lines.len() as i32 * LINE + 1).sum();
    let panel = ui.dialog(ivec2(width + 2 * PADDING, height + 15));
    let mut y = panel.min.y + 7;
    for (lines, tone) in wrapped {
        y = ui.paragraph(&lines, ivec2(panel.centre().x, y), tone) + 1;
    }
}

/// The line at the foot of the screen that says what confirming and going back do.
pub fn prompts(ui: &mut Ui, session: &Session, meanings: [Option<Word>; 2]) {
    const GAP: i32 = 20;
    if !ui.assets.theme.shows(HudPart::Prompts) {
        return;
    }
    let (words, buttons) = (ui.words(), session.menu_prompts());
    let room = (ui.size.x - GAP - 4) / meanings.iter().flatten().count().max(1) as i32;
    let part = |index: usize| {
        let text = words.prompt(&buttons[index], words.get(meanings[index]?));
        Some((index, ui.fit(&text, room)))
    };
    let parts: Vec<_> = (0..meanings.len()).filter_map(part).collect();
    let width = parts.iter().map(|(_, text)| ui.width(text) + GAP).sum::<i32>() - GAP;
    let mut at = ivec2(ui.size.x / 2 - width / 2, ui.size.y - LINE - 2);
    let mut areas = [Rect::default(); 2];
    for (index, text) in parts {
        areas[index] = Rect::at(at, ivec2(ui.width(&text), LINE)).grown(IVec2::splat(3));
        let is_pointed_at = session.pointer.is_some_and(|pointer| areas[index].contains(pointer));
        ui.outlined(
            &text,
            at,
            Align::Left,
            1,
            if is_pointed_at { Tone::HudAccent } else { Tone::HudText },
        );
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
