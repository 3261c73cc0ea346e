//! What the player holds during one tick.

use glam::IVec2;

bitflags::bitflags! {
    /// The buttons that the rules know. A replay names them in lower case.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Buttons: u16 {
        /// Runs left.
        const LEFT = 1;
        /// Runs right.
        const RIGHT = 1 << 1;
        /// Climbs.
        const UP = 1 << 2;
        /// Climbs down; with jump, drops through a one-way.
        const DOWN = 1 << 3;
        /// Jumps, higher while it is held.
        const JUMP = 1 << 4;
        /// Eats.
        const USE = 1 << 5;
        /// Puts food down.
        const DROP = 1 << 6;
        /// Gives up this life, and goes back to the last checkpoint.
        const RESPAWN = 1 << 7;
        /// Dashes, where the hero can.
        const DASH = 1 << 8;
        /// Strikes or shoots, where the hero can.
        const ATTACK = 1 << 9;
    }
}

impl Buttons {
    /// -1, 0 or 1 along each axis. Opposite directions cancel.
    pub(crate) fn direction(self) -> IVec2 {
        let held = |button| i32::from(self.contains(button));
        IVec2::new(held(Self::RIGHT) - held(Self::LEFT), held(Self::DOWN) - held(Self::UP))
    }
}
