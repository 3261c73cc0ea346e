//! A terminal's keys as the game's.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode};
use strum::IntoEnumIterator;

use super::holds::{Hero, Holds, Stroke};
use crate::input::{Bindings, Key, PhysicalInput, Signal};
use crate::screens::App;

#[derive(Default)]
pub struct Keyboard {
    /// Whether the terminal has shown that it tells when a key goes up. Until then, `holds` guesses.
    has_releases: bool,
    holds: Holds,
}

impl Keyboard {
    pub fn take(&mut self, event: KeyEvent, app: &mut App, now: Duration) {
        if event.kind != KeyEventKind::Press {
            self.has_releases = true;
            self.update(app, now);
        }
        let bindings = &app.settings().controls;
        let Some(key) = our_key(event.code, bindings) else { return };
        if self.has_releases {
            return app.signal(Signal::Key(key, event.kind != KeyEventKind::Release));
        }
        let stroke = Stroke {
            key,
            control: bindings.control(PhysicalInput::Key(key)),
            is_brief: event.modifiers.contains(KeyModifiers::SHIFT),
        };
        for signal in self.holds.press(stroke, hero(app), now) {
            app.signal(signal);
        }
    }

    /// To be called each frame.
    pub fn update(&mut self, app: &mut App, now: Duration) {
        for signal in self.holds.update(hero(app).filter(|_| !self.has_releases), now) {
            app.signal(signal);
        }
    }
}

fn hero(app: &App) -> Option<Hero> {
    app.world().filter(|_| app.is_live()).map(Hero::of)
}

fn our_key(code: KeyCode, bindings: &Bindings) -> Option<Key> {
    Some(match code {
        KeyCode::Char(letter) => return key_with(letter, bindings),
        KeyCode::F(number) => return format!("F{number}").parse().ok(),
        KeyCode::Left => Key::ArrowLeft,
        KeyCode::Right => Key::ArrowRight,
        KeyCode::Up => Key::ArrowUp,
        KeyCode::Down => Key::ArrowDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Modifier(ModifierKeyCode::LeftShift) => Key::ShiftLeft,
        KeyCode::Modifier(ModifierKeyCode::RightShift) => Key::ShiftRight,
        KeyCode::Modifier(ModifierKeyCode::LeftControl) => Key::ControlLeft,
        KeyCode::Modifier(ModifierKeyCode::RightControl) => Key::ControlRight,
        KeyCode::Modifier(ModifierKeyCode::LeftAlt) => Key::AltLeft,
        KeyCode::Modifier(ModifierKeyCode::RightAlt) => Key::AltRight,
        _ => return None,
    })
}

/// A terminal sends letters and not places, so a letter is the key that the prompts call by it.
fn key_with(letter: char, bindings: &Bindings) -> Option<Key> {
    let name = letter.to_uppercase().to_string();
    let is_learnt =
        |key: &Key| key.label() != name && bindings.label(PhysicalInput::Key(*key)) == name;
    Key::iter().find(is_learnt).or_else(|| {
        Some(match letter {
            ' ' => Key::Space,
            ',' => Key::Comma,
            '.' => Key::Period,
            '/' => Key::Slash,
            ';' => Key::Semicolon,
            '\'' => Key::Quote,
            '[' => Key::BracketLeft,
            ']' => Key::BracketRight,
            '\\' => Key::Backslash,
            '-' => Key::Minus,
            '=' => Key::Equal,
            '`' => Key::Backquote,
            '0'..='9' => return format!("Digit{name}").parse().ok(),
            _ => return format!("Key{name}").parse().ok(),
        })
    })
}
