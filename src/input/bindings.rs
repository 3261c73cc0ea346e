//! Which keys and buttons do what, and what they are called.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{Device, Key, MenuAction, PadButton, PhysicalInput};
use crate::world::Buttons;

/// What a key or a button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(strum::EnumIter, strum::Display)]
pub enum Control {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Dash,
    Attack,
    Use,
    Drop,
    #[strum(to_string = "Checkpoint")]
    Respawn,
    #[strum(to_string = "Restart")]
    Retry,
    Pause,
}

/// Only what the player has changed is stored, so a control that is missing has its defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    pub up_jumps: bool,
    keys: BTreeMap<Control, Vec<Key>>,
    buttons: BTreeMap<Control, Vec<PadButton>>,
    /// What is printed on the player's own keys, where that is not what their place is called.
    letters: BTreeMap<Key, String>,
}

impl Control {
    /// What the rules see while it is held. The screens act on the others.
    pub fn button(self) -> Buttons {
        match self {
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
            Self::Up => Buttons::UP,
            Self::Down => Buttons::DOWN,
            Self::Jump => Buttons::JUMP,
            Self::Dash => Buttons::DASH,
            Self::Attack => Buttons::ATTACK,
            Self::Use => Buttons::USE,
            Self::Drop => Buttons::DROP,
            Self::Respawn | Self::Retry | Self::Pause => Buttons::empty(),
        }
    }

    fn defaults(self, device: Device) -> Vec<PhysicalInput> {
        let (keys, buttons): (&[Key], &[PadButton]) = match self {
            Self::Left => (&[Key::ArrowLeft, Key::KeyA, Key::KeyJ], &[PadButton::DPadLeft]),
            Self::Right => (&[Key::ArrowRight, Key::KeyD, Key::KeyL], &[PadButton::DPadRight]),
            Self::Up => (&[Key::ArrowUp, Key::KeyW, Key::KeyI], &[PadButton::DPadUp]),
            Self::Down => (&[Key::ArrowDown, Key::KeyS, Key::KeyK], &[PadButton::DPadDown]),
            Self::Jump => (&[Key::Space, Key::KeyZ], &[PadButton::South]),
            Self::Dash => {
                (&[Key::KeyC, Key::ShiftLeft], &[PadButton::East, PadButton::LeftTrigger])
            }
            Self::Attack => {
                (&[Key::KeyV, Key::KeyF], &[PadButton::RightTrigger, PadButton::RightTrigger2])
            }
            Self::Use => (&[Key::KeyE], &[PadButton::West]),
            Self::Drop => (&[Key::KeyX], &[PadButton::North]),
            // Any button that a pad has to spare is one that a finger rests on.
            Self::Respawn => (&[Key::Backspace], &[]),
            Self::Retry => (&[Key::KeyR], &[PadButton::Select]),
            Self::Pause => (&[Key::Escape], &[PadButton::Start]),
        };
        match device {
            Device::Keyboard => of_keys(keys),
            Device::Pad => of_buttons(buttons),
            // A touch screen has these in the pause menu.
            Device::Touch if matches!(self, Self::Respawn | Self::Retry) => {
                vec![PhysicalInput::Touch(Self::Pause)]
            }
            Device::Touch => vec![PhysicalInput::Touch(self)],
        }
    }

    fn menu_action(self) -> Option<MenuAction> {
        match self {
            Self::Left => Some(MenuAction::Left),
            Self::Right => Some(MenuAction::Right),
            Self::Up => Some(MenuAction::Up),
            Self::Down => Some(MenuAction::Down),
            Self::Jump => Some(MenuAction::Confirm),
            _ => None,
        }
    }
}

fn of_keys(keys: &[Key]) -> Vec<PhysicalInput> {
    keys.iter().copied().map(PhysicalInput::Key).collect()
}

fn of_buttons(buttons: &[PadButton]) -> Vec<PhysicalInput> {
    buttons.iter().copied().map(PhysicalInput::Button).collect()
}

impl Bindings {
    /// What the player has bound to `control`, if they have changed it.
    fn chosen(&self, control: Control, device: Device) -> Option<Vec<PhysicalInput>> {
        match device {
            Device::Keyboard => self.keys.get(&control).map(|keys| of_keys(keys)),
            Device::Pad => self.buttons.get(&control).map(|buttons| of_buttons(buttons)),
            Device::Touch => None,
        }
    }

    /// What works `control`. A default never takes what the player has bound to something else.
    pub fn inputs(&self, control: Control, device: Device) -> Vec<PhysicalInput> {
        if let Some(chosen) = self.chosen(control, device) {
            return chosen;
        }
        let taken: Vec<PhysicalInput> =
            Control::iter().filter_map(|other| self.chosen(other, device)).flatten().collect();
        let mut defaults = control.defaults(device);
        defaults.retain(|default| !taken.contains(default));
        defaults
    }

    /// The stick always moves, and Esc and Start always pause, so a menu is never out of reach.
    pub fn control(&self, physical: PhysicalInput) -> Option<Control> {
        match physical {
            PhysicalInput::Stick(control) | PhysicalInput::Touch(control) => Some(control),
            _ if physical.is_reserved() => Some(Control::Pause),
            _ => Control::iter()
                .find(|control| self.inputs(*control, physical.device()).contains(&physical)),
        }
    }

    /// In menus the usual keys and buttons work whatever has been rebound, and the player's own
    /// directions and jump work beside them.
    pub fn menu_action(&self, physical: PhysicalInput) -> Option<MenuAction> {
        match physical {
            PhysicalInput::Key(Key::Enter | Key::NumpadEnter)
            | PhysicalInput::Button(PadButton::Start) => Some(MenuAction::Confirm),
            PhysicalInput::Key(Key::Escape)
            | PhysicalInput::Button(PadButton::East)
            | PhysicalInput::Touch(Control::Pause) => Some(MenuAction::Back),
            _ => {
                let usual = Control::iter()
                    .find(|control| control.defaults(physical.device()).first() == Some(&physical));
                usual
                    .and_then(Control::menu_action)
                    .or_else(|| self.control(physical)?.menu_action())
            }
        }
    }

    /// Makes `physical` the one key, or the one button, of `control`. A control that this leaves
    /// with nothing gets what `control` had; if that is nothing either, all stays as it is.
    pub fn bind(&mut self, control: Control, physical: PhysicalInput) {
        let device = physical.device();
        let mut freed = self.inputs(control, device);
        freed.retain(|it| *it != physical && !it.is_reserved());
        let mut changes = vec![(control, vec![physical])];
        for other in Control::iter().filter(|other| *other != control) {
            let mut left = self.inputs(other, device);
            let Some(place) = left.iter().position(|it| *it == physical) else { continue };
            left.remove(place);
            if left.is_empty() {
                left.append(&mut freed);
            }
            if left.is_empty() && !other.defaults(device).is_empty() {
                return;
            }
            changes.push((other, left));
        }
        for (control, inputs) in changes {
            self.set(control, device, &inputs);
        }
    }

    fn set(&mut self, control: Control, device: Device, inputs: &[PhysicalInput]) {
        let mut keys = Vec::new();
        let mut buttons = Vec::new();
        for physical in inputs {
            match *physical {
                PhysicalInput::Key(key) => keys.push(key),
                PhysicalInput::Button(button) => buttons.push(button),
                PhysicalInput::Stick(_) | PhysicalInput::Touch(_) | PhysicalInput::Pointer => {}
            }
        }
        match device {
            Device::Keyboard => _ = self.keys.insert(control, keys),
            Device::Pad => _ = self.buttons.insert(control, buttons),
            Device::Touch => {}
        }
    }

    pub fn reset(&mut self) {
        self.keys.clear();
        self.buttons.clear();
    }

    /// Notes that the key in the place `key` has `letter` on it.
    pub fn set_letter(&mut self, key: Key, letter: &str) {
        if letter == key.label() {
            self.letters.remove(&key);
        } else {
            self.letters.insert(key, letter.into());
        }
    }

    /// What is printed on a key or a button.
    pub fn label(&self, physical: PhysicalInput) -> String {
        match physical {
            PhysicalInput::Key(key) => {
                self.letters.get(&key).cloned().unwrap_or_else(|| key.label())
            }
            PhysicalInput::Button(button) => button.label(),
            PhysicalInput::Stick(_) | PhysicalInput::Touch(_) | PhysicalInput::Pointer => {
                String::new()
            }
        }
    }
}
