use crate::level::units::{CELL, Ticks};
use crate::testing::{Run, plan, run};
use crate::world::{Buttons, Stance};

/// The least and greatest x, in tiles, of the first actor's middle over ten seconds.
fn patrol(mut run: Run) -> (f64, f64) {
    let mut xs = Vec::new();
    for _ in 0..900 {
        run.step(Buttons::empty());
        xs.push(run.world.things.actors()[0].body.rect.centre().x);
    }
    let tiles = |dots: Option<&i32>| f64::from(*dots.unwrap()) / f64::from(CELL);
    (tiles(xs.iter().min()), tiles(xs.iter().max()))
}

#[test]
fn a_walker_turns_at_walls_ledges_and_hazards() {
    for grid in ["P.#..W..#.|##########", "P....W....|##.#####..", "P.^..W..^.|##########"] {
        let (left, right) = patrol(run(grid));
        assert!(
            (3.0..3.7).contains(&left) && (7.3..8.0).contains(&right),
            "{grid}: {left} {right}"
        );
    }
}

#[test]
fn a_walker_takes_slopes_but_not_steps() {
    let (left, right) = patrol(run(r"P#.../#\.....|##W./###\....|###########..|#############"));
    assert!(left < 2.7 && (10.3..11.0).contains(&right), "{left} {right}");
}

#[test]
fn a_walker_rides_the_mover_that_it_was_placed_on() {
    let ferry = run("P....W........|#...MMM::::::.|..............").play("600");
    assert_eq!(ferry.world.things.actors().len(), 1);
    assert!(ferry.world.things.actors()[0].body.rect.max.y <= CELL + 1);
}

#[test]
fn landing_on_an_enemy_defeats_it_scores_and_bounces_higher_with_jump_held() {
    let bounce = |held| {
        let stomped = run(".P.|...|#W#|###").until_event(held, "stomp");
        assert_eq!(
            (
                stomped.world.score(),
                stomped.world.player.hearts(),
                stomped.world.things.actors().len()
            ),
            (2, 3, 0)
        );
        let from = stomped.feet().y;
        from - stomped.until(held, |run| run.world.player.velocity().y.0 > 0).feet().y
    };
    assert!((1.0..1.6).contains(&bounce(Buttons::empty())));
    assert!(bounce(Buttons::JUMP) > 3.0);
}

#[test]
fn an_enemy_that_is_not_stompable_hurts_from_above() {
    let spiky =
        plan(".P.|...|#.#|###").object("walker", [1.1, 2.2, 0.8, 0.8], &[("stompable", "false")]);
    let hurt = spiky.start().until_event(Buttons::empty(), "hurt");
    assert_eq!((hurt.count("stomp"), hurt.world.player.hearts()), (0, 2));
}

#[test]
fn a_touch_costs_a_heart_with_knock_back_and_a_moment_of_safety() {
    let hurt = run("....P..F....|############").until_event(Buttons::RIGHT, "hurt");
    assert_eq!(hurt.world.player.hearts(), 2);
    assert!(hurt.clone().play("12 right").feet().x < hurt.feet().x - 1.0);
    let through = hurt.play("60 right");
    assert!(through.count("hurt") == 1 && through.feet().x > 8.0);
}

#[test]
fn the_last_heart_kills() {
    let dead = plan("P.F|###").set("hearts", "1").start().until_event(Buttons::RIGHT, "death");
    assert!(matches!(dead.stance(), Stance::Dead(_)));
}

#[test]
fn a_flyer_follows_its_path_and_a_hazard_on_one_kills() {
    let flyer = plan("F::::.|....:.|P.....|######").level();
    let at = |tick| {
        (flyer.things.all[0].rect_at(Ticks(tick)).min - flyer.things.all[0].rect.min).to_array()
    };
    assert_eq!([at(80), at(100), at(200)], [[128, 0], [128, 32], [0, 0]]);
    assert_eq!(run("^::::.|....:.|....P.|######").play("300").count("death"), 0);
    let saw = plan("P.....|######").object("hazard", [4.0, 0.0, 1.0, 1.0], &[("path", "0,0 -4,0")]);
    assert_eq!(saw.start().play("90").count("death"), 1);
}

#[test]
fn a_ball_bounces_inside_its_room_and_hurts() {
    let room = run("P########|##......#|.#..B...#|.#......#|.########").play("600");
    assert!(room.count("bounce") > 15);
    assert_eq!(usize::from(room.world.things.actors()[0].bounces), room.count("bounce"));
    assert!(run("#####|#..B#|#P..#|#####").play("300").count("hurt") > 0);
}

#[test]
fn a_ball_under_gravity_keeps_its_height() {
    let mut court = plan("P#......|.#......|.#......|.#......|.#......|########")
        .object("ball", [4.0, 0.25, 0.75, 0.75], &[("gravity", "true")])
        .start()
        .play("900");
    let tops = (0..120).map(|_| {
        court.step(Buttons::empty());
        court.world.things.actors()[0].body.rect.max.y
    });
    assert!((tops.min().unwrap() - CELL).abs() < CELL / 2);
}

#[test]
fn only_enemies_near_the_hero_are_awake() {
    let crowd = format!("P......{}|{}", "#W.".repeat(700), "#".repeat(2107));
    let awake = run(&crowd).play("20").world.things.actors().len();
    assert!((5..12).contains(&awake), "{awake}");
}

#[test]
fn the_same_enemies_are_awake_in_a_low_map_and_under_a_close_view() {
    let awake = |sky: usize, view_height| {
        let crowd = format!("{}P..{}|{}", ".|".repeat(sky), "#W.".repeat(30), "#".repeat(93));
        plan(&crowd).set("view_height", view_height).start().play("20").world.things.actors().len()
    };
    assert_eq!([awake(0, "0"), awake(30, "5"), awake(30, "12")], [awake(30, "0"); 3]);
    assert!(awake(30, "40") > awake(30, "0"), "none sleeps in sight");
}
