//! The food that the hero carries, and its hunger meter.

use glam::IVec2;

use crate::level::rules::Rules;
use crate::level::things::ThingId;
use crate::level::units::Ticks;

pub const SLOTS: usize = 4;
/// The time on an empty meter for each heart lost.
const STARVING: Ticks = Ticks(180);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    /// The food that it was in the map, or the spawner that grew it.
    pub source: ThingId,
    /// In dots.
    pub size: IVec2,
    /// How much hunger it takes away.
    pub nourishment: Ticks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inventory {
    /// The oldest first.
    meals: Vec<Meal>,
    /// The time until the meter is empty.
    meter: Ticks,
    /// The time on an empty meter since the last heart was lost.
    starving: Ticks,
}

impl Inventory {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { meals: Vec::new(), meter: rules.hunger.unwrap_or_default(), starving: Ticks::ZERO }
    }

    pub fn meals(&self) -> &[Meal] {
        &self.meals
    }

    pub fn meter(&self) -> Ticks {
        self.meter
    }

    pub fn is_full(&self) -> bool {
        self.meals.len() == SLOTS
    }

    pub fn add(&mut self, meal: Meal) {
        self.meals.push(meal);
    }

    pub fn take_oldest(&mut self) -> Option<Meal> {
        (!self.meals.is_empty()).then(|| self.meals.remove(0))
    }

    pub fn fill_meter(&mut self, nourishment: Ticks, full: Ticks) {
        self.meter = (self.meter + nourishment).min(full);
        self.starving = Ticks::ZERO;
    }

    /// One tick of hunger. True if it costs a heart.
    pub fn drain_meter(&mut self) -> bool {
        if !self.meter.is_zero() {
            self.meter.count_down();
            return false;
        }
        self.starving = (self.starving + Ticks::ONE) % STARVING;
        self.starving.is_zero()
    }

    /// Whether all of the oldest meal would go into a meter that holds `full`.
    pub(super) fn has_room_to_eat(&self, full: Ticks) -> bool {
        let room = full - self.meter + self.starving;
        self.meals.first().is_some_and(|meal| meal.nourishment <= room)
    }

    /// How many spells of starving it is from losing a heart.
    pub(super) fn merit(&self) -> i32 {
        let Self { meals, meter, starving } = self;
        let food = meals.iter().fold(*meter, |all, meal| all + meal.nourishment);
        (food.0 as i32 - starving.0 as i32).div_euclid(STARVING.0 as i32)
    }
}
