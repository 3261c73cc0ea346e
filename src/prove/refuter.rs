//! Shows that there is no way to the goal or to a coin, by finding none in an easier level. Most
//! true refusals need no timing, and without it there are few enough states to try them all.

use fixedbitset::FixedBitSet;

use super::budget::{Budget, Shortage};
use super::chart::Chart;
use super::pass::Pass;
use super::quest::{Quest, Target};
use super::search::Search;
use super::zones::{Purpose, Zones};
use crate::level::Level;
use crate::level::things::Solidity;
use crate::level::units::cell_of;
use crate::world::World;
use crate::world::easing::{Easing, Roaming};

/// With no more coins than this, an easier level keeps count of them for `all_coins`.
const FEW_COINS: u32 = 6;

pub struct Refuter<'c> {
    quest: Quest<'c>,
    pub search: Search,
}

/// What cannot be reached.
pub struct Refusal {
    pub of_goal: bool,
    pub coins: FixedBitSet,
}

/// The easings that leave out something of `level` and hide no way through it, the easiest first.
pub fn easings(level: &Level) -> Vec<Easing> {
    let things = || level.things.all.iter().filter(|thing| thing.data.is_some());
    let blocks = || things().filter(|thing| thing.left_out_by == Some(Easing::Blocks));
    let has_boxes = blocks().any(|thing| thing.roaming == Roaming::Ground);
    let has_timed_terrain = level.terrain.overlays.iter().any(|it| it.behaviour.schedule.is_some());
    let timed = || things().filter(|thing| thing.left_out_by == Some(Easing::Timing));
    let mut easings = Vec::new();
    // A box may hold a plate down or a door open, and a broken block set a flag.
    let blocks_set_flags =
        has_boxes && !level.wiring.conditions.is_empty() || blocks().any(|it| !it.sets.is_empty());
    if blocks().next().is_some() && !blocks_set_flags {
        easings.push(Easing::Blocks);
    }
    // A box would fall through the floors that are left out.
    let drops_boxes =
        has_boxes && (has_timed_terrain || timed().any(|it| it.solidity != Solidity::None));
    let is_timed = has_timed_terrain
        || timed().next().is_some()
        || level.rules.hunger.is_some()
        || level.rules.autoscroll.is_some();
    if (is_timed || !counts_coins(level)) && !drops_boxes {
        easings.push(Easing::Timing);
    }
    easings
}

/// False if `all_coins` waits for more coins than an easier level could keep count of.
pub fn counts_coins(level: &Level) -> bool {
    level.wiring.all_coins.is_none() || level.things.coin_count <= FEW_COINS
}

/// A quest from `start` in the easier level that `zones` are of.
pub fn eased_quest<'c>(
    chart: &'c Chart,
    zones: &'c Zones,
    start: &World,
    easing: Easing,
    target: Target,
) -> Quest<'c> {
    let mut world = start.eased(easing);
    if chart.level.wiring.all_coins.is_none() || !counts_coins(chart.level) {
        world.leave_coins();
    }
    let mut quest = Quest::new(chart, &world, target);
    quest.zones = Some(zones);
    quest
}

/// The zones of the easier levels to try, in order.
pub fn plans<'c>(chart: &'c Chart) -> Vec<(Easing, Zones<'c>)> {
    let mut plans: Vec<(Easing, Zones)> = Vec::new();
    for easing in easings(chart.level) {
        for purpose in [Purpose::RefutingRoughly, Purpose::Refuting] {
            let mut zones = Zones::of(chart, easing, purpose);
            zones.gives_all_coins = !counts_coins(chart.level);
            if !plans.last().is_some_and(|last| last.0 == easing && zones.is_like(&last.1)) {
                plans.push((easing, zones));
            }
        }
    }
    plans
}

impl Refusal {
    pub fn is_empty(&self) -> bool {
        !self.of_goal && self.coins.is_clear()
    }
}

impl<'c> Refuter<'c> {
    /// It seeks whatever `real` still does.
    pub fn new(real: &Quest<'c>, start: &World, (easing, zones): &'c (Easing, Zones)) -> Self {
        let target = if real.has_target() { Target::Finish } else { Target::None };
        let mut quest = eased_quest(real.chart, zones, start, *easing, target);
        quest.seek_coins(real.coins.clone());
        Self { quest, search: Search::new(Pass::TIMELESS) }
    }

    /// Once it has done all that it can, returns what it has shown.
    pub fn advance(
        &mut self,
        real: &Quest,
        states: usize,
        budget: &mut Budget,
    ) -> Result<Option<Refusal>, Shortage> {
        if !real.has_target() && self.quest.has_target() {
            self.quest.drop_target();
        }
        if real.coins_left < self.quest.coins_left {
            self.quest.seek_coins(&self.quest.coins & &real.coins);
        }
        self.search.advance(&mut self.quest, states, budget)?;
        let is_done = self.quest.is_over() || self.search.is_exhausted(&self.quest);
        Ok(is_done
            .then(|| Refusal { of_goal: self.quest.has_target(), coins: self.quest.coins.clone() }))
    }

    /// Whether it never got to some place where the hero has stood in the level itself, and so has
    /// shown nothing.
    pub fn has_missed_a_place(&self, real: &Quest) -> bool {
        let cells = real.footings.iter().map(|it| cell_of(it.world.player.rect().centre()));
        cells.filter_map(|cell| real.chart.cells.index(cell)).any(|it| !self.quest.reached[it])
    }

    pub fn bytes(&self) -> usize {
        self.quest.bytes() + self.search.bytes()
    }
}
