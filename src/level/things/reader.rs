//! What a kind is given to read one of its things with.

use glam::IVec2;

use super::{Thing, ThingsBuilder};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::api::Activation;
use crate::level::meaning::Item;
use crate::level::movement::Movement;
use crate::level::property::{PropertyDef, PropertyStack};
use crate::level::rules::Rules;
use crate::level::terrain::nearest_free;
use crate::level::units::{CELL, Fines};
use crate::map::{Flip, Layer, Map, Object};

pub struct ThingReader<'r, 'a> {
    /// As its row and its place make it. The kind changes whatever its properties say.
    pub thing: Thing,
    pub item: Item<'a>,
    pub properties: PropertyStack<'a>,
    pub builder: &'r mut ThingsBuilder<'a>,
}

impl<'a> ThingReader<'_, 'a> {
    pub fn map(&self) -> &'a Map {
        self.builder.map
    }

    pub fn rules(&self) -> &'a Rules {
        self.builder.rules
    }

    pub fn movement(&self) -> &'a Movement {
        &self.rules().movement
    }

    pub fn speed(&self, def: &PropertyDef) -> Result<Fines, Problem> {
        Ok(Fines::from_tiles_a_second(self.properties.number(def)? * self.movement().scale))
    }

    /// Whether it has somewhere to go.
    pub fn travels(&self) -> bool {
        self.item.travels()
    }

    /// -1 if its tile is flipped, and otherwise 1.
    pub fn facing(&self) -> i32 {
        let is_flipped = self.item.stamp.is_some_and(|stamp| stamp.flip.contains(Flip::HORIZONTAL));
        if is_flipped { -1 } else { 1 }
    }

    /// Moves a body that was placed a little into the ground out of it. One that is deep inside is
    /// a mistake, and never wakes.
    pub fn free_from_ground(&mut self) {
        let terrain = self.builder.terrain;
        let reach = self.thing.rect.size().max_element().min(4 * CELL);
        match nearest_free(self.thing.rect, reach, |rect| !terrain.blocks(rect)) {
            Some(free) => self.thing.rect = free,
            None => {
                self.mistake("is inside a wall, so it will not move");
                self.thing.activation = Activation::Touch;
            }
        }
    }

    /// Where the hero's feet go if it is put down at `feet`.
    pub fn room_for_hero(&mut self, feet: IVec2) -> Option<IVec2> {
        let terrain = self.builder.terrain;
        let hero = Rect::standing(feet, self.movement().size);
        let free = nearest_free(hero, hero.size().y, |rect| !terrain.blocks(rect));
        if free.is_none() {
            self.mistake("would put the hero inside a wall");
        }
        free.map(Rect::feet)
    }

    /// The object that a property points to.
    pub fn object(&mut self, def: &PropertyDef) -> Option<(&'a Layer, &'a Object)> {
        let property = self.properties.find(def)?;
        let found = self.builder.object_named_by(property);
        if found.is_none() {
            self.mistake(&format!("has a `{}` that points to no object", property.name));
        }
        found
    }

    /// The box that `object` would have as a thing of this kind.
    pub fn rect_of(&self, layer: &Layer, object: &Object) -> Rect {
        self.builder
            .rect(Item { layer, object: Some(object), stamp: object.stamp() }, self.thing.kind)
    }

    /// `what` follows "the walker", or whatever the thing is.
    pub fn mistake(&mut self, what: &str) {
        self.builder.mistake(&self.thing, what);
    }
}
