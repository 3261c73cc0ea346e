//! What several kinds can have, each written once: its properties, and its rules.

pub mod arcade;
pub mod enemy;
pub mod flags;
pub mod flight;
pub mod harm;
pub mod health;
pub mod lock;
pub mod motion;
pub mod path;
pub mod prowl;
pub mod schedule;
pub mod shooting;
pub mod surface;
