//! A run that is written out, and resumed in the same level or in an edited one.

use glam::ivec2;
use proptest::prelude::*;

use crate::level::units::Ticks;
use crate::testing::{Plan, Run, any_input, any_room, every_kind, plan, seeded};
use crate::world::{Buttons, Snapshot, Status, World, death};

const VAULT: &str = "##############|P.oK.D.C..o.^G|##############";

fn resumed(run: &Run, plan: &Plan) -> Run {
    let text = toml::to_string(&run.world.snapshot()).unwrap();
    let world = World::resumed(&plan.level(), &toml::from_str(&text).unwrap()).unwrap();
    Run { world, events: Vec::new(), trace: Vec::new() }
}

fn at_checkpoint(plan: &Plan) -> Run {
    plan.start().until_event(Buttons::RIGHT, "checkpoint")
}

/// The run as it is once a death has brought the hero back.
fn reborn(run: &Run) -> Run {
    let mut world = run.world.clone();
    world.status = Status::Playing;
    world.player.release(Buttons::all());
    world.begin_life(death::FAR);
    world.player.make_safe(death::SAFE_AFTER_A_DEATH);
    Run { world, events: Vec::new(), trace: Vec::new() }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_resumed_run_goes_on_just_as_it_would_after_a_death(
        room in any_room(ivec2(14, 5), &(every_kind() + &".".repeat(30) + "CCoo")),
        before in any_input(25),
        after in any_input(15),
    ) {
        let mut run = room.start();
        for buttons in before {
            run.step(buttons);
        }
        let mut both = [resumed(&run, &room), reborn(&run)];
        for run in &mut both {
            for buttons in &after {
                run.step(*buttons);
            }
        }
        let [resumed, reborn] = both;
        prop_assert_eq!(resumed.trace, reborn.trace);
        prop_assert_eq!(resumed.world.score(), reborn.world.score());
        prop_assert_eq!(resumed.world.snapshot(), reborn.world.snapshot());
    }
}

#[test]
fn it_keeps_the_time_the_coins_and_the_open_door() {
    let run = at_checkpoint(&plan(VAULT)).until_event(Buttons::RIGHT, "coin");
    let back = resumed(&run, &plan(VAULT));
    assert_eq!((back.feet().x, back.world.tick()), (7.5, run.world.tick()));
    let walked = back.play("90 left");
    assert_eq!((walked.feet().x.floor(), walked.world.progress.coins()), (0.0, 2));
    assert_eq!(["key", "door", "coin"].map(|name| walked.count(name)), [0; 3]);
}

#[test]
fn of_two_powers_the_one_that_was_taken_last_holds() {
    let hall = plan("P.....C..|#########")
        .object("powerup", [4.0, 0.0, 1.0, 1.0], &[("air_jumps", "2")])
        .object("powerup", [2.0, 0.0, 1.0, 1.0], &[("air_jumps", "1"), ("hearts", "5")]);
    let back = resumed(&at_checkpoint(&hall), &hall);
    assert_eq!((back.world.movement().air_jumps, back.world.player.hearts()), (2, 5));
}

#[test]
fn a_timed_switch_and_the_mover_that_it_drives_go_on_from_where_they_were() {
    let timed = [("sets", "power"), ("mode", "timed"), ("seconds", "3")];
    let hall = plan("..........|..........|P.....C...|##########")
        .object("switch", [2.0, 2.0, 1.0, 1.0], &timed)
        .object("mover", [0.0, 0.0, 1.0, 0.5], &[("when", "power"), ("path", "0,0 9,0")]);
    let run = at_checkpoint(&hall).play("40");
    let mover = |run: &Run| run.world.rect_of(run.thing("mover"));
    for wait in ["1", "60", "300"] {
        let back = resumed(&run, &hall).play(wait);
        assert_eq!(mover(&back), mover(&reborn(&run).play(wait)));
        assert_ne!(mover(&back), mover(&hall.start()));
    }
}

#[test]
fn a_power_that_was_moved_stays_taken_and_a_checkpoint_that_was_moved_takes_the_hero_along() {
    let hall = |power: i32, checkpoint: i32| {
        plan("P.........|##########").raw(&format!(
            r#"<object id="70" type="powerup" x="{power}" y="0" width="16" height="16">
            <properties><property name="dash" value="true"/></properties></object>
            <object id="71" type="checkpoint" x="{checkpoint}" y="0" width="16" height="16"/>"#
        ))
    };
    let back = resumed(&at_checkpoint(&hall(32, 64)), &hall(48, 128));
    assert_eq!((back.feet().x, back.world.movement().can_dash), (8.5, true));
}

#[test]
fn where_the_checkpoint_is_gone_the_hero_stays_there_only_if_that_is_safe() {
    let run = at_checkpoint(&plan(VAULT));
    for (edited, x) in [
        ("##############|P.oK.D....o.^G|##############", 7.0),
        ("##############|P.oK.D###.o.^G|##############", 0.0),
        ("##############|P.oK.D.^..o.^G|##############", 0.0),
        ("##############|P.oK.D....o.^G|######...#####", 0.0),
        ("####|P.oG|####", 0.0),
    ] {
        let back = resumed(&run, &plan(edited)).play("200");
        assert_eq!((back.feet().x.floor(), back.count("death")), (x, 0), "{edited}");
        assert_eq!(back.world.progress.coins(), 1);
    }
}

#[test]
fn all_coins_follows_the_coins_that_the_level_has_now() {
    let hall = |grid| plan(grid).object("door", [6.0, 0.0, 1.0, 1.0], &[("when", "all_coins")]);
    let (one, two) = (hall("P.o.C....|#########"), hall("P.o.C...o|#########"));
    let is_open = |run: Run| run.world.is_gone(run.thing("door"));
    assert!(!is_open(resumed(&at_checkpoint(&one), &two)));
    assert!(is_open(resumed(&at_checkpoint(&two), &one)));
}

#[test]
fn numbers_that_no_run_could_reach_start_a_playable_one() {
    let text = "ticks = 4294967295\ndeaths = 4294967295\nother_points = 9223372036854775807\n\
        respawn = [2147483647, -2147483648]";
    let snapshot: Snapshot = toml::from_str(text).unwrap();
    let world = World::resumed(&plan(VAULT).level(), &snapshot).unwrap();
    let start = world.tick();
    let run = Run { world, ..plan(VAULT).start() }.play("300 right");
    assert!(run.count("respawn") > 0 && run.world.tick() == start + Ticks(300));
}
