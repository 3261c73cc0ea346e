//! Which moves a game has any use for, so that its help and its controls list no other.

use crate::input::Control;
use crate::kinds::{Kind, sign};
use crate::level::terrain::Plane;
use crate::level::{Game, Level};
use crate::world::Buttons;

/// Levels that are read before a screen opens. The rest follow, one a tick.
const AT_ONCE: usize = 16;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Moves: u8 {
        const CLIMB = 1;
        const DROP_THROUGH = 1 << 1;
        const DASH = 1 << 2;
        const ATTACK = 1 << 3;
        const TALK = 1 << 4;
        const EAT = 1 << 5;
        const JUMP = 1 << 6;
        /// Any way, seen from above.
        const WALK = 1 << 7;
    }
}

impl Moves {
    pub fn of(level: &Level) -> Self {
        let (terrain, buttons) = (&level.terrain, level.buttons());
        let has = |kind| !level.things.of_kind(kind).is_empty();
        let is_thin_floor =
            |cell| !terrain.is_empty(Plane::Ledge, cell) && terrain.is_empty(Plane::Ladder, cell);
        let is_ladder = |cell| !terrain.is_empty(Plane::Ladder, cell);
        let mut moves = Self::empty();
        moves.set(Self::CLIMB, has(Kind::Ladder) || terrain.occupied().any(is_ladder));
        moves.set(Self::DROP_THROUGH, has(Kind::OneWay) || terrain.occupied().any(is_thin_floor));
        if level.rules.movement.is_top_down {
            moves = Self::WALK;
        }
        moves.set(Self::JUMP, buttons.contains(Buttons::JUMP));
        moves.set(Self::DASH, buttons.contains(Buttons::DASH));
        moves.set(Self::ATTACK, buttons.contains(Buttons::ATTACK));
        moves.set(Self::TALK, sign::has_speakers(&level.things));
        moves.set(Self::EAT, buttons.contains(Buttons::DROP));
        moves
    }

    pub fn need(self, control: Control) -> bool {
        match control {
            Control::Jump => self.contains(Self::JUMP) || !self.contains(Self::WALK),
            Control::Dash => self.contains(Self::DASH),
            Control::Attack => self.contains(Self::ATTACK),
            Control::Use => self.intersects(Self::TALK | Self::EAT),
            Control::Drop => self.contains(Self::EAT),
            Control::Left
            | Control::Right
            | Control::Up
            | Control::Down
            | Control::Respawn
            | Control::Retry
            | Control::Pause => true,
        }
    }
}

/// The moves of the levels that have been read so far, which is only as they are asked for.
#[derive(Default)]
pub struct MovesUsed {
    found: Moves,
    levels_read: usize,
}

impl MovesUsed {
    pub fn found(&self) -> Moves {
        self.found
    }

    pub fn add(&mut self, level: &Level) {
        self.found |= Moves::of(level);
    }

    pub fn read_first(&mut self, game: &Game) {
        for _ in self.levels_read..AT_ONCE {
            self.read_next(game);
        }
    }

    pub fn read_next(&mut self, game: &Game) {
        let index = self.levels_read;
        if index >= game.levels.len() || self.found.is_all() || game.is_arriving(index) {
            return;
        }
        // A level that is broken says so when it is played.
        if let Ok(level) = game.unwatched().load(index) {
            self.add(&level);
        }
        self.levels_read += 1;
    }
}
