//! Dust, sparkles and rising scores: made from events, and soon gone.

use glam::{DVec2, dvec2};

use super::View;
use super::actors::looks;
use super::theme::{self, Tone};
use super::ui::{Align, Ui};
use crate::geometry::Area;
use crate::level::Level;
use crate::level::units::{CELL, Ticks};
use crate::map::{Colour, Tile};
use crate::paint::Brush;
use crate::world::Event;
use crate::world::event::{Feedback, Particle};

/// Ticks that a score is shown for.
const SCORE_LIFE: u32 = 36;
/// Ticks after which any particle's animation is cut short.
const PARTICLE_LIFE: u32 = 60;
/// Milliseconds that a particle shows for if it is not animated.
const STILL_PARTICLE: u64 = 300;
const MOST: usize = 200;

/// How many milliseconds `tile` shows for, if it is played once: its animation, or else `still`.
pub fn life(tile: &Tile, still: u64) -> u64 {
    if tile.duration() == 0 { still } else { tile.duration() }
}

enum Shown {
    Particle(Particle, Colour),
    Score(i32),
}

struct Effect {
    shown: Shown,
    /// In dots.
    start: DVec2,
    /// How far it drifts in all, in dots.
    drift: DVec2,
    born: u32,
}

#[derive(Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    pub fn add(&mut self, event: Event, now: u32) {
        let Feedback { particle, tint, count, spread, .. } = event.feedback();
        let start = event.at.as_dvec2();
        for index in 0..count {
            let way =
                DVec2::from_angle(std::f64::consts::TAU * f64::from(index) / f64::from(count));
            self.push(Shown::Particle(particle, tint), start, way * spread, now);
        }
        if event.points > 0 {
            // Scores that would lie on each other are added up.
            let is_near = |it: &mut Effect| {
                matches!(it.shown, Shown::Score(_))
                    && now - it.born < 12
                    && it.start.distance(start) < f64::from(2 * CELL)
            };
            let earlier = self
                .0
                .extract_if(.., is_near)
                .map(|it| if let Shown::Score(points) = it.shown { points } else { 0 });
            let points = earlier.fold(event.points, i32::saturating_add);
            self.push(Shown::Score(points), start, dvec2(0.0, -1.0), now);
        }
    }

    /// A puff behind a running or sliding hero.
    pub fn kick_up(&mut self, at: DVec2, way: f64, now: u32) {
        self.push(
            Shown::Particle(Particle::Dust, Colour::WHITE.faded(0.6)),
            at,
            dvec2(way * 0.2, -0.2),
            now,
        );
    }

    fn push(&mut self, shown: Shown, start: DVec2, tiles: DVec2, born: u32) {
        self.0.retain(|effect| born - effect.born < PARTICLE_LIFE);
        if self.0.len() < MOST {
            self.0.push(Effect { shown, start, drift: tiles * f64::from(CELL), born });
        }
    }

    /// `now` is in ticks.
    pub fn draw(&self, ui: &mut Ui, level: &Level, view: View, now: f64) {
        let scale = level.rules.movement.scale;
        let assets = ui.assets;
        let has = |effect| assets.theme.has(effect);
        for effect in &self.0 {
            let age = (now - f64::from(effect.born)).max(0.0);
            let place = |life: f64| {
                let eased = 1.0 - (1.0 - age / life).powi(2);
                (effect.start + effect.drift * eased * scale) / level.scale().0
            };
            match effect.shown {
                Shown::Particle(particle, tint) if has(theme::Effect::Particles) => {
                    let sprite = ui.assets.effect(particle);
                    let (tile, tint) = (sprite.tile, looks::tint_if(sprite.is_built_in, tint));
                    let life = life(tile, STILL_PARTICLE) as f64 / (Ticks::ONE.seconds() * 1000.0);
                    let life = life.min(PARTICLE_LIFE.into());
                    if age < life {
                        let size = looks::sprite_size(level, tile, sprite.is_built_in);
                        let placement = Area::at(place(life) - size / 2.0, size).placement();
                        let art = tile.frame((age * Ticks::ONE.seconds() * 1000.0) as u64);
                        ui.canvas.draw(art, view.snapped(placement), Brush::tinted(tint));
                    }
                }
                Shown::Score(points)
                    if age < f64::from(SCORE_LIFE) && has(theme::Effect::Points) =>
                {
                    let at = ui.units(view.to_screen(place(SCORE_LIFE.into())));
                    ui.outlined(
                        &ui.words().hud_points(points),
                        at.as_ivec2() - glam::IVec2::Y * 10,
                        Align::Centre,
                        1,
                        Tone::HudAccent,
                    );
                }
                Shown::Particle(..) | Shown::Score(_) => {}
            }
        }
    }
}
