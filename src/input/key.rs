//! The keys of a keyboard and the buttons of a pad. Saved settings hold these names.

use heck::ToTitleCase;
use serde::{Deserialize, Serialize};

/// A key by its place, named as the W3C's `KeyboardEvent.code` names it.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(strum::EnumString, strum::EnumIter, strum::IntoStaticStr)]
pub enum Key {
    Backquote, Backslash, BracketLeft, BracketRight, Comma, Digit0, Digit1, Digit2, Digit3, Digit4,
    Digit5, Digit6, Digit7, Digit8, Digit9, Equal, IntlBackslash, IntlRo, IntlYen, KeyA, KeyB,
    KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
    KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Minus, Period, Quote, Semicolon, Slash,
    AltLeft, AltRight, Backspace, CapsLock, ContextMenu, ControlLeft, ControlRight, Enter,
    SuperLeft, SuperRight, ShiftLeft, ShiftRight, Space, Tab, Convert, KanaMode, Lang1, Lang2,
    Lang3, Lang4, Lang5, NonConvert, Delete, End, Help, Home, Insert, PageDown, PageUp, ArrowDown,
    ArrowLeft, ArrowRight, ArrowUp, NumLock, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5,
    Numpad6, Numpad7, Numpad8, Numpad9, NumpadAdd, NumpadBackspace, NumpadClear, NumpadClearEntry,
    NumpadComma, NumpadDecimal, NumpadDivide, NumpadEnter, NumpadEqual, NumpadHash,
    NumpadMemoryAdd, NumpadMemoryClear, NumpadMemoryRecall, NumpadMemoryStore,
    NumpadMemorySubtract, NumpadMultiply, NumpadParenLeft, NumpadParenRight, NumpadStar,
    NumpadSubtract, Escape, Fn, FnLock, PrintScreen, ScrollLock, Pause, BrowserBack,
    BrowserFavorites, BrowserForward, BrowserHome, BrowserRefresh, BrowserSearch, BrowserStop,
    Eject, LaunchApp1, LaunchApp2, LaunchMail, MediaPlayPause, MediaSelect, MediaStop,
    MediaTrackNext, MediaTrackPrevious, Power, Sleep, AudioVolumeDown, AudioVolumeMute,
    AudioVolumeUp, WakeUp, Meta, Hyper, Turbo, Abort, Resume, Suspend, Again, Copy, Cut, Find,
    Open, Paste, Props, Select, Undo, Hiragana, Katakana, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10,
    F11, F12, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24, F25, F26, F27, F28, F29,
    F30, F31, F32, F33, F34, F35,
}

/// A pad's button by its place. The `Trigger`s are the shoulder buttons, with the `Trigger2`s below.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::EnumString, strum::EnumIter, strum::IntoStaticStr)]
pub enum PadButton {
    South, East, North, West, C, Z, LeftTrigger, LeftTrigger2, RightTrigger, RightTrigger2, Select,
    Start, Mode, LeftThumb, RightThumb, DPadUp, DPadDown, DPadLeft, DPadRight, Unknown,
}

/// The axes of a pad that steer. Up and right are positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
pub enum PadAxis {
    StickX,
    StickY,
    DPadX,
    DPadY,
}

impl Key {
    /// What a key in this place is called on a US keyboard.
    pub fn label(self) -> String {
        match self {
            Self::ArrowLeft => "←".into(),
            Self::ArrowRight => "→".into(),
            Self::ArrowUp => "↑".into(),
            Self::ArrowDown => "↓".into(),
            Self::Escape => "Esc".into(),
            Self::ShiftLeft => "Shift".into(),
            _ => {
                let name: &str = self.into();
                name.trim_start_matches("Key").trim_start_matches("Digit").to_title_case()
            }
        }
    }
}

impl PadButton {
    /// What it is called on an Xbox pad.
    pub fn label(self) -> String {
        match self {
            Self::South => "(A)".into(),
            Self::East => "(B)".into(),
            Self::West => "(X)".into(),
            Self::North => "(Y)".into(),
            Self::LeftTrigger => "LB".into(),
            Self::RightTrigger => "RB".into(),
            Self::LeftTrigger2 => "LT".into(),
            Self::RightTrigger2 => "RT".into(),
            _ => <&str>::from(self).to_title_case().replace("D Pad", "Pad"),
        }
    }
}
