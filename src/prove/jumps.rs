//! Flights: what the hero does between one footing and the next.

use glam::IVec2;

use crate::geometry::Rect;
use crate::world::{Buttons, Event, Status, World, event, player};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Moves: u8 {
        const JUMP = 1;
        const AIR_JUMP = 2;
        const DASH = 4;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Flight {
    /// The hero's feet where it last had footing.
    pub from: IVec2,
    pub moves: Moves,
}

/// Flights that a search is not to make.
#[derive(Clone, Copy, Debug)]
pub struct Ban {
    pub from: Rect,
    pub to: Rect,
    pub moves: Moves,
}

impl Moves {
    pub fn of(events: &[Event]) -> Self {
        let mut moves = Self::empty();
        for (what, one) in [
            (&event::JUMP, Self::JUMP),
            (&event::AIR_JUMP, Self::AIR_JUMP),
            (&player::DASH, Self::DASH),
        ] {
            moves.set(one, events.iter().any(|event| event.is(what)));
        }
        moves
    }

    pub fn button(self) -> Buttons {
        if self.contains(Self::DASH) { Buttons::DASH } else { Buttons::JUMP }
    }
}

impl Flight {
    /// Takes in one tick. Returns the flight that has just ended, if a press made it.
    pub fn advance(&mut self, world: &World, events: &[Event]) -> Option<Self> {
        self.moves |= Moves::of(events);
        if !world.player.has_footing() && world.status() != Status::Finished {
            return None;
        }
        let ended =
            std::mem::replace(self, Self { from: world.player.feet(), moves: Moves::empty() });
        (!ended.moves.is_empty()).then_some(ended)
    }
}

impl Ban {
    pub fn forbids(&self, flight: Flight, landing: IVec2) -> bool {
        self.moves == flight.moves && self.from.contains(flight.from) && self.to.contains(landing)
    }
}
