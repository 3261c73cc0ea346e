//! Offers abler moves, once, in another game's map that cannot be finished with ours.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Weak};
use std::time::Duration;

use super::Session;
use super::session::Job;
use crate::adopt::moves::{self, Trial};
use crate::input::{Key, PhysicalInput};
use crate::level::guess::Dialect;
use crate::level::units::TICKS_A_SECOND;
use crate::level::{Game, Level};
use crate::prove::{self, Aim};
use crate::scene::theme::Tone;
use crate::scene::ui::Ui;

const ACCEPT: Key = Key::F6;
/// Ticks of play before the search begins, so that it takes nothing from the opening.
const DELAY: u32 = TICKS_A_SECOND / 2;
const SHOWN_FOR: u32 = 15 * TICKS_A_SECOND;
const SEARCH_TIME: Duration = Duration::from_secs(60);
/// How many times a search with one set of moves may ask whether to go on.
const SEARCH_WORK: u32 = 1000;

#[derive(Default)]
pub struct Offer {
    /// The level that `state` is about.
    level: Weak<Level>,
    state: State,
    /// The maps in which it has been made.
    made: BTreeSet<PathBuf>,
}

#[derive(Default)]
enum State {
    #[default]
    Nothing,
    /// The search stops once `_token` is dropped.
    Searching { answer: Receiver<Trial>, _token: Arc<()> },
    /// It can still be accepted after its words have gone.
    Made { moves: Trial, ticks_shown: u32 },
}

pub fn tick(session: &mut Session) {
    // A player is built without the prover.
    let is_free_play =
        cfg!(feature = "authoring") && session.tools.is_enabled() && session.allows_assists();
    let Some(attempt) = session.level.attempt().filter(|_| is_free_play) else { return };
    let (offer, level) = (&mut session.offer, &attempt.world.level);
    if !offer.level.ptr_eq(&Arc::downgrade(level)) {
        offer.state = State::Nothing;
        if attempt.world.tick().0 < DELAY {
            return;
        }
        offer.level = Arc::downgrade(level);
        if level.dialect != Dialect::Ours
            && attempt.has_goal
            && !offer.made.contains(&level.map.path)
        {
            let (state, job) =
                start_search(session.game.unwatched(), attempt.start.index, Arc::clone(level));
            offer.state = state;
            session.outbox.run(job);
        }
    }
    match &mut offer.state {
        State::Nothing => {}
        State::Searching { answer, .. } => {
            if let Ok(moves) = answer.try_recv() {
                offer.made.insert(level.map.path.clone());
                offer.state = State::Made { moves, ticks_shown: 0 };
            }
        }
        State::Made { ticks_shown, .. } => *ticks_shown = ticks_shown.saturating_add(1),
    }
}

fn start_search(game: Game, index: usize, level: Arc<Level>) -> (State, Job) {
    let (sender, answer) = mpsc::channel();
    let token = Arc::new(());
    let wanted = Arc::downgrade(&token);
    let work = Box::new(move |has_time: &dyn Fn() -> bool| {
        // A host with no threads has no time for it.
        if !has_time() {
            return;
        }
        let mut search = |level: &Arc<Level>, aim| {
            let mut work = 0..SEARCH_WORK;
            let mut keep_going =
                || work.next().is_some() && wanted.strong_count() > 0 && has_time();
            prove::prove(level, aim, &[], &mut keep_going)
        };
        let found = moves::mildest(&game, index, &level, Aim::Goal, &mut search);
        if let Some(moves) = found.ok().filter(|trial| trial.name().is_some()) {
            let _ = sender.send(moves);
        }
    });
    (State::Searching { answer, _token: token }, Job { time_limit: SEARCH_TIME, work })
}

pub fn press(session: &mut Session, physical: PhysicalInput) {
    let (State::Made { moves, .. }, Some(attempt)) =
        (&session.offer.state, session.level.attempt())
    else {
        return;
    };
    if physical == PhysicalInput::Key(ACCEPT) {
        let name = moves.name().unwrap_or_default();
        let notice = format!("The hero has {name} until you quit. `tilehop adopt` keeps it.");
        session.game.try_properties(attempt.start.index, moves.properties(&attempt.world.level));
        session.offer.state = State::Nothing;
        session.reload();
        session.notices.notify(notice);
    }
}

/// What the player is being asked, if anything.
pub fn words(offer: &Offer) -> Option<String> {
    let State::Made { moves, ticks_shown: ..SHOWN_FOR } = offer.state else { return None };
    let key: &str = ACCEPT.into();
    Some(format!(
        "No way to the goal was found with these moves. Press {key} for {}.",
        moves.name()?
    ))
}

pub fn draw(session: &Session, ui: &mut Ui) {
    if let Some(words) = words(&session.offer) {
        ui.announce(&words, ui.size.y / 6, Tone::HudAccent);
    }
}
