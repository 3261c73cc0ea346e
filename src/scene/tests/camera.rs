use glam::{DVec2, IVec2, ivec2};

use crate::geometry::Area;
use crate::scene::{ScreenEffects, Stage, Viewport};
use crate::testing::{Plan, Run, plan, script};
use crate::world::Stance;

/// What is seen after each tick, in tiles, and the hero's feet then.
fn film(plan: &Plan, size: IVec2, input: &str) -> Vec<(Area, DVec2, Stance)> {
    let (mut run, viewport) = (plan.start(), Viewport { size, zoom: None });
    let mut stage = Stage::new(&run.world, viewport);
    let frame = |buttons| {
        run.events.clear();
        Run::step(&mut run, buttons);
        stage.advance(&run.world, &run.events, None, viewport);
        let view = stage.view(viewport, 1.0, ScreenEffects { shake: false, flashes: false });
        (view.area().map(|corner| corner / 16.0), run.feet(), run.stance())
    };
    script(input).into_ticks().map(frame).collect()
}

const WINDOW: IVec2 = ivec2(1280, 720);

/// 120 by 70 tiles, with the hero on a shelf in the middle that ends 40 tiles to its right.
fn plain() -> Plan {
    let air = format!("{}|", ".".repeat(120));
    plan(&format!(
        "{0}{1}P|{2}|{0}{3}",
        air.repeat(30),
        ".".repeat(50),
        "#".repeat(90),
        format!("{}|", "#".repeat(120)).repeat(8)
    ))
}

#[test]
fn a_jump_or_a_step_back_does_not_move_the_view() {
    let frames = film(&plain(), WINDOW, "60 right, 60, 45 jump, 20 left, 15 right, 20");
    assert!(frames[119..].iter().all(|(seen, ..)| (seen.min - frames[119].0.min).length() < 0.05));
}

#[test]
fn the_wider_margin_lies_ahead_either_way_and_the_view_never_lurches() {
    let frames = film(&plain(), WINDOW, "120 right, 240 left");
    let share = |tick: usize| (frames[tick].1.x - frames[tick].0.min.x) / frames[tick].0.size().x;
    assert!(share(119) < 0.5 && share(359) > 0.5, "{} {}", share(119), share(359));
    let steps: Vec<f64> = frames.windows(2).map(|pair| pair[1].0.min.x - pair[0].0.min.x).collect();
    assert!(steps.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.09));
}

#[test]
fn margins_are_the_maps_to_set() {
    let (seen, feet, _) =
        *film(&plain().set("margin_right", "0.2"), WINDOW, "120 right, 60").last().unwrap();
    assert!(((seen.max.x - feet.x) / seen.size().x - 0.2).abs() < 0.01);
}

#[test]
fn the_landing_shows_well_before_the_end_of_a_long_fall() {
    let frames = film(&plain(), WINDOW, "280 right, 160");
    let landed = frames.iter().position(|(_, feet, _)| feet.y == 62.0).unwrap();
    assert!(frames[landed - 20].0.max.y > 62.0);
    assert!(frames.iter().all(|(seen, feet, _)| seen.min.y < feet.y - 1.0 && feet.y < seen.max.y));
}

#[test]
fn the_view_cuts_on_respawn() {
    let frames = film(&plain().object("hazard", [80.0, 30.0, 1.0, 1.0], &[]), WINDOW, "240 right");
    let back = frames
        .windows(2)
        .position(|pair| matches!(pair[0].2, Stance::Dead(_)) && pair[1].2 == Stance::Ground)
        .unwrap();
    assert!((frames[back + 1].0.min - frames[0].0.min).length() < 0.1);
}

#[test]
fn nothing_past_the_edge_shows_and_a_small_map_is_centred() {
    for size in [WINDOW, ivec2(1920, 1080), ivec2(500, 900), ivec2(3440, 1000)] {
        for (seen, ..) in film(&plain(), size, "400 left, 900 right") {
            assert!(
                seen.min.min_element() > -0.05 && seen.max.x < 120.05 && seen.max.y < 70.05,
                "{size}"
            );
        }
    }
    let (seen, ..) = film(&plan("P.....|######"), WINDOW, "30 right")[29];
    assert!((seen.centre() - DVec2::new(3.0, 1.0)).length() < 0.05);
}

#[test]
fn pixel_art_gets_a_whole_zoom_that_shows_about_seventeen_tiles() {
    let level = plain().level();
    let zooms = [[1280, 720], [1920, 1080], [3840, 2160], [800, 600]]
        .map(|size| Viewport { size: size.into(), zoom: None }.zoom(&level));
    assert_eq!(zooms, [3.0, 4.0, 8.0, 2.0]);
}
