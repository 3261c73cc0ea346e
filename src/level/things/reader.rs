//! What a kind is given to read one of its things with.

use glam::{DVec2, IVec2};

use super::{ArtSource, Thing, ThingsBuilder};
use crate::behaviours::{enemy, flags};
use crate::files::Problem;
use crate::geometry::Rect;
use crate::kinds::Kind;
use crate::kinds::api::Activation;
use crate::level::meaning::Item;
use crate::level::movement::Movement;
use crate::level::notes;
use crate::level::property::{PropertyDef, PropertyStack};
use crate::level::rules::Rules;
use crate::level::terrain::{nearest_free, outline};
use crate::level::units::{CELL, Fines};
use crate::level::wiring::FlagId;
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

    /// -1 if it looks to the left, by its art and its flip, and otherwise 1.
    pub fn facing(&self) -> i32 {
        let is_flipped = self.item.stamp.is_some_and(|stamp| stamp.flip.contains(Flip::HORIZONTAL));
        if is_flipped != (self.art_heading() == IVec2::NEG_X) { -1 } else { 1 }
    }

    /// Which of eight ways it looks, however it has been flipped or turned.
    pub fn heading(&self) -> IVec2 {
        let placement = outline::placement(self.item, self.map().tile_size);
        let frame = placement.or(self.item.object.map(Object::frame)).unwrap_or_default();
        let way = frame.transform_vector2(self.art_heading().as_dvec2()).normalize_or(DVec2::X);
        (way * 1.3).round().as_ivec2()
    }

    fn art_heading(&self) -> IVec2 {
        let place = self.properties.clone().lenient_if(true).choice(&enemy::FACES).unwrap_or(0);
        [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y, IVec2::Y][place]
    }

    /// The flags in the `sets` of `given`, which are its own properties or those of a part of it.
    pub fn flags_set_by(&mut self, given: &PropertyStack) -> Box<[FlagId]> {
        let Some(property) = given.find(&flags::SETS_WHEN_TOUCHED) else { return Box::default() };
        let owner = self.item.describe(self.thing.kind);
        self.builder.wiring.set_by(property, &owner, self.builder.notes)
    }

    /// Adds a thing of `kind` that has this one's properties, to follow it in the level's list.
    pub fn bring_along(&mut self, kind: Kind) -> Result<(), Problem> {
        let rect = Rect::standing(self.thing.rect.feet(), self.builder.usual_size(kind));
        let mut thing = self.builder.read(kind, self.thing.origin, rect)?;
        if thing.art == ArtSource::Own {
            thing.art = ArtSource::BuiltIn("");
        }
        self.builder.offspring.push(thing);
        Ok(())
    }

    /// Moves a body that was placed a little into the ground out of it. One that is deep inside is
    /// a mistake and never wakes, and then this is false.
    pub fn free_from_ground(&mut self) -> bool {
        let terrain = self.builder.terrain;
        let reach = self.thing.rect.size().max_element().min(4 * CELL);
        let Some(free) = nearest_free(self.thing.rect, reach, |rect| !terrain.blocks(rect)) else {
            self.mistake("is inside a wall, so it will not move");
            self.thing.activation = Activation::Touch;
            return false;
        };
        self.thing.rect = free;
        true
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
        let found = self.builder.object_named_by(property, self.thing.origin);
        if found.is_none() {
            self.mistake(&format!("has a `{}` that points to no object", property.name));
        }
        found.and_then(|item| Some((item.layer, item.object?)))
    }

    /// The box that `object` would have as a thing of this kind.
    pub fn rect_of(&self, layer: &Layer, object: &Object) -> Rect {
        self.builder
            .rect(Item { layer, object: Some(object), stamp: object.stamp() }, self.thing.kind)
    }

    /// Tells the author that it does less than they may think. `what` follows its name.
    pub fn warn(&mut self, what: &str) {
        let words = format!("the {} {what}", self.thing.kind.class());
        let warning = notes::problem_at(self.map(), self.thing.origin, self.thing.rect, &words);
        self.builder.notes.warn(warning);
    }

    /// `what` follows "the walker", or whatever the thing is.
    pub fn mistake(&mut self, what: &str) {
        self.builder.mistake(&self.thing, what);
    }
}
