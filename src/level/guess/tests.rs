//! Other games' maps, each in a few cells, and the evidence by which they are read.

use glam::{dvec2, ivec2};

use super::explain;
use super::table::RULES;
use crate::level::terrain::Plane;
use crate::level::{Game, Level};
use crate::testing::Run;
use crate::testing::stranger::{ROUND, SPINNING, Stranger, point, stranger, thing};

const FIELD: &str =
    "................|................|................|................|1111111111111111";
const EMPTY: &str =
    "................|................|................|................|................";

fn field() -> Stranger {
    stranger("ground", FIELD)
}

/// The kind and the rule of the topmost thing at a place in tiles.
fn at(level: &Level, x: f64, y: f64) -> (&'static str, &'static str) {
    let found = explain::at(level, dvec2(x, y) * 8.0);
    found.first().map_or(("nothing", ""), |it| (it.clue.kind.class(), it.clue.rule))
}

fn kinds(level: &Level) -> Vec<&'static str> {
    let working = level.things.all.iter().filter(|thing| thing.data.is_some());
    working.map(|thing| thing.kind.class()).collect()
}

/// In tiles.
fn start(level: &Level) -> [f64; 2] {
    (level.spawn.unwrap().feet.as_dvec2() / 32.0).into()
}

fn is_solid(level: &Level, x: i32, y: i32) -> bool {
    !level.terrain.is_empty(Plane::Solid, ivec2(x, y))
}

fn sprite(gid: u32, x: f64, y: f64) -> String {
    thing(&format!("gid=\"{gid}\""), [x, y, 1.0, 1.0], &[])
}

#[test]
fn each_rule_has_a_name_of_its_own_and_a_row_in_the_docs() {
    let docs = include_str!("../../../docs/guessing.md");
    let rows = docs.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` |"));
    let documented: Vec<&str> = rows.map(|(name, _)| name).take(RULES.len()).collect();
    assert_eq!(documented, RULES.iter().map(|rule| rule.name).collect::<Vec<_>>());
}

#[test]
fn an_objects_own_name_counts_for_more_than_its_layers() {
    let marks = [thing(r#"name="start""#, [5.0, 3.0, 1.0, 1.0], &[]), point("end", 15.0, 4.0)];
    let level = field().objects("Collisions", &marks).level();
    assert_eq!((start(&level), kinds(&level)), ([5.5, 4.0], vec!["goal"]));
}

#[test]
fn what_spawns_beside_the_hero_is_an_enemy() {
    let spawns = [
        point("player", 1.0, 4.0),
        point("guy", 6.0, 4.0),
        point("flame", 9.0, 4.0),
        point("slime_spawn", 12.0, 4.0),
    ];
    assert_eq!(kinds(&field().objects("spawnpoints", &spawns).level()), ["walker"; 3]);
    let two_starts = [point("spawn", 1.0, 4.0), point("spawn", 9.0, 4.0)];
    assert!(kinds(&field().objects("things", &two_starts).level()).is_empty());
}

#[test]
fn the_box_that_starts_a_boss_fight_is_no_boss() {
    let area = thing(r#"name="startBoss""#, [8.0, 1.0, 2.0, 3.0], &[]);
    assert!(kinds(&field().objects("triggers", &[area]).level()).is_empty());
}

#[test]
fn a_small_sprite_repeated_in_the_air_is_a_pickup_but_not_a_few_on_the_ground() {
    let row = |y| [4.0, 6.0, 8.0].map(|x| sprite(ROUND, x, y));
    assert_eq!(kinds(&field().objects("dill", &row(2.0)).level()), ["coin"; 3]);
    assert!(kinds(&field().objects("dill", &row(4.0)).level()).is_empty());
    let among_ground =
        format!("................|...{SPINNING}.{SPINNING}.{SPINNING}........|{}", &FIELD[34..]);
    let level = stranger("ground", &among_ground).level();
    assert_eq!(kinds(&level), ["coin"; 3]);
    assert!(!is_solid(&level, 3, 1));
}

#[test]
fn a_named_thing_that_stands_among_the_living_is_an_enemy_and_the_rest_is_left_over() {
    let cast = [
        point("player", 1.0, 4.0),
        point("pumpkin", 5.0, 4.0),
        point("pumpkin", 8.0, 4.0),
        point("torch", 3.0, 4.0),
    ];
    let level = field().objects("things", &cast).level();
    assert_eq!(kinds(&level), ["walker"; 2]);
    let left = explain::doubts(&level).into_iter().filter(|it| it.finding.is_unplaced());
    assert_eq!(left.map(|it| it.finding.key.unwrap()).collect::<Vec<_>>(), ["torch"]);
}

#[test]
fn a_goal_is_found_however_its_game_marks_it() {
    let area = [14.0, 2.0, 1.0, 2.0];
    let ways = [
        (thing("", area, &[("exit", "")]), "own-word"),
        (thing(r#"type="Trigger""#, area, &[("action", "next_level")]), "own-word"),
        (thing(r#"name="hole""#, area, &[("warpTo", "level3")]), "next-map"),
        (thing(r#"name="gate""#, area, &[("leads", "caves/two.tmx")]), "next-map"),
        (thing(r#"name="checkpoint""#, area, &[]), "last-checkpoint"),
        (thing(r#"name="Tower""#, area, &[]), "far-object"),
    ];
    for (goal, rule) in ways {
        let level = field().objects("things", &[point("player", 1.0, 4.0), goal.clone()]).level();
        assert_eq!(at(&level, 14.5, 3.0), ("goal", rule), "{goal}");
    }
    let way_back = thing(r#"name="hole""#, [2.0, 2.0, 1.0, 2.0], &[("from_map", "one.tmx")]);
    assert!(!field().objects("things", &[way_back]).level().things.has_goal());
}

#[test]
fn shapes_along_the_art_are_the_ground_and_thin_ones_are_one_way() {
    let art =
        "................|....1111........|................|1111111111......|1111111111....11";
    let level = stranger("tiles", art)
        .objects("geom", &[thing("", [0.0, 3.0, 10.0, 2.0], &[])])
        .objects("float", &[thing("", [4.0, 1.0, 4.0, 0.3], &[])])
        .level();
    assert_eq!(at(&level, 2.0, 3.5), ("solid", "traced-shapes"));
    assert_eq!(at(&level, 5.0, 1.1), ("one_way", "traced-shapes"));
    assert!(!is_solid(&level, 15, 4), "art with no shape is only drawn");
}

#[test]
fn shapes_replace_a_layer_of_collision_tiles_that_they_trace() {
    let planks = [2.0, 6.0, 10.0].map(|x| thing("", [x, 2.0, 2.0, 0.5], &[]));
    let stale = format!("................|..............1.|{}", &FIELD[34..]);
    let level = stranger("Collision", &stale)
        .objects("Colliders", &[thing("", [0.0, 4.0, 16.0, 1.0], &[])])
        .objects("Colliders2", &planks)
        .level();
    assert!(!is_solid(&level, 14, 1) && is_solid(&level, 14, 4));
    assert_eq!(at(&level, 3.0, 2.2), ("one_way", "thin-layer"));
}

#[test]
fn the_layer_that_the_hero_and_its_enemies_stand_on_is_the_ground() {
    let ledge = format!("................|..........11....|{}", &EMPTY[34..]);
    let level = stranger("Platforms", &ledge)
        .tiles("Foreground", FIELD)
        .objects("things", &[point("player", 1.0, 4.0), point("enemy", 6.0, 4.0)])
        .level();
    assert_eq!(at(&level, 1.5, 4.5), ("solid", "better-ground"));
    let bushes = format!("{}|..2....2.....2..|................", &EMPTY[..50]);
    let level = field()
        .tiles("Foreground", &bushes)
        .objects("things", &[point("player", 1.0, 4.0)])
        .level();
    assert!(!is_solid(&level, 2, 3), "where the names make sense, they stand");
}

#[test]
fn the_blank_tile_of_a_layer_with_no_gaps_is_air() {
    let level = stranger("collision", &FIELD.replace('.', "6")).level();
    assert!(!is_solid(&level, 3, 3) && is_solid(&level, 3, 4));
}

#[test]
fn an_unmarked_start_is_where_the_goal_can_be_reached_from() {
    let cave =
        "................|1111111111111111|1..............1|1..............1|1111111111111111";
    let level = stranger("ground", cave).objects("exit", &[point("", 14.0, 4.0)]).level();
    assert_eq!(start(&level), [1.5, 4.0]);
}

#[test]
fn a_hero_that_is_scaled_to_its_marker_fits_the_corridor_that_the_marker_nearly_does() {
    let corridor =
        "1111111111111111|................|................|................|1111111111111111";
    let marker = thing(r#"name="hero" gid="2""#, [2.0, 4.0, 2.0, 3.125], &[]);
    let level = stranger("ground", corridor).objects("things", &[marker]).level();
    assert_eq!((level.rules.movement.size, start(&level)), (ivec2(61, 93), [3.0, 4.0]));
}

#[test]
fn a_bare_floor_is_drawn_where_no_art_covers_it_but_an_unseen_fence_is_not() {
    let shapes = [[0.0, 4.0, 16.0, 1.0], [5.0, 2.0, 3.0, 1.0], [15.0, 0.0, 1.0, 4.0]];
    let level =
        stranger("art", FIELD).objects("collision", &shapes.map(|it| thing("", it, &[]))).level();
    let drawn: Vec<_> = level.things.all.iter().map(|thing| thing.placed.min / 32).collect();
    assert_eq!(drawn, [ivec2(5, 2)]);
}

#[test]
fn spikes_that_are_only_a_point_fill_a_tile() {
    let level = field().objects("spikes", &[point("", 6.5, 3.5)]).level();
    assert_eq!(level.terrain.filled(Plane::Hazard), [ivec2(6, 3)]);
}

#[test]
fn a_map_in_our_classes_is_spared_the_evidence() {
    let ours = [
        thing(r#"type="player""#, [1.0, 4.0, 0.0, 0.0], &[]),
        thing(r#"type="goal""#, [15.0, 4.0, 0.0, 0.0], &[]),
        point("pumpkin", 5.0, 4.0),
    ];
    let floating = [4.0, 6.0, 8.0].map(|x| sprite(ROUND, x, 2.0));
    assert_eq!(
        kinds(&field().objects("things", &ours).objects("dill", &floating).level()),
        ["goal"]
    );
}

#[test]
fn a_line_of_classes_outranks_every_guess_and_gives_properties() {
    let things = [
        point("Boss", 4.0, 4.0),
        thing(r#"type="Door""#, [9.0, 3.0, 1.0, 1.0], &[]),
        thing(r#"gid="2""#, [12.0, 4.0, 1.0, 1.0], &[("Class", "Tower")]),
    ];
    let level = stranger("ground", &FIELD.replacen('.', "3", 2))
        .tiles("sky", &EMPTY.replacen("...", "..1", 1))
        .objects("things", &things)
        .manifest(
            "[classes]\nboss = 'checkpoint'\nDoor = 'spring'\ntower = 'goal'\nSKY = 'ladder'\n'set#2' = { class = 'coin', point_value = 5 }",
        )
        .level();
    assert_eq!(kinds(&level), ["coin", "coin", "spring", "checkpoint", "goal"]);
    assert_eq!(level.things.coins().map(|(_, points)| points).sum::<i32>(), 10);
    assert_eq!(at(&level, 2.5, 0.5), ("ladder", "game.toml"));
}

#[test]
fn the_line_that_is_shown_for_a_thing_changes_that_thing() {
    let map = stranger("ground", &FIELD.replacen('.', "8", 1))
        .objects("a \u{2603}.b", &[thing("", [2.0, 1.0, 1.0, 1.0], &[])])
        .objects(
            "things",
            &[
                point("it's", 5.0, 2.0),
                sprite(ROUND, 8.0, 3.0),
                sprite(1, 11.0, 3.0),
                sprite(2, 13.0, 3.0),
            ],
        );
    for [x, y] in [[2.5, 1.5], [5.0, 2.0], [8.5, 2.5], [3.0, 4.5]] {
        map.folder.write("game.toml", "");
        let line = explain::at(&map.level(), dvec2(x, y) * 8.0)[0].line().unwrap();
        let (key, _) = line.rsplit_once(" = ").unwrap();
        map.folder.write("game.toml", format!("[classes]\n{key} = 'spring'"));
        let level = map.level();
        assert_eq!(at(&level, x, y), ("spring", "game.toml"), "{line}");
        assert_eq!(at(&level, 11.5, 2.5).0, "decoration", "{line}");
    }
}

#[test]
fn a_maps_section_outranks_the_map_and_is_found_from_a_folder_below() {
    let map = field().objects("things", &[point("player", 1.0, 4.0)]);
    let text = std::fs::read_to_string(map.save()).unwrap().replace("source=\"", "source=\"../");
    let own = r#"<properties><property name="hearts" value="1"/></properties></map>"#;
    let inner = map.folder.write("caves/one.tmx", text.replace("</map>", own));
    let map =
        map.manifest("[maps.'caves/one.tmx']\nstart = [40, 32.0]\nhearts = 7\n[maps.'gone.tmx']");
    let level = Game::open(&inner).unwrap().load(0).unwrap();
    assert_eq!((start(&level), level.rules.hearts), ([5.0, 4.0], 7));
    assert!(level.notes.warnings[0].cause.contains("gone.tmx"));
    assert_eq!(start(&map.level()), [1.0, 4.0]);
}

#[test]
fn a_wrong_line_of_classes_or_maps_is_named() {
    let map = field();
    for (text, words) in [
        ("[classes]\na = 'cion'", "line 2: there is no class \"cion\": did you mean \"coin\"?"),
        ("[classes]\na = 'enemy'", "did you mean \"walker\"?"),
        ("[classes]\na = 3", "line 2: `a` takes a class in quotes"),
        ("[classes]\na.b = 'coin'", "needs quotes, as in \"a.b\""),
        ("[classes]\na = { class = 'coin', pionts = 1 }", "did you mean `points`?"),
        ("[classes]\na = { class = 'coin', points = 'x' }", "which is not a number"),
        ("[classes]\nA_b = 'coin'\nab = 'goal'", "line 3: `ab` and `A_b` are one name"),
        ("[maps.'level.tmx']\nstart = [1]", "line 2: `start` takes"),
        ("[maps.'level.tmx']\nstart = [1, nan]", "line 2: `start` takes"),
        ("[maps.'level.tmx']\nhaerts = 1", "did you mean `hearts`?"),
    ] {
        map.folder.write("game.toml", text);
        let message = Game::open(&map.save()).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn keys_and_doors_are_matched_by_the_colours_in_their_names() {
    let door = |name: &str, x| thing(&format!("name=\"{name}\""), [x, 0.0, 1.0, 4.0], &[]);
    let finishes = |first_key: &str, second_key: &str| {
        let things = [
            point("player", 1.0, 4.0),
            point(first_key, 3.0, 3.5),
            door("redDoor", 5.0),
            point(second_key, 7.0, 3.5),
            door("blueDoor", 9.0),
            point("exit", 14.0, 4.0),
        ];
        Run::of(field().objects("things", &things).level().into()).play("200 right").finished()
    };
    assert!(finishes("key_red", "key_blue") && !finishes("key_blue", "key_red"));
}

#[test]
fn a_coin_that_is_marked_twice_is_one_coin_and_the_only_treasure_is_the_goal() {
    let boxes = [thing("", [0.0, 0.0, 1.0, 1.0], &[]), thing("", [4.0, 0.0, 1.0, 1.0], &[])];
    let level =
        field().tiles("coins", &EMPTY.replacen('.', "7", 1)).objects("Coins", &boxes).level();
    assert_eq!(kinds(&level), ["coin"; 2]);
    let things = [point("spawn", 1.0, 4.0), point("chest", 14.0, 4.0)];
    assert_eq!(kinds(&field().objects("things", &things).level()), ["goal"]);
}

#[test]
fn boxes_that_each_fit_a_block_are_solid_but_a_timer_over_the_art_is_not() {
    let art = format!("................|..2.2.2.2..222..|{}", &EMPTY[34..]);
    let level = field()
        .tiles("graphics", &art)
        .objects("stones", &[2.0, 4.0, 6.0, 8.0].map(|x| thing("", [x, 1.0, 1.0, 1.0], &[])))
        .objects("things", &[thing(r#"name="timer""#, [11.0, 1.0, 3.0, 1.0], &[])])
        .level();
    assert!(is_solid(&level, 4, 1) && !is_solid(&level, 12, 1));
}

#[test]
fn another_engines_friction_health_and_water_are_not_ours_unless_game_toml_says_so() {
    let map = |more: &[(&str, &str)], class: &str| {
        let things = [
            point("player", 1.0, 4.0),
            thing(r#"type="Enemy""#, [8.0, 3.0, 1.0, 1.0], more),
            thing(&format!("type=\"{class}\""), [11.0, 2.0, 3.0, 2.0], &[]),
        ];
        stranger("art", FIELD)
            .objects("collision", &[thing("", [0.0, 4.0, 16.0, 1.0], more)])
            .objects("things", &things)
    };
    let theirs = map(&[("friction", "0.2"), ("health", "100"), ("when", "noon")], "water");
    let level = theirs.level();
    assert_eq!(level.fingerprint(), map(&[], "cloud").level().fingerprint());
    assert!(level.notes.mistakes.is_empty());
    assert!(
        level.notes.lines().any(|line| line.contains("\"friction\" is taken for another engine's"))
    );

    let plain = level.fingerprint().clone();
    theirs.folder.write("game.toml", "[classes]\ncollision = { friction = 0.2 }");
    assert_ne!(*theirs.level().fingerprint(), plain);
    theirs.folder.write("game.toml", "[classes]\nwater = 'water'");
    assert_eq!(theirs.level().terrain.filled(Plane::Water).len(), 6);
}

#[test]
fn a_switch_opens_the_door_that_shares_its_number_and_is_only_drawn_with_none() {
    let door = |name: &str, x| thing(&format!("name=\"{name}\""), [x, 0.0, 1.0, 4.0], &[]);
    let finishes = |first: &str, second: &str| {
        let things = [
            point("player", 1.0, 4.0),
            point(first, 3.0, 4.0),
            door("gate1", 6.0),
            point(second, 8.0, 4.0),
            door("gate2", 11.0),
            point("exit", 14.0, 4.0),
        ];
        Run::of(field().objects("things", &things).level().into()).play("300 right").finished()
    };
    assert!(finishes("lever1", "lever2") && finishes("lever", "torch"));
    assert!(!finishes("lever2", "lever1"));
    assert!(kinds(&field().objects("things", &[point("lever", 3.0, 4.0)]).level()).is_empty());
}

#[test]
fn a_coin_that_is_drawn_as_a_block_is_a_prize() {
    let art = format!("................|..2.{ROUND}...........|{}", &EMPTY[34..]);
    let boxes = [2.0, 4.0].map(|x| thing("", [x, 1.0, 1.0, 1.0], &[]));
    assert_eq!(
        kinds(&field().tiles("graphics", &art).objects("Coins", &boxes).level()),
        ["prize", "coin"]
    );
}

#[test]
fn a_prize_that_is_boxed_over_a_solid_tile_can_be_bumped() {
    let ground = format!("................|..2.............|{}", &FIELD[34..]);
    let map = stranger("ground", &ground)
        .objects("Coin blocks", &[thing("", [2.0, 1.0, 1.0, 1.0], &[])])
        .objects("things", &[point("player", 2.5, 4.0)]);
    assert_eq!(Run::of(map.level().into()).play("5, 30 jump").count("prize"), 1);
}

#[test]
fn one_screen_with_pickups_and_no_goal_is_won_by_taking_them() {
    let things = [
        point("player", 1.0, 4.0),
        point("fruit", 4.0, 3.5),
        point("fruit", 6.0, 3.5),
        point("fruit", 8.0, 3.5),
    ];
    let run = Run::of(field().objects("things", &things).level().into()).play("30 right");
    assert!(!run.finished() && run.play("60 right").finished());
}

#[test]
fn nameless_sprites_among_the_spawns_are_told_by_where_they_are() {
    let mut spawns = vec![sprite(2, 1.0, 4.0), sprite(3, 12.0, 4.0), point("exit", 15.0, 4.0)];
    spawns.extend([4.0, 6.0, 8.0].map(|x| sprite(ROUND, x, 2.0)));
    let level = field().objects("spawns", &spawns).level();
    assert_eq!(start(&level), [1.5, 4.0]);
    assert_eq!(kinds(&level), ["coin", "coin", "coin", "walker", "goal"]);
}

#[test]
fn collision_shapes_outweigh_a_name_for_scenery_where_the_hero_has_nothing_else_to_stand_on() {
    let ledge = format!("................|..........22....|{}", &EMPTY[34..]);
    let map = stranger("Platforms", &ledge)
        .tiles("Background", FIELD)
        .objects("things", &[point("player", 1.0, 4.0)]);
    assert!(!is_solid(&map.level(), 1, 4));
    let shaped = r#"<tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>"#;
    assert!(is_solid(&map.describe(shaped).level(), 1, 4));
}

#[test]
fn the_plural_of_a_class_is_no_misspelling() {
    let level = field().objects("Triggers", &[thing(r#"type="Triggers""#, [1.0; 4], &[])]).level();
    assert_eq!(level.notes.lines().count(), 0);
}

#[test]
fn a_layer_with_no_gaps_is_a_backdrop_beside_other_ground_whatever_it_is_called() {
    let picture = EMPTY.replace("....", "1232").replacen("1232", "1111", 4);
    let level = field().tiles("platform", &picture).level();
    assert_eq!(at(&level, 1.5, 2.5), ("decoration", "backdrop"));
}

#[test]
fn a_small_enemy_among_triggers_is_an_enemy_and_a_sliver_among_enemies_is_not() {
    let wolf = thing("", [8.0, 3.0, 1.0, 1.0], &[("enemy", "yes")]);
    assert_eq!(kinds(&field().objects("triggers", &[wolf]).level()), ["walker"]);
    let stopper = thing("", [8.0, 3.0, 0.1, 1.0], &[]);
    assert!(kinds(&field().objects("Enemy stoppers", &[stopper]).level()).is_empty());
}
