//! Grabbing and climbing ladders.

use glam::{IVec2, ivec2};

use super::controller::{Controller, Stance};
use crate::geometry::Rect;
use crate::level::movement::Movement;
use crate::level::terrain::{Plane, TerrainView};
use crate::level::units::{CELL, Dots, Ticks, Velocity};
use crate::world::surroundings::Surroundings;

/// Whether a body at `rect` has a ladder behind the middle half of it.
fn holds(terrain: &TerrainView, rect: Rect) -> bool {
    terrain.touches(Plane::Ladder, rect.grown(ivec2(-rect.size().x / 4, 0)))
}

/// Whether a ladder goes on under a body at `rect`. At a hole's edge the body is still on the
/// floor, so this looks under its middle alone.
fn leads_down(around: &Surroundings, rect: Rect) -> bool {
    let under = Rect::at(rect.feet(), IVec2::ONE);
    around.terrain.touches(Plane::Ladder, under) && !around.is_blocked(under)
}

impl Controller {
    pub(super) fn grab_ladder(&mut self, direction: IVec2, around: &Surroundings) {
        let rect = self.body.rect;
        if !self.timers.off_ladder.is_zero() && !holds(&around.terrain, rect) {
            self.timers.off_ladder = Ticks::ZERO;
        }
        if self.stance == Stance::Ladder
            || direction.y == 0
            || !self.timers.off_ladder.is_zero()
            || !self.timers.stunned.is_zero()
        {
            return;
        }
        let grabs = if direction.y > 0 && self.stance == Stance::Ground {
            leads_down(around, rect)
        } else {
            holds(&around.terrain, rect)
        };
        if grabs {
            self.stance = Stance::Ladder;
            self.is_jumping = false;
            self.body.stop_x();
            self.body.stop_y();
        }
    }

    /// How far to climb to be level with a passage that the hero is pushing at the edge of.
    fn towards_opening(&self, way: i32, around: &Surroundings) -> i32 {
        let rect = self.body.rect;
        let mut shifts = (1..=rect.size().y / 2).flat_map(|dots| [-dots, dots]);
        shifts.find(|dots| !around.is_blocked(rect.moved(ivec2(way, *dots)))).unwrap_or(0)
    }

    pub(super) fn climb(&mut self, direction: IVec2, movement: &Movement, around: &Surroundings) {
        let terrain = &around.terrain;
        self.face(direction.x);
        self.body.velocity = Velocity::towards(direction, movement.climb);
        let aside = self.body.take_dots_x();
        let Dots(mut along) = self.body.take_dots_y();
        if direction.y == 0 {
            if !self.body.slide(aside, around, movement.step) {
                along =
                    self.towards_opening(direction.x, around).clamp(-aside.0.abs(), aside.0.abs());
            }
        } else {
            self.body.stop_x();
            let pace = movement.step.0.max(2);
            let off_centre = ladder_middle(terrain, self.body.rect) - self.body.rect.centre().x;
            self.body.push(ivec2(off_centre.clamp(-pace, pace), 0), around);
        }
        let ends = |from: Rect, to: Rect| {
            let goes_on = holds(terrain, to.sole());
            around.is_blocked(to)
                || if along < 0 { !holds(terrain, from) } else { around.supports(from) && !goes_on }
        };
        self.body.creep(ivec2(0, along), ends);

        let rect = self.body.rect;
        let lets_go = if direction.y > 0 {
            !leads_down(around, rect) && (around.supports(rect) || !holds(terrain, rect))
        } else {
            !holds(terrain, rect)
        };
        if lets_go {
            self.body.stop_y();
            self.stance = if around.supports(rect) { Stance::Ground } else { Stance::Air };
        }
    }
}

/// The x of the middle of the ladder nearest to `rect`. A wide one counts as several side by side.
fn ladder_middle(terrain: &TerrainView, rect: Rect) -> i32 {
    let is_ladder =
        |x: &i32| terrain.touches(Plane::Ladder, Rect::new(*x, rect.min.y, 1, rect.size().y + 1));
    let middle = rect.centre().x;
    let mut nearby = (0..=rect.size().x / 2).flat_map(|apart| [middle + apart, middle - apart]);
    let Some(start) = nearby.find(is_ladder) else { return middle };
    let cell_middle = start.div_euclid(CELL) * CELL + CELL / 2;
    // Most ladders are tiles, and three probes find those.
    let [left, right] = [cell_middle - CELL / 2, cell_middle + CELL / 2 - 1];
    if is_ladder(&left) && is_ladder(&right) && !(is_ladder(&(left - 1)) ^ is_ladder(&(right + 1)))
    {
        return cell_middle;
    }
    let widest = 3 * CELL / 2;
    let extent = |way: i32| {
        (1..=widest).take_while(|apart| is_ladder(&(start + way * apart))).count() as i32
    };
    let (back, on) = (extent(-1), extent(1));
    if back + on >= widest { cell_middle } else { start + (on + 1 - back).div_euclid(2) }
}
