//! The window: events in, frames out, at an even pace. Both painters share all but the painting.

mod atlas;
mod gpu;
mod host;
mod soft;
mod stats;
mod watch;

use std::time::Instant;

use anyhow::{Context, Result};
use glam::IVec2;
pub use stats::Stats;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::EventLoop;
use winit::window::Window;

use crate::desktop::quiet::quietly;
use crate::map::{Colour, Picture};
use crate::paint::DrawList;
use crate::screens::App;

pub const USUAL_SIZE: IVec2 = IVec2::new(1280, 720);

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Choice {
    Gpu,
    Cpu,
}

pub struct Options {
    /// `None` takes the GPU if there is a real one that works.
    pub painter: Option<Choice>,
    /// In physical pixels.
    pub size: Option<IVec2>,
    pub is_muted: bool,
    /// One tick a frame, and no waiting.
    pub is_uncapped: bool,
    pub reloads: bool,
    pub keeps_last_frame: bool,
    pub warn: fn(&str),
}

/// What a window leaves behind.
pub struct Ended {
    pub app: App,
    pub last_frame: Option<Picture>,
    /// Why it closed, unless it was meant to.
    pub failure: Option<anyhow::Error>,
}

trait Painter {
    fn window(&self) -> &Window;

    fn paint(&mut self, list: &DrawList) -> Result<()>;

    fn notice(&mut self, _event: &mut WindowEvent) {}

    /// The pixels of `list`, which was the last to be painted.
    fn read_back(&self, list: &DrawList) -> Result<Vec<Colour>>;

    /// The last frame's draw calls, and when it was ready to be handed to the driver.
    fn last_batch(&self) -> Option<(usize, Instant)> {
        None
    }
}

impl Options {
    fn window_size(&self) -> Size {
        let usual = LogicalSize::new(USUAL_SIZE.x, USUAL_SIZE.y).into();
        self.size.map_or(usual, |size| PhysicalSize::new(size.x, size.y).into())
    }
}

/// Shows `app` until it is over or its window is closed.
pub fn run(app: App, options: Options, stats: Option<&mut Stats>) -> Result<Ended> {
    let events = EventLoop::new().map_err(|error| {
        anyhow::anyhow!("there is no display to open a window on ({})", plainly(&error))
    })?;
    let gpu = quietly(|| match options.painter {
        Some(Choice::Cpu) => Ok(None),
        Some(Choice::Gpu) => gpu::Gpu::open(&events, &options).map(Some),
        None => Ok(gpu::is_present().then(|| gpu::Gpu::open(&events, &options).ok()).flatten()),
    });
    let gpu = gpu
        .context("the GPU painter needs a Vulkan, Metal or DirectX 12 driver; try --painter cpu")?;
    let painter = gpu.map(|gpu| Box::new(gpu) as Box<dyn Painter>);
    let mut host = host::EventHandler::new(app, options, painter, stats);
    let result = events.run_app(&mut host);
    Ok(host.end(result.map_err(Into::into)))
}

/// An error of `winit`'s, without the place in its source that it starts with.
fn plainly(error: &impl ToString) -> String {
    let text = error.to_string();
    text.split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(text.as_str(), |(_, words)| words)
        .into()
}
