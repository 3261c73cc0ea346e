//! Draws shots, the hero's swing, and the glow that announces an enemy's shot.

use glam::{DVec2, IVec2, ivec2};

use super::things::ThingRenderer;
use crate::behaviours::shooting;
use crate::level::movement::Attack;
use crate::level::units::{Fines, Velocity};
use crate::paint::Canvas;
use crate::scene::assets::Icon;
use crate::scene::effects;
use crate::world::attack;
use crate::world::shots::Shooter;

/// Milliseconds that a slash shows for if it is not animated.
const STILL_SLASH: u64 = 130;

impl ThingRenderer<'_> {
    pub fn draw_combat(&self, canvas: &mut Canvas) {
        let world = self.world;
        let a_moment_ago =
            |dots: IVec2, moved: IVec2| dots.as_dvec2() - moved.as_dvec2() * (1.0 - self.blend);
        for actor in world.things.actors().iter().filter(|actor| actor.is_charging) {
            let muzzle = a_moment_ago(shooting::muzzle(actor), actor.moved);
            self.draw_icon(canvas, Icon::Charge, muzzle, IVec2::X, self.millis);
        }
        for shot in world.things.shots() {
            let icon = if shot.by == Shooter::Hero { Icon::HeroShot } else { Icon::EnemyShot };
            let centre: DVec2 = a_moment_ago(shot.body.rect.centre(), shot.moved);
            let Velocity { x, y } = shot.body.velocity;
            let way = ivec2(
                x.signum(),
                if x == Fines::ZERO && world.is_top_down() { y.signum() } else { 0 },
            );
            self.draw_icon(canvas, icon, centre, way, self.millis);
        }
        let (player, movement) = (&world.player, world.movement());
        if let Some(time) = player.weapon.in_use_for()
            && movement.attack == Attack::Melee
            && !player.is_dead()
            && time.millis() < effects::life(self.assets.effect(Icon::Slash).tile, STILL_SLASH)
        {
            let area = attack::melee_area(player.rect(), player.aim(), movement);
            let centre = area.centre() + player.aim() * area.size() / 6;
            let moved = player.feet() - self.before.player.feet();
            self.draw_icon(
                canvas,
                Icon::Slash,
                a_moment_ago(centre, moved),
                player.aim(),
                time.millis(),
            );
        }
    }
}
