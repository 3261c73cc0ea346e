use crate::prove::{ANY_TIME, Aim, Proof, Verdict, prove};
use crate::testing::{Plan, plan};

fn proof(plan: &Plan) -> Proof {
    prove(&plan.level(), Aim::Everything, &[], &mut || true)
}

fn ticks(plan: Plan) -> Option<u32> {
    proof(&plan).tightest.unwrap().map(|tightest| tightest.ticks)
}

fn gaps(widths: &[usize]) -> Plan {
    let floor: String =
        widths.iter().map(|width| format!("{}########", ".".repeat(*width))).collect();
    plan(&format!(".|.|.|.|P{}G|########{floor}", ".".repeat(floor.len() + 6)))
}

/// By playing it: the ticks in a row on which a held jump, at a run, gets over.
fn counted(plan: &Plan) -> u32 {
    (0..90)
        .filter(|wait| {
            plan.start().play(&format!("{wait} right, 50 right jump, 200 right")).count("death")
                == 0
        })
        .count() as u32
}

#[test]
fn a_gap_allows_as_many_ticks_as_playing_it_shows() {
    // A tick either way depends on where in a dot the run-up began.
    for width in [5, 6, 7] {
        let (measured, played) = (ticks(gaps(&[width])).unwrap(), counted(&gaps(&[width])));
        assert!(measured.abs_diff(played) <= 1, "{width}: {measured} {played}");
    }
    assert_eq!(ticks(gaps(&[8])), Some(1));
}

#[test]
fn the_hardest_of_several_is_named_with_its_place() {
    let tightest = proof(&gaps(&[3, 7, 5])).tightest.unwrap().unwrap();
    assert!((8..=9).contains(&tightest.ticks));
    assert!((18..=20).contains(&(tightest.feet.x / 32)), "{tightest:?}");
}

#[test]
fn a_walk_needs_no_press_and_a_step_may_be_jumped_at_any_time() {
    assert_eq!(ticks(plan("P.........G|###########")), None);
    assert_eq!(ticks(plan(".|.|.|..........G|P.....#####|###########")), Some(ANY_TIME));
}

#[test]
fn a_hard_jump_that_can_be_avoided_does_not_count() {
    let detour = plan(
        "......................|P....................G|#######........#H#####|......#.........H.....|......#.........H.....|......#.........H.....|......#.....^...H.....|......#############...",
    );
    assert!(ticks(detour).is_some_and(|ticks| ticks > 20));
    assert!(ticks(gaps(&[8]).set("air_jumps", "1")).is_some_and(|ticks| ticks > 15));
    assert!(ticks(gaps(&[8]).set("dash", "true")).is_some_and(|ticks| ticks > 8));
}

#[test]
fn the_route_that_is_given_takes_no_needless_damage() {
    let level = plan(".|.|.|P....F....F....W....G|#####################");
    let Verdict::Finishable(route) = proof(&level).verdict else { panic!("no route was found") };
    let mut run = level.start();
    for buttons in route.replay.into_ticks() {
        run.step(buttons);
    }
    assert!(run.finished() && run.count("hurt") == 0);
}
