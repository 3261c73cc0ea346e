//! Writes frames on a thread of its own. A slow terminal is sent fewer, and the game keeps its speed.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::thread::JoinHandle;

use super::encode::{Colours, Encoder};
use super::grid::Grid;

/// What the writer has yet to be given.
#[derive(Default)]
struct Update {
    grid: Option<Grid>,
    /// Whether the terminal may no longer show what it was sent.
    redraws: bool,
}

pub struct Output {
    /// It holds nothing, so the writer is only ever given the newest frame.
    writer: Option<(SyncSender<Update>, JoinHandle<io::Result<()>>)>,
    waits: bool,
    unsent: Update,
}

impl Output {
    /// If it `waits`, no frame is dropped.
    pub fn open(waits: bool) -> Self {
        let (sender, updates) = mpsc::sync_channel(0);
        let thread = std::thread::spawn(move || write(&updates));
        Self { writer: Some((sender, thread)), waits, unsent: Update::default() }
    }

    pub fn show(&mut self, grid: Grid) {
        self.unsent.grid = Some(grid);
    }

    pub fn redraw(&mut self) {
        self.unsent.redraws = true;
    }

    /// Hands the newest frame to the writer, if that is ready for one.
    pub fn send(&mut self) -> io::Result<()> {
        let has_news = self.unsent.grid.is_some() || self.unsent.redraws;
        let Some((sender, _)) = self.writer.as_ref().filter(|_| has_news) else { return Ok(()) };
        let update = std::mem::take(&mut self.unsent);
        let sent = if self.waits {
            sender.send(update).map_err(Into::into)
        } else {
            sender.try_send(update)
        };
        match sent {
            Ok(()) => {}
            Err(TrySendError::Full(update)) => self.unsent = update,
            Err(TrySendError::Disconnected(_)) => return self.close(),
        }
        Ok(())
    }

    fn close(&mut self) -> io::Result<()> {
        let Some((sender, thread)) = self.writer.take() else { return Ok(()) };
        drop(sender);
        thread.join().unwrap_or_else(|_| Err(io::Error::other("its writer panicked")))
    }
}

/// Waits for the frame that is being written, so that nothing comes after the terminal is put back.
impl Drop for Output {
    fn drop(&mut self) {
        let _ = self.close();
    }
}

fn write(updates: &Receiver<Update>) -> io::Result<()> {
    let has_true_colour = crossterm::style::available_color_count() == u16::MAX;
    let mut encoder = Encoder::new(if has_true_colour { Colours::True } else { Colours::Palette });
    let mut newest = None;
    for Update { grid, redraws } in updates {
        if redraws {
            encoder.forget();
        }
        newest = grid.or(newest);
        if let Some(grid) = &newest {
            let bytes = encoder.changes(grid)?;
            let mut out = io::stdout().lock();
            out.write_all(&bytes)?;
            out.flush()?;
        }
    }
    Ok(())
}
