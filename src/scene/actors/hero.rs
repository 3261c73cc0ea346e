//! The hero's picture.

use glam::{DVec2, IVec2, dvec2};

use super::{crisp, looks, mirror, scaled_about};
use crate::geometry::Area;
use crate::level::Level;
use crate::level::hero_art::Pose;
use crate::level::units::{Fines, Ticks, Velocity};
use crate::map::Colour;
use crate::paint::{Brush, Canvas};
use crate::scene::{Assets, View};
use crate::world::{Stance, Status, World};

/// All that is needed to draw a hero, or its ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeroFrame {
    /// In dots.
    pub feet: IVec2,
    pub pose: Pose,
    pub faces_left: bool,
}

impl HeroFrame {
    pub fn of(world: &World) -> Self {
        let hero = &world.player;
        let is_attacking = hero.weapon.in_use_for().is_some_and(|time| time < Ticks(12));
        let pose = match hero.stance() {
            Stance::Dead(_) => Pose::Die,
            _ if world.status() == Status::Finished => Pose::Cheer,
            _ if hero.is_dashing() && hero.aim().y == 0 => Pose::Dash,
            Stance::TopDown if is_attacking => Pose::Attack.turned(hero.aim()),
            Stance::TopDown if hero.is_pushing() => Pose::Push.turned(hero.aim()),
            Stance::TopDown if hero.velocity() == Velocity::ZERO => Pose::Idle.turned(hero.aim()),
            Stance::TopDown => Pose::Run.turned(hero.aim()),
            Stance::Ground | Stance::Air | Stance::Swim if is_attacking => Pose::Attack,
            Stance::Swim => Pose::Swim,
            Stance::Ground if hero.is_pushing() => Pose::Push,
            Stance::Air
                if hero.air_jumps_used() > 0
                    && hero.is_jumping()
                    && hero.velocity().y < Fines::ZERO =>
            {
                Pose::Flip
            }
            Stance::Ground if hero.velocity().x == Fines::ZERO => Pose::Idle,
            Stance::Ground => Pose::Run,
            Stance::Air if hero.velocity().y < Fines::ZERO => Pose::Rise,
            Stance::Air => Pose::Fall,
            Stance::Ladder => Pose::Climb,
            Stance::Wall => Pose::Wall,
            Stance::Riding(_) => Pose::Ride,
        };
        Self { feet: hero.feet(), pose, faces_left: hero.facing() < 0 }
    }
}

/// A figure at one moment between two ticks.
pub struct HeroSprite {
    pub figure: HeroFrame,
    /// In dots.
    pub feet: DVec2,
    pub millis: u64,
    /// Above 0 it is taller and thinner; below, flatter and wider.
    pub stretch: f64,
    /// Of an author's own art, only its opacity counts.
    pub tint: Colour,
    /// Of its body, in dots.
    pub size: IVec2,
}

impl HeroSprite {
    pub fn draw(&self, canvas: &mut Canvas, assets: &Assets, level: &Level, view: View) {
        let art = assets.hero(level);
        let tile = art.tile(self.figure.pose);
        let body = level.scale().pixels(self.size);
        let scale =
            art.kept_scale(body.y).unwrap_or_else(|| crisp(art.fitted_scale(body), view.zoom));
        // Poses of other sizes stand with the middle of their bottom edge where the idle one does.
        let anchor = art.hit_box.feet() + (tile.size() - art.idle.size()) * dvec2(0.5, 1.0);
        let mut feet = self.feet / level.scale().0;
        if self.figure.pose == Pose::Ride {
            feet.y -= body.y * 0.65;
        }
        // A few sizes serve for every stretch, so that each is baked once.
        let stretch = (self.stretch * 16.0).round() / 16.0;
        let shape = dvec2(1.0 - stretch, 1.0 + stretch)
            * mirror(
                self.figure.faces_left != art.looks_left(tile) && !art.has_turned(self.figure.pose),
            );
        let placement = scaled_about(feet, shape)
            * Area::at(feet - anchor * scale, tile.size() * scale).placement();
        let tint = looks::tint_if(art.is_built_in(), self.tint);
        canvas.draw(tile.frame(self.millis), view.snapped(placement), Brush::tinted(tint));
    }
}
