//! The whole game, driven by pad and key events with no window.

mod arriving;
mod checkpoints;
mod guards;
mod layout;
mod pointer;
mod progress;
mod strangers;
mod theme;
mod worlds;

use glam::{dvec2, ivec2};

use super::*;
use crate::author::{self, Theme};
use crate::desktop::saves;
use crate::input::{Control, PadAxis, PadButton};
use crate::save::Record;
use crate::testing::folder::Folder;
use crate::testing::{plan, script};
use crate::world::Replay;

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
        saves::within(&folder.path("data"), &folder.path("config")),
        Viewport { size: ivec2(640, 360), zoom: None },
    );
    Setup {
        saves,
        viewport,
        level: None,
        replay: None,
        records: false,
        has_tools: true,
        can_quit: true,
    }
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
        self.app.screen_name().unwrap_or("nothing")
    }

    fn attempt(&self) -> &session::Attempt {
        self.app.session.level.attempt().unwrap()
    }

    /// That of the level on stage.
    fn record(&self) -> Record {
        self.app.session.progress.record(&self.attempt().world.level)
    }

    fn bookmark(&mut self) -> Option<LevelStart> {
        self.wait(1).wait(1).app.session.progress.bookmark()
    }

    fn recorded(&self) -> Option<Replay> {
        Some(self.app.recorder()?.best(self.app.game())?.replay)
    }

    fn warnings(&mut self) -> Vec<String> {
        let warning = |request| if let Request::Warn(line) = request { Some(line) } else { None };
        self.app.take_requests().into_iter().filter_map(warning).collect()
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.app.tick();
        }
        self.app.draw(&mut self.canvas, 0.5);
        self
    }

    fn pad(&mut self, buttons: &[PadButton]) -> &mut Self {
        for button in buttons {
            self.app.signal(Signal::Button(0, *button, true));
            self.app.signal(Signal::Button(0, *button, false));
            self.wait(1);
        }
        self
    }

    fn keys(&mut self, keys: &[Key]) -> &mut Self {
        for key in keys {
            self.app.signal(Signal::Key(*key, true));
            self.app.signal(Signal::Key(*key, false));
            self.wait(1);
        }
        self
    }

    /// What the screen itself draws, with no level under it.
    fn draw_alone(&mut self) -> &crate::paint::DrawList {
        let Self { app, canvas } = self;
        canvas.begin(app.session.viewport.size, crate::map::Colour::CLEAR);
        let screen = app.stack.last().unwrap();
        screen.draw(&app.session, &mut Ui::new(canvas, &app.session.assets), 1.0);
        &canvas.list
    }

    /// Leans the stick to the right until the level ends, and waits for its menu.
    fn stroll(&mut self) -> &mut Self {
        self.app.signal(Signal::Axis(0, PadAxis::StickX, 1.0));
        self.wait(70).app.signal(Signal::Axis(0, PadAxis::StickX, 0.0));
        self.wait(60)
    }

    #[track_caller]
    fn is_on(&mut self, screen: &str) -> &mut Self {
        assert_eq!(self.screen(), screen);
        self
    }
}

use PadButton::{
    DPadDown as DOWN, DPadLeft as LEFT, DPadUp as UP, East as B, South as A, Start as START,
};

#[test]
fn a_pad_alone_goes_from_the_title_to_the_ending_and_the_score_carries_over() {
    let folder = game(&[STROLL, STROLL]);
    let mut rig = Rig::open(&folder, ".");
    rig.is_on("Title").pad(&[A]).is_on("Instructions").pad(&[A]).is_on("Play");
    assert_eq!(
        rig.wait(5).attempt().world.player.feet().y,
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
    use Key::{ArrowDown, ArrowUp, Enter, Escape, KeyR, Space};
    let folder = game(&[STROLL]);
    let mut rig = Rig::open(&folder, "level_1.tmx");
    rig.is_on("Play").wait(30).keys(&[Escape]).is_on("Pause");
    assert_eq!(rig.wait(30).attempt().world.tick().0, 30);
    assert_eq!(rig.keys(&[ArrowDown, ArrowDown, Enter]).is_on("Play").attempt().world.tick().0, 1);
    assert_eq!(rig.wait(9).keys(&[KeyR]).attempt().world.tick().0, 1);
    rig.keys(&[Escape, ArrowUp, Space]).is_on("nothing");
}

#[test]
fn a_press_shows_in_the_next_frame_and_a_paused_game_draws_the_same_one() {
    let folder = game(&[STROLL]);
    let mut rig = Rig::open(&folder, "level_1.tmx");
    assert!(rig.wait(5).keys(&[Key::Space]).attempt().world.player.feet().y < 32);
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
    let mut second =
        Rig::with(&folder, "level_1.tmx", Setup { replay: first.recorded(), ..setup(&folder) });
    assert_eq!(second.wait(131).is_on("Play").attempt().world.player, first.attempt().world.player);
    second.wait(1).is_on("nothing");
}

#[test]
fn options_and_bindings_are_changed_by_pad_and_saved_at_once() {
    let folder = game(&[STROLL]);
    let mut rig = Rig::open(&folder, ".");
    rig.pad(&[UP, UP, A])
        .is_on("Options")
        .pad(&[LEFT, UP, A, UP, LEFT, LEFT, UP, A])
        .is_on("Controls");
    rig.pad(&[DOWN, DOWN, DOWN, DOWN, A, PadButton::RightTrigger, B, B]).is_on("Title");
    rig.app.learn_letter(Key::KeyE, "é");

    let mut rig = Rig::open(&folder, "level_1.tmx");
    let settings = rig.app.settings();
    assert_eq!((settings.music, settings.invincible, rig.app.pace()), (70, true, 0.8));
    assert_eq!(rig.app.session.prompt(Control::Use), "É");
    assert!(rig.pad(&[PadButton::RightTrigger]).attempt().world.player.is_jumping());
    assert_eq!(rig.app.session.prompt(Control::Jump), "RB");
}

#[test]
fn running_out_of_lives_is_a_game_over() {
    let folder = game(&["P^|##"]);
    folder.write("game.toml", "[defaults]\nlives = 1");
    Rig::open(&folder, "level_1.tmx").stroll().is_on("GameOver").pad(&[A]).is_on("Play");
}

#[test]
fn a_broken_level_does_not_stop_the_others() {
    let folder = game(&[STROLL, STROLL]);
    folder.write("level_1.tmx", "<map");
    let mut rig = Rig::open(&folder, ".");
    rig.pad(&[A, A]).is_on("BrokenLevel");
    assert!(rig.warnings()[0].contains("level_1.tmx, line 1"));
    rig.pad(&[A]).is_on("Play").stroll().is_on("Results");
}

#[test]
fn a_reload_keeps_the_hero_in_place_survives_a_broken_save_and_sets_no_record() {
    let folder = game(&["......|P.....|######"]);
    let mut rig = Rig::open(&folder, "level_1.tmx");
    let stood = rig.stroll().attempt().world.player.feet();
    folder.write("level_1.tmx", "<map");
    rig.app.reload();
    assert!(rig.app.session.notices.banner().unwrap().contains("level_1.tmx"));
    assert_eq!(rig.wait(5).attempt().world.player.feet(), stood);

    folder.write("level_1.tmx", plan(".......G|P...####|########").tmx());
    rig.app.reload();
    assert_eq!(
        (rig.app.session.notices.banner(), rig.attempt().world.player.feet()),
        (None, stood - ivec2(0, 32))
    );
    assert!(rig.stroll().is_on("Results").record().ticks.is_none());
}

#[test]
fn tools_freeze_step_and_put_the_hero_and_such_a_run_sets_no_record() {
    use Key::{F1, F3, F4, F5};
    let folder = game(&[STROLL]);
    let mut rig = Rig::open(&folder, "level_1.tmx");
    rig.app.click(dvec2(320.0, 150.0));
    assert_eq!(
        rig.attempt().world.player.feet().x / 32,
        0,
        "with no tool on, a click is only a click"
    );
    assert_eq!(rig.keys(&[F3]).wait(9).keys(&[F4, F4]).wait(9).attempt().world.tick().0, 2);
    rig.keys(&[F1, F5]).app.click(dvec2(320.0, 150.0));
    assert_eq!(rig.attempt().world.player.feet().x, 144);
    assert!(rig.keys(&[F3]).stroll().is_on("Results").record().ticks.is_none());
}

#[test]
fn after_a_reload_the_pause_menu_steps_aside_and_confirm_only_resumes() {
    let folder = game(&[STROLL]);
    let mut rig = Rig::with(&folder, "level_1.tmx", Setup { records: true, ..setup(&folder) });
    rig.pad(&[START, UP]).app.reload();
    rig.keys(&[Key::Enter]).is_on("Play");
    assert!(
        rig.recorded().is_none()
            && rig.app.session.notices.banner().unwrap().contains("not recorded")
    );
}
