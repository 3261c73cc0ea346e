//! What is in front of what in a top-down level: whatever stands upright, by its feet.

use glam::{DVec2, IVec2};

use super::actors::things::{self, ThingRenderer};
use super::layers::Prepared;
use crate::kinds::api::{Category, LooseSprite};
use crate::level::Level;
use crate::level::things::{Solidity, ThingId};
use crate::map::{Part, Shape};
use crate::world::World;

pub enum Upright {
    /// A tile object that does nothing, by its indexes.
    Scenery {
        layer: usize,
        object: usize,
    },
    Thing(ThingId),
    /// With where its middle was a tick ago.
    Loose(LooseSprite, IVec2),
    Hero,
}

/// Whether the object is drawn by its feet, and not with the rest of its layer.
pub fn object_stands(level: &Level, layer: usize, object: usize) -> bool {
    let own = &level.map.layers[layer];
    is_sorted(level, layer)
        && own.style.parallax == DVec2::ONE
        && matches!(own.objects()[object].shape, Shape::Tile(_))
}

/// The same for a thing. One that is only walked over lies on the floor.
pub fn thing_stands(world: &World, id: ThingId) -> bool {
    let thing = &world.level.things[id];
    let is_fixture =
        matches!(thing.kind.row().category, Category::Terrain(_) | Category::Mechanism);
    let is_in_the_way =
        thing.solidity != Solidity::None || thing.kind.is_ground() || thing.harm.is_some();
    is_sorted(&world.level, thing.origin.layer as usize)
        && !world.is_gone(id)
        && (is_in_the_way || !is_fixture)
}

fn is_sorted(level: &Level, layer: usize) -> bool {
    level.rules.movement.is_top_down && !level.meanings[layer].above
}

/// All that stands in the view of `part`, from the back. `in_view` is the things there.
/// Seen from the side, that is only what is loose, and then the hero.
pub fn back_to_front(
    renderer: &ThingRenderer,
    in_view: &[ThingId],
    part: &Part,
    layers: &[Prepared],
) -> Vec<Upright> {
    let (world, level) = (renderer.world, &renderer.world.level);
    let mut all = Vec::new();
    for layer in part.layers.clone().filter(|layer| is_sorted(level, *layer)) {
        let own = &level.map.layers[layer];
        let seen = renderer.view.area().map(|corner| corner - own.style.offset);
        for object in
            layers[layer].objects_in(seen).into_iter().filter(|it| object_stands(level, layer, *it))
        {
            let feet = level.scale().dots(own.objects()[object].bounds().max + own.style.offset);
            all.push((feet.y, Upright::Scenery { layer, object }));
        }
    }
    for &id in in_view.iter().filter(|id| thing_stands(world, **id)) {
        all.push((things::corner(world, id).y, Upright::Thing(id)));
    }
    for (sprite, from) in renderer.loose() {
        all.push((sprite.centre.y, Upright::Loose(sprite, from)));
    }
    all.push((world.player.feet().y, Upright::Hero));
    if world.is_top_down() {
        all.sort_by_key(|(feet, _)| *feet);
    }
    all.into_iter().map(|(_, upright)| upright).collect()
}
