//! Blocks that pay when they are bumped from below.

use glam::ivec2;
use rustc_hash::FxHashMap;

use super::api::{Activation, Anchor, Category, KindRules, Listed, Look, Row, TileState};
use super::{Kind, KindData, coin};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::level::guess::words;
use crate::level::property::{PropertyDef, PropertyStack, PropertyType};
use crate::level::things::{Thing, ThingId, ThingReader, ThingsBuilder};
use crate::level::wiring::FlagId;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Step, World};

const CONTAINS: PropertyDef = PropertyDef::new(
    &["contains"],
    PropertyType::Object,
    "an object that is hidden until it comes out on top; or, as text, `key`, `food`, `coin` or `powerup`, which takes its properties from the block",
);
const SETS: PropertyDef = flags::sets("flags that bumping it turns on, for good");

const PRIZE: EventType = EventType::new("prize", |_| Feedback {
    rumble: 0.2,
    ..Feedback::ring(Particle::Sparkle, 4, 0.8)
});

const PAID: TileState =
    TileState::new(&["paid", "active"], "once it has paid; without such a tile, it is faint");

#[derive(Debug)]
pub struct Prize {
    /// The flag that its content waits for.
    release: Option<FlagId>,
}

impl KindRules for Prize {
    const ROW: Row = Row {
        class: "prize",
        letter: Some('$'),
        help: "A solid block that pays once when it is bumped from below or, seen from above, from any side. It counts as a coin.",
        properties: &[&coin::POINTS, &CONTAINS, &SETS, &flags::WHEN],
        words: "prize, coin block, coin brick, coin box, question block, question box, mystery block, \
                mystery box, item block, item box, lucky block, bonus block",
        hints: "",
        category: Category::Mechanism,
        is_block: true,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&PRIZE],
    };

    const TILE_STATES: &[&TileState] = &[&PAID];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        reader.thing.points = reader.properties.whole(&coin::POINTS)?;
        reader.thing.is_coin = true;
        if let Some(kind) = made_from(&reader.properties) {
            reader.bring_along(kind)?;
        }
        Ok(Some(Self { release: None }))
    }

    /// Hides what each contains, and puts it on top.
    fn link(things: &mut [Thing], builder: &mut ThingsBuilder) -> Result<(), Problem> {
        let map = builder.map;
        let mut by_object: Option<FxHashMap<_, usize>> = None;
        for index in 0..things.len() {
            if things[index].kind != Self::KIND {
                continue;
            }
            let given = things[index].origin.item_in(map).settings();
            let Some(property) = given.find(&CONTAINS) else { continue };
            let by_object = by_object.get_or_insert_with(|| {
                let objects = things.iter().map(|thing| thing.origin.item_in(map).id());
                objects.zip(0..).filter_map(|(id, index)| Some((id?, index))).collect()
            });
            let content = match made_from(&given) {
                Some(_) => Some(index + 1),
                None => builder
                    .object_named_by(property, things[index].origin)
                    .and_then(|it| by_object.get(&it.id()?).copied()),
            };
            let can_come_out = |other: &usize| {
                things[*other].kind != Self::KIND && !things[*other].kind.is_terrain()
            };
            let Some(content) = content.filter(can_come_out) else {
                builder.mistake(&things[index], "has a `contains` that is neither a pickup's class nor an object that could come out");
                continue;
            };
            let (block, content) = (things[index].rect, &mut things[content]);
            let (flag, condition) = builder.wiring.add_release(content.presence);
            content.presence = Some(condition);
            content.rect =
                content.rect.moved(ivec2(block.centre().x, block.min.y) - content.rect.feet());
            things[index].data = Some(KindData::Prize(Self { release: Some(flag) }));
        }
        Ok(())
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        let block = &step.level.things[id];
        let is_bumped = step.movement.is_top_down || step.bumps_from_below(block.rect);
        if is_bumped && !step.world.progress.has_taken(id) {
            step.world.progress.count_once(id, block);
            step.set_flags(&block.sets, Persistence::ForGood);
            step.set_flags(self.release.as_slice(), Persistence::ForGood);
            step.note_coins();
            step.emit(
                PRIZE
                    .at(ivec2(block.rect.centre().x, block.rect.min.y))
                    .showing_points(block.points),
            );
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        let has_paid = world.progress.has_taken(id);
        Look { is_faint: has_paid, ..Look::PLAIN }.with(&PAID, has_paid)
    }
}

/// The kind of pickup that a prize with these properties makes, if `contains` names one.
pub fn made_from(given: &PropertyStack) -> Option<Kind> {
    words::class(given.text(&CONTAINS)).filter(|kind| kind.row().category == Category::Pickup)
}

pub fn release_of(thing: &Thing) -> Option<FlagId> {
    Prize::of(thing)?.release
}

#[cfg(test)]
mod tests {
    use crate::testing::{divides, plan, run};

    #[test]
    fn it_pays_once_as_a_coin_and_stays_solid() {
        let paid = run("$|.|P|#").play("20 jump, 20, 20 jump, 20, 1 respawn, 40, 20 jump");
        assert_eq!(
            (paid.count("prize"), paid.world.progress.coins(), paid.world.score()),
            (1, 1, 1)
        );
        assert!(paid.peak() > 1.8);
    }

    #[test]
    fn the_search_fetches_what_it_contains_by_class_or_as_an_object() {
        let room = |contains| {
            plan("########|......#.|......#.|......#.|P.....DG|########").object(
                "prize",
                [2.0, 2.0, 1.0, 1.0],
                &[("contains", contains)],
            )
        };
        divides(room("key"), room("coin"));
        divides(room("spare").named("spare", "key", &[]), room("coin"));
    }
}
