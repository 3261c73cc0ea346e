//! How a level is taken to end.

use super::*;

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
fn the_far_tile_of_two_in_the_heros_layer_is_the_goal() {
    let markers = |row: &str| format!("{}|{row}|................", &EMPTY[..50]);
    let level = field().tiles("player", &markers(".2............3.")).level();
    assert_eq!((start(&level), at(&level, 14.5, 3.5)), ([1.5, 4.0], ("goal", "second-marker")));
    assert!(!field().tiles("player", &markers(".2.3............")).level().things.has_goal());
}
