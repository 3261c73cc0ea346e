//! Custom properties. Numbers and flags stay as text until something asks for one, so that a value
//! means the same whichever type its author picked in Tiled.

use std::path::Path;
use std::sync::Arc;

use crate::files::Problem;

/// Sorted by name.
#[derive(Clone, Debug, Default)]
pub struct Properties(pub Vec<Property>);

#[derive(Clone, Debug)]
pub struct Property {
    pub name: String,
    pub value: Value,
    /// The file and the line where it was written.
    pub origin: (Arc<Path>, usize),
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    /// An object's id.
    Object(u32),
    /// The members of a class, or the items of a list.
    Members(Properties),
}

/// What counts in a name: its letters and digits, in lower case.
pub fn letters(name: &str) -> impl Iterator<Item = char> + Clone {
    name.chars().filter(|it| it.is_alphanumeric()).map(|it| it.to_ascii_lowercase())
}

impl Properties {
    /// The property called `name`, however its letters are cased and its words joined.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.0.iter().find(|property| property.is_called(name))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name).map(Property::text)
    }
}

impl Property {
    pub fn is_called(&self, name: &str) -> bool {
        letters(&self.name).eq(letters(name))
    }

    pub fn text(&self) -> &str {
        match &self.value {
            Value::Text(text) => text.trim(),
            _ => "",
        }
    }

    pub fn number(&self) -> Option<f64> {
        self.text().parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn flag(&self) -> Option<bool> {
        match self.text().to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        }
    }

    /// The first object that this property, or any member of it, refers to.
    pub fn object(&self) -> Option<u32> {
        match &self.value {
            Value::Object(id) => Some(*id).filter(|id| *id != 0),
            Value::Members(members) => members.0.iter().find_map(Self::object),
            Value::Text(_) => None,
        }
    }

    pub fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem::new(&self.origin.0, cause).on_line(self.origin.1)
    }
}
