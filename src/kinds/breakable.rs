//! Blocks that the hero breaks.

use super::api::{Activation, Anchor, Category, KindRules, KindState, Listed, Row};
use crate::files::Problem;
use crate::level::things::{ThingId, ThingReader};
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{SearchKey, Step, World};

const BREAK: EventType = EventType::new("break", |_| Feedback {
    shake: 0.06,
    rumble: 0.35,
    ..Feedback::ring(Particle::Dust, 6, 0.9)
});

#[derive(Debug)]
pub struct Breakable;

/// Those that are broken, sorted.
#[derive(Clone, Debug, Default)]
pub struct Broken(Vec<ThingId>);

impl KindRules for Breakable {
    const ROW: Row = Row {
        class: "breakable",
        letter: 'X',
        help: "Solid until it is bumped from below. It is whole again after a death.",
        properties: &[],
        words: "",
        hints: "",
        category: Category::Mechanism,
        is_block: true,
        activation: Activation::Touch,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&BREAK],
    };

    type State = Broken;

    fn read(_reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(Some(Self))
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        let block = step.world.rect_of(id);
        if !step.bumps_from_below(block) {
            return;
        }
        step.world.things.send_away(id);
        let Broken(broken) = Self::state_mut(step.world);
        broken.insert(broken.partition_point(|other| *other < id), id);
        step.emit(BREAK.at(block.centre()));
    }
}

impl KindState for Broken {
    fn search_key(&self, _world: &World, key: &mut SearchKey) {
        let Self(broken) = self;
        if !broken.is_empty() {
            key.add_lasting(broken);
        }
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
    }
}
