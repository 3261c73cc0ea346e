//! Follows the hero: it scrolls when the hero crosses a margin, and otherwise keeps still. It keeps
//! to the hero's room, and slides to the next.

use glam::{DVec2, dvec2};

use crate::geometry::Area;
use crate::level::Level;
use crate::level::rooms::RoomId;
use crate::level::units::{CELL, Dots, FINE, Fines};
use crate::world::{Stance, World};

// Shares of the view.
const AHEAD: f64 = 0.55;
const BEHIND: f64 = 0.3;
/// What is kept below the hero in a long fall, or when it looks down.
const LOOKING_DOWN: f64 = 0.68;
/// The hero is never nearer than this to an edge, however fast it goes.
const SAFETY: f64 = 0.1;
/// The share of the way to its target that the camera goes in a tick.
const EASE: DVec2 = dvec2(0.16, 0.13);
/// Ticks of running over which the wide margin changes sides.
const TURN: f64 = 50.0;
/// Ticks of holding down before the camera looks.
const LOOK_DELAY: u32 = 24;
/// Ticks for which it slides from one room to the next. The game goes on meanwhile.
const SLIDE: u32 = 24;
/// Dots by which the hero's middle must have left a room, so that one on the seam does not flicker.
const THRESHOLD: i32 = 4;

/// Places are in the map's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Where it is, or will be once it has slid there.
    centre: DVec2,
    pub room: RoomId,
    slide: Option<Slide>,
    /// The way that the hero last pushed the view: 1 or -1.
    heading: f64,
    /// Follows `heading`, from 0 for left to 1 for right.
    lead: f64,
    /// The y of the hero's feet when it last had a hold on something.
    footing: f64,
    looking: u32,
}

#[derive(Clone, Copy, Debug)]
struct Slide {
    from: RoomId,
    /// From where the camera is going to where it began.
    offset: DVec2,
    ticks_left: u32,
}

impl Slide {
    /// The share of the way that is left. It is fast at first, as the hero is running on.
    fn left(self) -> f64 {
        (f64::from(self.ticks_left) / f64::from(SLIDE)).powi(3)
    }
}

impl Camera {
    /// Already where it would settle, looking towards the larger part of the room.
    pub fn cut_to(world: &World, span: DVec2) -> Self {
        let (rooms, middle) = (&world.level.rooms, world.player.rect().centre());
        let room =
            rooms.at(middle, |it| world.meets(it)).unwrap_or_else(|| rooms.nearest_map(middle));
        let (feet, bounds) = (feet(world), rooms[room].area);
        let rightward = bounds.max.x - feet.x > span.x || feet.x < bounds.centre().x;
        let heading = if rightward { 1.0 } else { -1.0 };
        let mut camera = Self {
            centre: feet,
            room,
            slide: None,
            heading,
            lead: f64::from(u8::from(rightward)),
            footing: feet.y,
            looking: 0,
        };
        let window = camera.window(world, span);
        let at = dvec2(if rightward { window.max.x } else { window.min.x }, window.max.y);
        let wanted = camera.chased(world, span, feet + (0.5 - at) * span);
        camera.centre = camera.confined(&world.level, wanted, span);
        camera
    }

    /// The same view in `world`, whose level may have been edited.
    pub fn carried_into(self, world: &World, span: DVec2) -> Self {
        Self { room: Self::cut_to(world, span).room, slide: None, ..self }
    }

    /// The middle of what is seen.
    pub fn centre(&self) -> DVec2 {
        self.centre + self.slide.map_or(DVec2::ZERO, |slide| slide.offset * slide.left())
    }

    /// The room that it is sliding from, and the share of the way that is left.
    pub fn leaving(&self) -> Option<(RoomId, f64)> {
        self.slide.map(|slide| (slide.from, slide.left()))
    }

    /// The nearest centre from which only its room is seen or, if that is small, only its map.
    pub fn confined(&self, level: &Level, centre: DVec2, span: DVec2) -> DVec2 {
        let room = &level.rooms[self.room];
        inside(inside(centre, span, room.area), span, level.map.parts[room.part].bounds)
    }

    fn change_room(&mut self, world: &World, span: DVec2) {
        let (rooms, middle) = (&world.level.rooms, world.player.rect().centre());
        let Some(room) = rooms.at(middle, |it| world.meets(it)).filter(|it| *it != self.room)
        else {
            return;
        };
        let old = &rooms[self.room];
        let is_on_seam = !old.rect.contains(middle)
            && old.rect.grown(glam::IVec2::splat(THRESHOLD)).contains(middle);
        if is_on_seam {
            return;
        }
        let (from, shown) = (self.room, self.centre());
        self.room = room;
        self.centre = self.confined(&world.level, self.centre, span);
        self.slide = Some(Slide { from, offset: shown - self.centre, ticks_left: SLIDE });
    }

    /// Where the hero's feet may be without scrolling, in shares of the view.
    pub fn window(&self, world: &World, span: DVec2) -> Area {
        let (hero, level) = (&world.player, &world.level);
        let (margins, movement) = (level.rules.margins, world.movement());
        let left = margins.left.unwrap_or(AHEAD + (BEHIND - AHEAD) * self.lead);
        let right = margins.right.unwrap_or(BEHIND + (AHEAD - BEHIND) * self.lead);
        let share = |dots: f64| dots / level.scale().0.y / span.y;
        let (mut top, mut bottom) = (margins.top, margins.bottom);
        let fallen = (feet(world).y - self.footing) / span.y;
        if self.looking > LOOK_DELAY {
            bottom = LOOKING_DOWN;
        } else if matches!(
            hero.stance(),
            Stance::Ground | Stance::Ladder | Stance::Swim | Stance::Riding(_)
        ) {
            // Room for a jump from here, so that the jump itself does not scroll.
            top += share(
                f64::from(movement.jump.0).powi(2) / f64::from(2 * movement.gravity.0 * FINE),
            );
        } else if fallen > 0.04 && hero.velocity().y > Fines::ZERO {
            let reach = (span.y * level.scale().0.y) as i32;
            let landing = world
                .drop_below(hero.rect(), Dots(reach.min(64 * CELL)))
                .map_or(1.0, |it| share(it.0.into()));
            bottom = (bottom + landing).min(LOOKING_DOWN).max(bottom);
        }
        let max = 1.0 - dvec2(right, bottom);
        Area { min: dvec2(left, top).min(max), max }
    }

    /// One tick. `span` is how much of the map is seen.
    pub fn follow(&mut self, world: &World, span: DVec2) {
        let (hero, feet) = (&world.player, feet(world));
        if !hero.is_dead() && world.level.rooms.all.len() > 1 {
            self.change_room(world, span);
        }
        self.slide = self.slide.and_then(|slide| {
            Some(Slide { ticks_left: slide.ticks_left.checked_sub(1)?, ..slide })
        });
        if hero.is_dead() {
            return;
        }
        if !matches!(hero.stance(), Stance::Air | Stance::Wall) {
            self.footing = feet.y;
        }
        let looks = hero.stance() == Stance::Ground && hero.held().direction() == glam::IVec2::Y;
        self.looking = if looks { self.looking + 1 } else { 0 };

        let window = self.window(world, span);
        let at = (feet - self.centre) / span + 0.5;
        let push = at - at.clamp(window.min, window.max);
        // Only pushing on the narrow margin turns the view round, so a step back does not.
        if push.x * f64::from(hero.velocity().x.0) > 0.0 {
            self.heading = push.x.signum();
            self.lead = (self.lead + self.heading / TURN).clamp(0.0, 1.0);
        }
        let wanted = self.chased(world, span, self.centre + push * span);
        let target = self.confined(&world.level, wanted, span);
        let slack = (0.5 - SAFETY) * span;
        let eased = self.centre + (target - self.centre) * EASE;
        self.centre = self.confined(&world.level, eased.clamp(feet - slack, feet + slack), span);
    }

    /// With a deadly line, the view keeps it at the left edge unless the hero runs far ahead.
    fn chased(&self, world: &World, span: DVec2, wanted: DVec2) -> DVec2 {
        let Some(line) = world.deadly_line else { return wanted };
        let edge = world.level.scale().pixels(glam::IVec2::new(line.x() - 2 * CELL, 0)).x;
        dvec2((edge + span.x / 2.0).max(feet(world).x - span.x * 0.05), wanted.y)
    }
}

fn feet(world: &World) -> DVec2 {
    world.level.scale().pixels(world.player.feet())
}

/// The nearest centre from which nothing past `bounds` is seen. A smaller map is centred.
pub fn inside(centre: DVec2, span: DVec2, bounds: Area) -> DVec2 {
    let room = ((bounds.size() - span) / 2.0).max(DVec2::ZERO);
    centre.clamp(bounds.centre() - room, bounds.centre() + room)
}
