use std::convert::Infallible;

use glam::ivec2;

use super::*;
use crate::input::{Key, Signal};
use crate::level::Game;
use crate::save::Saves;
use crate::scene::Viewport;
use crate::screens::Setup;

/// A host whose clock moves only when it is told to.
#[derive(Default)]
struct Fake {
    now: Duration,
    painted: usize,
    jobs: usize,
}

impl Host for Fake {
    type Error = Infallible;

    fn now(&self) -> Duration {
        self.now
    }

    fn poll(&mut self, _app: &mut App) {}

    fn handle(&mut self, request: Request) {
        self.jobs += usize::from(matches!(request, Request::Run(_)));
    }

    fn paint(&mut self, _list: &DrawList) -> Result<(), Infallible> {
        self.painted += 1;
        Ok(())
    }
}

/// How many of the next `count` frames are painted.
fn painted(frames: &mut FrameLoop, host: &mut Fake, count: usize) -> usize {
    for _ in 0..count {
        host.now = frames.due().unwrap_or_default();
        frames.frame(host).unwrap();
    }
    std::mem::take(&mut host.painted)
}

#[test]
fn only_frames_that_are_due_seen_and_different_are_painted_and_requests_reach_the_host() {
    let setup = Setup {
        saves: Saves::in_memory(),
        viewport: Viewport { size: ivec2(320, 240), zoom: None },
        level: Some(0),
        replay: None,
        records: false,
        has_tools: true,
        can_quit: true,
    };
    let app = App::new(Game::campaign().unwrap(), setup).unwrap();
    let frames = &mut FrameLoop::new(app, Pacing::RealTime);
    let host = &mut Fake::default();
    frames.app.signal(Signal::Key(Key::F5, true));
    assert_eq!(painted(frames, host, 1), 1);
    assert_eq!(host.jobs, 1);
    assert_eq!(frames.frame(host), Ok(Frame::NotDue));

    frames.app.signal(Signal::Key(Key::Escape, true));
    assert_eq!(painted(frames, host, 10), 1);
    frames.set_hidden(true);
    assert_eq!(painted(frames, host, 10), 0);
    frames.set_hidden(false);
    assert_eq!(painted(frames, host, 10), 1);
}
