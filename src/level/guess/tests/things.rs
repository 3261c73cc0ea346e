//! What is taken for pickups, enemies and mechanisms.

use super::*;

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
fn spikes_that_are_only_a_point_fill_a_tile() {
    let level = field().objects("spikes", &[point("", 6.5, 3.5)]).level();
    assert_eq!(level.terrain.filled(Plane::Hazard), [ivec2(6, 3)]);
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
fn a_small_enemy_among_triggers_is_an_enemy_and_a_sliver_among_enemies_is_not() {
    let wolf = thing("", [8.0, 3.0, 1.0, 1.0], &[("enemy", "yes")]);
    assert_eq!(kinds(&field().objects("triggers", &[wolf]).level()), ["walker"]);
    let stopper = thing("", [8.0, 3.0, 0.1, 1.0], &[]);
    assert!(kinds(&field().objects("Enemy stoppers", &[stopper]).level()).is_empty());
}

#[test]
fn a_coin_that_has_a_body_is_still_a_coin() {
    let coin = thing("", [4.0, 2.0, 1.0, 1.0], &[("collidable", "true")]);
    let level = field().objects("Coins", &[coin]).level();
    assert_eq!(kinds(&level), ["coin"]);
    assert!(!is_solid(&level, 4, 2));
}
