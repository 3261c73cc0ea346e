//! The one frame loop. A host passes on its events, calls `FrameLoop::frame` when one is due, and
//! does what only it can: tell the time, paint, and make a sound.

mod pacer;
#[cfg(test)]
mod tests;

use std::time::Duration;

use pacer::{FrameStep, Pacer};

use crate::paint::{Canvas, DrawList};
use crate::screens::{App, Request};

/// A desktop window, a browser's page or a terminal.
pub trait Host {
    type Error;

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// Passes on what must be asked for, as it does not come as an event: pads, and saved files.
    fn poll(&mut self, app: &mut App);

    fn handle(&mut self, request: Request);

    fn paint(&mut self, list: &DrawList) -> Result<(), Self::Error>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pacing {
    /// The host waits until a frame is due.
    RealTime,
    /// The host is woken by its display, at whatever rate that has.
    Display,
    /// One tick a frame, every frame painted, and no waiting.
    Uncapped,
}

/// What `FrameLoop::frame` did.
#[derive(Debug, PartialEq, Eq)]
pub enum Frame {
    NotDue,
    /// The game went on, but is hidden or looks as it did.
    Skipped,
    /// With how long each of its ticks took, if it had any.
    Painted {
        tick_time: Option<Duration>,
    },
}

pub struct FrameLoop {
    pub app: App,
    pacing: Pacing,
    pacer: Pacer,
    canvas: Canvas,
    /// What the host shows. A frame that would be the same is not painted.
    shown: DrawList,
    is_stale: bool,
    is_hidden: bool,
}

impl FrameLoop {
    pub fn new(app: App, pacing: Pacing) -> Self {
        Self {
            app,
            pacing,
            pacer: Pacer::default(),
            canvas: Canvas::default(),
            shown: DrawList::default(),
            is_stale: true,
            is_hidden: false,
        }
    }

    /// When the next frame is, by `Host::now`. `None` if there is to be no waiting.
    pub fn due(&self) -> Option<Duration> {
        self.pacer.due().filter(|_| self.pacing == Pacing::RealTime)
    }

    pub fn set_refresh_rate(&mut self, hertz: f64) {
        self.pacer.set_refresh_rate(hertz);
    }

    /// For a host that shows text in characters of its own, and is given it as marks.
    pub fn use_characters(&mut self) {
        self.canvas.has_characters = true;
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        self.repaint();
    }

    /// The host has lost what it showed.
    pub fn repaint(&mut self) {
        self.is_stale = true;
    }

    /// The last frame that was painted.
    pub fn shown(&self) -> &DrawList {
        &self.shown
    }

    /// Runs the ticks that are due, and paints what they lead to.
    pub fn frame<H: Host>(&mut self, host: &mut H) -> Result<Frame, H::Error> {
        let began = host.now();
        let step = match self.pacing {
            Pacing::RealTime => self.pacer.step(began, self.app.pace()),
            Pacing::Display => Some(self.pacer.step_at_refresh(began, self.app.pace())),
            Pacing::Uncapped => Some(FrameStep { ticks: 1, blend: 1.0 }),
        };
        let Some(step) = step else { return Ok(Frame::NotDue) };
        host.poll(&mut self.app);
        let ticking = host.now();
        for _ in 0..step.ticks {
            self.app.tick();
        }
        let tick_time = (host.now() - ticking).checked_div(step.ticks);
        self.pass_on_requests(host);

        if self.is_hidden || self.app.viewport().size.min_element() <= 0 || self.app.is_over() {
            return Ok(Frame::Skipped);
        }
        self.app.draw(&mut self.canvas, step.blend);
        if !self.is_stale && self.pacing != Pacing::Uncapped && self.canvas.list == self.shown {
            return Ok(Frame::Skipped);
        }
        host.paint(&self.canvas.list)?;
        self.is_stale = false;
        std::mem::swap(&mut self.shown, &mut self.canvas.list);
        self.app.note_frame_time((host.now() - began).as_secs_f64() * 1000.0);
        Ok(Frame::Painted { tick_time })
    }

    /// To be called however the game ends, so that nothing is left unsaved or unsaid.
    pub fn close(&mut self, host: &mut impl Host) {
        self.app.close();
        self.pass_on_requests(host);
    }

    fn pass_on_requests(&mut self, host: &mut impl Host) {
        for request in self.app.take_requests() {
            host.handle(request);
        }
    }
}
