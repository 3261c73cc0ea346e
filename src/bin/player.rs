//! Plays the game that it is packed with, and does nothing else. `scripts/players` builds it.

fn main() -> std::process::ExitCode {
    tilehop::run_player()
}
