//! What must hold in any level under any input. `Run::step` checks that no body is in a solid.

use glam::ivec2;
use proptest::prelude::*;

use crate::level::units::CELL;
use crate::level::{Game, chance};
use crate::testing::{Plan, Run, any_input, any_room, plan, seeded};
use crate::world::Buttons;

fn play(plan: &Plan, input: &[Buttons]) -> Run {
    let mut run = plan.start();
    input.iter().for_each(|buttons| run.step(*buttons));
    run
}

fn any_mover() -> impl Strategy<Value = ([f64; 4], String, String, bool)> {
    let area = (2.0..14.0, 1.0..9.0, 0.2..3.0, 0.2..2.0).prop_map(<[f64; 4]>::from);
    let path = (-6..6, -6..6, -6..6, -6..6).prop_map(|(a, b, c, d)| format!("0,0 {a},{b} {c},{d}"));
    (area, path, (1..40).prop_map(|speed: i32| speed.to_string()), any::<bool>())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn no_body_is_ever_inside_a_solid_and_the_same_input_gives_the_same_run(
        room in any_room(ivec2(18, 11), r"..........................####//\\==HH%%WWBSDKTC!~o^"),
        movers in prop::collection::vec(any_mover(), 0..4),
        wall_jump: bool,
        input in any_input(60),
    ) {
        let mut room = room.set("wall_jump", &wall_jump.to_string());
        for (area, path, speed, one_way) in &movers {
            room = room.object("mover", *area, &[("path", path), ("speed", speed), ("one_way", &one_way.to_string())]);
        }
        let (first, second) = (play(&room, &input), play(&room, &input));
        prop_assert_eq!(first.trace, second.trace);
        prop_assert_eq!(first.events, second.events);
    }

    #[test]
    fn nothing_gets_through_a_thin_wall(
        room in any_room(ivec2(18, 11), r"....................##/\=HWWBS"),
        movers in prop::collection::vec(any_mover(), 0..4),
        input in any_input(60),
    ) {
        let mut room = room.raw(r#"<object type="solid" x="128" y="0"><polyline points="0,0 0,200"/></object><object type="solid" x="0" y="1"><polyline points="0,0 400,0"/></object>"#);
        for (area, path, speed, _) in &movers {
            room = room.object("mover", *area, &[("path", path), ("speed", speed)]);
        }
        let mut run = room.start();
        for buttons in input {
            run.step(buttons);
            prop_assert!(run.world.hero.feet().x < 8 * CELL || run.world.hero.is_dead());
        }
    }
}

#[test]
fn extreme_values_neither_hang_nor_overflow() {
    let names = [
        "speed",
        "pause",
        "phase",
        "height",
        "delay",
        "interval",
        "cap",
        "length",
        "point_value",
        "nourishment",
    ];
    let kinds = [
        "mover", "walker", "flyer", "ball", "spring", "crumble", "spawner", "chime", "snake",
        "coin", "food", "hazard",
    ];
    for value in ["0", "-1e300", "1e300", "0.0000001", "-1"] {
        let mut room = plan("............|............|P...........|############");
        for setting in crate::level::settings::OF_A_MAP
            .iter()
            .filter(|it| it.default_text().parse::<f64>().is_ok())
        {
            room = room.set(setting.name(), value);
        }
        for (kind, path) in
            kinds.into_iter().zip(["0,0", "0,0 0,0", "0,0 9999999,-9999999"].into_iter().cycle())
        {
            let properties: Vec<_> =
                names.map(|name| (name, value)).into_iter().chain([("path", path)]).collect();
            room = room.object(kind, [3.0, 2.0, 1.0, 1.0], &properties).object(
                kind,
                [-1e7, 1e7, 1e8, 1e-9],
                &properties,
            );
        }
        let ended = room.start().play("100 right, 100 right jump, 100 left up, 100 right use");
        assert_eq!(ended.trace.len(), 400);
    }
}

/// The digest is the same in debug and release builds, and on every machine.
#[test]
fn a_million_ticks_of_random_input_over_the_campaign_end_well_and_always_alike() {
    let (game, mut digest) = (Game::campaign().unwrap(), 0);
    for index in 0..game.levels.len() {
        let start = Run::of(game.load(index).unwrap().into());
        let (mut run, bounds) = (start.clone(), start.world.level.terrain.bounds());
        for tick in 0..84_000 {
            let roll = chance(index as u64, tick / 9);
            // Now and then the hero is dropped somewhere, so that all of the level is played in.
            if tick % 300 == 0 {
                if run.finished() {
                    run = start.clone();
                }
                run.world.place_hero(
                    ivec2((roll >> 8) as u16 as i32, (roll >> 24) as u16 as i32) % bounds.size(),
                );
                (run.events, run.trace) = Default::default();
            }
            run.step(Buttons::from_bits_truncate(roll as u16 & 0x7f));
            let (world, life) = (&run.world, &run.world.life);
            let held = world.creatures.len()
                + life.crumbling.len()
                + life.loose.len()
                + life.recitals.len()
                + life.snakes.len();
            assert!(held < 100, "what a world holds does not pile up");
            digest =
                chance(digest, (world.hero.feet().element_sum() as i64 + world.score()) as u64);
        }
    }
    assert_eq!(digest, 1_731_375_376_022_987_525);
}
