//! What every screen shares: the game, the saves, the input, and the level that is on stage.

use std::collections::VecDeque;
use std::sync::Arc;

use winit::keyboard::KeyCode;

use super::attempt::Attempt;
use super::tools::Tools;
use crate::files::Problem;
use crate::input::{self, Control, Device, Input, Source};
use crate::level::Game;
use crate::level::rules::Music;
use crate::paint::Canvas;
use crate::save::{Record, Saves, Settings};
use crate::scene::{Flourishes, Kit, View, Viewport, palette};
use crate::sound::{Jingle, SoundBank, SoundCommand, Volumes};
use crate::world::{Buttons, Replay};

/// Ticks for which a notice is shown.
const NOTICE: u32 = 420;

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
}

/// A level, and the score that is carried into it.
#[derive(Clone, Copy)]
pub struct Start {
    pub index: usize,
    pub score: i64,
}

#[derive(Default)]
pub struct Recording {
    /// The level, once one has been begun.
    pub index: Option<usize>,
    pub replay: Replay,
    /// Whether the level was reloaded or tampered with, so that the input no longer plays back.
    pub is_spoilt: bool,
}

pub struct Session {
    pub game: Game,
    /// What the game's progress is saved under.
    pub key: String,
    pub kit: Kit,
    pub saves: Saves,
    pub input: Input,
    pub viewport: Viewport,
    /// The level being played, or the one that stands behind the menus.
    pub attempt: Option<Attempt>,
    pub is_in_level: bool,
    pub script: Option<Box<dyn Iterator<Item = Buttons>>>,
    pub recording: Option<Recording>,
    pub tools: Tools,
    pub sounds: Vec<SoundCommand>,
    pub rumble: Option<f32>,
    pub warnings: Vec<String>,
    /// Why the last reload failed.
    fault: Option<Problem>,
    notices: VecDeque<String>,
    notice_age: u32,
}

impl Session {
    pub fn new(game: Game, setup: Setup) -> Result<Self, Problem> {
        let script = setup.replay.map(|replay| Box::new(replay.into_ticks()) as _);
        let mut session = Self {
            key: game.key(),
            kit: Kit::load(&game)?,
            sounds: vec![SoundCommand::Bank(SoundBank::of(&game)?)],
            game,
            saves: setup.saves,
            input: Input::default(),
            viewport: setup.viewport,
            attempt: None,
            is_in_level: false,
            script,
            recording: setup.records.then(Recording::default),
            tools: Tools::new(setup.has_tools),
            rumble: None,
            warnings: Vec::new(),
            fault: None,
            notices: VecDeque::new(),
            notice_age: 0,
        };
        session.set_volumes();
        session.gather_notices();
        Ok(session)
    }

    /// Puts the start of a level on stage, reading it unless it is there already.
    pub fn stage(&mut self, start: Start) -> Result<(), Problem> {
        let start = Start { index: start.index.min(self.game.levels.len() - 1), ..start };
        self.is_in_level = false;
        let level = match self.attempt.take().filter(|attempt| attempt.start.index == start.index) {
            Some(same) => same.world.level,
            None => {
                self.fault = None;
                Arc::new(self.game.load(start.index)?)
            }
        };
        self.attempt = Some(Attempt::new(level, start, self.viewport)?);
        Ok(())
    }

    /// Starts to play a level.
    pub fn begin(&mut self, start: Start) -> Result<(), Problem> {
        let is_retry = self.is_in_level
            && self.attempt.as_ref().is_some_and(|it| it.start.index == start.index);
        self.stage(start)?;
        self.is_in_level = true;
        self.tools.begin();
        let Some(attempt) = &mut self.attempt else { return Ok(()) };
        if self.script.is_none() {
            let notices = attempt.summon_ghost(&self.game, &self.saves, &self.key);
            self.warnings.extend(notices);
        }
        if let Some(recording) =
            self.recording.as_mut().filter(|it| it.index.is_none_or(|index| index == start.index))
        {
            *recording = Recording { index: Some(start.index), ..Recording::default() };
        }
        let level = Arc::clone(&attempt.world.level);
        if !is_retry {
            self.warnings.extend(level.notes.lines());
        }
        self.play_music(level.rules.music.clone());
        Ok(())
    }

    /// On a fault, all stays as it was, and the fault is shown until a reload succeeds.
    pub fn reload(&mut self) {
        self.fault = self.try_reload().err();
        self.warnings.extend(self.fault.as_ref().map(ToString::to_string));
    }

    fn try_reload(&mut self) -> Result<(), Problem> {
        let game = self.game.reopen()?;
        let (kit, bank) = (Kit::load(&game)?, SoundBank::of(&game)?);
        if let Some(attempt) = &mut self.attempt {
            let path = &attempt.world.level.map.path;
            let gone = || Problem::new(path, "is no longer one of the game's levels");
            let index = game.levels.iter().position(|level| level == path).ok_or_else(gone)?;
            attempt.reload(Arc::new(game.load(index)?), index, self.viewport)?;
            self.sounds.extend(
                self.is_in_level
                    .then(|| SoundCommand::Music(attempt.world.level.rules.music.clone())),
            );
        }
        self.sounds.insert(0, SoundCommand::Bank(bank));
        (self.key, self.game, self.kit) = (game.key(), game, kit);
        self.tools.forget_route();
        Ok(())
    }

    pub fn tick(&mut self) {
        self.gather_notices();
        self.notice_age += u32::from(!self.notices.is_empty());
        if self.notice_age > NOTICE {
            (self.notice_age, _) = (0, self.notices.pop_front());
        }
    }

    /// Shows the player a line, and says it on the terminal too.
    pub fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.warnings.push(notice.clone());
            self.notices.push_back(notice);
        }
    }

    fn gather_notices(&mut self) {
        let Saves { progress, settings, .. } = &mut self.saves;
        let notices = [&mut progress.notices, &mut settings.notices].map(std::mem::take);
        notices.into_iter().flatten().for_each(|notice| self.notify(notice));
    }

    pub fn banner(&self) -> Option<String> {
        self.fault.as_ref().map(ToString::to_string).or_else(|| self.notices.front().cloned())
    }

    /// A replay holds only buttons, so it would not play back with an assist.
    pub fn allows_assists(&self) -> bool {
        self.script.is_none() && self.recording.is_none()
    }

    pub fn flourishes(&self) -> Flourishes {
        Flourishes { shake: self.saves.settings.shake, flashes: self.saves.settings.flashes }
    }

    pub fn view(&self, attempt: &Attempt, blend: f64) -> View {
        attempt.stage.view(self.viewport, blend, self.flourishes())
    }

    pub fn draw_level(&self, canvas: &mut Canvas, blend: f64) {
        match &self.attempt {
            Some(attempt) => attempt.stage.draw(
                canvas,
                &self.kit,
                self.view(attempt, blend),
                blend,
                self.flourishes(),
            ),
            None => canvas.begin(self.viewport.size, palette::INK),
        }
    }

    /// Lets the level behind a menu go on waving its flags.
    pub fn idle(&mut self) {
        if let Some(attempt) = &mut self.attempt {
            attempt.stage.advance(&attempt.world, &[], None, self.viewport);
        }
    }

    pub fn jingle(&mut self, jingle: Jingle) {
        self.sounds.push(SoundCommand::Play(jingle.into()));
    }

    pub fn play_music(&mut self, music: Music) {
        self.sounds.push(SoundCommand::Music(music));
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.saves.settings.change(change);
        self.set_volumes();
    }

    fn set_volumes(&mut self) {
        let share = |percent: u8| f32::from(percent.min(100)) / 100.0;
        let settings = &self.saves.settings;
        self.sounds.push(SoundCommand::Volumes(Volumes {
            music: share(settings.music),
            effects: share(settings.effects),
        }));
    }

    pub fn learn_letter(&mut self, key: KeyCode, letter: &str) {
        let letter = letter.to_uppercase();
        if self.saves.settings.controls.name(Source::Key(key)) != letter {
            self.change_settings(move |settings| {
                settings.controls.letters.insert(key, letter.clone());
                settings.controls.letters.retain(|key, letter| *letter != input::usual_name(*key));
            });
        }
    }

    /// What to press for `control` on the device that was last used.
    pub fn prompt(&self, control: Control) -> String {
        let bindings = &self.saves.settings.controls;
        bindings
            .sources(control, self.input.device)
            .first()
            .map_or("-".into(), |source| bindings.name(*source))
    }

    /// What confirms, and what goes back, on the device that was last used.
    pub fn menu_prompts(&self) -> [&'static str; 2] {
        match self.input.device {
            Device::Keyboard => ["Enter", "Esc"],
            Device::Pad => ["(A)", "(B)"],
        }
    }

    pub fn record(&self, index: usize) -> Option<&Record> {
        self.saves.progress.record(&self.key, &self.game.level_key(index))
    }

    /// Where Continue leads.
    pub fn bookmark(&self) -> Option<Start> {
        let journey = self.saves.progress.games.get(&self.key)?;
        let index = (0..self.game.levels.len())
            .find(|index| Some(self.game.level_key(*index)) == journey.next)?;
        Some(Start { index, score: journey.score })
    }

    /// Unlocks the level after `index`, makes it the one to continue from, and returns it.
    pub fn pass(&mut self, index: usize, score: i64) -> Option<Start> {
        let next =
            (index + 1 < self.game.levels.len()).then_some(Start { index: index + 1, score });
        // Playing an early level again does not put Continue back.
        let is_onward = self
            .bookmark()
            .is_none_or(|mark| mark.index == index || next.is_some() && mark.index <= index + 1);
        if !self.game.is_single_map {
            let (game, level) =
                (self.key.clone(), next.map(|next| self.game.level_key(next.index)));
            self.saves.progress.change(move |progress| {
                level.iter().for_each(|level| _ = progress.record_mut(&game, level));
                let journey = progress.games.entry(game.clone()).or_default();
                if is_onward {
                    let kept = if journey.next == level { journey.score } else { i64::MIN };
                    (journey.next, journey.score) = (level.clone(), score.max(kept));
                }
            });
        }
        next
    }
}
