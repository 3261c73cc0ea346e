//! Pairs of levels on either side of possible.

use glam::ivec2;

use crate::prove::*;
use crate::testing::{Plan, divides, plan, script};

fn proof(plan: &Plan) -> Proof {
    prove(&plan.level(), Aim::GoalAndCoins, &[], &mut || true)
}

#[test]
fn a_gap() {
    let gap = |width| plan(&format!("P..{0}.G|###{0}##", ".".repeat(width)));
    divides(gap(8), gap(9));
}

#[test]
fn a_wall_to_the_left() {
    let wall =
        |height: usize| plan(&format!("G.....|{}##...P|######", "##....|".repeat(height - 1)));
    divides(wall(3), wall(4));
    divides(wall(9).set("wall_jump", "true"), wall(9));
    divides(
        wall(6).object("spring", [2.0, 6.5, 1.0, 0.5], &[]),
        wall(8).object("spring", [2.0, 8.5, 1.0, 0.5], &[]),
    );
}

#[test]
fn a_one_way_floor_under_water_is_dropped_through() {
    let cave = |floor: char| {
        plan(&format!(
            r"##############
              ^..#.#..=...=.
              ....##^.#..#\.
              .^....#..#.../
              ^.=...#=.....w
              #\#.....#...#{floor}
              ......H/...#G.
              P.#..=...^.#..
              #####.#.#.###."
        ))
        .object("ladder", [7.0, 3.0, 1.0, 1.0], &[])
    };
    divides(cave('='), cave('#'));
    let well = |floor: char| plan(&format!("P..|#w#|#w#|#{floor}#|#w#|#G#|###"));
    divides(well('='), well('#'));
}

#[test]
fn a_hop_over_a_teleporter_with_no_dot_to_spare() {
    let cave = || {
        plan(
            r"##############
              ^w#.#/.^...#..
              ..#\w#...\.#..
              H.#.^^#=Hw.=..
              .##..#.^...#..
              .#...##..#.#=.
              ..#....\..w#w.
              P...#..HG#.#^.
              #####.##.###.#",
        )
        .object("door", [8.0, 6.0, 1.0, 1.0], &[])
        .object("teleporter", [5.0, 7.0, 1.0, 1.0], &[("target", "back")])
        .object("key", [6.0, 7.25, 0.75, 0.75], &[])
        .raw(r#"<object name="back" x="77" y="82"><point/></object>"#)
    };
    divides(cave(), cave().object("solid", [7.0, 7.0, 1.0, 1.0], &[]));
}

#[test]
fn probes_find_a_way_that_merging_hides() {
    // With all places alike, the second ladder seems to have been climbed already.
    let level = plan("G......|##H####|..H....|####H##|....H..|##H####|P.H....|#######").level();
    let is_found = |probes| {
        let mut pass = Pass { probes, ..Pass::THOROUGH };
        pass.resolution.shift = 12;
        let (chart, start) = (Chart::of(&level), World::new(level.clone()).unwrap());
        let mut quest = Quest::new(&chart, &start, Target::Finish);
        let mut keep_going = || true;
        let budget = &mut Budget::new(&mut keep_going, USUAL_BYTES);
        Search::new(pass).run(&mut quest, 100_000, budget).unwrap();
        quest.found.is_some_and(|replay| Route::verify(&start, replay).is_some())
    };
    assert_eq!([is_found(false), is_found(true)], [false, true]);
}

#[test]
fn a_ferry_that_must_be_waited_for() {
    let strait = |path| {
        plan(&format!("P.{0}.G|##{0}##", ".".repeat(22))).object(
            "mover",
            [14.0, 1.0, 2.0, 0.5],
            &[("path", path), ("speed", "2")],
        )
    };
    divides(strait("0,0 4,0 -9,0"), strait("0,0 -2,0"));
}

#[test]
fn a_locked_door_and_a_teleporter() {
    divides(plan("#######|K..P.DG|#######"), plan("#######|K#.P.DG|#######"));
    divides(plan("#######|T.P#T.G|#######"), plan("#######|T#P#T.G|#######"));
}

#[test]
fn an_enemy_to_bounce_off() {
    divides(
        plan("G......|#......|#......|#...F..|#......|#.....P|#######"),
        plan("G......|#......|#......|#......|#......|#.....P|#######"),
    );
}

#[test]
fn an_enemy_that_must_be_walked_through() {
    let tunnel = || plan("###########|P....F....G|###########");
    divides(tunnel(), tunnel().set("hearts", "1"));
}

#[test]
fn food_that_must_be_waited_for() {
    let trek = |cap| {
        let road = plan(&format!("P{}G|{}", ".".repeat(102), "#".repeat(104)))
            .set("hunger", "5")
            .set("hearts", "1");
        road.object("spawner", [2.0, 0.0, 1.0, 1.0], &[("interval", "1.5"), ("cap", cap)])
    };
    divides(trek("1"), trek("0"));
}

#[test]
fn chimes_a_snake_and_hunger() {
    let hall = |height: usize| {
        plan(&format!("#########|.!.!.!.#.|{}P......DG|#########", ".......#.|".repeat(height)))
    };
    divides(hall(1), hall(5));
    divides(
        plan(&format!("P.~{0}G|###{0}#", ".".repeat(12))),
        plan(&format!("P..{0}G|###{0}#", ".".repeat(12))),
    );
    let trek = |food: &str| {
        plan(&format!("P{}{food}{}G|{}", ".".repeat(24), ".".repeat(24), "#".repeat(51)))
            .set("hunger", "1")
            .set("hearts", "1")
    };
    divides(trek("f"), trek("."));
}

#[test]
fn a_walled_in_coin_is_unreached_and_does_not_spoil_the_verdict() {
    let found = proof(&plan("..o.###.|....#o#.|....###.|P......G|########"));
    assert_eq!(
        (found.verdict.name(), found.unreached.len(), found.undecided.len()),
        ("finishable", 1, 0)
    );
    assert!(proof(&plan("..o.###.|....#o#.|....#.#.|P......G|########")).unreached.is_empty());
}

#[test]
fn with_no_route_it_says_where_it_came_closest() {
    let found = proof(&plan("########|P...#..G|########"));
    assert_eq!(found.closest.map(|feet| feet >> 5_i32), Some(ivec2(3, 2)));
    assert_eq!(proof(&plan("P.o|###")).verdict.name(), "no-goal");
}

#[test]
fn running_out_of_time_is_undecided_unless_a_saved_replay_still_finishes() {
    let level = plan("P.o...G.o|#########").level();
    let hurried = |hint: &str| prove(&level, Aim::GoalAndCoins, &[script(hint)], &mut || false);
    assert_eq!(hurried("5 right").verdict.name(), "undecided");
    let proven = hurried("90 right");
    assert_eq!(
        (proven.verdict.name(), proven.unreached.len(), proven.undecided.len()),
        ("finishable", 0, 1)
    );
    let dies_first = plan(".P..G|.####").level();
    assert_eq!(
        prove(&dies_first, Aim::Goal, &[script("40 left, 200 right")], &mut || false)
            .verdict
            .name(),
        "undecided"
    );
}

/// A low corridor under saws that go up and down at these speeds.
fn corridor(speeds: &[f64]) -> Plan {
    let hall = plan(
        "##################|####..........####|####..........####|P................G|##################",
    );
    speeds.iter().zip(5..).fold(hall, |hall, (speed, x)| {
        hall.object(
            "hazard",
            [f64::from(x), 1.0, 1.0, 1.0],
            &[("path", "0,0 0,2"), ("speed", &speed.to_string())],
        )
    })
}

#[test]
fn saws_of_different_speeds_are_waited_out_together() {
    for speeds in [&[2.0, 1.0][..], &[3.0, 1.0, 2.5], &[1.0, 4.0, 2.0, 3.0], &[5.0, 1.5, 0.7, 3.3]]
    {
        assert_eq!(proof(&corridor(speeds)).verdict.name(), "finishable", "{speeds:?}");
    }
}

#[test]
fn with_no_route_it_names_one_simple_thing_that_would_give_one() {
    let advice = |plan: Plan| prove(&plan.level(), Aim::Everything, &[], &mut || true).advice;
    assert_eq!(advice(plan("P............G|##..........##")).as_deref(), Some("air_jumps = 1"));
    assert_eq!(advice(plan("#######|P..X..G|#######")).as_deref(), Some("dash = true"));
    assert_eq!(advice(plan("#######|P..#..G|#######")), None);
}

#[test]
fn a_search_that_runs_out_of_memory_says_so() {
    let level = plan(&format!("P{0}G|##{0}", ".".repeat(30))).level();
    let verdict = prove_within(&level, Aim::Goal, &[], &mut || true, 1000).verdict;
    assert!(matches!(verdict, Verdict::Undecided(Shortage::Memory)), "{verdict:?}");
}

#[test]
fn keys_that_open_nothing_cost_nothing() {
    let work = |keys: i32| {
        let hall = plan(&format!(".|.|.|P{}G|{}", ".".repeat(26), "#".repeat(16)));
        let hall = (0..keys).fold(hall, |hall, x| {
            hall.object("key", [f64::from(x + 1), 1.0, 0.5, 0.5], &[("colour", &format!("k{x}"))])
        });
        let mut batches = 0;
        let verdict = prove(&hall.level(), Aim::Goal, &[], &mut || {
            batches += 1;
            true
        })
        .verdict;
        (verdict.name(), batches)
    };
    assert_eq!(work(12), work(0));
    assert_eq!(work(12).0, "no-route");
}

#[test]
fn it_shows_where_the_hero_can_get_to_with_nothing_to_seek() {
    let reached =
        prove(&plan("########|P...#...|########").level(), Aim::Everything, &[], &mut || true)
            .reached;
    assert_eq!(reached, (0..4).map(|x| ivec2(x, 1)).collect());
}

#[test]
fn a_checkpoint_or_teleporter_that_a_saw_or_a_flame_reaches_is_deadly() {
    let deadly = |plan: Plan| deadly_arrivals(&plan.level(), &mut || true).len();
    let hall = |floor| plan(&format!(".|.|.|{floor}|############"));
    let saw = |floor, path| {
        hall(floor).object("hazard", [9.0, 3.0, 1.0, 1.0], &[("path", path), ("pause", "5")])
    };
    assert_eq!(
        [deadly(saw("P...C......G", "0,0 -5,0")), deadly(saw("P...C......G", "0,0 -3.9,0"))],
        [1, 0]
    );
    assert_eq!(deadly(saw("PT..T......G", "0,0 -5,0")), 1);
    assert_eq!(
        deadly(hall("P...C......G").object(
            "hazard",
            [4.0, 3.0, 1.0, 1.0],
            &[("on", "1"), ("phase", "0.6")]
        )),
        1
    );
}

#[test]
fn walkers_that_are_of_no_help_do_not_multiply_the_work_of_a_refusal() {
    let work_for = |floor: &str| {
        let air = "..................|".repeat(6);
        let level =
            plan(&format!(".................G|................##|{air}{floor}|{}", "#".repeat(18)));
        let mut work = 0;
        let mut count = || {
            work += 1;
            true
        };
        assert_eq!(prove(&level.level(), Aim::Goal, &[], &mut count).verdict.name(), "no-route");
        work
    };
    let (one, four) = (work_for("P.......W........."), work_for("P....W..W..W..W..."));
    assert!(four < 2 * one, "{one} {four}");
}
