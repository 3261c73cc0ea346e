//! Every screen fits the window that it is given.

use glam::IVec2;

use super::*;
use crate::geometry::Rect;
use crate::map::Colour;
use crate::paint::cpu;
use crate::scene::theme::Words;

/// Goes through every screen of a game in a window of `size`, and calls `check` on each.
/// `sections` are added to its `game.toml`.
pub fn tour(size: IVec2, sections: &str, check: fn(&mut Rig)) {
    let folder = game(&["P?o...G|#######", "P.o.......|##########", STROLL, "P^|##"]);
    folder.write("level_3.tmx", "<map");
    let story = "A long story. ".repeat(40);
    let defaults = "[defaults]\nlives = 1\npar = 9\ndash = true\nattack = 'melee'\nhunger = 99";
    folder.write(
        "game.toml",
        format!("title = 'A'\ninstructions = '{story}'\n{defaults}\n{sections}"),
    );
    let viewport = Viewport { size, zoom: None };
    let rig = &mut Rig::with(&folder, ".", Setup { viewport, ..setup(&folder) });
    check(rig.is_on("Title"));
    check(rig.pad(&[DOWN, A]).is_on("Levels"));
    check(rig.pad(&[B, DOWN, DOWN, A]).is_on("Options"));
    check(rig.pad(&[UP, UP, UP, A]).is_on("Controls"));
    check(rig.pad(&[A]));
    check(rig.pad(&[START, B, B, DOWN, DOWN, A]).is_on("Instructions"));
    while rig.screen() == "Instructions" {
        check(rig);
        rig.pad(&[A]);
    }
    check(rig.wait(1).is_on("Play"));
    check(rig.stroll().is_on("Results"));
    check(rig.pad(&[A]).stroll().pad(&[START]).is_on("Pause"));
    check(rig.pad(&[DOWN, A]).is_on("Confirm"));
    check(rig.pad(&[B, DOWN, DOWN, A]).is_on("BrokenLevel"));
    check(rig.pad(&[A]).stroll().is_on("GameOver"));
    rig.app.follow(ending::onward(None, &mut Rig::open(&folder, ".").app.session, 0));
    check(rig.is_on("Ending"));
}

fn lies_inside(rig: &mut Rig) {
    let (name, list) = (rig.screen(), rig.draw_alone());
    assert!(list.quads.len() > 20, "{name}");
    for quad in &list.quads {
        assert_eq!(quad.rect.clip(Rect::at(IVec2::ZERO, list.size)), quad.rect, "{name}");
    }
}

#[test]
fn every_screen_lies_wholly_inside_the_smallest_usual_window() {
    tour(ivec2(320, 240), "", lies_inside);
}

#[test]
fn every_screen_lies_inside_it_in_a_language_of_far_longer_words() {
    for more in [1, 6] {
        let mut words = "[words]\n".to_owned();
        for entry in Words::default().untranslated() {
            words += &format!("{} = \"{}{}\"\n", entry.name, entry.english, " ещё".repeat(more));
        }
        tour(ivec2(320, 240), &words, lies_inside);
    }
}

#[test]
fn every_screen_covers_a_window_of_any_size() {
    for size in [ivec2(1, 1), ivec2(3, 2000), ivec2(5000, 2)] {
        tour(size, "", |rig| {
            let list = &rig.wait(1).canvas.list;
            let mut pixels = vec![Colour::CLEAR; list.size.element_product() as usize];
            cpu::paint(list, &mut pixels);
            assert!(!pixels.is_empty() && !pixels.contains(&Colour::CLEAR));
        });
    }
}
