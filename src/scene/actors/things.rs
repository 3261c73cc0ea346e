//! Draws the things in view, each where it is and in the state that it is in.

use glam::{DAffine2, DVec2, IVec2, dvec2};

use super::{looks, mirror, scaled_about, sink};
use crate::geometry::Area;
use crate::kinds::Kind;
use crate::kinds::api::{Look, LooseSprite, Wobble};
use crate::level::things::{Thing, ThingId};
use crate::level::units::{CELL, Ticks};
use crate::map::{Flip, Object, Shape};
use crate::paint::{Brush, Canvas};
use crate::palette;
use crate::scene::{Assets, View};
use crate::world::World;

/// Draws things at one moment between two ticks.
#[derive(Clone, Copy)]
pub struct ThingRenderer<'a> {
    pub before: &'a World,
    pub world: &'a World,
    /// From 0 at `before` to 1 at `world`.
    pub blend: f64,
    pub millis: u64,
    /// The middles of things that were set off just now.
    pub lit: &'a [IVec2],
    pub assets: &'a Assets,
    pub view: View,
}

impl ThingRenderer<'_> {
    /// The things that may be in view, in drawing order.
    pub fn in_view(&self) -> Vec<ThingId> {
        let level = &self.world.level;
        // Art may reach well past the box that a thing touches with.
        let margin = IVec2::splat(level.rules.movement.tiles(3.0).0);
        let seen = level.scale().rect(self.view.area()).grown(margin);
        let mut ids = level.things.by_place.find(seen);
        let actors = self.world.things.actors().iter();
        ids.extend(actors.filter(|it| it.body.rect.overlaps(seen)).map(|it| it.id));
        ids.sort_unstable();
        ids.dedup();
        ids.retain(|id| !self.world.is_gone(*id));
        ids
    }

    pub fn draw(&self, canvas: &mut Canvas, id: ThingId) {
        let (world, level) = (self.world, &self.world.level);
        let (thing, item) = (&level.things[id], level.item(level.things[id].origin));
        let is_shown = item.layer.style.visible && item.object.is_none_or(|object| object.visible);
        if !is_shown && !thing.kind.is_enemy() {
            return;
        }
        if let Some(object) = item.object
            && thing.kind.is_terrain()
            && thing.data.is_none()
            && (object.rotation != 0.0 || !matches!(object.shape, Shape::Rectangle))
        {
            return self.draw_outline(canvas, thing.kind, object, item.layer.style.offset);
        }

        let look = world.look_of(id, self.lit.contains(&thing.rect.centre()));
        let corner = self.glide(corner(self.before, id), corner(world, id));
        let shift = (corner + self.wobble(&look) - thing.placed.max.as_dvec2()) / level.scale().0;
        let way = match world.things.actor(id) {
            Some(actor) => actor.body.velocity.x.signum(),
            None => heading(thing, world.tick()),
        };
        let drawn_left = item.stamp.is_some_and(|stamp| stamp.flip.contains(Flip::HORIZONTAL));
        let is_turned = thing.kind.is_enemy() && way != 0 && (way < 0) != drawn_left;
        let motion = DAffine2::from_translation(shift)
            * scaled_about(level.scale().area(thing.placed).centre(), mirror(is_turned));

        let tile = looks::tile(self.assets, level, thing, &look);
        let opacity = item.object.map_or(1.0, |object| object.opacity);
        let brush = Brush {
            tint: looks::tint(thing, tile, &look).times(item.layer.style.tint).faded(opacity),
            blend: item.layer.style.blend,
        };
        let art = tile.in_state(look.state).frame(self.millis);
        let seen = self.view.area().map(|at| at - shift);
        let placements = looks::placements(level, thing, tile, seen, self.view.zoom);
        // Pieces of one thing slide together, so that no seam opens between them.
        let Some(first) = placements.first().map(|first| motion * *first) else { return };
        let nudge =
            self.view.snapped(first).translation - (self.view.transform() * first).translation;
        let to_screen = DAffine2::from_translation(nudge) * self.view.transform() * motion;
        for placement in placements {
            canvas.draw(art, to_screen * placement, brush);
        }
    }

    /// Terrain of a shape that no tile could fill.
    fn draw_outline(&self, canvas: &mut Canvas, kind: Kind, object: &Object, offset: DVec2) {
        let mut points = object.outline();
        if !matches!(object.shape, Shape::Polyline(_)) {
            points.extend(points.first().copied());
        }
        let colour = if kind == Kind::Hazard { palette::RED } else { palette::ORANGE };
        let at = |point: DVec2| self.view.to_screen(point + offset);
        let width = (self.world.level.map.tile_size.y * self.view.zoom / 8.0).ceil() as i32;
        for pair in points.windows(2) {
            canvas.line(at(pair[0]), at(pair[1]), width, colour);
        }
    }

    /// Where something is drawn that went `from` one place `to` another in the last tick.
    fn glide(&self, from: IVec2, to: IVec2) -> DVec2 {
        let has_jumped = (to - from).abs().max_element() > 2 * CELL;
        from.as_dvec2().lerp(to.as_dvec2(), if has_jumped { 1.0 } else { self.blend })
    }

    /// In dots.
    fn wobble(&self, look: &Look) -> DVec2 {
        let wave = |period: u32| {
            (self.millis as f64 / f64::from(period) * std::f64::consts::TAU).sin() * 2.0
        };
        match look.wobble {
            Some(Wobble::Shake(period)) => dvec2(wave(period), 0.0),
            Some(Wobble::Bob(period)) => dvec2(0.0, wave(period)),
            None => DVec2::ZERO,
        }
    }

    /// Whatever is not where the map has a thing, such as food that lies about.
    pub fn draw_loose(&self, canvas: &mut Canvas) {
        let level = &self.world.level;
        let earlier = loose_sprites(self.before);
        for sprite in loose_sprites(self.world) {
            let is_same = |it: &&LooseSprite| {
                it.number.is_some() && it.number == sprite.number && it.source == sprite.source
            };
            let from = earlier.iter().find(is_same).unwrap_or(&sprite).centre;
            let turn = match sprite.heading {
                IVec2 { x, y: 0 } => DAffine2::from_scale(mirror(x < 0)),
                heading => DAffine2::from_angle(heading.as_dvec2().to_angle()),
            };
            let size = level.map.tile_size;
            let placement =
                DAffine2::from_translation(self.glide(from, sprite.centre) / level.scale().0)
                    * turn
                    * Area::at(-size / 2.0, size).placement();
            let tile = looks::loose_tile(self.assets, level, sprite.source, sprite.kind);
            let art = tile.in_state(sprite.state).frame(self.millis);
            canvas.draw(art, self.view.snapped(placement), Brush::PLAIN);
        }
    }
}

fn loose_sprites(world: &World) -> Vec<LooseSprite> {
    let mut sprites = Vec::new();
    world.things.kinds().loose_sprites(&mut sprites);
    sprites
}

/// The bottom right corner of a thing's box in `world`, in dots.
fn corner(world: &World, id: ThingId) -> IVec2 {
    match world.things.actor(id) {
        Some(it) if it.on_ground => it.body.rect.max + IVec2::Y * sink(world, it.body.rect),
        Some(it) => it.body.rect.max,
        None => world.rect_of(id).max,
    }
}

/// Which way along x a thing on a path is going, or last went.
fn heading(thing: &Thing, now: Ticks) -> i32 {
    let x_at = |tick| thing.rect_at(tick).min.x;
    let moves = [4, 30, 120].map(|ago| x_at(now) - x_at(now.saturating_sub(Ticks(ago))));
    moves.into_iter().find(|way| *way != 0).unwrap_or(0)
}
