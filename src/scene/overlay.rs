//! What the rules see, drawn over the art for an author: terrain, boxes, paths and the jump's arc.

use glam::{DVec2, IVec2};

use super::theme::Tone;
use super::ui::{Align, LINE, Ui};
use super::{Stage, View};
use crate::geometry::Rect;
use crate::kinds::api::Landmark;
use crate::level::Level;
use crate::level::terrain::{Plane, Terrain};
use crate::level::things::Solidity;
use crate::level::units::{CELL, CELL_SHIFT};
use crate::level::wiring::{ConditionId, FlagId};
use crate::map::Colour;
use crate::paint::Canvas;
use crate::palette;
use crate::prove::{Proof, Verdict};
use crate::world::{Buttons, Stance, World};

const PLANES: [(Plane, Colour, f64); 5] = [
    (Plane::Water, palette::VIOLET, 0.25),
    (Plane::Solid, palette::SKY, 0.4),
    (Plane::Ladder, palette::GREEN, 0.4),
    (Plane::Hazard, palette::RED, 0.6),
    (Plane::Ledge, palette::YELLOW, 1.0),
];

/// More would hide the level.
const MOST_WIRES: usize = 300;

/// Draws in dots.
pub struct Pen<'a> {
    pub canvas: &'a mut Canvas,
    pub level: &'a Level,
    pub view: View,
}

impl Pen<'_> {
    fn point(&self, dots: IVec2) -> DVec2 {
        self.view.to_screen(self.level.scale().pixels(dots))
    }

    fn pixels(&self, dots: Rect) -> Rect {
        let rect =
            self.level.scale().area(dots).map(|corner| self.view.to_screen(corner)).rounded();
        Rect { max: rect.max.max(rect.min + 1), ..rect }
    }

    fn thickness(&self) -> i32 {
        (self.level.map.tile_size.y * self.view.zoom / 24.0).clamp(1.0, 4.0).round() as i32
    }

    pub fn cells_in_view(&self) -> Rect {
        self.level.scale().rect(self.view.area()).coarse(CELL_SHIFT).clip(self.level.terrain.cells)
    }

    pub fn fill(&mut self, dots: Rect, colour: Colour) {
        self.canvas.fill(self.pixels(dots), colour);
    }

    fn frame(&mut self, dots: Rect, colour: Colour) {
        self.canvas.frame(self.pixels(dots), self.thickness(), colour);
    }

    /// A line through `points`, broken where the hero would have teleported.
    fn route(&mut self, points: &[IVec2], colour: Colour) {
        for (width, colour) in [(self.thickness() + 2, palette::INK), (self.thickness(), colour)] {
            for pair in
                points.windows(2).filter(|pair| (pair[0] - pair[1]).abs().max_element() < 4 * CELL)
            {
                self.canvas.line(self.point(pair[0]), self.point(pair[1]), width, colour);
            }
        }
    }

    fn ring(&mut self, around: Rect, colour: Colour) {
        let radius = f64::from(around.size().max_element().min(3 * CELL)) * 0.7 + 6.0;
        let angles = (0..=24).map(|step| f64::from(step) * std::f64::consts::TAU / 24.0);
        let points: Vec<IVec2> = angles
            .map(|it| around.centre() + (DVec2::from_angle(it) * radius).as_ivec2())
            .collect();
        self.route(&points, colour);
    }

    /// The route or, with none, a ring where the hero came closest; rings round missed coins and
    /// the tightest press; and a cross on each trap.
    pub fn verdict(&mut self, proof: &Proof) {
        match (&proof.verdict, proof.closest) {
            (Verdict::Finishable(route), _) => self.route(&route.path, palette::WHITE),
            (_, Some(feet)) => self.ring(Rect::standing(feet, IVec2::splat(CELL)), palette::WHITE),
            _ => {}
        }
        if let Ok(Some(tightest)) = proof.tightest {
            self.ring(Rect::standing(tightest.feet, IVec2::splat(CELL)), palette::ORANGE);
        }
        for trap in proof.traps.iter().flatten() {
            let Rect { min, max } = Rect::standing(trap.feet, IVec2::splat(CELL));
            self.route(&[min, max], palette::RED);
            self.route(&[IVec2::new(min.x, max.y), IVec2::new(max.x, min.y)], palette::RED);
        }
        for (coins, colour) in
            [(&proof.unreached, palette::RED), (&proof.undecided, palette::YELLOW)]
        {
            for id in coins {
                self.ring(self.level.things[*id].rect, colour);
            }
        }
    }

    fn terrain(&mut self, terrain: &Terrain) {
        for cell in self.cells_in_view().points() {
            for (plane, colour, opacity) in
                PLANES.into_iter().filter(|it| !terrain.is_empty(it.0, cell))
            {
                let mut top = 0;
                for alike in terrain.dots(plane, cell).chunk_by(|a, b| a == b) {
                    let mut bits = u64::from(alike[0]);
                    while bits != 0 {
                        let left = bits.trailing_zeros();
                        let width = (bits >> left).trailing_ones();
                        bits &= u64::MAX << (left + width);
                        let run = Rect::new(left as i32, top, width as i32, alike.len() as i32);
                        self.fill(run.moved(cell * CELL), colour.faded(opacity));
                    }
                    top += alike.len() as i32;
                }
            }
        }
    }

    /// A box, which lights up while the hero touches it.
    fn hit_box(&mut self, rect: Rect, hero: Rect, colour: Colour) {
        if rect.overlaps(hero.grown(IVec2::ONE)) {
            self.fill(rect, palette::WHITE.faded(0.6));
        }
        self.frame(rect, colour);
    }

    fn things(&mut self, world: &World) {
        let (things, hero) = (&self.level.things, world.player.rect());
        for id in things.by_place.find(self.level.scale().rect(self.view.area())) {
            let thing = &things[id];
            if thing.data.is_none() || world.is_gone(id) || world.things.actor(id).is_some() {
                continue;
            }
            let colour = if thing.harm.is_some() {
                palette::RED
            } else if thing.solidity != Solidity::None {
                palette::SKY
            } else {
                palette::VIOLET
            };
            self.hit_box(world.rect_of(id), hero, colour);
            let mut lines: Vec<Vec<IVec2>> = Vec::new();
            for track in thing.motion.tracks() {
                lines.push(track.points().map(|point| thing.rect.centre() + point).collect());
            }
            if let Some(Landmark::Shortcut(exit)) = thing.landmark() {
                lines.push(vec![thing.rect.centre(), exit]);
            }
            for pair in lines.iter().flat_map(|line| line.windows(2)) {
                self.canvas.line(
                    self.point(pair[0]),
                    self.point(pair[1]),
                    self.thickness(),
                    palette::ORANGE,
                );
            }
        }
        for actor in world.things.actors() {
            self.hit_box(actor.body.rect, hero, palette::RED);
        }
        for block in world.things.loose_blocks() {
            self.hit_box(block.body.rect, hero, palette::SKY);
        }
        for shot in world.things.shots() {
            self.frame(shot.body.rect, palette::RED);
        }
        self.frame(hero, palette::WHITE);
        self.frame(world.player.core(world.movement()), palette::PINK);
    }

    /// A line from whatever sets a flag to whatever reads it: green while it is on.
    fn wires(&mut self, world: &World) {
        let (level, wiring) = (self.level, &self.level.wiring);
        if wiring.flags.is_empty() {
            return;
        }
        let mut readers: Vec<Option<Rect>> = vec![None; wiring.conditions.len()];
        let mut setters = Vec::new();
        let mut add_reader = |condition: Option<ConditionId>, rect| {
            if let Some(condition) = condition {
                readers[condition.0 as usize].get_or_insert(rect);
            }
        };
        for overlay in &level.terrain.overlays {
            add_reader(overlay.behaviour.presence, overlay.bounds);
        }
        for (id, thing) in level.things.iter() {
            let place =
                || world.things.actor(id).map_or(world.rect_of(id), |actor| actor.body.rect);
            if thing.presence.or(thing.clock).is_some() {
                add_reader(thing.presence, place());
                add_reader(thing.clock, place());
            }
            let phases = thing.enemy.iter().flat_map(|enemy| &enemy.phases);
            let flags = thing.sets.iter().chain(phases.flat_map(|phase| &phase.sets));
            setters.extend(flags.map(|flag| (*flag, place().centre())));
        }
        let seen = level.scale().rect(self.view.area());
        let wires = setters.iter().flat_map(|(flag, from)| {
            let to = wiring[*flag].readers.iter().filter_map(|id| readers[id.0 as usize]);
            to.map(move |to| (*flag, *from, to))
        });
        let in_view =
            wires.filter(|(_, from, to)| Rect::at(*from, IVec2::ONE).union(*to).overlaps(seen));
        for (flag, from, to) in in_view.take(MOST_WIRES) {
            let colour =
                if world.things.flags().is_on(flag) { palette::GREEN } else { palette::GREY };
            self.line(from, to.centre(), colour);
            self.frame(to, colour);
        }
    }

    fn line(&mut self, from: IVec2, to: IVec2, colour: Colour) {
        self.canvas.line(self.point(from), self.point(to), self.thickness() + 2, palette::INK);
        self.canvas.line(self.point(from), self.point(to), self.thickness(), colour);
    }

    /// Where a full running jump from here would go, by the rules themselves.
    fn jump_arc(&mut self, world: &World) {
        let mut trial = world.clone();
        let way = if trial.player.facing() < 0 { Buttons::LEFT } else { Buttons::RIGHT };
        trial.player.run_up(world.movement());
        let mut points = vec![trial.player.feet()];
        while points.len() < 120 && (points.len() == 1 || trial.player.stance() == Stance::Air) {
            trial.step(way | Buttons::JUMP, &mut Vec::new());
            points.push(trial.player.feet());
        }
        self.route(&points, palette::WHITE);
    }
}

pub fn draw(canvas: &mut Canvas, stage: &Stage, world: &World, view: View) {
    let mut pen = Pen { canvas, level: &world.level, view };
    let terrain = world.terrain_within(&world.level, world.level.scale().rect(view.area()));
    pen.terrain(terrain.fixed);
    for overlay in terrain.overlays {
        pen.terrain(&overlay.terrain);
    }
    pen.things(world);
    pen.wires(world);
    if world.player.stance() == Stance::Ground {
        pen.jump_arc(world);
    }
    let margins =
        stage.camera.window(world, view.area().size()).map(|share| share * view.size.as_dvec2());
    pen.canvas.frame(margins.rounded().grown(IVec2::ONE), 1, palette::YELLOW);
}

/// Lists the level's flags down the left of the screen, those that are on first.
pub fn list_flags(ui: &mut Ui, world: &World) {
    let flags = world
        .level
        .wiring
        .flags
        .iter()
        .zip((0..).map(FlagId))
        .filter(|(it, _)| !it.name.is_empty());
    let mut flags: Vec<_> =
        flags.map(|(flag, id)| (!world.things.flags().is_on(id), &flag.name)).collect();
    flags.sort_unstable();
    let rows = (ui.size.y / LINE - 8).max(1);
    for ((is_off, name), row) in flags.iter().zip(0..rows) {
        let (state, colour) = if *is_off { ("off", Tone::Muted) } else { ("on", Tone::Good) };
        let line = format!("{} {state}", ui.fit(name, 100));
        ui.outlined(&line, IVec2::new(6, (3 + row) * LINE), Align::Left, 1, colour);
    }
}
