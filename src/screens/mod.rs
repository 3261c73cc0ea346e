//! The game as one state machine. A screen takes presses and ticks, says where to `Go`, and draws
//! over the level that is on stage. No screen knows of a window, so tests drive them directly.

mod attempt;
mod controls;
mod ending;
mod instructions;
mod levels;
mod menu;
mod options;
mod pause;
mod play;
mod results;
mod session;
mod setback;
#[cfg(test)]
mod tests;
mod title;
mod tools;

use glam::DVec2;
use session::Session;
pub use session::{Setup, Start};
use winit::keyboard::KeyCode;

use crate::files::Problem;
use crate::input::{Action, Press, Signal, Source};
use crate::level::Game;
use crate::paint::Canvas;
use crate::save::Settings;
use crate::scene::Viewport;
use crate::scene::ui::Ui;
use crate::sound::SoundCommand;
use crate::world::Replay;

/// Ticks over which a new scene comes out of the dark.
const FADE: u32 = 16;

/// Where a screen leads.
enum Go {
    Stay,
    /// To a screen that returns to this one.
    Into(Box<dyn Screen>),
    Back,
    /// To a screen that there is no way back from.
    On(Box<dyn Screen>),
    Title,
    Level(Start),
    Quit,
}

trait Screen {
    fn press(&mut self, session: &mut Session, press: Press) -> Go;

    fn tick(&mut self, _session: &mut Session) -> Go {
        Go::Stay
    }

    /// The player has lost hold of the game.
    fn interrupt(&mut self, _session: &mut Session) -> Go {
        Go::Stay
    }

    /// The game's files have been read again.
    fn reloaded(&mut self, _session: &mut Session) -> Go {
        Go::Stay
    }

    /// Whether the level runs under it. If not, the level is drawn as it was at its last tick.
    fn is_live(&self) -> bool {
        false
    }

    fn draw(&self, session: &Session, ui: &mut Ui, blend: f64);

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap()
    }
}

/// The whole game, short of a window and a sound device.
pub struct App {
    session: Session,
    /// The last is the one that is shown. With none, the game is over.
    stack: Vec<Box<dyn Screen>>,
    fade: u32,
}

impl App {
    pub fn new(game: Game, setup: Setup) -> Result<Self, Problem> {
        let asked = setup.level.or((game.is_single_map || setup.replay.is_some()).then_some(0));
        let mut app = Self { session: Session::new(game, setup)?, stack: Vec::new(), fade: 0 };
        match asked {
            Some(index) => {
                app.session.begin(Start { index, score: 0 })?;
                app.stack.push(Box::new(play::Play));
            }
            None => app.go(Go::Title),
        }
        Ok(app)
    }

    fn go(&mut self, go: Go) {
        if matches!(go, Go::Stay) {
            return;
        }
        if matches!(go, Go::On(_) | Go::Title | Go::Level(_) | Go::Quit) {
            self.stack.clear();
        }
        if matches!(go, Go::Title | Go::Level(_)) {
            self.fade = FADE;
        }
        self.session.input.swallow();
        match go {
            Go::Into(screen) | Go::On(screen) => self.stack.push(screen),
            Go::Back => _ = self.stack.pop(),
            Go::Title => self.stack.push(Box::new(title::Title::new(&mut self.session))),
            Go::Level(start) => self.stack.push(match self.session.begin(start) {
                Ok(()) => Box::new(play::Play),
                Err(problem) => {
                    Box::new(setback::Setback::broken(&mut self.session, start, problem))
                }
            }),
            Go::Stay | Go::Quit => {}
        }
    }

    fn ask(&mut self, question: impl FnOnce(&mut dyn Screen, &mut Session) -> Go) {
        if let Some(screen) = self.stack.last_mut() {
            let go = question(screen.as_mut(), &mut self.session);
            self.go(go);
        }
    }

    pub fn signal(&mut self, signal: Signal) {
        for action in self.session.input.take(signal, &self.session.saves.settings.controls) {
            match action {
                Action::Press(Press { source: Source::Key(KeyCode::F11), .. }) => {
                    self.toggle_full_screen()
                }
                Action::Press(press) => self.ask(|screen, session| screen.press(session, press)),
                Action::Interrupt => self.ask(|screen, session| screen.interrupt(session)),
            }
        }
    }

    pub fn toggle_full_screen(&mut self) {
        let wanted = !self.settings().full_screen;
        self.session.change_settings(move |settings| settings.full_screen = wanted);
    }

    /// Notes that the key in the place `key` has `letter` on it.
    pub fn learn_letter(&mut self, key: KeyCode, letter: &str) {
        self.session.learn_letter(key, letter);
    }

    /// A click at a place in the window.
    pub fn click(&mut self, at: DVec2) {
        tools::click(&mut self.session, at);
    }

    pub fn tick(&mut self) {
        self.fade = self.fade.saturating_sub(1);
        self.session.tick();
        if let Some(press) = self.session.input.repeat() {
            self.ask(|screen, session| screen.press(session, press));
        }
        self.ask(|screen, session| screen.tick(session));
    }

    /// Reads the game's files again, and goes on from where it is.
    pub fn reload(&mut self) {
        self.session.reload();
        self.ask(|screen, session| screen.reloaded(session));
    }

    /// Draws the moment `blend` of the way from the last tick but one to the last.
    pub fn draw(&self, canvas: &mut Canvas, blend: f64) {
        let Some(screen) = self.stack.last() else { return };
        let blend = if screen.is_live() { blend } else { 1.0 };
        self.session.draw_level(canvas, blend);
        let mut ui = Ui::new(canvas, &self.session.kit);
        screen.draw(&self.session, &mut ui, blend);
        ui.dim(f64::from(self.fade) / f64::from(FADE));
        self.session.banner().into_iter().for_each(|text| ui.banner(&text));
    }

    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    /// The share of sixty ticks a second at which it wants to run.
    pub fn pace(&self) -> f64 {
        let is_playing =
            self.stack.last().is_some_and(|screen| screen.is_live()) && self.session.is_in_level;
        if is_playing && self.session.allows_assists() { self.settings().pace() } else { 1.0 }
    }

    pub fn viewport(&mut self) -> &mut Viewport {
        &mut self.session.viewport
    }

    pub fn settings(&self) -> &Settings {
        &self.session.saves.settings
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    /// Tells the overlay how long the last frame took to make.
    pub fn note_frame_time(&mut self, millis: f64) {
        self.session.tools.note_frame_time(millis);
    }

    pub fn take_sounds(&mut self) -> Vec<SoundCommand> {
        std::mem::take(&mut self.session.sounds)
    }

    /// How hard the pad should shake, from 0 to 1.
    pub fn take_rumble(&mut self) -> Option<f32> {
        self.session.rumble.take()
    }

    /// What should also be said on the terminal.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.session.warnings)
    }

    /// The last attempt at the first level that was played, if it was being recorded.
    pub fn recording(&self) -> Option<&Replay> {
        self.session
            .recording
            .as_ref()
            .filter(|it| it.index.is_some() && !it.is_spoilt)
            .map(|it| &it.replay)
    }
}
