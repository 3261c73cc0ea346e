//! An author's tools, each a function key away while a level is played.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use glam::{DVec2, ivec2};

use super::session::Job;
use super::{Session, inspector};
use crate::input::{Key, PhysicalInput};
use crate::level::guess::explain::Finding;
use crate::level::units::Ticks;
use crate::level::{Game, Level};
use crate::prove::{self, Aim, Proof, SavedReplays, Verdict};
use crate::scene::View;
use crate::scene::overlay::{self, Pen};
use crate::scene::theme::Tone;
use crate::scene::ui::{Align, LINE, Ui};
use crate::world::Buttons;

/// From the bottom up. Each fits the narrowest screen.
const LEGEND: [&str; 2] =
    ["F3 freeze   F4 step   F5 route", "F1 overlay   F2 free camera   click: explain, go"];
const SEARCH_TIME: Duration = Duration::from_secs(20);
/// Views a tick at which the free camera flies.
const FLIGHT: f64 = 0.025;

enum RouteSearch {
    Hidden,
    /// To be searched for at the next tick.
    Wanted,
    /// The search stops once `_token` is dropped.
    Running {
        answer: Receiver<Proof>,
        _token: Arc<()>,
    },
    Found(Box<Proof>),
}

pub struct Tools {
    is_enabled: bool,
    shows_overlay: bool,
    /// With the ticks that have been asked for, one at a time.
    frozen: Option<u32>,
    route: RouteSearch,
    frame_millis: f64,
    /// In pixels: the place that the overlay explains, and what was there.
    pub inspected: Option<(DVec2, Finding)>,
}

impl Tools {
    pub fn new(is_enabled: bool) -> Self {
        Self {
            is_enabled,
            shows_overlay: false,
            frozen: None,
            route: RouteSearch::Hidden,
            frame_millis: 0.0,
            inspected: None,
        }
    }

    /// F5 is left out, as a host that has a use of its own for it has no prover.
    pub fn answers_to(&self, key: Key) -> bool {
        self.is_enabled && matches!(key, Key::F1 | Key::F2 | Key::F3 | Key::F4)
    }

    pub fn is_enabled(&self) -> bool {
        self.is_enabled
    }

    pub fn begin(&mut self) {
        self.inspected = None;
        self.frozen = None;
        self.forget_route();
    }

    pub fn forget_route(&mut self) {
        if !matches!(self.route, RouteSearch::Hidden) {
            self.route = RouteSearch::Wanted;
        }
    }

    pub fn note_frame_time(&mut self, millis: f64) {
        self.frame_millis += (millis - self.frame_millis) * 0.05;
    }
}

pub fn press(session: &mut Session, physical: PhysicalInput) {
    let PhysicalInput::Key(key) = physical else { return };
    let view = session.level.attempt().map(|attempt| session.view(attempt, 1.0));
    let tools = &mut session.tools;
    let Some(attempt) = session.level.attempt_mut().filter(|_| tools.is_enabled) else { return };
    match key {
        Key::F1 => tools.shows_overlay = !tools.shows_overlay,
        Key::F2 if attempt.stage.free_centre.is_some() => attempt.stage.free_centre = None,
        Key::F2 => attempt.stage.free_centre = view.map(|view| view.area().centre()),
        Key::F3 if tools.frozen.is_some() => tools.frozen = None,
        Key::F3 => tools.frozen = Some(0),
        Key::F4 => tools.frozen = Some(tools.frozen.unwrap_or(0) + 1),
        Key::F5 if matches!(tools.route, RouteSearch::Hidden) => tools.route = RouteSearch::Wanted,
        Key::F5 => tools.route = RouteSearch::Hidden,
        _ => {}
    }
    if tools.frozen.is_some() {
        attempt.mark_altered();
    }
}

/// Puts the hero down at a place in the window. A click only to focus it must not, so this works
/// while the overlay or the free camera is on.
pub fn click(session: &mut Session, at: DVec2) {
    let Some(view) = session.level.attempt().map(|attempt| session.view(attempt, 1.0)) else {
        return;
    };
    let Some(attempt) = session.level.in_play_mut() else { return };
    let pixel = view.to_map(at);
    if session.tools.shows_overlay {
        let finding = inspector::inspect(&attempt.world, pixel);
        let is_harmless = finding.as_ref().is_none_or(inspector::is_harmless);
        session.tools.inspected = finding.map(|finding| (pixel, finding));
        if !is_harmless {
            return;
        }
    }
    let feet = attempt.world.level.scale().dots(pixel);
    if (session.tools.shows_overlay || attempt.stage.free_centre.is_some())
        && attempt.world.place_hero(feet)
    {
        attempt.mark_altered();
        if attempt.stage.free_centre.take().is_some() {
            attempt.stage.cut_to(&attempt.world);
        }
        attempt.stage.hold(&attempt.world);
    }
}

/// Explains the same place again, as the level now has it.
pub fn inspect_again(session: &mut Session) {
    let (Some((pixel, _)), Some(attempt)) =
        (session.tools.inspected.take(), session.level.attempt())
    else {
        return;
    };
    session.tools.inspected = inspector::inspect(&attempt.world, pixel).map(|found| (pixel, found));
}

/// The buttons that reach the hero this tick, or `None` if the world stands still.
pub fn tick(session: &mut Session, held: Buttons) -> Option<Buttons> {
    let tools = &mut session.tools;
    let attempt = session.level.attempt_mut()?;
    match &tools.route {
        // A player is built without the prover.
        RouteSearch::Wanted if !cfg!(feature = "authoring") => tools.route = RouteSearch::Hidden,
        RouteSearch::Wanted => {
            let (search, job) = start_search(Arc::clone(&attempt.world.level), &session.game);
            tools.route = search;
            session.outbox.run(job);
        }
        RouteSearch::Running { answer, .. } => {
            if let Ok(proof) = answer.try_recv() {
                tools.route = RouteSearch::Found(Box::new(proof));
            }
        }
        RouteSearch::Hidden | RouteSearch::Found(_) => {}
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

/// A search that is under way once the host runs the job.
fn start_search(level: Arc<Level>, game: &Game) -> (RouteSearch, Job) {
    let files = game.unwatched().files;
    let (hints, _) = SavedReplays::beside(&files, [&level.map.path]).load(&files, &level.map.path);
    let (sender, answer) = mpsc::channel();
    let token = Arc::new(());
    let wanted = Arc::downgrade(&token);
    let work = Box::new(move |has_time: &dyn Fn() -> bool| {
        let mut keep_going = || wanted.strong_count() > 0 && has_time();
        let _ = sender.send(prove::prove(&level, Aim::Everything, &hints, &mut keep_going));
    });
    (RouteSearch::Running { answer, _token: token }, Job { time_limit: SEARCH_TIME, work })
}

pub fn draw(session: &Session, ui: &mut Ui, view: View) {
    let Some(attempt) = session.level.attempt() else { return };
    let tools = &session.tools;
    let world = &attempt.world;
    let mut lines = Vec::new();
    if tools.shows_overlay {
        overlay::draw(ui.canvas, &attempt.stage, world, view);
        overlay::list_flags(ui, world);
        if let Some((_, finding)) = &tools.inspected {
            inspector::draw(finding, ui);
        }
        lines.extend(LEGEND.map(String::from));
        lines.push(format!(
            "frame {:.2} ms   tick {}   {}",
            tools.frame_millis,
            world.tick().0,
            crate::level::notes::cell_in_words(&world.level, world.player.feet() - glam::IVec2::Y)
        ));
    }
    if attempt.stage.free_centre.is_some() {
        lines.push("Free camera: steer it, then click to put the hero; F2 returns".into());
    }
    if tools.frozen.is_some() {
        lines.push("Frozen: F4 steps, F3 goes on".into());
    }
    match &tools.route {
        RouteSearch::Hidden => {}
        RouteSearch::Found(proof) => {
            Pen { canvas: ui.canvas, level: &world.level, view }.verdict(proof);
            lines.push(match &proof.verdict {
                Verdict::Finishable(route) => {
                    format!("A route of {:.1} s", Ticks(route.path.len() as u32).seconds())
                }
                other => format!("Search: {}", other.name()),
            });
            if let Ok(Some(tightest)) = proof.tightest {
                lines.push(format!("Orange ring: the tightest press, {} ticks", tightest.ticks));
            }
            if proof.traps.as_ref().is_ok_and(|traps| !traps.is_empty()) {
                lines.push("Red cross: a trap".into());
            }
            lines.extend(proof.advice.iter().map(|it| format!("It can be finished with {it}")));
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
            Tone::HudText,
        );
    }
}
