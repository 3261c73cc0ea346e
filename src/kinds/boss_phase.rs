//! The later phases of an enemy.

use rustc_hash::FxHashSet;

use super::api::{Activation, Anchor, Category, KindRules, Listed, Row};
use crate::behaviours::enemy::{self, EnemyPhase};
use crate::behaviours::flags::{self, WhenMeans};
use crate::files::Problem;
use crate::level::guess::words;
use crate::level::meaning::Item;
use crate::level::property::{PropertyDef, PropertyStack, TOP_SPEED};
use crate::level::things::{Thing, ThingReader, ThingsBuilder};
use crate::level::units::Fines;

const MOST_PHASES: usize = 16;

const SPEED: PropertyDef = PropertyDef::number(
    &["speed"],
    0.0,
    0.0..=TOP_SPEED,
    "tiles a second; 0 keeps the speed that it had",
);
const SETS: PropertyDef = flags::sets("flags that come on as this phase begins");

#[derive(Debug)]
pub struct BossPhase;

impl KindRules for BossPhase {
    const ROW: Row = Row {
        class: "boss_phase",
        letter: None,
        help: "An unseen point that an enemy's `next_phase` leads to. It says how that enemy fights from then on, and adds to its health.",
        properties: &[
            &enemy::HEALTH,
            &SPEED,
            &enemy::CHASE,
            &enemy::JUMPS,
            &enemy::SHOOTS,
            &enemy::STOMPABLE,
            &enemy::NEXT_PHASE,
            &SETS,
        ],
        words: "",
        hints: "",
        category: Category::Unseen,
        is_block: false,
        activation: Activation::Never,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[],
    };

    type State = ();

    fn read(_reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(None)
    }

    /// Names those that no enemy reaches.
    fn link(things: &mut [Thing], builder: &mut ThingsBuilder) -> Result<(), Problem> {
        let phases: Vec<&Thing> = things.iter().filter(|thing| thing.kind == Self::KIND).collect();
        if phases.is_empty() {
            return Ok(());
        }
        let map = builder.map;
        let next_of = |thing: &Thing| {
            let next = thing.origin.item_in(map).settings().find(&enemy::NEXT_PHASE)?;
            builder.object_named_by(next, thing.origin)?.id()
        };
        let reached: FxHashSet<_> = things.iter().filter_map(next_of).collect();
        for phase in phases {
            if !phase.origin.item_in(map).id().is_some_and(|id| reached.contains(&id)) {
                builder.mistake(phase, "belongs to no enemy: point a `next_phase` at it");
            }
        }
        Ok(())
    }
}

/// Adds the phases that follow the first of the enemy that is being read.
pub fn read_later_phases(
    reader: &mut ThingReader,
    phases: &mut Vec<EnemyPhase>,
) -> Result<(), Problem> {
    let mut given = reader.properties.clone();
    while let Some(next) = next_phase(reader, &given, phases.len()) {
        given = next;
        let asked = reader.movement().tiles_a_second(given.number(&SPEED)?);
        let speed = if asked > Fines::ZERO { asked } else { phases[phases.len() - 1].speed };
        let sets = reader.flags_set_by(&given);
        phases
            .push(EnemyPhase { sets, ..enemy::read_phase(reader, &given, speed, &enemy::SHOOTS)? });
    }
    Ok(())
}

/// The properties of the phase that `given` points to.
fn next_phase<'a>(
    reader: &mut ThingReader<'_, 'a>,
    given: &PropertyStack<'a>,
    so_far: usize,
) -> Option<PropertyStack<'a>> {
    let next = given.find(&enemy::NEXT_PHASE)?;
    let item = reader.builder.object_named_by(next, reader.thing.origin);
    let is_phase = |item: &Item| {
        let mut labels = item.own_labels().chain(&item.layer.labels);
        labels.find_map(|label| words::class(&label.class)) == Some(BossPhase::KIND)
    };
    let Some(item) = item.filter(is_phase) else {
        reader.mistake("has a `next_phase` that points to no object of the class \"boss_phase\"");
        return None;
    };
    if so_far == MOST_PHASES {
        reader.mistake("has phases that go round in a ring, or past the limit of 16");
        return None;
    }
    Some(item.settings())
}

#[cfg(test)]
mod tests {
    use crate::testing::{Plan, divides, plan};
    use crate::world::Buttons;

    /// The second phase cannot be stomped on, and opens nothing; the third opens the door.
    fn arena() -> Plan {
        let boss = [("boss", "true"), ("health", "2"), ("speed", "0"), ("next_phase", "angry")];
        plan("##########|........#.|........#.|P........G|##########")
            .object("walker", [5.0, 3.0, 1.0, 1.0], &boss)
            .named(
                "angry",
                "boss_phase",
                &[("stompable", "false"), ("shoots", "1"), ("next_phase", "tired")],
            )
            .named("tired", "boss_phase", &[("health", "2"), ("sets", "cornered")])
            .object("door", [8.0, 3.0, 1.0, 1.0], &[("when", "cornered")])
    }

    #[test]
    fn a_boss_changes_its_ways_and_sets_flags_as_it_weakens() {
        let mut run = arena().set("attack", "shoot").start();
        let mut seen = Vec::new();
        for _ in 0..5 {
            run = run.play("1 attack, 130");
            seen.push([
                run.count("phase"),
                run.count("fire").min(1),
                run.count("door"),
                run.count("defeat"),
            ]);
        }
        assert_eq!(seen, [[0, 0, 0, 0], [1, 1, 0, 0], [2, 1, 1, 0], [2, 1, 1, 0], [3, 1, 1, 1]]);
        assert_eq!(run.until(Buttons::RIGHT, |run| run.finished()).world.score(), 2);
    }

    #[test]
    fn the_search_fights_it_through_its_phases() {
        divides(arena().set("attack", "melee"), arena());
    }

    #[test]
    fn a_ring_of_phases_and_a_stray_one_are_mistakes() {
        let ring = plan("P...|####").object("walker", [2.0, 0.0, 1.0, 1.0], &[("next_phase", "a")]);
        let ring =
            ring.named("a", "boss_phase", &[("next_phase", "a")]).named("b", "boss_phase", &[]);
        let said: Vec<String> =
            ring.level().notes.mistakes.iter().map(ToString::to_string).collect();
        assert!(said[0].contains("in a ring") && said[1].contains("\"b\""), "{said:?}");
    }
}
