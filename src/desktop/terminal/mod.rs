//! The terminal: keys in, and characters out. A character is two of the level's pixels, or a letter.

mod encode;
mod grid;
mod holds;
mod keyboard;
mod layout;
mod mode;
mod output;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use glam::{IVec2, ivec2};
use grid::Grid;
use keyboard::Keyboard;
use mode::GameMode;
use output::Output;

use super::run::{Ended, Options};
use super::services::Services;
use super::stats::Stats;
use super::stop;
use crate::frames::{Frame, FrameLoop, Host};
use crate::input::Signal;
use crate::paint::DrawList;
use crate::paint::marks::PIXELS_A_CHARACTER;
use crate::screens::{App, Request};

/// In characters. The rest of a larger terminal is left blank.
const LARGEST: IVec2 = ivec2(1024, 512);

struct Terminal {
    services: Services,
    events: Receiver<Event>,
    keyboard: Keyboard,
    output: Output,
    /// Whether Ctrl-C has been pressed.
    is_interrupted: bool,
}

impl Host for Terminal {
    type Error = Infallible;

    fn now(&self) -> Duration {
        self.services.now()
    }

    fn poll(&mut self, app: &mut App) {
        while let Ok(event) = self.events.try_recv() {
            self.take(event, app);
        }
        self.keyboard.update(app, self.services.now());
        self.services.poll(app);
    }

    fn handle(&mut self, request: Request) {
        self.services.handle(request);
    }

    fn paint(&mut self, list: &DrawList) -> Result<(), Infallible> {
        self.output.show(Grid::of(list));
        Ok(())
    }
}

impl Terminal {
    fn take(&mut self, event: Event, app: &mut App) {
        match event {
            Event::Key(key)
                if key.modifiers.contains(KeyModifiers::CONTROL)
                    && key.kind == KeyEventKind::Press
                    && matches!(key.code, KeyCode::Char('c' | 'l')) =>
            {
                self.is_interrupted |= key.code == KeyCode::Char('c');
                self.output.redraw();
            }
            Event::Key(key) => self.keyboard.take(key, app, self.services.now()),
            Event::Resize(columns, rows) => {
                fit(app, (columns, rows));
                self.output.redraw();
            }
            Event::FocusGained => app.signal(Signal::Focus(true)),
            Event::FocusLost => app.signal(Signal::Focus(false)),
            _ => {}
        }
    }
}

fn fit(app: &mut App, (columns, rows): (u16, u16)) {
    let size = ivec2(columns.into(), rows.into()).clamp(IVec2::ONE, LARGEST);
    app.viewport().size = size * PIXELS_A_CHARACTER;
}

/// On a thread of their own, as reading from a terminal that has gone may never return.
fn read_events() -> Receiver<Event> {
    let (sender, events) = mpsc::channel();
    std::thread::spawn(move || while event::read().is_ok_and(|it| sender.send(it).is_ok()) {});
    events
}

/// Shows `app` until it is over. The terminal is as it was by the time that this returns.
pub fn run(mut app: App, options: Options, mut stats: Option<Stats>) -> Result<Ended> {
    ensure!(
        io::stdout().is_terminal(),
        "--painter terminal needs a terminal, and standard output is not one; over SSH, use `ssh -t`"
    );
    let _mode = GameMode::enter(options.warn).context("the terminal cannot be set up")?;
    fit(&mut app, crossterm::terminal::size().context("the terminal's size is not known")?);
    app.signal(Signal::Focus(true));
    let mut frames = FrameLoop::new(app, options.pacing());
    frames.use_characters();
    let mut terminal = Terminal {
        events: read_events(),
        keyboard: Keyboard::default(),
        output: Output::open(options.is_uncapped),
        services: Services::new(&Options { warn: mode::warn_later, ..options }),
        is_interrupted: false,
    };

    let mut result = Ok(());
    while result.is_ok() && !(frames.app.is_over() || terminal.is_interrupted || stop::is_asked()) {
        std::thread::sleep(frames.due().unwrap_or_default().saturating_sub(terminal.now()));
        let began = Instant::now();
        let frame = frames.frame(&mut terminal);
        result = terminal.output.send();
        if let Ok(Frame::Painted { tick_time }) = frame {
            if let Some(stats) = &mut stats {
                stats.frame(began, tick_time, None);
            }
            terminal.services.after_painting();
        }
    }
    frames.close(&mut terminal);
    let failure = result.context("the terminal cannot be written to").err();
    Ok(Ended { app: frames.app, last_frame: None, failure, stats })
}
