use proptest::prelude::*;

use crate::level::Game;
use crate::level::game::RoomEntry;
use crate::level::rules::Music;
use crate::prove::{Aim, Verdict, prove};
use crate::testing::world::{WorldFolder, world};
use crate::testing::{Plan, any_input, plan, seeded};
use crate::world::{Buttons, Stance};

fn pair(left: Plan, right: Plan) -> WorldFolder {
    let width = left.sketch.area.size().x.into();
    world(&[(left, [0.0, 0.0]), (right, [width, 0.0])])
}

fn hall() -> WorldFolder {
    pair(plan("....|.P..|####"), plan("....|..G.|####"))
}

fn levels(world: &WorldFolder) -> Vec<String> {
    let game = Game::open(world.folder.root()).unwrap();
    (0..game.levels.len()).map(|index| game.level_key(index)).collect()
}

proptest! {
    #![proptest_config(seeded(12))]
    #[test]
    fn a_level_that_is_cut_into_four_maps_plays_to_the_dot_as_it_did_whole(
        cells in prop::collection::vec(prop::sample::select(b"........#=Ho".to_vec()), 14 * 10),
        cut in (2..12_usize, 2..9_usize),
        corner in (-30..30_i32, -30..30_i32),
        input in any_input(60),
    ) {
        let mut rows: Vec<Vec<u8>> = cells.chunks(14).map(<[u8]>::to_vec).collect();
        rows[cut.1 - 1][cut.0 - 1] = b'P';
        let piece = |xs: std::ops::Range<usize>, ys: std::ops::Range<usize>| {
            let rows = rows[ys.clone()].iter().map(|row| String::from_utf8_lossy(&row[xs.clone()]));
            let plan = plan(&rows.collect::<Vec<_>>().join("|")).set("wall_jump", "true");
            (plan, [xs.start as f64 + f64::from(corner.0), ys.start as f64 + f64::from(corner.1)])
        };
        let (left, right, top, bottom) = (0..cut.0, cut.0..14, 0..cut.1, cut.1..10);
        let mut cut_up = world(&[
            piece(right.clone(), bottom.clone()),
            piece(left.clone(), top.clone()),
            piece(right, top),
            piece(left, bottom),
        ]).start();
        let mut whole = piece(0..14, 0..10).0.start();
        for buttons in input {
            whole.step(buttons);
            cut_up.step(buttons);
        }
        let moved = glam::ivec2(corner.0, corner.1).as_dvec2();
        let moved_back: Vec<_> = cut_up.trace.iter().map(|(feet, stance)| (feet - moved, *stance)).collect();
        prop_assert_eq!(moved_back, whole.trace);
        prop_assert_eq!(cut_up.world.score(), whole.world.score());
    }
}

#[test]
fn a_side_with_no_neighbour_is_a_wall_that_cannot_be_climbed_or_jumped() {
    let tall = plan("....|.P..|####|....|....|####").set("wall_jump", "true").set("air_jumps", "3");
    let low = world(&[(tall, [0.0, 0.0]), (plan("....|..G.|####"), [4.0, 3.0])]);
    let run = low.start().play(&"18 right jump, 2 right,".repeat(20));
    assert!(run.peak() < -3.0);
    assert!(run.trace.iter().all(|(feet, stance)| feet.x < 4.0 && *stance != Stance::Wall));
}

#[test]
fn a_bottom_is_a_pit_only_where_no_map_lies_below_it() {
    let drop_at = |x| {
        let upper = plan("P.......|#...####");
        let world = world(&[(upper, [0.0, 0.0]), (plan("....|....|....|....|####"), [x, 2.0])]);
        let run = world.start().play("14 right, 60");
        (run.count("death"), run.trace.iter().map(|(feet, _)| feet.y).fold(0.0, f64::max))
    };
    assert_eq!(drop_at(0.0), (0, 6.0));
    let (deaths, lowest) = drop_at(4.0);
    assert!(deaths == 1 && lowest < 4.0, "{deaths} {lowest}");
}

#[test]
fn keys_flags_and_powers_carry_across_and_the_search_goes_back_for_them() {
    let home = |power: &[(&str, &str)]| {
        let west = plan("#.....|#.....|#.....|#.....|#.....|#.K...|######").object(
            "powerup",
            [3.0, 5.0, 1.0, 1.0],
            power,
        );
        let middle = plan("....#.|....#.|....#.|....#.|....#.|.P..D.|######");
        let east = plan("......|......|...###|...###|...###|...###|######").object(
            "goal",
            [5.0, 1.0, 1.0, 1.0],
            &[("when", "woken")],
        );
        world(&[(west, [-6.0, 0.0]), (middle, [0.0, 0.0]), (east, [6.0, 0.0])])
    };
    let verdict = |world: WorldFolder| prove(&world.level(), Aim::Goal, &[], &mut || true).verdict;
    let both = home(&[("air_jumps", "1"), ("sets", "woken")]);
    assert_eq!(both.notes(), "");
    assert!(matches!(verdict(both), Verdict::Finishable(_)));
    assert_eq!(verdict(home(&[("heal", "1"), ("sets", "woken")])).name(), "no-route");
}

#[test]
fn an_id_is_of_its_own_map_and_a_name_of_any() {
    let exit = r#"<object id="900" name="out" x="40" y="32"><point/></object>"#;
    let arrival = |target: &str, own: &str| {
        let start = plan("....|P...|####").object(
            "teleporter",
            [1.0, 1.0, 1.0, 1.0],
            &[("target", target)],
        );
        let far = || plan("....|....|####").raw(exit);
        let world =
            world(&[(far(), [10.0, 0.0]), (start.raw(own), [0.0, 0.0]), (far(), [20.0, 0.0])]);
        world.start().play("1").until_event(Buttons::RIGHT, "teleport").feet().x
    };
    assert_eq!(arrival("900", exit), 2.5);
    assert_eq!(arrival("out", exit), 2.5);
    assert_eq!(arrival("out", ""), 12.5);
    assert_eq!(arrival("c.tmx#out", exit), 22.5);
}

#[test]
fn the_map_with_the_start_says_how_the_hero_moves_and_what_others_say_in_vain_is_named() {
    let other =
        plan("....|..G.|####").set("dash", "yes").set("air_jumps", "2").set("music", "cavern");
    let first = plan("....|.P..|####").set("dash", "true").set("title", "Porch");
    let world = world(&[(other, [4.0, 0.0]), (first, [0.0, 0.0])]);
    let (level, notes) = (world.level(), world.notes());
    assert_eq!((level.rules.movement.air_jumps, level.rules.title.as_str()), (0, "all"));
    assert!(level.buttons().contains(Buttons::DASH));
    assert_eq!(level.rooms.music(), [&Music::BuiltIn("cavern"), &Music::USUAL]);
    assert_eq!(notes.lines().count(), 1, "{notes}");
    assert!(
        notes.starts_with("a.tmx, line") && notes.contains("\"air_jumps\" of the map does nothing")
    );
}

#[test]
fn a_mistake_is_put_to_its_own_map_column_and_row() {
    let lost = plan("....|..G.|####").object("teleporter", [1.0, 1.0, 1.0, 1.0], &[]);
    let notes = pair(plan("....|.P..|####"), lost).notes();
    assert!(
        notes.starts_with("b.tmx: layer \"more\", object 0, column 1, row 1: the teleporter"),
        "{notes}"
    );
}

#[test]
fn maps_that_overlap_are_missing_or_differ_in_tile_size_are_named() {
    let at = |x| world(&[(plan("P...|####"), [0.0, 0.0]), (plan("...G|####"), [x, 0.0])]);
    assert!(at(3.5).try_level().unwrap_err().contains("a.tmx and b.tmx overlap by 8 by 32 pixels"));
    assert_eq!(
        at(4.25).notes(),
        "all.world: a.tmx and b.tmx are 4 pixels apart, so they do not join"
    );

    let world = hall();
    let text = std::fs::read_to_string(world.folder.path("b.tmx")).unwrap();
    world.folder.write("b.tmx", text.replacen("tilewidth=\"16\"", "tilewidth=\"8\"", 1));
    let said = world.try_level().unwrap_err();
    assert!(said.contains("a.tmx has tiles of 16 by 16 pixels and b.tmx of 8 by 16"), "{said}");
    std::fs::remove_file(world.folder.path("b.tmx")).unwrap();
    assert!(world.try_level().unwrap_err().starts_with("all.world: map b.tmx"));
}

#[test]
fn patterns_place_maps_by_the_numbers_in_their_names() {
    let world = hall();
    for (old, new) in [("a.tmx", "cave_-1_2.tmx"), ("b.tmx", "cave_0_2.tmx")] {
        std::fs::rename(world.folder.path(old), world.folder.path(new)).unwrap();
    }
    let with = |regexp: &str| {
        let pattern = serde_json::json!({"regexp": regexp, "multiplierX": 64, "multiplierY": 48, "offsetY": -96});
        world.folder.write("all.world", format!("\u{feff}{{\"patterns\": [{pattern}]}}"));
        world.try_level()
    };
    assert_eq!(
        with(r"cave_(-?\d+)_(\d+)\.tmx").unwrap().map.cells,
        crate::geometry::Rect::new(-4, 0, 8, 3)
    );
    assert!(world.start().play("60 right").finished());
    assert_eq!(levels(&world), ["all.world"]);
    assert!(with(r"cave_(\d+)").unwrap_err().contains("needs two groups"));
    assert!(with(r"hut_(\d+)_(\d+)").unwrap_err().contains("no map beside it matches"));
    assert!(with(r"cave_((").unwrap_err().contains("is not a regular expression"));
}

#[test]
fn a_world_takes_the_place_of_its_maps_only_if_just_one_has_a_start_or_it_is_listed() {
    let world = hall();
    world.folder.write("z.tmx", plan("PG|##").tmx());
    assert_eq!(levels(&world), ["all.world", "z.tmx"]);
    world.folder.write("a.tmx", "<map");
    assert_eq!(levels(&world), ["all.world", "z.tmx"]);

    let side_by_side = pair(plan("P.G|###"), plan("P.G|###"));
    assert_eq!(levels(&side_by_side), ["a.tmx", "b.tmx"]);
    side_by_side.folder.write("game.toml", "levels = ['all.world']");
    assert_eq!(levels(&side_by_side), ["all.world"]);
    assert_eq!(side_by_side.notes(), "b.tmx: its start does nothing, as the world starts in a.tmx");
}

#[test]
fn a_room_opens_its_world_and_the_hero_may_start_there() {
    let world = pair(plan("....|.P..|####"), plan("....|..CG|####"));
    let start = |name, starts_there| {
        let room = RoomEntry { map: world.folder.path(name), starts_there };
        let level = Game::of_world_with(crate::files::Files::disk(), room)
            .unwrap()
            .unwrap()
            .load(0)
            .unwrap();
        (level.spawn.unwrap().feet.x / 32, level.is_trial)
    };
    assert_eq!(start("b.tmx", true), (6, true));
    assert_eq!(start("b.tmx", false), (1, false));
    assert_eq!(start("a.tmx", true), (1, false));
}

#[test]
fn a_layer_that_is_taken_for_the_ground_of_one_map_is_so_in_all() {
    use crate::testing::folder::{map, named};
    let world = hall();
    world.folder.write("a.tmx", map(&named("Tile Layer 1", "....|....|1111")));
    world.folder.write("b.tmx", map(&named("Tile Layer 1", "....|....|11..")));
    world
        .folder
        .write("all.world", r#"{"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx", "x": 32}]}"#);
    assert_eq!(
        world
            .level()
            .terrain
            .filled(crate::level::terrain::Plane::Solid)
            .iter()
            .filter(|cell| cell.y == 2 && (0..8).contains(&cell.x))
            .count(),
        6
    );
}
