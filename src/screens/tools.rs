//! An author's tools, each a function key away while a level is played.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use glam::{DVec2, ivec2};
use winit::keyboard::KeyCode;

use super::Session;
use crate::input::Source;
use crate::level::Level;
use crate::level::units::{cell_of, seconds};
use crate::prove::{self, Aim, Proof, Verdict};
use crate::scene::overlay::{self, Pen};
use crate::scene::ui::{Align, LINE, Ui};
use crate::scene::{View, palette};
use crate::world::Buttons;

const LEGEND: &str =
    "F1 overlay   F2 free camera   F3 freeze   F4 step   F5 route   click: put the hero";
const SEARCH_TIME: Duration = Duration::from_secs(20);
/// Views a tick at which the free camera flies.
const FLIGHT: f64 = 0.025;

enum Route {
    Hidden,
    /// To be searched for at the next tick.
    Wanted,
    /// The search stops once `_token` is dropped.
    Sought {
        answer: Receiver<Proof>,
        _token: Arc<()>,
    },
    Found(Proof),
}

pub struct Tools {
    is_enabled: bool,
    shows_overlay: bool,
    /// With the ticks that have been asked for, one at a time.
    frozen: Option<u32>,
    route: Route,
    frame_millis: f64,
}

impl Tools {
    pub fn new(is_enabled: bool) -> Self {
        Self {
            is_enabled,
            shows_overlay: false,
            frozen: None,
            route: Route::Hidden,
            frame_millis: 0.0,
        }
    }

    pub fn begin(&mut self) {
        self.frozen = None;
        self.forget_route();
    }

    pub fn forget_route(&mut self) {
        if !matches!(self.route, Route::Hidden) {
            self.route = Route::Wanted;
        }
    }

    pub fn note_frame_time(&mut self, millis: f64) {
        self.frame_millis += (millis - self.frame_millis) * 0.05;
    }
}

pub fn press(session: &mut Session, source: Source) {
    let view = session.attempt.as_ref().map(|attempt| session.view(attempt, 1.0));
    let tools = &mut session.tools;
    let (Source::Key(key), Some(attempt), true) = (source, &mut session.attempt, tools.is_enabled)
    else {
        return;
    };
    match key {
        KeyCode::F1 => tools.shows_overlay ^= true,
        KeyCode::F2 => {
            attempt.stage.free_centre =
                attempt.stage.free_centre.xor(view.map(|view| view.area().centre()))
        }
        KeyCode::F3 => tools.frozen = tools.frozen.xor(Some(0)),
        KeyCode::F4 => tools.frozen = Some(tools.frozen.unwrap_or(0) + 1),
        KeyCode::F5 => {
            tools.route =
                if matches!(tools.route, Route::Hidden) { Route::Wanted } else { Route::Hidden }
        }
        _ => {}
    }
    attempt.is_altered |= tools.frozen.is_some();
}

/// Puts the hero down at a place in the window. A click only to focus it must not, so this works
/// while the overlay or the free camera is on.
pub fn click(session: &mut Session, at: DVec2) {
    let view = session.attempt.as_ref().map(|attempt| session.view(attempt, 1.0));
    let (Some(attempt), Some(view), true) = (&mut session.attempt, view, session.is_in_level)
    else {
        return;
    };
    let feet = attempt.world.level.scale().dots(view.to_map(at));
    if (session.tools.shows_overlay || attempt.stage.free_centre.is_some())
        && attempt.world.place_hero(feet)
    {
        attempt.is_altered = true;
        if attempt.stage.free_centre.take().is_some() {
            attempt.stage.cut_to(&attempt.world);
        }
        attempt.stage.hold(&attempt.world);
    }
}

/// The buttons that reach the hero this tick, or `None` if the world stands still.
pub fn tick(session: &mut Session, held: Buttons) -> Option<Buttons> {
    let (tools, attempt) = (&mut session.tools, session.attempt.as_mut()?);
    match &tools.route {
        Route::Wanted => tools.route = seek(Arc::clone(&attempt.world.level)),
        Route::Sought { answer, .. } => {
            answer.try_recv().into_iter().for_each(|proof| tools.route = Route::Found(proof))
        }
        _ => {}
    }
    if let Some(centre) = &mut attempt.stage.free_centre {
        *centre +=
            held.direction().as_dvec2() * session.viewport.span(&attempt.world.level).y * FLIGHT;
    }
    match &mut tools.frozen {
        None if attempt.stage.free_centre.is_none() => return Some(held),
        Some(steps @ 1..) => {
            *steps -= 1;
            return Some(held);
        }
        _ => attempt.stage.hold(&attempt.world),
    }
    None
}

fn seek(level: Arc<Level>) -> Route {
    let (token, (sender, answer)) = (Arc::new(()), mpsc::channel());
    let (wanted, deadline) = (Arc::downgrade(&token), Instant::now() + SEARCH_TIME);
    std::thread::spawn(move || {
        let mut keep_going = || wanted.strong_count() > 0 && Instant::now() < deadline;
        let _ = sender.send(prove::prove(&level, Aim::Goal, &[], &mut keep_going));
    });
    Route::Sought { answer, _token: token }
}

pub fn draw(session: &Session, ui: &mut Ui, view: View) {
    let (tools, Some(attempt)) = (&session.tools, &session.attempt) else { return };
    let world = &attempt.world;
    let mut lines = Vec::new();
    if tools.shows_overlay {
        overlay::draw(ui.canvas, &attempt.stage, world, view);
        let cell = cell_of(world.hero.body.rect.centre());
        lines.push(LEGEND.into());
        lines.push(format!(
            "frame {:.2} ms   tick {}   column {}, row {}",
            tools.frame_millis, world.tick, cell.x, cell.y
        ));
    }
    lines.extend(
        attempt
            .stage
            .free_centre
            .map(|_| "Free camera: steer it, then click to put the hero; F2 returns".into()),
    );
    lines.extend(tools.frozen.map(|_| "Frozen: F4 steps, F3 goes on".into()));
    match &tools.route {
        Route::Hidden => {}
        Route::Found(proof) => {
            Pen { canvas: ui.canvas, level: &world.level, view }.verdict(proof);
            lines.push(match &proof.verdict {
                Verdict::Finishable(route) => {
                    format!("A route of {:.1} s", seconds(route.path.len() as u32))
                }
                other => format!("Search: {}", other.name()),
            });
        }
        _ => lines.push("Looking for a route…".into()),
    }
    let lines: Vec<&str> =
        lines.iter().flat_map(|line| ui.wrap(line, ui.size.x - 12).into_iter().rev()).collect();
    for (line, row) in lines.iter().zip(1..) {
        ui.outlined(
            line,
            ivec2(ui.size.x - 6, ui.size.y - 14 - row * LINE),
            Align::Right,
            1,
            palette::WHITE,
        );
    }
}
