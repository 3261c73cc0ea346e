use super::*;

fn after(signals: &[Signal]) -> (Input, Vec<Action>) {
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
    let mut input =
        after(&[Signal::Key(KeyCode::Space, true), Signal::Key(KeyCode::Space, false)]).0;
    assert_eq!([input.buttons(), input.buttons()], [Buttons::JUMP, Buttons::empty()]);
}

#[test]
fn letting_go_and_pressing_again_between_two_ticks_is_a_new_press() {
    let mut input = after(&[Signal::Key(KeyCode::Space, true)]).0;
    input.buttons();
    for down in [false, true] {
        input.take(Signal::Key(KeyCode::Space, down), &Bindings::default());
    }
    assert_eq!([input.buttons(), input.buttons()], [Buttons::empty(), Buttons::JUMP]);
}

#[test]
fn the_stick_has_a_dead_zone_and_is_vertical_only_when_nearer_vertical() {
    let stick =
        |x, y| held(&[Signal::Axis(0, Axis::LeftStickX, x), Signal::Axis(0, Axis::LeftStickY, y)]);
    assert_eq!(stick(0.2, -0.2), Buttons::empty());
    assert_eq!(stick(0.8, -0.6), Buttons::RIGHT);
    assert_eq!(stick(-0.5, 0.8), Buttons::LEFT | Buttons::UP);
    assert_eq!(stick(0.1, -1.0), Buttons::DOWN);
}

#[test]
fn a_d_pad_works_as_buttons_or_as_an_axis_and_beside_the_keyboard() {
    assert_eq!(held(&[Signal::Button(0, Button::DPadLeft, true)]), Buttons::LEFT);
    assert_eq!(
        held(&[Signal::Axis(0, Axis::DPadY, 1.0), Signal::Key(KeyCode::KeyZ, true)]),
        Buttons::UP | Buttons::JUMP
    );
    assert_eq!(
        held(&[Signal::Axis(0, Axis::DPadX, 1.0), Signal::Axis(0, Axis::DPadX, 0.0)]),
        Buttons::empty()
    );
    let both = [
        Signal::Key(KeyCode::KeyD, true),
        Signal::Button(0, Button::DPadRight, true),
        Signal::Key(KeyCode::KeyD, false),
    ];
    assert_eq!(held(&both), Buttons::RIGHT);
}

#[test]
fn of_opposite_directions_the_newer_wins() {
    assert_eq!(
        held(&[Signal::Key(KeyCode::ArrowRight, true), Signal::Key(KeyCode::ArrowLeft, true)]),
        Buttons::LEFT
    );
}

#[test]
fn losing_the_pad_in_use_or_a_focus_once_had_releases_everything() {
    let run = Signal::Button(1, Button::DPadRight, true);
    for (signals, interrupts) in [
        (vec![run, Signal::Unplugged(1)], true),
        (vec![run, Signal::Unplugged(2)], false),
        (vec![Signal::Focus(true), run, Signal::Focus(false)], true),
        (vec![Signal::Focus(false), run], false),
    ] {
        assert_eq!(after(&signals).1.contains(&Action::Interrupt), interrupts);
        assert_eq!(held(&signals).is_empty(), interrupts);
    }
}

#[test]
fn rebinding_swaps_rather_than_strands_and_never_takes_the_menus_away() {
    let mut bindings = Bindings::default();
    bindings.bind(Control::Jump, Source::Key(KeyCode::KeyE));
    assert_eq!(bindings.control(Source::Key(KeyCode::KeyE)), Some(Control::Jump));
    assert_eq!(bindings.control(Source::Key(KeyCode::Space)), Some(Control::Use));
    bindings.bind(Control::Drop, Source::Key(KeyCode::ArrowDown));
    bindings.bind(Control::Pause, Source::Button(Button::South));
    assert_eq!(bindings.control(Source::Button(Button::South)), Some(Control::Jump));
    bindings.bind(Control::Drop, Source::Button(Button::South));
    assert_eq!(bindings.menu(Source::Key(KeyCode::ArrowDown)), Some(Menu::Down));
    assert_eq!(bindings.menu(Source::Button(Button::South)), Some(Menu::Confirm));
    assert_eq!(bindings.control(Source::Button(Button::Start)), Some(Control::Pause));
}

#[test]
fn up_can_be_a_jump_key() {
    let (mut input, mut bindings) = (Input::default(), Bindings::default());
    bindings.up_jumps = true;
    input.take(Signal::Key(KeyCode::KeyW, true), &bindings);
    assert_eq!(input.buttons(), Buttons::UP | Buttons::JUMP);
}
