//! Searches for the mildest moves with which a level can be played through.

use std::sync::Arc;

use crate::files::Problem;
use crate::kinds::Kind;
use crate::level::guess;
use crate::level::property::PropertyStack;
use crate::level::property::of_maps::HERO_HEIGHT;
use crate::level::units::CELL;
use crate::level::{Game, Level};
use crate::map::{Properties, Property};
use crate::prove::{Aim, Proof, Verdict};

/// Some map properties that make the hero abler.
#[derive(Debug, PartialEq, Eq)]
pub struct Moves {
    /// What a player would call them.
    pub name: &'static str,
    /// Each value is as TOML writes it.
    pub properties: &'static [(&'static str, &'static str)],
}

/// Tried first, where there is something to break.
const ATTACK: Moves = Moves { name: "an attack", properties: &[("attack", "\"melee\"")] };

#[rustfmt::skip]
const HIGH_DOUBLE_JUMP: Moves =
    Moves { name: "a high double jump", properties: &[("air_jumps", "1"), ("jump_height", "5.3"), ("jump_time", "0.45")] };

/// From the mildest. A higher jump takes longer, as it would under the same gravity.
#[rustfmt::skip]
const LADDER: &[Moves] = &[
    Moves { name: "a jump of 4 tiles", properties: &[("jump_height", "4.3"), ("jump_time", "0.4")] },
    Moves { name: "a jump of 5 tiles", properties: &[("jump_height", "5.3"), ("jump_time", "0.45")] },
    Moves { name: "a double jump", properties: &[("air_jumps", "1")] },
    Moves { name: "wall jumps", properties: &[("wall_jump", "true")] },
    Moves { name: "a jump of 7 tiles", properties: &[("jump_height", "7.3"), ("jump_time", "0.55")] },
    HIGH_DOUBLE_JUMP,
    Moves { name: "a high double jump, wall jumps and a dash", properties: &[("air_jumps", "1"), ("jump_height", "5.3"), ("jump_time", "0.45"), ("wall_jump", "true"), ("dash", "true")] },
    Moves { name: "twenty jumps in mid-air", properties: &[("air_jumps", "20")] },
];

/// How far a search got with some moves.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    /// `None` for those that the level has.
    pub moves: Option<&'static Moves>,
    /// In tiles, if the hero had to be made shorter.
    pub height: Option<f64>,
    pub has_goal: bool,
    pub is_finishable: bool,
    pub coins: usize,
    /// Coins that it ruled out.
    pub unreached: usize,
    /// Coins that it had no time to decide.
    pub undecided: usize,
}

fn properties(level: &Level, moves: Option<&Moves>, height: Option<f64>) -> Properties {
    let of_moves = moves.into_iter().flat_map(|moves| moves.properties);
    let of_moves = of_moves.map(|(name, value)| (*name, value.trim_matches('"').to_owned()));
    let all = of_moves.chain(height.map(|tiles| (HERO_HEIGHT.name(), tiles.to_string())));
    Properties(all.map(|(name, value)| Property::new(name, value, &level.map.path, 0)).collect())
}

impl Trial {
    fn of(moves: Option<&'static Moves>, level: &Level, proof: &Proof) -> Self {
        Self {
            moves,
            height: None,
            has_goal: !matches!(proof.verdict, Verdict::NoGoal),
            is_finishable: matches!(proof.verdict, Verdict::Finishable(_)),
            coins: level.things.coins().count(),
            unreached: proof.unreached.len(),
            undecided: proof.undecided.len(),
        }
    }

    /// What it changed, as if `level` had that in its map.
    pub fn properties(&self, level: &Level) -> Properties {
        properties(level, self.moves, self.height)
    }

    /// What it changed, as a player would call it.
    pub fn name(&self) -> Option<String> {
        let names = [self.moves.map(|moves| moves.name), self.height.map(|_| "a shorter body")];
        let names: Vec<&str> = names.into_iter().flatten().collect();
        (!names.is_empty()).then(|| names.join(" and "))
    }

    pub fn reached(&self) -> usize {
        self.coins - self.unreached - self.undecided
    }

    fn lacks_route(&self) -> bool {
        self.has_goal && !self.is_finishable
    }

    /// Whether there is any sign that abler moves are needed. A coin or two that there was no time
    /// for is none.
    fn falls_short(&self) -> bool {
        self.lacks_route() || self.unreached > 0 || self.undecided * 4 > self.coins
    }

    /// Whether it is worth the change from `milder`.
    fn improves_on(&self, milder: &Self) -> bool {
        if self.is_finishable != milder.is_finishable {
            return self.is_finishable;
        }
        let gain = self.reached().saturating_sub(milder.reached());
        gain > 0 && (self.reached() == self.coins || gain * 10 >= self.coins)
    }
}

/// Whether a level with no goal, which went as in `trial`, can be ended by taking all of its coins.
pub fn can_end_with_coins(
    game: &Game,
    index: usize,
    level: &Level,
    trial: &Trial,
    search: &mut dyn FnMut(&Arc<Level>, Aim) -> Proof,
) -> Result<bool, Problem> {
    if trial.has_goal || trial.coins == 0 || trial.reached() < trial.coins {
        return Ok(false);
    }
    let mut properties = trial.properties(level);
    properties.0.push(guess::all_coins(&level.map));
    let mut game = game.unwatched();
    game.try_properties(index, properties);
    Ok(matches!(search(&Arc::new(game.load(index)?), Aim::Goal).verdict, Verdict::Finishable(_)))
}

/// The `hero_height` that suits the hero's art, if the level needs one, its author has set none,
/// and it goes no worse with that than it did in `trial`.
pub fn hero_height(
    game: &Game,
    index: usize,
    level: &Level,
    trial: &Trial,
    search: &mut dyn FnMut(&Arc<Level>, Aim) -> Proof,
) -> Result<Option<f64>, Problem> {
    let is_set = PropertyStack::of([&level.map.properties, &game.defaults]).is_given(&HERO_HEIGHT);
    let Some(height) = level.better_hero_height().filter(|_| !is_set) else { return Ok(None) };
    let mut game = game.unwatched();
    game.try_properties(index, properties(level, trial.moves, Some(height)));
    let resized = Arc::new(game.load(index)?);
    let tried = Trial::of(trial.moves, &resized, &search(&resized, Aim::GoalAndCoins));
    let is_worse =
        trial.improves_on(&tried) || resized.notes.mistakes.len() > level.notes.mistakes.len();
    Ok((!is_worse).then_some(height))
}

/// Tries `level`, which is the one at `index` in `game`, and then abler and abler moves for as long
/// as the goal or some coins are out of reach, and last a shorter hero. Moves that its author
/// has set are left as they are.
pub fn mildest(
    game: &Game,
    index: usize,
    level: &Arc<Level>,
    aim: Aim,
    search: &mut dyn FnMut(&Arc<Level>, Aim) -> Proof,
) -> Result<Trial, Problem> {
    let usual = Trial::of(None, level, &search(level, aim));
    if level.spawn.is_none() {
        return Ok(usual);
    }
    let given = PropertyStack::of([&level.map.properties, &game.defaults]);
    let is_open =
        |moves: &&Moves| moves.properties.iter().all(|(name, _)| given.named(&[name]).is_none());
    let mut game = game.unwatched();
    let attack = (!level.things.of_kind(Kind::Breakable).is_empty()).then_some(&ATTACK);
    let ladder: Vec<&'static Moves> = attack.into_iter().chain(LADDER).filter(is_open).collect();
    let mut try_with = |moves, height| -> Result<Trial, Problem> {
        game.try_properties(index, properties(level, moves, height));
        let changed = Arc::new(game.load(index)?);
        Ok(Trial { height, ..Trial::of(moves, &changed, &search(&changed, aim)) })
    };
    let best = climb(usual, &ladder, &mut try_with)?;
    let is_stuck = best.lacks_route() || best.unreached * 4 > best.coins;
    if !is_stuck || given.find(&HERO_HEIGHT).is_some() || !level.has_low_gaps() {
        return Ok(best);
    }
    let half =
        Some((f64::from(level.rules.movement.size.y) / f64::from(CELL) * 50.0).floor() / 100.0);
    let short = try_with(None, half)?;
    // One able trial tells whether the whole ladder is worth climbing again.
    let able = Some(&HIGH_DOUBLE_JUMP).filter(is_open);
    if !short.improves_on(&best) && !try_with(able, half)?.improves_on(&best) {
        return Ok(best);
    }
    let short = climb(short, &ladder, &mut try_with)?;
    Ok(if short.improves_on(&best) { short } else { best })
}

/// Tries each of `ladder` at the height of `best`, until nothing is out of reach.
fn climb(
    mut best: Trial,
    ladder: &[&'static Moves],
    try_with: &mut impl FnMut(Option<&'static Moves>, Option<f64>) -> Result<Trial, Problem>,
) -> Result<Trial, Problem> {
    for moves in ladder {
        if !best.falls_short() {
            break;
        }
        let trial = try_with(Some(moves), best.height)?;
        if trial.improves_on(&best) {
            best = trial;
        }
    }
    Ok(best)
}
