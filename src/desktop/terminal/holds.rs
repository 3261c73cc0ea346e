//! Guesses which keys are down, in a terminal that never says when one goes up.
//!
//! Such a terminal sends a key once, and again and again after a delay if it is still down. Only the
//! newest key repeats, so a jump silences the direction that is held with it.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::geometry::Rect;
use crate::input::{Control, Key, Signal};
use crate::level::units::Dots;
use crate::world::{Stance, World};

/// Repeats come closer together than this, and a person's presses do not.
const REPEAT: Duration = Duration::from_millis(120);
/// How long a press is held when nothing says that it is longer.
const TAP: Duration = Duration::from_millis(80);
/// How long a direction outlasts another key's press, or the landing after it.
const GRACE: Duration = Duration::from_millis(300);
/// The delay before a key repeats: until it has been seen, and what it can be.
const USUAL_DELAY: Duration = Duration::from_millis(500);
const DELAYS: RangeInclusive<Duration> = Duration::from_millis(150)..=Duration::from_millis(1000);
const JITTER: Duration = Duration::from_millis(60);
/// A drop of more than this is an edge.
const STEP_DOWN: Dots = Dots::cells(2);

/// What the guesses take into account.
#[derive(Clone, Copy)]
pub struct Hero {
    is_airborne: bool,
    /// Whether it runs and jumps, rather than being steered four ways.
    is_on_foot: bool,
    /// Whether there is an edge or a hazard just to its left, and to its right.
    brinks: [bool; 2],
}

impl Hero {
    pub fn of(world: &World) -> Self {
        let (stance, rect) = (world.player.stance(), world.player.rect());
        let is_brink = |x: i32| {
            let ahead = Rect::new(x, rect.min.y, 1, rect.size().y);
            stance == Stance::Ground
                && !world.is_blocked(ahead)
                && !world.lands_unharmed(ahead, STEP_DOWN)
        };
        let is_airborne = matches!(stance, Stance::Air | Stance::Wall);
        let stop = rect.size().x / 2;
        Self {
            is_airborne,
            is_on_foot: is_airborne || stance == Stance::Ground,
            brinks: [rect.min.x - 1 - stop, rect.max.x + stop].map(is_brink),
        }
    }

    fn is_at_brink(self, control: Option<Control>) -> bool {
        match control {
            Some(Control::Left) => self.brinks[0],
            Some(Control::Right) => self.brinks[1],
            _ => false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub key: Key,
    pub control: Option<Control>,
    /// Shift asks for a small step or a short jump.
    pub is_brief: bool,
}

impl Stroke {
    fn is_horizontal(self) -> bool {
        matches!(self.control, Some(Control::Left | Control::Right))
    }

    fn is_direction(self) -> bool {
        self.is_horizontal() || matches!(self.control, Some(Control::Up | Control::Down))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reason {
    Tap,
    /// It may be down, and not repeating yet.
    Unconfirmed,
    Repeating,
    /// It lasts for as long as the hero is in the air: a jump, or the direction that one silenced.
    Carried,
    /// It counts only once no repeat has followed, since two presses of it would lose the run.
    Waiting,
}

struct Hold {
    stroke: Stroke,
    reason: Reason,
    since: Duration,
    until: Duration,
    /// What the game has been told.
    is_down: bool,
}

/// The last key that came.
#[derive(Clone, Copy)]
struct Last {
    key: Key,
    at: Duration,
    is_repeat: bool,
    /// How long after a press of the same key it came.
    gap: Option<Duration>,
}

pub struct Holds {
    holds: Vec<Hold>,
    last: Option<Last>,
    delay: Duration,
}

impl Default for Holds {
    fn default() -> Self {
        Self { holds: Vec::new(), last: None, delay: USUAL_DELAY }
    }
}

impl Holds {
    /// `hero` is `None` in a menu, where each press is a tap.
    pub fn press(&mut self, stroke: Stroke, hero: Option<Hero>, now: Duration) -> Vec<Signal> {
        let is_repeat = self.note(stroke.key, now);
        let Some(hero) = hero else {
            let mut signals = self.update(None, now);
            signals.extend(tap(stroke.key));
            return signals;
        };
        if is_repeat {
            self.repeat(stroke, now);
            return self.update(Some(hero), now);
        }
        let has_stopped = self.make_way(stroke, hero, now);
        let mut signals = self.update(Some(hero), now);
        let (reason, time) = match stroke.control {
            Some(Control::Retry | Control::Respawn) => (Reason::Waiting, REPEAT),
            Some(Control::Jump) if stroke.is_brief => (Reason::Tap, Duration::ZERO),
            Some(Control::Jump) => (Reason::Carried, TAP),
            _ if stroke.is_brief || has_stopped || !stroke.is_direction() => (Reason::Tap, TAP),
            _ => (Reason::Unconfirmed, self.delay + JITTER),
        };
        self.holds.push(Hold { stroke, reason, since: now, until: now + time, is_down: false });
        signals.extend(self.update(Some(hero), now));
        signals
    }

    /// Learns the keyboard's delay. True if `key` is repeating.
    fn note(&mut self, key: Key, now: Duration) -> bool {
        let same = self.last.filter(|last| last.key == key);
        let is_repeat = same.is_some_and(|last| now - last.at <= REPEAT);
        if let Some(delay) = same.and_then(|last| last.gap).filter(|gap| DELAYS.contains(gap))
            && is_repeat
        {
            self.delay = delay;
        }
        let gap = same.filter(|last| !last.is_repeat).map(|last| now - last.at);
        self.last = Some(Last { key, at: now, is_repeat, gap });
        is_repeat
    }

    fn repeat(&mut self, stroke: Stroke, now: Duration) {
        self.holds.retain(|hold| hold.reason != Reason::Waiting);
        if !stroke.is_direction() {
            return;
        }
        let (reason, until) = (Reason::Repeating, now + REPEAT);
        match self.holds.iter_mut().find(|hold| hold.stroke.key == stroke.key) {
            Some(hold) => *hold = Hold { reason, until, ..*hold },
            None => self.holds.push(Hold { stroke, reason, since: now, until, is_down: false }),
        }
    }

    /// Ends or carries on what `new` has silenced. True if it is Down, and has stopped something.
    fn make_way(&mut self, new: Stroke, hero: Hero, now: Duration) -> bool {
        let mut has_stopped = false;
        for hold in self.holds.iter_mut().filter(|hold| hold.reason != Reason::Waiting) {
            let old = hold.stroke;
            let stops = new.control == Some(Control::Down) && old.key != new.key && hero.is_on_foot;
            // In the air, or just before a dash from the ground, two directions make a diagonal.
            let is_diagonal = hero.is_on_foot
                && old.is_horizontal() != new.is_horizontal()
                && (hero.is_airborne || new.is_horizontal());
            let replaces = old.is_direction() && new.is_direction() && !is_diagonal;
            has_stopped |= stops;
            if stops || replaces || old.control == new.control {
                hold.reason = Reason::Tap;
                hold.until = Duration::ZERO;
            } else if old.is_direction() && hold.reason != Reason::Tap {
                let is_carried = old.is_horizontal() && !new.is_direction();
                hold.reason = if is_carried { Reason::Carried } else { Reason::Unconfirmed };
                hold.until = now + GRACE;
            }
        }
        has_stopped
    }

    /// What has gone down or up by `now`. With no `hero`, all keys are let go.
    pub fn update(&mut self, hero: Option<Hero>, now: Duration) -> Vec<Signal> {
        let mut signals = Vec::new();
        self.holds.retain_mut(|hold| {
            let Hold { stroke, reason, .. } = *hold;
            if reason == Reason::Carried && hero.is_some_and(|hero| hero.is_airborne) {
                hold.until = now + if stroke.is_direction() { GRACE } else { TAP };
            }
            let lasts = hero.is_some() && now <= hold.until;
            // A key that may well be up never runs the hero off an edge.
            let is_guess = matches!(reason, Reason::Unconfirmed | Reason::Carried)
                && now.saturating_sub(hold.since) > TAP;
            let waits = is_guess && hero.is_some_and(|hero| hero.is_at_brink(stroke.control));
            let is_down = lasts && !waits && reason != Reason::Waiting;
            if std::mem::replace(&mut hold.is_down, is_down) != is_down {
                signals.push(Signal::Key(stroke.key, is_down));
            }
            if reason == Reason::Waiting && !lasts && hero.is_some() {
                signals.extend(tap(stroke.key));
            }
            lasts
        });
        signals
    }
}

fn tap(key: Key) -> [Signal; 2] {
    [Signal::Key(key, true), Signal::Key(key, false)]
}
