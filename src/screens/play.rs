//! The level being played.

use glam::ivec2;

use super::pause::Pause;
use super::results::Results;
use super::setback::Setback;
use super::{Go, Screen, Session, tools};
use crate::input::{Control, Device, Press};
use crate::level::units::TICKS_A_SECOND;
use crate::scene::hud::{self, Standing};
use crate::scene::palette;
use crate::scene::ui::{Align, LINE, Ui};
use crate::sound::{Cue, SoundCommand};
use crate::world::{Buttons, Happening, Status};

pub struct Play;

impl Screen for Play {
    fn press(&mut self, session: &mut Session, press: Press) -> Go {
        let is_replay = session.script.is_some();
        match (press.control, &session.attempt) {
            (Some(Control::Pause), _) if is_replay => Go::Quit,
            (Some(Control::Pause), _) => Go::Into(Box::new(Pause::new(session))),
            (Some(Control::Retry), Some(attempt)) if !is_replay => Go::Level(attempt.start),
            (None, _) => {
                tools::press(session, press.source);
                Go::Stay
            }
            _ => Go::Stay,
        }
    }

    fn interrupt(&mut self, session: &mut Session) -> Go {
        if session.script.is_some() { Go::Stay } else { Go::Into(Box::new(Pause::new(session))) }
    }

    fn tick(&mut self, session: &mut Session) -> Go {
        let held = session.input.buttons();
        let Some(held) = tools::tick(session, held) else { return Go::Stay };
        if let Some(script) = &mut session.script {
            // The frame of the last tick has been shown by the time that the next is asked for.
            let Some(buttons) = script.next() else { return Go::Quit };
            step(session, buttons);
            return Go::Stay;
        }
        match step(session, held) {
            Status::Playing => Go::Stay,
            Status::Finished => {
                Results::new(session).map_or(Go::Title, |results| Go::On(Box::new(results)))
            }
            Status::OutOfLives => Go::On(Box::new(Setback::game_over(session))),
        }
    }

    fn is_live(&self) -> bool {
        true
    }

    fn draw(&self, session: &Session, ui: &mut Ui, blend: f64) {
        let Some(attempt) = &session.attempt else { return };
        let (view, title) = (session.view(attempt, blend), &attempt.world.level.rules.title);
        tools::draw(session, ui, view);
        let is_numbered =
            session.game.levels.len() > 1 && !title.contains(|it: char| it.is_ascii_digit());
        let level = if is_numbered {
            format!("{}. {title}", attempt.start.index + 1)
        } else {
            title.clone()
        };
        let [eat, drop] = [Control::Use, Control::Drop].map(|control| session.prompt(control));
        let standing = Standing {
            score: attempt.score(),
            level: &level,
            coins: attempt.coins,
            food_buttons: [&eat, &drop],
        };
        hud::draw(ui, &attempt.world, view, &standing);
        if !attempt.has_goal && attempt.world.tick < 5 * TICKS_A_SECOND {
            let top = ivec2(ui.size.x / 2, LINE + 5);
            ui.outlined("No goal here: just explore", top, Align::Centre, 1, palette::SKY);
        }
    }
}

/// One tick of the level, and all that follows from it.
fn step(session: &mut Session, buttons: Buttons) -> Status {
    let (settings, allows_assists) = (&session.saves.settings, session.allows_assists());
    let Some(attempt) = &mut session.attempt else { return Status::Playing };
    attempt.world.invincible = allows_assists && settings.invincible;
    attempt.is_assisted |= allows_assists && settings.is_assisted();
    attempt.step(buttons, settings.ghost, session.viewport);

    let mut is_newly_spoilt = false;
    if let Some(recording) =
        session.recording.as_mut().filter(|it| it.index == Some(attempt.start.index))
    {
        recording.replay.push(buttons, 1);
        is_newly_spoilt = attempt.is_altered && !std::mem::replace(&mut recording.is_spoilt, true);
    }
    session
        .sounds
        .extend(Cue::of_tick(&attempt.events, &attempt.world).into_iter().map(SoundCommand::Play));
    let jolts = attempt.events.iter().filter_map(|event| match event.what {
        Happening::Death => Some(1.0),
        Happening::Hurt => Some(0.7),
        Happening::Stomp(_) | Happening::Spring | Happening::Door => Some(0.35),
        Happening::Land(95..) => Some(0.2),
        _ => None,
    });
    if settings.rumble && session.input.device == Device::Pad {
        session.rumble = jolts.chain(session.rumble).reduce(f32::max);
    }
    let status = attempt.world.status;
    if is_newly_spoilt {
        session.notify(
            "This try was edited on the way, so it is not recorded: start the level again.".into(),
        );
    }
    status
}
