//! Runs the game inside `winit`'s event loop.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use glam::{DVec2, IVec2, UVec2};
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{Key, KeyCode, ModifiersState, PhysicalKey};
use winit::window::{Fullscreen, Icon, Window, WindowId};

use super::clock::{Beat, Clock};
use super::soft::Soft;
use super::watch::Watch;
use super::{Ended, Options, Painter, Stats};
use crate::desktop::speaker::Speaker;
use crate::files::{Files, printable};
use crate::input::Signal;
use crate::input::pads::Pads;
use crate::map::Picture;
use crate::paint::{Canvas, DrawList};
use crate::screens::App;

pub struct Host<'s> {
    app: App,
    options: Options,
    painter: Option<Box<dyn Painter>>,
    stats: Option<&'s mut Stats>,
    canvas: Canvas,
    /// What the window shows. A frame that would be the same is not painted.
    shown: DrawList,
    is_stale: bool,
    is_hidden: bool,
    is_full_screen: bool,
    clock: Clock,
    speaker: Option<Speaker>,
    /// Opened after the first frame, which they would only delay.
    extras: Option<(Option<Pads>, Option<Watch>)>,
    modifiers: ModifiersState,
    pointer: DVec2,
    failure: Option<anyhow::Error>,
}

impl<'s> Host<'s> {
    pub fn new(
        app: App,
        options: Options,
        painter: Option<Box<dyn Painter>>,
        stats: Option<&'s mut Stats>,
    ) -> Self {
        Self {
            app,
            speaker: (!options.is_muted).then(|| Speaker::open(options.warn)),
            options,
            painter,
            stats,
            canvas: Canvas::default(),
            shown: DrawList::default(),
            is_stale: true,
            is_hidden: false,
            is_full_screen: false,
            clock: Clock::new(Instant::now()),
            extras: None,
            modifiers: ModifiersState::empty(),
            pointer: DVec2::ZERO,
            failure: None,
        }
    }

    pub fn end(self) -> Result<Ended> {
        let painter = self
            .painter
            .filter(|_| self.options.keeps_last_frame && self.shown.size != IVec2::ZERO);
        let pixels = painter.map(|painter| painter.read_back(&self.shown)).transpose()?;
        let last_frame = pixels.map(|pixels| Picture { size: self.shown.size, pixels });
        Ok(Ended { app: self.app, last_frame, failure: self.failure })
    }

    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let title = printable(self.app.game().title.as_deref().unwrap_or("Tilehop"));
        let painter = match self.painter.take() {
            Some(painter) => painter,
            None => Box::new(Soft::open(events, &self.options, &title)?),
        };
        let window = painter.window();
        window.set_title(&title);
        window.set_window_icon(icon());
        self.clock = Clock::new(Instant::now());
        self.fit(window);
        self.painter = Some(painter);
        Ok(())
    }

    fn fit(&mut self, window: &Window) {
        self.app.viewport().size = UVec2::from(<[u32; 2]>::from(window.inner_size())).as_ivec2();
        let rate = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.clock.set_refresh_rate(f64::from(rate.unwrap_or(0)) / 1000.0);
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(code) = event.physical_key else { return };
        let is_down = event.state.is_pressed();
        if let (Key::Character(letter), true) = (&event.logical_key, self.modifiers.is_empty()) {
            self.app.learn_letter(code, letter);
        }
        match code {
            _ if event.repeat => {}
            KeyCode::Enter if is_down && self.modifiers.alt_key() => self.app.toggle_full_screen(),
            _ => self.app.signal(Signal::Key(code, is_down)),
        }
    }

    fn frame(&mut self, beat: &Beat, began: Instant) -> Result<()> {
        if let Some((pads, watch)) = &mut self.extras {
            std::iter::from_fn(|| pads.as_mut()?.next_signal())
                .for_each(|signal| self.app.signal(signal));
            if watch.as_mut().is_some_and(|watch| watch.has_changed(&self.app.game().files, began))
            {
                self.app.reload();
            }
        }
        let ticking = Instant::now();
        (0..beat.ticks).for_each(|_| self.app.tick());
        let tick_time = ticking.elapsed().checked_div(beat.ticks);
        self.pass_on_effects();

        let is_seen =
            !self.is_hidden && self.app.viewport().size.min_element() > 0 && !self.app.is_over();
        let Some(painter) = self.painter.as_mut().filter(|_| is_seen) else { return Ok(()) };
        self.app.draw(&mut self.canvas, beat.blend);
        if std::mem::take(&mut self.is_stale)
            || self.options.is_uncapped
            || self.canvas.list != self.shown
        {
            painter.paint(&self.canvas.list)?;
            std::mem::swap(&mut self.shown, &mut self.canvas.list);
            self.app.note_frame_time(began.elapsed().as_secs_f64() * 1000.0);
            self.stats
                .iter_mut()
                .for_each(|stats| stats.frame(began, tick_time, painter.last_batch()));
        }
        self.extras.get_or_insert_with(|| {
            let failed =
                |error| (self.options.warn)(&format!("saves will not be reloaded: {error}"));
            (
                Pads::open(),
                self.options.reloads.then(|| Watch::new().map_err(failed).ok()).flatten(),
            )
        });
        Ok(())
    }

    /// Sends what the game has asked for to the speaker, the pad, the terminal and the window.
    fn pass_on_effects(&mut self) {
        for order in self.app.take_sounds() {
            self.speaker.iter().for_each(|speaker| speaker.send(order.clone()));
        }
        if let (Some(strength), Some((Some(pads), _))) = (self.app.take_rumble(), &mut self.extras)
        {
            pads.rumble(strength);
        }
        self.app.take_warnings().iter().for_each(|warning| (self.options.warn)(warning));
        let wanted = self.app.settings().full_screen;
        // A size that was asked for outweighs the setting until that is changed.
        let is_overruled = self.options.size.is_some() && self.extras.is_none();
        if std::mem::replace(&mut self.is_full_screen, wanted) != wanted && !is_overruled {
            for window in self.painter.iter().map(|painter| painter.window()) {
                window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
            }
        }
    }

    fn check(&mut self, events: &ActiveEventLoop, result: Result<()>) {
        self.failure = self.failure.take().or(result.err());
        if self.failure.is_some() || self.app.is_over() {
            events.exit();
        }
    }
}

impl ApplicationHandler for Host<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let opened = self.open(events);
        self.check(events, opened);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, mut event: WindowEvent) {
        // A GPU painter that failed leaves a window behind, whose end is not ours.
        let Some(mut painter) = self.painter.take_if(|painter| painter.window().id() == id) else {
            return;
        };
        painter.notice(&mut event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => self.fit(painter.window()),
            WindowEvent::RedrawRequested => self.is_stale = true,
            WindowEvent::Occluded(is_hidden) => (self.is_hidden, self.is_stale) = (is_hidden, true),
            WindowEvent::Focused(has) => self.app.signal(Signal::Focus(has)),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Keys that were down as the focus came were meant for another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = DVec2::new(position.x, position.y)
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. }
                if state.is_pressed() =>
            {
                self.app.click(self.pointer)
            }
            _ => {}
        }
        self.painter = Some(painter);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let (now, is_uncapped) = (Instant::now(), self.options.is_uncapped);
        let beat = if is_uncapped {
            Some(Beat { ticks: 1, blend: 1.0 })
        } else {
            self.clock.beat(now, self.app.pace())
        };
        if let Some(beat) = beat.filter(|_| !events.exiting()) {
            let shown = self.frame(&beat, now);
            self.check(events, shown);
        }
        events.set_control_flow(if is_uncapped {
            ControlFlow::Poll
        } else {
            ControlFlow::WaitUntil(self.clock.due)
        });
    }
}

fn icon() -> Option<Icon> {
    let path = Path::new("resources/icon.png");
    let Picture { size, pixels } =
        Picture::decode(path, &Files::embedded().read(path).ok()?, None).ok()?;
    Icon::from_rgba(
        pixels.into_iter().flat_map(|pixel| pixel.to_rgba()).collect(),
        size.x as u32,
        size.y as u32,
    )
    .ok()
}
