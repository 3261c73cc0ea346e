//! The properties that the game reads. Each is defined in the file that reads it; those of maps
//! and layers are in `of_maps`.

pub mod of_maps;
mod stack;

pub use stack::PropertyStack;

use crate::map::Property;

/// A property's names, type, default and help.
#[derive(Debug)]
pub struct PropertyDef {
    /// Its own name, then others that it goes by.
    pub names: &'static [&'static str],
    pub takes: PropertyType,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum PropertyType {
    /// A value outside the range counts as the nearer end of it.
    Number {
        default: f64,
        least: f64,
        most: f64,
    },
    Whole {
        default: i32,
        least: i32,
        most: i32,
    },
    Bool(bool),
    /// One of these words. The first is the default.
    Choice(Names),
    Text,
    /// Text that names a colour.
    Colour,
    /// A path from the file that holds it.
    File,
    Object,
}

/// In tiles a second. Nothing moves farther in a tick than the hero is wide.
pub const TOP_SPEED: f64 = 40.0;

type Range<T> = std::ops::RangeInclusive<T>;
type Names = &'static [&'static str];

impl PropertyDef {
    pub const fn new(names: Names, takes: PropertyType, help: &'static str) -> Self {
        Self { names, takes, help }
    }

    pub const fn number(names: Names, default: f64, range: Range<f64>, help: &'static str) -> Self {
        let (least, most) = (*range.start(), *range.end());
        Self::new(names, PropertyType::Number { default, least, most }, help)
    }

    pub const fn whole(names: Names, default: i32, range: Range<i32>, help: &'static str) -> Self {
        let (least, most) = (*range.start(), *range.end());
        Self::new(names, PropertyType::Whole { default, least, most }, help)
    }

    pub const fn bool(names: Names, default: bool, help: &'static str) -> Self {
        Self::new(names, PropertyType::Bool(default), help)
    }

    pub const fn choice(names: Names, words: Names, help: &'static str) -> Self {
        Self::new(names, PropertyType::Choice(words), help)
    }

    /// A `speed` in tiles a second, either way.
    pub const fn speed(default: f64, help: &'static str) -> Self {
        Self::number(&["speed"], default, -TOP_SPEED..=TOP_SPEED, help)
    }

    /// What something adds to the score.
    pub const fn points(default: i32, help: &'static str) -> Self {
        Self::whole(&["point_value", "points"], default, -1_000_000..=1_000_000, help)
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    /// The default as an author would type it.
    pub fn default_text(&self) -> String {
        match self.takes {
            PropertyType::Number { default, .. } => default.to_string(),
            PropertyType::Whole { default, .. } => default.to_string(),
            PropertyType::Bool(default) => default.to_string(),
            PropertyType::Choice(words) => words[0].into(),
            PropertyType::Text
            | PropertyType::Colour
            | PropertyType::File
            | PropertyType::Object => String::new(),
        }
    }

    /// What is wrong with the value of `property`, which is this one, if it is used all the same.
    /// `is_ours` says that it was written for this game, where a value that cannot be read is an error.
    pub fn fault(&self, property: &Property, is_ours: bool) -> Option<String> {
        let text = property.text();
        let is_readable = match self.takes {
            PropertyType::Number { .. } | PropertyType::Whole { .. } => {
                property.number().is_some() || property.flag().is_some()
            }
            PropertyType::Bool(_) => property.flag().is_some(),
            PropertyType::Choice(words) => stack::place_among(words, property).is_some(),
            PropertyType::Text
            | PropertyType::Colour
            | PropertyType::File
            | PropertyType::Object => true,
        };
        if !is_readable && !text.is_empty() {
            return Some(format!(
                "is \"{text}\", which cannot be read, so it is left at {}",
                self.default_text()
            ));
        }
        let (number, (_, range)) = (property.number()?, self.range()?);
        let used = number.clamp(*range.start(), *range.end());
        (is_ours && used != number).then(|| {
            format!(
                "is {text}, outside {} to {}, so it counts as {used}",
                range.start(),
                range.end()
            )
        })
    }

    /// The default and the range, if it is a number.
    pub fn range(&self) -> Option<(f64, Range<f64>)> {
        match self.takes {
            PropertyType::Number { default, least, most } => Some((default, least..=most)),
            PropertyType::Whole { default, least, most } => {
                Some((default.into(), least.into()..=most.into()))
            }
            _ => None,
        }
    }
}
