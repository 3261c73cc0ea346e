//! The pads that are plugged in, through `gilrs`.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{EventType, GamepadId, Gilrs};

use super::Signal;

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
                    Signal::Button(pad, button, true)
                }
                EventType::ButtonReleased(button, _) => Signal::Button(pad, button, false),
                EventType::AxisChanged(axis, value, _) => Signal::Axis(pad, axis, value),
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
