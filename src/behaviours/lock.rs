//! Locks: what keys, doors and chimes of one colour share.

use rustc_hash::FxHashMap;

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
    pub has_door: bool,
}

#[derive(Debug, Default)]
pub struct Locks {
    all: Vec<Lock>,
    /// By the one spelling of each colour.
    ids: FxHashMap<String, LockId>,
}

fn spelling(name: &str) -> String {
    Colour::parse(name).map_or(name.into(), |colour| format!("{:?}", colour.to_rgba()))
}

impl Locks {
    /// The lock of the colour `name`, however that is written.
    pub fn find(&self, name: &str) -> Option<LockId> {
        self.ids.get(&spelling(name)).copied()
    }
}

/// The lock of the thing's colour.
pub fn read(reader: &mut ThingReader) -> LockId {
    let name = reader.properties.text(&COLOUR).to_lowercase();
    let locks = &mut reader.builder.locks;
    locks.find(&name).unwrap_or_else(|| {
        let id = LockId(locks.all.len() as u32);
        locks.ids.insert(spelling(&name), id);
        locks.all.push(Lock { colour: Colour::parse(&name), name, key: None, has_door: false });
        id
    })
}

impl std::ops::Index<LockId> for Locks {
    type Output = Lock;

    fn index(&self, id: LockId) -> &Lock {
        &self.all[id.0 as usize]
    }
}

impl std::ops::IndexMut<LockId> for Locks {
    fn index_mut(&mut self, id: LockId) -> &mut Lock {
        &mut self.all[id.0 as usize]
    }
}
