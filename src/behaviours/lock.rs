//! Locks: what keys, doors and chimes of one colour share.

use crate::level::property::{PropertyDef, PropertyType};
use crate::level::things::{ThingId, ThingReader};
use crate::map::Colour;

pub const COLOUR: PropertyDef = PropertyDef::new(
    &["colour", "color"],
    PropertyType::Colour,
    "a colour's name or code; keys, doors and chimes of one colour belong together",
);

/// An index into a level's `Locks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LockId(pub u32);

#[derive(Debug)]
pub struct Lock {
    /// As its author wrote it, in lower case.
    pub name: String,
    pub colour: Option<Colour>,
    /// One of its keys, to show when it is held.
    pub key: Option<ThingId>,
}

#[derive(Debug, Default)]
pub struct Locks(Vec<Lock>);

impl Locks {
    /// The lock of the colour `name`, however that is written.
    pub fn find(&self, name: &str) -> Option<LockId> {
        let colour = Colour::parse(name);
        let is_same = |lock: &Lock| lock.name == name || colour.is_some() && lock.colour == colour;
        self.0.iter().position(is_same).map(|index| LockId(index as u32))
    }
}

/// The lock of the thing's colour.
pub fn read(reader: &mut ThingReader) -> LockId {
    let name = reader.properties.text(&COLOUR).to_lowercase();
    let locks = &mut reader.builder.locks;
    locks.find(&name).unwrap_or_else(|| {
        locks.0.push(Lock { colour: Colour::parse(&name), name, key: None });
        LockId(locks.0.len() as u32 - 1)
    })
}

impl std::ops::Index<LockId> for Locks {
    type Output = Lock;

    fn index(&self, id: LockId) -> &Lock {
        &self.0[id.0 as usize]
    }
}

impl std::ops::IndexMut<LockId> for Locks {
    fn index_mut(&mut self, id: LockId) -> &mut Lock {
        &mut self.0[id.0 as usize]
    }
}
