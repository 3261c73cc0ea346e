//! Playing by the keys that each sort of terminal sends.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use glam::DVec2;

use super::super::keyboard::Keyboard;
use super::{SMALL, app};
use crate::screens::App;
use crate::testing::plan;

const JUMP: KeyCode = KeyCode::Char(' ');

struct Typist {
    app: App,
    keyboard: Keyboard,
    ticks: u32,
    /// The hero's feet after each tick, in tiles.
    trace: Vec<DVec2>,
}

impl Typist {
    /// `floor` has four empty rows over it.
    fn on(floor: &str) -> Self {
        let app = app(&plan(&format!(".|.|.|.P|{floor}")), SMALL);
        let mut typist = Self { app, keyboard: Keyboard::default(), ticks: 0, trace: Vec::new() };
        typist.wait(5).trace.clear();
        typist
    }

    fn on_a_plain() -> Self {
        Self::on(&"#".repeat(80))
    }

    fn now(&self) -> Duration {
        Duration::from_secs(1) * self.ticks / 60
    }

    fn send(&mut self, code: KeyCode, modifiers: KeyModifiers, kind: KeyEventKind) -> &mut Self {
        let now = self.now();
        self.keyboard.take(KeyEvent::new_with_kind(code, modifiers, kind), &mut self.app, now);
        self
    }

    fn tap(&mut self, code: KeyCode) -> &mut Self {
        self.send(code, KeyModifiers::NONE, KeyEventKind::Press)
    }

    fn shifted(&mut self, code: KeyCode) -> &mut Self {
        self.send(code, KeyModifiers::SHIFT, KeyEventKind::Press)
    }

    /// A key that repeats every other tick, from `delay` until `ticks`.
    fn hold(&mut self, code: KeyCode, delay: u32, ticks: u32) -> &mut Self {
        self.tap(code).wait(delay);
        for _ in 0..(ticks - delay) / 2 {
            self.tap(code).wait(2);
        }
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            let now = self.now();
            self.keyboard.update(&mut self.app, now);
            self.app.tick();
            self.ticks += 1;
            self.trace.push(self.feet());
        }
        self
    }

    fn feet(&self) -> DVec2 {
        DVec2::from(self.app.world().unwrap().position()) / 16.0
    }

    fn never_stood_still(&self, since: usize) -> bool {
        self.trace[since..].windows(2).all(|pair| pair[1].x > pair[0].x)
    }

    fn height(&self) -> f64 {
        4.0 - self.trace.iter().map(|feet| feet.y).fold(f64::MAX, f64::min)
    }

    fn deaths(&self) -> u32 {
        self.app.world().unwrap().progress.deaths()
    }
}

#[test]
fn a_held_direction_runs_without_a_break_and_stops_soon_after_it_is_let_go() {
    let mut typist = Typist::on_a_plain();
    let released = typist.hold(KeyCode::Right, 30, 90).feet().x;
    assert!(typist.never_stood_still(2));
    assert!(typist.wait(60).feet().x - released < 1.5);
}

#[test]
fn the_keyboards_own_delay_is_learnt_from_the_first_hold() {
    let mut slow = Typist::on_a_plain();
    slow.hold(KeyCode::Right, 44, 60).wait(30).trace.clear();
    assert!(slow.hold(KeyCode::Right, 44, 60).never_stood_still(2));

    let mut quick = Typist::on_a_plain();
    let start = quick.hold(KeyCode::Right, 12, 30).wait(30).feet().x;
    assert!(quick.tap(KeyCode::Right).wait(60).feet().x - start < 3.0);
}

#[test]
fn a_running_jump_clears_a_gap_though_the_direction_has_stopped_repeating() {
    let mut typist = Typist::on("#########.....##");
    typist.hold(KeyCode::Right, 30, 44).tap(JUMP).wait(120);
    assert!(typist.feet().x > 14.0 && typist.deaths() == 0, "{}", typist.feet());
}

#[test]
fn a_jump_is_full_unless_shift_is_held_or_down_cuts_it() {
    assert!(Typist::on_a_plain().tap(JUMP).wait(60).height() > 3.0);
    assert!(Typist::on_a_plain().shifted(KeyCode::Char('Z')).wait(60).height() < 1.5);
    let cut = Typist::on_a_plain().tap(JUMP).wait(7).tap(KeyCode::Down).wait(60).height();
    assert!((1.5..3.0).contains(&cut), "{cut}");
}

#[test]
fn shift_takes_a_small_step_and_down_stops_a_run() {
    let step = Typist::on_a_plain().shifted(KeyCode::Right).wait(60).feet().x - 1.5;
    assert!((0.1..1.0).contains(&step), "{step}");
    let mut typist = Typist::on_a_plain();
    let stopped = typist.tap(KeyCode::Right).wait(12).tap(KeyCode::Down).feet().x;
    assert!(typist.wait(60).feet().x - stopped < 0.6);
}

#[test]
fn a_tap_stops_at_an_edge_and_a_hold_goes_over_it() {
    let ledge = "####......#";
    let mut tapped = Typist::on(ledge);
    assert!(tapped.tap(KeyCode::Right).wait(90).feet().x > 2.5 && tapped.deaths() == 0);
    assert_eq!(Typist::on(ledge).hold(KeyCode::Right, 30, 50).wait(40).deaths(), 1);
}

#[test]
fn a_restart_key_that_is_held_is_one_press() {
    let restart = KeyCode::Char('r');
    let mut typist = Typist::on_a_plain();
    let ticks = |typist: &mut Typist| typist.wait(20).app.world().unwrap().tick().0;
    assert!(ticks(typist.wait(2000).hold(restart, 30, 60)) > 2000);
    assert!(ticks(typist.tap(restart)) < 20);
}

#[test]
fn where_releases_are_reported_a_key_is_down_for_just_as_long_as_it_is_held() {
    let mut typist = Typist::on_a_plain();
    typist.send(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
    typist.tap(KeyCode::Right).wait(100).tap(JUMP).wait(1);
    typist.send(JUMP, KeyModifiers::NONE, KeyEventKind::Release).wait(100);
    assert!(typist.never_stood_still(2) && (0.5..1.5).contains(&typist.height()));
    let released = typist.send(KeyCode::Right, KeyModifiers::NONE, KeyEventKind::Release).feet().x;
    assert!(typist.wait(60).feet().x - released < 0.6);
}
