//! A world as it is shown: the camera, the animation and the effects that go with it.

use glam::{DVec2, IVec2, dvec2};
use rustc_hash::FxHashSet;

use super::actors;
use super::actors::defeated::Defeated;
use super::actors::hero::HeroSprite;
use super::actors::things::ThingRenderer;
use super::assets::Icon;
use super::camera::Camera;
use super::captions::Captions;
use super::depth::{self, Upright};
use super::effects::Effects;
use super::fake_walls::FakeWalls;
use super::layers::{self, Moment, Prepared};
use super::rooms::{self, SeenRooms};
use super::theme::Effect;
use super::ui::Ui;
use super::{Assets, HeroFrame, Pose, View, Viewport};
use crate::geometry::{Area, Rect};
use crate::kinds::Kind;
use crate::level::Level;
use crate::level::rooms::{Room, RoomId};
use crate::level::things::{Origin, ThingId};
use crate::level::units::{CELL, Dots, FINE, Ticks, Velocity};
use crate::map::{Colour, Part};
use crate::paint::{Brush, Canvas};
use crate::palette;
use crate::world::{Event, Stance, Status, World, event};

/// Ticks for which a spring or a chime shows that it was set off.
const LIT: u32 = 14;
/// Ticks for which a dash leaves the hero's likeness behind it.
const TRAIL: u32 = 14;
/// Ticks for which a hero that has a pose for it shows that it was hurt.
const WINCE: u32 = 24;

/// What a player may switch off.
#[derive(Clone, Copy)]
pub struct ScreenEffects {
    pub shake: bool,
    pub flashes: bool,
}

pub struct Stage {
    /// The world as it was at the last two ticks. Frames fall between them.
    before: World,
    world: World,
    layers: Vec<Prepared>,
    pub(super) camera: Camera,
    pub seen: SeenRooms,
    pub captions: Captions,
    fake_walls: FakeWalls,
    earlier_centre: DVec2,
    /// Where a free camera has been put.
    pub free_centre: Option<DVec2>,
    span: DVec2,
    /// Ticks shown. It goes on after the world has stopped.
    clock: u32,
    /// How many ticks the world's clock is ahead of that.
    world_lead: i32,
    pose: Pose,
    /// Ticks of the present pose's animation.
    posed: u32,
    /// Dots by which the hero is drawn lower, at the last two ticks.
    sunk: [i32; 2],
    stretch: f64,
    shake: f64,
    effects: Effects,
    defeated: Defeated,
    /// When the hero was last hurt.
    hurt_at: Option<u32>,
    lit: Vec<(IVec2, u32)>,
    /// Where a dash has just been, and when.
    trail: Vec<(HeroFrame, u32)>,
    /// The ghost at the last two ticks.
    ghost: Option<[HeroFrame; 2]>,
}

impl Stage {
    pub fn new(world: &World, viewport: Viewport) -> Self {
        let level = &world.level;
        let acting: FxHashSet<_> =
            level.things.all.iter().map(|it| (it.origin.layer, it.origin.item)).collect();
        let layers = level.map.layers.iter().zip(&level.meanings).zip(0..).map(
            |((layer, meaning), index)| {
                let is_still = |item: usize| {
                    meaning.items[item].kind != Kind::PlayerStart
                        && !acting.contains(&(index, item as u32))
                };
                Prepared::new(&level.map, layer, is_still)
            },
        );
        let span = viewport.span(level);
        let camera = Camera::cut_to(world, span);
        Self {
            before: world.clone(),
            world: world.clone(),
            layers: layers.collect(),
            camera,
            seen: SeenRooms::only(camera.room),
            captions: Captions::default(),
            fake_walls: FakeWalls::of(level),
            earlier_centre: camera.centre(),
            free_centre: None,
            span,
            clock: 0,
            world_lead: world.tick().0 as i32,
            pose: Pose::Idle,
            posed: 0,
            sunk: [0; 2],
            stretch: 0.0,
            shake: 0.0,
            effects: Effects::default(),
            defeated: Defeated::default(),
            hurt_at: None,
            lit: Vec::new(),
            trail: Vec::new(),
            ghost: None,
        }
    }

    /// Shows `world` from now on, with no easing from where things were.
    pub fn cut_to(&mut self, world: &World) {
        self.camera = Camera::cut_to(world, self.span);
        self.seen.add(self.camera.room);
        self.sunk = [0; 2];
        self.hold(world);
    }

    /// Shows `world` standing still, with the view where it is.
    pub fn hold(&mut self, world: &World) {
        self.before = world.clone();
        self.world = world.clone();
        self.earlier_centre = self.camera.centre();
        self.sunk[0] = self.sunk[1];
    }

    /// Carries the view over from the same level before it was reloaded.
    pub fn keep_view(&mut self, old: &Self) {
        self.camera = old.camera.carried_into(&self.world, self.span);
        self.earlier_centre = self.camera.centre();
        self.seen = old.seen.carried_into(&old.world.level, &self.world.level);
        self.seen.add(self.camera.room);
        self.free_centre = old.free_centre;
    }

    /// Takes in one tick.
    pub fn advance(
        &mut self,
        world: &World,
        events: &[Event],
        ghost: Option<HeroFrame>,
        viewport: Viewport,
    ) {
        std::mem::swap(&mut self.before, &mut self.world);
        self.world.clone_from(world);
        self.clock += 1;
        if world.tick() != self.before.tick() {
            self.world_lead = world.tick().0.wrapping_sub(self.clock) as i32;
        }
        self.span = viewport.span(&world.level);
        self.earlier_centre = self.camera.centre();
        self.camera.follow(world, self.span);
        self.ghost = ghost.map(|now| [self.ghost.map_or(now, |[_, last]| last), now]);
        self.stretch *= 0.82;
        self.shake *= 0.84;
        self.lit.retain(|(_, at)| self.clock - at < LIT);
        for event in events {
            self.react(*event, world);
        }
        self.seen.add(self.camera.room);
        self.defeated.advance(&self.before, world, events, self.clock);
        let room = &world.level.rooms[self.camera.room];
        self.captions.advance(world, &room.title);
        self.fake_walls.advance(world, room.part);
        self.animate_hero(world);
    }

    /// The room that the camera is in.
    pub fn room_id(&self) -> RoomId {
        self.camera.room
    }

    /// Of the room, or else of the level.
    pub fn title(&self) -> &str {
        self.room().title.as_ref().unwrap_or(&self.world.level.rules.title)
    }

    pub fn room(&self) -> &Room {
        &self.world.level.rooms[self.camera.room]
    }

    fn react(&mut self, event: Event, world: &World) {
        self.effects.add(event, self.clock);
        let feedback = event.feedback();
        if feedback.stretch != 0.0 {
            self.stretch = feedback.stretch;
        }
        if feedback.shake != 0.0 {
            self.shake = feedback.shake;
        }
        if event.is(&event::HURT) {
            self.hurt_at = Some(self.clock);
        }
        if feedback.lights_up {
            self.lit.push((event.at, self.clock));
        }
        if feedback.cuts_camera {
            self.cut_to(world);
            self.effects.add(event.moved_to(world.player.rect().centre()), self.clock);
        }
    }

    fn animate_hero(&mut self, world: &World) {
        let (hero, pose) = (&world.player, HeroFrame::of(world).pose);
        let holds_still = pose == Pose::Climb && hero.velocity() == Velocity::ZERO;
        self.posed = if pose == self.pose { self.posed + u32::from(!holds_still) } else { 0 };
        self.pose = pose;
        self.trail.retain(|(_, born)| self.clock - born < TRAIL);
        if pose == Pose::Dash && self.posed % 3 == 1 {
            self.trail.push((HeroFrame::of(world), self.clock));
        }
        if matches!(pose, Pose::Run | Pose::Wall) && !world.is_top_down() && self.posed % 12 == 2 {
            self.effects.kick_up(
                hero.feet().as_dvec2() - dvec2(0.0, 4.0),
                -f64::from(hero.facing()),
                self.clock,
            );
        }
        let lower = match hero.stance() {
            Stance::Ground => actors::sink(world, hero.rect()),
            // The world has stopped, so a hero that finished in the air is let down here.
            _ if world.status() == Status::Finished => {
                world.drop_below(hero.rect(), Dots::cells(8)).unwrap_or_default().0
            }
            _ => 0,
        };
        let pace = world.level.rules.movement.run.dots().0 + 2;
        self.sunk = [self.sunk[1], self.sunk[1] + (lower - self.sunk[1]).clamp(-pace, pace)];
    }

    /// The view `blend` of the way from the last tick but one to the last.
    pub fn view(&self, viewport: Viewport, blend: f64, screen_effects: ScreenEffects) -> View {
        let level = &self.world.level;
        let mut centre = self.earlier_centre.lerp(self.camera.centre(), blend);
        if screen_effects.shake && self.shake > 0.01 {
            centre += DVec2::from_angle(f64::from(self.clock) * 2.4)
                * self.shake
                * level.map.tile_size.y
                * level.rules.movement.scale;
        }
        if self.camera.leaving().is_none() {
            centre = self.camera.confined(level, centre, viewport.span(level));
        }
        let centre = self.free_centre.unwrap_or(centre);
        View::centred(viewport.size, viewport.zoom(level), centre)
    }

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
    pub(super) fn draw_flat(&self, canvas: &mut Canvas, assets: &Assets, view: View) {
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
