//! Makes levels from a seed: a row of obstacles, each built from where the last one ended.

use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::{IVec2, ivec2};

use super::sketch::Mark;
use super::{Sketch, Theme};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::level::chance;
use crate::prove::{self, Aim, Verdict};

const ROWS: i32 = 26;
/// The rows that the floor keeps between.
const FLOORS: RangeInclusive<i32> = 10..=21;
/// No obstacle is longer, with the rest after it.
const LONGEST: i32 = 26;
const ATTEMPTS: u64 = 20;
const CHECKPOINT_EVERY: i32 = 55;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub seed: u64,
    /// In tiles.
    pub length: i32,
    /// From 1 to 5.
    pub difficulty: i32,
    pub theme: Theme,
}

type Obstacle = fn(&mut Builder);

/// Each obstacle, with the least difficulty at which it appears.
const OBSTACLES: [(i32, Obstacle); 12] = [
    (1, Builder::hill),
    (1, Builder::gap),
    (1, Builder::steps),
    (1, Builder::tower),
    (1, Builder::patrol),
    (2, Builder::spring_wall),
    (2, Builder::spikes),
    (2, Builder::ferry),
    (2, Builder::locked_gate),
    (3, Builder::pillars),
    (3, Builder::crumbling_bridge),
    (4, Builder::guarded_gap),
];

/// A level that has been proven finishable, with every coin in reach. The prover is given an
/// amount of work and not of time, so the same recipe gives the same level on any machine.
pub fn generate(recipe: Recipe) -> Result<Option<Sketch>, Problem> {
    for attempt in 0..ATTEMPTS {
        let sketch = Builder::new(recipe, attempt).build();
        let mut work = 0..recipe.length * 4;
        let proof = prove::prove(
            &Arc::new(sketch.level(recipe.theme)?),
            Aim::GoalAndCoins,
            &[],
            &mut || work.next().is_some(),
        );
        if matches!(proof.verdict, Verdict::Finishable(_))
            && proof.unreached.is_empty()
            && proof.undecided.is_empty()
        {
            return Ok(Some(sketch));
        }
    }
    Ok(None)
}

struct Builder {
    sketch: Sketch,
    recipe: Recipe,
    seed: u64,
    rolls: u64,
    /// The next column to build, and the row of its floor.
    at: IVec2,
}

impl Builder {
    fn new(recipe: Recipe, attempt: u64) -> Self {
        let sketch = Sketch::new(ivec2(recipe.length, ROWS));
        Self { sketch, recipe, seed: chance(recipe.seed, attempt), rolls: 0, at: ivec2(0, 18) }
    }

    fn build(mut self) -> Sketch {
        self.put(2, 1, Kind::PlayerStart);
        self.floor(7);
        let obstacles: Vec<_> =
            OBSTACLES.iter().filter(|(least, _)| *least <= self.recipe.difficulty).collect();
        let (mut deck, mut checkpoint) = (Vec::new(), 0);
        while self.at.x + LONGEST < self.recipe.length {
            // Dealt like cards, so that each comes once before any comes twice.
            if deck.is_empty() {
                deck.clone_from(&obstacles);
            }
            let card = self.roll(0..=deck.len() as i32 - 1) as usize;
            deck.swap_remove(card).1(&mut self);
            if self.at.x - checkpoint > CHECKPOINT_EVERY {
                self.put(1, 1, Kind::Checkpoint);
                checkpoint = self.at.x;
            }
            let rest = self.roll(3..=7 - self.recipe.difficulty / 2);
            self.floor(rest);
        }
        let rest = self.recipe.length - self.at.x;
        self.coins(rest - 9, 1, 4);
        self.put(rest - 3, 1, Kind::Goal);
        self.floor(rest);
        self.sketch.properties.push(("title".into(), format!("Seed {}", self.recipe.seed)));
        self.sketch
    }

    fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.rolls += 1;
        range.start()
            + (chance(self.seed, self.rolls) % (range.end() - range.start() + 1).max(1) as u64)
                as i32
    }

    /// A size that grows with the difficulty, from `easy` up to `hard`.
    fn scaled(&mut self, easy: i32, hard: i32) -> i32 {
        let most = easy + (hard - easy) * self.recipe.difficulty / 5;
        self.roll((most - 1).max(easy)..=most)
    }

    /// `ahead` of the next column, and `up` from its floor.
    fn mark(&mut self, ahead: i32, up: i32, mark: Mark) {
        self.sketch.set(self.at + ivec2(ahead, -up), mark);
    }

    fn put(&mut self, ahead: i32, up: i32, kind: Kind) {
        self.mark(ahead, up, Mark::Is(kind));
    }

    fn row(&mut self, ahead: i32, up: i32, count: i32, mark: Mark) {
        (0..count).for_each(|more| self.mark(ahead + more, up, mark));
    }

    fn coins(&mut self, ahead: i32, up: i32, count: i32) {
        self.row(ahead, up, count, Mark::Is(Kind::Coin));
    }

    fn floor(&mut self, width: i32) {
        Rect::new(self.at.x, self.at.y, width, ROWS)
            .points()
            .for_each(|cell| self.sketch.set(cell, Mark::Is(Kind::Solid)));
        self.at.x += width;
    }

    /// Raises the floor by `rows`, as far as there is room.
    fn raise(&mut self, rows: i32) {
        self.at.y = (self.at.y - rows).clamp(*FLOORS.start(), *FLOORS.end());
    }

    fn hill(&mut self) {
        for _ in 0..self.roll(1..=3).min(self.at.y - FLOORS.start()) {
            self.mark(0, 1, Mark::SlopeUp);
            self.floor(1);
            self.raise(1);
        }
        let top = self.roll(2..=5);
        self.coins(0, 1, top);
        self.floor(top);
        for _ in 0..self.roll(2..=6).min(FLOORS.end() - self.at.y) {
            self.raise(-1);
            self.mark(0, 1, Mark::SlopeDown);
            self.floor(1);
        }
    }

    fn gap(&mut self) {
        let (width, rise) = (self.scaled(2, 5), self.roll(-2..=1));
        self.coins(0, 3, width);
        self.at.x += width;
        self.raise(rise);
    }

    fn guarded_gap(&mut self) {
        self.put(2, 6, Kind::Flyer);
        (1..6).for_each(|up| self.mark(2, up, Mark::Track));
        self.at.x += 4;
    }

    fn steps(&mut self) {
        let way = if self.at.y > 15 { 1 } else { -1 };
        for _ in 0..3 {
            let (rise, width) = (self.roll(1..=2), self.roll(2..=4));
            self.raise(way * rise);
            self.coins(width / 2, 2, 1);
            self.floor(width);
        }
    }

    fn tower(&mut self) {
        let height = self.roll(5..=6);
        (1..=height).for_each(|up| self.put(1, up, Kind::Ladder));
        self.floor(2);
        let floor = self.at.y;
        self.at.y -= height;
        self.floor(3);
        self.row(2, 0, 4, Mark::Is(Kind::OneWay));
        self.coins(2, 1, 4);
        self.at.y = floor;
        self.raise(-1);
        self.floor(6);
    }

    fn patrol(&mut self) {
        let width = self.roll(8..=12);
        self.raise(-1);
        self.row(2, 3, width - 4, Mark::Is(Kind::OneWay));
        self.coins(3, 4, width - 6);
        (0..self.scaled(1, 3)).for_each(|walker| self.put(2 + 3 * walker, 1, Kind::Walker));
        self.floor(width);
        self.raise(1);
    }

    fn spring_wall(&mut self) {
        self.put(1, 1, Kind::Spring);
        (3..=6).for_each(|up| self.coins(1, up, 1));
        self.floor(3);
        self.at.y -= 5;
        self.floor(4);
        self.raise(-4);
    }

    fn spikes(&mut self) {
        for _ in 0..self.roll(1..=2) {
            let width = self.scaled(1, 4);
            self.row(1, 1, width, Mark::Is(Kind::Hazard));
            self.coins(1, 4, width);
            self.floor(width + 4);
        }
    }

    fn ferry(&mut self) {
        let (width, deck) = (self.roll(10..=14), 5 - self.scaled(2, 3));
        self.row(0, 0, deck, Mark::Is(Kind::Mover));
        self.row(deck, 0, width - deck, Mark::Track);
        self.coins(width / 2 - 1, 2, 3);
        self.at.x += width;
    }

    fn locked_gate(&mut self) {
        self.row(1, 3, 3, Mark::Is(Kind::OneWay));
        self.row(0, 6, 2, Mark::Is(Kind::OneWay));
        self.put(0, 7, Kind::Key);
        (1..=self.at.y).for_each(|up| {
            self.row(8, up, 1, Mark::Is(if up < 3 { Kind::Door } else { Kind::Solid }))
        });
        self.floor(9);
    }

    fn pillars(&mut self) {
        for _ in 0..3 {
            let (gap, width, rise) = (self.scaled(2, 4), 4 - self.scaled(1, 3), self.roll(-1..=1));
            self.at.x += gap;
            self.raise(rise);
            self.coins(0, 2, 1);
            self.floor(width.min(2));
        }
    }

    fn crumbling_bridge(&mut self) {
        for _ in 0..3 {
            self.at.x += self.scaled(1, 3);
            self.row(0, 0, 2, Mark::Is(Kind::Crumble));
            self.coins(0, 2, 2);
            self.at.x += 2;
        }
        self.at.x += 1;
    }
}
