//! Finds a property among the places that may give it, and reads its value.

use smallvec::SmallVec;

use super::{PropertyDef, PropertyType};
use crate::files::Problem;
use crate::level::units::Ticks;
use crate::map::{Colour, Properties, Property};

/// Sets of properties, the most specific first.
#[derive(Clone, Default)]
pub struct PropertyStack<'a> {
    pub sets: SmallVec<[&'a Properties; 4]>,
    /// They were written for another engine, so a value that cannot be read counts as unset.
    is_lenient: bool,
}

impl<'a> PropertyStack<'a> {
    pub fn of(sets: impl IntoIterator<Item = &'a Properties>) -> Self {
        Self { sets: sets.into_iter().collect(), is_lenient: false }
    }

    pub fn lenient_if(self, is_lenient: bool) -> Self {
        Self { is_lenient, ..self }
    }

    /// The first property with one of these names that has been given a value.
    pub fn named(&self, names: &[&str]) -> Option<&'a Property> {
        Properties::find(&self.sets, names)
    }

    pub fn find(&self, def: &PropertyDef) -> Option<&'a Property> {
        self.named(def.names)
    }

    pub fn text(&self, def: &PropertyDef) -> &'a str {
        self.find(def).map_or("", Property::text)
    }

    /// One spelling for each value, however it was written. `None` for the default.
    /// Fingerprints are made of these, so no spelling may change.
    pub fn changed_value(&self, def: &PropertyDef) -> Option<String> {
        let property = self.find(def)?;
        let text = property.text().to_lowercase();
        let value = match (def.takes, property.number(), property.flag()) {
            // What it points to is in the thing's path or exit.
            (PropertyType::Object, ..) => return None,
            (PropertyType::Number { .. }, Some(number), _) => (number + 0.0).to_string(),
            (PropertyType::Whole { .. }, Some(number), _) => (number.round() + 0.0).to_string(),
            (PropertyType::Number { .. }, None, Some(false)) => "0".into(),
            (PropertyType::Number { .. } | PropertyType::Bool(_), _, Some(flag)) => {
                flag.to_string()
            }
            (PropertyType::Colour, ..) => Colour::parse(&text)
                .map_or(text, |colour| format!("#{:08x}", u32::from_be_bytes(colour.to_rgba()))),
            _ => text,
        };
        (value != def.default_text()).then_some(value)
    }

    /// A number exactly as it was written.
    pub fn any_number(&self, names: &[&str]) -> Result<Option<f64>, Problem> {
        let Some(property) = self.named(names) else { return Ok(None) };
        match property.number() {
            None if !self.is_lenient => Err(wrong(property, "a number")),
            number => Ok(number),
        }
    }

    pub fn number(&self, def: &PropertyDef) -> Result<f64, Problem> {
        let (default, range) = def.range().unwrap_or((0.0, 0.0..=0.0));
        Ok(self.any_number(def.names)?.unwrap_or(default).clamp(*range.start(), *range.end()))
    }

    pub fn whole(&self, def: &PropertyDef) -> Result<i32, Problem> {
        Ok(self.number(def)?.round() as i32)
    }

    /// A time that is written in seconds.
    pub fn ticks(&self, def: &PropertyDef) -> Result<Ticks, Problem> {
        self.number(def).map(Ticks::from_seconds)
    }

    /// A number that may instead be switched off, or on to `usual`.
    pub fn amount(&self, def: &PropertyDef, usual: f64) -> Result<f64, Problem> {
        match self.find(def).filter(|it| it.number().is_none()).and_then(Property::flag) {
            Some(true) => Ok(usual),
            Some(false) => Ok(0.0),
            None => self.number(def),
        }
    }

    /// Fails if the value that is given for `def` cannot be read.
    pub fn check(&self, def: &PropertyDef) -> Result<(), Problem> {
        match def.takes {
            PropertyType::Number { .. } | PropertyType::Whole { .. } => self.number(def).map(drop),
            PropertyType::Bool(_) | PropertyType::Choice(_) => self.value(def).map(drop),
            _ => Ok(()),
        }
    }

    /// The place of the chosen word among those that `def` allows.
    pub fn choice(&self, def: &PropertyDef) -> Result<usize, Problem> {
        let (PropertyType::Choice(words), Some(property)) = (def.takes, self.find(def)) else {
            return Ok(0);
        };
        match place_among(words, property) {
            Some(place) => Ok(place),
            None if self.is_lenient => Ok(0),
            None => Err(wrong(property, &format!("one of {}", words.join(", ")))),
        }
    }

    /// A number, a switch as 0 or 1, or a choice as its place.
    pub fn value(&self, def: &PropertyDef) -> Result<f64, Problem> {
        Ok(match def.takes {
            PropertyType::Bool(_) => f64::from(self.bool(def)?),
            PropertyType::Choice(_) => self.choice(def)? as f64,
            PropertyType::Whole { .. } => self.whole(def)?.into(),
            _ => self.number(def)?,
        })
    }

    /// Whether somebody chose its value, on the thing itself or as a class's default.
    pub fn is_given(&self, def: &PropertyDef) -> bool {
        let differs = || self.value(def).ok() != Self::default().value(def).ok();
        self.find(def).is_some_and(|property| !property.is_default() || differs())
    }

    /// A time that is written in seconds, with 0 for never.
    pub fn interval(&self, def: &PropertyDef) -> Result<Option<Ticks>, Problem> {
        let seconds = self.number(def)?;
        Ok((seconds > 0.0).then(|| Ticks::from_seconds(seconds).max(Ticks::ONE)))
    }

    pub fn bool(&self, def: &PropertyDef) -> Result<bool, Problem> {
        let default = matches!(def.takes, PropertyType::Bool(true));
        let Some(property) = self.find(def) else { return Ok(default) };
        match property.flag() {
            Some(value) => Ok(value),
            None if self.is_lenient => Ok(default),
            None => Err(wrong(property, "true or false")),
        }
    }
}

/// `false` is taken for a choice called `none`.
pub(super) fn place_among(words: &[&str], property: &Property) -> Option<usize> {
    let written = if property.flag() == Some(false) { "none" } else { property.text() };
    words.iter().position(|word| word.eq_ignore_ascii_case(written))
}

fn wrong(property: &Property, wanted: &str) -> Problem {
    let (name, value) = (&property.name, property.text());
    property.problem(format!("the property {name} is \"{value}\", which is not {wanted}"))
}
