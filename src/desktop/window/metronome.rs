//! While a window is dragged or resized, Windows runs a loop of its own, which hands on events but
//! never lets ours wait for a frame. So events are sent for as long as that lasts.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

/// Longer than the wait for any frame.
const STALL: Duration = Duration::from_millis(50);
const INTERVAL: Duration = Duration::from_millis(4);

/// It stops when it is dropped.
pub struct Metronome(Sender<Duration>);

impl Metronome {
    /// `wake` is called from another thread once the loop has stalled.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, waits) = mpsc::channel();
        std::thread::spawn(move || keep_time(&waits, wake));
        Self(sender)
    }

    /// Our own loop is running.
    pub fn rest(&self) {
        let _ = self.0.send(STALL);
    }

    /// Asks to be woken again. One waking at a time leaves room for the player's input.
    pub fn answer(&self) {
        let _ = self.0.send(INTERVAL);
    }
}

fn keep_time(waits: &Receiver<Duration>, wake: impl Fn()) {
    let mut wait = Duration::MAX;
    loop {
        wait = match waits.recv_timeout(wait) {
            Ok(next) => next,
            Err(RecvTimeoutError::Timeout) => {
                wake();
                Duration::MAX
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}

#[test]
fn a_stalled_loop_is_woken_once_for_each_answer() {
    let (sender, wakes) = mpsc::channel();
    let metronome = Metronome::start(move || sender.send(()).unwrap());
    metronome.rest();
    for _ in 0..3 {
        wakes.recv().unwrap();
        metronome.answer();
    }
    wakes.recv().unwrap();
    assert!(wakes.recv_timeout(2 * STALL).is_err());
}
