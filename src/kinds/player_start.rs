//! The marker at which the hero starts. It is never a thing: `level/spawn.rs` finds it.

use super::api::{Activation, Anchor, Category, KindRules, Row};
use crate::behaviours::flags::WhenMeans;
use crate::files::Problem;
use crate::level::things::ThingReader;

#[derive(Debug)]
pub struct PlayerStart;

impl KindRules for PlayerStart {
    const ROW: Row = Row {
        class: "player",
        letter: Some('P'),
        help: "Where the hero starts. A point marks its feet; in a box it stands on the bottom.",
        properties: &[],
        words: "player, hero, protagonist, start flag, start door, jugador, jogador, joueur, spieler",
        hints: "spawn, start, starting, begin, entrance, entry, inicio, depart, personagem, personaje",
        category: Category::Waypoint,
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
