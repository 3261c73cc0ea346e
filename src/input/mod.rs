//! Keys and pads in; `Buttons` for the rules and presses for the screens out.

mod bindings;
pub mod pads;

use std::collections::BTreeMap;

pub use bindings::{Bindings, Control, usual_name};
use gilrs::{Axis, Button};
use glam::Vec2;
use winit::keyboard::KeyCode;

use crate::world::Buttons;

/// A stick counts once it leans this far, and until it is back to `DEAD_ZONE_LEFT`.
const DEAD_ZONE: f32 = 0.35;
const DEAD_ZONE_LEFT: f32 = 0.28;
/// Ticks before a held direction repeats in a menu, and between repeats.
const REPEAT: [u32; 2] = [24, 7];

/// Something that a device did, free of any library's handles so that tests can make one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Key(KeyCode, bool),
    Button(PadId, Button, bool),
    /// Up and right are positive.
    Axis(PadId, Axis, f32),
    Unplugged(PadId),
    Focus(bool),
}

pub type PadId = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
}

/// Something that can be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    Button(Button),
    Stick(Control),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Left,
    Right,
    Up,
    Down,
    Confirm,
    Back,
}

/// One press, with what it means in play and in a menu. A screen reads the one that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub source: Source,
    pub control: Option<Control>,
    pub menu: Option<Menu>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Press),
    /// The player's hands have left the game: focus or the pad in use was lost.
    Interrupt,
}

struct Held {
    /// `None` for the keyboard.
    pad: Option<PadId>,
    press: Press,
    buttons: Buttons,
    ticks: u32,
}

#[derive(Default)]
pub struct Input {
    /// The last device that was used.
    pub device: Device,
    /// Oldest first.
    held: Vec<Held>,
    /// Pressed since the last tick, whether or not they are still down.
    tapped: Buttons,
    last: Buttons,
    sticks: BTreeMap<PadId, Vec2>,
    last_pad: Option<PadId>,
    has_focus: Option<bool>,
}

impl Source {
    pub fn device(self) -> Device {
        if matches!(self, Self::Key(_)) { Device::Keyboard } else { Device::Pad }
    }

    pub fn is_reserved(self) -> bool {
        matches!(self, Self::Key(KeyCode::Escape) | Self::Button(Button::Start) | Self::Stick(_))
    }
}

impl Input {
    pub fn take(&mut self, signal: Signal, bindings: &Bindings) -> Vec<Action> {
        let (pad, changes): (_, Vec<(Source, bool)>) = match signal {
            Signal::Key(key, down) => (None, vec![(Source::Key(key), down)]),
            // A pad speaks to every program at once, and another has the focus.
            Signal::Button(..) | Signal::Axis(..) if self.has_focus == Some(false) => {
                return Vec::new();
            }
            Signal::Button(pad, button, down) => (Some(pad), vec![(Source::Button(button), down)]),
            Signal::Axis(pad, axis, value) => (Some(pad), self.lean(pad, axis, value)),
            Signal::Unplugged(pad) => {
                self.sticks.remove(&pad);
                self.held.retain(|held| held.pad != Some(pad));
                let was_in_use = self.device == Device::Pad && self.last_pad == Some(pad);
                return if was_in_use { self.interrupt() } else { Vec::new() };
            }
            // Some systems say that focus is lost before it was ever had.
            Signal::Focus(false) if self.has_focus.is_none() => return Vec::new(),
            Signal::Focus(has) => {
                self.has_focus = Some(has);
                return if has { Vec::new() } else { self.interrupt() };
            }
        };
        changes
            .into_iter()
            .filter_map(|(source, down)| self.change(pad, source, down, bindings))
            .collect()
    }

    fn interrupt(&mut self) -> Vec<Action> {
        (self.held, self.tapped, self.sticks) = Default::default();
        vec![Action::Interrupt]
    }

    fn is_held(&self, pad: Option<PadId>, source: Source) -> bool {
        self.held.iter().any(|held| held.pad == pad && held.press.source == source)
    }

    fn change(
        &mut self,
        pad: Option<PadId>,
        source: Source,
        down: bool,
        bindings: &Bindings,
    ) -> Option<Action> {
        if !down {
            self.held.retain(|held| held.pad != pad || held.press.source != source);
        }
        if !down || self.is_held(pad, source) {
            return None;
        }
        (self.device, self.last_pad) = (source.device(), pad.or(self.last_pad));
        let press =
            Press { source, control: bindings.control(source), menu: bindings.menu(source) };
        let mut buttons = press.control.map_or(Buttons::empty(), Control::button);
        if bindings.up_jumps && buttons == Buttons::UP && pad.is_none() {
            buttons |= Buttons::JUMP;
        }
        self.tapped |= buttons;
        self.held.push(Held { pad, press, buttons, ticks: 0 });
        Some(Action::Press(press))
    }

    /// What is held, and what is not, now that an axis has moved.
    fn lean(&mut self, pad: PadId, axis: Axis, value: f32) -> Vec<(Source, bool)> {
        let arrows = |less, more| {
            vec![(Source::Button(less), value < -0.5), (Source::Button(more), value > 0.5)]
        };
        let stick = self.sticks.entry(pad).or_default();
        match axis {
            Axis::DPadX => return arrows(Button::DPadLeft, Button::DPadRight),
            Axis::DPadY => return arrows(Button::DPadDown, Button::DPadUp),
            Axis::LeftStickX => stick.x = value,
            Axis::LeftStickY => stick.y = value,
            _ => return Vec::new(),
        }
        let Vec2 { x, y } = *stick;
        let y = if y.abs() > x.abs() { y } else { 0.0 };
        let leans =
            [(Control::Left, -x), (Control::Right, x), (Control::Up, y), (Control::Down, -y)];
        let counts = |(control, lean)| {
            let source = Source::Stick(control);
            (
                source,
                lean > if self.is_held(Some(pad), source) { DEAD_ZONE_LEFT } else { DEAD_ZONE },
            )
        };
        leans.map(counts).into()
    }

    /// The buttons for the next tick. A tap that came and went since the last still counts.
    pub fn buttons(&mut self) -> Buttons {
        let mut buttons = Buttons::empty();
        for held in &self.held {
            // Of two opposite directions, the newer wins.
            let axis = [Buttons::LEFT | Buttons::RIGHT, Buttons::UP | Buttons::DOWN]
                .into_iter()
                .find(|it| it.intersects(held.buttons));
            buttons = (buttons - axis.unwrap_or_default()) | held.buttons;
        }
        // One that was let go and pressed again must be seen up for a tick, or it is no press.
        let again = self.tapped & self.last & (Buttons::JUMP | Buttons::USE | Buttons::DROP);
        self.last = (buttons | self.tapped) - again;
        self.tapped = again;
        self.last
    }

    /// Keeps the press that chose something in a menu from also acting in the level.
    pub fn swallow(&mut self) {
        self.tapped = Buttons::empty();
        self.held
            .iter_mut()
            .for_each(|held| held.buttons -= Buttons::JUMP | Buttons::USE | Buttons::DROP);
    }

    /// Called once a tick: the direction that has been held long enough to repeat in a menu.
    pub fn repeat(&mut self) -> Option<Press> {
        let held = self.held.last_mut()?;
        held.ticks += 1;
        let is_due = held.ticks.checked_sub(REPEAT[0]).is_some_and(|later| later % REPEAT[1] == 0);
        let repeats = !matches!(held.press.menu, None | Some(Menu::Confirm | Menu::Back));
        (is_due && repeats).then_some(held.press)
    }
}

#[cfg(test)]
mod tests;
