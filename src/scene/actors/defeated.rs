//! Enemies that have just been defeated, which are drawn for a moment where they fell.

use super::looks;
use super::things::ThingRenderer;
use crate::behaviours::enemy::DEFEATED;
use crate::behaviours::health;
use crate::geometry::Rect;
use crate::kinds::api::Look;
use crate::level::things::ThingId;
use crate::level::units::{CELL, Ticks};
use crate::paint::Canvas;
use crate::scene::effects;
use crate::world::{Event, World};

/// Milliseconds that one shows for if its tile is not animated.
const STILL: u64 = 500;
/// Ticks after which any animation is cut short.
const LONGEST: u32 = 180;

struct Fallen {
    id: ThingId,
    /// As it was in the enemy's last tick.
    world: World,
    /// The stage's clock then.
    at: u32,
}

#[derive(Default)]
pub struct Defeated(Vec<Fallen>);

impl Defeated {
    /// Takes in the tick that led from `before` to `world`.
    pub fn advance(&mut self, before: &World, world: &World, events: &[Event], now: u32) {
        self.0.retain(|fallen| now - fallen.at < LONGEST && world.is_gone(fallen.id));
        let things = &world.level.things;
        for event in events.iter().filter(|it| it.is(&health::STOMP) || it.is(&health::DEFEAT)) {
            let mut near =
                things.by_place.find(Rect::at(event.at - CELL, (2 * CELL, 2 * CELL).into()));
            near.extend(before.things.actors().iter().map(|actor| actor.id));
            for id in near {
                let has_fallen = things[id].enemy.is_some()
                    && !before.is_gone(id)
                    && world.is_gone(id)
                    && world.meets(things[id].presence);
                if has_fallen && self.0.iter().all(|fallen| fallen.id != id) {
                    self.0.push(Fallen { id, world: before.clone(), at: now });
                }
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, renderer: ThingRenderer, now: u32) {
        for Fallen { id, world, at } in &self.0 {
            let look = Look::PLAIN.with(&DEFEATED, true);
            let tile = looks::tile(renderer.assets, &world.level, &world.level.things[*id], &look);
            let millis = Ticks(now - at).millis();
            if look.variant_of(tile).is_some_and(|(_, tile)| millis < effects::life(tile, STILL)) {
                ThingRenderer { before: world, world, millis, ..renderer }
                    .draw_as(canvas, *id, &look);
            }
        }
    }
}
