//! Pairs of levels on either side of possible.

use glam::ivec2;
use proptest::prelude::*;

use super::*;
use crate::testing::{Plan, Run, any_input, any_room, divides, plan, script, seeded};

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

proptest! {
    #![proptest_config(seeded(120))]

    /// The goal is put at the farthest or highest place that the input got to.
    #[test]
    fn wherever_random_input_gets_to_there_is_a_route(
        room in any_room(ivec2(16, 9), r"....................#####/\==H^S%W"),
        input in any_input(40),
        upward: bool,
    ) {
        let mut run = Run::of(room.level());
        input.into_iter().for_each(|buttons| if run.count("death") == 0 { run.step(buttons) });
        let alive = run.trace.iter().filter(|(_, stance)| !matches!(stance, crate::world::Stance::Dead(_)));
        let feet = alive.map(|(feet, _)| *feet).max_by_key(|feet| (if upward { -feet.y } else { feet.x } * 32.0) as i32).unwrap();
        let room = room.object("goal", [feet.x - 0.2, feet.y - 0.7, 0.4, 0.4], &[]);
        prop_assert_eq!(prove(&room.level(), Aim::Goal, &[], &mut || true).verdict.name(), "finishable");
    }
}
