//! Small scenarios, each a sentence about how the game behaves.

mod always;
mod enemies;
mod ladders;
mod movement;
mod movers;
mod puzzles;
mod reload;
mod replays;
mod survival;
