//! Turns a painter's panics into errors, as `wgpu` tells of any trouble by panicking.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use anyhow::{Result, anyhow};
use winit::event::WindowEvent;
use winit::window::Window;

use super::Painter;
use crate::map::Colour;
use crate::paint::DrawList;

/// Marks an error as the GPU painter's, which the CPU painter may not have.
#[derive(Debug)]
pub struct GpuFailed;

impl std::fmt::Display for GpuFailed {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("the GPU painter failed")
    }
}

pub struct Guarded<P> {
    /// It is there until this is dropped.
    painter: Option<P>,
    /// From an event, and told at the next frame.
    failure: Option<anyhow::Error>,
}

/// The result of `work`, with a panic as an error.
pub fn guard<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it panicked");
        Err(anyhow!(message.split_whitespace().collect::<Vec<_>>().join(" ")))
    });
    result.map_err(|error| error.context(GpuFailed))
}

impl<P> Guarded<P> {
    pub fn new(painter: P) -> Self {
        Self { painter: Some(painter), failure: None }
    }

    fn painter(&self) -> &P {
        self.painter.as_ref().expect("only `drop` takes it")
    }

    fn painter_mut(&mut self) -> &mut P {
        self.painter.as_mut().expect("only `drop` takes it")
    }
}

impl<P: Painter> Painter for Guarded<P> {
    fn window(&self) -> &Window {
        self.painter().window()
    }

    fn paint(&mut self, list: &DrawList) -> Result<()> {
        match self.failure.take() {
            Some(failure) => Err(failure),
            None => guard(|| self.painter_mut().paint(list)),
        }
    }

    fn notice(&mut self, event: &mut WindowEvent) {
        if self.failure.is_none() {
            let notice = || {
                self.painter_mut().notice(event);
                Ok(())
            };
            self.failure = guard(notice).err();
        }
    }

    fn read_back(&self, list: &DrawList) -> Result<Vec<Colour>> {
        guard(|| self.painter().read_back(list))
    }

    fn last_batch(&self) -> Option<(usize, Instant)> {
        self.painter().last_batch()
    }
}

/// What a panic left half done may panic again as it is dropped.
impl<P> Drop for Guarded<P> {
    fn drop(&mut self) {
        let painter = self.painter.take();
        let _ = catch_unwind(AssertUnwindSafe(|| drop(painter)));
    }
}
