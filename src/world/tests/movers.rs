use glam::IVec2;

use crate::testing::{Plan, Run, plan};
use crate::world::{Buttons, Stance};

fn hall() -> Plan {
    plan(&format!("{}{}", format!("{}|", ".".repeat(24)).repeat(16), "#".repeat(24)))
}

fn riding(properties: &[(&str, &str)]) -> Run {
    hall()
        .object("mover", [8.0, 8.0, 3.0, 0.5], properties)
        .object("player", [9.5, 8.0, 0.0, 0.0], &[])
        .start()
}

/// Where the hero is from the first mover.
fn seat(run: &Run) -> IVec2 {
    run.world.player.feet() - run.world.level.things.all[0].rect_at(run.world.tick()).min
}

#[test]
fn a_rider_is_carried_and_stays_grounded_every_way_and_through_each_turn() {
    for one_way in ["false", "true"] {
        for path in ["0,0 6,0", "0,0 0,-5", "0,0 0,6", "0,0 5,4", "0,0 -4,-4 3,-4 3,2"] {
            for speed in ["1", "7", "30"] {
                let start = riding(&[("path", path), ("speed", speed), ("one_way", one_way)]);
                let ridden = start.clone().play("400");
                assert!(ridden.stayed(Stance::Ground, 0), "{path} {speed} {one_way}");
                assert_eq!(seat(&ridden), seat(&start), "{path} {speed} {one_way}");
            }
        }
    }
}

#[test]
fn a_rider_can_jump_on_any_tick() {
    let mut lift = riding(&[("path", "0,0 0,-3"), ("speed", "8")]);
    for _ in 0..100 {
        let jumped = lift.clone().play("4 jump");
        assert_eq!((jumped.count("jump"), jumped.stance()), (1, Stance::Air));
        lift.step(Buttons::empty());
    }
}

#[test]
fn a_rider_across_two_movers_is_carried_once() {
    let path = [("path", "0,0 8,-3")];
    let pair = hall().object("mover", [8.0, 8.0, 1.0, 0.5], &path).object(
        "mover",
        [9.0, 8.0, 1.0, 0.5],
        &path,
    );
    let start = pair.object("player", [9.0, 8.0, 0.0, 0.0], &[]).start();
    assert_eq!(seat(&start.clone().play("300")), seat(&start));
}

#[test]
fn a_rising_one_way_mover_scoops_up_the_hero_and_can_be_dropped_through() {
    let lift = [("path", "0,0 0,-9"), ("one_way", "true"), ("speed", "5")];
    let scooped = hall()
        .object("mover", [0.0, 16.5, 2.0, 0.4], &lift)
        .object("player", [1.0, 16.0, 0.0, 0.0], &[])
        .start()
        .play("60");
    assert!(scooped.feet().y < 12.0 && scooped.stance() == Stance::Ground);
    assert_eq!(scooped.play("1 down jump, 45").feet().y, 16.0);
}

#[test]
fn a_mover_pushes_and_kills_only_when_there_is_no_room() {
    let at = |x: f64, mover: [f64; 4], path| {
        hall()
            .object("mover", mover, &[("path", path)])
            .object("player", [x, 16.0, 0.0, 0.0], &[])
            .start()
            .play("150")
    };
    let pushed = at(8.0, [10.0, 13.0, 2.0, 3.0], "0,0 -7,0");
    assert!(pushed.count("death") == 0 && pushed.feet().x < 3.0);
    assert!(at(2.0, [3.0, 13.0, 2.0, 3.0], "0,0 -3,0").count("death") > 0);
    assert!(at(10.0, [8.0, 12.0, 4.0, 1.0], "0,0 0,3").count("death") > 0);
    assert_eq!(
        at(12.0, [8.0, 12.0, 4.0, 1.0], "0,0 0,3").count("death"),
        0,
        "half under it, there is room"
    );
    assert_eq!(
        at(10.0, [8.0, 12.0, 4.0, 1.0], "0,0 0,2").count("death"),
        0,
        "a one-tile gap is room"
    );
}

#[test]
fn a_wall_scrapes_a_rider_off_and_a_floor_takes_one_over() {
    let wall = hall().object("solid", [12.0, 0.0, 1.0, 7.9], &[]).object(
        "mover",
        [8.0, 8.0, 2.0, 0.5],
        &[("path", "0,0 9,0")],
    );
    let scraped = wall.object("player", [9.0, 8.0, 0.0, 0.0], &[]).start().play("170");
    assert_eq!((scraped.count("death"), scraped.feet().y), (0, 16.0));
    let lowered = riding(&[("path", "0,0 0,12")]).play("220");
    assert!(lowered.feet().y == 16.0 && lowered.stayed(Stance::Ground, 0));
}

#[test]
fn a_mover_rests_at_each_end() {
    let mover = riding(&[("path", "0,0 3,0"), ("pause", "1")]).play("240");
    let xs = [0, 59, 119, 179, 239].map(|tick| mover.trace[tick].0.x - 9.5);
    assert_eq!(xs, [0.0, 0.0, 3.0, 3.0, 0.0]);
}

#[test]
fn arcade_platforms_start_at_their_boundaries_turn_at_the_others_and_lead_their_groups() {
    let lead = [
        ("change_y", "2"),
        ("boundary_bottom", "32"),
        ("boundary_top", "112"),
        ("group", "0"),
        ("order", "0"),
    ];
    let follow = [("group", "0"), ("order", "1"), ("diff_x", "16"), ("diff_y", "64")];
    let level = hall()
        .object("mover", [8.0, 3.0, 2.0, 1.0], &lead)
        .object("mover", [0.0, 9.0, 2.0, 1.0], &follow)
        .level();
    let corner = |index: usize, tick| {
        level
            .scale()
            .area(level.things.all[index].rect_at(crate::level::units::Ticks(tick)))
            .min
            .to_array()
    };
    assert_eq!(
        [corner(0, 0), corner(0, 32), corner(0, 64)],
        [[128.0, 224.0], [128.0, 160.0], [128.0, 224.0]]
    );
    assert_eq!(corner(1, 16), [144.0, 128.0]);
}

#[test]
fn a_crumbling_block_falls_after_half_a_second_and_comes_back() {
    let fallen = plan("P|%|.|.|#").start().play("28");
    assert_eq!(fallen.feet().y, 1.0);
    let fallen = fallen.play("40");
    assert_eq!((fallen.feet().y, fallen.count("crumble")), (4.0, 1));
    assert!(fallen.play("150, 30 jump").peak() >= 1.0, "it is in the way again");
}

#[test]
fn a_fast_mover_does_not_push_the_hero_through_a_thin_door() {
    let ram = hall().object("door", [8.0, 10.0, 0.25, 6.0], &[("colour", "red")]).object(
        "mover",
        [1.0, 10.0, 3.0, 6.0],
        &[("path", "0,0 4,0"), ("speed", "25")],
    );
    let rammed = ram.object("player", [7.0, 16.0, 0.0, 0.0], &[]).start().play("200");
    assert!(rammed.count("death") > 0 && rammed.trace.iter().all(|(feet, _)| feet.x < 8.0));
}
