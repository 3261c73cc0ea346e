//! Levels that are seen from above.

use glam::{DVec2, IVec2, dvec2, ivec2};
use proptest::prelude::*;

use crate::geometry::Rect;
use crate::kinds::{pushable, sign};
use crate::level::Game;
use crate::testing::folder::{Folder, map, named, objects, tileset};
use crate::testing::random::{any_buttons, any_level};
use crate::testing::{Plan, Run, any_input, any_room, every_kind, seeded, top_down};
use crate::world::Buttons;

const WAYS: [(&str, IVec2); 4] =
    [("right", IVec2::X), ("left", IVec2::NEG_X), ("up", IVec2::NEG_Y), ("down", IVec2::Y)];

/// The hero is in the cell at 8, 8.
fn field() -> Plan {
    let rows = ".................|".repeat(8);
    top_down(&format!("{rows}........P........|{rows}"))
}

/// With a thing of one tile, so many tiles from the hero.
fn with(plan: Plan, class: &str, offset: IVec2, properties: &[(&str, &str)]) -> Plan {
    let cell = (offset + 8).as_dvec2();
    plan.object(class, [cell.x, cell.y, 1.0, 1.0], properties)
}

fn travel(plan: &Plan, lines: &str) -> DVec2 {
    plan.start().play(lines).feet() - plan.start().feet()
}

fn walker(run: &Run) -> Rect {
    run.world.things.actors()[0].body.rect
}

#[test]
fn it_walks_eight_ways_at_one_speed_and_stops_at_once() {
    for way in ["left", "right", "up", "down", "left up", "left down", "right up", "right down"] {
        let gone = travel(&field(), &format!("60 {way}, 30 jump"));
        assert!((gone.length() - 6.0).abs() < 0.05, "{way}: {gone}");
        assert!(gone.x * gone.y == 0.0 || gone.x.abs() == gone.y.abs(), "{way}: {gone}");
    }
    assert_eq!(travel(&field().set("run_speed", "7.5"), "60 up"), dvec2(0.0, -7.5));
}

#[test]
fn all_four_edges_are_walls_that_it_slides_along_at_full_speed() {
    for (way, _) in WAYS {
        let run = field().start().play(&format!("400 {way}"));
        let hero = run.world.player.rect();
        assert!(hero.min.min_element() == 0 || hero.max.max_element() == 17 * 32, "{way}");
        assert_eq!(run.count("death"), 0);
    }
    let slid = travel(&field(), "200 up, 60 up right");
    assert!((slid.x - 6.0).abs() < 0.05, "{slid}");
}

#[test]
fn it_finds_a_doorway_that_its_middle_is_before_and_no_other() {
    let is_through = |ticks: u32| {
        top_down("....|#.##|....|P...").start().play(&format!("{ticks} right, 60 up")).feet().y
            < 1.0
    };
    let found: Vec<u32> = (1..25).filter(|ticks| is_through(*ticks)).collect();
    // Ten ticks are a tile.
    assert!(
        (10..=11).contains(&found.len()) && found.contains(&6) && found.contains(&15),
        "{found:?}"
    );
}

#[test]
fn it_slides_along_a_slanting_wall() {
    let slid = travel(&top_down(".....|..../|.../#|P./##"), "70 right");
    assert!(slid.x > 3.5 && slid.y < -2.0, "{slid}");
}

#[test]
fn a_tall_hero_fits_between_rows_as_it_does_between_columns() {
    let corridor = top_down("..###|P...G|..###").set("hero_height", "1.8");
    assert!(corridor.start().play("60 right").finished());
}

#[test]
fn it_dashes_four_tiles_the_way_it_faces_and_wades_slowly() {
    let dashed = travel(&field().set("dash", "true"), "1 up, 1 dash, 30");
    assert!(dashed.x == 0.0 && (dashed.y + 4.1).abs() < 0.1, "{dashed}");
    let waded = travel(&field().object("water", [0.0, 0.0, 17.0, 17.0], &[]), "60 down");
    assert!((waded.y - 3.6).abs() < 0.05, "{waded}");
}

#[test]
fn a_box_goes_a_whole_tile_any_of_four_ways_and_only_if_it_is_leant_on() {
    for (name, way) in WAYS {
        let moved = |plan: &Plan, lines: &str| {
            let run = plan.start().play(lines);
            let corners = |run: &Run| pushable::places(&run.world).map(|it| it.min).sum::<IVec2>();
            corners(&run) - corners(&plan.start())
        };
        let yard = with(field(), "pushable", way, &[]);
        assert_eq!(moved(&yard, &format!("6 {name}, 40")), IVec2::ZERO, "{name}");
        assert_eq!(moved(&yard, &format!("16 {name}, 40")), way * 32, "{name}");
        assert_eq!(moved(&yard, &format!("600 {name}")), way * 7 * 32, "{name}");
        let two = with(yard, "pushable", way * 3, &[]);
        assert_eq!(moved(&two, &format!("600 {name}")), way * 32, "{name}");
    }
}

#[test]
fn an_attack_goes_the_way_that_it_faces() {
    for (attack, far) in [("melee", 1), ("shoot", 5)] {
        for (name, faced) in WAYS {
            for (_, side) in WAYS {
                let at = (side * far).as_dvec2() + 8.25;
                let plan =
                    field().set("attack", attack).object("flyer", [at.x, at.y, 0.5, 0.5], &[]);
                // From the middle of its cell.
                let run = plan.start().play(&format!("2 up, 1 {name} attack, 30"));
                assert_eq!(
                    run.count("defeat"),
                    usize::from(side == faced),
                    "{attack} {name} {side}"
                );
            }
        }
    }
}

#[test]
fn along_a_diagonal_it_keeps_the_way_that_it_faced() {
    let aim = |lines| field().start().play(lines).world.player.aim();
    assert_eq!(aim("5 up, 5 up left"), IVec2::NEG_Y);
    assert_eq!(aim("5 left, 5 up left"), IVec2::NEG_X);
    assert_eq!(aim("5 up, 5 down right, 9"), IVec2::X);
}

#[test]
fn a_chaser_comes_from_any_side_is_never_stomped_and_knocks_the_hero_away() {
    for (_, side) in WAYS {
        let plan = with(field(), "walker", side * 3, &[("chase", "5")]);
        let run = plan.start().until_event(Buttons::empty(), "hurt").play("12");
        let thrown = run.feet() - plan.start().feet();
        assert!(thrown.dot(side.as_dvec2()) < -1.0 && run.count("stomp") == 0, "{side}: {thrown}");
    }
}

#[test]
fn a_hit_drives_a_walker_back() {
    let plan = with(
        field().set("attack", "melee"),
        "walker",
        ivec2(0, 1),
        &[("health", "2"), ("speed", "0")],
    );
    let run = plan.start().play("1 attack, 20");
    assert!(walker(&run).min.y > 10 * 32, "{:?}", walker(&run));
}

#[test]
fn a_walker_follows_its_path_or_paces_the_way_it_faces_and_keeps_off_hazards() {
    let covered = |plan: Plan| {
        let mut run = plan.start().play("1");
        let mut all = walker(&run);
        for _ in 0..900 {
            run.step(Buttons::empty());
            all = all.union(walker(&run));
        }
        (all.size() + 4) / 32
    };
    let at = ivec2(-6, -6);
    assert_eq!(covered(with(field(), "walker", at, &[("path", "0,0 3,0 3,2")])), ivec2(4, 3));
    let paces = with(field(), "walker", at, &[("faces", "down")]);
    assert_eq!(covered(with(paces, "hazard", ivec2(-6, -2), &[])), ivec2(1, 6));
}

#[test]
fn a_villager_is_in_the_way_and_talks_on_use_or_jump_but_not_on_up() {
    let villager = r#"<object gid="1197" x="128" y="128" width="16" height="16"><properties><property name="text" value="Hello"/></properties></object>"#;
    let met = field().raw(villager).start().play("60 up");
    assert!(met.feet().y > 8.0 && sign::page(&met.world).is_none());
    for button in ["use", "jump"] {
        let asked = met.clone().play(&format!("1 {button}"));
        assert_eq!(sign::page(&asked.world).map(|page| page.text), Some("Hello"));
    }
}

#[test]
fn food_grows_all_round_a_spawner_and_stays_where_it_is_put_down() {
    let hungry = || field().set("hunger", "60");
    let places = |run: &Run| {
        let mut sprites = Vec::new();
        run.world.things.kinds().loose_sprites(&mut sprites);
        sprites.iter().map(|sprite| sprite.centre / 32).collect::<Vec<_>>()
    };
    let bed = with(hungry(), "spawner", ivec2(4, 0), &[("interval", "0.2"), ("cap", "9")]);
    assert_eq!(places(&bed.start().play("600")).len(), 9);
    let dropped = with(hungry(), "food", ivec2(0, -1), &[]).start().play("30 up, 1 drop, 60");
    assert_eq!(places(&dropped), [ivec2(8, 5)]);
}

#[test]
fn a_checkpoint_and_a_prize_need_no_floor_and_no_jump() {
    let plan = with(with(field(), "checkpoint", ivec2(0, -2), &[]), "prize", ivec2(0, -5), &[]);
    let run = plan.start().play("90 up, 1 respawn, 60");
    assert_eq!((run.count("prize"), run.feet()), (1, dvec2(8.5, 7.0)));
    assert_eq!(plan.level().notes.lines().count(), 0);
}

#[test]
fn what_needs_gravity_is_named_and_does_nothing() {
    let plan = top_down("P|=|H|S|%|G").set("air_jumps", "1").object(
        "walker",
        [0.0, 0.0, 0.5, 0.5],
        &[("jumps", "1"), ("when", "all_coins")],
    );
    let said = plan.level().notes.lines().collect::<Vec<_>>().join("\n");
    for name in [
        "one_way",
        "ladder",
        "spring",
        "crumble",
        "\"air_jumps\" of the map",
        "\"jumps\" of the walker (object 0)",
    ] {
        assert!(said.contains(&format!("{name} does nothing in a top-down level")), "{said}");
    }
    let run = plan.start().play("60 down");
    assert!(run.finished() && run.count("spring") == 0);
}

#[test]
fn a_layer_called_ground_is_walked_on_and_one_called_walls_is_not() {
    let folder = Folder::new();
    folder.write("game.toml", "[defaults]\ntop_down = true");
    let start = objects("things", r#"<object type="player" x="4" y="8"/>"#);
    let body =
        tileset("", "") + &named("Ground", "1111|1111|1111") + &named("Walls", "....|..22|....");
    let game = Game::open(&folder.write("level.tmx", map(&(body + &start)))).unwrap();
    let run = Run::of(game.load(0).unwrap().into()).play("60 right, 60 down");
    assert_eq!(run.world.player.rect().max, ivec2(4 * 32, 32));
}

#[test]
fn the_villages_houses_are_in_the_way_though_their_layer_is_named_for_trees() {
    let game =
        Game::open(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/village").as_ref()).unwrap();
    let run = Run::of(game.load(0).unwrap().into()).play("120 up");
    assert!((8.0..9.0).contains(&run.feet().y), "{}", run.feet());
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn no_body_enters_a_solid_or_leaves_the_map(
        room in any_room(ivec2(18, 11), &(".".repeat(40) + r"####//\\" + &every_kind())),
        input in any_input(60),
    ) {
        let mut run = room.set("top_down", "true").set("dash", "true").set("attack", "melee").start();
        let map = run.world.level.terrain.bounds();
        for buttons in input {
            run.step(buttons);
            let hero = run.world.player.rect();
            prop_assert_eq!(hero.clip(map), hero);
        }
    }

    #[test]
    fn it_never_outruns_its_speed_among_walls_and_slopes(
        room in any_room(ivec2(12, 9), r".........##/\"),
        input in any_input(40),
    ) {
        let mut run = room.set("top_down", "true").start();
        input.iter().for_each(|buttons| run.step(*buttons));
        for stretch in run.trace.windows(21) {
            let dots: f64 = stretch.windows(2).map(|it| it[0].0.distance(it[1].0) * 32.0).sum();
            prop_assert!(dots < 20.0 * 3.2 * 1.1, "{dots}");
        }
    }
}

#[test]
fn no_kind_with_any_properties_puts_a_body_in_a_solid_or_plays_differently_twice() {
    for seed in 0..300 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let start = any_level(ivec2(14, 9), random).set("top_down", "true").start();
        let (mut first, mut second) = (start.clone(), start);
        for buttons in (0..60).flat_map(|_| vec![any_buttons(random); random.usize(1..30)]) {
            first.step(buttons);
            second.step(buttons);
        }
        assert_eq!((first.trace, first.events), (second.trace, second.events), "{seed}");
    }
}
