//! What a window and a terminal both give the game: the time, sound, pads, reloads and threads.

use std::time::{Duration, Instant};

use super::pads::Pads;
use super::run::Options;
use super::speaker::Speaker;
use super::watch::Watch;
use crate::screens::{App, Job, Request};

pub struct Services {
    pub started: Instant,
    warn: fn(&str),
    reloads: bool,
    has_painted: bool,
    speaker: Option<Speaker>,
    pads: Option<Pads>,
    watch: Option<Watch>,
}

impl Services {
    pub fn new(options: &Options) -> Self {
        Self {
            speaker: (!options.is_muted).then(|| Speaker::open(options.warn)),
            started: Instant::now(),
            warn: options.warn,
            reloads: options.reloads,
            has_painted: false,
            pads: None,
            watch: None,
        }
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// The first time, it opens the pads and the watch, which would only delay the first frame.
    pub fn after_painting(&mut self) {
        if std::mem::replace(&mut self.has_painted, true) {
            return;
        }
        self.pads = Pads::open();
        if self.reloads {
            match Watch::new() {
                Ok(watch) => self.watch = Some(watch),
                Err(error) => (self.warn)(&format!("saves will not be reloaded: {error}")),
            }
        }
    }

    /// True if the game has been read again.
    pub fn poll(&mut self, app: &mut App) -> bool {
        while let Some(signal) = self.pads.as_mut().and_then(Pads::next_signal) {
            app.signal(signal);
        }
        let has_changed = |watch: &mut Watch| watch.has_changed(&app.game().files, Instant::now());
        let reloads = self.watch.as_mut().is_some_and(has_changed);
        if reloads {
            app.reload();
        }
        reloads
    }

    pub fn handle(&mut self, request: Request) {
        match request {
            Request::Sound(command) => {
                if let Some(speaker) = &self.speaker {
                    speaker.send(command);
                }
            }
            Request::Rumble(strength) => {
                if let Some(pads) = &mut self.pads {
                    pads.rumble(strength);
                }
            }
            // Only a window can do that.
            Request::FullScreen(_) => {}
            Request::Warn(warning) => (self.warn)(&warning),
            Request::Run(Job { time_limit, work }) => {
                let deadline = Instant::now() + time_limit;
                std::thread::spawn(move || work(&|| Instant::now() < deadline));
            }
        }
    }
}
