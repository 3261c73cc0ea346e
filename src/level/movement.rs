//! The numbers by which the hero runs, jumps and falls, and which other moves it has.

use glam::{IVec2, ivec2};

use super::property::of_maps::{self, OF_THE_HERO};
use super::property::{PropertyDef, PropertyStack};
use super::units::{CELL, Dots, FINE, Fines, Ticks};
use crate::files::Problem;

/// A hero that is made taller grows no wider than this many tiles, and so fits the same gaps.
const WIDEST: f64 = 0.7;
const NARROWEST: f64 = 0.4;
/// In tiles a second. The usual run is too fast to steer between trees.
const TOP_DOWN_SPEED: f64 = 6.0;

/// In the order of the words that `attack` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    None,
    Melee,
    Shoot,
}

/// A value for each of `OF_THE_HERO` that it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Powers([Option<f64>; OF_THE_HERO.len()]);

impl Powers {
    pub fn read(given: &PropertyStack) -> Result<Self, Problem> {
        let mut powers = Self::default();
        for (def, value) in OF_THE_HERO.iter().zip(&mut powers.0) {
            if given.is_given(def) {
                *value = Some(given.value(def)?);
            }
        }
        Ok(powers)
    }

    /// `value` is as `PropertyStack::value` gives it.
    pub fn only(def: &PropertyDef, value: f64) -> Self {
        Self(OF_THE_HERO.map(|other| (other.name() == def.name()).then_some(value)))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// What it makes of `def`, or else the default.
    pub fn get(&self, def: &PropertyDef) -> f64 {
        self.given(def).unwrap_or_else(|| PropertyStack::default().value(def).unwrap_or_default())
    }

    fn given(&self, def: &PropertyDef) -> Option<f64> {
        self.0[OF_THE_HERO.iter().position(|other| other.name() == def.name())?]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Movement {
    /// What the rest is worked out from, with the width and height in tiles that its art suggests.
    powers: Powers,
    usual_size: [f64; 2],
    /// How many times its usual size the hero is.
    pub scale: f64,
    /// In dots.
    pub size: IVec2,
    /// Its size as it is drawn. Seen from above, its body is only the ground that it stands on.
    pub stature: IVec2,
    pub is_top_down: bool,
    pub run: Fines,
    /// How much its speed may change in a tick.
    pub ground_grip: Fines,
    pub air_grip: Fines,
    pub gravity: Fines,
    pub jump: Fines,
    pub fall: Fines,
    pub climb: Fines,
    pub wall_slide: Fines,
    /// The highest lip that is walked over.
    pub step: Dots,
    /// How far a head slides aside to get past a corner.
    pub slip: Dots,
    /// How deep a hazard or an enemy must cut before it counts.
    pub graze: Dots,
    pub wall_jump: bool,
    pub air_jumps: u8,
    pub can_dash: bool,
    pub attack: Attack,
}

impl Movement {
    /// `usual_size` is the hero's width and height in tiles, before `scale`.
    pub fn new(powers: Powers, usual_size: [f64; 2], scale: f64) -> Self {
        let speed = |def| Fines::from_tiles_a_second(powers.get(def) * scale);
        let length = |tiles: f64| Dots::from_tiles(tiles * scale);
        let run = speed(&of_maps::RUN_SPEED);
        // Gravity eases at the top, which adds about a tick to the rise.
        let rise = f64::from(Ticks::from_seconds(powers.get(&of_maps::JUMP_TIME)).0 - 1);
        let jump_tiles = powers.get(&of_maps::JUMP_HEIGHT);
        let jump_fines = jump_tiles * scale * f64::from(CELL * FINE);
        let gravity = Fines(((2.0 * jump_fines / (rise * rise)).round() as i32).max(1));
        let [mut width, mut height] = usual_size.map(|tiles| tiles * scale);
        let asked = powers.get(&of_maps::HERO_HEIGHT);
        if asked != Powers::default().get(&of_maps::HERO_HEIGHT) {
            width = (width * asked / height).clamp(NARROWEST * scale, width.max(WIDEST * scale));
            height = asked.max(NARROWEST * scale);
        }
        let size = ivec2(Dots::from_tiles(width).0, Dots::from_tiles(height).0);
        Self {
            powers,
            usual_size,
            scale,
            size,
            stature: size,
            is_top_down: false,
            run,
            ground_grip: run / 6 + Fines(1),
            air_grip: run / 9 + Fines(1),
            gravity,
            jump: launch_speed(gravity, length(jump_tiles)),
            fall: speed(&of_maps::FALL_SPEED),
            climb: speed(&of_maps::CLIMB_SPEED),
            wall_slide: Fines::from_tiles_a_second(4.0 * scale),
            step: length(0.125),
            slip: length(0.25),
            graze: length(0.125),
            wall_jump: powers.get(&of_maps::WALL_JUMP) != 0.0,
            air_jumps: powers.get(&of_maps::AIR_JUMPS) as u8,
            can_dash: powers.get(&of_maps::DASH) != 0.0,
            attack: [Attack::None, Attack::Melee, Attack::Shoot]
                [powers.get(&of_maps::ATTACK) as usize],
        }
    }

    pub fn top_down(self) -> Self {
        let speed = self.powers.given(&of_maps::RUN_SPEED).unwrap_or(TOP_DOWN_SPEED);
        let size = ivec2(self.size.x, self.size.min_element());
        Self { is_top_down: true, size, run: self.tiles_a_second(speed), ..self }
    }

    /// As it is once `gained` has changed it.
    pub fn with(&self, gained: &Powers) -> Self {
        let powers = Powers(std::array::from_fn(|place| gained.0[place].or(self.powers.0[place])));
        let movement = Self::new(powers, self.usual_size, self.scale);
        if self.is_top_down { movement.top_down() } else { movement }
    }

    /// Its value of one of `OF_THE_HERO`.
    pub fn value(&self, def: &PropertyDef) -> f64 {
        self.powers.get(def)
    }

    /// Equal for equal movements.
    pub fn key(&self) -> impl std::hash::Hash {
        (
            self.size,
            [self.run, self.gravity, self.jump, self.fall, self.climb],
            [self.wall_jump, self.can_dash],
            self.air_jumps,
            self.attack as u8,
        )
    }

    /// A speed that grows with the hero.
    pub fn tiles_a_second(&self, tiles: f64) -> Fines {
        Fines::from_tiles_a_second(tiles * self.scale)
    }

    /// The upward speed that carries a body to `height`.
    pub fn launch(&self, height: Dots) -> Fines {
        launch_speed(self.gravity, height)
    }

    /// `speed`, after a tick of falling.
    pub fn pull_down(&self, speed: Fines) -> Fines {
        (speed + self.gravity).min(self.fall)
    }

    /// A length that grows with the hero.
    pub fn tiles(&self, tiles: f64) -> Dots {
        Dots::from_tiles(tiles * self.scale)
    }
}

fn launch_speed(gravity: Fines, height: Dots) -> Fines {
    let gravity = i64::from(gravity.0);
    let speed = (2 * gravity * i64::from(height.0.max(0)) * i64::from(FINE)).isqrt();
    // The first tick goes by at full speed, which is worth half a tick of gravity.
    Fines((speed - gravity / 2).clamp(1, 1 << 20) as i32)
}
