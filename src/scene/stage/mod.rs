//! A world as it is shown: the camera, the animation and the effects that go with it.

mod drawing;

use glam::{DVec2, IVec2, dvec2};
use rustc_hash::FxHashSet;

use super::actors;
use super::actors::defeated::Defeated;
use super::camera::Camera;
use super::captions::Captions;
use super::effects::Effects;
use super::fake_walls::FakeWalls;
use super::layers::Prepared;
use super::rooms::SeenRooms;
use super::{HeroFrame, Pose, View, Viewport};
use crate::kinds::Kind;
use crate::level::rooms::{Room, RoomId};
use crate::level::units::{Dots, Velocity};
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
}
