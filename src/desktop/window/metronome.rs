//! While a window is dragged or resized, Windows runs a loop of its own, which hands on
//! events but never lets ours wait for a frame. So events are sent for as long as that lasts.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

/// Longer than the wait for any frame.
const STALL: Duration = Duration::from_millis(50);
const INTERVAL: Duration = Duration::from_millis(4);

/// It stops when it is dropped.
pub struct Metronome(Sender<()>);

impl Metronome {
    /// `wake` is called again and again, from another thread, whenever `rest` has not been lately.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, rests) = mpsc::channel();
        std::thread::spawn(move || {
            let mut patience = STALL;
            loop {
                match rests.recv_timeout(patience) {
                    Ok(()) => patience = STALL,
                    Err(RecvTimeoutError::Timeout) => {
                        wake();
                        patience = INTERVAL;
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self(sender)
    }

    pub fn rest(&self) {
        let _ = self.0.send(());
    }
}

#[test]
fn a_stalled_loop_is_woken_again_and_again_until_the_metronome_is_dropped() {
    let (sender, wakes) = mpsc::channel();
    let metronome = Metronome::start(move || sender.send(()).unwrap());
    assert_eq!(wakes.iter().take(5).count(), 5);
    drop(metronome);
    assert_eq!(wakes.iter().nth(1000), None);
}
