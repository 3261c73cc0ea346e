//! The mouse, and a finger on a menu. Places are in the window's pixels.

use glam::{DVec2, IVec2};

use super::{App, menu, tools};
use crate::input::{MenuAction, Press};

/// More than this in one turn of the wheel is a fling, and counts as this.
const MOST_NOTCHES: f64 = 12.0;

#[derive(Default)]
pub struct Pointer {
    /// Whether it has hold of a slider.
    is_dragging: bool,
    /// The part of a notch by which the wheel has turned, as a touchpad's does.
    turned: f64,
}

impl App {
    fn in_units(&self, at: DVec2) -> IVec2 {
        (at / f64::from(self.ui_scale))
            .floor()
            .clamp(DVec2::splat(-1e6), DVec2::splat(1e6))
            .as_ivec2()
    }

    /// The mouse has moved. Returns what a click there would mean.
    pub fn point(&mut self, at: DVec2) -> Option<MenuAction> {
        let at = self.in_units(at);
        self.session.pointer = Some(at);
        let screen = self.stack.last_mut()?;
        if self.pointer.is_dragging {
            screen.drag(&mut self.session, at);
            return Some(MenuAction::Confirm);
        }
        menu::prompt_at(&self.session, at).or_else(|| screen.point(&mut self.session, at))
    }

    /// Takes hold of the slider at `at`, if there is one, which follows the mouse until `release`.
    pub fn grab(&mut self, at: DVec2) -> bool {
        let place = self.in_units(at);
        self.release();
        if !self.stack.last().is_some_and(|screen| screen.is_slider_at(place)) {
            return false;
        }
        self.point(at);
        self.pointer.is_dragging = true;
        self.point(at);
        true
    }

    pub fn release(&mut self) {
        self.pointer.is_dragging = false;
    }

    /// A click or a tap.
    pub fn click(&mut self, at: DVec2) {
        self.session.catch_up();
        if self.grab(at) {
            return self.release();
        }
        match self.point(at) {
            Some(action) => self.act(action),
            None => tools::click(&mut self.session, at),
        }
    }

    /// A click of the other button.
    pub fn click_back(&mut self) {
        self.act(MenuAction::Back);
    }

    /// The wheel has turned, downward if `notches` is positive. It works a slider that it is over.
    pub fn turn_wheel(&mut self, notches: f64) {
        let turned = (self.pointer.turned + notches).clamp(-MOST_NOTCHES, MOST_NOTCHES);
        self.pointer.turned = if turned.is_finite() { turned.fract() } else { 0.0 };
        if turned.abs() < 1.0 {
            return;
        }
        let (Some(screen), at) = (self.stack.last_mut(), self.session.pointer) else { return };
        let slider = at.filter(|at| screen.is_slider_at(*at));
        if let Some(at) = slider {
            screen.point(&mut self.session, at);
        }
        let action = match (slider.is_some(), turned > 0.0) {
            (true, true) => MenuAction::Left,
            (true, false) => MenuAction::Right,
            (false, true) => MenuAction::Down,
            (false, false) => MenuAction::Up,
        };
        for _ in 0..turned.abs() as u32 {
            self.act(action);
        }
    }

    fn act(&mut self, action: MenuAction) {
        self.ask(|screen, session| screen.press(session, Press::of_pointer(action)));
    }
}
