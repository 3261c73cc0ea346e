//! A rectangle that holds the camera. It is never a thing: `level/rooms.rs` finds it.

use super::api::{Activation, Anchor, Category, KindRules, Row};
use crate::behaviours::flags::{self, WhenMeans};
use crate::files::Problem;
use crate::level::property::{PropertyDef, PropertyType};
use crate::level::things::ThingReader;

pub const TITLE: PropertyDef =
    PropertyDef::new(&["title"], PropertyType::Text, "its name, shown in place of the level's");
pub const MUSIC: PropertyDef =
    PropertyDef::new(&["music"], PropertyType::File, "what plays in it, in place of the map's");
pub const BACKDROP: PropertyDef = PropertyDef::new(
    &["backdrop"],
    PropertyType::Text,
    "the name of a layer or group of scenery, which is then drawn only in the rooms that name it",
);

#[derive(Debug)]
pub struct Room;

impl KindRules for Room {
    const ROW: Row = Row {
        class: "room",
        letter: None,
        help: "A rectangle that holds the camera while the hero is in it. Where rooms overlap, the smallest does.",
        properties: &[&TITLE, &MUSIC, &BACKDROP, &flags::WHEN],
        words: "",
        hints: "",
        category: Category::Unseen,
        is_block: false,
        activation: Activation::Never,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[],
    };

    type State = ();

    fn read(_reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(None)
    }
}
