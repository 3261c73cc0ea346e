use crate::kinds::api::Listed;
use crate::kinds::food::Food;
use crate::level::units::Dots;
use crate::testing::{plan, run};
use crate::world::{Buttons, Status};

#[test]
fn the_hero_is_back_at_the_last_checkpoint_within_half_a_second() {
    let dead = run("P.C..C..^|#########").until_event(Buttons::RIGHT, "death");
    let back = dead.play("30");
    assert_eq!(
        (back.count("checkpoint"), back.count("respawn"), back.feet().x.floor()),
        (2, 1, 5.0)
    );
    assert_eq!(back.world.player.hearts(), 3);
}

#[test]
fn dying_neither_farms_points_nor_loses_a_key() {
    let twice = run("P.oK.^|######")
        .until_event(Buttons::RIGHT, "death")
        .until_event(Buttons::RIGHT, "death");
    assert_eq!(
        (twice.world.score(), twice.count("key"), twice.world.progress.open_locks().len()),
        (1, 1, 1)
    );
    let stomped = run(".P.|...|#W#|###").until_event(Buttons::empty(), "stomp");
    let mut again = stomped.clone();
    again.world.begin_life(Dots::ZERO);
    let again = again.until_event(Buttons::empty(), "stomp");
    assert_eq!(again.world.score(), stomped.world.score());
}

#[test]
fn points_from_grown_food_are_lost_with_the_life_that_gained_them() {
    let fed = plan("P.......^|#########")
        .object("spawner", [0.0, 0.0, 2.0, 1.0], &[("interval", "0.5")])
        .start()
        .play("200");
    assert!(fed.world.score() > 0);
    assert_eq!(fed.until_event(Buttons::RIGHT, "respawn").world.score(), 0);
}

#[test]
fn running_out_of_lives_ends_the_run() {
    assert_eq!(run("P^|##").play("600 right").world.status(), Status::Playing);
    let over = plan("P^|##").set("lives", "2").start().play("600 right");
    assert_eq!((over.world.status(), over.count("death")), (Status::OutOfLives, 2));
}

#[test]
fn hunger_drains_and_then_empties_the_hearts() {
    let hungry = plan("P|#").set("hunger", "2").start().play("120");
    assert_eq!((hungry.world.player.inventory.meter().0, hungry.world.player.hearts()), (0, 3));
    assert_eq!(hungry.clone().play("180").world.player.hearts(), 2);
    assert_eq!(hungry.play("540").count("death"), 1);
}

#[test]
fn food_fills_four_slots_and_is_eaten_and_dropped() {
    let full = plan("P.fffff..|#########").set("hunger", "10").start().play("300 right");
    assert_eq!(
        (full.world.player.inventory.meals().len(), full.count("pickup"), full.count("refuse")),
        (4, 4, 1)
    );
    let eaten = full.play("1 use");
    assert_eq!(
        (eaten.world.player.inventory.meals().len(), eaten.world.player.inventory.meter().0),
        (3, 599)
    );
    let dropped = eaten.play("1 drop, 30");
    assert_eq!(
        (dropped.world.player.inventory.meals().len(), Food::state(&dropped.world).pieces.len()),
        (2, 1)
    );
    assert_eq!(Food::state(&dropped.play("9 left, 30 right").world).pieces.len(), 0);
}

#[test]
fn without_hunger_food_is_a_coin() {
    let taken = run("P.f.|####").play("30 right");
    assert_eq!((taken.world.progress.coins(), taken.world.player.inventory.meals().len()), (1, 0));
}

#[test]
fn a_spawner_grows_food_up_to_its_cap_where_the_seed_says() {
    let grown = |seed| {
        let garden = plan(&format!("P{}|{}", ".".repeat(19), "#".repeat(20))).set("seed", seed);
        let run = garden
            .object("spawner", [4.0, 0.0, 16.0, 1.0], &[("interval", "1")])
            .start()
            .play("600");
        Food::state(&run.world).pieces.iter().map(|piece| piece.rect).collect::<Vec<_>>()
    };
    assert_eq!(grown("1").len(), 3);
    assert_eq!(grown("1"), grown("1"));
    assert_ne!(grown("1"), grown("2"));
}

#[test]
fn the_deadly_line_kills_and_speeds_up_with_the_score() {
    let road = |coins| {
        plan(&format!("P{}|{}", ".".repeat(59), "#".repeat(60)))
            .set("autoscroll", "3")
            .object("coin", [0.0, 0.0, 1.0, 1.0], &[("point_value", coins)])
            .start()
    };
    let caught = |coins| road(coins).until_event(Buttons::empty(), "death").world.tick().0;
    assert!((180..195).contains(&caught("0")));
    assert!(caught("50") < caught("0") * 7 / 10);
    assert_eq!(road("1000").play("360 right").count("death"), 0);
}

#[test]
fn an_invincible_hero_fears_only_pits() {
    let mut safe = run("P.^.F.....|########..");
    safe.world.player.set_invincible(true);
    let fallen = safe.until_event(Buttons::RIGHT, "death");
    assert!(fallen.feet().x > 8.0 && fallen.count("hurt") == 0);
}

#[test]
fn a_checkpoint_cannot_be_jumped_over_but_a_floor_hides_it() {
    assert_eq!(
        run("........|........|........|P..C....|########")
            .play("50 right jump")
            .count("checkpoint"),
        1
    );
    assert_eq!(run("P.......|########|...C....|########").play("50 right").count("checkpoint"), 0);
}

#[test]
fn food_that_a_snake_eats_scores_once_however_often_it_grows_back() {
    let laps = plan("P~f.#|#####").set("hunger", "99").start().play("600 right");
    assert!(laps.count("eat") > 2);
    assert_eq!(laps.world.score(), 1);
}

#[test]
fn a_hero_that_is_stuck_goes_back_to_the_checkpoint_at_the_cost_of_a_death() {
    let mut stuck = run("P.C...|####.#|####.#|####.#|####.#|####^#|######");
    stuck.world.player.set_invincible(true);
    let back = stuck.play("33 right, 90, 1 respawn, 30");
    assert_eq!((back.count("death"), back.feet()), (1, glam::dvec2(2.5, 1.0)));
}

#[test]
fn food_scores_its_points_once_where_there_is_hunger_however_often_it_is_dropped() {
    let hall = plan("P.....|######").set("hunger", "20");
    let fed = hall.object("food", [2.0, 0.0, 1.0, 1.0], &[("point_value", "50")]).start();
    let fed = fed.play("15 right, 1 drop, 15 right, 30 left, 1 use");
    assert_eq!((fed.count("pickup"), fed.count("eat"), fed.world.score()), (2, 1, 50));
}

#[test]
fn two_checkpoints_side_by_side_fire_once_each() {
    let pair = plan("P.......|########").object("checkpoint", [3.0, 0.0, 1.0, 1.0], &[]).object(
        "checkpoint",
        [4.0, 0.0, 1.0, 1.0],
        &[],
    );
    let between = pair.start().play("23 right, 120");
    assert_eq!((between.feet().x.round(), between.count("checkpoint")), (4.0, 1));
    assert_eq!(between.play("30 right").count("checkpoint"), 2);
}

#[test]
fn a_flat_line_or_box_along_a_floor_or_a_wall_can_be_touched() {
    let shapes = [
        r#"x="48" y="16"><polyline points="0,0 32,0"/>"#,
        r#"x="48" y="16"><polygon points="0,0 32,0 16,0"/>"#,
        r#"x="48" y="16" width="32" height="0">"#,
        r#"x="112" y="0"><polyline points="0,0 0,16"/>"#,
    ];
    for shape in shapes {
        let hall = |class| {
            plan("P......#|########").raw(&format!(r#"<object type="{class}" {shape}</object>"#))
        };
        assert_eq!(hall("hazard").start().play("55 right").count("death"), 1, "{shape}");
        assert!(hall("goal").start().play("55 right").finished(), "{shape}");
    }
    let blade =
        plan("P......#|########").object("hazard", [3.0, 1.0, 2.0, 0.0], &[("path", "0,0 1,0")]);
    assert_eq!(blade.start().play("55 right").count("death"), 1);
}

#[test]
fn no_speed_carries_the_hero_through_something_thin() {
    for eighths in 0..12 {
        let shaft = |class| {
            plan(&format!("{}.P..|####", "....|".repeat(49)))
                .object("spring", [1.0, 49.5, 1.0, 0.5], &[("height", "40")])
                .object(class, [0.0, 45.0 + f64::from(eighths) / 8.0, 4.0, 0.07], &[])
                .start()
                .play("12")
        };
        assert_eq!(shaft("hazard").count("death"), 1);
        assert_eq!(shaft("coin").count("coin"), 1);
    }
}
