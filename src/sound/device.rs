//! The sound thread: it keeps the desk connected to the default device for as long as there is one.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::Order;
use super::desk::Desk;
use crate::desktop::quiet::quietly;

/// About 10 ms.
const BUFFER_FRAMES: u32 = 512;
const RETRY: Duration = Duration::from_secs(2);
/// A device that reports more underruns than this in a second has gone.
const MOST_UNDERRUNS: u32 = 500;

pub enum Message {
    Order(Order),
    Lost,
}

pub fn serve(messages: &Receiver<Message>, own: &Sender<Message>, warn: fn(&str)) {
    let on_error = || {
        let own = own.clone();
        watchdog(move || _ = own.send(Message::Lost))
    };
    let connect = |desk: &mut Desk| {
        let sink = quietly(|| open(on_error))?;
        sink.mixer().add(desk.connect(sink.config().sample_rate()));
        Some(sink)
    };
    keep_connected(messages, RETRY, connect, warn);
}

/// Serves orders for as long as they come. `connect` gives whatever keeps a stream open.
fn keep_connected<S>(
    messages: &Receiver<Message>,
    retry: Duration,
    mut connect: impl FnMut(&mut Desk) -> Option<S>,
    mut warn: impl FnMut(&str),
) {
    let (mut desk, mut stream, mut next_try, mut warned) =
        (Desk::default(), None, Instant::now(), false);
    loop {
        if stream.is_none() && Instant::now() >= next_try {
            stream = connect(&mut desk);
            next_try = Instant::now() + retry;
            if stream.is_none() && !std::mem::replace(&mut warned, true) {
                warn("there is no sound device, so the game is silent");
            }
        }
        let wait = if stream.is_some() {
            Duration::MAX
        } else {
            next_try.saturating_duration_since(Instant::now())
        };
        match messages.recv_timeout(wait) {
            Ok(Message::Order(order)) => {
                desk.obey(order).unwrap_or_else(|problem| warn(&problem.to_string()))
            }
            Ok(Message::Lost) => {
                stream = None;
                desk.disconnect();
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// A stream's error callback. When a device goes, that may be called millions of times a second,
/// so it tells of the loss once.
fn watchdog(lost: impl FnOnce()) -> impl FnMut(cpal::Error) {
    let (mut lost, mut underruns, mut since) = (Some(lost), 0, Instant::now());
    move |error| {
        if since.elapsed() > Duration::from_secs(1) {
            (underruns, since) = (0, Instant::now());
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
    use std::sync::mpsc;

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
        for message in [Message::Order(Order::Music(Music::BuiltIn("title"))), Message::Lost] {
            sender.send(message).unwrap();
        }
        let (mut sender, mut tries, mut warnings, mut heard) = (Some(sender), 0, 0, false);
        let connect = |desk: &mut Desk| {
            tries += 1;
            let mut output =
                [1, 5].contains(&tries).then(|| desk.connect(NonZero::new(48_000).unwrap()))?;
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
