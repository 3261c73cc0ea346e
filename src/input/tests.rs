use super::*;

fn after(signals: &[Signal]) -> (Input, Vec<InputEvent>) {
    let mut input = Input::default();
    let actions =
        signals.iter().flat_map(|signal| input.take(*signal, &Bindings::default())).collect();
    (input, actions)
}

fn held(signals: &[Signal]) -> Buttons {
    let mut input = after(signals).0;
    input.buttons();
    input.buttons()
}

#[test]
fn a_tap_between_two_ticks_is_not_lost() {
    let mut input = after(&[Signal::Key(Key::Space, true), Signal::Key(Key::Space, false)]).0;
    assert_eq!([input.buttons(), input.buttons()], [Buttons::JUMP, Buttons::empty()]);
}

#[test]
fn letting_go_and_pressing_again_between_two_ticks_is_a_new_press() {
    let mut input = after(&[Signal::Key(Key::Space, true)]).0;
    input.buttons();
    for down in [false, true] {
        input.take(Signal::Key(Key::Space, down), &Bindings::default());
    }
    assert_eq!([input.buttons(), input.buttons()], [Buttons::empty(), Buttons::JUMP]);
}

#[test]
fn the_stick_has_a_dead_zone_and_is_vertical_only_when_nearer_vertical() {
    let stick =
        |x, y| held(&[Signal::Axis(0, PadAxis::StickX, x), Signal::Axis(0, PadAxis::StickY, y)]);
    assert_eq!(stick(0.2, -0.2), Buttons::empty());
    assert_eq!(stick(0.8, -0.6), Buttons::RIGHT);
    assert_eq!(stick(-0.5, 0.8), Buttons::LEFT | Buttons::UP);
    assert_eq!(stick(0.1, -1.0), Buttons::DOWN);
}

#[test]
fn a_d_pad_works_as_buttons_or_as_an_axis_and_beside_the_keyboard() {
    assert_eq!(held(&[Signal::Button(0, PadButton::DPadLeft, true)]), Buttons::LEFT);
    assert_eq!(
        held(&[Signal::Axis(0, PadAxis::DPadY, 1.0), Signal::Key(Key::KeyZ, true)]),
        Buttons::UP | Buttons::JUMP
    );
    assert_eq!(held(&[Signal::Axis(0, PadAxis::DPadX, 1.0)]), Buttons::RIGHT);
    assert_eq!(
        held(&[Signal::Axis(0, PadAxis::DPadX, 1.0), Signal::Axis(0, PadAxis::DPadX, 0.0)]),
        Buttons::empty()
    );
    let both = [
        Signal::Key(Key::KeyD, true),
        Signal::Button(0, PadButton::DPadRight, true),
        Signal::Key(Key::KeyD, false),
    ];
    assert_eq!(held(&both), Buttons::RIGHT);
}

#[test]
fn of_opposite_directions_the_newer_wins() {
    assert_eq!(
        held(&[Signal::Key(Key::ArrowRight, true), Signal::Key(Key::ArrowLeft, true)]),
        Buttons::LEFT
    );
}

#[test]
fn losing_the_pad_in_use_or_a_focus_once_had_releases_everything() {
    let run = Signal::Button(1, PadButton::DPadRight, true);
    for (signals, interrupts) in [
        (vec![run, Signal::Unplugged(1)], true),
        (vec![run, Signal::Unplugged(2)], false),
        (vec![Signal::Focus(true), run, Signal::Focus(false)], true),
        (vec![Signal::Focus(false), run], false),
    ] {
        assert_eq!(after(&signals).1.contains(&InputEvent::Interrupt), interrupts);
        assert_eq!(held(&signals).is_empty(), interrupts);
    }
}

#[test]
fn rebinding_swaps_rather_than_strands_and_never_takes_the_menus_away() {
    let mut bindings = Bindings::default();
    bindings.bind(Control::Jump, PhysicalInput::Key(Key::KeyE));
    assert_eq!(bindings.control(PhysicalInput::Key(Key::KeyE)), Some(Control::Jump));
    assert_eq!(bindings.control(PhysicalInput::Key(Key::Space)), Some(Control::Use));
    bindings.bind(Control::Drop, PhysicalInput::Key(Key::ArrowDown));
    bindings.bind(Control::Pause, PhysicalInput::Button(PadButton::South));
    assert_eq!(bindings.control(PhysicalInput::Button(PadButton::South)), Some(Control::Jump));
    bindings.bind(Control::Drop, PhysicalInput::Button(PadButton::South));
    assert_eq!(bindings.menu_action(PhysicalInput::Key(Key::ArrowDown)), Some(MenuAction::Down));
    assert_eq!(
        bindings.menu_action(PhysicalInput::Button(PadButton::South)),
        Some(MenuAction::Confirm)
    );
    assert_eq!(bindings.control(PhysicalInput::Button(PadButton::Start)), Some(Control::Pause));
}

#[test]
fn up_can_be_a_jump_key() {
    let (mut input, mut bindings) = (Input::default(), Bindings::default());
    bindings.up_jumps = true;
    input.take(Signal::Key(Key::KeyW, true), &bindings);
    assert_eq!(input.buttons(), Buttons::UP | Buttons::JUMP);
}

#[test]
fn a_default_never_takes_a_key_that_the_player_has_bound_to_something_else() {
    let bindings: Bindings = toml::from_str("keys.pause = ['Backspace']").unwrap();
    assert_eq!(bindings.control(PhysicalInput::Key(Key::Backspace)), Some(Control::Pause));
    assert_eq!(bindings.inputs(Control::Respawn, Device::Keyboard), []);
}
