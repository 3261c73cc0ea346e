//! Pairs of top-down levels on either side of possible, and their traps.

use crate::prove::{Aim, Proof, prove};
use crate::testing::{Plan, divides, top_down};

fn proof(plan: &Plan) -> Proof {
    prove(&plan.level(), Aim::Everything, &[], &mut || true)
}

#[test]
fn a_maze_has_no_way_round_by_its_edges() {
    divides(top_down("P#..G|.#.#.|...#."), top_down("P#..G|.#.#.|.#.#."));
}

#[test]
fn a_key_a_switch_and_a_word_open_doors() {
    divides(top_down("K.#G|..#.|P.D."), top_down("K##G|#.#.|P.D."));
    let gate = |first_row: &str, class, properties: &[(&str, &str)]| {
        top_down(&format!("{first_row}|....#.|P....G"))
            .object("door", [4.0, 2.0, 1.0, 1.0], &[("when", "open")])
            .object(
                class,
                [5.0 * f64::from(u8::from(first_row.ends_with('#'))), 0.0, 0.5, 0.5],
                properties,
            )
    };
    divides(
        gate("....#.", "switch", &[("sets", "open")]),
        gate("....##", "switch", &[("sets", "open")]),
    );
    let talk = |flag| gate("....#.", "sign", &[("speaker", "Ada"), ("text", "Go"), ("sets", flag)]);
    divides(talk("open"), talk("other"));
}

fn yard(rows: &str) -> Plan {
    top_down(rows)
        .object("switch", [3.25, 3.25, 0.5, 0.5], &[("mode", "hold"), ("sets", "open")])
        .object("door", [5.0, 0.0, 1.0, 1.0], &[("when", "open")])
}

#[test]
fn a_box_is_shoved_two_ways_on_to_a_plate_unless_it_stands_at_a_wall() {
    divides(yard("P.....G|.b...##|.....##|.....##"), yard("P.....G|b....##|.....##|.....##"));
}

#[test]
fn a_box_in_a_corner_is_a_trap_and_one_that_cannot_get_there_is_not() {
    let open = proof(&yard("P.....G|.b...##|.....##|.....##"));
    assert!(!open.traps.unwrap().is_empty());
    assert_eq!(open.tightest, Ok(None));
    assert!(proof(&yard("P.....G|###.###|###b###|###.###")).traps.unwrap().is_empty());
}

#[test]
fn a_bush_below_needs_an_attack_or_a_dash_and_the_advice_says_so() {
    let hedge = || top_down(".P.|#X#|.G.");
    for (name, value) in [("attack", "melee"), ("attack", "shoot"), ("dash", "true")] {
        divides(hedge().set(name, value), hedge());
    }
    assert_eq!(proof(&hedge()).advice.as_deref(), Some("dash = true"));
}

#[test]
fn a_chaser_that_holds_the_way_out_is_fought() {
    let arena = || {
        top_down("P...|....|....").set("finish_when", "won").object(
            "walker",
            [3.0, 2.0, 0.75, 0.75],
            &[("chase", "6"), ("health", "2"), ("sets", "won")],
        )
    };
    divides(arena().set("attack", "melee"), arena());
}

#[test]
fn a_long_walk_down_needs_food() {
    let road = |food| {
        top_down(&format!("P|{0}{food}|{0}G", ".|".repeat(16)))
            .set("hunger", "1")
            .set("hearts", "1")
    };
    divides(road('f'), road('.'));
}

#[test]
fn a_saw_across_a_lane_is_waited_for() {
    let lane = |path| {
        top_down("#P##|#.##|#...|#.##|#G##").object(
            "hazard",
            [1.0, 2.0, 1.0, 1.0],
            &[("path", path)],
        )
    };
    divides(lane("0,0 2,0"), lane("0,0 0.3,0"));
}
