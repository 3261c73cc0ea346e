use crate::author;
use crate::prove::{Aim, Fate, prove};
use crate::testing::{Plan, plan};

/// The column of each trap, into which its replay must lead.
fn traps(plan: Plan) -> Vec<i32> {
    let proof = prove(&plan.level(), Aim::Everything, &[], &mut || true);
    assert_eq!(proof.verdict.name(), "finishable");
    let mut columns = Vec::new();
    for trap in proof.traps.unwrap() {
        let mut run = plan.start();
        for buttons in trap.replay.into_ticks() {
            run.step(buttons);
        }
        assert_eq!(
            (run.world.player.feet(), run.count("death")),
            (trap.feet, usize::from(trap.fate == Fate::LockedOut))
        );
        columns.push(trap.feet.x / 32);
    }
    columns
}

fn pits(floor: &str) -> Plan {
    plan(&format!("P..........G|{}{floor}|############", "###.####.###|".repeat(4)))
}

#[test]
fn each_pit_with_no_way_out_is_one_trap_and_one_that_kills_or_has_a_way_out_is_none() {
    assert_eq!(traps(pits("###.####.###")), [3, 8]);
    assert_eq!(traps(pits("###^####S###")), [0; 0]);
    assert_eq!(traps(pits("###..^##.###")), [8]);
    assert_eq!(traps(pits("###.####.###").set("wall_jump", "true")), [0; 0]);
}

#[test]
fn a_ledge_that_is_dropped_from_before_the_key_is_a_trap_unless_the_hero_can_die() {
    let drop = |floor| {
        plan(&format!(
            "##########|K.P.....#.|###.....#.|###.....#.|###.....#.|###.....#.|###.....DG|{floor}"
        ))
    };
    assert_eq!(traps(drop("##########")).len(), 1);
    assert_eq!(traps(drop("####^#####")), [0; 0]);
}

#[test]
fn a_checkpoint_after_which_the_level_cannot_be_finished_is_a_trap() {
    let level = plan(&format!("P.......G|{}###C..^##|#########", "###.#####|".repeat(5)));
    assert_eq!(traps(level), [3]);
}

#[test]
fn a_gate_that_a_pickup_shuts_for_good_locks_out_a_hero_who_dies_with_no_checkpoint_inside() {
    let keep = || {
        plan("##############|..............|P..........^.G|##############")
            .object("solid", [2.0, 1.0, 1.0, 2.0], &[("when", "alarm")])
            .object("key", [8.0, 1.0, 1.0, 2.0], &[("sets", "alarm")])
    };
    assert_eq!(traps(keep()), [0]);
    assert_eq!(traps(keep().object("checkpoint", [5.0, 1.0, 1.0, 2.0], &[])), [0; 0]);
}

#[test]
fn a_box_that_is_pushed_into_a_corner_is_a_trap() {
    let room = plan(".........G|.........#|.........#|.........#|...b.P...#|##########");
    assert_eq!(traps(room).len(), 1);
}

#[test]
fn a_mover_or_an_enemy_that_gives_a_way_out_makes_no_trap() {
    let lift = pits("###.####^###").object(
        "mover",
        [3.0, 5.5, 1.0, 0.5],
        &[("path", "0,0 0,-4"), ("pause", "9")],
    );
    assert_eq!(traps(lift), [0; 0]);
    assert_eq!(traps(pits("###..W##^###")), [0; 0]);
}

#[test]
fn a_fall_between_two_far_chunks_costs_little_and_is_no_trap() {
    let chunk = |at| {
        let cells = "0,".repeat(12) + "1,1,1,1";
        format!(r#"<chunk x="{at}" y="{at}" width="4" height="4">{cells}</chunk>"#)
    };
    let tmx = format!(
        r#"<map infinite="1" orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><tile id="0" type="solid"/></tileset>
        <layer name="ground" width="4" height="4"><data encoding="csv">{}{}</data></layer>
        <objectgroup name="things"><object type="player" x="0" y="32" width="16" height="16"/>
        <object type="goal" x="32" y="32" width="16" height="16"/></objectgroup></map>"#,
        chunk(0),
        chunk(48_000)
    );
    let (level, mut work) = (author::level_of(tmx).unwrap().into(), 0..1000);
    let proof = prove(&level, Aim::Everything, &[], &mut || work.next().is_some());
    assert_eq!((proof.verdict.name(), proof.traps.unwrap().len()), ("finishable", 0));
}
