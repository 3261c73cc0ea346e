//! Where the hero starts.

use super::*;

#[test]
fn an_objects_own_name_counts_for_more_than_its_layers() {
    let marks = [thing(r#"name="start""#, [5.0, 3.0, 1.0, 1.0], &[]), point("end", 15.0, 4.0)];
    let level = field().objects("Collisions", &marks).level();
    assert_eq!((start(&level), kinds(&level)), ([5.5, 4.0], vec!["goal"]));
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
fn nameless_sprites_among_the_spawns_are_told_by_where_they_are() {
    let mut spawns = vec![sprite(2, 1.0, 4.0), sprite(3, 12.0, 4.0), point("exit", 15.0, 4.0)];
    spawns.extend([4.0, 6.0, 8.0].map(|x| sprite(ROUND, x, 2.0)));
    let level = field().objects("spawns", &spawns).level();
    assert_eq!(start(&level), [1.5, 4.0]);
    assert_eq!(kinds(&level), ["coin", "coin", "coin", "walker", "goal"]);
}

#[test]
fn with_no_marker_the_one_unknown_thing_before_all_the_enemies_is_the_hero() {
    let cast = |x| [point("vampire", x, 4.0), point("guard", 3.0, 4.0), point("guard", 12.0, 4.0)];
    assert_eq!(start(&field().objects("entities", &cast(2.0)).level()), [2.0, 4.0]);
    assert!(field().objects("entities", &cast(5.0)).level().spawn.unwrap().guessed);
}
