//! The game as one state machine. A screen takes presses and ticks, returns a `Transition`, and
//! draws over the level that is on stage. No screen knows of a window, a clock or a thread, so any
//! host can run them, and tests drive them directly.

mod broken_level;
mod confirm;
mod controls;
mod ending;
mod game_over;
mod inspector;
mod instructions;
mod levels;
mod loading;
mod menu;
mod offer;
mod options;
mod pause;
mod play;
mod pointer;
mod results;
mod saved_run;
mod session;
#[cfg(test)]
mod tests;
mod title;
mod tools;

use glam::IVec2;
use session::Session;
pub use session::{Grade, Job, Recorder, Request, Setup};

use crate::files::Problem;
use crate::input::{Control, Device, InputEvent, Key, MenuAction, PhysicalInput, Press, Signal};
use crate::level::units::Ticks;
use crate::level::{Game, Level};
use crate::paint::Canvas;
use crate::save::{LevelStart, Settings};
use crate::scene::theme::Effect;
use crate::scene::ui::Ui;
use crate::scene::{Assets, Viewport};
use crate::world::{Buttons, World};

/// Ticks over which a new scene comes out of the dark.
const FADE: u32 = 16;

/// Where a screen leads.
enum Transition {
    Stay,
    /// To a screen that returns to this one.
    Push(Box<dyn Screen>),
    Pop,
    /// To a screen that there is no way back from.
    Replace(Box<dyn Screen>),
    /// Back to the level that is being played.
    Resume,
    Title,
    /// To its start or, if it was left at a checkpoint, to the choice of going on from there.
    Level(LevelStart),
    /// To its saved checkpoint, or else its start.
    Continue(LevelStart),
    Quit,
}

/// What happens on entering a level that was left at a checkpoint.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IfSaved {
    Ask,
    Continue,
}

trait Screen {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition;

    fn tick(&mut self, _session: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Moves its cursor to what is at a place, in units, and says what a click there means.
    fn point(&mut self, _session: &mut Session, _at: IVec2) -> Option<MenuAction> {
        None
    }

    fn is_slider_at(&self, _at: IVec2) -> bool {
        false
    }

    /// Moves the slider under its cursor towards a place.
    fn drag(&mut self, _session: &mut Session, _to: IVec2) {}

    /// Whether the game's own backdrop stands behind it, and behind the screens that it opens.
    fn has_backdrop(&self) -> bool {
        false
    }

    /// The player has lost hold of the game.
    fn interrupt(&mut self, _session: &mut Session) -> Transition {
        Transition::Stay
    }

    /// The game's files have been read again.
    fn reloaded(&mut self, _session: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Whether the level runs under it. If not, the level is drawn as it was at its last tick.
    fn is_live(&self) -> bool {
        false
    }

    fn draw(&self, session: &Session, ui: &mut Ui, blend: f64);

    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap_or_default()
    }
}

/// The whole game, short of a host.
pub struct App {
    session: Session,
    /// The last is the one that is shown. With none, the game is over.
    stack: Vec<Box<dyn Screen>>,
    /// Ticks left of the fade.
    fade: u32,
    /// Whether a frame has been drawn since the game was read. Slow work on saves waits for that.
    has_drawn: bool,
    /// Pixels in a unit, in the last frame.
    ui_scale: i32,
    pointer: pointer::Pointer,
    /// Since it began.
    ticks: u32,
}

impl App {
    pub fn new(game: Game, setup: Setup) -> Result<Self, Problem> {
        let asked = setup.level.or((game.is_single_map || setup.replay.is_some()).then_some(0));
        let session = Session::new(game, setup)?;
        let mut app = Self {
            session,
            stack: Vec::new(),
            fade: 0,
            has_drawn: false,
            ui_scale: 1,
            pointer: pointer::Pointer::default(),
            ticks: 0,
        };
        match asked {
            Some(index) => {
                let screen = app.enter(LevelStart { index, score: 0 }, IfSaved::Ask)?;
                app.stack.push(screen);
            }
            None => app.follow(Transition::Title),
        }
        Ok(app)
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => return,
            Transition::Push(screen) => self.stack.push(screen),
            Transition::Pop => _ = self.stack.pop(),
            Transition::Replace(screen) => self.stack = vec![screen],
            Transition::Resume => self.stack.truncate(1),
            Transition::Title => {
                self.stack = vec![Box::new(title::Title::new(&mut self.session))];
                self.fade = FADE;
            }
            Transition::Level(start) => self.go_to_level(start, IfSaved::Ask),
            Transition::Continue(start) => self.go_to_level(start, IfSaved::Continue),
            Transition::Quit => self.stack.clear(),
        }
        self.release();
        self.session.input.swallow();
    }

    fn go_to_level(&mut self, start: LevelStart, if_saved: IfSaved) {
        if self.session.game.is_arriving(start.index) {
            self.stack = vec![Box::new(loading::Loading(start, if_saved))];
            return;
        }
        let screen = self.enter(start, if_saved).unwrap_or_else(|problem| {
            Box::new(broken_level::BrokenLevel::new(&mut self.session, start, problem))
        });
        self.stack = vec![screen];
        self.fade = FADE;
    }

    /// Puts a level in play, and gives the screen that it opens with.
    fn enter(&mut self, start: LevelStart, if_saved: IfSaved) -> Result<Box<dyn Screen>, Problem> {
        self.session.begin(start)?;
        if let Some(run) = self.session.saved_run() {
            self.session.resume(&run)?;
            if if_saved == IfSaved::Ask {
                return Ok(Box::new(saved_run::SavedRun::new(start)));
            }
        }
        Ok(Box::new(play::Play::default()))
    }

    fn ask(&mut self, question: impl FnOnce(&mut dyn Screen, &mut Session) -> Transition) {
        if let Some(screen) = self.stack.last_mut() {
            let transition = question(screen.as_mut(), &mut self.session);
            self.follow(transition);
        }
    }

    pub fn signal(&mut self, signal: Signal) {
        for event in self.session.input.take(signal, &self.session.settings.controls) {
            match event {
                InputEvent::Press(press) if press.physical == PhysicalInput::Key(Key::F11) => {
                    self.toggle_full_screen();
                }
                InputEvent::Press(press) => {
                    self.session.catch_up();
                    self.ask(|screen, session| screen.press(session, press));
                }
                InputEvent::Interrupt => self.ask(|screen, session| screen.interrupt(session)),
            }
        }
    }

    pub fn toggle_full_screen(&mut self) {
        self.set_full_screen(!self.settings().full_screen);
    }

    pub fn set_full_screen(&mut self, is_wanted: bool) {
        if self.settings().full_screen != is_wanted {
            self.session.change_settings(move |settings| settings.full_screen = is_wanted);
        }
    }

    /// Notes that the key in the place `key` has `letter` on it.
    pub fn learn_letter(&mut self, key: Key, letter: &str) {
        let letter = letter.to_uppercase();
        if self.settings().controls.label(PhysicalInput::Key(key)) != letter {
            self.session
                .change_settings(move |settings| settings.controls.set_letter(key, &letter));
        }
    }

    /// Whether `key` does something in play or in a menu, so that a host must not act on it too.
    pub fn has_use_for(&self, key: Key) -> bool {
        let (bindings, physical) = (&self.settings().controls, PhysicalInput::Key(key));
        bindings.control(physical).is_some()
            || bindings.menu_action(physical).is_some()
            || self.session.tools.answers_to(key)
    }

    /// Words the prompts for `device`, until another is used.
    pub fn expect_device(&mut self, device: Device) {
        self.session.input.expect(device);
    }

    /// The buttons that a touch screen needs just now, beside the directions and pause.
    pub fn touch_buttons(&self) -> Vec<Control> {
        let level = &self.session.level;
        let used =
            level.attempt().filter(|_| level.is_in_play()).map_or(Buttons::JUMP, |it| it.buttons);
        let buttons = [Control::Jump, Control::Dash, Control::Attack, Control::Use, Control::Drop];
        buttons.into_iter().filter(|control| used.contains(control.button())).collect()
    }

    /// That of the level in play.
    pub fn world(&self) -> Option<&World> {
        let level = &self.session.level;
        level.attempt().filter(|_| level.is_in_play()).map(|attempt| &attempt.world)
    }

    /// The one that is in play, or behind the menus.
    pub fn level_on_stage(&self) -> Option<&Level> {
        self.session.level.attempt().map(|attempt| &*attempt.world.level)
    }

    pub fn screen_name(&self) -> Option<&'static str> {
        self.stack.last().map(|screen| screen.name())
    }

    pub fn tick(&mut self) {
        if self.has_drawn {
            self.session.catch_up();
        }
        self.ticks = self.ticks.wrapping_add(1);
        self.fade = self.fade.saturating_sub(1);
        self.session.tick();
        if let Some(press) = self.session.input.repeat() {
            self.ask(|screen, session| screen.press(session, press));
        }
        self.ask(|screen, session| screen.tick(session));
    }

    /// Reads the game's files again, and goes on from where it is.
    pub fn reload(&mut self) {
        self.has_drawn = false;
        self.session.reload();
        self.ask(|screen, session| screen.reloaded(session));
    }

    /// Draws the moment `blend` of the way from the last tick but one to the last.
    pub fn draw(&mut self, canvas: &mut Canvas, blend: f64) {
        let Some(screen) = self.stack.last() else { return };
        let blend = if screen.is_live() { blend } else { 1.0 };
        let Assets { theme, font, .. } = &self.session.assets;
        match theme.backdrop.as_ref().filter(|_| self.stack[0].has_backdrop()) {
            Some(backdrop) => {
                let (size, millis) = (self.session.viewport.size, Ticks(self.ticks).millis());
                backdrop.draw(canvas, size, theme.background(), font, millis);
            }
            None => self.session.draw_level(canvas, blend),
        }
        let mut ui = Ui::new(canvas, &self.session.assets);
        self.ui_scale = ui.scale;
        self.session.prompt_areas.take();
        screen.draw(&self.session, &mut ui, blend);
        if theme.has(Effect::Fade) {
            ui.cover(f64::from(self.fade) / f64::from(FADE));
        }
        if let Some(text) = self.session.notices.banner() {
            ui.banner(&text);
        }
        self.has_drawn = true;
    }

    /// To be called however the game ends. It saves the run, and whatever could not be saved before.
    pub fn close(&mut self) {
        self.session.flush_saves();
    }

    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    /// Whether the level is running, with no menu over it.
    pub fn is_live(&self) -> bool {
        self.stack.last().is_some_and(|screen| screen.is_live())
    }

    /// The share of sixty ticks a second at which it wants to run.
    pub fn pace(&self) -> f64 {
        let is_playing = self.is_live() && self.session.level.is_in_play();
        if is_playing && self.session.allows_assists() { self.settings().pace() } else { 1.0 }
    }

    pub fn viewport(&mut self) -> &mut Viewport {
        &mut self.session.viewport
    }

    pub fn settings(&self) -> &Settings {
        &self.session.settings
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    /// Tells the overlay how long the last frame took to make.
    pub fn note_frame_time(&mut self, millis: f64) {
        self.session.tools.note_frame_time(millis);
    }

    /// What the host is asked to do, in order.
    pub fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = self.session.outbox.take();
        requests.extend(self.session.notices.take_warnings().into_iter().map(Request::Warn));
        requests
    }

    /// The tries at the first level that was played, if they were being recorded.
    pub fn recorder(&self) -> Option<&Recorder> {
        self.session.recorder.as_ref()
    }
}
