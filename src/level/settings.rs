//! The properties that the game reads: their names, types, defaults and help, and how one is found.

use smallvec::SmallVec;

use crate::files::Problem;
use crate::map::{Properties, Property};

#[derive(Debug)]
pub struct Setting {
    /// Its own name, then others that it goes by.
    pub names: &'static [&'static str],
    pub form: Form,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// A value outside the range counts as the nearer end of it.
    Number {
        default: f64,
        least: f64,
        most: f64,
    },
    Whole {
        default: i32,
        least: i32,
        most: i32,
    },
    Flag(bool),
    Text,
    /// Text that names a colour.
    Colour,
    /// A path from the file that holds it.
    File,
    Object,
}

const fn number(
    names: &'static [&'static str],
    [default, least, most]: [f64; 3],
    help: &'static str,
) -> Setting {
    Setting { names, form: Form::Number { default, least, most }, help }
}

const fn whole(
    names: &'static [&'static str],
    [default, least, most]: [i32; 3],
    help: &'static str,
) -> Setting {
    Setting { names, form: Form::Whole { default, least, most }, help }
}

const fn other(names: &'static [&'static str], form: Form, help: &'static str) -> Setting {
    Setting { names, form, help }
}

/// In tiles a second. Nothing moves farther in a tick than the hero is wide.
pub const TOP_SPEED: f64 = 40.0;

const fn speed(default: f64, help: &'static str) -> Setting {
    number(&["speed"], [default, -TOP_SPEED, TOP_SPEED], help)
}

pub use table::*;

#[rustfmt::skip]
mod table {
    use super::{Form, Setting, TOP_SPEED, number, other, speed, whole};

    pub const POINTS: Setting = whole(&["point_value", "points"], [1, -1_000_000, 1_000_000], "what it adds to the score");
    pub const BOUNTY: Setting = whole(&["point_value", "points"], [2, -1_000_000, 1_000_000], "what defeating it adds to the score");
    pub const STOMPABLE: Setting = other(&["stompable"], Form::Flag(true), "whether landing on it defeats it");
    pub const WALK_SPEED: Setting = speed(2.0, "tiles a second; below 0, or flipped, it sets off to the left");
    pub const PATH: Setting = other(&["path"], Form::Object, "a polyline or a point (there and back), or a polygon (a loop)");
    pub const PATH_SPEED: Setting = speed(3.0, "tiles a second along the path; below 0, a loop runs backwards");
    pub const PAUSE: Setting = number(&["pause"], [0.0, 0.0, 3600.0], "seconds of rest at each end of the path, or each corner of a loop");
    pub const PHASE: Setting = number(&["phase"], [0.0, 0.0, 1.0], "how far through its round it starts, from 0 to 1");
    pub const ONE_WAY: Setting = other(&["one_way"], Form::Flag(false), "whether the hero passes through from below");
    pub const BALL_SPEED: Setting = speed(4.0, "tiles a second along each axis; below 0, or flipped, it sets off to the left");
    pub const GRAVITY: Setting = other(&["gravity"], Form::Flag(false), "whether it falls, and bounces back to the height where it was placed");
    pub const SPRING_HEIGHT: Setting = number(&["height"], [6.0, 0.5, 40.0], "how many tiles it throws the hero");
    pub const DELAY: Setting = number(&["delay"], [0.5, 0.05, 3600.0], "seconds from being stood on to falling away");
    pub const COLOUR: Setting = other(&["colour", "color"], Form::Colour, "a colour's name or code; keys, doors and chimes of one colour belong together");
    pub const TARGET: Setting = other(&["target"], Form::Object, "the object at which the hero comes out");
    pub const TEXT: Setting = other(&["text", "message", "dialogue", "dialog", "info"], Form::Text, "what it says");
    pub const NOURISHMENT: Setting = number(&["nourishment"], [0.5, 0.0, 1.0], "the share of the hunger meter that it fills");
    pub const INTERVAL: Setting = number(&["interval"], [4.0, 0.1, 3600.0], "seconds between pieces of food");
    pub const CAP: Setting = whole(&["cap"], [3, 0, 64], "how many of its pieces may lie about at once");
    pub const NOTES: Setting = whole(&["length"], [4, 1, 32], "notes in the tune; the highest among the chimes counts");
    pub const SNAKE_SPEED: Setting = number(&["speed"], [6.0, 1.0, 20.0], "tiles a second");
    pub const ABOVE: Setting = other(&["above"], Form::Flag(false), "whether the layer covers the hero");

    pub const TITLE: Setting = other(&["title"], Form::Text, "the level's name; its file's name by default");
    pub const MUSIC: Setting = other(&["music"], Form::File, "a sound file, or `meadow` (the default), `cavern`, `citadel` or `none`");
    pub const PAR: Setting = number(&["par"], [0.0, 0.0, 86_400.0], "the time to beat, in seconds; 0 for none");
    pub const HEARTS: Setting = whole(&["hearts"], [3, 1, 20], "hits that the hero can take");
    pub const LIVES: Setting = whole(&["lives"], [0, 0, 999], "deaths that end the game; 0 for no limit");
    pub const WALL_JUMP: Setting = other(&["wall_jump"], Form::Flag(false), "whether the hero slides down walls and jumps off them");
    pub const HUNGER: Setting = number(&["hunger"], [0.0, 0.0, 86_400.0], "seconds that a full meter lasts; 0 for no hunger");
    pub const AUTOSCROLL: Setting = number(&["autoscroll"], [0.0, 0.0, TOP_SPEED], "tiles a second at which a deadly line comes from the left; 0 for none");
    pub const SEED: Setting = whole(&["seed"], [0, i32::MIN, i32::MAX], "picks the chimes' tunes and where food grows");
    pub const VIEW_HEIGHT: Setting = number(&["view_height"], [0.0, 0.0, 100.0], "tiles in view; 0 picks by tile size, from 17 down to 10");
    pub const MARGIN_LEFT: Setting = number(&["margin_left"], [0.0, 0.0, 1.0], "the share of the view kept to the hero's left; 0 for 0.55 ahead and 0.3 behind");
    pub const MARGIN_RIGHT: Setting = number(&["margin_right"], [0.0, 0.0, 1.0], "the same, to its right");
    pub const MARGIN_TOP: Setting = number(&["margin_top"], [0.25, 0.0, 1.0], "the share of the view kept above its feet");
    pub const MARGIN_BOTTOM: Setting = number(&["margin_bottom"], [0.3, 0.0, 1.0], "the share of the view kept below its feet");
    pub const RUN_SPEED: Setting = number(&["run_speed"], [9.0, 0.5, TOP_SPEED], "tiles a second");
    pub const JUMP_HEIGHT: Setting = number(&["jump_height"], [3.3, 0.1, 20.0], "tiles that a held jump rises");
    pub const JUMP_TIME: Setting = number(&["jump_time"], [0.35, 0.15, 3.0], "seconds to the top of a held jump");
    pub const FALL_SPEED: Setting = number(&["fall_speed"], [20.0, 1.0, TOP_SPEED], "the fastest fall, in tiles a second");
    pub const CLIMB_SPEED: Setting = number(&["climb_speed"], [5.0, 0.5, TOP_SPEED], "tiles a second on a ladder");

    /// The properties of a map, for which `game.toml` may give defaults.
    pub const OF_A_MAP: &[&Setting] = &[
        &TITLE, &MUSIC, &PAR, &HEARTS, &LIVES, &WALL_JUMP, &HUNGER, &AUTOSCROLL, &SEED, &VIEW_HEIGHT,
        &MARGIN_LEFT, &MARGIN_RIGHT, &MARGIN_TOP, &MARGIN_BOTTOM,
        &RUN_SPEED, &JUMP_HEIGHT, &JUMP_TIME, &FALL_SPEED, &CLIMB_SPEED,
    ];
}

impl Setting {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    /// The default as an author would type it.
    pub fn default_text(&self) -> String {
        match self.form {
            Form::Number { default, .. } => default.to_string(),
            Form::Whole { default, .. } => default.to_string(),
            Form::Flag(default) => default.to_string(),
            Form::Text | Form::Colour | Form::File | Form::Object => String::new(),
        }
    }

    /// The default, the least and the most, if it is a number.
    fn range(&self) -> [f64; 3] {
        match self.form {
            Form::Number { default, least, most } => [default, least, most],
            Form::Whole { default, least, most } => [default, least, most].map(f64::from),
            _ => [0.0; 3],
        }
    }
}

/// Sets of properties, the most specific first.
#[derive(Clone, Default)]
pub struct Settings<'a>(pub SmallVec<[&'a Properties; 4]>);

impl<'a> Settings<'a> {
    /// The first property with one of these names that has been given a value.
    pub fn named(&self, names: &[&str]) -> Option<&'a Property> {
        Properties::find(&self.0, names)
    }

    pub fn find(&self, setting: &Setting) -> Option<&'a Property> {
        self.named(setting.names)
    }

    pub fn text(&self, setting: &Setting) -> &'a str {
        self.find(setting).map_or("", Property::text)
    }

    /// A number exactly as it was written.
    pub fn any_number(&self, names: &[&str]) -> Result<Option<f64>, Problem> {
        let read =
            |property: &Property| property.number().ok_or_else(|| wrong(property, "a number"));
        self.named(names).map(read).transpose()
    }

    pub fn number(&self, setting: &Setting) -> Result<f64, Problem> {
        let [default, least, most] = setting.range();
        Ok(self.any_number(setting.names)?.unwrap_or(default).clamp(least, most))
    }

    pub fn whole(&self, setting: &Setting) -> Result<i32, Problem> {
        Ok(self.number(setting)?.round() as i32)
    }

    /// A number that may instead be switched off, or on to `usual`.
    pub fn amount(&self, setting: &Setting, usual: f64) -> Result<f64, Problem> {
        match self.find(setting).filter(|it| it.number().is_none()).and_then(Property::flag) {
            Some(on) => Ok(if on { usual } else { 0.0 }),
            None => self.number(setting),
        }
    }

    pub fn flag(&self, setting: &Setting) -> Result<bool, Problem> {
        match self.find(setting) {
            Some(property) => property.flag().ok_or_else(|| wrong(property, "true or false")),
            None => Ok(matches!(setting.form, Form::Flag(true))),
        }
    }
}

fn wrong(property: &Property, wanted: &str) -> Problem {
    let (name, value) = (&property.name, property.text());
    property.problem(format!("the property {name} is \"{value}\", which is not {wanted}"))
}
