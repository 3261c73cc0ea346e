//! Turns events into sound. The device is opened, watched and reopened on a thread of its own, so
//! the game never waits for it and plays on without it.

mod cue;
mod desk;
mod device;

use std::sync::mpsc::{self, Sender};

pub use cue::{Cue, Jingle};
pub use desk::{Library, Order, Volumes};

/// The game's end of the sound thread.
pub struct Speaker(Sender<device::Message>);

impl Speaker {
    /// `warn` is told, from the sound thread, of whatever keeps something from being heard.
    pub fn open(warn: fn(&str)) -> Self {
        let (sender, receiver) = mpsc::channel();
        let own = sender.clone();
        std::thread::spawn(move || device::serve(&receiver, &own, warn));
        Self(sender)
    }

    pub fn send(&self, order: Order) {
        let _ = self.0.send(device::Message::Order(order));
    }
}
