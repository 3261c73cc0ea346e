//! Signs and villagers.

use super::api::{Activation, Anchor, Category, KindRules, KindState, Listed, Row};
use crate::files::Problem;
use crate::level::property::{PropertyDef, PropertyType};
use crate::level::things::{ThingId, ThingReader};
use crate::world::{EventType, SearchKey, Step, World};

pub const TEXT: PropertyDef = PropertyDef::new(
    &["text", "message", "dialogue", "dialog", "info"],
    PropertyType::Text,
    "what it says",
);

const SIGN: EventType = EventType::plain("sign");

#[derive(Debug)]
pub struct Sign {
    text: Box<str>,
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The nearest sign, of those that the hero is near.
    sign: Option<ThingId>,
}

impl KindRules for Sign {
    const ROW: Row = Row {
        class: "sign",
        letter: '?',
        help: "A sign or a villager, who shows its text while the hero is near.",
        properties: &[&TEXT],
        words: "signpost, npc, villager, text",
        hints: "sign, message, dialogue, dialog",
        category: Category::Talk,
        is_block: false,
        activation: Activation::Touch,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[&SIGN],
    };

    type State = Reading;

    fn read(reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(Some(Self { text: reader.properties.text(&TEXT).into() }))
    }

    fn after_touches(near: &[ThingId], step: &mut Step) {
        let sign = step.nearest::<Self>(near.iter().copied());
        if sign == Self::state(step.world).sign {
            return;
        }
        Self::state_mut(step.world).sign = sign;
        if sign.is_some() {
            step.emit(SIGN.at(step.world.player.rect().centre()));
        }
    }
}

/// What the hero is reading.
pub fn text(world: &World) -> Option<&str> {
    let id = Sign::state(world).sign.filter(|_| !world.player.is_dead())?;
    Sign::of(&world.level.things[id]).map(|sign| &*sign.text)
}

impl KindState for Reading {
    fn search_key(&self, _world: &World, _key: &mut SearchKey) {
        // Reading changes nothing.
        let Self { sign: _ } = self;
    }

    fn forget_contacts(&mut self) {
        self.sign = None;
    }
}
