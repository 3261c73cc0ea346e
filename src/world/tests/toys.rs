use crate::testing::folder::{Folder, named, objects, tileset};
use crate::testing::{Plan, Run, divides, plan};
use crate::world::Buttons;

fn floor(name: &str, value: &str) -> Plan {
    plan(&format!("..........P{}|.", ".".repeat(40))).object(
        "solid",
        [0.0, 1.0, 51.0, 1.0],
        &[(name, value)],
    )
}

#[test]
fn ice_is_slow_to_start_on_and_slow_to_stop_on() {
    let skid = |friction| {
        let running = floor("friction", friction).start().play("90 right");
        running.clone().play("120").feet().x - running.feet().x
    };
    assert!(skid("1") < 0.5 && (2.5..3.5).contains(&skid("0.15")), "{}", skid("0.15"));
}

#[test]
fn a_belt_carries_the_hero_and_a_walker() {
    let belt = floor("conveyor", "-3")
        .object("walker", [20.0, 0.2, 0.8, 0.8], &[("speed", "0")])
        .start()
        .play("60");
    assert!((belt.feet().x - 7.5).abs() < 0.1);
    assert_eq!(belt.world.things.actors()[0].body.rect.centre().x / 32, 17);
}

#[test]
fn the_search_knows_a_belt_that_speeds_the_hero_and_ice_that_carries_a_box_over_spikes() {
    let chase = |speed| {
        let road = plan(&format!("P{}G|.", ".".repeat(58)))
            .set("autoscroll", "14")
            .set("jump_height", "0.1");
        road.object("solid", [0.0, 1.0, 60.0, 1.0], &[("conveyor", speed)])
    };
    divides(chase("6"), chase("0"));
    let rink = |friction| {
        plan("...........#|...........#|...........#|G..P.b..^..#|############")
            .object("solid", [5.0, 4.0, 6.0, 1.0], &[("friction", friction)])
            .object("solid", [7.0, -9.0, 4.0, 12.0], &[])
            .object("solid", [1.0, -9.0, 1.0, 12.0], &[])
            .object("switch", [10.0, 3.75, 1.0, 0.25], &[("mode", "hold"), ("sets", "gate")])
            .object("door", [1.0, 3.0, 1.0, 1.0], &[("when", "gate")])
    };
    divides(rink("0.2"), rink("1"));
}

#[test]
fn a_hazard_with_damage_takes_hearts_and_can_be_crossed_at_that_price() {
    let thorns = |damage| {
        plan("#######|P.....G|#######").object(
            "hazard",
            [3.0, 1.0, 1.0, 1.0],
            &[("damage", damage)],
        )
    };
    let hurt = thorns("2").start().until_event(Buttons::RIGHT, "hurt");
    assert_eq!((hurt.world.player.hearts(), hurt.count("death")), (1, 0));
    divides(thorns("2"), thorns("3"));
}

#[test]
fn a_timed_hazard_harms_only_while_it_is_on() {
    let flame = |off| {
        plan("#######|P.....G|#######").object(
            "hazard",
            [3.0, 1.0, 1.0, 1.0],
            &[("on", "1"), ("off", off)],
        )
    };
    let deaths = |wait| flame("1").start().play(&format!("{wait}, 30 right")).count("death");
    assert_eq!([deaths(1), deaths(60), deaths(120)], [1, 0, 1]);
    divides(flame("0.4"), flame("0.05"));
}

#[test]
fn each_frame_of_an_animation_collides_by_its_own_shapes() {
    let frames = r#"<animation><frame tileid="0" duration="1000"/><frame tileid="1" duration="1000"/></animation>"#;
    let full = r#"<objectgroup><object width="8" height="8"/></objectgroup>"#;
    let tiles = format!(r#"<tile id="0">{frames}</tile><tile id="1">{full}</tile>"#);
    let start = objects("things", r#"<object type="player" x="4" y="8"/>"#);
    let body =
        tileset("", &tiles) + &named("ground", "....|2222") + &named("hazards", "..1.") + &start;
    let level: std::sync::Arc<_> = Folder::new().level(&body).into();
    let deaths = |wait| Run::of(level.clone()).play(&format!("{wait}, 30 right")).count("death");
    assert_eq!([deaths(1), deaths(60), deaths(120)], [0, 1, 0]);
}
