//! Draws the things in view, each where it is and in the state that it is in.

use glam::{DAffine2, DVec2, IVec2, dvec2};

use super::{looks, mirror, scaled_about, sink};
use crate::geometry::{Area, Rect};
use crate::level::Kind;
use crate::level::things::{Role, Thing, ThingId};
use crate::level::units::{CELL, cell_rect};
use crate::map::{Colour, Flip, Shape, Tile};
use crate::paint::{Brush, Canvas};
use crate::scene::{Kit, View, palette};
use crate::world::{Creature, Status, World};

/// A moment between two ticks.
#[derive(Clone, Copy)]
pub struct Troupe<'a> {
    pub before: &'a World,
    pub world: &'a World,
    /// From 0 at `before` to 1 at `world`.
    pub blend: f64,
    pub millis: u64,
    /// The middles of things that were set off just now.
    pub sprung: &'a [IVec2],
    pub kit: &'a Kit,
    pub view: View,
}

fn awake(world: &World, id: ThingId) -> Option<&Creature> {
    let index = world.creatures.binary_search_by_key(&id, |creature| creature.id).ok()?;
    Some(&world.creatures[index])
}

impl Troupe<'_> {
    /// The things that may be in view, in drawing order.
    pub fn in_view(&self) -> Vec<ThingId> {
        let level = &self.world.level;
        // Art may reach well past the box that a thing touches with.
        let seen = level
            .scale()
            .rect(self.view.area())
            .grown(IVec2::splat((f64::from(3 * CELL) * level.rules.movement.scale) as i32));
        let mut ids = level.things.by_place.find(seen);
        ids.extend(
            self.world.creatures.iter().filter(|it| it.body.rect.overlaps(seen)).map(|it| it.id),
        );
        ids.sort_unstable();
        ids.dedup();
        ids.retain(|id| {
            !self.world.is_gone(*id) && self.world.life.snakes.iter().all(|snake| snake.id != *id)
        });
        ids
    }

    /// The bottom right corner of a thing's box in `world`, in dots.
    fn corner(world: &World, id: ThingId) -> IVec2 {
        match awake(world, id) {
            Some(it) if it.on_ground => it.body.rect.max + IVec2::Y * sink(world, it.body.rect),
            Some(it) => it.body.rect.max,
            None => world.level.things[id].rect_at(world.tick).max,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, id: ThingId) {
        let (world, level) = (self.world, &self.world.level);
        let (thing, item) = (&level.things[id], level.item(level.things[id].origin));
        let shown = item.layer.style.visible && item.object.is_none_or(|object| object.visible);
        if !shown && !thing.kind.is_enemy() {
            return;
        }
        if let Some(shape) =
            item.object.filter(|_| thing.kind.is_terrain() && matches!(thing.role, Role::Inert))
            && (shape.rotation != 0.0 || !matches!(shape.shape, Shape::Rectangle))
        {
            let mut points = shape.outline();
            points.extend(
                points.first().copied().filter(|_| !matches!(shape.shape, Shape::Polyline(_))),
            );
            let colour = if thing.kind == Kind::Hazard { palette::RED } else { palette::ORANGE };
            let at = |point: DVec2| self.view.to_screen(point + item.layer.style.offset);
            let width = (level.map.tile_size.y * self.view.zoom / 8.0).ceil() as i32;
            return points
                .windows(2)
                .for_each(|pair| canvas.line(at(pair[0]), at(pair[1]), width, colour));
        }

        let (from, to) = (Self::corner(self.before, id), Self::corner(world, id));
        let has_jumped = (to - from).abs().max_element() > 2 * CELL;
        let corner = from.as_dvec2().lerp(to.as_dvec2(), if has_jumped { 1.0 } else { self.blend });
        let shift =
            (corner + self.tremble(id, thing) - thing.placed.max.as_dvec2()) / level.scale().0;
        let way =
            awake(world, id).map_or_else(|| flight(thing, world.tick), |it| it.body.velocity.x);
        let drawn_left = item.stamp.is_some_and(|stamp| stamp.flip.contains(Flip::HORIZONTAL));
        let turned = thing.kind.is_enemy() && way != 0 && (way < 0) != drawn_left;
        let motion = DAffine2::from_translation(shift)
            * scaled_about(level.scale().area(thing.placed).centre(), mirror(turned));

        let tile = looks::tile(self.kit, level, thing);
        let mut tint = looks::tint(level, thing, tile);
        let is_active = self.is_active(id, thing);
        match thing.role {
            Role::Ball { .. } => {
                let bounces = awake(world, id).map_or(0, |ball| ball.bounces);
                tint = palette::RAINBOW[usize::from(bounces) % palette::RAINBOW.len()];
            }
            Role::Chime { .. } if !is_active => {
                tint = tint.zip(Colour::WHITE, |a, b| (2 * a + b) / 3)
            }
            _ => {}
        }
        let opacity = item.object.map_or(1.0, |object| object.opacity);
        let brush = Brush {
            tint: tint.times(item.layer.style.tint).faded(opacity),
            blend: item.layer.style.blend,
        };
        let art = tile.variant("active").filter(|_| is_active).unwrap_or(tile).frame(self.millis);
        let placements = looks::placements(
            level,
            thing,
            tile,
            self.view.area().map(|at| at - shift),
            self.view.zoom,
        );
        // Pieces of one thing slide together, so that no seam opens between them.
        let Some(first) = placements.first().map(|first| motion * *first) else { return };
        let nudge =
            self.view.snapped(first).translation - (self.view.transform() * first).translation;
        for placement in placements {
            canvas.draw(
                art,
                DAffine2::from_translation(nudge) * self.view.transform() * motion * placement,
                brush,
            );
        }
    }

    fn is_active(&self, id: ThingId, thing: &Thing) -> bool {
        match thing.role {
            Role::Checkpoint { .. } => self.world.kept.checkpoint == Some(id),
            Role::Goal => self.world.status == Status::Finished,
            Role::Chime { .. } if self.world.is_ringing(id) => true,
            _ => self.sprung.contains(&thing.rect.centre()),
        }
    }

    /// In dots: a block that is about to fall shakes, and a key or a hovering flyer bobs.
    fn tremble(&self, id: ThingId, thing: &Thing) -> DVec2 {
        let wave = |period: f64| (self.millis as f64 / period * std::f64::consts::TAU).sin() * 2.0;
        match &thing.role {
            Role::Crumble { .. } if self.world.life.crumbling.iter().any(|it| it.id == id) => {
                dvec2(wave(90.0), 0.0)
            }
            Role::Key(_) => dvec2(0.0, wave(1400.0)),
            Role::Flyer { motion, .. } if motion.0.is_empty() && thing.kind == Kind::Flyer => {
                dvec2(0.0, wave(1000.0))
            }
            _ => DVec2::ZERO,
        }
    }

    /// Food that lies about, and snakes that have been ridden.
    pub fn draw_loose(&self, canvas: &mut Canvas) {
        let level = &self.world.level;
        let mut draw = |tile: &Tile, centre: DVec2, turn: DAffine2| {
            let size = level.map.tile_size;
            let placement = DAffine2::from_translation(centre / level.scale().0)
                * turn
                * Area::at(-size / 2.0, size).placement();
            canvas.draw(tile.frame(self.millis), self.view.snapped(placement), Brush::PLAIN);
        };
        for morsel in &self.world.life.loose {
            let cell = Rect::standing(morsel.rect.feet(), cell_rect(IVec2::ZERO).size());
            draw(
                looks::food(self.kit, level, &level.things[morsel.source]),
                cell.centre().as_dvec2(),
                DAffine2::IDENTITY,
            );
        }
        for snake in &self.world.life.snakes {
            let head = looks::tile(self.kit, level, &level.things[snake.id]);
            let earlier =
                self.before.life.snakes.iter().find(|it| it.id == snake.id).unwrap_or(snake);
            let mut was = earlier.segments();
            let places = snake
                .segments()
                .map(|now| was.next().unwrap_or(now).as_dvec2().lerp(now.as_dvec2(), self.blend));
            for (index, place) in places.collect::<Vec<_>>().into_iter().enumerate().rev() {
                let turn = match snake.heading {
                    _ if index > 0 => DAffine2::IDENTITY,
                    IVec2 { x, y: 0 } => DAffine2::from_scale(mirror(x < 0)),
                    IVec2 { y, .. } => {
                        DAffine2::from_angle(f64::from(y) * std::f64::consts::FRAC_PI_2)
                    }
                };
                draw(head.variant("body").filter(|_| index > 0).unwrap_or(head), place, turn);
            }
        }
    }
}

/// Which way along x a thing on a path is going, or last went.
fn flight(thing: &Thing, tick: u32) -> i32 {
    let earlier = [4, 30, 120].into_iter().map(|ago| thing.rect_at(tick.saturating_sub(ago)).min.x);
    earlier.map(|x| thing.rect_at(tick).min.x - x).find(|way| *way != 0).unwrap_or(0)
}
