//! Unseen areas that set flags.

use super::api::{Activation, Anchor, Category, KindRules, Row};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::level::things::{ThingId, ThingReader};
use crate::world::Step;

#[derive(Debug)]
pub struct Trigger;

impl KindRules for Trigger {
    const ROW: Row = Row {
        class: "trigger",
        letter: None,
        help: "An unseen area that turns flags on as the hero enters it.",
        properties: &[&flags::SETS_WHEN_TOUCHED, &flags::WHEN],
        words: "",
        hints: "",
        category: Category::Unseen,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[],
    };

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        if reader.thing.sets.is_empty() {
            reader.warn("does nothing: give it a `sets`");
        }
        Ok(Some(Self))
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        step.set_flags(&step.level.things[id].sets, Persistence::UntilDeath);
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{divides, plan};

    #[test]
    fn it_lays_a_bridge_for_the_search() {
        let chasm = |x| {
            plan("P..............G|##............##")
                .object("trigger", [x, 0.0, 1.0, 1.0], &[("sets", "bridge")])
                .object("solid", [2.0, 1.0, 12.0, 1.0], &[("when", "bridge")])
        };
        divides(chasm(1.0), chasm(14.0));
    }
}
