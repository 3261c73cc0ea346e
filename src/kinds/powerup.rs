//! Pickups that change what the hero can do.

use super::api::{
    Activation, Anchor, Category, KindRules, Listed, Look, Row, TAKEN, TileState, Wobble,
};
use crate::behaviours::flags::{self, Persistence, WhenMeans};
use crate::files::Problem;
use crate::level::Level;
use crate::level::movement::Powers;
use crate::level::property::{PropertyDef, of_maps};
use crate::level::rules::Rules;
use crate::level::things::{Thing, ThingId, ThingReader};
use crate::world::event::{EventType, Feedback};
use crate::world::{Player, Step, World};

const HEAL: PropertyDef = PropertyDef::whole(
    &["heal"],
    0,
    0..=20,
    "hearts that it gives back; one that only heals waits until it is needed, and is back after a death",
);

const POWERUP: EventType =
    EventType::new("powerup", |_| Feedback { rumble: 0.35, ..Feedback::FIREWORKS });
const HEALED: EventType = EventType::new("heal", |_| Feedback::SPARKLES);

/// In tiles.
const LESSON_REACH: f64 = 7.0;

/// A move that a player has to be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    AirJump,
    Dash,
    Attack,
}

#[derive(Debug)]
pub struct Powerup {
    powers: Box<Powers>,
    most_hearts: Option<u8>,
    heal: u8,
}

impl KindRules for Powerup {
    const ROW: Row = Row {
        class: "powerup",
        letter: None,
        help: "Gives the hero each of these properties that is set on it, for the rest of the level.",
        properties: &[
            &of_maps::AIR_JUMPS,
            &of_maps::DASH,
            &of_maps::ATTACK,
            &of_maps::WALL_JUMP,
            &of_maps::HERO_HEIGHT,
            &of_maps::RUN_SPEED,
            &of_maps::JUMP_HEIGHT,
            &of_maps::JUMP_TIME,
            &of_maps::FALL_SPEED,
            &of_maps::CLIMB_SPEED,
            &of_maps::HEARTS,
            &HEAL,
            &flags::SETS_WHEN_TAKEN,
            &flags::WHEN,
        ],
        words: "",
        hints: "",
        category: Category::Pickup,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [0.875, 0.875],
        anchor: Anchor::Centre,
        events: &[&POWERUP, &HEALED],
    };

    const TILE_STATES: &[&TileState] = &[&TAKEN];

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let given = &reader.properties;
        let powerup = Self {
            powers: Box::new(Powers::read(given)?),
            most_hearts: Some(given.whole(&of_maps::HEARTS)? as u8)
                .filter(|_| given.is_given(&of_maps::HEARTS)),
            heal: given.whole(&HEAL)? as u8,
        };
        if powerup.only_heals(&reader.thing) && powerup.heal == 0 {
            reader.warn("gives nothing: set one of its properties, such as `dash`");
        }
        reader.thing.use_built_in(powerup.built_in());
        Ok(Some(powerup))
    }

    fn touch(&self, id: ThingId, step: &mut Step) {
        let (thing, player) = (&step.level.things[id], &mut step.world.player);
        let is_hurt = player.hearts() < player.most_hearts();
        if !self.only_heals(thing) {
            give(thing, player, step.level);
            step.world.progress.collect(id, thing);
            step.set_flags(&thing.sets, Persistence::ForGood);
            step.emit(POWERUP.at(thing.rect.centre()));
        } else if is_hurt {
            player.heal(self.heal);
            step.world.things.send_away(id);
            step.emit(HEALED.at(thing.rect.centre()));
        }
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        Look { wobble: Some(Wobble::Bob(1400)), ..Look::PLAIN }
            .with(&TAKEN, world.progress.is_removed(id) || world.things.is_away(id))
    }
}

impl Powerup {
    fn only_heals(&self, thing: &Thing) -> bool {
        self.powers.is_empty() && self.most_hearts.is_none() && thing.sets.is_empty()
    }

    fn built_in(&self) -> &'static str {
        let moves = [&of_maps::AIR_JUMPS, &of_maps::DASH];
        match (
            moves.iter().find(|def| self.powers.get(def) > 0.0),
            self.powers.get(&of_maps::ATTACK) as usize,
        ) {
            (Some(def), _) => def.name(),
            (None, attack @ 1..) => ["melee", "shoot"][attack - 1],
            (None, _) if self.heal > 0 || self.most_hearts.is_some() => HEAL.name(),
            (None, _) => "",
        }
    }
}

/// Gives `player` whatever `thing` has to give, if it is a power-up.
pub fn give(thing: &Thing, player: &mut Player, level: &Level) {
    let Some(powerup) = Powerup::of(thing) else { return };
    player.gain(&powerup.powers, &level.rules.movement);
    if let Some(hearts) = powerup.most_hearts {
        player.set_most_hearts(hearts);
    }
    player.heal(powerup.heal);
}

/// The moves given by the power-ups that the hero took near where it is now.
pub fn lessons(world: &World) -> Vec<Lesson> {
    let (things, reach) = (&world.level.things, world.movement().tiles(LESSON_REACH).0);
    let is_taught = |def: &PropertyDef| {
        things.of_kind(Powerup::KIND).iter().any(|&id| {
            world.progress.is_removed(id)
                && world.player.rect().gap(things[id].rect) < reach
                && Powerup::of(&things[id]).is_some_and(|it| it.powers.get(def) > 0.0)
        })
    };
    let moves = [
        (Lesson::AirJump, &of_maps::AIR_JUMPS),
        (Lesson::Dash, &of_maps::DASH),
        (Lesson::Attack, &of_maps::ATTACK),
    ];
    moves.into_iter().filter(|(_, def)| is_taught(def)).map(|(lesson, _)| lesson).collect()
}

/// Whether the hero starts with the move `def`, or one of `things` gives it.
pub fn ever_gives(things: &[Thing], rules: &Rules, def: &PropertyDef) -> bool {
    rules.movement.value(def) > 0.0
        || things.iter().filter_map(Powerup::of).any(|it| it.powers.get(def) > 0.0)
}

#[cfg(test)]
mod tests {
    use crate::testing::{Plan, divides, plan};
    use crate::world::Buttons;

    fn with(plan: &Plan, y: f64, name: &str, value: &str) -> Plan {
        plan.clone().object("powerup", [1.0, y, 1.0, 1.0], &[(name, value)])
    }

    #[test]
    fn the_search_uses_whatever_one_gives() {
        let cliff = plan("....G|....#|....#|....#|P...#|#####");
        for (name, value) in
            [("air_jumps", "1"), ("dash", "true"), ("wall_jump", "true"), ("jump_height", "4.5")]
        {
            divides(with(&cliff, 4.0, name, value), with(&cliff, 4.0, "run_speed", "10"));
        }
        let crawl = plan("######|P....G|######").object("solid", [3.0, 1.0, 1.0, 0.5], &[]);
        divides(with(&crawl, 1.0, "hero_height", "0.45"), crawl);
    }

    #[test]
    fn its_gift_outlasts_a_death_and_a_reload() {
        let hall = with(&plan("P........|#########"), 0.0, "dash", "true");
        let mut run = hall.start().play("15 right, 1 respawn, 40");
        run.world = run.world.moved_into(hall.level()).unwrap();
        let dashed = run.play("1 dash, 20");
        assert_eq!((dashed.count("powerup"), dashed.count("dash")), (1, 1));
    }

    #[test]
    fn its_move_is_taught_from_when_it_is_taken_until_the_hero_has_moved_on() {
        let hall = plan("P...............|################");
        let taught = |name, value, input| {
            super::lessons(&with(&hall, 0.0, name, value).start().play(input).world)
        };
        assert_eq!(
            ["1", "15 right, 600", "90 right"].map(|input| taught("dash", "true", input)),
            [vec![], vec![super::Lesson::Dash], vec![]]
        );
        assert_eq!(taught("attack", "melee", "15 right"), [super::Lesson::Attack]);
        assert_eq!(taught("run_speed", "10", "15 right"), []);
    }

    #[test]
    fn a_hero_grows_only_once_there_is_room() {
        let low = with(&plan("......|####..|P.....|######"), 2.0, "hero_height", "1.8");
        let inside = low.start().play("15 right");
        let outside = inside.clone().play("30 right");
        assert_eq!([inside, outside].map(|run| run.world.player.rect().size().y), [29, 58]);
    }

    #[test]
    fn a_heart_is_left_until_it_is_needed() {
        let hurt = with(&plan("P....F|######"), 0.0, "heal", "1")
            .start()
            .until_event(Buttons::RIGHT, "hurt");
        assert_eq!(hurt.count("heal"), 0);
        assert_eq!(hurt.until_event(Buttons::LEFT, "heal").world.player.hearts(), 3);
    }
}
