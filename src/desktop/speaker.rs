//! The sound device. It is opened, watched and reopened on a thread of its own, so the game never
//! waits for it and plays on without it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::quiet::quietly;
use crate::sound::{Mixer, SoundCommand};

/// About 10 ms.
const BUFFER_FRAMES: u32 = 512;
const RETRY: Duration = Duration::from_secs(2);
/// A device that reports more underruns than this in a second has gone.
const MOST_UNDERRUNS: u32 = 500;

enum Message {
    Command(SoundCommand),
    Lost,
}

/// The game's end of the sound thread.
pub struct Speaker(Sender<Message>);

impl Speaker {
    /// `warn` is told, from the sound thread, of whatever keeps something from being heard.
    pub fn open(warn: fn(&str)) -> Self {
        let (sender, receiver) = mpsc::channel();
        let own = sender.clone();
        std::thread::spawn(move || serve(&receiver, &own, warn));
        Self(sender)
    }

    pub fn send(&self, command: SoundCommand) {
        let _ = self.0.send(Message::Command(command));
    }
}

fn serve(messages: &Receiver<Message>, own: &Sender<Message>, warn: fn(&str)) {
    let on_error = || {
        let own = own.clone();
        watchdog(move || _ = own.send(Message::Lost))
    };
    let connect = |mixer: &mut Mixer| {
        let sink = quietly(|| open(on_error))?;
        sink.mixer().add(mixer.connect(sink.config().sample_rate()));
        Some(sink)
    };
    keep_connected(messages, RETRY, connect, warn);
}

/// Serves commands for as long as they come. `connect` gives whatever keeps a stream open.
fn keep_connected<S>(
    messages: &Receiver<Message>,
    retry: Duration,
    mut connect: impl FnMut(&mut Mixer) -> Option<S>,
    mut warn: impl FnMut(&str),
) {
    let mut mixer = Mixer::default();
    let mut stream = None;
    let mut next_try = Instant::now();
    let mut has_warned = false;
    loop {
        if stream.is_none() && Instant::now() >= next_try {
            stream = connect(&mut mixer);
            next_try = Instant::now() + retry;
            if stream.is_none() && !has_warned {
                has_warned = true;
                warn("there is no sound device, so the game is silent");
            }
        }
        let wait = if stream.is_some() {
            Duration::MAX
        } else {
            next_try.saturating_duration_since(Instant::now())
        };
        match messages.recv_timeout(wait) {
            Ok(Message::Command(command)) => {
                if let Err(problem) = mixer.run(command) {
                    warn(&problem.to_string());
                }
            }
            Ok(Message::Lost) => {
                stream = None;
                mixer.disconnect();
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// A stream's error callback. When a device goes, that may be called millions of times a second,
/// so it tells of the loss once.
fn watchdog(lost: impl FnOnce()) -> impl FnMut(cpal::Error) {
    let mut lost = Some(lost);
    let mut underruns = 0;
    let mut since = Instant::now();
    move |error| {
        if since.elapsed() > Duration::from_secs(1) {
            underruns = 0;
            since = Instant::now();
        }
        underruns += 1;
        let is_passing = matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        );
        if let Some(lost) = lost.take_if(|_| !is_passing || underruns > MOST_UNDERRUNS) {
            lost();
        }
    }
}

fn open<F: FnMut(cpal::Error) + Send + 'static>(
    on_error: impl Fn() -> F,
) -> Option<MixerDeviceSink> {
    let mut sink =
        [BufferSize::Fixed(BUFFER_FRAMES), BufferSize::Default].into_iter().find_map(|size| {
            DeviceSinkBuilder::from_default_device()
                .ok()?
                .with_buffer_size(size)
                .with_error_callback(on_error())
                .open_stream()
                .ok()
        })?;
    sink.log_on_drop(false);
    Some(sink)
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use super::*;
    use crate::level::rules::Music;

    #[test]
    fn a_flood_of_errors_is_told_once_and_an_underrun_not_at_all() {
        for (kind, count, expected) in [
            (ErrorKind::Xrun, 3, 0),
            (ErrorKind::Xrun, 9999, 1),
            (ErrorKind::BackendError, 9999, 1),
        ] {
            let (sender, losses) = mpsc::channel();
            let mut on_error = watchdog(move || sender.send(()).unwrap());
            (0..count).for_each(|_| on_error(kind.into()));
            assert_eq!(losses.try_iter().count(), expected);
        }
    }

    #[test]
    fn the_music_returns_with_the_device_after_one_warning() {
        let (sender, messages) = mpsc::channel();
        for message in
            [Message::Command(SoundCommand::Music(Music::BuiltIn("title"))), Message::Lost]
        {
            sender.send(message).unwrap();
        }
        let (mut sender, mut tries, mut warnings, mut heard) = (Some(sender), 0, 0, false);
        let connect = |mixer: &mut Mixer| {
            tries += 1;
            let mut output =
                [1, 5].contains(&tries).then(|| mixer.connect(NonZero::new(48_000).unwrap()))?;
            if tries == 5 {
                heard = output.by_ref().take(48_000).any(|sample| sample.abs() > 0.05);
                sender = None;
            }
            Some(output)
        };
        keep_connected(&messages, Duration::from_millis(1), connect, |_| warnings += 1);
        assert_eq!((heard, warnings), (true, 1));
    }
}
