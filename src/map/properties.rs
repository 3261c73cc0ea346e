//! Custom properties. Numbers and flags stay as text until something asks for one, so that a value
//! means the same whichever type its author picked in Tiled.

use std::collections::BTreeMap;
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
    pub set_in: SetIn,
    /// The name of its enum or class in the Tiled project, if it has one.
    pub(super) custom_type: String,
}

/// Where a property was given its value, from the most specific place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SetIn {
    Itself,
    Template,
    /// It is the default of a class in the Tiled project.
    Class,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// An enum is the name of its value, or those of its flags with commas between.
    Text(String),
    /// An object's id.
    Object(u32),
    /// The members of a class, with the defaults of those that were not set.
    Members(Properties),
    /// The items of a list. They have no names.
    List(Properties),
}

/// What counts in a name: its letters and digits, in lower case.
pub fn letters(name: &str) -> impl Iterator<Item = char> + Clone {
    name.chars().filter(|it| it.is_alphanumeric()).map(|it| it.to_ascii_lowercase())
}

impl Properties {
    /// The property that gives a value to one of `names`, in `sets` from the most specific on.
    ///
    /// The members of a class property count as properties. A class's default comes after all that
    /// was set in any of the sets, and does not count if the property was set to nothing.
    pub fn find<'a>(sets: &[&'a Self], names: &[&str]) -> Option<&'a Property> {
        let mut best = None;
        let mut is_cleared = false;
        for (place, set) in sets.iter().enumerate() {
            set.visit(0, &mut |property, depth| {
                let Some(alias) = names.iter().position(|name| property.is_called(name)) else {
                    return;
                };
                let rank = (property.is_default(), place, property.set_in, depth, alias);
                if !property.has_value() {
                    is_cleared |= !property.is_default();
                } else if best.is_none_or(|(best_rank, _)| rank < best_rank) {
                    best = Some((rank, property));
                }
            });
        }
        let (_, property) = best?;
        (!is_cleared || !property.is_default()).then_some(property)
    }

    /// Visits each property and each member of one, with the number of classes round it.
    fn visit<'a>(&'a self, depth: u32, visit: &mut impl FnMut(&'a Property, u32)) {
        for property in &self.0 {
            visit(property, depth);
            if let Value::Members(members) = &property.value {
                members.visit(depth + 1, visit);
            }
        }
    }

    /// The one of these very properties that is called `name`, whatever its case and punctuation.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.0.iter().find(|property| property.is_called(name))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name).map(Property::text)
    }

    /// Adds all of `others`, in place of any of the same name.
    pub fn overrule(&mut self, others: &Self) {
        let own = std::mem::replace(self, others.clone());
        self.inherit(&own);
    }

    /// Adds those of `inherited` that are not set here. Class properties merge member by member.
    pub(super) fn inherit(&mut self, inherited: &Self) {
        if inherited.0.is_empty() {
            return;
        }
        let key = |property: &Property| letters(&property.name).collect::<String>();
        let own: BTreeMap<String, usize> = self.0.iter().map(key).zip(0..).collect();
        for property in &inherited.0 {
            let Some(&index) = own.get(&key(property)) else {
                self.0.push(property.clone());
                continue;
            };
            if let Value::Members(members) = &mut self.0[index].value
                && let Value::Members(inherited_members) = &property.value
            {
                members.inherit(inherited_members);
            }
        }
        self.0.sort_by(|a, b| a.name.cmp(&b.name));
    }
}

impl Property {
    /// Text that was written in `file`, on `line`.
    pub fn new(name: &str, text: String, file: &Path, line: usize) -> Self {
        Self {
            name: name.into(),
            value: Value::Text(text),
            origin: (file.into(), line),
            set_in: SetIn::Itself,
            custom_type: String::new(),
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        letters(&self.name).eq(letters(name))
    }

    /// Whether it is only a class's default, which nobody wrote in the map.
    pub fn is_default(&self) -> bool {
        self.set_in == SetIn::Class
    }

    /// How many properties it is, counting its members and items.
    pub(super) fn count(&self) -> u64 {
        match &self.value {
            Value::Members(inner) | Value::List(inner) => {
                1 + inner.0.iter().map(Self::count).sum::<u64>()
            }
            Value::Text(_) | Value::Object(_) => 1,
        }
    }

    pub fn has_value(&self) -> bool {
        !self.text().is_empty() || self.object().is_some()
    }

    pub fn text(&self) -> &str {
        match &self.value {
            Value::Text(text) => text.trim(),
            Value::Object(_) | Value::Members(_) | Value::List(_) => "",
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

    /// The first object that this property, or any member or item of it, refers to.
    pub fn object(&self) -> Option<u32> {
        match &self.value {
            Value::Object(id) => Some(*id).filter(|id| *id != 0),
            Value::Members(inner) | Value::List(inner) => inner.0.iter().find_map(Self::object),
            Value::Text(_) => None,
        }
    }

    pub fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem::new(&self.origin.0, cause).on_line(self.origin.1)
    }
}
