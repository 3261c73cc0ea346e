//! Snakes, which the hero rides from cell to cell.

use std::collections::VecDeque;

use glam::{IVec2, ivec2};

use crate::geometry::Rect;
use crate::level::things::{Role, ThingId};
use crate::level::units::{CELL, FINE, cell_of, cell_rect};
use crate::world::surroundings::Surroundings;
use crate::world::{Body, Buttons, Happening, Stance, Tick};

/// Fines from one cell to the next.
const STRIDE: i32 = CELL * FINE;
/// Ticks after mounting in which a direction that was already held does not start it.
const SETTLE: u8 = 30;

/// One that has been mounted. The one that is ridden, or was last, is last in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub id: ThingId,
    /// From the cell that the head is entering, back to the tail.
    pub cells: VecDeque<IVec2>,
    /// Zero until it has moved.
    pub heading: IVec2,
    /// The way to go from the next cell; zero while it waits to be steered.
    pub steered: IVec2,
    /// How far the head has come into its cell.
    progress: i32,
    /// Cells that it has yet to grow.
    growth: u32,
    pub settling: u8,
}

impl Snake {
    /// The middle of each segment, head first, in dots.
    pub fn segments(&self) -> impl Iterator<Item = IVec2> {
        let behind = self.cells.iter().skip(1).chain(self.cells.back());
        let back = CELL - self.progress / FINE;
        self.cells
            .iter()
            .zip(behind)
            .map(move |(cell, from)| cell_rect(*cell).centre() + (from - cell) * back)
    }

    fn head(&self) -> IVec2 {
        self.segments().next().unwrap_or_default()
    }

    fn steer(&mut self, wanted: IVec2) {
        let turns = [ivec2(wanted.x, 0), ivec2(0, wanted.y)].into_iter();
        let allowed = turns.filter(|way| *way != IVec2::ZERO && *way != -self.heading);
        // Of two directions held, the one that is a turn is the one that is meant.
        if let Some(way) = allowed.min_by_key(|way| *way == self.heading)
            && (way != self.heading || self.steered == IVec2::ZERO)
        {
            self.steered = way;
        }
    }

    /// False if it ran into itself or into a cell that `is_wall`.
    fn slither(&mut self, speed: i32, is_wall: impl Fn(IVec2) -> bool) -> bool {
        self.progress += speed;
        if self.progress <= STRIDE {
            return true;
        }
        let next = self.cells[0] + self.steered;
        let staying = self.cells.len() - usize::from(self.growth == 0);
        if is_wall(next) || self.cells.iter().take(staying).any(|cell| *cell == next) {
            self.progress = STRIDE;
            return false;
        }
        self.cells.truncate(staying);
        self.cells.push_front(next);
        self.growth = self.growth.saturating_sub(1);
        (self.heading, self.progress) = (self.steered, self.progress - STRIDE);
        true
    }
}

impl Tick<'_> {
    /// Mounts a snake whose head has just been touched. True while one is touched or ridden.
    pub(super) fn touch_snakes(&mut self) -> bool {
        let (hero, things) = (self.world.hero.body.rect, &self.level.things);
        if self.world.hero.stance == Stance::Riding {
            return true;
        }
        let woken = &self.world.life.snakes;
        let seat = |snake: &Snake| Rect::at(snake.head() - hero.size() / 2, hero.size());
        let mut touched = woken.iter().find(|snake| seat(snake).overlaps(hero)).cloned();
        things.triggers.visit(hero, |id| {
            if matches!(things[id].role, Role::Snake { .. }) && woken.iter().all(|it| it.id != id) {
                let (cells, still) = ([cell_of(things[id].rect.centre())].into(), IVec2::ZERO);
                touched = Some(Snake {
                    id,
                    cells,
                    heading: still,
                    steered: still,
                    progress: STRIDE,
                    growth: 2,
                    settling: 0,
                });
            }
        });
        let Some(snake) = touched else { return false };
        if !self.world.contacts.snake && !self.world.is_blocked(seat(&snake)) {
            (self.world.hero.body, self.world.hero.stance) =
                (Body::new(seat(&snake)), Stance::Riding);
            self.tell(Happening::Mount, snake.head());
            let snakes = &mut self.life().snakes;
            snakes.retain(|other| other.id != snake.id);
            snakes.push(Snake { steered: IVec2::ZERO, settling: SETTLE, ..snake });
        }
        true
    }

    pub(in crate::world) fn ride_snake(&mut self, around: &Surroundings) {
        let (level, input) = (self.level, self.input);
        if input.pressed.contains(Buttons::JUMP) {
            self.world.hero.throw(level.rules.movement.jump, &level.rules.movement, true);
            return self.tell(Happening::Jump, self.world.hero.feet());
        }
        let size = level.rules.movement.size;
        let seat = |centre: IVec2| Rect::at(centre - size / 2, size);
        let Some(snake) = self.life().snakes.last_mut() else { return };
        let Role::Snake { speed } = level.things[snake.id].role else { return };
        snake.settling = snake.settling.saturating_sub(1);
        snake.steer(if snake.settling > 0 { input.pressed } else { input.held }.direction());
        let is_wall = |cell| {
            !level.terrain.cells.contains(cell) || around.is_blocked(seat(cell_rect(cell).centre()))
        };
        let lives = snake.steered == IVec2::ZERO || snake.slither(speed, is_wall);
        let (rect, way) = (seat(snake.head()), snake.heading.x);
        if !lives || around.is_blocked(rect) {
            return self.die();
        }
        let hero = &mut self.world.hero;
        hero.body.velocity = (rect.min - hero.body.rect.min) * FINE;
        hero.body.rect = rect;
        hero.facing = if way == 0 { hero.facing } else { way };
    }

    /// Grows the snake, if one is being ridden.
    pub(super) fn feed_snake(&mut self) {
        if self.world.hero.stance == Stance::Riding
            && let Some(snake) = self.life().snakes.last_mut()
        {
            snake.growth += 1;
        }
    }
}
