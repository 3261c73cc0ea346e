//! How to play, in the buttons of the device that was last used.

use glam::{IVec2, ivec2};

use super::menu::{self, ROW};
use super::{LevelStart, Screen, Session, Transition};
use crate::input::{Control, Device, MenuAction, Press};
use crate::palette;
use crate::scene::ui::{Align, LINE, Ui};
use crate::sound::Jingle;
use crate::world::Buttons;

const WIDTH: i32 = 264;
const USUAL: &str = "Reach the goal of each level, and pick up coins on the way.";

pub struct Instructions {
    /// The level that it leads to, unless it only goes back.
    pub then: Option<LevelStart>,
}

impl Screen for Instructions {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        if press.menu == Some(MenuAction::Confirm) {
            session.outbox.jingle(Jingle::MenuConfirm);
            return self.then.map_or(Transition::Pop, Transition::Level);
        }
        if menu::goes_back(session, press) { Transition::Pop } else { Transition::Stay }
    }

    fn point(&mut self, _session: &mut Session, _at: IVec2) -> Option<MenuAction> {
        Some(MenuAction::Confirm)
    }

    fn draw(&self, session: &Session, ui: &mut Ui, _blend: f64) {
        let key = |control| session.prompt(control);
        let pair = |first, second| match session.input.device() {
            Device::Keyboard | Device::Touch => format!("{} {}", key(first), key(second)),
            Device::Pad => "Stick or d-pad".into(),
        };
        let mut rows = vec![
            (pair(Control::Left, Control::Right), "Run"),
            (key(Control::Jump), "Jump; hold it to go higher"),
            (pair(Control::Up, Control::Down), "Climb ladders"),
            (
                format!("{} + {}", key(Control::Down), key(Control::Jump)),
                "Drop through thin floors",
            ),
        ];
        let buttons = session.level.attempt().map_or(Buttons::all(), |it| it.buttons);
        if buttons.contains(Buttons::DASH) {
            rows.push((key(Control::Dash), "Dash the way that is held"));
        }
        if buttons.contains(Buttons::ATTACK) {
            rows.push((key(Control::Attack), "Attack"));
        }
        rows.extend([
            (format!("{} / {}", key(Control::Use), key(Control::Drop)), "Talk or eat / drop food"),
            (key(Control::Retry), "Start the level again"),
            (key(Control::Pause), "Pause, or go to a checkpoint"),
        ]);
        let mut story = ui.wrap(session.game.instructions.as_deref().unwrap_or(USUAL), WIDTH);
        story.truncate(((ui.size.y - 86 - rows.len() as i32 * ROW) / LINE).max(1) as usize);
        ui.dim(0.45);
        let room = menu::dialog(
            ui,
            "How to play",
            ivec2(WIDTH, story.len() as i32 * LINE + 6 + rows.len() as i32 * ROW),
        );
        let top = ui.paragraph(&story, ivec2(room.centre().x, room.min.y), palette::WHITE) + 8;
        for ((button, meaning), row) in rows.iter().zip(0..) {
            let at = ivec2(room.min.x + 104, top + row * ROW);
            ui.text(button, at, Align::Right, palette::YELLOW);
            ui.text(meaning, at + ivec2(12, 0), Align::Left, palette::WHITE);
        }
        menu::prompts(ui, session, [if self.then.is_some() { "start" } else { "" }, "back"]);
    }
}
