//! Makes another game's maps playable without changing them: finds the moves that they were made
//! for, and writes those and whatever was doubtful in a `game.toml`.

pub mod manifest;
pub mod moves;
#[cfg(test)]
mod tests;
