//! The level being played.

use super::game_over::GameOver;
use super::pause::Pause;
use super::results::Results;
use super::{Screen, Session, Transition, offer, tools};
use crate::input::{Control, Device, Press};
use crate::level::units::TICKS_A_SECOND;
use crate::scene::hud::{self, HudInfo};
use crate::scene::theme::{Effect, HudPart, Tone, Word};
use crate::scene::ui::{LINE, Ui};
use crate::sound::Cue;
use crate::world::{Buttons, Status};

/// Ticks within which a second press confirms the first.
const CONFIRM_WITHIN: u32 = 2 * TICKS_A_SECOND;

#[derive(Default)]
pub struct Play {
    unconfirmed: Option<Unconfirmed>,
}

/// A press that would lose the run, and so waits for a second while the level goes on.
#[derive(Clone, Copy)]
struct Unconfirmed {
    control: Control,
    ticks_left: u32,
}

impl Play {
    /// Whether this press of `control` is the second. If not, it is taken as the first.
    fn confirms(&mut self, control: Control) -> bool {
        let is_second = self.unconfirmed.take().is_some_and(|first| first.control == control);
        if !is_second {
            self.unconfirmed = Some(Unconfirmed { control, ticks_left: CONFIRM_WITHIN });
        }
        is_second
    }

    fn pause(&mut self, session: &mut Session) -> Transition {
        self.unconfirmed = None;
        Transition::Push(Box::new(Pause::new(session)))
    }
}

impl Screen for Play {
    fn press(&mut self, session: &mut Session, press: Press) -> Transition {
        let Some(control) = press.control else {
            tools::press(session, press.physical);
            offer::press(session, press.physical);
            return Transition::Stay;
        };
        if session.playback.is_some() {
            return if control == Control::Pause { Transition::Quit } else { Transition::Stay };
        }
        let Some(attempt) = session.level.attempt_mut() else { return Transition::Title };
        let is_harmless = !attempt.has_something_to_lose();
        match control {
            Control::Pause => self.pause(session),
            Control::Retry if is_harmless || self.confirms(control) => {
                Transition::Level(attempt.start)
            }
            Control::Respawn => {
                if is_harmless || !attempt.is_on_last_life() || self.confirms(control) {
                    attempt.respawn();
                }
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn interrupt(&mut self, session: &mut Session) -> Transition {
        if session.playback.is_some() { Transition::Stay } else { self.pause(session) }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.unconfirmed = self.unconfirmed.and_then(|first| {
            Some(Unconfirmed { ticks_left: first.ticks_left.checked_sub(1)?, ..first })
        });
        offer::tick(session);
        let held = session.input.buttons();
        let Some(held) = tools::tick(session, held) else { return Transition::Stay };
        if let Some(playback) = &mut session.playback {
            // The frame of the last tick has been shown by the time that the next is asked for.
            let Some(buttons) = playback.next() else { return Transition::Quit };
            step(session, buttons);
            return Transition::Stay;
        }
        match step(session, held) {
            Status::Playing => Transition::Stay,
            Status::Finished => match Results::new(session) {
                Some(results) => Transition::Replace(Box::new(results)),
                None => Transition::Title,
            },
            Status::OutOfLives => Transition::Replace(Box::new(GameOver::new(session))),
        }
    }

    fn is_live(&self) -> bool {
        true
    }

    fn draw(&self, session: &Session, ui: &mut Ui, blend: f64) {
        let Some(attempt) = session.level.attempt() else { return };
        let view = session.view(attempt, blend);
        let words = ui.words();
        let title = attempt.stage.title();
        tools::draw(session, ui, view);
        offer::draw(session, ui);
        let is_numbered =
            session.game.levels.len() > 1 && !title.contains(|it: char| it.is_ascii_digit());
        let level = if is_numbered {
            words.hud_level(attempt.start.index + 1, title)
        } else {
            title.to_owned()
        };
        let [eat, drop] = [Control::Use, Control::Drop].map(|control| session.prompt(control));
        let [jump, dash, attack] =
            [Control::Jump, Control::Dash, Control::Attack].map(|control| session.prompt(control));
        let info = HudInfo {
            score: attempt.score(),
            level: &level,
            captions: &attempt.stage.captions,
            coins: attempt.coins,
            food_buttons: [&eat, &drop],
            move_buttons: [&jump, &dash, &attack],
        };
        hud::draw(ui, &attempt.world, view, &info);
        let is_early = attempt.world.tick().0 < 5 * TICKS_A_SECOND;
        if !attempt.has_goal && is_early && ui.assets.theme.shows(HudPart::Hints) {
            ui.announce(words.get(Word::HudNoGoal), LINE + 5, Tone::Heading);
        }
        if let Some(Unconfirmed { control, .. }) = self.unconfirmed {
            let button = session.prompt(control);
            let line = if control == Control::Retry {
                words.again_to_restart(button)
            } else {
                words.again_to_give_up(button)
            };
            ui.announce(&line, ui.size.y / 4, Tone::HudAccent);
        }
    }
}

/// One tick of the level, and all that follows from it.
fn step(session: &mut Session, held: Buttons) -> Status {
    let allows_assists = session.allows_assists();
    let (settings, theme) = (&session.settings, &session.assets.theme);
    let Some(attempt) = session.level.attempt_mut() else { return Status::Playing };
    if allows_assists {
        attempt.apply_assists(settings);
    }
    let room = attempt.stage.room_id();
    let buttons = attempt.step(held, settings.ghost && theme.has(Effect::Ghost), session.viewport);
    if attempt.stage.room_id() != room {
        session.outbox.play_music(attempt.stage.room().music.clone());
    }

    if let Some(recorder) = &mut session.recorder {
        recorder.push(buttons);
        if attempt.is_altered() && recorder.discard_try() {
            let notice =
                "This try was edited on the way, so it is not recorded: start the level again.";
            session.notices.notify(notice.into());
        }
    }
    for cue in Cue::of_tick(attempt.events(), &attempt.world) {
        session.outbox.play(cue);
    }
    if settings.rumble && theme.has(Effect::Rumble) && session.input.device() == Device::Pad {
        let strengths = attempt.events().iter().map(|event| event.feedback().rumble);
        for strength in strengths.filter(|strength| *strength > 0.0) {
            session.outbox.rumble(strength);
        }
    }
    let status = attempt.world.status();
    session.save_milestone();
    status
}
