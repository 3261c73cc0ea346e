use crate::testing::{Plan, Run, divides, plan};
use crate::world::Buttons;

/// A long floor with the hero at 2.5, and an enemy of `class` that starts at `x`.
fn duel(class: &str, x: f64, properties: &[(&str, &str)]) -> Plan {
    let field = plan(&format!(".|.|.|.|..P|{}", "#".repeat(24)));
    field.object(class, [x, 4.2, 0.8, 0.8], properties)
}

fn enemy_feet(run: &Run) -> glam::DVec2 {
    run.world.things.actors()[0].body.rect.feet().as_dvec2() / 32.0
}

#[test]
fn a_swing_reaches_about_a_tile_and_a_shot_about_ten() {
    let defeats = |attack, x| {
        duel("flyer", x, &[]).set("attack", attack).start().play("1 attack, 40").count("defeat")
    };
    assert_eq!([defeats("melee", 3.8), defeats("melee", 4.2), defeats("melee", 1.0)], [1, 0, 0]);
    assert_eq!([defeats("shoot", 12.3), defeats("shoot", 13.0), defeats("none", 3.2)], [1, 0, 0]);
}

#[test]
fn no_attack_goes_through_a_wall() {
    for attack in ["melee", "shoot"] {
        let walled = duel("flyer", 3.4, &[]).object("solid", [3.0, 0.0, 0.25, 5.0], &[]);
        assert_eq!(walled.set("attack", attack).start().play("1 attack, 40").count("defeat"), 0);
    }
}

#[test]
fn one_swing_is_one_hit_and_an_early_press_is_kept() {
    let run = duel("flyer", 3.5, &[("health", "3")]).set("attack", "melee").start();
    let twice = run.play("1 attack, 10, 1 attack, 30");
    assert_eq!((twice.count("hit"), twice.count("defeat")), (2, 0));
    assert_eq!(twice.play("1 attack").count("defeat"), 1);
}

#[test]
fn each_stomp_takes_one_health_and_none_hurts_the_hero() {
    let tough =
        plan(".P.|...|...|#.#|###").object("walker", [1.1, 3.2, 0.8, 0.8], &[("health", "3")]);
    let done = tough.start().play("200");
    assert_eq!((done.count("stomp"), done.count("hurt"), done.world.score()), (3, 0, 2));
}

#[test]
fn a_chaser_goes_for_a_hero_in_range_and_waits_at_an_edge() {
    let away = [("speed", "2"), ("chase", "5")];
    assert_eq!(duel("walker", 9.0, &away).start().play("200").count("alert"), 0);
    let near = duel("walker", 6.0, &away).start().play("150");
    assert_eq!((near.count("alert"), near.count("hurt")), (1, 1));
    let moat = plan("P........|#..######")
        .object("walker", [4.0, 0.2, 0.8, 0.8], &away)
        .start()
        .play("300");
    assert!((3.0..3.5).contains(&enemy_feet(&moat).x));
}

#[test]
fn a_flyer_that_chases_is_stopped_by_walls_and_goes_home_afterwards() {
    let bat = |plan: Plan| plan.object("flyer", [5.0, 1.0, 0.8, 0.8], &[("chase", "6")]).start();
    let field = plan(&format!(".|.|.|.|..P|{}", "#".repeat(40)));
    assert_eq!(bat(field.clone()).play("120").count("hurt"), 1);
    let mut fled = bat(field.object("solid", [4.0, -5.0, 0.5, 10.0], &[])).play("200");
    assert_eq!(fled.count("hurt"), 0);
    fled.world.place_hero(glam::ivec2(640, 160));
    assert_eq!(enemy_feet(&fled.play("120")).y.round(), 2.0);
}

#[test]
fn every_enemy_hops_two_tiles_and_a_walker_never_off_its_platform() {
    for class in ["walker", "flyer", "turret"] {
        let mut run = duel(class, 12.0, &[("jumps", "1")]).start().play("10");
        let mut top = f64::MAX;
        for _ in 0..120 {
            run.step(Buttons::empty());
            top = top.min(enemy_feet(&run).y);
        }
        assert!((top - 3.0).abs() < 0.3, "{class}: {top}");
    }
    let island = plan("P.......|#..###..").object(
        "walker",
        [4.0, 0.2, 0.8, 0.8],
        &[("jumps", "0.7"), ("speed", "5")],
    );
    assert_eq!(island.start().play("2000").world.things.actors().len(), 1);
}

#[test]
fn every_enemy_that_chases_and_shoots_hits_a_hero_behind_it_after_a_warning() {
    for class in ["walker", "flyer", "turret"] {
        let gunner = duel(class, 12.0, &[("shoots", "1"), ("chase", "15"), ("speed", "0")]);
        let hurt = gunner.start().until_event(Buttons::empty(), "hurt");
        let names: Vec<&str> = hurt.events.iter().map(|event| event.name()).take(3).collect();
        assert_eq!(names, ["alert", "charge", "fire"], "{class}");
    }
}

#[test]
fn the_search_uses_either_attack_on_what_cannot_be_passed() {
    let tunnel = || {
        let guard = [("stompable", "false"), ("health", "3"), ("speed", "0")];
        plan("#########|P.......G|#########").set("hearts", "1").object(
            "walker",
            [4.0, 1.0, 1.0, 1.0],
            &guard,
        )
    };
    divides(tunnel().set("attack", "melee"), tunnel());
    divides(tunnel().set("attack", "shoot"), tunnel());
}

#[test]
fn the_search_lures_a_chaser_ducks_a_hopper_and_bounces_twice_on_a_tough_one() {
    let guarded = |properties: &[(&str, &str)]| {
        let guard = [&[("stompable", "false"), ("speed", "0")], properties].concat();
        plan("#########|#...#...#|#...#...#|P.......G|#########").set("hearts", "1").object(
            "flyer",
            [4.0, 3.0, 1.0, 1.0],
            &guard,
        )
    };
    divides(guarded(&[("jumps", "1")]), guarded(&[]));
    let lured = |chase| {
        let bat = [("chase", chase), ("speed", "2")];
        plan("G.........|#.........|#.........|#.........|#...P.....|##########").object(
            "flyer",
            [9.0, 0.0, 0.8, 0.8],
            &bat,
        )
    };
    divides(lured("12"), lured("0"));
    let pogo = |health| {
        let ferry = [("health", health), ("path", "0,0 9,0"), ("speed", "4")];
        plan(&format!(".|.|.|P{0}G|#{0}#", ".".repeat(21)))
            .object("flyer", [5.0, 4.0, 0.8, 0.8], &ferry)
            .set("hearts", "1")
    };
    divides(pogo("9"), pogo("1"));
}
