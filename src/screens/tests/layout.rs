//! Every screen fits the window that it is given.

use glam::IVec2;

use super::*;
use crate::map::Colour;
use crate::paint::cpu;

/// Goes through every screen of a game in a window of `size`, and calls `check` on each.
fn tour(size: IVec2, check: fn(&mut Rig)) {
    let folder = game(&["P?o...G|#######", "P.o.......|##########", STROLL, "P^|##"]);
    folder.write("level_3.tmx", "<map");
    let story = "A long story. ".repeat(40);
    folder.write("game.toml", format!("instructions = '{story}'\n[defaults]\nlives = 1\npar = 9"));
    let viewport = Viewport { size, zoom: None };
    let rig = &mut Rig::with(&folder, ".", Setup { viewport, ..setup(&folder) });
    check(rig.is_on("Title"));
    check(rig.pad(&[DOWN, A]).is_on("Levels"));
    check(rig.pad(&[B, UP, UP, A]).is_on("Options"));
    check(rig.pad(&[UP, UP, UP, A]).is_on("Controls"));
    check(rig.pad(&[B, B, DOWN, DOWN, A]).is_on("Instructions"));
    check(rig.pad(&[A]).keys(&[Key::F1]).stroll().is_on("Results"));
    check(rig.pad(&[A]).stroll().pad(&[START]).is_on("Pause"));
    check(rig.pad(&[DOWN, A]).is_on("Confirm"));
    check(rig.pad(&[B, DOWN, DOWN, A]).is_on("BrokenLevel"));
    check(rig.pad(&[A]).stroll().is_on("GameOver"));
    rig.app.follow(ending::onward(None, &mut Rig::open(&folder, ".").app.session, 0));
    check(rig.is_on("Ending"));
}

#[test]
fn every_screen_lies_wholly_inside_the_smallest_usual_window() {
    tour(ivec2(320, 240), |rig| {
        let Rig { app, canvas } = rig;
        canvas.begin(ivec2(320, 240), Colour::CLEAR);
        let screen = app.stack.last().unwrap();
        screen.draw(&app.session, &mut Ui::new(canvas, &app.session.assets), 1.0);
        assert!(canvas.list.quads.len() > 20, "{}", screen.name());
        for quad in &canvas.list.quads {
            assert_eq!(quad.rect.clip(canvas.screen()), quad.rect, "{}", screen.name());
        }
    });
}

#[test]
fn every_screen_covers_a_window_of_any_size() {
    for size in [ivec2(1, 1), ivec2(3, 2000), ivec2(5000, 2)] {
        tour(size, |rig| {
            let list = &rig.wait(1).canvas.list;
            let mut pixels = vec![Colour::CLEAR; list.size.element_product() as usize];
            cpu::paint(list, &mut pixels);
            assert!(!pixels.is_empty() && !pixels.contains(&Colour::CLEAR));
        });
    }
}
