//! Water. It is part of the terrain; swimming is in `world/player/swim.rs`.

use super::api::{Activation, Anchor, Category, KindRules, Row, SURFACE, TileState};
use crate::behaviours::flags::{self, WhenMeans};
use crate::files::Problem;
use crate::level::terrain::Plane;
use crate::level::things::ThingReader;

#[derive(Debug)]
pub struct Water;

impl KindRules for Water {
    const ROW: Row = Row {
        class: "water",
        letter: Some('w'),
        help: "Swum in. Everything sinks slowly; jump strokes upward, and at the surface leaps out.",
        properties: &[&flags::WHEN],
        words: "",
        hints: "",
        category: Category::Terrain(Plane::Water),
        is_block: false,
        activation: Activation::Never,
        when_means: WhenMeans::Present,
        point_size: [1.0, 1.0],
        anchor: Anchor::Feet,
        events: &[],
    };

    const TILE_STATES: &[&TileState] = &[&SURFACE];

    type State = ();

    fn read(_reader: &mut ThingReader) -> Result<Option<Self>, Problem> {
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{divides, plan, run};
    use crate::world::{Buttons, Stance};

    #[test]
    fn the_hero_sinks_slowly_strokes_upward_and_leaps_out() {
        let pool = format!(".P.|...|...|{}###", "www|".repeat(12));
        let sunk = run(&pool).until_event(Buttons::empty(), "splash").play("30");
        let later = sunk.clone().play("60");
        assert!((later.feet().y - sunk.feet().y - 2.5).abs() < 0.1);
        assert_eq!(later.stance(), Stance::Swim);
        assert!(later.clone().play("1 jump, 25").feet().y < later.feet().y - 1.0);
        let out = later.play(&"1 jump, 9,".repeat(4)).play("1, 20 jump, 1, 20 jump, 1, 20 jump");
        assert!(out.count("jump") > 0 && out.trace[150..].iter().any(|(feet, _)| feet.y < 1.5));
    }

    #[test]
    fn a_shaft_is_swum_up() {
        let shaft = |row: &str| plan(&format!("...G|...#|{}P..#|####", row.repeat(8)));
        divides(shaft("www#|"), shaft("...#|"));
    }
}
