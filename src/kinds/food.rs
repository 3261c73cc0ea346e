//! Food: picking it up, and putting it down. `world/hunger.rs` has the eating.

use glam::{IVec2, ivec2};

use super::api::{
    Activation, Anchor, Category, KindRules, KindState, Listed, Look, LooseSprite, Row, TAKEN,
    TileState,
};
use super::{coin, snake, spawner};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::property::PropertyDef;
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::{CELL, Dots, Ticks};
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::player::Meal;
use crate::world::{SearchKey, Step, World, hunger};

pub const NOURISHMENT: PropertyDef = PropertyDef::number(
    &["nourishment"],
    0.5,
    0.0..=1.0,
    "the share of the hunger meter that it fills",
);

const PICKUP: EventType = EventType::new("pickup", |_| Feedback::puff(Particle::Sparkle));
const DROP: EventType = EventType::plain("drop");
/// Food was touched with every slot full.
const REFUSE: EventType = EventType::plain("refuse");

#[derive(Debug)]
pub struct Food {
    nourishment: Ticks,
}

/// Food that has grown or been dropped.
#[derive(Clone, Debug, Default)]
pub struct LooseFood {
    pub pieces: Vec<Piece>,
    /// Whether the hero was touching food that it did not take, in the last tick.
    was_left: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub meal: Meal,
    pub rect: Rect,
    /// What taking it scores. Once it has been carried, nothing.
    pub points: i32,
    /// Dropped, and not yet walked away from.
    pub is_underfoot: bool,
}

impl KindRules for Food {
    const ROW: Row = Row {
        class: "food",
        letter: Some('f'),
        help: "Carried and eaten where the map sets `hunger`. Elsewhere it is a coin.",
        properties: &[&NOURISHMENT, &coin::POINTS, &flags::SETS_WHEN_TAKEN, &flags::WHEN],
        words: "food, fruit",
        hints: "apple, banana, carrot, berry, meat",
        category: Category::Pickup,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [0.75, 0.75],
        anchor: Anchor::Feet,
        events: &[&PICKUP, &DROP, &REFUSE],
    };

    const TILE_STATES: &[&TileState] = &[&TAKEN];

    type State = LooseFood;

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        reader.thing.points = reader.properties.whole(&coin::POINTS)?;
        reader.thing.is_coin = reader.rules().hunger.is_none();
        Ok(Some(Self { nourishment: read_nourishment(reader)? }))
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        let food = &step.level.things[id];
        if food.is_coin {
            return coin::collect(id, step);
        }
        let meal = Meal { source: id, size: food.rect.size(), nourishment: self.nourishment };
        if take(meal, food.rect, step) {
            step.world.things.send_away(id);
            step.set_flags(&food.sets, Persistence::ForGood);
            // It is back after a death, so it scores only once.
            step.world.progress.score_once(id, food.points);
        }
    }

    fn after_touches(near: &[ThingId], step: &mut Step) {
        let is_food = |id: &ThingId| step.level.things[*id].kind == Self::KIND;
        let mut is_left = near.iter().any(|id| is_food(id) && step.is_touching(*id));
        for index in (0..Self::state(step.world).pieces.len()).rev() {
            let piece = Self::state(step.world).pieces[index];
            if !piece.rect.overlaps(step.world.player.rect()) {
                if piece.is_underfoot {
                    Self::state_mut(step.world).pieces[index].is_underfoot = false;
                }
            } else if !piece.is_underfoot && take(piece.meal, piece.rect, step) {
                Self::state_mut(step.world).pieces.remove(index);
                step.world.progress.score_unbanked(piece.points);
            } else {
                is_left = true;
            }
        }
        if is_left != Self::state(step.world).was_left {
            Self::state_mut(step.world).was_left = is_left;
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look::PLAIN.with(&TAKEN, world.progress.is_removed(id) || world.things.is_away(id))
    }
}

pub fn read_nourishment(reader: &ThingReader) -> Result<Ticks, Problem> {
    let Ticks(meter) = reader.rules().hunger.unwrap_or_default();
    Ok(Ticks((reader.properties.number(&NOURISHMENT)? * f64::from(meter)) as u32))
}

/// False if there is no room for it.
fn take(meal: Meal, rect: Rect, step: &mut Step) -> bool {
    let player = &mut step.world.player;
    if player.is_riding() || step.level.rules.hunger.is_none() {
        snake::feed(step);
        hunger::eat(step, meal);
    } else if !player.inventory.is_full() {
        player.inventory.add(meal);
        step.emit(PICKUP.at(rect.centre()));
    } else {
        if !Food::state(step.world).was_left {
            step.emit(REFUSE.at(rect.centre()));
        }
        return false;
    }
    true
}

/// Lays food on the ground under the hero or, over a pit, leaves it in the air.
pub fn put_down(step: &mut Step, meal: Meal) {
    let hero = step.world.player.rect();
    let Dots(drop) = step.world.drop_below(hero, Dots::cells(16)).unwrap_or_default();
    let feet = hero.feet() + ivec2(0, drop);
    let rect = Rect::standing(feet, meal.size);
    Food::state_mut(step.world).pieces.push(Piece { meal, rect, points: 0, is_underfoot: true });
    step.emit(DROP.at(feet));
}

impl KindState for LooseFood {
    fn search_key(&self, world: &World, key: &mut SearchKey) {
        let Self { pieces, was_left: _ } = self;
        if let Some(ripeness) = spawner::ripeness_near_hero(world) {
            key.add_timing((ripeness, pieces.len(), world.player.inventory.meals().len()));
        }
    }

    fn forget_contacts(&mut self) {
        self.was_left = false;
    }

    fn loose_sprites(&self, sprites: &mut Vec<LooseSprite>) {
        sprites.extend(self.pieces.iter().map(|piece| LooseSprite {
            source: piece.meal.source,
            kind: Food::KIND,
            number: None,
            state: None,
            centre: Rect::standing(piece.rect.feet(), IVec2::splat(CELL)).centre(),
            heading: IVec2::ZERO,
        }));
    }
}
