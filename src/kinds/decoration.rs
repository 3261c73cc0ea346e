//! Whatever is only drawn.

use super::api::{Activation, Anchor, Category, KindRules, Row};
use crate::behaviours::flags::{self, WhenMeans};
use crate::files::Problem;
use crate::level::things::ThingReader;

#[derive(Debug)]
pub struct Decoration;

impl KindRules for Decoration {
    const ROW: Row = Row {
        class: "decoration",
        letter: Some('.'),
        help: "Only drawn. Set it to overrule a guess.",
        properties: &[&flags::WHEN],
        words: "decoration, decor, deco, decorative, decal, background, bg, backdrop, back, \
                backwall, scenery, parallax, sky, detail, shadow, shading, lighting, fondo, fond, \
                no collision, no collide, non collidable, non solid, not solid, passable, \
                path, route, waypoint, destination, camera, enemy wall, enemy collision, \
                enemy collider, enemy block, enemy blocker, enemy bound, enemy boundary, \
                enemy limit, enemy constraint",
        hints: "foreground, fg, front, above, overlay, water, cloud, tree, plant, prop, light",
        category: Category::Decoration,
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
