//! Draws the things in view, each where it is and in the state that it is in.

use glam::{DAffine2, DVec2, IVec2, dvec2, ivec2};

use super::{looks, mirror, sink};
use crate::behaviours::enemy::HURT;
use crate::geometry::Area;
use crate::kinds::Kind;
use crate::kinds::api::{Look, LooseSprite, SURFACE, Wobble};
use crate::level::things::{ArtSource, Thing, ThingId};
use crate::level::units::{CELL, Ticks};
use crate::map::{Flip, Shape, Tile};
use crate::paint::{Brush, Canvas};
use crate::palette;
use crate::scene::assets::{EffectTile, Icon};
use crate::scene::theme::Effect;
use crate::scene::{Assets, View};
use crate::world::World;

/// The opacity of something that is off, and has no tile to show that.
pub(super) const FAINT: f64 = 0.35;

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
        let blocks = self.world.things.loose_blocks().iter();
        ids.extend(blocks.filter(|it| it.body.rect.overlaps(seen)).map(|it| it.id));
        ids.sort_unstable();
        ids.dedup();
        ids.retain(|id| !self.world.is_gone(*id) || self.remains(*id));
        ids
    }

    /// Whether it has a tile for having gone, as a door may for being open.
    fn remains(&self, id: ThingId) -> bool {
        let (level, look) = (&self.world.level, self.world.look_of(id, false));
        let tile = looks::tile(self.assets, level, &level.things[id], &look);
        look.variant_of(tile).is_some_and(|(state, _)| state.remains)
    }

    pub fn draw(&self, canvas: &mut Canvas, id: ThingId) {
        let is_lit = self.lit.contains(&self.world.level.things[id].rect.centre());
        self.draw_as(canvas, id, &self.world.look_of(id, is_lit));
    }

    pub(super) fn draw_as(&self, canvas: &mut Canvas, id: ThingId, look: &Look) {
        let (world, level) = (self.world, &self.world.level);
        let (thing, item) = (&level.things[id], level.item(level.things[id].origin));
        if !looks::is_shown(level, thing) {
            return;
        }
        if let Some(object) = item.object
            && thing.kind.is_terrain()
            && thing.art != ArtSource::Own
            && !thing.motion.moves()
            && (object.rotation != 0.0 || !matches!(object.shape, Shape::Rectangle | Shape::Point))
        {
            return self.draw_shape(canvas, thing, look, object);
        }

        let tile = looks::tile(self.assets, level, thing, look);
        let (state, variant) = look.variant_of(tile).unzip();
        let wobble = match state {
            Some(state) if state.remains => None,
            None if look.shakes => Some(Wobble::Shake(90)),
            _ => look.wobble,
        };
        let corner = self.glide(corner(self.before, id), corner(world, id));
        let shift = (corner + wobble.map_or(DVec2::ZERO, |wobble| self.wave(wobble))
            - thing.placed.max.as_dvec2())
            / level.scale().0;
        let motion = DAffine2::from_translation(shift) * self.turn(id, thing, tile);

        let mut opacity = item.object.map_or(1.0, |object| object.opacity);
        let mut tint = looks::tint(self.assets, tile, look);
        let lacks_hurt_tile = look.states.contains(&&HURT)
            && state != Some(&HURT)
            && self.assets.theme.has(Effect::Tints);
        if lacks_hurt_tile && self.assets.sprites.is_built_in(tile) {
            tint = palette::RED;
        } else if lacks_hurt_tile || look.is_faint && state.is_none() {
            opacity *= FAINT;
        }
        let brush = Brush {
            tint: tint.times(item.layer.style.tint).faded(opacity),
            blend: item.layer.style.blend,
        };
        let is_sprite = !looks::is_as_placed(self.assets, level, thing);
        let surface = tile.variant(SURFACE.names).filter(|_| is_sprite);
        let seen = self.view.area().map(|at| at - shift);
        let placements = looks::placements(self.assets, level, thing, tile, seen, self.view.zoom);
        // Pieces of one thing slide together, so that no seam opens between them.
        let Some(first) = placements.first().map(|first| motion * *first) else { return };
        let nudge =
            self.view.snapped(first).translation - (self.view.transform() * first).translation;
        let to_screen = DAffine2::from_translation(nudge) * self.view.transform() * motion;
        for placement in placements {
            let is_top = placement.translation.y <= level.scale().area(thing.placed).min.y;
            let shown = surface.filter(|_| is_top).or(variant);
            let placement = shown.map_or(placement, |it| placement * looks::to_variant(tile, it));
            canvas.draw(shown.unwrap_or(tile).frame(self.millis), to_screen * placement, brush);
        }
        if look.invites_talk {
            let above =
                ivec2(thing.rect.centre().x, thing.rect.min.y - level.rules.movement.tiles(0.55).0);
            self.draw_icon(
                canvas,
                Icon::Talk,
                above.as_dvec2() + self.wave(Wobble::Bob(700)),
                IVec2::X,
                self.millis,
            );
        }
    }

    /// Turns an enemy, about the middle of where it was placed, to the way that it is heading.
    fn turn(&self, id: ThingId, thing: &Thing, tile: &Tile) -> DAffine2 {
        let world = self.world;
        if !thing.kind.is_enemy() {
            return DAffine2::IDENTITY;
        }
        let placed = match &thing.enemy {
            Some(enemy) => enemy.heading,
            None => {
                let stamp = world.level.item(thing.origin).stamp;
                let is_flipped = stamp.is_some_and(|it| it.flip.contains(Flip::HORIZONTAL));
                let looks_left = stamp.is_some_and(|it| it.tile.faces() == Some(IVec2::NEG_X));
                if is_flipped == looks_left { IVec2::X } else { IVec2::NEG_X }
            }
        };
        let heading = match world.things.actor(id) {
            Some(actor) => actor.heading,
            None => Some(IVec2::X * heading(thing, world.tick()))
                .filter(|it| it.x != 0)
                .unwrap_or(placed),
        };
        let turn = if looks::is_as_placed(self.assets, &world.level, thing) {
            DAffine2::from_scale(mirror(heading.x * placed.x < 0))
        } else {
            // What walks stays on its feet.
            facing(if thing.kind == Kind::Walker { heading.with_y(0) } else { heading })
                * looks::to_right(tile)
        };
        let middle = world.level.scale().area(thing.placed).centre();
        DAffine2::from_translation(middle) * turn * DAffine2::from_translation(-middle)
    }

    /// Draws a shot or the like round `centre`, in dots, turned to look along `way`.
    pub(super) fn draw_icon(
        &self,
        canvas: &mut Canvas,
        icon: Icon,
        centre: DVec2,
        way: IVec2,
        millis: u64,
    ) {
        let level = &self.world.level;
        let EffectTile { tile, is_built_in } = self.assets.effect(icon);
        let size = looks::sprite_size(level, tile, is_built_in);
        let placement = DAffine2::from_translation(centre / level.scale().0)
            * facing(way)
            * looks::to_right(tile)
            * Area::at(-size / 2.0, size).placement();
        canvas.draw(tile.frame(millis), self.view.snapped(placement), Brush::PLAIN);
    }

    /// Where something is drawn that went `from` one place `to` another in the last tick.
    fn glide(&self, from: IVec2, to: IVec2) -> DVec2 {
        let has_jumped = (to - from).abs().max_element() > 2 * CELL;
        from.as_dvec2().lerp(to.as_dvec2(), if has_jumped { 1.0 } else { self.blend })
    }

    /// In dots.
    fn wave(&self, wobble: Wobble) -> DVec2 {
        let wave = |period: u32| {
            (self.millis as f64 / f64::from(period) * std::f64::consts::TAU).sin() * 2.0
        };
        match wobble {
            Wobble::Shake(period) => dvec2(wave(period), 0.0),
            Wobble::Bob(period) => dvec2(0.0, wave(period)),
        }
    }

    /// Whatever is not where the map has a thing, such as food that lies about.
    /// Each comes with where its middle was a tick ago.
    pub fn loose(&self) -> impl Iterator<Item = (LooseSprite, IVec2)> {
        let earlier = loose_sprites(self.before);
        loose_sprites(self.world).into_iter().map(move |sprite| {
            let is_same = |it: &&LooseSprite| {
                it.number.is_some() && it.number == sprite.number && it.source == sprite.source
            };
            (sprite, earlier.iter().find(is_same).unwrap_or(&sprite).centre)
        })
    }

    pub fn draw_loose(&self, canvas: &mut Canvas, sprite: LooseSprite, from: IVec2) {
        let level = &self.world.level;
        let tile = looks::loose_tile(self.assets, level, sprite.source, sprite.kind);
        let is_built_in = self.assets.sprites.is_built_in(tile);
        let tile = sprite.state.and_then(|state| tile.variant(state.names)).unwrap_or(tile);
        let turn = match sprite.heading {
            IVec2::ZERO => DAffine2::IDENTITY,
            heading => facing(heading) * looks::to_right(tile),
        };
        let size =
            if is_built_in { level.map.tile_size } else { looks::sprite_size(level, tile, false) };
        let placement =
            DAffine2::from_translation(self.glide(from, sprite.centre) / level.scale().0)
                * turn
                * Area::at(-size / 2.0, size).placement();
        canvas.draw(tile.frame(self.millis), self.view.snapped(placement), Brush::PLAIN);
    }
}

/// Turns art that looks to the right so that it looks along `heading`, and is never upside down.
fn facing(heading: IVec2) -> DAffine2 {
    let slope = DVec2::new(heading.x.abs().into(), heading.y.into());
    let tilt =
        if heading.y == 0 { DAffine2::IDENTITY } else { DAffine2::from_angle(slope.to_angle()) };
    DAffine2::from_scale(mirror(heading.x < 0)) * tilt
}

fn loose_sprites(world: &World) -> Vec<LooseSprite> {
    let mut sprites = Vec::new();
    world.things.kinds().loose_sprites(&mut sprites);
    sprites
}

/// The bottom right corner of a thing's box in `world`, in dots.
pub fn corner(world: &World, id: ThingId) -> IVec2 {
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
    moves.into_iter().find(|way| *way != 0).unwrap_or(0).signum()
}
