//! What must hold in any level under any input. `Run::step` checks that no body is in a solid.

use glam::ivec2;
use proptest::prelude::*;

use crate::kinds::Kind;
use crate::level::property::{PropertyDef, of_maps};
use crate::level::units::CELL;
use crate::level::{Game, chance};
use crate::testing::random::{any_buttons, any_level, with_any};
use crate::testing::{Plan, Run, any_input, any_room, every_kind, plan, seeded};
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
        room in any_room(ivec2(18, 11), &(".".repeat(40) + r"####//\\=H" + &every_kind())),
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
            prop_assert!(run.world.player.feet().x < 8 * CELL || run.world.player.is_dead());
        }
    }
}

#[test]
fn no_kind_with_any_properties_puts_a_body_in_a_solid_or_plays_differently_twice() {
    for seed in 0..150 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut level = any_level(ivec2(14, 9), random);
        for kind in Kind::ALL.iter().filter(|kind| !matches!(kind, Kind::PlayerStart | Kind::Goal))
        {
            if random.u8(..4) == 0 {
                level = with_any(
                    level,
                    *kind,
                    [random.u8(2..14).into(), random.u8(1..8).into()],
                    random,
                );
            }
        }
        let input: Vec<Buttons> =
            (0..60).flat_map(|_| vec![any_buttons(random); random.usize(1..30)]).collect();
        let (first, second) = (play(&level, &input), play(&level, &input));
        assert_eq!((first.trace, first.events), (second.trace, second.events), "{seed}");
    }
}

#[test]
fn extreme_values_neither_hang_nor_overflow_nor_carry_the_hero_out_of_the_map() {
    let numbers = |all: &[&PropertyDef]| -> Vec<&str> {
        all.iter().filter(|def| def.range().is_some()).map(|def| def.name()).collect()
    };
    for value in ["0", "-1e300", "1e300", "0.0000001", "-1"] {
        let mut room = plan("............|............|P...........|############");
        for name in numbers(of_maps::OF_A_MAP) {
            room = room.set(name, value);
        }
        let kinds = Kind::ALL.iter().filter(|kind| !matches!(kind, Kind::PlayerStart | Kind::Goal));
        for (kind, path) in kinds.zip(["0,0", "0,0 0,0", "0,0 9999999,-9999999"].iter().cycle()) {
            let mut properties = vec![("path", *path)];
            properties.extend(numbers(kind.row().properties).iter().map(|name| (*name, value)));
            for area in [[3.0, 2.0, 1.0, 1.0], [-1e7, 1e7, 1e8, 1e-9]] {
                room = room.object(kind.class(), area, &properties);
            }
        }
        let ended = room.start().play("100 right, 100 right jump, 100 left up, 100 right use");
        assert!(ended.trace.iter().all(|(feet, _)| (0.0..12.0).contains(&feet.x)), "{value}");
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
            let (world, mut loose) = (&run.world, Vec::new());
            world.things.kinds().loose_sprites(&mut loose);
            let held = world.things.actors().len() + loose.len();
            assert!(held < 100, "what a world holds does not pile up");
            digest =
                chance(digest, (world.player.feet().element_sum() as i64 + world.score()) as u64);
        }
    }
    assert_eq!(digest, 1_731_375_376_022_987_525);
}
