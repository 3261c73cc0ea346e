//! Blocks that the hero breaks.

use super::api::{Activation, Anchor, Category, KindRules, Look, Row, TileState};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::level::property::PropertyDef;
use crate::level::things::{ThingId, ThingReader};
use crate::world::easing::Easing;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{Step, World};

const SETS: PropertyDef = flags::sets("flags that breaking it turns on");

const BREAK: EventType = EventType::new("break", |_| Feedback {
    shake: 0.06,
    rumble: 0.35,
    ..Feedback::ring(Particle::Shard, 6, 0.9)
});

const BROKEN: TileState = TileState::remaining(&["broken"], "where it was, once it is broken");

#[derive(Debug)]
pub struct Breakable;

impl KindRules for Breakable {
    const ROW: Row = Row {
        class: "breakable",
        letter: Some('X'),
        help: "Solid until an attack, a dash or a bump from below. A death mends those broken since the last checkpoint.",
        properties: &[&SETS, &flags::WHEN],
        words: "",
        hints: "breakable, destructible, destroyable, breakable block, breakable wall",
        category: Category::Mechanism,
        is_block: true,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&BREAK],
    };

    const TILE_STATES: &[&TileState] = &[&BROKEN];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        reader.thing.left_out_by = Some(Easing::Blocks);
        reader.thing.stays_gone = true;
        Ok(Some(Self))
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        if step.bumps_from_below(step.world.rect_of(id)) {
            self.smash(id, step);
        }
    }

    fn smash(&self, id: ThingId, step: &mut Step) -> bool {
        let block = &step.level.things[id];
        step.world.things.destroy(id, step.level);
        step.set_flags(&block.sets, Persistence::UntilDeath);
        step.emit(BREAK.at(block.rect.centre()));
        true
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look::PLAIN.with(&BROKEN, world.progress.is_removed(id) || world.things.is_away(id))
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{divides, plan, run};

    #[test]
    fn it_is_a_floor_and_a_wall_and_breaks_only_from_below() {
        assert_eq!(run("P..|X.X|###").play("20, 60 right").count("break"), 0);
        let bumped = run("XX|..|P.|##").play("20 jump");
        assert_eq!(bumped.count("break"), 1);
    }

    #[test]
    fn the_search_finds_a_way_through_one() {
        divides(plan("G...|##X#|P...|####"), plan("G...|####|P...|####"));
        let tunnel = || plan("#######|P..X..G|#######");
        for (name, value) in [("dash", "true"), ("attack", "melee"), ("attack", "shoot")] {
            divides(tunnel().set(name, value), tunnel());
        }
    }
}
