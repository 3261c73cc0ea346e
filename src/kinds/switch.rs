//! Levers and plates.

use smallvec::SmallVec;

use super::api::{
    Activation, Anchor, Category, KindRules, KindState, Listed, Look, Row, TileState, Wobble,
};
use super::pushable;
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::level::property::PropertyDef;
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::{TICKS_A_SECOND, Ticks};
use crate::level::wiring::FlagId;
use crate::world::event::{EventType, Feedback, Particle};
use crate::world::{SearchKey, Step, World};

const SETS: PropertyDef = flags::sets("flags that it turns on");
const MODES: [&str; 4] = ["once", "toggle", "hold", "timed"];
const MODE: PropertyDef = PropertyDef::choice(
    &["mode"],
    &MODES,
    "`once` stays on for good; `toggle` changes at each touch; `hold` is on under the hero or a box; `timed` stays on for `seconds`",
);
const SECONDS: PropertyDef = PropertyDef::number(
    &["seconds"],
    3.0,
    0.05..=3600.0,
    "how long a `timed` one stays on after it is let go",
);

const ON: EventType =
    EventType::new("switch", |_| Feedback { rumble: 0.2, ..Feedback::puff(Particle::Sparkle) });
const OFF: EventType = EventType::plain("switch_off");
const TICK: EventType = EventType::plain("switch_tick");

/// For this last stretch a timed one ticks faster, and shakes.
pub const HURRY: Ticks = Ticks(TICKS_A_SECOND);

const PRESSED: TileState = TileState::new(&["pressed", "active"], "while it is on");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Once,
    Toggle,
    Hold,
    Timed(Ticks),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    /// Those that something was on in the last tick, sorted.
    pressed: SmallVec<[ThingId; 2]>,
    /// The timed ones that are on, each with the time that it has left.
    running: SmallVec<[(ThingId, Ticks); 2]>,
}

impl KindRules for Switch {
    const ROW: Row = Row {
        class: "switch",
        letter: None,
        help: "A lever or a plate, worked by touch.",
        properties: &[&SETS, &MODE, &SECONDS, &flags::WHEN],
        words: "switch, lever, pressure plate",
        hints: "button",
        category: Category::Mechanism,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [0.75, 0.75],
        anchor: Anchor::Feet,
        events: &[&ON, &OFF, &TICK],
    };

    const TILE_STATES: &[&TileState] = &[&PRESSED];

    type State = Switches;

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let (mode, time) = (reader.properties.choice(&MODE)?, reader.properties.ticks(&SECONDS)?);
        let switch = [Self::Once, Self::Toggle, Self::Hold, Self::Timed(time)][mode];
        if reader.thing.sets.is_empty() {
            reader.warn("does nothing: give it a `sets`");
        }
        if reader.properties.is_given(&SECONDS) && switch != Self::Timed(time) {
            reader.warn("has `seconds`, which does nothing unless its `mode` is `timed`");
        }
        reader.thing.use_built_in(MODES[mode]);
        Ok(Some(switch))
    }

    fn after_touches(near: &[ThingId], step: &mut Step) {
        let things = &step.level.things;
        if things.of_kind(Self::KIND).is_empty() {
            return;
        }
        let before = Self::state(step.world).clone();
        let mut now = Switches { pressed: pressed(near, step), running: SmallVec::new() };
        for &(id, left) in before.running.iter().filter(|(id, _)| !now.pressed.contains(id)) {
            let (left, at) = (left - Ticks::ONE, things[id].rect.centre());
            if left.is_zero() {
                step.emit(OFF.at(at));
                continue;
            }
            if (left % if left < HURRY { HURRY / 4 } else { HURRY / 2 }).is_zero() {
                step.emit(TICK.at(at));
            }
            now.running.push((id, left));
        }
        for &id in &now.pressed {
            let Some(switch) = Self::of(&things[id]) else { continue };
            if let Self::Timed(time) = switch {
                now.running.push((id, *time));
            }
            if !before.pressed.contains(&id) {
                switch.press(id, step);
            }
        }
        let is_plate = |id: &&ThingId| Self::of(&things[**id]) == Some(&Self::Hold);
        for &id in before.pressed.iter().filter(is_plate).filter(|id| !now.pressed.contains(id)) {
            step.emit(OFF.at(things[id].rect.centre()));
        }

        let holding =
            now.pressed.iter().filter(is_plate).chain(now.running.iter().map(|(id, _)| id));
        let mut held: SmallVec<[FlagId; 4]> =
            holding.flat_map(|id| &things[*id].sets).copied().collect();
        held.sort_unstable();
        held.dedup();
        step.hold_flags(&held);
        if now != before {
            *Self::state_mut(step.world) = now;
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        let state = Self::state(world);
        let left = state.running.iter().find(|it| it.0 == id).map(|it| it.1);
        let is_on = match self {
            Self::Once => world.progress.has_taken(id),
            Self::Toggle => is_flag_on(id, world),
            Self::Hold => state.pressed.contains(&id),
            Self::Timed(_) => left.is_some(),
        };
        let is_hurried = left.is_some_and(|left| left < HURRY) && !state.pressed.contains(&id);
        Look { wobble: is_hurried.then_some(Wobble::Shake(120)), ..Look::PLAIN }
            .with(&PRESSED, is_on)
    }
}

impl Switch {
    /// Something has just come on to it.
    fn press(self, id: ThingId, step: &mut Step) {
        let thing = &step.level.things[id];
        match self {
            Self::Once if step.world.progress.has_taken(id) => return,
            Self::Once => {
                step.world.progress.count_once(id, thing);
                step.set_flags(&thing.sets, Persistence::ForGood);
            }
            Self::Toggle => step.toggle_flags(&thing.sets),
            Self::Hold | Self::Timed(_) => {}
        }
        let event = if self == Self::Toggle && !is_flag_on(id, step.world) { &OFF } else { &ON };
        step.emit(event.at(thing.rect.centre()));
    }
}

/// Of the timed switches that are on, the one that was let go last: the time that it has left, and
/// the share of its whole time that this is.
pub fn countdown(world: &World) -> Option<(Ticks, f64)> {
    let running = Switch::state(world).running.iter().filter_map(|&(id, left)| {
        let Some(&Switch::Timed(whole)) = Switch::of(&world.level.things[id]) else { return None };
        Some((left, whole))
    });
    let (left, whole) = running.min_by_key(|&(left, whole)| whole.saturating_sub(left))?;
    Some((left, left.seconds() / whole.seconds()))
}

/// The timed switches that are on, with the time that each has left.
pub fn timers(world: &World) -> &[(ThingId, Ticks)] {
    &Switch::state(world).running
}

/// Turns `id` on for the time `left`, if it is a timed switch.
pub fn resume_timer(world: &mut World, id: ThingId, left: Ticks) {
    if let Some(&Switch::Timed(whole)) = Switch::of(&world.level.things[id]) {
        Switch::state_mut(world).running.push((id, left.min(whole).max(Ticks::ONE)));
    }
}

fn is_flag_on(id: ThingId, world: &World) -> bool {
    world.level.things[id].sets.first().is_some_and(|flag| world.things.flags().is_on(*flag))
}

/// The switches that the hero touches, and the plates that have a box on them. They are sorted.
fn pressed(near: &[ThingId], step: &Step) -> SmallVec<[ThingId; 2]> {
    let things = &step.level.things;
    let is_touched = |id: &ThingId| Switch::of(&things[*id]).is_some() && step.is_touching(*id);
    let mut pressed: SmallVec<[ThingId; 2]> = near.iter().copied().filter(is_touched).collect();
    for weight in pushable::places(step.world) {
        things.touchable.visit(weight, |id| {
            if Switch::of(&things[id]) == Some(&Switch::Hold) && !step.world.is_gone(id) {
                pressed.push(id);
            }
        });
    }
    pressed.sort_unstable();
    pressed.dedup();
    pressed
}

impl KindState for Switches {
    fn search_key(&self, _world: &World, key: &mut SearchKey) {
        // The flags say what is on, and the hero's place what it is touching.
        let Self { pressed: _, running } = self;
        for (id, left) in running {
            key.add_timing((id, *left / key.resolution.moment));
            key.merit += (*left / Ticks(4)) as i32;
        }
    }

    /// A timed one goes on from where it was at the checkpoint.
    fn after_death(&self) -> Self {
        self.clone()
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{Plan, Run, divides, plan};
    use crate::world::Buttons;

    /// A switch two tiles from the start, and a door `distance` tiles past it.
    fn hall(distance: usize, properties: &[(&str, &str)]) -> Plan {
        let wall = "#".repeat(distance + 6);
        plan(&format!("{wall}|P{}G|{wall}", ".".repeat(distance + 4)))
            .object("switch", [2.0, 1.0, 1.0, 1.0], &[&[("sets", "gate")], properties].concat())
            .object("door", [2.0 + distance as f64, 1.0, 1.0, 1.0], &[("when", "gate")])
    }

    fn doors(run: &Run) -> [usize; 2] {
        [run.count("door"), run.count("door_shut")]
    }

    #[test]
    fn each_mode_keeps_its_flag_on_for_as_long_as_it_should() {
        let after =
            |mode, input| doors(&hall(12, &[("mode", mode), ("seconds", "1")]).start().play(input));
        let (across, back) = ("30 right, 30", "30 right, 30, 40 left, 30");
        assert_eq!([after("once", across), after("once", back)], [[1, 0], [1, 0]]);
        assert_eq!([after("toggle", across), after("toggle", back)], [[1, 0], [1, 1]]);
        assert_eq!([after("hold", "14 right, 200"), after("hold", across)], [[1, 0], [1, 1]]);
        assert_eq!(
            [after("timed", "30 right, 45"), after("timed", "30 right, 60")],
            [[1, 0], [1, 1]]
        );
        assert_eq!(after("timed", "14 right, 200"), [1, 0]);
    }

    #[test]
    fn a_death_keeps_a_once_switch_and_puts_the_others_back() {
        let after = |mode| {
            let back = hall(12, &[("mode", mode), ("seconds", "99")])
                .start()
                .play("30 right, 1 respawn, 40");
            back.world.is_gone(back.thing("door"))
        };
        assert_eq!(["once", "toggle", "timed"].map(after), [true, false, false]);
    }

    #[test]
    fn the_countdown_is_of_the_switch_that_was_let_go_last() {
        let second = [("mode", "timed"), ("seconds", "1"), ("sets", "gate")];
        let both = hall(30, &[("mode", "timed"), ("seconds", "10")]).object(
            "switch",
            [8.0, 1.0, 1.0, 1.0],
            &second,
        );
        let seconds_left = |input| {
            super::countdown(&both.start().play(input).world).map(|it| it.0.seconds().ceil())
        };
        assert_eq!(
            ["1", "30 right", "75 right", "75 right, 60", "75 right, 600"].map(seconds_left),
            [None, Some(10.0), Some(1.0), Some(9.0), None]
        );
    }

    #[test]
    fn a_door_waits_for_the_hero_to_get_out_of_it() {
        let inside =
            hall(2, &[("mode", "timed"), ("seconds", "0.5")]).start().play("26 right, 120");
        assert_eq!((inside.feet().x.floor(), doors(&inside)), (4.0, [1, 0]));
        assert!(inside.until_event(Buttons::RIGHT, "door_shut").play("60 right").finished());
    }

    #[test]
    fn the_search_knows_each_mode() {
        let hold = || hall(12, &[("mode", "hold")]);
        divides(hall(12, &[]), hold());
        divides(hall(12, &[("mode", "toggle")]), hold());
        divides(hall(1, &[("mode", "hold")]), hold());
        divides(
            hall(12, &[("mode", "timed"), ("seconds", "1.25")]),
            hall(12, &[("mode", "timed"), ("seconds", "1")]),
        );
    }
}
