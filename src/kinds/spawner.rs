//! Spawners grow food while the hero is in range, where the level's seed says.

use glam::{IVec2, ivec2};

use super::api::{Activation, Anchor, Category, KindRules, Listed, Look, Row, TileState};
use super::food::{self, Food, Piece};
use crate::behaviours::flags::{self, WhenMeans};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::chance;
use crate::level::property::PropertyDef;
use crate::level::terrain::Plane;
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::{CELL, CELL_SHIFT, Ticks, cell_of, cell_rect};
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::player::Meal;
use crate::world::{Stance, Step, WAKE_INTERVAL, World};

const INTERVAL: PropertyDef =
    PropertyDef::number(&["interval"], 4.0, 0.1..=3600.0, "seconds between pieces of food");
const CAP: PropertyDef =
    PropertyDef::whole(&["cap"], 3, 0..=64, "how many of its pieces may lie about at once");

const GROW: EventType = EventType::new("grow", |_| Feedback::puff(Particle::Sparkle).nearby());

/// How many cells are tried before a turn is skipped.
const TRIES: u64 = 8;
const FOOD_SIZE: IVec2 = IVec2::splat(CELL * 3 / 4);

const RIPE: TileState = TileState::new(&["active"], "while food that it grew lies about");

#[derive(Debug)]
pub struct Spawner {
    /// The cells in which food grows.
    bed: Rect,
    interval: Ticks,
    cap: u8,
    nourishment: Ticks,
}

impl KindRules for Spawner {
    const ROW: Row = Row {
        class: "spawner",
        letter: Some('*'),
        help: "Grows food inside its box, or beside itself if it is a tile or a point.",
        properties: &[&INTERVAL, &CAP, &food::NOURISHMENT, &flags::WHEN],
        words: "food spawner",
        hints: "spawner",
        category: Category::Mechanism,
        is_block: false,
        activation: Activation::Range,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&GROW],
    };

    const TILE_STATES: &[&TileState] = &[&RIPE];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let rect = reader.thing.rect;
        let is_box = reader.item.stamp.is_none() && rect.size().max_element() > CELL;
        let reach = if reader.movement().is_top_down { IVec2::ONE } else { ivec2(2, 0) };
        let beside = Rect::at(cell_of(rect.centre()), IVec2::ONE).grown(reach);
        Ok(Some(Self {
            bed: if is_box { rect.coarse(CELL_SHIFT) } else { beside },
            interval: reader.properties.ticks(&INTERVAL)?,
            cap: reader.properties.whole(&CAP)? as u8,
            nourishment: food::read_nourishment(reader)?,
        }))
    }

    fn wake(&self, id: ThingId, step: &mut Step) {
        let world = &*step.world;
        let (pieces, now) = (&Food::state(world).pieces, world.tick());
        let lying = || pieces.iter().filter(|piece| piece.meal.source == id).count();
        if now % self.interval >= WAKE_INTERVAL || lying() >= self.cap.into() {
            return;
        }
        let seed = step.level.rules.seed ^ u64::from(id.0) << 32;
        let first_roll = u64::from(now / self.interval) * TRIES;
        let mut places = (0..TRIES).map(|attempt| self.place(chance(seed, first_roll + attempt)));
        let is_free = |rect: &Rect| {
            !world.is_blocked(*rect)
                && !step.level.terrain.touches(Plane::Hazard, *rect)
                && pieces.iter().all(|other| !other.rect.overlaps(*rect))
        };
        if let Some(rect) = places.find(is_free) {
            let meal = Meal { source: id, size: FOOD_SIZE, nourishment: self.nourishment };
            let piece = Piece { meal, rect, points: 1, is_underfoot: false };
            Food::state_mut(step.world).pieces.push(piece);
            step.emit(GROW.at(rect.centre()));
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        let has_grown = Food::state(world).pieces.iter().any(|piece| piece.meal.source == id);
        Look::PLAIN.with(&RIPE, has_grown)
    }
}

impl Spawner {
    /// Where the random number `roll` puts a piece of food.
    fn place(&self, roll: u64) -> Rect {
        let size = self.bed.size().as_u64vec2();
        let cell = self.bed.min + ivec2((roll % size.x) as i32, ((roll >> 32) % size.y) as i32);
        Rect::standing(cell_rect(cell).feet(), FOOD_SIZE)
    }
}

/// Roughly how far through its interval a spawner is, if a hungry hero could be waiting at one.
pub fn ripeness_near_hero(world: &World) -> Option<u32> {
    if world.level.rules.hunger.is_none()
        || world.is_eased()
        || !matches!(world.player.stance(), Stance::Ground | Stance::TopDown)
    {
        return None;
    }
    let (things, mut ripeness) = (&world.level.things, None);
    things.sleepers.visit(world.player.rect().grown(IVec2::splat(3 * CELL)), |id| {
        if let Some(spawner) = Spawner::of(&things[id]) {
            ripeness = Some(world.tick() % spawner.interval / Ticks(120));
        }
    });
    ripeness
}
