//! What several kinds can have, each written once: its properties, and its rules.

pub mod arcade;
pub mod enemy;
pub mod lock;
pub mod motion;
pub mod path;
