//! What is taken for the ground.

use super::*;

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
fn a_bare_floor_is_drawn_where_no_art_covers_it_but_an_unseen_fence_is_not() {
    let shapes = [[0.0, 4.0, 16.0, 1.0], [5.0, 2.0, 3.0, 1.0], [15.0, 0.0, 1.0, 4.0]];
    let level =
        stranger("art", FIELD).objects("collision", &shapes.map(|it| thing("", it, &[]))).level();
    let drawn: Vec<_> = level.things.all.iter().map(|thing| thing.placed.min / 32).collect();
    assert_eq!(drawn, [ivec2(5, 2)]);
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
fn a_layer_with_no_gaps_is_a_backdrop_beside_other_ground_whatever_it_is_called() {
    let picture = EMPTY.replace("....", "1232").replacen("1232", "1111", 4);
    let level = field().tiles("platform", &picture).level();
    assert_eq!(at(&level, 1.5, 2.5), ("decoration", "backdrop"));
}

#[test]
fn unknown_shapes_that_span_a_picture_are_its_ground() {
    let picture = format!("................|{}", ["1232123212321232"; 4].join("|"));
    let floors = [0.0, 4.0, 8.0, 12.0].map(|x| thing("", [x, 4.0, 4.0, 1.0], &[]));
    let level = stranger("Capa 1", &picture).objects("zzz", &floors).level();
    assert!(is_solid(&level, 2, 4) && !is_solid(&level, 2, 2));
    let patrols = [0.0, 4.0, 8.0, 12.0].map(|x| thing("", [x, 2.0, 4.0, 1.0], &[]));
    let level = stranger("Capa 1", FIELD).objects("zzz", &patrols).level();
    assert!(is_solid(&level, 2, 4) && !is_solid(&level, 2, 2));
}

#[test]
fn of_layers_with_no_names_the_one_with_level_tops_is_the_ground_though_another_is_larger() {
    let hills = format!("{}|{}|{}", &EMPTY[..50], "7".repeat(16), "7".repeat(16));
    let level = stranger("Layer 1", &hills).tiles("Layer 2", FIELD).level();
    assert!(is_solid(&level, 2, 4) && !is_solid(&level, 2, 3));
}

#[test]
fn a_small_tile_is_scenery_in_ground_that_has_no_name_but_not_in_ground_that_has_one() {
    let rows = format!("{}|..{ROUND}.............|{}", &FIELD[..50], &FIELD[68..]);
    assert!(!is_solid(&stranger("Layer 1", &rows).level(), 2, 3));
    assert!(is_solid(&stranger("ground", &rows).level(), 2, 3));
}

#[test]
fn a_room_with_no_gaps_has_its_air_inside_and_its_top_row_for_a_ceiling() {
    let room =
        "1111111111111111|1222222222222221|1222222222222221|1222222222222221|1111111111111111";
    let level = stranger("Layer 1", room).level();
    assert!(is_solid(&level, 3, 0) && !is_solid(&level, 3, 2) && is_solid(&level, 3, 4));
}

const COLLIDES: &str =
    r#"<tile id="0"><properties><property name="blocked" value=""/></properties></tile>"#;

#[test]
fn marked_tiles_and_painted_walls_are_art_where_shapes_are_the_ground() {
    let floor = [thing("", [0.0, 4.0, 16.0, 1.0], &[])];
    let art = format!("................|..11............|{}", &FIELD[34..]);
    let marked = || stranger("graphics", &art).describe(COLLIDES);
    assert!(is_solid(&marked().level(), 2, 1));
    assert!(!is_solid(&marked().objects("ground", &floor).level(), 2, 1));
    let walls = format!("................|..22............|{}", &EMPTY[34..]);
    let level =
        stranger("floor", FIELD).tiles("walls", &walls).objects("colliders", &floor).level();
    assert!(!is_solid(&level, 2, 1) && is_solid(&level, 2, 4));
}

#[test]
fn a_layer_that_runs_the_length_of_the_map_is_no_goal_and_its_marks_count() {
    let level = stranger("art", FIELD).tiles("meta", FIELD).describe(COLLIDES).level();
    assert!(!level.things.has_goal());
    assert_eq!(at(&level, 1.5, 4.5).0, "solid");
}

#[test]
fn in_a_layer_of_collision_the_type_of_a_tile_or_a_shape_says_how_it_differs() {
    let typed = |(id, name): (usize, &str)| {
        format!(
            r#"<tile id="{id}"><properties><property name="type" value="{name}"/></properties></tile>"#
        )
    };
    let types: String =
        ["solid", "platform", "lslope", "start"].into_iter().enumerate().map(typed).collect();
    let rows =
        "................|........22......|................|.....4......3...|1111111111111111";
    let level = stranger("collision", rows).describe(&types).level();
    assert_eq!([at(&level, 8.5, 1.5).0, at(&level, 12.5, 3.5).0], ["one_way", "solid"]);
    assert_eq!(start(&level), [5.5, 4.0]);

    let shapes = [
        thing("", [0.0, 4.0, 16.0, 1.0], &[]),
        thing(r#"type="platform""#, [4.0, 1.0, 3.0, 2.0], &[]),
    ];
    assert_eq!(
        at(&stranger("art", FIELD).objects("collision", &shapes).level(), 5.0, 1.1).0,
        "one_way"
    );
}

#[test]
fn a_sensor_and_a_frame_round_the_map_stop_nothing() {
    let shapes = [
        thing("", [0.0, 0.0, 16.0, 5.0], &[]),
        thing("", [4.0, 2.0, 1.0, 1.0], &[("sensor", "true")]),
    ];
    let level = field().objects("walls", &shapes).level();
    assert!(!is_solid(&level, 4, 2) && is_solid(&level, 4, 4));
}
