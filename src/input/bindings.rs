//! Which keys and buttons do what, and what they are called.

use std::collections::BTreeMap;

use gilrs::Button;
use heck::ToTitleCase;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use winit::keyboard::KeyCode;

use super::{Device, Menu, Source};
use crate::world::Buttons;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::Display,
)]
#[serde(rename_all = "lowercase")]
pub enum Control {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Use,
    Drop,
    Retry,
    Pause,
}

/// Only what the player has changed is stored, so a control that is missing has its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    pub up_jumps: bool,
    keys: BTreeMap<Control, Vec<KeyCode>>,
    buttons: BTreeMap<Control, Vec<Button>>,
    /// What is printed on the player's own keys, where that is not what their place is called.
    pub letters: BTreeMap<KeyCode, String>,
}

impl Control {
    pub fn button(self) -> Buttons {
        match self {
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
            Self::Up => Buttons::UP,
            Self::Down => Buttons::DOWN,
            Self::Jump => Buttons::JUMP,
            Self::Use => Buttons::USE,
            Self::Drop => Buttons::DROP,
            Self::Retry | Self::Pause => Buttons::empty(),
        }
    }

    fn defaults(self) -> (&'static [KeyCode], &'static [Button]) {
        use KeyCode as Key;
        match self {
            Self::Left => (&[Key::ArrowLeft, Key::KeyA, Key::KeyJ], &[Button::DPadLeft]),
            Self::Right => (&[Key::ArrowRight, Key::KeyD, Key::KeyL], &[Button::DPadRight]),
            Self::Up => (&[Key::ArrowUp, Key::KeyW, Key::KeyI], &[Button::DPadUp]),
            Self::Down => (&[Key::ArrowDown, Key::KeyS, Key::KeyK], &[Button::DPadDown]),
            Self::Jump => (&[Key::Space, Key::KeyZ], &[Button::South]),
            Self::Use => (&[Key::KeyE], &[Button::West]),
            Self::Drop => (&[Key::KeyX], &[Button::North]),
            Self::Retry => (&[Key::KeyR], &[Button::Select]),
            Self::Pause => (&[Key::Escape], &[Button::Start]),
        }
    }
}

impl Bindings {
    pub fn sources(&self, control: Control, device: Device) -> Vec<Source> {
        let (keys, buttons) = control.defaults();
        match device {
            Device::Keyboard => self
                .keys
                .get(&control)
                .map_or(keys, Vec::as_slice)
                .iter()
                .copied()
                .map(Source::Key)
                .collect(),
            Device::Pad => self
                .buttons
                .get(&control)
                .map_or(buttons, Vec::as_slice)
                .iter()
                .copied()
                .map(Source::Button)
                .collect(),
        }
    }

    /// The stick always moves, and Esc and Start always pause, so a menu is never out of reach.
    pub fn control(&self, source: Source) -> Option<Control> {
        match source {
            Source::Stick(control) => Some(control),
            _ if source.is_reserved() => Some(Control::Pause),
            _ => Control::iter()
                .find(|control| self.sources(*control, source.device()).contains(&source)),
        }
    }

    /// In menus the usual keys and buttons work whatever has been rebound, and the player's own
    /// directions and jump work beside them.
    pub fn menu(&self, source: Source) -> Option<Menu> {
        let of = |control| match control {
            Control::Left => Some(Menu::Left),
            Control::Right => Some(Menu::Right),
            Control::Up => Some(Menu::Up),
            Control::Down => Some(Menu::Down),
            Control::Jump => Some(Menu::Confirm),
            _ => None,
        };
        match source {
            Source::Key(KeyCode::Enter | KeyCode::NumpadEnter) | Source::Button(Button::Start) => {
                Some(Menu::Confirm)
            }
            Source::Key(KeyCode::Escape) | Source::Button(Button::East) => Some(Menu::Back),
            _ => {
                let is_first = |control: &Control| {
                    Self::default().sources(*control, source.device()).first() == Some(&source)
                };
                Control::iter().find(is_first).and_then(of).or_else(|| of(self.control(source)?))
            }
        }
    }

    /// Makes `source` the one key, or the one button, of `control`. A control that this leaves
    /// with nothing gets what `control` had; if that is nothing either, all stays as it is.
    pub fn bind(&mut self, control: Control, source: Source) {
        let device = source.device();
        let freed: Vec<Source> = self
            .sources(control, device)
            .into_iter()
            .filter(|it| *it != source && !it.is_reserved())
            .collect();
        let is_only_one_of = |other| other != control && self.sources(other, device) == [source];
        if freed.is_empty() && Control::iter().any(is_only_one_of) {
            return;
        }
        for other in Control::iter().filter(|other| *other != control) {
            let mut sources = self.sources(other, device);
            if let Some(place) = sources.iter().position(|it| *it == source) {
                sources.remove(place);
                self.set(other, device, if sources.is_empty() { &freed } else { &sources });
            }
        }
        self.set(control, device, &[source]);
    }

    fn set(&mut self, control: Control, device: Device, sources: &[Source]) {
        let keys = sources
            .iter()
            .filter_map(|it| if let Source::Key(key) = it { Some(*key) } else { None });
        let buttons = sources
            .iter()
            .filter_map(|it| if let Source::Button(button) = it { Some(*button) } else { None });
        match device {
            Device::Keyboard => _ = self.keys.insert(control, keys.collect()),
            Device::Pad => _ = self.buttons.insert(control, buttons.collect()),
        }
    }

    pub fn reset(&mut self) {
        (self.keys, self.buttons) = Default::default();
    }

    pub fn name(&self, source: Source) -> String {
        match source {
            Source::Key(key) => self.letters.get(&key).cloned().unwrap_or_else(|| usual_name(key)),
            Source::Button(button) => match button {
                Button::South => "(A)".into(),
                Button::East => "(B)".into(),
                Button::West => "(X)".into(),
                Button::North => "(Y)".into(),
                Button::LeftTrigger => "LB".into(),
                Button::RightTrigger => "RB".into(),
                Button::LeftTrigger2 => "LT".into(),
                Button::RightTrigger2 => "RT".into(),
                other => format!("{other:?}").to_title_case().replace("D Pad", "Pad"),
            },
            Source::Stick(control) => format!("Stick {control}"),
        }
    }
}

/// What a key in that place is called on a US keyboard.
pub fn usual_name(key: KeyCode) -> String {
    match key {
        KeyCode::ArrowLeft => "←".into(),
        KeyCode::ArrowRight => "→".into(),
        KeyCode::ArrowUp => "↑".into(),
        KeyCode::ArrowDown => "↓".into(),
        KeyCode::Escape => "Esc".into(),
        _ => {
            format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").to_title_case()
        }
    }
}
