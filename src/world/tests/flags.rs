use crate::testing::{Plan, divides, plan};
use crate::world::Buttons;

/// A corridor with a door near its end that opens on `when`.
fn gated(floor: &str, when: &str) -> Plan {
    let roof = ".........#..|".repeat(4);
    plan(&format!("############|{roof}{floor}|############")).object(
        "door",
        [9.0, 5.0, 1.0, 1.0],
        &[("when", when)],
    )
}

const BARE: &str = "P..........G";

#[test]
fn the_search_sets_a_flag_by_whatever_can_set_one() {
    for class in [
        "coin",
        "key",
        "food",
        "powerup",
        "sign",
        "checkpoint",
        "spring",
        "walker",
        "flyer",
        "turret",
        "chime",
    ] {
        let with =
            |sets| gated(BARE, "gate").object(class, [3.0, 5.2, 0.8, 0.8], &[("sets", sets)]);
        divides(with("gate"), with("other"));
    }
    for class in ["prize", "breakable"] {
        let with =
            |sets| gated(BARE, "gate").object(class, [3.0, 3.0, 1.0, 1.0], &[("sets", sets)]);
        divides(with("gate"), with("other"));
    }
}

#[test]
fn all_coins_and_all_enemies_come_on_by_themselves() {
    divides(gated("P.o..o.....G", "all_coins"), gated("P.o..o....oG", "all_coins"));
    divides(gated("P..W..F....G", "all_enemies"), gated("P..W......FG", "all_enemies"));
    let spiky = gated("P..W.......G", "all_enemies").object(
        "flyer",
        [5.0, 1.0, 1.0, 1.0],
        &[("stompable", "false")],
    );
    divides(spiky, gated(BARE, "all_enemies"));
}

#[test]
fn finish_when_ends_a_level_that_has_no_goal() {
    let hoard = |grid| plan(grid).set("finish_when", "all_coins");
    divides(hoard("#####|o.P.o|#####"), hoard("#####|o#P.o|#####"));
    assert!(hoard("P.o.|####").start().play("30 right").finished());
}

#[test]
fn every_term_of_a_condition_must_hold() {
    let both =
        |when| gated(BARE, when).object("trigger", [2.0, 1.0, 1.0, 5.0], &[("sets", "a, night")]);
    divides(both("a, night"), both("a, not night"));
}

#[test]
fn a_mover_moves_only_while_its_condition_holds_and_stays_where_it_got_to() {
    let ferry = |sets| {
        plan(&format!("P...{0}G|####{0}#", ".".repeat(16)))
            .object(
                "switch",
                [2.0, 0.0, 1.0, 1.0],
                &[("sets", sets), ("mode", "timed"), ("seconds", "2")],
            )
            .object(
                "mover",
                [4.0, 1.0, 2.0, 0.5],
                &[("when", "go"), ("path", "0,0 9,0"), ("speed", "4")],
            )
    };
    let run = ferry("go").start().play("100");
    let x = |run: &crate::testing::Run| run.world.rect_of(run.thing("mover")).min.x;
    assert_eq!(x(&run), 128);
    let stopped = run.play("12 right, 12 left, 200");
    assert!(x(&stopped) > 128 + 200 && x(&stopped) == x(&stopped.clone().play("100")));
    divides(ferry("go"), ferry("other"));
}

#[test]
fn a_whole_layer_comes_and_goes_with_all_that_is_in_it() {
    let haunted = |sets| {
        let tmx = plan("P....o...#.G|############")
            .object("switch", [2.0, 0.0, 1.0, 1.0], &[("sets", sets)])
            .tmx();
        let when = r#"<properties><property name="when" value="not day"/></properties><data"#;
        let (before, after) = tmx.split_at(tmx.find(r#"name="coins""#).unwrap());
        let tmx = format!("{before}{}", after.replacen("<data", when, 1));
        crate::testing::Run::of(crate::author::level_of(tmx).unwrap().into()).play("60 right")
    };
    assert_eq!([haunted("day").count("coin"), haunted("other").count("coin")], [0, 1]);
}

#[test]
fn ground_ladders_water_and_hazards_come_and_go() {
    let cliff = |class, sets| {
        plan(".....G|.....#|.....#|.....#|.....#|P....#|######")
            .object("switch", [1.0, 5.0, 1.0, 1.0], &[("sets", sets)])
            .object(class, [4.0, 3.0, 1.0, 3.0], &[("when", "on")])
    };
    for class in ["solid", "one_way", "ladder", "water"] {
        divides(cliff(class, "on"), cliff(class, "other"));
    }
    let fire = |sets| {
        plan("######|P....G|######")
            .object("switch", [1.0, 1.0, 1.0, 1.0], &[("sets", sets)])
            .object("hazard", [3.0, 1.0, 1.0, 1.0], &[("when", "not out")])
    };
    divides(fire("out"), fire("other"));
}

#[test]
fn nothing_solid_or_harmful_appears_inside_the_hero() {
    for class in ["solid", "hazard", "crumble", "walker", "flyer", "pushable"] {
        let ambush = plan("P.......|########")
            .object("trigger", [0.0, 0.0, 1.0, 1.0], &[("sets", "boo")])
            .object(class, [0.0, 0.0, 1.0, 1.0], &[("when", "boo")]);
        let waited = ambush.start().play("60");
        assert_eq!(waited.events.len(), 0, "{class}");
        let back = waited.play("20 right, 60 left");
        assert!(back.feet().x > 1.0 || back.count("hurt") + back.count("death") > 0, "{class}");
    }
}

#[test]
fn an_arena_that_shut_behind_the_hero_is_open_after_a_death() {
    let arena = plan("##########|P.C......G|##########")
        .object("trigger", [6.0, 1.0, 1.0, 1.0], &[("sets", "fight")])
        .object("door", [4.0, 1.0, 1.0, 1.0], &[("when", "not fight")]);
    let shut = arena.start().until_event(Buttons::RIGHT, "door_shut");
    assert!(shut.play("1 respawn, 40, 90 right").finished());
}

#[test]
fn an_enemy_stays_defeated_only_while_its_flag_is_on() {
    let stomped = |floor| {
        let pit = plan(&format!("P.......|........|........|{floor}|########"));
        let guard = pit.object("walker", [0.1, 3.2, 0.8, 0.8], &[("sets", "dead"), ("speed", "0")]);
        let run =
            guard.start().until_event(Buttons::empty(), "stomp").play("45 right, 1 respawn, 28");
        run.world.is_gone(run.thing("walker"))
    };
    assert_eq!([stomped(".....C.."), stomped("........")], [true, false]);
}

#[test]
fn a_reload_keeps_the_flags_and_what_they_opened() {
    let level = gated(BARE, "gate").object(
        "switch",
        [1.0, 5.0, 1.0, 1.0],
        &[("sets", "gate"), ("mode", "toggle")],
    );
    let mut run = level.start().play("30 right");
    run.world = run.world.moved_into(level.set("title", "Again").level()).unwrap();
    assert!(run.clone().play("90 right").finished());
    let dead = run.play("1 respawn, 28");
    assert!(!dead.world.is_gone(dead.thing("door")));
}
