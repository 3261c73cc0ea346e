//! Keys, pads and touches in; `Buttons` for the rules and presses for the screens out.

mod bindings;
mod key;

use std::collections::BTreeMap;

pub use bindings::{Bindings, Control};
use glam::Vec2;
pub use key::{Key, PadAxis, PadButton};

use crate::world::Buttons;

/// A stick counts once it leans this far, and until it is back to `DEAD_ZONE_LEFT`.
const DEAD_ZONE: f32 = 0.35;
const DEAD_ZONE_LEFT: f32 = 0.28;
/// Ticks before a held direction repeats in a menu.
const REPEAT_DELAY: u32 = 24;
/// Ticks between its repeats.
const REPEAT_INTERVAL: u32 = 7;
/// The buttons that act when they go down, as the directions do not.
const ACTIONS: Buttons = Buttons::all().difference(HORIZONTAL).difference(VERTICAL);
const HORIZONTAL: Buttons = Buttons::LEFT.union(Buttons::RIGHT);
const VERTICAL: Buttons = Buttons::UP.union(Buttons::DOWN);

/// Something that a device did, as a host passes it on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Key(Key, bool),
    Button(PadId, PadButton, bool),
    Axis(PadId, PadAxis, f32),
    Unplugged(PadId),
    /// A button on a touch screen.
    Touch(Control, bool),
    Focus(bool),
}

pub type PadId = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

/// Something on a device that can be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhysicalInput {
    Key(Key),
    Button(PadButton),
    Stick(Control),
    Touch(Control),
    /// A click, a tap or a turn of the wheel on a menu.
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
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
    pub physical: PhysicalInput,
    pub control: Option<Control>,
    pub menu: Option<MenuAction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputEvent {
    Press(Press),
    /// The player's hands have left the game: focus or the pad in use was lost.
    Interrupt,
}

struct Held {
    /// `None` for the keyboard and the touch screen.
    pad: Option<PadId>,
    press: Press,
    buttons: Buttons,
    ticks: u32,
}

#[derive(Default)]
pub struct Input {
    device: Device,
    /// Oldest first.
    held: Vec<Held>,
    /// Pressed since the last tick, whether or not they are still down.
    tapped: Buttons,
    last: Buttons,
    sticks: BTreeMap<PadId, Vec2>,
    last_pad: Option<PadId>,
    has_focus: Option<bool>,
}

impl Press {
    pub fn of_pointer(action: MenuAction) -> Self {
        Self { physical: PhysicalInput::Pointer, control: None, menu: Some(action) }
    }

    pub fn is_of_pointer(self) -> bool {
        self.physical == PhysicalInput::Pointer
    }
}

impl PhysicalInput {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) | Self::Pointer => Device::Keyboard,
            Self::Button(_) | Self::Stick(_) => Device::Pad,
            Self::Touch(_) => Device::Touch,
        }
    }

    /// Whether it cannot be bound to another control.
    pub fn is_reserved(self) -> bool {
        match self {
            Self::Key(key) => key == Key::Escape,
            Self::Button(button) => button == PadButton::Start,
            Self::Stick(_) | Self::Touch(_) | Self::Pointer => true,
        }
    }
}

impl Input {
    /// The last device that was used.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Takes `device` for the one in use, before anything has been pressed on it.
    pub fn expect(&mut self, device: Device) {
        self.device = device;
    }

    pub fn take(&mut self, signal: Signal, bindings: &Bindings) -> Vec<InputEvent> {
        let (pad, changes): (_, Vec<(PhysicalInput, bool)>) = match signal {
            Signal::Key(key, down) => (None, vec![(PhysicalInput::Key(key), down)]),
            Signal::Touch(control, down) => (None, vec![(PhysicalInput::Touch(control), down)]),
            // A pad speaks to every program at once, and another has the focus.
            Signal::Button(..) | Signal::Axis(..) if self.has_focus == Some(false) => {
                return Vec::new();
            }
            Signal::Button(pad, button, down) => {
                (Some(pad), vec![(PhysicalInput::Button(button), down)])
            }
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
            .filter_map(|(physical, down)| self.change(pad, physical, down, bindings))
            .collect()
    }

    fn interrupt(&mut self) -> Vec<InputEvent> {
        self.held.clear();
        self.sticks.clear();
        self.tapped = Buttons::empty();
        vec![InputEvent::Interrupt]
    }

    fn is_held(&self, pad: Option<PadId>, physical: PhysicalInput) -> bool {
        self.held.iter().any(|held| held.pad == pad && held.press.physical == physical)
    }

    fn change(
        &mut self,
        pad: Option<PadId>,
        physical: PhysicalInput,
        down: bool,
        bindings: &Bindings,
    ) -> Option<InputEvent> {
        if !down {
            self.held.retain(|held| held.pad != pad || held.press.physical != physical);
        }
        if !down || self.is_held(pad, physical) {
            return None;
        }
        self.device = physical.device();
        self.last_pad = pad.or(self.last_pad);
        let press = Press {
            physical,
            control: bindings.control(physical),
            menu: bindings.menu_action(physical),
        };
        let mut buttons = press.control.map_or(Buttons::empty(), Control::button);
        if bindings.up_jumps && buttons == Buttons::UP && self.device == Device::Keyboard {
            buttons |= Buttons::JUMP;
        }
        self.tapped |= buttons;
        self.held.push(Held { pad, press, buttons, ticks: 0 });
        Some(InputEvent::Press(press))
    }

    /// What is held, and what is not, now that an axis has moved.
    fn lean(&mut self, pad: PadId, axis: PadAxis, value: f32) -> Vec<(PhysicalInput, bool)> {
        let arrows = |less, more| {
            vec![
                (PhysicalInput::Button(less), value < -0.5),
                (PhysicalInput::Button(more), value > 0.5),
            ]
        };
        let stick = self.sticks.entry(pad).or_default();
        match axis {
            PadAxis::DPadX => return arrows(PadButton::DPadLeft, PadButton::DPadRight),
            PadAxis::DPadY => return arrows(PadButton::DPadDown, PadButton::DPadUp),
            PadAxis::StickX => stick.x = value,
            PadAxis::StickY => stick.y = value,
        }
        let Vec2 { x, y } = *stick;
        let y = if y.abs() > x.abs() { y } else { 0.0 };
        let leans =
            [(Control::Left, -x), (Control::Right, x), (Control::Up, y), (Control::Down, -y)];
        let counts = |(control, lean)| {
            let physical = PhysicalInput::Stick(control);
            (
                physical,
                lean > if self.is_held(Some(pad), physical) { DEAD_ZONE_LEFT } else { DEAD_ZONE },
            )
        };
        leans.map(counts).into()
    }

    /// The buttons for the next tick. A tap that came and went since the last still counts.
    pub fn buttons(&mut self) -> Buttons {
        let mut buttons = Buttons::empty();
        for held in &self.held {
            // Of two opposite directions, the newer wins.
            let axis = [HORIZONTAL, VERTICAL].into_iter().find(|it| it.intersects(held.buttons));
            buttons = (buttons - axis.unwrap_or_default()) | held.buttons;
        }
        // One that was let go and pressed again must be seen up for a tick, or it is no press.
        let again = self.tapped & self.last & ACTIONS;
        self.last = (buttons | self.tapped) - again;
        self.tapped = again;
        self.last
    }

    /// Keeps the press that chose something in a menu from also acting in the level.
    pub fn swallow(&mut self) {
        self.tapped = Buttons::empty();
        for held in &mut self.held {
            held.buttons -= ACTIONS;
        }
    }

    /// Called once a tick: the direction that has been held long enough to repeat in a menu.
    pub fn repeat(&mut self) -> Option<Press> {
        let held = self.held.last_mut()?;
        held.ticks += 1;
        let is_due =
            held.ticks.checked_sub(REPEAT_DELAY).is_some_and(|later| later % REPEAT_INTERVAL == 0);
        let repeats =
            !matches!(held.press.menu, None | Some(MenuAction::Confirm | MenuAction::Back));
        (is_due && repeats).then_some(held.press)
    }
}

#[cfg(test)]
mod tests;
