//! Strangers' maps, each in a few cells, and how they are read.

use glam::ivec2;

use super::terrain::Plane;
use super::units::Fines;
use super::*;
use crate::kinds::api::Listed;
use crate::kinds::walker::Walker;
use crate::testing::folder::{Folder, layer, map, named, objects, tileset};
use crate::testing::plan;

/// The terrain in rows: `#` a full cell, `/` a part of one, `=` a ledge, `H` a ladder, `^` a hazard.
fn terrain(level: &Level) -> String {
    let letter = |cell| match [Plane::Ladder, Plane::Hazard, Plane::Solid, Plane::Ledge]
        .map(|it| !level.terrain.is_empty(it, cell))
    {
        [true, ..] => 'H',
        [_, true, ..] => '^',
        [_, _, true, _] if level.terrain.is_full(Plane::Solid, cell) => '#',
        [_, _, true, _] => '/',
        [.., true] => '=',
        _ => '.',
    };
    (0..3)
        .map(|y| (0..4).map(|x| letter(ivec2(x, y))).collect::<String>())
        .collect::<Vec<_>>()
        .join("|")
}

fn read(parts: &[&str]) -> Level {
    Folder::new().level(&parts.concat())
}

fn flag(id: u32, name: &str, value: bool) -> String {
    format!(
        r#"<tile id="{id}"><properties><property name="{name}" type="bool" value="{value}"/></properties></tile>"#
    )
}

fn kinds(level: &Level) -> Vec<&'static str> {
    level.things.all.iter().map(|thing| thing.kind.class()).collect()
}

#[test]
fn ground_is_found_however_its_author_marked_it() {
    let (floor, clutter) = ("....|....|1111", "..2.|..2.|....");
    let shape = r#"<tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>"#;
    let slab = r#"<object y="16" width="32" height="8"/>"#;
    let solid = r#"<properties><property name="collidable" value="true"/></properties><data"#;
    let ways = [
        vec![named("Decor", clutter), named("Platforms_1", floor)],
        vec![named("background", floor)],
        vec![named("Sky", "2222|2222|2222"), named("Tile Layer 2", floor)],
        vec![named("Tile Layer 1", "2222|2222|1111")],
        vec![named("ground", "....|..1.|1111"), objects("Collisions", slab)],
        vec![named("ground", "....|..1.|1111"), layer(r#"name="collision" visible="0""#, floor)],
        vec![named("a", clutter), named("b", floor).replace("<data", solid)],
        vec![
            tileset("", &flag(0, "collides", true)),
            named("Back", "11..|....|...."),
            named("World", "....|2...|1111"),
        ],
        vec![tileset("", &flag(1, "collides", false)), named("Ground", "....|2...|1111")],
        vec![tileset("", r#"<tile id="0" type="Wall"/>"#), named("main", "....|2...|1111")],
        vec![tileset("", shape), named("Tile Layer 1", "....|2...|1111")],
        vec![objects("ground", r#"<object gid="1" y="24" width="32" height="8"/>"#)],
        vec![
            layer(r#"name="walls" parallaxx="0.5""#, clutter),
            layer(r#"name="sky" class="solid""#, floor),
        ],
        vec![format!("<group name=\"Terrain\">{}</group>", named("a", floor))],
    ];
    for parts in ways {
        assert_eq!(terrain(&read(&[&parts.concat()])), "....|....|####", "{parts:?}");
    }
}

#[test]
fn tiles_without_shapes_collide_by_their_outline_and_blank_ones_whole() {
    let level = read(&[&named("walls", "....|4.56|1111")]);
    assert_eq!(terrain(&level), "....|/./#|####");
    let slope = level.terrain.dots(Plane::Solid, ivec2(0, 1));
    assert!(
        slope.is_sorted_by_key(|row| row.count_ones())
            && slope[0].count_ones() < 8
            && slope[31] == u32::MAX
    );
}

#[test]
fn collision_shapes_follow_a_tiles_flips() {
    let corner = tileset(
        "",
        r#"<tile id="0"><objectgroup><object x="4" width="4" height="2"/></objectgroup></tile>"#,
    );
    for (flips, dot) in [
        (0, [24, 4]),
        (4, [8, 4]),
        (2, [24, 28]),
        (6, [8, 28]),
        (1, [4, 24]),
        (5, [28, 24]),
        (3, [4, 8]),
        (7, [28, 8]),
    ] {
        let level = read(&[
            &corner,
            &named("ground", "1").replace(">1<", &format!(">{}<", 1_u32 | flips << 29)),
        ]);
        let dots = level.terrain.dots(Plane::Solid, ivec2(0, 0));
        assert_eq!(
            (dots[dot[1]] >> dot[0] & 1, dots.iter().map(|row| row.count_ones()).sum::<u32>()),
            (1, 128),
            "{flips}"
        );
    }
}

#[test]
fn other_terrain_is_found_by_its_words_and_thin_platforms_are_one_way() {
    let lethal = tileset("", &flag(2, "isLethal", true));
    let layers = [
        named("Terrain", "....|....|1113"),
        named("Platforms", "55..|....|...."),
        named("Climbable", "....|..2.|...."),
    ];
    assert_eq!(
        terrain(&read(&[&lethal, &layers.concat(), &named("Don't Touch", "...2|....|....")])),
        "==.^|..H.|###^"
    );
}

#[test]
fn the_most_specific_class_wins_and_any_class_beats_a_guess() {
    let tiles = tileset("", r#"<tile id="1" type="key"/><tile id="2" type="spikes"/>"#);
    let placed = r#"<object gid="1" y="8"/><object gid="2" y="9"/><object gid="2" type="spring" y="10"/><object gid="3" name="enemy" y="11"/><object type="decoration" y="12"/>"#;
    let level = read(&[&tiles, &objects("x", placed).replace("name=\"x\"", "class=\"coin\"")]);
    assert_eq!(kinds(&level), ["coin", "key", "spring", "coin"]);
}

#[test]
fn properties_come_from_the_object_then_the_tile_then_the_layer() {
    let worth = |points| {
        format!(r#"<properties><property name="point_value" value="{points}"/></properties>"#)
    };
    let placed = format!(
        r#"{}<object gid="1" y="1">{}</object><object gid="1" y="2"/><object gid="2" y="3"/>"#,
        worth(3),
        worth(100)
    );
    let level = read(&[
        &tileset("", &format!("<tile id=\"0\">{}</tile>", worth(20))),
        &objects("Coins", &placed),
    ]);
    assert_eq!(level.things.coins().map(|(_, points)| points).collect::<Vec<_>>(), [100, 20, 3]);
}

#[test]
fn a_spawn_among_enemies_is_an_enemy_and_a_lone_door_is_the_goal() {
    let (ground, door) = (
        named("ground", "....|....|1111"),
        objects("a", r#"<object type="Door" x="24" y="8" width="8" height="8"/>"#),
    );
    let level =
        read(&[&ground, &objects("Enemies", r#"<object name="spawn" x="20" y="16"/>"#), &door]);
    assert_eq!(kinds(&level), ["walker", "goal"]);
    assert!(level.spawn.unwrap().guessed);
    let keys = objects("Keys", r#"<object x="4" y="4"/>"#);
    assert_eq!(kinds(&read(&[&ground, &door, &keys])), ["goal", "key"]);
    let exit = objects("Exit", r#"<object x="30" y="16"/>"#);
    assert_eq!(kinds(&read(&[&ground, &door, &keys, &exit])), ["door", "key", "goal"]);
}

#[test]
fn an_unmarked_spawn_is_the_leftmost_safe_place_lowest_first() {
    let feet = |grid| plan(grid).level().spawn.map(|spawn| spawn.feet.to_array());
    assert_eq!(feet("....|.=..|....|.###"), Some([48, 96]));
    assert_eq!(feet("#...|#^..|####"), Some([80, 64]));
    assert_eq!(feet("....|...."), None);
}

#[test]
fn a_marker_over_two_tiles_tall_scales_the_hero() {
    let hero = |height| {
        read(&[&objects(
            "a",
            &format!(r#"<object name="hero" gid="1" y="16" width="8" height="{height}"/>"#),
        )])
        .rules
        .movement
    };
    assert_eq!(hero(16).size, ivec2(22, 29));
    assert_eq!((hero(36).size.y, hero(36).run), (141, Fines::from_tiles_a_second(45.0)));
}

#[test]
fn a_long_bare_box_is_the_stretch_that_a_strangers_thing_travels() {
    let saw = r#"<object name="saw" width="32" height="2"><properties><property name="speed" value="80"/></properties></object>"#;
    let level = read(&[&objects(
        "a",
        &format!(r#"{saw}<object name="Enemy" y="8" width="32" height="8"/>"#),
    )]);
    assert_eq!(terrain(&level), "....|....|....");
    assert_eq!(level.things.all[0].sweep().size().x, 128 + 32);
    assert_eq!(Walker::of(&level.things.all[1]).unwrap().patrol, 0..=128);
}

#[test]
fn usual_mistakes_are_named_with_their_layer_object_and_cell() {
    let room = || plan("P.#.G|#####");
    let cases = [
        (room().object("door", [3.0, 0.0, 1.0, 1.0], &[("colour", "Red")]), "column 3, row 0: the door cannot be opened: there is no key or chime of the colour \"red\""),
        (room().object("teleporter", [1.0, 0.0, 1.0, 1.0], &[]), "column 1, row 0: the teleporter has no target"),
        (room().object("teleporter", [1.0, 0.0, 1.0, 1.0], &[("target", "77")]), "`target` that points to no object"),
        (room().raw(r#"<object id="9" name="lift" type="mover" x="20"><properties><property name="path" type="object" value="77"/></properties></object>"#), "layer \"more\", object 9 \"lift\", column 1"),
        (plan("P.C.G|##.##"), "column 2, row 0: the checkpoint would put the hero where it dies at once"),
(plan("P.C.G|##^##|#####"), "the checkpoint would put the hero where it dies"),
(room().raw(r#"<object id="9" type="teleporter" x="20" y="16"><properties><property name="target" value="9"/></properties></object>"#), "has itself as its target"),
(room().object("cion", [1.0, 0.0, 1.0, 1.0], &[]), "there is no class \"cion\": did you mean \"coin\"?"),
        (plan("...|###|###|###").object("player", [1.5, 3.0, 0.0, 0.0], &[]), "column 1, row 2: the hero starts inside a wall"),
    ];
    for (plan, words) in cases {
        let mistakes = &plan.level().notes.mistakes;
        assert!(mistakes.len() == 1 && mistakes[0].cause.contains(words), "{mistakes:?}");
    }
    let warnings = &room()
        .set("wal_jump", "true")
        .object("coin", [1.0, 0.0, 1.0, 1.0], &[("piont_value", "5")])
        .level()
        .notes
        .warnings;
    assert!(
        warnings[0].cause.ends_with("\"wall_jump\"?")
            && warnings[1].cause.ends_with("\"point_value\"?")
    );
}

#[test]
fn a_folders_levels_are_its_maps_in_natural_order() {
    let folder = Folder::new();
    for name in [
        "level_10.tmx",
        "Level_2.TMX",
        "level_1.tmx",
        "level_1.json",
        ".level_0.tmx",
        "old/level_3.tmx",
    ] {
        folder.write(name, map(""));
    }
    folder.write("level_4.json", r#"{"layers":[]}"#);
    folder.write("tiles.json", "{}");
    let game = Game::open(folder.root()).unwrap();
    assert_eq!(
        (0..game.levels.len()).map(|it| game.level_key(it)).collect::<Vec<_>>(),
        ["level_1.tmx", "Level_2.TMX", "level_4.json", "level_10.tmx"]
    );
}

#[test]
fn game_toml_orders_levels_and_gives_defaults_even_to_a_map_opened_alone() {
    let folder = Folder::new();
    let inner = folder.write("world/b.tmx", map("").replace("tiles.png", "../tiles.png"));
    folder.write("a.tmx", map(r#"<properties><property name="hearts" value="1"/></properties>"#));
    folder.write(
        "game.toml",
        "\u{feff}levels = ['world\\b.tmx', 'a.tmx']\r\n[defaults]\r\nhearts = 5\r\n",
    );
    let game = Game::open(folder.root()).unwrap();
    assert_eq!([0, 1].map(|index| game.load(index).unwrap().rules.hearts), [5, 1]);
    let alone = Game::open(&inner).unwrap();
    assert_eq!((alone.load(0).unwrap().rules.hearts, alone.level_key(0)), (5, game.level_key(0)));
    std::fs::remove_file(inner).unwrap();
    assert!(
        Game::open(folder.root())
            .unwrap()
            .load(0)
            .unwrap_err()
            .to_string()
            .contains("game.toml, line 1: ")
    );
}

#[test]
fn a_wrong_key_or_value_in_game_toml_is_named_with_its_line() {
    let folder = Folder::new();
    folder.write("a.tmx", map(""));
    for (text, words) in [
        ("\ntitel = 'x'", "line 2: there is no key called `titel`"),
        ("title = 5", "line 1: invalid type"),
        ("\n\nhero = 'gone.tsx'", "line 3: "),
        (
            "[defaults]\nhaerts = 1",
            "line 2: `haerts` is not a property of maps: did you mean `hearts`?",
        ),
        ("[defaults]\n\nwall_jump = 'maybe'", "line 3: the property wall_jump is \"maybe\""),
    ] {
        folder.write("game.toml", text);
        let message = Game::open(folder.root()).unwrap_err().to_string();
        assert!(message.contains(&format!("game.toml, {words}")), "{message}");
    }
}

#[test]
fn crates_do_not_pass_for_the_floor_and_a_mark_needs_no_value() {
    assert_eq!(
        terrain(&read(&[&named("main", "....|....|1111"), &named("boxes", "....|.2..|....")])),
        "....|.#..|####"
    );
    let blocked = tileset(
        "",
        r#"<tile id="0"><properties><property name="blocked" value=""/></properties></tile>"#,
    );
    assert_eq!(terrain(&read(&[&blocked, &named("a", "2222|....|1111")])), "....|....|####");
}

#[test]
fn an_exit_beside_the_start_is_the_way_in() {
    let doors = plan("P.........|##########")
        .object("exit", [0.0, 0.0, 1.0, 1.0], &[])
        .object("exit", [9.0, 0.0, 1.0, 1.0], &[])
        .level();
    assert_eq!(doors.things.goals().map(|goal| goal.rect.min.x).collect::<Vec<_>>(), [288]);
}
