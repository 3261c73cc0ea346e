use crate::testing::{Run, plan, run};
use crate::world::{Buttons, Stance};

const FLAT: &str =
    "..P.....................................|########################################";
const LEAP: Buttons = Buttons::RIGHT.union(Buttons::JUMP);

fn speed(run: &Run) -> f64 {
    f64::from(run.world.player.velocity().x.0) * 60.0 / 8192.0
}

#[test]
fn the_hero_runs_nine_tiles_a_second_and_starts_and_stops_in_a_tenth() {
    assert!(speed(&run(FLAT).play("4 right")) < 7.0);
    let running = run(FLAT).play("6 right");
    assert!((speed(&running) - 9.0).abs() < 0.01);
    assert!((running.clone().play("60 right").feet().x - running.feet().x - 9.0).abs() < 0.05);
    assert_eq!(speed(&running.clone().play("6")), 0.0);
    let airborne = running.play("1 right jump");
    assert!(speed(&airborne.clone().play("7 jump")) > 0.0);
    assert_eq!(speed(&airborne.play("9 jump")), 0.0);
}

#[test]
fn left_and_right_are_alike() {
    let middle = "..........P..........|#####################";
    let start = run(middle).feet().x;
    let [right, left] =
        ["right", "left"].map(|way| run(middle).play(&format!("13 {way}, 9 {way} jump, 30")));
    assert_eq!(right.feet().x - start, start - left.feet().x);
}

#[test]
fn a_held_jump_peaks_after_a_third_of_a_second_and_a_tap_rises_about_a_tile() {
    let held = run(FLAT).play("60 jump");
    let top = held.trace.iter().position(|(feet, _)| feet.y == held.peak()).unwrap() + 1;
    assert!((3.2..3.5).contains(&(1.0 - held.peak())), "{}", held.peak());
    assert!((19..=23).contains(&top), "{top}");
    assert!((0.8..1.2).contains(&(1.0 - run(FLAT).play("1 jump, 40").peak())));
    assert_eq!(held.count("jump"), 1, "holding the button does not jump again");
}

#[test]
fn a_jump_clears_a_wall_of_three_tiles_but_not_four() {
    let gets_over = |height: usize| {
        let grid = format!(".........|{}P.....###|#########", "......###|".repeat(height - 1));
        (1..50).any(|wait| run(&grid).play(&format!("{wait} right, 40 right jump")).feet().x > 6.0)
    };
    assert!(gets_over(3));
    assert!(!gets_over(4));
}

#[test]
fn a_jump_clears_a_gap_of_five_tiles_with_ease_and_never_nine() {
    let ways_over = |gap: usize| {
        let level =
            plan(&format!("P{}|####{}######", ".".repeat(gap + 9), ".".repeat(gap))).level();
        let clears = |wait: &i32| {
            let run = Run::of(level.clone()).play(&format!("{wait} right, 70 right jump"));
            run.stance() == Stance::Ground && run.feet().x > 4.0 + gap as f64
        };
        (1..50).filter(clears).count()
    };
    assert!(ways_over(5) >= 12);
    assert_eq!(ways_over(9), 0);
}

#[test]
fn a_fall_is_capped_at_twenty_tiles_a_second() {
    let fallen = run(&format!("P|{}#", ".|".repeat(60))).play("60");
    assert!((fallen.clone().play("60").feet().y - fallen.feet().y - 20.0).abs() < 0.1);
}

#[test]
fn a_jump_still_fires_a_tenth_of_a_second_after_a_ledge() {
    let off = run("P.......|##......|........|........|........")
        .until(Buttons::RIGHT, |run| run.stance() == Stance::Air);
    assert_eq!(off.clone().play("5 right, 1 jump").count("jump"), 1);
    assert_eq!(off.play("6 right, 1 jump").count("jump"), 0);
}

#[test]
fn a_jump_pressed_a_tenth_of_a_second_early_fires_on_landing() {
    let tower = "P|.|.|.|.|#";
    let landing = run(tower).until_event(Buttons::empty(), "land").world.tick().0;
    assert_eq!(run(tower).play(&format!("{}, 12 jump", landing - 6)).count("jump"), 1);
    assert_eq!(run(tower).play(&format!("{}, 12 jump", landing - 8)).count("jump"), 0);
}

#[test]
fn a_head_that_clips_a_corner_slides_past_it() {
    let under = |x: f64| {
        plan("......|..#...|......|......|######")
            .object("player", [x, 4.0, 0.0, 0.0], &[])
            .start()
            .play("30 jump")
    };
    assert!(under(3.15).peak() < 1.0);
    assert!(under(2.7).peak() > 2.8);
}

#[test]
fn the_hero_fits_a_one_tile_gap_walking_or_falling_past() {
    assert!(run("..###...|P......G|########").play("60 right").finished());
    let shaft = "P.###|..###|..###|..###|..###|....G|..###|..###|..###|#####";
    assert!(run(shaft).play("90 right").finished());
}

#[test]
fn joints_between_tiles_cannot_be_felt() {
    let mixed = plan("P...................|##==##==%%%%####....").object(
        "solid",
        [16.0, 1.0, 4.0, 1.0],
        &[],
    );
    assert_eq!(
        mixed.start().play("110 right").trace,
        run(&FLAT.replacen("..P", "P..", 1)).play("110 right").trace
    );
    let wall = "..#|..#|..#|..#|.P#|###";
    assert_eq!(run(wall).play("20 right, 40 right jump").peak(), run(wall).play("40 jump").peak());
}

#[test]
fn the_hero_stays_grounded_and_at_full_speed_on_slopes_both_ways() {
    let hill = r"...../##\......|..../####\.....|P../######\....|###############";
    let over = run(hill).play("90 right");
    assert!(over.stayed(Stance::Ground, 0) && over.peak() == 0.0);
    assert_eq!(over.feet().x, run(&FLAT.replacen("..P", "P..", 1)).play("90 right").feet().x);
    assert!(over.play("100 left").stayed(Stance::Ground, 0));
}

#[test]
fn slopes_drawn_as_shapes_are_walked_and_steep_ones_are_not() {
    let ramp = |class: &str, shape: &str, run: i32| {
        let points = format!(
            "0,0 {run},-48 {},-48{}",
            run + 200,
            if shape == "polygon" { format!(" {},0", run + 200) } else { String::new() }
        );
        let object = format!(
            r#"<object type="{class}" x="40" y="64"><{shape} points="{points}"/></object>"#
        );
        plan("................|................|................|P...............|################")
            .raw(&object)
            .start()
            .play("80 right")
    };
    for (class, shape) in [
        ("solid", "polygon"),
        ("solid", "polyline"),
        ("one_way", "polygon"),
        ("one_way", "polyline"),
    ] {
        for width in [48, 61, 130] {
            let up = ramp(class, shape, width);
            assert!(up.feet().y == 1.0 && up.stayed(Stance::Ground, 0), "{class} {shape} {width}");
            assert!(up.play("90 left").stayed(Stance::Ground, 0), "{class} {shape} {width}");
        }
    }
    assert!(ramp("solid", "polygon", 20).feet().y > 3.7);
}

#[test]
fn a_one_way_is_jumped_up_through_and_dropped_through() {
    let on_top = run("...|===|...|.P.|###").play("50 jump");
    assert_eq!((on_top.feet().y, on_top.stance()), (1.0, Stance::Ground));
    assert_eq!(on_top.clone().play("30 down").feet().y, 1.0);
    let dropped = on_top.play("1, 1 down jump, 40");
    assert_eq!((dropped.feet().y, dropped.count("jump")), (4.0, 1));
}

#[test]
fn nothing_passes_through_a_thin_wall_or_floor_at_the_highest_speeds() {
    let lines = r#"<object type="solid" x="400" y="0"><polyline points="0,-99 0,999"/></object><object type="solid" x="0" y="700"><polyline points="0,0 999,0"/></object>"#;
    let room = format!("P{0}|{1}", ".".repeat(39), ".|".repeat(50));
    let ended = plan(&room)
        .set("run_speed", "40")
        .set("fall_speed", "40")
        .raw(lines)
        .start()
        .play("200 right");
    assert!(ended.feet().x < 25.0 && ended.feet().y == 43.75, "{}", ended.feet());
}

#[test]
fn the_sides_are_walls_the_top_is_open_and_the_bottom_kills() {
    let run = run("P...|##..").play("30 left, 40 jump");
    assert!(run.feet().x > 0.3 && run.peak() < -2.0);
    assert_eq!(run.play("70 right").count("death"), 1);
}

#[test]
fn hazards_kill_but_forgive_a_graze() {
    let beside = |x: f64| {
        plan("P.......|########").object("hazard", [x, 0.0, 1.0, 1.0], &[]).start().play("5")
    };
    let edge = f64::from(run("P|#").world.player.rect().max.x) / 32.0;
    assert_eq!(beside(edge - 0.1).count("death"), 0);
    assert_eq!(beside(edge - 0.25).count("death"), 1);
}

#[test]
fn walls_are_slid_down_and_jumped_off_only_where_the_map_says() {
    let shaft = format!("#...#|{}#.P.#|#####", "#...#|".repeat(14));
    let climb =
        "20 right jump, 1 right, 18 left jump, 1 left, 18 right jump, 1 right, 18 left jump";
    assert!(plan(&shaft).set("wall_jump", "true").start().play(climb).peak() < 5.0);
    assert!(run(&shaft).play(climb).peak() > 12.0);
    let sliding = plan(&shaft)
        .set("wall_jump", "true")
        .start()
        .until(LEAP, |run| run.stance() == Stance::Wall)
        .play("10 right");
    assert!((sliding.clone().play("15 right").feet().y - sliding.feet().y - 1.0).abs() < 0.1);
}

#[test]
fn a_spring_throws_the_hero_six_tiles_whatever_is_held() {
    for held in ["", "jump"] {
        let thrown =
            run("P.S..|#####").until_event(Buttons::RIGHT, "spring").play(&format!("35 {held}"));
        assert!((5.9..6.2).contains(&(1.0 - thrown.peak())), "{}", thrown.peak());
        assert_eq!(thrown.count("spring"), 1);
    }
}

#[test]
fn a_sloping_ceiling_stops_a_jump_and_does_not_fling_it() {
    let roof = r#"<object type="solid"><polygon points="0,0 112,0 0,112"/></object>"#;
    let room = plan("........|........|........|........|........|...P....|########").raw(roof);
    assert_eq!(room.start().play("30 jump").feet().x, room.start().feet().x);
}

#[test]
fn a_leaning_wall_is_slid_down_and_not_climbed() {
    for lean in [4, 50, 110] {
        let cliff = format!(
            r#"<object type="solid" x="48" y="192"><polygon points="0,0 {lean},-192 200,-192 200,0"/></object>"#
        );
        let level =
            plan(&format!("{}P...........|############", "............|".repeat(11))).raw(&cliff);
        let tried = level.start().play(&"25 right jump, 1 right,".repeat(20)).play("90");
        assert!(tried.peak() > 8.0 && tried.feet().y > 11.8, "{lean}: {}", tried.peak());
    }
    let dead_end = run(r"..../#|P../##|######").play("90 right");
    assert!(
        dead_end.stayed(Stance::Ground, 0) && dead_end.clone().play("30").feet() == dead_end.feet()
    );
}
