//! What a check found out about one level, in words and in JSON.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::TimeLimit;
use crate::cli::counted;
use crate::files::{Problem, printable};
use crate::level::notes::{self, whereabouts};
use crate::level::things::ThingId;
use crate::level::units::Ticks;
use crate::level::{Game, Level};
use crate::prove::{self, ANY_TIME, Aim, Fate, Proof, SavedReplays, Shortage, Tightest, Verdict};
use crate::sound::SoundBank;

/// How many coins of each sort are named before the rest are only counted.
const NAMED_COINS: usize = 20;

/// One level to check.
pub struct Job<'a> {
    pub game: &'a Game,
    pub index: usize,
    pub hints: &'a SavedReplays,
    pub time_limit: TimeLimit,
    pub aim: Aim,
}

pub struct Report {
    pub level: Arc<Level>,
    pub proof: Proof,
    /// Checkpoints and teleporters at which the hero may die at once.
    deadly_arrivals: Vec<ThingId>,
    /// Replays beside the map that could not be read.
    unread: Vec<Problem>,
}

impl Report {
    /// Its searches take about so many `bytes` at most.
    pub fn of(job: &Job, bytes: usize) -> Result<Self, Problem> {
        let deadline = Instant::now() + Duration::from_secs_f64(job.time_limit.seconds);
        let keep_going = &mut || Instant::now() < deadline;
        let level = Arc::new(job.game.load(job.index)?);
        for music in level.rooms.music() {
            SoundBank::check(&job.game.files, music)?;
        }
        let (hints, unread) = job.hints.load(&job.game.files, &level.map.path);
        let deadly_arrivals = prove::deadly_arrivals(&level, keep_going);
        let proof = prove::prove_within(&level, job.aim, &hints, keep_going, bytes);
        Ok(Self { level, proof, deadly_arrivals, unread })
    }

    /// Whatever makes the check fail.
    pub fn problems(&self) -> Vec<String> {
        let closest = self
            .proof
            .closest
            .map(|feet| format!("; it came closest at {}", self.place(feet)))
            .unwrap_or_default();
        let advice =
            self.proof.advice.as_ref().map(|it| format!("; with `{it}` it can be finished"));
        let verdict = match self.proof.verdict {
            Verdict::Finishable(_) => None,
            _ if self.level.spawn.is_none() => Some(notes::NOWHERE_TO_STAND.into()),
            Verdict::NoRoute => {
                Some(format!("no route found without dying{closest}{}", advice.unwrap_or_default()))
            }
            Verdict::Undecided(Shortage::Time) => Some(format!(
                "the search ran out of time{closest}; allow more --seconds, or save a replay beside the map"
            )),
            Verdict::Undecided(Shortage::Memory) => {
                Some(format!("the search ran out of memory{closest}; save a replay beside the map"))
            }
            Verdict::NoGoal => Some(notes::NO_GOAL.into()),
        };
        let mut problems: Vec<String> = verdict.into_iter().collect();
        problems.extend(self.level.notes.mistakes.iter().map(|mistake| mistake.cause.clone()));
        for thing in self.deadly_arrivals.iter().map(|id| &self.level.things[*id]) {
            problems.push(format!(
                "{}: the {} may put the hero where something that moves or is timed kills it before it can get away",
                whereabouts(&self.level.map, thing.origin, thing.placed),
                thing.kind.class()
            ));
        }
        problems
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Problem> {
        self.level.notes.warnings.iter().chain(&self.unread)
    }

    fn ticks(&self) -> Option<u32> {
        self.proof.quickest.map(|ticks| ticks as u32)
    }

    pub fn json(&self) -> Value {
        let places = |coins: &[ThingId]| {
            let centres = coins
                .iter()
                .map(|id| self.level.scale().area(self.level.things[*id].rect).centre());
            centres.map(|at| json!({"x": at.x, "y": at.y})).collect::<Vec<_>>()
        };
        let point = |feet| {
            let at = self.level.scale().pixels(feet);
            json!({"x": at.x, "y": at.y})
        };
        let traps = self
            .proof
            .traps
            .as_ref()
            .ok()
            .map(|all| all.iter().map(|trap| point(trap.feet)).collect::<Vec<_>>());
        let tightest = self.proof.tightest.ok().flatten().map(|tightest| {
            let mut press = point(tightest.feet);
            press["ticks"] = tightest.ticks.into();
            press
        });
        json!({
        "traps": traps,
        "tightest": tightest,
            "map": self.level.map.path.to_string_lossy(),
            "verdict": self.proof.verdict.name(),
            "ticks": self.ticks(),
            "coins": self.level.things.coins().count(),
            "unreached": places(&self.proof.unreached),
            "undecided_coins": places(&self.proof.undecided),
            "problems": self.problems(),
        })
    }

    pub fn print_verdict(&self, out: &mut impl Write) -> std::io::Result<()> {
        let time = self
            .ticks()
            .map(|ticks| format!(", by a route of {:.1} s", Ticks(ticks).seconds()))
            .unwrap_or_default();
        writeln!(
            out,
            "{}: {}{time}",
            printable(&self.level.map.path.to_string_lossy()),
            self.proof.verdict.name()
        )?;
        self.problems()
            .iter()
            .try_for_each(|problem| writeln!(out, "    error: {}", printable(problem)))
    }

    fn print_fairness(&self, out: &mut impl Write) -> std::io::Result<()> {
        let why = |shortage: &Shortage| match shortage {
            Shortage::Time => "there was no time; allow more --seconds",
            Shortage::Memory => "the level has too many states",
        };
        match &self.proof.tightest {
            Ok(None) => writeln!(out, "    it takes no jump or dash")?,
            Ok(Some(Tightest { ticks: ANY_TIME.., .. })) => {
                writeln!(out, "    every press allows a second or more")?
            }
            Ok(Some(Tightest { feet, ticks })) => {
                writeln!(
                    out,
                    "    its tightest press, at {}, allows {}",
                    self.place(*feet),
                    counted(*ticks as usize, "tick")
                )?;
            }
            Err(shortage) => {
                writeln!(out, "    its tightest press is not known: {}", why(shortage))?
            }
        }
        let traps = match &self.proof.traps {
            Ok(traps) => traps,
            Err(shortage) => {
                return writeln!(out, "    its traps are not known: {}", why(shortage));
            }
        };
        for trap in traps {
            let fate = match trap.fate {
                Fate::CannotDie => "from there the hero cannot finish, and cannot die",
                Fate::DiesInVain => "from there the hero cannot finish, even by dying",
                Fate::LockedOut => {
                    "a hero who dies comes back there, after a flag or a power has shut the way on"
                }
            };
            writeln!(out, "    warning: a trap at {}: {fate}", self.place(trap.feet))?;
        }
        Ok(())
    }

    pub fn print(&self, out: &mut impl Write) -> std::io::Result<()> {
        self.print_verdict(out)?;
        if let Verdict::Finishable(_) = self.proof.verdict {
            self.print_fairness(out)?;
        }
        let (Proof { unreached, undecided, .. }, all) =
            (&self.proof, self.level.things.coins().count());
        if all > 0 {
            writeln!(
                out,
                "    {} of {} reached",
                all - unreached.len() - undecided.len(),
                counted(all, "coin")
            )?;
        }
        for (coins, fate) in
            [(unreached, "no route reached"), (undecided, "the search could not decide")]
        {
            for coin in coins.iter().take(NAMED_COINS).map(|id| &self.level.things[*id]) {
                let place = whereabouts(&self.level.map, coin.origin, coin.rect);
                writeln!(out, "    warning: {fate} the coin in {}", printable(&place))?;
            }
            if coins.len() > NAMED_COINS {
                writeln!(
                    out,
                    "    warning: {fate} {} more; --json lists all",
                    coins.len() - NAMED_COINS
                )?;
            }
        }
        Ok(())
    }

    /// Where a hero is that has its feet there.
    fn place(&self, feet: glam::IVec2) -> String {
        printable(&notes::cell_in_words(&self.level, feet - glam::IVec2::Y))
    }
}
