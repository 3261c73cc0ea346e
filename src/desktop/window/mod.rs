//! The window: events in, frames out, at an even pace. Both painters share all but the painting.

mod atlas;
mod gpu;
mod guard;
mod host;
mod metronome;
mod running;
mod soft;

use std::time::Instant;

use anyhow::{Result, bail};
use glam::IVec2;
use guard::{GpuFailed, Guarded, guard};
use host::EventHandler;
use metronome::Metronome;
use running::Running;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::EventLoop;
use winit::window::Window;

use crate::desktop::quiet::quietly;
use crate::desktop::run::{Ended, Options, PainterKind};
use crate::desktop::stats::Stats;
use crate::map::Colour;
use crate::paint::DrawList;
use crate::screens::App;

pub const USUAL_SIZE: IVec2 = IVec2::new(1280, 720);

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
    /// Passes `error` on, unless it is the GPU painter's and the CPU painter may take over.
    fn fall_back(&self, error: anyhow::Error) -> Result<()> {
        if !error.is::<GpuFailed>() {
            return Err(error);
        }
        if self.painter == Some(PainterKind::Gpu) {
            bail!("{error:#}; it needs a Vulkan, Metal or DirectX 12 driver: try --painter cpu");
        }
        (self.warn)(&format!("{error:#}; the CPU paints instead"));
        Ok(())
    }

    fn window_size(&self) -> Size {
        let usual = LogicalSize::new(USUAL_SIZE.x, USUAL_SIZE.y).into();
        self.size.map_or(usual, |size| PhysicalSize::new(size.x, size.y).into())
    }
}

/// Shows `app` until it is over or its window is closed, and then calls `finish`. All that must be
/// saved is to be saved there: after Cmd+Q on macOS, the process ends before this returns.
pub fn run(
    app: App,
    options: Options,
    stats: Option<Stats>,
    finish: impl FnOnce(Ended) -> Result<()>,
) -> Result<()> {
    let events = EventLoop::new().map_err(|error| {
        let advice = "`--painter terminal` plays without one";
        anyhow::anyhow!("there is no display to open a window on ({}); {advice}", plainly(&error))
    })?;
    let painter = match quietly(|| open_gpu(&events, &options)) {
        Ok(painter) => painter,
        Err(error) => {
            options.fall_back(error)?;
            None
        }
    };
    let proxy = events.create_proxy();
    let metronome = cfg!(windows).then(|| Metronome::start(move || _ = proxy.send_event(())));
    let handler = EventHandler::new(app, options, painter, stats, metronome);
    let mut running = Running::new(handler, finish);
    let result = events.run_app(&mut running);
    running.into_result().and(result.map_err(Into::into))
}

/// `None` if the CPU is to paint.
fn open_gpu(events: &EventLoop<()>, options: &Options) -> Result<Option<Box<dyn Painter>>> {
    guard(|| {
        let is_wanted = match options.painter {
            Some(kind) => kind == PainterKind::Gpu,
            // It has never been run there, and the CPU painter has less that can go wrong.
            None => !cfg!(target_os = "macos") && gpu::is_present(),
        };
        if !is_wanted {
            return Ok(None);
        }
        let painter: Box<dyn Painter> = Box::new(Guarded::new(gpu::Gpu::open(events, options)?));
        Ok(Some(painter))
    })
}

/// An error of `winit`'s, without the place in its source that it starts with.
fn plainly(error: &impl ToString) -> String {
    let text = error.to_string();
    text.split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(text.as_str(), |(_, words)| words)
        .into()
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());

    #[test]
    fn after_a_panic_of_the_gpu_painter_the_cpu_takes_over_unless_the_gpu_was_asked_for() {
        let with = |painter| Options {
            class: String::new(),
            painter,
            size: None,
            is_muted: true,
            is_uncapped: false,
            reloads: false,
            keeps_last_frame: false,
            warn: |warning| WARNINGS.lock().unwrap().push(warning.into()),
        };
        let panicked = || guard::<()>(|| panic!("out of\n  {}", "memory".to_owned())).unwrap_err();
        let refusal = with(Some(PainterKind::Gpu)).fall_back(panicked()).unwrap_err().to_string();
        assert!(refusal.contains("out of memory") && refusal.contains("--painter cpu"));
        assert!(with(None).fall_back(anyhow::anyhow!("no window")).is_err());
        with(None).fall_back(panicked()).unwrap();
        assert_eq!(
            *WARNINGS.lock().unwrap(),
            ["the GPU painter failed: out of memory; the CPU paints instead"]
        );
    }
}
