//! How to play, in the buttons of the device that was last used.

use std::cell::Cell;

use glam::{IVec2, ivec2};

use super::menu::{self, ROW};
use super::session::Moves;
use super::{LevelStart, Screen, Session, Transition};
use crate::input::{Control, Device, MenuAction, Press};
use crate::scene::theme::{Tone, Word};
use crate::scene::ui::{Align, LINE, Ui};
use crate::sound::Jingle;

const WIDTH: i32 = 264;
/// That of the column of buttons, unless either column needs another.
const BUTTONS: i32 = 104;
const GAP: i32 = 12;

pub struct Instructions {
    /// The level that it leads to, unless it only goes back.
    then: Option<LevelStart>,
    /// A story that does not fit over the controls has pages of its own before them.
    page: usize,
    has_more: Cell<bool>,
}

impl Instructions {
    pub fn new(session: &mut Session, then: Option<LevelStart>) -> Self {
        session.find_moves();
        Self { then, page: 0, has_more: Cell::new(false) }
    }
}

/// What to press, and what that does.
pub fn rows(session: &Session) -> Vec<(String, Word)> {
    let moves = session.moves.found();
    let key = |control| session.prompt(control);
    let pair = |first, second| match session.input.device() {
        Device::Keyboard | Device::Touch => format!("{} {}", key(first), key(second)),
        Device::Pad => session.assets.theme.words.get(Word::HelpStick).into(),
    };
    let mut rows = Vec::new();
    if moves.contains(Moves::WALK) {
        let mut ways = vec![pair(Control::Left, Control::Right), pair(Control::Up, Control::Down)];
        ways.dedup();
        rows.push((ways.join(" "), Word::HelpWalk));
    }
    if moves.need(Control::Jump) {
        rows.push((pair(Control::Left, Control::Right), Word::HelpRun));
        rows.push((key(Control::Jump), Word::HelpJump));
    }
    if moves.contains(Moves::CLIMB) {
        rows.push((pair(Control::Up, Control::Down), Word::HelpClimb));
    }
    if moves.contains(Moves::DROP_THROUGH) {
        let both = format!("{} + {}", key(Control::Down), key(Control::Jump));
        rows.push((both, Word::HelpDropThrough));
    }
    if moves.contains(Moves::DASH) {
        rows.push((key(Control::Dash), Word::HelpDash));
    }
    if moves.contains(Moves::ATTACK) {
        rows.push((key(Control::Attack), Word::HelpAttack));
    }
    let use_or_drop = format!("{} / {}", key(Control::Use), key(Control::Drop));
    match (moves.contains(Moves::TALK), moves.contains(Moves::EAT)) {
        (true, true) => rows.push((use_or_drop, Word::HelpTalkOrFood)),
        (false, true) => rows.push((use_or_drop, Word::HelpFood)),
        (true, false) => rows.push((key(Control::Use), Word::HelpTalk)),
        (false, false) => {}
    }
    rows.push((key(Control::Retry), Word::HelpRestart));
    rows.push((key(Control::Pause), Word::HelpPause));
    rows
}

impl Screen for Instructions {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        if press.menu == Some(MenuAction::Confirm) {
            session.outbox.jingle(Jingle::MenuConfirm);
            if !self.has_more.get() {
                return self.then.map_or(Transition::Pop, Transition::Level);
            }
            self.page += 1;
        }
        if menu::goes_back(session, press) { Transition::Pop } else { Transition::Stay }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        session.moves.read_next(&session.game);
        Transition::Stay
    }

    fn reloaded(&mut self, session: &mut Session) -> Transition {
        session.find_moves();
        Transition::Stay
    }

    fn point(&mut self, _session: &mut Session, _at: IVec2) -> Option<MenuAction> {
        Some(MenuAction::Confirm)
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        let words = ui.words();
        let heading = words.get(Word::HowToPlay);
        let mut rows = rows(session);
        let buttons = rows.iter().map(|row| ui.width(&row.0)).max().unwrap_or(0);
        let meanings = rows.iter().map(|row| ui.width(words.get(row.1))).max().unwrap_or(0);
        let width = menu::dialog_width(ui, heading, WIDTH.max(buttons + GAP + meanings));
        let buttons = BUTTONS.min(width - GAP - meanings).max(buttons).min(width / 2);

        let story = session.game.instructions.as_deref().unwrap_or(words.get(Word::Instructions));
        let mut story = ui.wrap(story.trim(), width);
        let height =
            |story: &[&str], rows: &[_]| story.len() as i32 * LINE + 6 + rows.len() as i32 * ROW;
        let tallest = menu::tallest_dialog(ui);
        self.has_more.set(false);
        if height(&story, &rows) > tallest {
            let page = story.chunks((tallest / LINE - 1).max(1) as usize).nth(self.page);
            story = page.unwrap_or_default().to_vec();
            if !story.is_empty() {
                self.has_more.set(true);
                rows.clear();
            }
        }

        ui.dim(0.45);
        let room = menu::dialog(ui, heading, ivec2(width, height(&story, &rows)));
        let top = ui.paragraph(&story, ivec2(room.centre().x, room.min.y), Tone::Text) + 8;
        for ((button, meaning), row) in rows.iter().zip(0..) {
            let at = ivec2(room.min.x + buttons, top + row * ROW);
            ui.text(&ui.fit(button, buttons), at, Align::Right, Tone::Accent);
            let meaning = ui.fit(words.get(*meaning), width - buttons - GAP);
            ui.text(&meaning, at + ivec2(GAP, 0), Align::Left, Tone::Text);
        }
        let next = self.has_more.get().then_some(Word::PromptMore);
        let next = next.or(self.then.map(|_| Word::PromptStart));
        menu::prompts(ui, session, [next, Some(Word::PromptBack)]);
    }
}
