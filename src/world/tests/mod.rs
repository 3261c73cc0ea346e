//! Small scenarios, each a sentence about how the game behaves.

mod always;
mod combat;
mod enemies;
mod flags;
mod ladders;
mod movement;
mod movers;
mod moves;
mod puzzles;
mod reload;
mod replays;
mod resume;
mod survival;
mod top_down;
mod toys;
