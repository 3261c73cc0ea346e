//! Snakes, which the hero rides from cell to cell.

use std::collections::VecDeque;

use glam::{IVec2, ivec2};

use super::api::{
    Activation, Anchor, Category, KindRules, KindState, Listed, LooseSprite, Row, TileState,
};
use crate::behaviours::flags::{self, WhenMeans};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::level::property::PropertyDef;
use crate::level::things::{ThingId, ThingReader};
use crate::level::units::{CELL, FINE, Fines, Ticks, cell_of, cell_rect};
use crate::world::event::{self, EventType, Feedback};
use crate::world::{Buttons, SearchKey, Stance, Step, Surroundings, World};

const SPEED: PropertyDef = PropertyDef::number(&["speed"], 6.0, 1.0..=20.0, "tiles a second");

const MOUNT: EventType = EventType::new("mount", |_| Feedback::SPARKLES);

/// From one cell to the next.
const STRIDE: Fines = Fines(CELL * FINE);
/// The time after mounting in which a direction that was already held does not start it.
const SETTLE: Ticks = Ticks(30);

const BODY: TileState = TileState::new(&["body"], "for each segment behind the head");

#[derive(Debug)]
pub struct Snake {
    speed: Fines,
}

#[derive(Clone, Debug, Default)]
pub struct Snakes {
    /// Those that have been mounted. The one that is ridden, or was last, is last.
    pub woken: Vec<SnakeBody>,
    /// Whether the hero was touching or riding one in the last tick.
    was_touched: bool,
}

#[derive(Clone, Debug)]
pub struct SnakeBody {
    id: ThingId,
    /// From the cell that the head is entering, back to the tail.
    pub cells: VecDeque<IVec2>,
    /// Zero until it has moved.
    heading: IVec2,
    /// The way to go from the next cell; zero while it waits to be steered.
    steered: IVec2,
    /// How far the head has come into its cell.
    progress: Fines,
    /// Cells that it has yet to grow.
    growth: u32,
    settling: Ticks,
}

impl KindRules for Snake {
    const ROW: Row = Row {
        class: "snake",
        letter: Some('~'),
        help: "Ridden over the grid. It grows as it eats and dies on a wall or itself; jump gets off.",
        properties: &[&SPEED, &flags::WHEN],
        words: "",
        hints: "snake",
        category: Category::Mechanism,
        is_block: false,
        activation: Activation::Touch,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&MOUNT],
    };

    const TILE_STATES: &[&TileState] = &[&BODY];

    type State = Snakes;

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        let speed = Fines::from_tiles_a_second(reader.properties.number(&SPEED)?);
        let fits_a_cell = reader.movement().size.max_element() <= CELL;
        Ok(fits_a_cell.then_some(Self { speed }))
    }

    fn ride(&self, around: &Surroundings, step: &mut Step) {
        let input = step.input;
        if input.pressed.contains(Buttons::JUMP) {
            step.world.player.throw_as_jump(step.movement);
            return step.emit(event::JUMP.at(step.world.player.feet()));
        }
        let size = step.world.player.rect().size();
        let Some(snake) = Self::state_mut(step.world).woken.last_mut() else { return };
        snake.settling.count_down();
        let buttons = if snake.settling.is_zero() { input.held } else { input.pressed };
        snake.steer(buttons.direction());
        let is_wall = |cell| {
            !around.terrain.fixed.cells.contains(cell)
                || around.is_blocked(seat(cell_rect(cell).centre(), size))
        };
        let lives = snake.steered == IVec2::ZERO || snake.slither(self.speed, is_wall);
        let (rect, way) = (seat(snake.head(), size), snake.heading.x);
        if !lives || around.is_blocked(rect) {
            return step.kill_hero();
        }
        step.world.player.carry_to(rect);
        step.world.player.face(IVec2::X * way);
    }

    /// Mounts a snake whose head has just been touched.
    fn after_touches(near: &[ThingId], step: &mut Step) {
        if step.level.things.of_kind(Self::KIND).is_empty() || step.world.player.is_riding() {
            return;
        }
        let touched = touched_snake(near, step);
        if touched.is_some() == Self::state(step.world).was_touched {
            return;
        }
        Self::state_mut(step.world).was_touched = touched.is_some();
        if let Some(snake) = touched {
            mount(snake, step);
        }
    }
}

/// The box of a hero of `size` who sits at `head`.
fn seat(head: IVec2, size: IVec2) -> Rect {
    Rect::at(head - size / 2, size)
}

fn touched_snake(near: &[ThingId], step: &Step) -> Option<SnakeBody> {
    let (hero, things) = (step.world.player.rect(), &step.level.things);
    let mut asleep = near.iter().filter(|id| Snake::of(&things[**id]).is_some());
    if let Some(&id) = asleep.rfind(|id| step.is_touching(**id)) {
        return Some(SnakeBody::asleep(id, cell_of(things[id].rect.centre())));
    }
    let mut woken = Snake::state(step.world).woken.iter();
    woken.find(|snake| seat(snake.head(), hero.size()).overlaps(hero)).cloned()
}

fn mount(snake: SnakeBody, step: &mut Step) {
    let seat = seat(snake.head(), step.world.player.rect().size());
    if step.world.is_blocked(seat) {
        return;
    }
    step.world.player.appear_at(seat, Stance::Riding(snake.id));
    step.world.things.send_away(snake.id);
    step.emit(MOUNT.at(snake.head()));
    // The search cannot tell tails apart, so in an easier level there is none to run into.
    let growth = if step.world.is_eased() { 0 } else { snake.growth };
    let woken = &mut Snake::state_mut(step.world).woken;
    woken.retain(|other| other.id != snake.id);
    woken.push(SnakeBody { steered: IVec2::ZERO, settling: SETTLE, growth, ..snake });
}

/// Grows the snake, if one is being ridden.
pub fn feed(step: &mut Step) {
    if step.world.player.is_riding()
        && !step.world.is_eased()
        && let Some(snake) = Snake::state_mut(step.world).woken.last_mut()
    {
        snake.growth += 1;
    }
}

impl SnakeBody {
    fn asleep(id: ThingId, cell: IVec2) -> Self {
        Self {
            id,
            cells: [cell].into(),
            heading: IVec2::ZERO,
            steered: IVec2::ZERO,
            progress: STRIDE,
            growth: 2,
            settling: Ticks::ZERO,
        }
    }

    /// The middle of each segment, head first, in dots.
    fn segments(&self) -> impl Iterator<Item = IVec2> {
        let behind = self.cells.iter().skip(1).chain(self.cells.back());
        let back = CELL - self.progress.dots().0;
        let pairs = self.cells.iter().zip(behind);
        pairs.map(move |(cell, from)| cell_rect(*cell).centre() + (from - cell) * back)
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
    fn slither(&mut self, speed: Fines, is_wall: impl Fn(IVec2) -> bool) -> bool {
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
        self.heading = self.steered;
        self.progress -= STRIDE;
        true
    }
}

impl KindState for Snakes {
    fn search_key(&self, world: &World, key: &mut SearchKey) {
        let Self { woken, was_touched: _ } = self;
        let Some(ridden) = woken.last().filter(|_| world.player.is_riding()) else { return };
        // The hero's place is the head's. Its tail is left out, or no search would end.
        let SnakeBody { heading, steered, settling, id: _, cells: _, progress: _, growth: _ } =
            ridden;
        // It can be steered anew on any tick, so only whether it has started counts.
        key.add_pose((heading, *steered == IVec2::ZERO, settling.is_zero()));
        // It starts only once it has settled.
        key.add_timing(());
    }

    fn forget_contacts(&mut self) {
        self.was_touched = false;
    }

    fn loose_sprites(&self, sprites: &mut Vec<LooseSprite>) {
        for snake in &self.woken {
            let tail_first = snake.segments().collect::<Vec<_>>().into_iter().enumerate().rev();
            sprites.extend(tail_first.map(|(number, centre)| LooseSprite {
                source: snake.id,
                kind: Snake::KIND,
                number: Some(number),
                state: (number > 0).then_some(&BODY),
                centre,
                heading: if number == 0 { snake.heading } else { IVec2::ZERO },
            }));
        }
    }
}
