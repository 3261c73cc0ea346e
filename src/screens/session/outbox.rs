//! What the game asks of its host: sound, rumble, full screen, and work that is too long for a frame.

use std::time::Duration;

use crate::level::rules::Music;
use crate::save::Settings;
use crate::sound::{Cue, Jingle, SoundBank, SoundCommand, Volumes};

pub enum Request {
    Sound(SoundCommand),
    /// How hard the pad should shake, from 0 to 1.
    Rumble(f32),
    FullScreen(bool),
    /// A line for the terminal.
    Warn(String),
    Run(Job),
}

/// Given a way to ask whether there is time left.
type Work = Box<dyn FnOnce(&dyn Fn() -> bool) + Send>;

/// Work to be done beside the frames, as on another thread. It hands in its own result.
pub struct Job {
    pub time_limit: Duration,
    pub work: Work,
}

#[derive(Default)]
pub struct Outbox {
    requests: Vec<Request>,
    /// The hardest that has been asked for.
    rumble: Option<f32>,
}

impl Outbox {
    pub fn play(&mut self, cue: Cue) {
        self.requests.push(Request::Sound(SoundCommand::Play(cue)));
    }

    pub fn jingle(&mut self, jingle: Jingle) {
        self.play(jingle.into());
    }

    pub fn play_music(&mut self, music: Music) {
        self.requests.push(Request::Sound(SoundCommand::Music(music)));
    }

    pub fn set_bank(&mut self, bank: SoundBank) {
        self.requests.push(Request::Sound(SoundCommand::Bank(bank)));
    }

    pub fn set_volumes(&mut self, settings: &Settings) {
        let share = |percent: u8| f32::from(percent.min(100)) / 100.0;
        let volumes = Volumes { music: share(settings.music), effects: share(settings.effects) };
        self.requests.push(Request::Sound(SoundCommand::Volumes(volumes)));
    }

    pub fn rumble(&mut self, strength: f32) {
        self.rumble = Some(self.rumble.map_or(strength, |other| other.max(strength)));
    }

    pub fn set_full_screen(&mut self, is_wanted: bool) {
        self.requests.push(Request::FullScreen(is_wanted));
    }

    pub fn run(&mut self, job: Job) {
        self.requests.push(Request::Run(job));
    }

    pub fn take(&mut self) -> Vec<Request> {
        self.requests.extend(self.rumble.take().map(Request::Rumble));
        std::mem::take(&mut self.requests)
    }
}
