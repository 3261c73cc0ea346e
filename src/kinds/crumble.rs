//! Blocks that fall away after they are stood on, and come back.

use glam::IVec2;

use super::api::{
    Activation, Anchor, Category, KindRules, KindState, Listed, Look, Row, TileState, Wobble,
};
use crate::behaviours::flags::{self, WhenMeans};
use crate::files::Problem;
use crate::level::property::PropertyDef;
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::{CELL, Ticks};
use crate::world::easing::Easing;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{SearchKey, Stance, Step, World};

const DELAY: PropertyDef = PropertyDef::number(
    &["delay"],
    0.5,
    0.05..=3600.0,
    "seconds from being stood on to falling away",
);

const CRUMBLE: EventType =
    EventType::new("crumble", |_| Feedback::ring(Particle::Dust, 4, 0.5).nearby());

/// How long a fallen block stays away.
const AWAY: Ticks = Ticks(150);

const SHAKING: TileState = TileState::new(&["shaking"], "once it has been stood on");
const FALLEN: TileState = TileState::remaining(&["fallen"], "where it was, until it is back");

#[derive(Debug)]
pub struct Crumble {
    delay: Ticks,
}

/// The blocks that have been stood on and are not yet back.
#[derive(Clone, Debug, Default)]
pub struct Trodden(Vec<Falling>);

#[derive(Clone, Copy, Debug)]
struct Falling {
    id: ThingId,
    falls_at: Ticks,
}

impl Trodden {
    fn holds(&self, id: ThingId) -> bool {
        self.0.iter().any(|block| block.id == id)
    }
}

impl KindRules for Crumble {
    const ROW: Row = Row {
        class: "crumble",
        letter: Some('%'),
        help: "A block that falls away soon after it is stood on, and is back 2.5 s later.",
        properties: &[&DELAY, &flags::WHEN],
        words: "crumble, crumbling, collapsing, falling platform, falling block, disappearing",
        hints: "",
        category: Category::Mechanism,
        is_block: true,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&CRUMBLE],
    };

    const TILE_STATES: &[&TileState] = &[&SHAKING, &FALLEN];
    const NEEDS_GRAVITY: bool = true;

    type State = Trodden;

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        reader.thing.left_out_by = Some(Easing::Timing);
        Ok(Some(Self { delay: reader.properties.ticks(&DELAY)? }))
    }

    fn begin_tick(step: &mut Step) {
        for index in (0..Self::state(step.world).0.len()).rev() {
            let Falling { id, falls_at } = Self::state(step.world).0[index];
            let (block, now) = (step.level.things[id].rect, step.world.tick());
            if now == falls_at {
                step.world.things.send_away(id);
                step.emit(CRUMBLE.at(block.centre()));
            } else if now >= falls_at + AWAY && !step.world.bodies().any(|it| it.overlaps(block)) {
                step.world.things.bring_back(id);
                Self::state_mut(step.world).0.remove(index);
            }
        }
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        let (player, block) = (&step.world.player, step.level.things[id].rect);
        let stands =
            player.stance() == Stance::Ground && player.rect().moved(IVec2::Y).overlaps(block);
        if stands && !Self::state(step.world).holds(id) {
            let falls_at = step.world.tick() + self.delay;
            Self::state_mut(step.world).0.push(Falling { id, falls_at });
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        let has_fallen = world.things.is_away(id);
        let is_shaking = Self::state(world).holds(id) && !has_fallen;
        Look { wobble: is_shaking.then_some(Wobble::Shake(90)), ..Look::PLAIN }
            .with(&FALLEN, has_fallen)
            .with(&SHAKING, is_shaking)
    }
}

impl KindState for Trodden {
    fn search_key(&self, world: &World, key: &mut SearchKey) {
        let Self(blocks) = self;
        let range = if world.player.stance() == Stance::Air { CELL / 2 } else { 2 * CELL };
        let is_near =
            |it: &&Falling| world.player.rect().gap(world.level.things[it.id].rect) < range;
        if let Some(Falling { id: _, falls_at }) = blocks.iter().rfind(is_near) {
            let until_back = (*falls_at + AWAY).saturating_sub(world.tick());
            key.add_timing(until_back / key.resolution.moment);
        }
    }
}
