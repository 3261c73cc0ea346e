//! A game's words: its own where it has them, and else ours.

use std::collections::BTreeMap;
use std::fmt::Display;

use heck::ToSnakeCase;
use strum::IntoEnumIterator;

use super::word_list::{PHRASES, Word};
use crate::files::Problem;
use crate::input::{Bindings, Control, Device, Key, PadButton, PhysicalInput};
use crate::level::spelling;
use crate::level::units::TICKS_A_SECOND;
use crate::map::Property;

/// The game's own, by name.
#[derive(Default)]
pub struct Words(BTreeMap<String, String>);

/// Something that a game may say in its own way.
pub struct Entry {
    pub name: String,
    pub english: String,
    placeholders: &'static [&'static str],
}

enum Piece<'t> {
    Text(&'t str),
    Placeholder(&'t str),
}

impl Words {
    /// Of two with one name, the later counts.
    pub fn read(written: &[Property]) -> Result<Self, Problem> {
        let mut own = BTreeMap::new();
        if written.is_empty() {
            return Ok(Self(own));
        }
        let inputs = Key::iter().map(PhysicalInput::Key);
        let known = entries(inputs.chain(PadButton::iter().map(PhysicalInput::Button)));
        for word in written {
            let Some(entry) = known.iter().find(|entry| word.is_called(&entry.name)) else {
                let near = spelling::name(&word.name, known.iter().map(|it| it.name.as_str()));
                let advice = spelling::advice(&word.name, near);
                let advice = advice.unwrap_or("`tilehop words` lists them".into());
                return Err(word.problem(format!("there is no word `{}`: {advice}", word.name)));
            };
            check_placeholders(word, entry)?;
            let text = match entry.placeholders {
                [] => filled(word.text(), &[]),
                _ => word.text().to_owned(),
            };
            own.insert(entry.name.clone(), text);
        }
        Ok(Self(own))
    }

    /// What there is to translate, with the keys and buttons that a player starts with.
    pub fn untranslated(&self) -> Vec<Entry> {
        let bindings = Bindings::default();
        let mut inputs = vec![PhysicalInput::Key(Key::Enter)];
        for device in [Device::Keyboard, Device::Pad] {
            inputs.extend(Control::iter().flat_map(|control| bindings.inputs(control, device)));
        }
        inputs.retain(|input| bindings.label(*input).len() > 1);
        let mut entries = entries(inputs.into_iter());
        entries.retain(|entry| !self.0.contains_key(&entry.name));
        entries
    }

    pub fn get(&self, word: Word) -> &str {
        self.0.get(<&str>::from(word)).map_or(word.english(), String::as_str)
    }

    pub(super) fn fill(
        &self,
        name: &str,
        english: &str,
        values: &[(&str, &dyn Display)],
    ) -> String {
        filled(self.0.get(name).map_or(english, String::as_str), values)
    }

    pub fn time(&self, ticks: u32) -> String {
        let hundredths = u64::from(ticks) * 100 / u64::from(TICKS_A_SECOND);
        let padded = |number: u64| format!("{number:02}");
        self.clock(hundredths / 6000, padded(hundredths / 100 % 60), padded(hundredths % 100))
    }

    pub fn control(&self, control: Control) -> &str {
        self.get(Word::of(control))
    }

    /// What a key or a button is called.
    pub fn input(&self, input: PhysicalInput, bindings: &Bindings) -> String {
        let input = match input {
            PhysicalInput::Touch(Control::Left) => PhysicalInput::Key(Key::ArrowLeft),
            PhysicalInput::Touch(Control::Right) => PhysicalInput::Key(Key::ArrowRight),
            PhysicalInput::Touch(Control::Up) => PhysicalInput::Key(Key::ArrowUp),
            PhysicalInput::Touch(Control::Down) => PhysicalInput::Key(Key::ArrowDown),
            PhysicalInput::Touch(control) => return self.control(control).into(),
            other => other,
        };
        let own = name_of_input(input).and_then(|name| self.0.get(&name));
        own.cloned().unwrap_or_else(|| bindings.label(input))
    }
}

impl Word {
    pub fn of(control: Control) -> Self {
        match control {
            Control::Left => Self::ControlLeft,
            Control::Right => Self::ControlRight,
            Control::Up => Self::ControlUp,
            Control::Down => Self::ControlDown,
            Control::Jump => Self::ControlJump,
            Control::Dash => Self::ControlDash,
            Control::Attack => Self::ControlAttack,
            Control::Use => Self::ControlUse,
            Control::Drop => Self::ControlDrop,
            Control::Respawn => Self::ControlCheckpoint,
            Control::Retry => Self::ControlRestart,
            Control::Pause => Self::ControlPause,
        }
    }
}

fn name_of_input(input: PhysicalInput) -> Option<String> {
    let (device, name): (_, &str) = match input {
        PhysicalInput::Key(key) => ("key", <&str>::from(key).trim_start_matches("Key")),
        PhysicalInput::Button(button) => ("pad", button.into()),
        PhysicalInput::Stick(_) | PhysicalInput::Touch(_) | PhysicalInput::Pointer => return None,
    };
    Some(format!("{device}_{}", name.replace("DPad", "").to_snake_case()))
}

/// Every word and phrase, and the names of `inputs`.
fn entries(inputs: impl Iterator<Item = PhysicalInput>) -> Vec<Entry> {
    let entry = |name: &str, english: &str, placeholders| Entry {
        name: name.into(),
        english: english.into(),
        placeholders,
    };
    let bindings = Bindings::default();
    let words = Word::iter().map(|word| entry(word.into(), word.english(), &[]));
    let phrases = PHRASES.iter().map(|(name, english, names)| entry(name, english, names));
    let inputs = inputs.filter_map(|it| Some(entry(&name_of_input(it)?, &bindings.label(it), &[])));
    words.chain(phrases).chain(inputs).collect()
}

fn check_placeholders(word: &Property, entry: &Entry) -> Result<(), Problem> {
    let name = &entry.name;
    let Some(pieces) = pieces(word.text()) else {
        let cause = format!("`{name}` has a brace with no partner: write {{{{ or }}}} to show one");
        return Err(word.problem(cause));
    };
    for piece in pieces {
        if let Piece::Placeholder(written) = piece
            && !entry.placeholders.contains(&written)
        {
            let known = entry.placeholders.iter().copied();
            let advice = match spelling::name(written, known) {
                Some(near) => format!("did you mean {{{near}}}?"),
                None if entry.placeholders.is_empty() => "it takes none".into(),
                None => format!("it takes {{{}}}", entry.placeholders.join("}, {")),
            };
            return Err(
                word.problem(format!("`{name}` has no placeholder {{{written}}}: {advice}"))
            );
        }
    }
    Ok(())
}

/// `None` if a brace has no partner.
fn pieces(template: &str) -> Option<Vec<Piece<'_>>> {
    let mut pieces = Vec::new();
    let mut rest = template;
    while let Some(at) = rest.find(['{', '}']) {
        pieces.push(Piece::Text(&rest[..at]));
        rest = &rest[at..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            pieces.push(Piece::Text(&rest[..1]));
            rest = &rest[2..];
        } else {
            let (name, after) = rest.strip_prefix('{')?.split_once('}')?;
            pieces.push(Piece::Placeholder(name.trim()));
            rest = after;
        }
    }
    pieces.push(Piece::Text(rest));
    Some(pieces)
}

/// What is put in is not looked at again.
fn filled(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut text = String::new();
    for piece in pieces(template).unwrap_or_default() {
        match piece {
            Piece::Text(part) => text += part,
            Piece::Placeholder(name) => {
                text.extend(values.iter().filter(|it| it.0 == name).map(|it| it.1.to_string()));
            }
        }
    }
    text
}
