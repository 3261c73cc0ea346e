//! Decides whether the goal and each coin can be reached, by giving several searches turns.
//!
//! A quick one goes first, and alone for as long as it gets anywhere. Then easier levels are tried,
//! for a refusal, beside ever finer searches of the level itself. Each sets out from every footing
//! that any other has found. The finest of all has a last look before anything is refused.

use std::cell::OnceCell;

use fixedbitset::FixedBitSet;

use super::budget::{Budget, Shortage};
use super::pass::Pass;
use super::quest::Quest;
use super::refuter::{self, Refusal, Refuter};
use super::search::Search;
use crate::level::units::Ticks;
use crate::world::{Replay, World};

/// States in one search's turn.
const TURN: usize = 1024;
/// The quick search goes on alone until it has got nowhere for this many states.
const STALL: usize = 12 * TURN;
/// An easier level gets long turns until it has tried this many.
const HEAD_START: usize = 300_000;
/// States in the last look, which are those nearest to what is sought.
const LAST_LOOK: usize = 8 * TURN;

/// What was shown not to be reachable.
#[derive(Default)]
pub struct Decision {
    pub is_goal_refused: bool,
    pub refused_coins: FixedBitSet,
    /// Why the rest was left open, if there was not enough of something.
    pub shortage: Option<Shortage>,
}

/// Once only coins are left, it gives up after `patience` states that reach none.
pub fn decide(
    quest: &mut Quest,
    start: &World,
    hints: &[Replay],
    patience: usize,
    budget: &mut Budget,
) -> Decision {
    let mut decision = Decision::default();
    decision.shortage = take_turns(quest, start, hints, patience, &mut decision, budget).err();
    decision
}

impl Decision {
    fn accept(&mut self, refusal: Refusal, quest: &mut Quest) {
        if refusal.of_goal && quest.has_target() {
            self.is_goal_refused = true;
            quest.drop_target();
        }
        let refused = &refusal.coins & &quest.coins;
        let mut left = quest.coins.clone();
        left.difference_with(&refused);
        quest.seek_coins(left);
        quest.aim_changes += 1;
        self.refused_coins.union_with(&refused);
    }
}

fn take_turns(
    quest: &mut Quest,
    start: &World,
    hints: &[Replay],
    patience: usize,
    decision: &mut Decision,
    budget: &mut Budget,
) -> Result<(), Shortage> {
    let chart = quest.chart;
    let mut quick = Search::forgetful(Pass::QUICK);
    for hint in hints {
        quick.follow(quest, hint.clone(), budget);
    }
    let plans = OnceCell::new();
    let (mut refuter, mut plans_tried): (Option<Refuter>, usize) = (None, 0);
    let is_timed = chart.round > Ticks::ONE || !refuter::easings(chart.level).is_empty();
    let finders = [Pass::FINE, Pass::WALKING, Pass::PATIENT].into_iter().filter(|_| is_timed);
    let mut finders: Vec<Search> = finders.map(Search::forgetful).collect();
    let mut thorough = Some(Search::new(Pass::THOROUGH));
    let mut finest = Search::forgetful(Pass::FINEST);
    // The coins that were left when one was last reached, and the states tried by then.
    let (mut stalled, mut last_coin) = (0, (usize::MAX, 0));
    while !quest.is_over() {
        let (progress, is_for_coins) = (quest.progress, !quest.has_target());
        let tried = quick.tried + finders.iter().chain(&thorough).map(|it| it.tried).sum::<usize>();
        if !is_for_coins || quest.coins_left < last_coin.0 {
            last_coin = (quest.coins_left, tried);
        } else if tried - last_coin.1 > patience
            && refuter.as_ref().is_none_or(|it| it.search.tried > HEAD_START)
        {
            return Ok(());
        }
        quick.advance(quest, if is_for_coins { 4 * TURN } else { TURN }, budget)?;
        stalled = if quest.progress > progress { 0 } else { stalled + TURN };
        let is_spent = quick.is_exhausted(quest);
        if quest.is_over() || stalled < STALL && !is_spent {
            budget.hold(quick.bytes() + quest.bytes())?;
            continue;
        }

        let plans = plans.get_or_init(|| refuter::plans(chart));
        if refuter.is_none() && plans_tried < plans.len() {
            refuter = Some(Refuter::new(quest, start, &plans[plans_tried]));
            plans_tried += 1;
        }
        let is_refuting = refuter.as_ref().is_some_and(|it| it.search.tried < HEAD_START);
        let turn = if is_refuting { TURN / 4 } else { TURN };
        if let Some(easier) = &mut refuter
            && let Some(refusal) = easier.advance(
                quest,
                if is_refuting && (is_spent || !is_for_coins) { 16 * TURN } else { TURN },
                budget,
            )?
        {
            if !refusal.is_empty() {
                finest.run(quest, LAST_LOOK, budget)?;
            }
            if !easier.has_missed_a_place(quest) {
                decision.accept(refusal, quest);
            }
            refuter = None;
            continue;
        }
        for (search, place) in finders.iter_mut().chain(&mut thorough).zip(0..) {
            // A coin is more often a tight jump away than a matter of timing.
            let is_favoured = place == 0 && (is_for_coins && is_spent || !is_timed);
            search.advance(quest, if is_favoured { 4 * TURN } else { turn }, budget)?;
        }
        if thorough.as_ref().is_some_and(|it| it.is_exhausted(quest))
            && finders.iter().all(|it| it.is_exhausted(quest) || it.tried > HEAD_START)
        {
            finest.run(quest, LAST_LOOK, budget)?;
            if thorough.as_ref().is_some_and(|it| it.is_exhausted(quest)) {
                decision.accept(Refusal { of_goal: true, coins: quest.coins.clone() }, quest);
            }
        }

        // Short of memory, the largest search that could refuse makes way for the others.
        let [of_easier, of_thorough] = [
            refuter.as_ref().map_or(0, Refuter::bytes),
            thorough.as_ref().map_or(0, Search::bytes),
        ];
        let of_rest = quest.bytes()
            + quick.bytes()
            + finest.bytes()
            + finders.iter().map(Search::bytes).sum::<usize>();
        if let Err(shortage) = budget.hold(of_rest + of_easier + of_thorough) {
            if of_easier.max(of_thorough) < of_rest / 8 {
                return Err(shortage);
            } else if of_easier > of_thorough {
                refuter = None;
            } else {
                thorough = None;
            }
        }
        let can_refuse = refuter.is_some() || thorough.is_some() || plans_tried < plans.len();
        if !can_refuse && is_spent && finders.iter().all(|it| it.is_exhausted(quest)) {
            return Err(Shortage::Memory);
        }
    }
    Ok(())
}
