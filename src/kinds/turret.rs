//! Turrets.

use super::api::{Activation, Anchor, Category, KindRules, Look, Row, TileState};
use crate::behaviours::flags::{self, WhenMeans};
use crate::behaviours::flight::{self, Chase};
use crate::behaviours::{enemy, path};
use crate::files::Problem;
use crate::level::property::PropertyDef;
use crate::level::things::{ThingId, ThingReader};
use crate::world::{Actor, Step, Surroundings, World};

const SHOOTS: PropertyDef = enemy::shoots(2.0);
const HEAD_START: PropertyDef = PropertyDef::number(
    &["phase"],
    0.0,
    0.0..=1.0,
    "how far it is through its wait for a shot, and through its path, as the level starts",
);

#[derive(Debug)]
pub struct Turret;

impl KindRules for Turret {
    const ROW: Row = Row {
        class: "turret",
        letter: Some('>'),
        help: "A fixed enemy that fires the way it faces: flip or turn it to aim. With `chase` it aims at the hero.",
        properties: &[
            &SHOOTS,
            &HEAD_START,
            &enemy::FACES,
            &enemy::STOMPABLE,
            &enemy::POINTS,
            &enemy::HEALTH,
            &enemy::CHASE,
            &enemy::JUMPS,
            &enemy::BOSS,
            &enemy::NEXT_PHASE,
            &path::PATH,
            &path::SPEED,
            &path::PAUSE,
            &enemy::SETS,
            &flags::WHEN,
        ],
        words: "turret",
        hints: "cannon",
        category: Category::Enemy,
        is_block: false,
        activation: Activation::Range,
        when_means: WhenMeans::Present,
        point_size: [0.875, 0.8125],
        anchor: Anchor::Feet,
        events: enemy::EVENTS,
    };

    const TILE_STATES: &[&TileState] = enemy::TILE_STATES;

    type State = ();

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        path::follow(reader)?;
        let (speed, heading) = (reader.speed(&path::SPEED)?, reader.heading());
        enemy::read(reader, speed, &SHOOTS, heading)?;
        if let Some(enemy) = &mut reader.thing.enemy {
            enemy.head_start = reader.properties.number(&HEAD_START)?;
        }
        Ok(Some(Self))
    }

    fn wake(&self, id: ThingId, step: &mut Step) {
        flight::wake(id, step);
    }

    fn act(&self, turret: &mut Actor, around: &Surroundings, step: &mut Step) {
        flight::act(turret, Chase::Turns, around, step);
    }

    fn look(&self, id: ThingId, world: &World, _is_lit: bool) -> Look {
        enemy::look(id, world)
    }
}

#[cfg(test)]
mod tests {
    use glam::ivec2;

    use crate::testing::{divides, plan, run};
    use crate::world::{Buttons, shots};

    #[test]
    fn a_shot_is_announced_half_a_second_ahead_and_costs_a_heart() {
        let warned = run(">.....P|#######").until_event(Buttons::empty(), "charge");
        let fired = warned.clone().until_event(Buttons::empty(), "fire");
        assert_eq!((warned.world.tick().0, fired.world.tick().0), (90, 120));
        let hurt = fired.until_event(Buttons::empty(), "hurt");
        assert_eq!((hurt.world.player.hearts(), hurt.world.things.shots().len()), (2, 0));
    }

    #[test]
    fn it_fires_the_way_that_it_is_flipped_turned_or_said_to_face() {
        let flipped = 0x8000_0000_u32 + 1025 + 126;
        let cases = [
            (format!(r#"gid="{flipped}">"#), ivec2(-1, 0)),
            (r#"gid="1151" rotation="90">"#.into(), ivec2(0, 1)),
            (r#"type="turret" rotation="-45">"#.into(), ivec2(1, -1)),
            (
                r#"type="turret"><properties><property name="faces" value="Up"/></properties>"#
                    .into(),
                ivec2(0, -1),
            ),
        ];
        for (rest, way) in cases {
            let room = plan(&format!("{}P........|#########", ".|".repeat(8)));
            let turret = format!(r#"<object x="64" y="64" width="16" height="16" {rest}</object>"#);
            let fired = room.raw(&turret).start().play("125");
            assert_eq!(fired.world.things.shots()[0].moved.signum(), way, "{rest}");
        }
    }

    #[test]
    fn a_shot_stops_at_a_door_and_at_a_box() {
        for grid in [">..D..PG|########", ">..b..P|#######"] {
            let sheltered = run(grid).play("300");
            assert_eq!((sheltered.count("clink"), sheltered.count("hurt")), (2, 0));
        }
    }

    #[test]
    fn shots_are_bounded() {
        let battery = plan(&format!("P#{}|{}", ">".repeat(25), "#".repeat(27)));
        let mut run = (0..25)
            .fold(battery, |plan, x| {
                plan.object(
                    "turret",
                    [f64::from(x), -3.0, 1.0, 1.0],
                    &[("shoots", "0.01"), ("faces", "up")],
                )
            })
            .start();
        run = run.play("300");
        assert!((shots::MOST - 8..=shots::MOST).contains(&run.world.things.shots().len()));
    }

    #[test]
    fn the_search_bounces_off_one() {
        let cliff = |floor| plan(&format!("G......|#......|#......|#......|{floor}|#######"));
        divides(cliff("#.>...P"), cliff("#.....P"));
    }
}
