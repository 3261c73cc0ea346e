//! Spikes, lava and saws. One that stays where it is is part of the terrain.

use super::api::{Activation, Anchor, Category, KindRules, Look, Row, TileState, Wobble};
use crate::behaviours::flags::{self, WhenMeans};
use crate::behaviours::harm::Harm;
use crate::behaviours::path;
use crate::behaviours::schedule::Schedule;
use crate::files::Problem;
use crate::level::property::{PropertyDef, PropertyStack};
use crate::level::terrain::Plane;
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::{CELL, Ticks};
use crate::world::event::{EventType, Feedback};
use crate::world::{Step, World};
use glam::IVec2;

const DAMAGE: PropertyDef =
    PropertyDef::whole(&["damage"], 0, 0..=20, "hearts that it takes in place of a life; 0 kills");
const ON: PropertyDef = PropertyDef::number(
    &["on"],
    0.0,
    0.0..=3600.0,
    "seconds for which a timed one harms; `phase` shifts its round",
);
const OFF: PropertyDef = PropertyDef::number(
    &["off"],
    0.0,
    0.0..=3600.0,
    "seconds for which it then rests; either of the two alone serves for both",
);

const IGNITE: EventType = EventType::new("ignite", |_| Feedback::SOUND.nearby());

/// The `part` of the built-in tile for one that moves.
pub const SAW: &str = "saw";
/// How long a timed one shows that it is about to come on.
const WARNING: Ticks = Ticks(24);

const RESTING: TileState =
    TileState::new(&["off"], "while a timed one is harmless; without such a tile, it is faint");
const ABOUT_TO_START: TileState = TileState::new(&["warning"], "just before a timed one comes on");

#[derive(Debug)]
pub struct Hazard;

impl KindRules for Hazard {
    const ROW: Row = Row {
        class: "hazard",
        letter: Some('^'),
        help: "Kills on touch, forgiving a graze. With a path it moves, and with `on` and `off` it is timed.",
        properties: &[
            &path::PATH,
            &path::SPEED,
            &path::PAUSE,
            &path::HEAD_START,
            &DAMAGE,
            &ON,
            &OFF,
            &flags::WHEN,
        ],
        words: "hazard, spike, lava, magma, acid, poison, toxic, trap, saw, sawblade, thorn, \
                danger, dangerous, deadly, death, dead zone, kill, killer, killing, lethal, fatal, hurt, \
                harm, harmful, dont touch, do not touch, no touch, bomb, pincho, espinho",
        hints: "damage, fire, flame, pit, laser, mine, reset point, pique, stachel, шип",
        category: Category::Terrain(Plane::Hazard),
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Centre,
        events: &[&IGNITE],
    };

    const TILE_STATES: &[&TileState] = &[&RESTING, &ABOUT_TO_START];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let (harm, schedule) = read_harm(&reader.properties)?;
        reader.thing.schedule = schedule;
        if reader.travels() {
            path::follow(reader)?;
            reader.thing.harm = Some(harm);
            reader.thing.use_built_in(SAW);
        } else if schedule.is_some() {
            reader.thing.use_built_in("flame");
        } else {
            reader.thing.use_built_in(if harm == Harm::Kills { "" } else { "thorns" });
            return Ok(None);
        }
        Ok(Some(Self))
    }

    fn begin_tick(step: &mut Step) {
        let (things, now) = (&step.level.things, step.world.tick());
        if step.level.terrain.overlays.is_empty() {
            return;
        }
        things.touchable.visit(step.world.player.rect().grown(IVec2::splat(6 * CELL)), |id| {
            let comes_on =
                things[id].schedule.is_some_and(|schedule| schedule.phase(now).is_zero());
            if comes_on && !step.world.is_gone(id) {
                step.emit(IGNITE.at(step.world.rect_of(id).centre()));
            }
        });
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        let now = world.tick();
        match world.level.things[id].schedule {
            Some(schedule) if !schedule.is_on(now) && schedule.until_next_round(now) <= WARNING => {
                Look {
                    states: vec![&ABOUT_TO_START, &RESTING],
                    is_faint: true,
                    wobble: Some(Wobble::Shake(90)),
                    ..Look::PLAIN
                }
            }
            Some(schedule) if !schedule.is_on(now) => {
                Look { states: vec![&RESTING], is_faint: true, ..Look::PLAIN }
            }
            _ => Look::PLAIN,
        }
    }
}

pub fn is_timed(given: &PropertyStack) -> bool {
    read_harm(given).is_ok_and(|(_, schedule)| schedule.is_some())
}

/// What a hazard does, and when if not always.
pub fn read_harm(given: &PropertyStack) -> Result<(Harm, Option<Schedule>), Problem> {
    let harm = match given.whole(&DAMAGE)? {
        0 => Harm::Kills,
        hearts => Harm::Hurts(hearts as u8),
    };
    let (on, off) = (given.interval(&ON)?, given.interval(&OFF)?);
    let Some(either) = on.or(off) else { return Ok((harm, None)) };
    let phase = given.number(&path::HEAD_START)?;
    Ok((harm, Some(Schedule::on_then_off(on.unwrap_or(either), off.unwrap_or(either), phase))))
}
