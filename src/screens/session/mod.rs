//! What every screen shares. Each part guards its own state; here is only what takes several.

mod attempt;
mod checkpoints;
mod current_level;
mod moves_used;
mod notices;
mod outbox;
mod recorder;

use std::cell::Cell;

pub use attempt::Attempt;
use current_level::CurrentLevel;
use glam::IVec2;
pub use moves_used::Moves;
use moves_used::MovesUsed;
use notices::Notices;
use outbox::Outbox;
pub use outbox::{Job, Request};
pub use recorder::{Grade, Recorder};

use super::offer::Offer;
use super::tools::Tools;
use crate::files::Problem;
use crate::geometry::Rect;
use crate::input::{Control, Device, Input, Key, PadButton, PhysicalInput};
use crate::level::Game;
use crate::paint::Canvas;
use crate::save::{GameProgress, GameSettings, LevelStart, Saves, Settings};
use crate::scene::theme::Effect;
use crate::scene::{Assets, ScreenEffects, View, Viewport};
use crate::sound::SoundBank;
use crate::world::{Buttons, Replay};

pub struct Setup {
    pub saves: Saves,
    pub viewport: Viewport,
    /// A level to start in, rather than at the title.
    pub level: Option<usize>,
    /// Input to play in place of the player's.
    pub replay: Option<Replay>,
    pub records: bool,
    /// Whether the authors' tools answer to their keys.
    pub has_tools: bool,
    /// Whether there is anything to quit to. A web page has nothing.
    pub can_quit: bool,
}

pub struct Session {
    pub game: Game,
    pub assets: Assets,
    pub viewport: Viewport,
    pub input: Input,
    pub settings: GameSettings,
    pub progress: GameProgress,
    pub level: CurrentLevel,
    pub notices: Notices,
    pub outbox: Outbox,
    pub tools: Tools,
    pub offer: Offer,
    pub recorder: Option<Recorder>,
    /// What is left of a replay that is played in place of the player's input.
    pub playback: Option<Box<dyn Iterator<Item = Buttons>>>,
    pub can_quit: bool,
    /// Where the prompts to confirm and to go back were last drawn, in units.
    pub prompt_areas: Cell<[Rect; 2]>,
    /// Where the mouse is, in units.
    pub pointer: Option<IVec2>,
    pub moves: MovesUsed,
    /// Whether `progress` has caught up with the game as it was last read.
    is_caught_up: bool,
}

impl Session {
    pub fn new(game: Game, setup: Setup) -> Result<Self, Problem> {
        // A replay saves no progress, and shows none.
        let kept = if setup.replay.is_some() { &Saves::in_memory() } else { &setup.saves };
        let mut session = Self {
            assets: Assets::load(&game)?,
            viewport: setup.viewport,
            input: Input::default(),
            settings: GameSettings::open(&setup.saves, &game),
            progress: GameProgress::open(kept, &game),
            level: CurrentLevel::default(),
            notices: Notices::default(),
            outbox: Outbox::default(),
            tools: Tools::new(setup.has_tools),
            offer: Offer::default(),
            recorder: setup.records.then(Recorder::default),
            playback: setup.replay.map(|replay| Box::new(replay.into_ticks()) as _),
            can_quit: setup.can_quit,
            prompt_areas: Cell::default(),
            pointer: None,
            moves: MovesUsed::default(),
            is_caught_up: false,
            game,
        };
        session.outbox.set_bank(SoundBank::of(&session.game)?);
        session.outbox.set_volumes(&session.settings);
        session.gather_notices();
        Ok(session)
    }

    /// Puts the start of a level on stage, to stand behind a menu.
    pub fn show_level(&mut self, start: LevelStart) -> Result<(), Problem> {
        let start = LevelStart { index: start.index.min(self.game.levels.len() - 1), ..start };
        if !self.level.is_at(start.index) {
            self.notices.set_fault(None);
        }
        self.level.show(&self.game, start, self.viewport)
    }

    /// Starts to play a level. If it was in play already, its saved run is given up.
    pub fn begin(&mut self, start: LevelStart) -> Result<(), Problem> {
        let is_retry = self.level.is_in_play() && self.level.is_at(start.index);
        if is_retry {
            self.forget_run();
        }
        self.show_level(start)?;
        let Some(level) = self.level.play() else { return Ok(()) };
        self.tools.begin();
        if self.is_caught_up {
            self.load_ghost();
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.begin(&level);
        }
        if !is_retry {
            for note in level.notes.lines() {
                self.notices.warn(note);
            }
        }
        self.play_room_music();
        Ok(())
    }

    fn play_room_music(&mut self) {
        if let Some(attempt) = self.level.in_play_mut() {
            self.outbox.play_music(attempt.stage.room().music.clone());
        }
    }

    /// Does the work on saves that was put off until the game was on screen, and all there.
    pub fn catch_up(&mut self) {
        let is_arriving = |index| self.game.is_arriving(index);
        if !self.is_caught_up && !(0..self.game.levels.len()).any(is_arriving) {
            // It forgets what it made of levels that had not arrived.
            self.progress.set_game(&self.game);
            self.is_caught_up = true;
            self.progress.catch_up();
            self.load_ghost();
        }
    }

    fn load_ghost(&mut self) {
        let can_race = |it: &&mut Attempt| !it.is_altered() && !it.is_continued();
        if let Some(attempt) = self.level.in_play_mut().filter(can_race) {
            attempt.set_ghost(self.progress.ghost(attempt.start.index, &attempt.world.level));
        }
    }

    /// On a fault, all stays as it was, and the fault is shown until a reload succeeds.
    pub fn reload(&mut self) {
        let fault = self.try_reload().err();
        self.notices.set_fault(fault);
    }

    fn try_reload(&mut self) -> Result<(), Problem> {
        let game = self.game.reopen()?;
        let assets = Assets::load(&game)?;
        let bank = SoundBank::of(&game)?;
        self.level.reload(&game, self.viewport)?;
        self.outbox.set_bank(bank);
        self.play_room_music();
        self.progress.set_game(&game);
        self.is_caught_up = false;
        self.game = game;
        self.assets = assets;
        self.moves = MovesUsed::default();
        self.tools.forget_route();
        super::tools::inspect_again(self);
        Ok(())
    }

    pub fn tick(&mut self) {
        self.gather_notices();
        self.notices.tick();
    }

    fn gather_notices(&mut self) {
        for notice in self.progress.take_notices().into_iter().chain(self.settings.take_notices()) {
            self.notices.notify(notice.in_words(&self.assets.theme.words));
        }
    }

    pub fn flush_saves(&mut self) {
        self.save_run();
        self.gather_notices();
        self.progress.flush();
        self.settings.flush();
        // What fails again is said again, as now it is lost.
        for notice in self.progress.take_notices().into_iter().chain(self.settings.take_notices()) {
            self.notices.warn(notice.in_words(&self.assets.theme.words));
        }
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        let was_full_screen = self.settings.full_screen;
        self.settings.change(change);
        if self.settings.full_screen != was_full_screen {
            self.outbox.set_full_screen(self.settings.full_screen);
        }
        self.outbox.set_volumes(&self.settings);
    }

    /// A replay holds only buttons, so it would not play back with an assist.
    pub fn allows_assists(&self) -> bool {
        self.playback.is_none() && self.recorder.is_none()
    }

    fn screen_effects(&self) -> ScreenEffects {
        let theme = &self.assets.theme;
        ScreenEffects {
            shake: self.settings.shake && theme.has(Effect::Shake),
            flashes: self.settings.flashes && theme.has(Effect::Flashes),
        }
    }

    pub fn view(&self, attempt: &Attempt, blend: f64) -> View {
        attempt.stage.view(self.viewport, blend, self.screen_effects())
    }

    pub fn draw_level(&self, canvas: &mut Canvas, blend: f64) {
        let Some(attempt) = self.level.attempt() else {
            return canvas.begin(self.viewport.size, self.assets.theme.background());
        };
        let view = self.view(attempt, blend);
        attempt.stage.draw(canvas, &self.assets, view, blend, self.screen_effects());
    }

    /// Lets the level behind a menu go on waving its flags.
    pub fn idle(&mut self) {
        if let Some(attempt) = self.level.attempt_mut() {
            attempt.stage.advance(&attempt.world, &[], None, self.viewport);
        }
    }

    /// What to press for `control` on the device that was last used.
    pub fn prompt(&self, control: Control) -> String {
        let bindings = &self.settings.controls;
        let inputs = bindings.inputs(control, self.input.device());
        inputs.first().map_or("-".into(), |physical| self.label(*physical))
    }

    pub fn label(&self, input: PhysicalInput) -> String {
        self.assets.theme.words.input(input, &self.settings.controls)
    }

    /// Reads enough of the game to tell what moves it uses.
    pub fn find_moves(&mut self) {
        if let Some(attempt) = self.level.attempt() {
            self.moves.add(&attempt.world.level);
        }
        if !self.game.is_single_map {
            self.moves.read_first(&self.game);
        }
    }

    /// What confirms, and what goes back, on the device that was last used.
    pub fn menu_prompts(&self) -> [String; 2] {
        let inputs = match self.input.device() {
            Device::Keyboard => [Key::Enter, Key::Escape].map(PhysicalInput::Key),
            Device::Pad => [PadButton::South, PadButton::East].map(PhysicalInput::Button),
            Device::Touch => [Control::Jump, Control::Pause].map(PhysicalInput::Touch),
        };
        inputs.map(|input| self.label(input))
    }
}
