//! Runs the frame loop inside `winit`'s event loop.

use std::time::{Duration, Instant};

use anyhow::Result;
use glam::{DVec2, IVec2, UVec2};
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{self, KeyCode, ModifiersState, PhysicalKey};
use winit::window::{CursorIcon, Fullscreen, Icon, Window, WindowId};

use super::metronome::Metronome;
use super::soft::Soft;
use super::{Ended, Options, Painter, Stats};
use crate::desktop::services::Services;
use crate::desktop::{icon, stop};
use crate::files::printable;
use crate::frames::{Frame, FrameLoop, Host};
use crate::input::{Key, Signal};
use crate::level::Game;
use crate::map::Picture;
use crate::paint::DrawList;
use crate::screens::{App, Request};

/// How far a touchpad scrolls for each notch of a wheel.
const PIXELS_A_NOTCH: f64 = 50.0;

/// What the frame loop asks things of.
struct Desktop {
    options: Options,
    services: Services,
    painter: Option<Box<dyn Painter>>,
}

impl Host for Desktop {
    type Error = anyhow::Error;

    fn now(&self) -> Duration {
        self.services.now()
    }

    fn poll(&mut self, app: &mut App) {
        let has_reloaded = self.services.poll(app);
        if let Some(painter) = self.painter.as_ref().filter(|_| has_reloaded) {
            label(painter.window(), app);
        }
    }

    fn handle(&mut self, request: Request) {
        match (request, &self.painter) {
            (Request::FullScreen(is_wanted), Some(painter)) => {
                painter.window().set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
            }
            (request, _) => self.services.handle(request),
        }
    }

    fn paint(&mut self, list: &DrawList) -> Result<()> {
        self.painter.as_mut().map_or(Ok(()), |painter| painter.paint(list))
    }
}

/// Passes `winit`'s events on to the game.
pub struct EventHandler {
    frames: FrameLoop,
    desktop: Desktop,
    stats: Option<Stats>,
    metronome: Option<Metronome>,
    modifiers: ModifiersState,
    pointer: DVec2,
    failure: Option<anyhow::Error>,
}

impl EventHandler {
    pub fn new(
        app: App,
        options: Options,
        painter: Option<Box<dyn Painter>>,
        stats: Option<Stats>,
        metronome: Option<Metronome>,
    ) -> Self {
        let services = Services::new(&options);
        let mut frames = FrameLoop::new(app, options.pacing());
        // On macOS a new window is hidden at first, and the GPU painter would wait for ever on it.
        frames.set_hidden(cfg!(target_os = "macos") && painter.is_some());
        Self {
            frames,
            desktop: Desktop { options, services, painter },
            stats,
            metronome,
            modifiers: ModifiersState::empty(),
            pointer: DVec2::ZERO,
            failure: None,
        }
    }

    /// Whatever has failed, the game is handed back.
    pub fn end(mut self) -> Ended {
        self.frames.close(&mut self.desktop);
        let mut failure = self.failure;
        let mut last_frame = None;
        let shown = self.frames.shown();
        if let Some(painter) = &self.desktop.painter
            && self.desktop.options.keeps_last_frame
            && shown.size != IVec2::ZERO
        {
            match painter.read_back(shown) {
                Ok(pixels) => last_frame = Some(Picture { size: shown.size, pixels }),
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        Ended { app: self.frames.app, last_frame, failure, stats: self.stats }
    }

    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let app = &self.frames.app;
        let painter = match self.desktop.painter.take() {
            Some(painter) => painter,
            None => Box::new(Soft::open(events, &self.desktop.options, &title(app.game()))?),
        };
        label(painter.window(), app);
        self.desktop.painter = Some(painter);
        // A size that was asked for outweighs the setting until that is changed.
        if app.settings().full_screen && self.desktop.options.size.is_none() {
            self.desktop.handle(Request::FullScreen(true));
        }
        self.fit();
        Ok(())
    }

    fn fit(&mut self) {
        let Some(window) = self.desktop.painter.as_ref().map(|it| it.window()) else { return };
        let size = UVec2::from(<[u32; 2]>::from(window.inner_size()));
        self.frames.app.viewport().size = size.as_ivec2();
        let rate = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.frames.set_refresh_rate(f64::from(rate.unwrap_or(0)) / 1000.0);
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(code) = event.physical_key else { return };
        let Some(key) = our_key(code).filter(|_| !event.repeat) else { return };
        let app = &mut self.frames.app;
        if let keyboard::Key::Character(letter) = &event.logical_key
            && self.modifiers.is_empty()
        {
            app.learn_letter(key, letter);
        }
        let is_down = event.state.is_pressed();
        if key == Key::Enter && is_down && self.modifiers.alt_key() {
            app.toggle_full_screen();
        } else {
            app.signal(Signal::Key(key, is_down));
        }
    }

    fn mouse(&mut self, button: MouseButton, is_down: bool) {
        let app = &mut self.frames.app;
        match (button, is_down) {
            (MouseButton::Left, true) if !app.grab(self.pointer) => app.click(self.pointer),
            (MouseButton::Left, false) => app.release(),
            (MouseButton::Right | MouseButton::Back, true) => app.click_back(),
            _ => {}
        }
    }

    fn frame(&mut self) -> Result<()> {
        let began = Instant::now();
        let Frame::Painted { tick_time } = self.frames.frame(&mut self.desktop)? else {
            return Ok(());
        };
        if let Some(stats) = &mut self.stats {
            let batch = self.desktop.painter.as_ref().and_then(|painter| painter.last_batch());
            stats.frame(began, tick_time, batch);
        }
        self.desktop.services.after_painting();
        Ok(())
    }

    fn exit_if_over(&mut self, events: &ActiveEventLoop, result: Result<()>) {
        let result = result.or_else(|error| {
            self.desktop.options.fall_back(error)?;
            self.desktop.painter = None;
            self.frames.set_hidden(false);
            self.open(events)
        });
        self.failure = self.failure.take().or(result.err());
        if self.failure.is_some() || self.frames.app.is_over() || stop::is_asked() {
            events.exit();
        }
    }

    pub fn resumed(&mut self, events: &ActiveEventLoop) {
        let opened = self.open(events);
        self.exit_if_over(events, opened);
    }

    pub fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, mut event: WindowEvent) {
        // A GPU painter that failed leaves a window behind, whose end is not ours.
        let Some(painter) = self.desktop.painter.as_mut().filter(|it| it.window().id() == id)
        else {
            return;
        };
        painter.notice(&mut event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => self.fit(),
            WindowEvent::RedrawRequested => self.frames.repaint(),
            WindowEvent::Occluded(is_hidden) => self.frames.set_hidden(is_hidden),
            WindowEvent::Focused(has) => self.frames.app.signal(Signal::Focus(has)),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Keys that were down as the focus came were meant for another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = DVec2::new(position.x, position.y);
                let is_clickable = self.frames.app.point(self.pointer).is_some();
                let shape = if is_clickable { CursorIcon::Pointer } else { CursorIcon::Default };
                painter.window().set_cursor(shape);
            }
            WindowEvent::MouseInput { button, state, .. } => self.mouse(button, state.is_pressed()),
            WindowEvent::MouseWheel { delta, .. } => self.frames.app.turn_wheel(match delta {
                MouseScrollDelta::LineDelta(_, up) => -f64::from(up),
                MouseScrollDelta::PixelDelta(by) => -by.y / PIXELS_A_NOTCH,
            }),
            _ => {}
        }
    }

    /// Does nothing if no frame is due.
    fn run_frame(&mut self, events: &ActiveEventLoop) {
        if !events.exiting() {
            let shown = self.frame();
            self.exit_if_over(events, shown);
        }
    }

    pub fn woken(&mut self, events: &ActiveEventLoop) {
        self.run_frame(events);
        if let Some(metronome) = &self.metronome {
            metronome.answer();
        }
    }

    pub fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.run_frame(events);
        if let Some(metronome) = &self.metronome {
            metronome.rest();
        }
        events.set_control_flow(match self.frames.due() {
            Some(due) => ControlFlow::WaitUntil(self.desktop.services.started + due),
            None => ControlFlow::Poll,
        });
    }
}

/// The two go by the same names.
fn our_key(code: KeyCode) -> Option<Key> {
    format!("{code:?}").parse().ok()
}

fn title(game: &Game) -> String {
    printable(game.name().unwrap_or("Tilehop"))
}

fn label(window: &Window, app: &App) {
    window.set_title(&title(app.game()));
    window.set_window_icon(window_icon(app));
}

/// `check` and `pack` tell of one that cannot be read.
fn window_icon(app: &App) -> Option<Icon> {
    const SIDE: u32 = 64;
    Icon::from_rgba(icon::of(app.game(), app.level_on_stage(), SIDE).ok()?.into_raw(), SIDE, SIDE)
        .ok()
}

#[test]
fn each_of_winits_keys_is_saved_under_the_name_that_winit_gives_it() {
    use strum::IntoEnumIterator;
    for key in Key::iter() {
        let theirs = serde_json::from_value(serde_json::json!(key)).unwrap();
        assert_eq!(our_key(theirs), Some(key));
    }
    // The last of `winit`'s is at the same place in both lists, so ours lacks none.
    assert_eq!(Key::F35 as usize, KeyCode::F35 as usize);
}
