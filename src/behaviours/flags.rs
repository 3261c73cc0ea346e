//! `sets` and `when`: the properties by which things turn flags on, and wait for them.
//!
//! `level/wiring.rs` has a level's flags and conditions, and `world/flags.rs` how they stand.

use crate::level::property::{PropertyDef, PropertyType};

pub const WHEN: PropertyDef =
    when("it is there only while this holds: `gate`, `not gate` or `gate, not night`");

/// What `when` does to a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenMeans {
    Present,
    Open,
    Moving,
}

/// How long a flag stays on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Persistence {
    /// A death puts it back to how it was at the last checkpoint.
    UntilDeath,
    ForGood,
}

pub const fn when(help: &'static str) -> PropertyDef {
    PropertyDef::new(&["when"], PropertyType::Text, help)
}

pub const fn sets(help: &'static str) -> PropertyDef {
    PropertyDef::new(&["sets"], PropertyType::Text, help)
}

pub const SETS_WHEN_TAKEN: PropertyDef = sets("flags that taking it turns on, for good");
pub const SETS_WHEN_TOUCHED: PropertyDef = sets("flags that touching it turns on");
