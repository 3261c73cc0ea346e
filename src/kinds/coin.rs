//! Coins.

use super::api::{Activation, Anchor, Category, KindRules, Look, Row, TAKEN, TileState};
use super::snake;
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::level::property::PropertyDef;
use crate::level::things::{ThingId, ThingReader};
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Step, World};

pub const POINTS: PropertyDef = PropertyDef::points(1, "what it adds to the score");

/// Its amount is the coins taken so far. A little variety keeps a row of them from drilling.
pub const COIN: EventType = EventType::new("coin", |coins| Feedback {
    semitones: (coins % 3) as u8,
    ..Feedback::puff(Particle::Sparkle)
});

#[derive(Debug)]
pub struct Coin;

impl KindRules for Coin {
    const ROW: Row = Row {
        class: "coin",
        letter: Some('o'),
        help: "Collected for points.",
        properties: &[&POINTS, &flags::SETS_WHEN_TAKEN, &flags::WHEN],
        words: "coin, gem, diamond, jewel, treasure, collectible, collectable, pickup, loot, \
                money, power up, moneda, moeda",
        hints: "item, star, gold, silver, ring, cherry, orb, bonus, potion, heart, reward, crystal, \
                chest, coffre",
        category: Category::Pickup,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [0.75, 0.75],
        anchor: Anchor::Centre,
        events: &[&COIN],
    };

    const TILE_STATES: &[&TileState] = &[&TAKEN];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        reader.thing.points = reader.properties.whole(&POINTS)?;
        reader.thing.is_coin = true;
        Ok(Some(Self))
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        collect(id, step);
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look::PLAIN.with(&TAKEN, world.progress.is_removed(id))
    }
}

/// Takes anything that counts as a coin.
pub fn collect(id: ThingId, step: &mut Step) {
    let coin = &step.level.things[id];
    if step.world.leaves_coins() && coin.sets.is_empty() {
        return step.emit(COIN.at(coin.rect.centre()));
    }
    step.world.progress.collect(id, coin);
    step.set_flags(&coin.sets, Persistence::ForGood);
    step.note_coins();
    snake::feed(step);
    let event = COIN.at(coin.rect.centre()).with_amount(step.world.progress.coins() as i32);
    step.emit(if coin.points > 1 { event.showing_points(coin.points) } else { event });
}
