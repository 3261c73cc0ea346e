//! What happened during a tick. Sound, particles and traces are all made from these.

use glam::IVec2;

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub(crate) what: Happening,
    /// In dots.
    pub(crate) at: IVec2,
}

/// A trace names each in snake case, and so do the sound files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Happening {
    Jump,
    /// With the speed of the fall, in hundredths of the fastest.
    Land(u8),
    Coin(i32),
    Stomp(i32),
    Hurt,
    Death,
    Respawn,
    Checkpoint,
    Finish,
    Spring,
    Crumble,
    Bounce,
    Key,
    Door,
    Teleport,
    Sign,
    Pickup,
    Eat,
    Drop,
    /// Food was touched with every slot full.
    Refuse,
    Grow,
    Starve,
    /// With the chime's place in its row.
    Chime(u8),
    Wrong,
    Solved,
    Mount,
}

impl Event {
    /// Such as `jump`, `coin` or `death`.
    pub fn name(&self) -> &'static str {
        self.what.into()
    }
}
