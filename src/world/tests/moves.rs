use glam::{DVec2, dvec2};

use crate::testing::{Plan, Run, divides, plan};
use crate::world::{Buttons, Stance};

/// An open field, with the hero in the middle.
fn field() -> Plan {
    plan(&format!("{}..........P..........|{}", ".|".repeat(19), "#".repeat(21)))
}

fn gap(width: usize) -> Plan {
    plan(&format!("P..{0}.G|###{0}##", ".".repeat(width)))
}

#[test]
fn jumps_in_the_air_are_counted_and_given_back_on_landing() {
    let thrice = "18 jump, 1, 18 jump, 1, 18 jump, 1, 18 jump";
    let run = field().set("air_jumps", "2").start().play(thrice);
    assert_eq!((run.count("jump"), run.count("air_jump")), (1, 2));
    assert!((9.3..10.3).contains(&(20.0 - run.peak())), "{}", run.peak());
    assert_eq!(run.play("90").play(thrice).count("air_jump"), 4);
}

#[test]
fn a_press_just_before_landing_is_a_jump_from_the_ground() {
    let falling = field().set("air_jumps", "1").start().play("20 jump");
    let nearly = falling.until(Buttons::empty(), |run| run.feet().y > 19.65).play("5 jump");
    assert_eq!((nearly.count("jump"), nearly.count("air_jump")), (2, 0));
}

#[test]
fn a_dash_goes_four_tiles_in_each_of_eight_directions() {
    for (held, way) in [
        ("", dvec2(1.0, 0.0)),
        ("left", dvec2(-1.0, 0.0)),
        ("up", dvec2(0.0, -1.0)),
        ("down", dvec2(0.0, 1.0)),
        ("up right", dvec2(1.0, -1.0)),
        ("up left", dvec2(-1.0, -1.0)),
        ("down right", dvec2(1.0, 1.0)),
        ("down left", dvec2(-1.0, 1.0)),
    ] {
        let mut run = field().set("dash", "true").start();
        run.world.place_hero(glam::ivec2(336, 320));
        let from = run.feet();
        let moved: DVec2 = run.play(&format!("11 dash {held}")).feet() - from;
        assert!(moved.distance(way.normalize() * 4.0) < 0.1, "{held}: {moved}");
    }
}

#[test]
fn a_dash_is_made_once_between_landings_and_says_when_it_is_back() {
    let up = field().set("dash", "true").start().play("1 up dash, 22 up, 1 up dash, 5");
    assert_eq!((up.count("dash"), up.count("dash_ready")), (1, 0));
    let down = up.until_event(Buttons::empty(), "dash_ready").play("1 dash");
    assert_eq!(down.count("dash"), 2);
    assert_eq!(field().start().play("5 dash").count("dash"), 0);
}

#[test]
fn a_dash_forgives_an_early_press_and_a_late_direction() {
    let ready = || field().set("dash", "true").start();
    assert_eq!(ready().play("1 dash, 14, 1 dash, 10").count("dash"), 2);
    assert_eq!(ready().play("1 dash, 10, 1 dash, 20").count("dash"), 1);
    assert!(ready().play("1 dash, 10 up").feet().y < 16.1);
}

#[test]
fn a_dash_slips_round_a_corner_that_it_only_clips() {
    let through = |sink: f64| {
        let mut run = plan("......|......|P..###|######").set("dash", "true").start();
        run.world.place_hero(glam::ivec2(32, 64 + (sink * 32.0) as i32));
        run.play("11 dash right").feet().x > 4.0
    };
    assert_eq!([through(0.3), through(0.6)], [true, false]);
}

#[test]
fn a_jump_out_of_a_dash_keeps_its_speed() {
    let landing = |start| {
        let run =
            plan(&format!(".|.|.|.|P|{}", "#".repeat(30))).set("dash", "true").start().play(start);
        let from = run.feet().x;
        run.until_event(Buttons::RIGHT | Buttons::JUMP, "land").feet().x - from
    };
    assert!(landing("5 right dash") > landing("20 right") + 2.0);
}

#[test]
fn the_heros_height_changes_its_body_and_not_how_it_moves() {
    let trace = |height| {
        field().set("hero_height", height).start().play("10 right, 25 right jump, 30").trace
    };
    assert_eq!(trace("1.8"), trace("0.9"));
    assert_eq!(trace("0.5"), trace("0.9"));
    let tunnel = |height| {
        plan("..###.|..###.|P....G|######")
            .object("solid", [2.0, -9.0, 1.0, 9.0], &[])
            .set("hero_height", height)
    };
    divides(tunnel("1"), tunnel("1.1"));
}

#[test]
fn a_hero_that_is_thrown_gets_its_moves_back() {
    let spent: Run =
        plan(".|.|.|.|P...S...|########").set("dash", "true").start().play("4 jump, 11 dash right");
    assert!(spent.stance() == Stance::Air && spent.world.player.has_dashed());
    let sprung = spent.until_event(Buttons::empty(), "spring");
    assert!(!sprung.world.player.has_dashed());
}

#[test]
fn the_search_crosses_a_gap_with_either_move_and_a_wider_one_with_both() {
    divides(gap(11).set("air_jumps", "1"), gap(11));
    divides(gap(11).set("dash", "true"), gap(11));
    divides(gap(20).set("dash", "true").set("air_jumps", "1"), gap(20).set("air_jumps", "1"));
}
