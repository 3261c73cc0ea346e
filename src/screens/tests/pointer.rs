//! Menus by mouse, and play by touch. The window is 640 by 360, so a unit is a pixel.

use super::*;

impl Rig {
    fn click(&mut self, x: f64, y: f64) -> &mut Self {
        self.wait(1).app.click(dvec2(x, y));
        self.wait(1)
    }

    /// Clicks the prompt to go back, wherever along the foot of the window it is.
    fn click_back(&mut self) -> &mut Self {
        let mut places = (0..640).map(|x| dvec2(x.into(), 352.0));
        let at = places.find(|at| self.app.point(*at) == Some(MenuAction::Back)).unwrap();
        self.click(at.x, at.y)
    }

    fn tap(&mut self, control: Control) -> &mut Self {
        self.app.signal(Signal::Touch(control, true));
        self.app.signal(Signal::Touch(control, false));
        self.wait(1)
    }
}

#[test]
fn a_mouse_alone_changes_options_and_starts_a_level() {
    let folder = game(&[STROLL, STROLL]);
    let mut rig = Rig::open(&folder, ".");
    rig.click(100.0, 190.0).is_on("Title").click(480.0, 233.0).is_on("Options");
    rig.click(384.0, 119.0).click(379.0, 133.0).click(300.0, 161.0);
    let settings = rig.app.settings();
    assert_eq!((settings.music, settings.effects, settings.shake), (90, 80, false));
    rig.click_back().is_on("Title").click(480.0, 205.0).is_on("Levels");
    rig.click(293.0, 165.0).is_on("Levels").click(239.0, 165.0).is_on("Play");
    rig.click(320.0, 352.0).is_on("Play");
}

#[test]
fn touch_buttons_work_menus_and_run_and_jump_at_once() {
    let folder = game(&["P.......G|####.####"]);
    let mut rig = Rig::open(&folder, ".");
    rig.tap(Control::Down).tap(Control::Jump).is_on("Instructions");
    rig.tap(Control::Pause).tap(Control::Up).tap(Control::Jump).tap(Control::Jump).is_on("Play");
    assert_eq!(rig.app.touch_buttons(), [Control::Jump]);
    let [x, y] = rig.wait(5).app.world().unwrap().position();
    rig.app.signal(Signal::Touch(Control::Right, true));
    let [later_x, later_y] = rig.tap(Control::Jump).wait(5).app.world().unwrap().position();
    assert!(later_x > x && later_y < y);
    rig.tap(Control::Pause).is_on("Pause").tap(Control::Pause).is_on("Play");

    folder.write("game.toml", "defaults.hunger = 30");
    let buttons = Rig::open(&folder, "level_1.tmx").app.touch_buttons();
    assert_eq!(buttons, [Control::Jump, Control::Use, Control::Drop]);
    folder.write("game.toml", "defaults = { dash = true, attack = 'shoot' }");
    let buttons = Rig::open(&folder, "level_1.tmx").app.touch_buttons();
    assert_eq!(buttons, [Control::Jump, Control::Dash, Control::Attack]);
}

#[test]
fn a_slider_follows_a_drag_off_its_row_and_stays_where_it_is_let_go() {
    let folder = game(&[STROLL, STROLL]);
    let mut rig = Rig::open(&folder, ".");
    let app = &mut rig.click(480.0, 233.0).is_on("Options").app;
    assert!(!app.grab(dvec2(250.0, 119.0)) && app.grab(dvec2(364.0, 119.0)));
    assert_eq!(app.settings().music, 50);
    app.point(dvec2(0.0, 135.0));
    assert_eq!((app.settings().music, app.settings().effects), (0, 100));
    app.point(dvec2(351.0, 300.0));
    app.release();
    app.point(dvec2(380.0, 119.0));
    assert_eq!(Rig::open(&folder, ".").app.settings().music, 25);
}

#[test]
fn the_wheel_works_the_slider_under_it_and_else_moves_the_cursor_as_far_as_the_end() {
    let folder = game(&[STROLL, STROLL]);
    let mut rig = Rig::open(&folder, ".");
    let app = &mut rig.click(480.0, 233.0).is_on("Options").app;
    app.point(dvec2(359.0, 119.0));
    for _ in 0..10 {
        app.turn_wheel(0.25);
    }
    assert_eq!(app.settings().music, 60);
    app.point(dvec2(5.0, 5.0));
    app.turn_wheel(1e9);
    assert!(rig.keys(&[Key::Enter]).app.settings().invincible);
    rig.app.click_back();
    rig.is_on("Title");
}

#[test]
fn a_menu_that_is_too_long_scrolls_and_a_click_finds_the_row_that_is_shown() {
    let folder = game(&[STROLL]);
    folder.write("game.toml", "defaults = { dash = true, attack = 'shoot', hunger = 99 }");
    let viewport = Viewport { size: ivec2(320, 240), zoom: None };
    let mut rig = Rig::with(&folder, ".", Setup { viewport, ..setup(&folder) });
    rig.pad(&[UP, UP, A, UP, UP, UP, A]).is_on("Controls").app.turn_wheel(12.0);
    rig.click(100.0, 50.0).keys(&[Key::KeyQ]);
    assert_eq!(rig.app.session.prompt(Control::Right), "Q");
}
