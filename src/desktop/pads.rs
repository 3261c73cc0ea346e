//! The pads that are plugged in, through `gilrs`.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, EventType, GamepadId, Gilrs};

use crate::input::{PadAxis, PadButton, Signal};

pub struct Pads {
    gilrs: Gilrs,
    last_used: Option<GamepadId>,
    /// An effect stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    pub fn open() -> Option<Self> {
        Some(Self { gilrs: Gilrs::new().ok()?, last_used: None, rumbling: None })
    }

    pub fn next_signal(&mut self) -> Option<Signal> {
        loop {
            let event = self.gilrs.next_event()?;
            let pad = event.id.into();
            return Some(match event.event {
                EventType::ButtonPressed(button, _) => {
                    self.last_used = Some(event.id);
                    Signal::Button(pad, our_button(button), true)
                }
                EventType::ButtonReleased(button, _) => {
                    Signal::Button(pad, our_button(button), false)
                }
                EventType::AxisChanged(axis, value, _) => {
                    let Some(axis) = our_axis(axis) else { continue };
                    Signal::Axis(pad, axis, value)
                }
                EventType::Disconnected => Signal::Unplugged(pad),
                _ => continue,
            });
        }
    }

    /// Shakes the pad in use, if it can be shaken. `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        let length = Ticks::from_ms(60 + (strength * 160.0) as u32);
        let shake = BaseEffect {
            kind: BaseEffectType::Strong { magnitude: (strength * f32::from(u16::MAX)) as u16 },
            scheduling: Replay { play_for: length, ..Replay::default() },
            ..BaseEffect::default()
        };
        let mut builder = EffectBuilder::new();
        builder.add_effect(shake).repeat(Repeat::For(length)).gamepads(self.last_used.as_slice());
        self.rumbling = builder.finish(&mut self.gilrs).ok().filter(|effect| effect.play().is_ok());
    }
}

/// The two go by the same names.
fn our_button(button: gilrs::Button) -> PadButton {
    format!("{button:?}").parse().unwrap_or(PadButton::Unknown)
}

fn our_axis(axis: Axis) -> Option<PadAxis> {
    match axis {
        Axis::LeftStickX => Some(PadAxis::StickX),
        Axis::LeftStickY => Some(PadAxis::StickY),
        Axis::DPadX => Some(PadAxis::DPadX),
        Axis::DPadY => Some(PadAxis::DPadY),
        _ => None,
    }
}

#[test]
fn each_button_is_saved_under_the_name_that_gilrs_gives_it() {
    use strum::IntoEnumIterator;
    for button in PadButton::iter() {
        let theirs = serde_json::from_value(serde_json::json!(button)).unwrap();
        assert_eq!(our_button(theirs), button);
    }
}
