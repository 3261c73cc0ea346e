//! Draws a stage, from the back to the front.

use glam::{DVec2, IVec2, dvec2};

use super::{ScreenEffects, Stage, TRAIL, WINCE};
use crate::geometry::{Area, Rect};
use crate::level::Level;
use crate::level::things::{Origin, ThingId};
use crate::level::units::{CELL, FINE, Ticks, Velocity};
use crate::map::{Colour, Part};
use crate::paint::{Brush, Canvas};
use crate::palette;
use crate::scene::actors::hero::HeroSprite;
use crate::scene::actors::things::ThingRenderer;
use crate::scene::assets::Icon;
use crate::scene::depth::{self, Upright};
use crate::scene::layers::{self, Moment};
use crate::scene::rooms;
use crate::scene::theme::Effect;
use crate::scene::ui::Ui;
use crate::scene::{Assets, HeroFrame, Pose, View};
use crate::world::{Stance, Status, World};

impl Stage {
    /// Starts the canvas's frame with the map, and everything in it.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        assets: &Assets,
        view: View,
        blend: f64,
        screen_effects: ScreenEffects,
    ) {
        self.draw_with(canvas, assets, view, blend, screen_effects, true);
    }

    /// Draws a part of a plan of the level, on which layers with parallax have no place.
    pub(in crate::scene) fn draw_flat(&self, canvas: &mut Canvas, assets: &Assets, view: View) {
        self.draw_with(
            canvas,
            assets,
            view,
            1.0,
            ScreenEffects { shake: false, flashes: false },
            false,
        );
    }

    fn draw_with(
        &self,
        canvas: &mut Canvas,
        assets: &Assets,
        view: View,
        blend: f64,
        screen_effects: ScreenEffects,
        parallax: bool,
    ) {
        let level: &Level = &self.world.level;
        let now = (f64::from(self.clock) - 1.0 + blend).max(0.0);
        // Tiles keep time with the world, as their frames may have shapes.
        let ticks = now + f64::from(self.world_lead);
        let millis = (ticks.max(0.0) * Ticks::ONE.seconds() * 1000.0) as u64;
        let lit: Vec<IVec2> = self.lit.iter().map(|(at, _)| *at).collect();
        let renderer = ThingRenderer {
            before: &self.before,
            world: &self.world,
            blend,
            millis,
            lit: &lit,
            assets,
            view,
        };
        let (things, moment) =
            (renderer.in_view(), Moment { millis, parallax, font: Some(&assets.font), faded: &[] });
        let is_there = |layer: usize, item: usize| {
            let origin = Origin { layer: layer as u32, item: item as u32, cell: IVec2::ZERO };
            self.world.meets(level.wiring.of_layer(layer))
                && self.world.meets(level.wiring.of_item(origin).presence)
        };
        let draw_layer = |canvas: &mut Canvas, index: usize| {
            let layer = &level.map.layers[index];
            let is_there =
                |item| is_there(index, item) && !depth::object_stands(level, index, item);
            if (parallax || layer.style.parallax == DVec2::ONE)
                && self.world.meets(level.wiring.of_layer(index))
            {
                let faded: Vec<_> = self.fake_walls.in_layer(index).collect();
                let moment = Moment { faded: &faded, ..moment };
                rooms::where_shown(canvas, &self.world, index, view, |canvas| {
                    self.layers[index].draw(canvas, &level.map, layer, view, moment, is_there);
                });
            }
        };
        let layer_of = |id: &ThingId| level.things[*id].origin.layer as usize;
        let lying = || things.iter().filter(|id| !depth::thing_stands(&self.world, **id));
        let draw_layers = |canvas: &mut Canvas, part: &Part, above: bool| {
            for index in part.layers.clone().filter(|it| level.meanings[*it].above == above) {
                draw_layer(canvas, index);
                for id in things.iter().filter(|id| layer_of(id) == index) {
                    renderer.draw_rail(canvas, *id);
                }
                for id in lying().filter(|id| layer_of(id) == index) {
                    renderer.draw(canvas, *id);
                }
            }
        };
        let dark = assets.theme.background();
        rooms::in_each_map(canvas, level, view, dark, |canvas, part| {
            draw_layers(canvas, part, false);
            for visitor in lying().filter(|id| !part.layers.contains(&layer_of(id))) {
                renderer.draw(canvas, *visitor);
            }
            self.defeated.draw(canvas, renderer, self.clock);
            for upright in depth::back_to_front(&renderer, &things, part, &self.layers) {
                match upright {
                    Upright::Scenery { layer, object } if is_there(layer, object) => {
                        layers::draw_object(
                            canvas,
                            &level.map,
                            &level.map.layers[layer],
                            view,
                            moment,
                            object,
                        );
                    }
                    Upright::Scenery { .. } => {}
                    Upright::Thing(id) => renderer.draw(canvas, id),
                    Upright::Loose(sprite, from) => renderer.draw_loose(canvas, sprite, from),
                    Upright::Hero => self.draw_heroes(canvas, assets, view, blend, screen_effects),
                }
            }
            renderer.draw_combat(canvas);
            draw_layers(canvas, part, true);
        });
        self.draw_deadly_line(canvas, assets, view, blend, millis);
        self.effects.draw(&mut Ui::new(canvas, assets), level, view, now);
        if self.free_centre.is_none() && parallax {
            rooms::shade_other_maps(canvas, level, view, &self.camera, &self.seen, dark);
        }
    }

    fn draw_heroes(
        &self,
        canvas: &mut Canvas,
        assets: &Assets,
        view: View,
        blend: f64,
        screen_effects: ScreenEffects,
    ) {
        let (level, hero) = (&self.world.level, &self.world.player);
        let millis = |ticks: u32| Ticks(ticks).millis();
        let size = if self.world.is_top_down() {
            self.world.movement().stature
        } else {
            hero.rect().size()
        };
        for &(figure, born) in self.trail.iter().filter(|_| assets.theme.has(Effect::Trail)) {
            let left = 1.0 - f64::from(self.clock - born) / f64::from(TRAIL);
            // A few strengths serve for the whole fade, so that each is baked once.
            let tint = palette::SKY.faded((left * 4.0).ceil() / 4.0 * 0.6);
            HeroSprite {
                figure,
                feet: figure.feet.as_dvec2(),
                millis: 0,
                stretch: 0.0,
                tint,
                size,
            }
            .draw(canvas, assets, level, view);
        }
        if let Some([from, figure]) = self.ghost {
            let is_near = (figure.feet - from.feet).abs().max_element() < 2 * CELL;
            let feet = from
                .feet
                .as_dvec2()
                .lerp(figure.feet.as_dvec2(), if is_near { blend } else { 1.0 });
            let tint = palette::SKY.faded(0.7);
            HeroSprite { figure, feet, millis: millis(self.clock), stretch: 0.0, tint, size }
                .draw(canvas, assets, level, view);
        }
        let place = |world: &World, sunk: i32| {
            let Velocity { x, y } = world.player.body().remainder;
            let drift = dvec2(x.0.into(), if world.is_top_down() { y.0.into() } else { 0.0 });
            world.player.feet().as_dvec2() + drift / f64::from(FINE) + DVec2::Y * f64::from(sunk)
        };
        let tint = match hero.stance() {
            Stance::Dead(ticks) if ticks > Ticks(14) => return,
            _ if hero.is_safe()
                && self.world.status() == Status::Playing
                && (hero.safe_time().0 / 5 % 2 == 0 || !screen_effects.flashes) =>
            {
                Colour::WHITE.faded(0.5)
            }
            _ if !assets.theme.has(Effect::Tints) => Colour::WHITE,
            // It is blue for as long as it has no dash, and pink with no jump left.
            _ if hero.has_dashed() => palette::SKY,
            _ if hero.air_jumps_used() > 0
                && hero.air_jumps_used() == self.world.movement().air_jumps =>
            {
                palette::PINK
            }
            _ => Colour::WHITE,
        };
        let feet = place(&self.before, self.sunk[0]).lerp(place(&self.world, self.sunk[1]), blend);
        let stretch = if assets.theme.has(Effect::Squash) { self.stretch } else { 0.0 };
        let (mut figure, mut posed) = (HeroFrame::of(&self.world), self.posed);
        if let Some(since) = self.hurt_at.map(|at| self.clock - at).filter(|since| *since < WINCE)
            && figure.pose != Pose::Die
            && assets.hero(level).has(Pose::Hurt)
        {
            figure.pose = Pose::Hurt;
            posed = since;
        }
        HeroSprite { figure, feet, millis: millis(posed), stretch, tint, size }
            .draw(canvas, assets, level, view);
    }

    fn draw_deadly_line(
        &self,
        canvas: &mut Canvas,
        assets: &Assets,
        view: View,
        blend: f64,
        millis: u64,
    ) {
        let (level, cell) = (&self.world.level, self.world.level.map.tile_size);
        let (Some(from), Some(to)) = (self.before.deadly_line, self.world.deadly_line) else {
            return;
        };
        let dots = from.exact_x() + (to.exact_x() - from.exact_x()) * blend;
        let left = dots / level.scale().0.x - cell.x * 0.75;
        let rows = view.area().map(|corner| corner / cell).covering();
        for row in rows.min.y..rows.max.y {
            let placement = Area::at(dvec2(left, f64::from(row) * cell.y), cell).placement();
            canvas.draw(
                assets.effect(Icon::ScrollWall).tile.frame(millis),
                view.snapped(placement),
                Brush::PLAIN,
            );
        }
        let edge = crate::geometry::whole(view.to_screen(dvec2(left, 0.0))).x;
        canvas.fill(Rect::new(0, 0, edge + 1, view.size.y), assets.theme.background());
    }
}
