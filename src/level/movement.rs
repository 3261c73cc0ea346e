//! The numbers by which the hero runs, jumps and falls.

use glam::{IVec2, ivec2};

use super::property::{PropertyStack, of_maps};
use super::units::{CELL, Dots, FINE, Fines};
use crate::files::Problem;

#[derive(Debug)]
pub struct Movement {
    /// How many times its usual size the hero is.
    pub scale: f64,
    /// In dots.
    pub size: IVec2,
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
}

impl Movement {
    /// `width` and `height` are the hero's in tiles, before `scale`.
    pub fn read(
        given: &PropertyStack,
        [width, height]: [f64; 2],
        scale: f64,
    ) -> Result<Self, Problem> {
        let speed = |def| given.number(def).map(|tiles| Fines::from_tiles_a_second(tiles * scale));
        let length = |tiles: f64| Dots::from_tiles(tiles * scale);
        let run = speed(&of_maps::RUN_SPEED)?;
        // Gravity eases at the top, which adds about a tick to the rise.
        let rise = f64::from(given.ticks(&of_maps::JUMP_TIME)?.0 - 1);
        let jump_tiles = given.number(&of_maps::JUMP_HEIGHT)?;
        let jump_fines = jump_tiles * scale * f64::from(CELL * FINE);
        let gravity = Fines(((2.0 * jump_fines / (rise * rise)).round() as i32).max(1));
        Ok(Self {
            scale,
            size: ivec2(length(width).0, length(height).0),
            run,
            ground_grip: run / 6 + Fines(1),
            air_grip: run / 9 + Fines(1),
            gravity,
            jump: launch_speed(gravity, length(jump_tiles)),
            fall: speed(&of_maps::FALL_SPEED)?,
            climb: speed(&of_maps::CLIMB_SPEED)?,
            wall_slide: Fines::from_tiles_a_second(4.0 * scale),
            step: length(0.125),
            slip: length(0.25),
            graze: length(0.125),
        })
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
