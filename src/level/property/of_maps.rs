//! The properties of maps and of layers.

use super::{PropertyDef, PropertyType, TOP_SPEED};
use crate::behaviours::flags::WHEN;

/// The class that gives a map its properties in Tiled.
pub const MAP_CLASS: &str = "level";

/// Whether the properties of a map of `class` were written for this game.
pub fn is_ours(class: &str) -> bool {
    class.eq_ignore_ascii_case(MAP_CLASS)
}

pub const ABOVE: PropertyDef =
    PropertyDef::bool(&["above"], false, "whether the layer covers the hero");
pub const FADES: PropertyDef = PropertyDef::bool(
    &["fades"],
    false,
    "whether a patch of its tiles fades while the hero is behind it, as a fake wall does",
);

pub const TITLE: PropertyDef = PropertyDef::new(
    &["title"],
    PropertyType::Text,
    "the level's name; its file's name by default",
);
pub const MUSIC: PropertyDef = PropertyDef::new(
    &["music"],
    PropertyType::File,
    "a sound file, or `meadow` (the default), `cavern`, `citadel`, `frost`, `village`, `boss`, `title`, `ending` or `none`",
);
pub const PAR: PropertyDef =
    PropertyDef::number(&["par"], 0.0, 0.0..=86_400.0, "the time to beat, in seconds; 0 for none");
pub const HEARTS: PropertyDef =
    PropertyDef::whole(&["hearts"], 3, 1..=20, "hits that the hero can take");
pub const LIVES: PropertyDef =
    PropertyDef::whole(&["lives"], 0, 0..=999, "deaths that end the game; 0 for no limit");
pub const WALL_JUMP: PropertyDef = PropertyDef::bool(
    &["wall_jump"],
    false,
    "whether the hero slides down walls and jumps off them",
);
pub const HUNGER: PropertyDef = PropertyDef::number(
    &["hunger"],
    0.0,
    0.0..=86_400.0,
    "seconds that a full meter lasts; 0 for no hunger",
);
pub const AUTOSCROLL: PropertyDef = PropertyDef::number(
    &["autoscroll"],
    0.0,
    0.0..=TOP_SPEED,
    "tiles a second at which a deadly line comes from the left; 0 for none",
);
pub const SEED: PropertyDef = PropertyDef::whole(
    &["seed"],
    0,
    i32::MIN..=i32::MAX,
    "picks the chimes' tunes and where food grows",
);
pub const VIEW_HEIGHT: PropertyDef = PropertyDef::number(
    &["view_height"],
    0.0,
    0.0..=100.0,
    "tiles in view; 0 picks by tile size, from 17 down to 10",
);
pub const MARGIN_LEFT: PropertyDef = PropertyDef::number(
    &["margin_left"],
    0.0,
    0.0..=1.0,
    "the share of the view kept to the hero's left; 0 for 0.55 ahead and 0.3 behind",
);
pub const MARGIN_RIGHT: PropertyDef =
    PropertyDef::number(&["margin_right"], 0.0, 0.0..=1.0, "the same, to its right");
pub const MARGIN_TOP: PropertyDef = PropertyDef::number(
    &["margin_top"],
    0.25,
    0.0..=1.0,
    "the share of the view kept above its feet",
);
pub const MARGIN_BOTTOM: PropertyDef = PropertyDef::number(
    &["margin_bottom"],
    0.3,
    0.0..=1.0,
    "the share of the view kept below its feet",
);
pub const RUN_SPEED: PropertyDef = PropertyDef::number(
    &["run_speed"],
    9.0,
    0.5..=TOP_SPEED,
    "tiles a second; left unset, 6 in a top-down level",
);
pub const JUMP_HEIGHT: PropertyDef =
    PropertyDef::number(&["jump_height"], 3.3, 0.1..=20.0, "tiles that a held jump rises");
pub const JUMP_TIME: PropertyDef =
    PropertyDef::number(&["jump_time"], 0.35, 0.15..=3.0, "seconds to the top of a held jump");
pub const FALL_SPEED: PropertyDef = PropertyDef::number(
    &["fall_speed"],
    20.0,
    1.0..=TOP_SPEED,
    "the fastest fall, in tiles a second",
);
pub const CLIMB_SPEED: PropertyDef =
    PropertyDef::number(&["climb_speed"], 5.0, 0.5..=TOP_SPEED, "tiles a second on a ladder");

pub const AIR_JUMPS: PropertyDef =
    PropertyDef::whole(&["air_jumps"], 0, 0..=99, "jumps in mid-air, given back on landing");
pub const DASH: PropertyDef = PropertyDef::bool(
    &["dash"],
    false,
    "whether the hero dashes about 4 tiles in any of eight directions, once between landings",
);
pub const ATTACK: PropertyDef = PropertyDef::choice(
    &["attack"],
    &["none", "melee", "shoot"],
    "`melee` reaches about a tile ahead; `shoot` fires about 10 tiles",
);
pub const HERO_HEIGHT: PropertyDef = PropertyDef::number(
    &["hero_height"],
    0.9,
    0.4..=8.0,
    "the height of the hero's body in tiles; it moves as before",
);
pub const TOP_DOWN: PropertyDef = PropertyDef::bool(
    &["top_down"],
    false,
    "whether it is seen from above: no gravity, walking in eight directions, and walls at all four edges",
);
pub const FINISH_WHEN: PropertyDef = PropertyDef::new(
    &["finish_when"],
    PropertyType::Text,
    "a condition on flags, such as `all_coins`, that ends the level",
);

/// Those that say what the hero can do. A power-up may change any of them.
pub const OF_THE_HERO: [&PropertyDef; 10] = [
    &AIR_JUMPS,
    &DASH,
    &ATTACK,
    &WALL_JUMP,
    &HERO_HEIGHT,
    &RUN_SPEED,
    &JUMP_HEIGHT,
    &JUMP_TIME,
    &FALL_SPEED,
    &CLIMB_SPEED,
];

/// The properties of a map, for which `game.toml` may give defaults.
pub const OF_A_MAP: &[&PropertyDef] = &[
    &TITLE,
    &MUSIC,
    &PAR,
    &HEARTS,
    &LIVES,
    &FINISH_WHEN,
    &TOP_DOWN,
    &AIR_JUMPS,
    &DASH,
    &ATTACK,
    &WALL_JUMP,
    &HERO_HEIGHT,
    &HUNGER,
    &AUTOSCROLL,
    &SEED,
    &VIEW_HEIGHT,
    &MARGIN_LEFT,
    &MARGIN_RIGHT,
    &MARGIN_TOP,
    &MARGIN_BOTTOM,
    &RUN_SPEED,
    &JUMP_HEIGHT,
    &JUMP_TIME,
    &FALL_SPEED,
    &CLIMB_SPEED,
];

pub const OF_A_LAYER: &[&PropertyDef] = &[&ABOVE, &FADES, &WHEN];
