//! Ends the game once, from inside the event loop if that gives it the chance.

use anyhow::Result;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

use super::Ended;
use super::host::EventHandler;

pub struct Running<F> {
    handler: Option<EventHandler>,
    finish: Option<F>,
    result: Result<()>,
}

impl<F: FnOnce(Ended) -> Result<()>> Running<F> {
    pub fn new(handler: EventHandler, finish: F) -> Self {
        Self { handler: Some(handler), finish: Some(finish), result: Ok(()) }
    }

    pub fn into_result(mut self) -> Result<()> {
        self.end();
        self.result
    }

    fn end(&mut self) {
        if let (Some(handler), Some(finish)) = (self.handler.take(), self.finish.take()) {
            self.result = finish(handler.end());
        }
    }
}

impl<F: FnOnce(Ended) -> Result<()>> ApplicationHandler for Running<F> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some(handler) = &mut self.handler {
            handler.resumed(events);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if let Some(handler) = &mut self.handler {
            handler.window_event(events, id, event);
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, (): ()) {
        if let Some(handler) = &mut self.handler {
            handler.woken(events);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if let Some(handler) = &mut self.handler {
            handler.about_to_wait(events);
        }
    }

    fn exiting(&mut self, _events: &ActiveEventLoop) {
        self.end();
    }
}
