//! Ctrl-C, SIGTERM and SIGHUP end the game as closing its window does, so that it saves.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// How long the game has to save, in case it is stuck.
const GRACE: Duration = Duration::from_secs(10);
/// What a shell gives for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

static IS_ASKED: AtomicBool = AtomicBool::new(false);

pub fn listen() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        IS_ASKED.store(true, Ordering::Relaxed);
        std::thread::sleep(GRACE);
        std::process::exit(INTERRUPTED);
    })
}

pub fn is_asked() -> bool {
    IS_ASKED.load(Ordering::Relaxed)
}
