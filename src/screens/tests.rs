//! The whole game, driven by pad and key events with no window.

use gilrs::{Axis, Button};
use glam::{dvec2, ivec2};

use super::*;
use crate::author::{self, Theme};
use crate::input::Control;
use crate::save::Saves;
use crate::testing::folder::Folder;
use crate::testing::{plan, script};

const STROLL: &str = "P.o.o...G|#########";

struct Rig {
    app: App,
    canvas: Canvas,
}

fn game(levels: &[&str]) -> Folder {
    let folder = Folder::new();
    for (grid, number) in levels.iter().zip(1..) {
        author::write_map(
            &folder.path(&format!("level_{number}.tmx")),
            &plan(grid).sketch,
            Theme::Meadow,
        )
        .unwrap();
    }
    folder
}

fn setup(folder: &Folder) -> Setup {
    let (saves, viewport) = (
        Saves::within(&folder.path("data"), &folder.path("config")),
        Viewport { size: ivec2(640, 360), zoom: None },
    );
    Setup { saves, viewport, level: None, replay: None, records: false, has_tools: true }
}

impl Rig {
    fn open(folder: &Folder, path: &str) -> Self {
        Self::with(folder, path, setup(folder))
    }

    fn with(folder: &Folder, path: &str, setup: Setup) -> Self {
        Self {
            app: App::new(Game::open(&folder.path(path)).unwrap(), setup).unwrap(),
            canvas: Canvas::default(),
        }
    }

    fn screen(&self) -> &'static str {
        self.app.stack.last().map_or("nothing", |screen| screen.name())
    }

    fn attempt(&self) -> &attempt::Attempt {
        self.app.session.attempt.as_ref().unwrap()
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.app.tick());
        self.app.draw(&mut self.canvas, 0.5);
        self
    }

    fn pad(&mut self, buttons: &[Button]) -> &mut Self {
        for button in buttons {
            [true, false]
                .into_iter()
                .for_each(|down| self.app.signal(Signal::Button(0, *button, down)));
            self.wait(1);
        }
        self
    }

    fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        for key in keys {
            [true, false].into_iter().for_each(|down| self.app.signal(Signal::Key(*key, down)));
            self.wait(1);
        }
        self
    }

    /// Leans the stick to the right until the level ends, and waits for its menu.
    fn stroll(&mut self) -> &mut Self {
        self.app.signal(Signal::Axis(0, Axis::LeftStickX, 1.0));
        self.wait(70).app.signal(Signal::Axis(0, Axis::LeftStickX, 0.0));
        self.wait(60)
    }

    #[track_caller]
    fn is_on(&mut self, screen: &str) -> &mut Self {
        assert_eq!(self.screen(), screen);
        self
    }
}

use Button::{
    DPadDown as DOWN, DPadLeft as LEFT, DPadUp as UP, East as B, South as A, Start as START,
};

#[test]
fn a_pad_alone_goes_from_the_title_to_the_ending_and_the_score_carries_over() {
    let folder = game(&[STROLL, STROLL]);
    let mut rig = Rig::open(&folder, ".");
    rig.is_on("Title").pad(&[A]).is_on("Instructions").pad(&[A]).is_on("Play");
    assert_eq!(
        rig.wait(5).attempt().world.hero.feet().y,
        32,
        "the press that started it is no jump"
    );
    rig.pad(&[START])
        .is_on("Pause")
        .pad(&[B])
        .is_on("Play")
        .stroll()
        .is_on("Results")
        .pad(&[A])
        .stroll();
    assert_eq!(rig.attempt().score(), 4);
    rig.pad(&[A]).is_on("Ending").pad(&[A]).is_on("Title").pad(&[UP, A]).is_on("nothing");
}

#[test]
fn a_keyboard_alone_pauses_restarts_and_quits() {
    use KeyCode::{ArrowDown, ArrowUp, Enter, Escape, KeyR, Space};
    let folder = game(&[STROLL]);
    let mut rig = Rig::open(&folder, "level_1.tmx");
    rig.is_on("Play").wait(30).keys(&[Escape]).is_on("Pause");
    assert_eq!(rig.wait(30).attempt().world.tick, 30);
    assert_eq!(rig.keys(&[ArrowDown, Enter]).is_on("Play").attempt().world.tick, 1);
    assert_eq!(rig.wait(9).keys(&[KeyR]).attempt().world.tick, 1);
    rig.keys(&[Escape, ArrowUp, Space]).is_on("nothing");
}

#[test]
fn a_press_shows_in_the_next_frame_and_a_paused_game_draws_the_same_one() {
    let folder = game(&[STROLL]);
    let mut rig = Rig::open(&folder, "level_1.tmx");
    assert!(rig.wait(5).keys(&[KeyCode::Space]).attempt().world.hero.feet().y < 32);
    let paused = rig.pad(&[START]).wait(1).canvas.list.clone();
    assert!(rig.wait(50).canvas.list == paused);
}

#[test]
fn losing_the_pad_or_the_focus_pauses_but_never_a_replay() {
    let folder = game(&[STROLL]);
    for loss in [Signal::Unplugged(0), Signal::Focus(false)] {
        for (replay, screen) in [(None, "Pause"), (Some(script("100")), "Play")] {
            let mut rig = Rig::with(&folder, "level_1.tmx", Setup { replay, ..setup(&folder) });
            rig.app.signal(Signal::Focus(true));
            rig.pad(&[LEFT]).app.signal(loss);
            rig.is_on(screen);
        }
    }
}

#[test]
fn a_recording_plays_back_to_the_same_place_and_then_exits() {
    let folder = game(&["P.........|##########"]);
    let mut first = Rig::with(&folder, "level_1.tmx", Setup { records: true, ..setup(&folder) });
    first.pad(&[A]).stroll();
    let mut second = Rig::with(
        &folder,
        "level_1.tmx",
        Setup { replay: first.app.recording().cloned(), ..setup(&folder) },
    );
    assert_eq!(second.wait(131).is_on("Play").attempt().world.hero, first.attempt().world.hero);
    second.wait(1).is_on("nothing");
}

#[test]
fn progress_and_the_ghost_survive_a_restart() {
    let folder = game(&[STROLL, STROLL, STROLL]);
    Rig::open(&folder, ".").pad(&[A, A]).stroll();
    let mut rig = Rig::open(&folder, ".");
    assert_eq!(rig.pad(&[A]).is_on("Play").attempt().score(), 2);
    assert_eq!(rig.attempt().start.index, 1);

    let mut rig = Rig::open(&folder, ".");
    rig.pad(&[DOWN, DOWN, A])
        .is_on("Levels")
        .pad(&[Button::DPadRight, A])
        .is_on("Levels")
        .pad(&[LEFT, LEFT, A])
        .is_on("Play");
    let haunted = rig.wait(20).canvas.list.quads.len();
    rig.app.session.change_settings(|settings| settings.ghost = false);
    assert_eq!(rig.wait(1).canvas.list.quads.len(), haunted - 1);
}

#[test]
fn options_and_bindings_are_changed_by_pad_and_saved_at_once() {
    let folder = game(&[STROLL]);
    let mut rig = Rig::open(&folder, ".");
    rig.pad(&[UP, UP, A])
        .is_on("Options")
        .pad(&[LEFT, UP, A, UP, LEFT, LEFT, UP, A])
        .is_on("Controls");
    rig.pad(&[DOWN, DOWN, DOWN, DOWN, A, Button::RightTrigger, B, B]).is_on("Title");
    rig.app.learn_letter(KeyCode::KeyE, "é");

    let mut rig = Rig::open(&folder, "level_1.tmx");
    let settings = rig.app.settings();
    assert_eq!((settings.music, settings.invincible, rig.app.pace()), (70, true, 0.8));
    assert_eq!(rig.app.session.prompt(Control::Use), "É");
    assert!(rig.pad(&[Button::RightTrigger]).attempt().world.hero.jumping);
    assert_eq!(rig.app.session.prompt(Control::Jump), "RB");
}

#[test]
fn an_assisted_run_unlocks_the_next_level_and_is_marked() {
    let folder = game(&["P.^...G|#######", STROLL]);
    let mut rig = Rig::open(&folder, ".");
    rig.app.session.change_settings(|settings| settings.invincible = true);
    let record = rig.pad(&[A, A]).stroll().is_on("Results").app.session.record(0).unwrap().clone();
    assert!(
        record.ticks.is_none()
            && record.assisted_ticks.is_some()
            && rig.app.session.record(1).is_some()
    );
}

#[test]
fn running_out_of_lives_is_a_game_over() {
    let folder = game(&["P^|##"]);
    folder.write("game.toml", "[defaults]\nlives = 1");
    Rig::open(&folder, "level_1.tmx").stroll().is_on("Setback").pad(&[A]).is_on("Play");
}

#[test]
fn a_broken_level_does_not_stop_the_others() {
    let folder = game(&[STROLL, STROLL]);
    folder.write("level_1.tmx", "<map");
    let mut rig = Rig::open(&folder, ".");
    rig.pad(&[A, A]).is_on("Setback");
    assert!(rig.app.take_warnings()[0].contains("level_1.tmx, line 1"));
    rig.pad(&[A]).is_on("Play").stroll().is_on("Results");
}

#[test]
fn a_reload_keeps_the_hero_in_place_survives_a_broken_save_and_sets_no_record() {
    let folder = game(&["......|P.....|######"]);
    let mut rig = Rig::open(&folder, "level_1.tmx");
    let stood = rig.stroll().attempt().world.hero.feet();
    folder.write("level_1.tmx", "<map");
    rig.app.reload();
    assert!(rig.app.session.banner().unwrap().contains("level_1.tmx"));
    assert_eq!(rig.wait(5).attempt().world.hero.feet(), stood);

    folder.write("level_1.tmx", plan(".......G|P...####|########").tmx());
    rig.app.reload();
    assert_eq!(
        (rig.app.session.banner(), rig.attempt().world.hero.feet()),
        (None, stood - ivec2(0, 32))
    );
    assert!(rig.stroll().is_on("Results").app.session.record(0).is_none());
}

#[test]
fn tools_freeze_step_and_put_the_hero_and_such_a_run_sets_no_record() {
    use KeyCode::{F1, F3, F4, F5};
    let folder = game(&[STROLL]);
    let mut rig = Rig::open(&folder, "level_1.tmx");
    rig.app.click(dvec2(320.0, 150.0));
    assert_eq!(
        rig.attempt().world.hero.feet().x / 32,
        0,
        "with no tool on, a click is only a click"
    );
    assert_eq!(rig.keys(&[F3]).wait(9).keys(&[F4, F4]).wait(9).attempt().world.tick, 2);
    rig.keys(&[F1, F5]).app.click(dvec2(320.0, 150.0));
    assert_eq!(rig.attempt().world.hero.feet().x, 144);
    assert!(rig.keys(&[F3]).stroll().is_on("Results").app.session.record(0).is_none());
}

#[test]
fn every_screen_draws_in_a_window_of_any_size() {
    let folder = game(&["P?o...G|#######"; 2]);
    for size in [ivec2(1, 1), ivec2(3, 2000), ivec2(5000, 2)] {
        let mut rig = Rig::with(
            &folder,
            ".",
            Setup {
                saves: Saves::unsaved(),
                viewport: Viewport { size, zoom: None },
                ..setup(&folder)
            },
        );
        rig.pad(&[DOWN, A])
            .is_on("Levels")
            .pad(&[B, UP, UP, A])
            .is_on("Options")
            .pad(&[B, UP, UP, UP, A, A])
            .keys(&[KeyCode::F1]);
        rig.pad(&[START, START]).stroll().pad(&[A]).stroll().pad(&[A]).is_on("Ending");
        assert_eq!(rig.canvas.list.size, size);
    }
}

#[test]
fn playing_from_the_level_select_costs_continue_none_of_its_score() {
    let folder = game(&[STROLL; 4]);
    Rig::open(&folder, ".").pad(&[A, A]).stroll().pad(&[A]).stroll();
    let carried =
        || Rig::open(&folder, ".").app.session.bookmark().map(|mark| (mark.index, mark.score));
    Rig::open(&folder, ".").pad(&[DOWN, DOWN, A, LEFT, A]).stroll().is_on("Results");
    assert_eq!(carried(), Some((2, 4)));
    Rig::open(&folder, ".").pad(&[DOWN, DOWN, A, A]).stroll().is_on("Results");
    assert_eq!(carried(), Some((3, 6)));
}

#[test]
fn a_level_added_to_a_finished_game_is_open() {
    let folder = game(&[STROLL]);
    Rig::open(&folder, ".").pad(&[A, A]).stroll();
    folder.write("level_2.tmx", plan(STROLL).tmx());
    Rig::open(&folder, ".").pad(&[DOWN, A, Button::DPadRight, A]).is_on("Play");
}

#[test]
fn a_slower_run_under_a_broken_save_leaves_the_best_time_alone() {
    let folder = game(&[STROLL]);
    let mut rig = Rig::open(&folder, "level_1.tmx");
    let best = rig.stroll().app.session.record(0).cloned();
    folder.write("level_1.tmx", "<map");
    rig.app.reload();
    assert_eq!(
        rig.pad(&[A]).wait(99).stroll().is_on("Results").app.session.record(0).cloned(),
        best
    );
}

#[test]
fn after_a_reload_the_pause_menu_steps_aside_and_confirm_only_resumes() {
    let folder = game(&[STROLL]);
    let mut rig = Rig::with(&folder, "level_1.tmx", Setup { records: true, ..setup(&folder) });
    rig.pad(&[START, UP]).app.reload();
    rig.keys(&[KeyCode::Enter]).is_on("Play");
    assert!(
        rig.app.recording().is_none() && rig.app.session.banner().unwrap().contains("not recorded")
    );
}
