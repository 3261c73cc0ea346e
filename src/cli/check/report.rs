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
use crate::level::units::{Ticks, cell_of};
use crate::level::{Game, Level};
use crate::prove::{self, Aim, Proof, Verdict};
use crate::sound::SoundBank;
use crate::world::Replay;

/// How many coins of each sort are named before the rest are only counted.
const NAMED_COINS: usize = 20;

pub struct Report {
    pub level: Arc<Level>,
    pub proof: Proof,
    /// Replays beside the map that could not be read.
    unread: Vec<Problem>,
}

impl Report {
    pub fn of(game: &Game, index: usize, time_limit: TimeLimit, aim: Aim) -> Result<Self, Problem> {
        let level = Arc::new(game.load(index)?);
        SoundBank::check(&game.files, &level.rules.music)?;
        let (mut hints, mut unread) = (Vec::new(), Vec::new());
        for path in prove::replays_beside(&game.files, &level.map.path) {
            match Replay::load(&game.files, &path) {
                Ok(hint) => hints.push(hint),
                Err(problem) => unread.push(problem),
            }
        }
        let deadline = Instant::now() + Duration::from_secs_f64(time_limit.seconds);
        let proof = prove::prove(&level, aim, &hints, &mut || Instant::now() < deadline);
        Ok(Self { level, proof, unread })
    }

    /// Whatever makes the check fail.
    pub fn problems(&self) -> Vec<String> {
        let closest = self.proof.closest.map(|feet| cell_of(feet - glam::IVec2::Y));
        let closest = closest
            .map(|cell| format!("; it came closest at column {}, row {}", cell.x, cell.y))
            .unwrap_or_default();
        let verdict = match self.proof.verdict {
            Verdict::Finishable(_) => None,
            _ if self.level.spawn.is_none() => Some(notes::NOWHERE_TO_STAND.into()),
            Verdict::NoRoute => Some(format!("no route found{closest}")),
            Verdict::Undecided => Some(format!(
                "the search ran out of time or memory{closest}; allow more --seconds, or save a replay beside the map"
            )),
            Verdict::NoGoal => Some(notes::NO_GOAL.into()),
        };
        verdict
            .into_iter()
            .chain(self.level.notes.mistakes.iter().map(|mistake| mistake.cause.clone()))
            .collect()
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Problem> {
        self.level.notes.warnings.iter().chain(&self.unread)
    }

    fn ticks(&self) -> Option<u32> {
        match &self.proof.verdict {
            Verdict::Finishable(route) => Some(route.path.len() as u32),
            _ => None,
        }
    }

    pub fn json(&self) -> Value {
        let places = |coins: &[ThingId]| {
            let centres = coins
                .iter()
                .map(|id| self.level.scale().area(self.level.things[*id].rect).centre());
            centres.map(|at| json!({"x": at.x, "y": at.y})).collect::<Vec<_>>()
        };
        json!({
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
        self.problems().iter().try_for_each(|problem| writeln!(out, "    {}", printable(problem)))
    }

    pub fn print(&self, out: &mut impl Write) -> std::io::Result<()> {
        self.print_verdict(out)?;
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
            [(unreached, "no route reached"), (undecided, "there was no time to decide")]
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
}
