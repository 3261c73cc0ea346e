//! All that frames a game's levels, as its `game.toml` has it: words, colours, pictures, the parts
//! of the HUD, and effects.

mod backdrop;
mod colours;
pub mod letters;
mod word_list;
mod words;

use std::collections::{BTreeMap, BTreeSet};

pub use crate::level::game::OwnPicture;
pub use backdrop::Backdrop;
pub use colours::Tone;
use strum::IntoEnumIterator;
pub use word_list::Word;
pub use words::Words;

use crate::files::Problem;
use crate::level::game::NONE;
use crate::level::{Game, spelling};
use crate::map::{Art, Colour, Property};

/// Each is a key of `[pictures]`. Those that the game draws are tiles of `resources/icons.tsx`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::EnumIter,
)]
#[strum(serialize_all = "snake_case")]
pub enum UiPicture {
    Heart,
    HeartEmpty,
    Life,
    Coin,
    Clock,
    Hunger,
    Slot,
    Boss,
    More,
    Star,
    StarEmpty,
    Lock,
    Cursor,
    Panel,
    // These are of the web page.
    Loading,
    FullScreen,
    TouchButton,
    TouchLeft,
    TouchRight,
    TouchUp,
    TouchDown,
    TouchJump,
    TouchDash,
    TouchAttack,
    TouchUse,
    TouchDrop,
    TouchPause,
}

/// Each is a key of `[hud]`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::EnumIter,
)]
#[strum(serialize_all = "snake_case")]
pub enum HudPart {
    Hearts,
    Lives,
    Coins,
    Keys,
    Level,
    Time,
    Score,
    Hunger,
    Countdown,
    Boss,
    Hints,
    Arrow,
    Prompts,
}

/// Each is a key of `[effects]`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::EnumIter,
)]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    Shake,
    Flashes,
    Particles,
    Points,
    Squash,
    Trail,
    Tints,
    Ghost,
    Fade,
    Dim,
    Rumble,
}

/// An own picture, or its lack, for a place that has a built-in one.
#[derive(Clone)]
pub enum Replacement {
    Nothing,
    /// With its tint.
    Icon(Art, Colour),
    /// With whether its sides and middle are repeated, rather than stretched.
    Panel(Art, bool),
}

pub struct Theme {
    pub words: Words,
    pub backdrop: Option<Backdrop>,
    colours: BTreeMap<Tone, Colour>,
    pictures: BTreeMap<UiPicture, Replacement>,
    hidden: BTreeSet<HudPart>,
    switched_off: BTreeSet<Effect>,
}

impl Theme {
    pub fn load(game: &Game) -> Result<Self, Problem> {
        let keys = &game.theme;
        let backdrop = keys.title_backdrop.as_ref().map(|it| Backdrop::read(&game.files, it));
        Ok(Self {
            words: Words::read(&keys.words)?,
            backdrop: backdrop.transpose()?,
            colours: colours(&keys.colours)?,
            pictures: pictures(game)?,
            hidden: left_out(&keys.hud, "part of the HUD")?,
            switched_off: left_out(&keys.effects, "effect")?,
        })
    }

    pub fn colour(&self, tone: Tone) -> Colour {
        self.own_colour(tone).unwrap_or(tone.usual())
    }

    pub fn own_colour(&self, tone: Tone) -> Option<Colour> {
        self.colours.get(&tone).copied()
    }

    /// What a frame starts as, which cannot be seen through.
    pub fn background(&self) -> Colour {
        Colour::rgb(self.colour(Tone::Background).0)
    }

    pub fn picture(&self, picture: UiPicture) -> Option<&Replacement> {
        self.pictures.get(&picture)
    }

    pub fn shows(&self, part: HudPart) -> bool {
        !self.hidden.contains(&part)
    }

    pub fn has(&self, effect: Effect) -> bool {
        !self.switched_off.contains(&effect)
    }
}

/// The one of its `sort` that a key names.
fn named<T>(written: &Property, sort: &str) -> Result<T, Problem>
where
    T: IntoEnumIterator + Copy + Into<&'static str>,
{
    T::iter().find(|it| written.is_called((*it).into())).ok_or_else(|| {
        let names: Vec<&str> = T::iter().map(Into::into).collect();
        written.problem(spelling::unknown(sort, &written.name, &names))
    })
}

fn colours(written: &[Property]) -> Result<BTreeMap<Tone, Colour>, Problem> {
    let mut colours = BTreeMap::new();
    for line in written {
        let tone = named(line, "colour")?;
        let is_none = line.text().eq_ignore_ascii_case(NONE);
        let Some(colour) = Colour::parse(line.text()).or(is_none.then_some(Colour::CLEAR)) else {
            let cause =
                format!("\"{}\" is no colour: write one as \"#ff8800\" or \"teal\"", line.text());
            return Err(line.problem(cause));
        };
        colours.insert(tone, colour);
    }
    if let Some(accent) = colours.get(&Tone::Accent).copied() {
        colours.entry(Tone::HudAccent).or_insert(accent);
    }
    Ok(colours)
}

fn pictures(game: &Game) -> Result<BTreeMap<UiPicture, Replacement>, Problem> {
    const EMPTY: f64 = 0.35;
    let mut pictures = BTreeMap::new();
    for line in &game.theme.pictures {
        let place = named(line, "picture")?;
        let replacement = match OwnPicture::read(&game.files, line)? {
            None => Replacement::Nothing,
            Some(own) if place == UiPicture::Panel => {
                Replacement::Panel(own.art, own.tiles.max_element() > 1)
            }
            Some(own) => {
                let blank =
                    || line.problem(format!("{} is blank: write \"none\" for that", line.text()));
                Replacement::Icon(own.trimmed().ok_or_else(blank)?, Colour::WHITE)
            }
        };
        pictures.insert(place, replacement);
    }
    for (full, empty) in
        [(UiPicture::Heart, UiPicture::HeartEmpty), (UiPicture::Star, UiPicture::StarEmpty)]
    {
        let faint = match pictures.get(&full) {
            Some(Replacement::Icon(art, tint)) => Replacement::Icon(art.clone(), tint.faded(EMPTY)),
            Some(_) => Replacement::Nothing,
            None => continue,
        };
        pictures.entry(empty).or_insert(faint);
    }
    Ok(pictures)
}

fn left_out<T>(written: &[Property], sort: &str) -> Result<BTreeSet<T>, Problem>
where
    T: IntoEnumIterator + Copy + Ord + Into<&'static str>,
{
    let mut left_out = BTreeSet::new();
    for line in written {
        let part = named(line, sort)?;
        match line.flag().or(line.text().eq_ignore_ascii_case(NONE).then_some(false)) {
            Some(true) => {}
            Some(false) => _ = left_out.insert(part),
            None => {
                let cause = format!(
                    "`{}` takes \"none\" or true; a picture goes under [pictures]",
                    line.name
                );
                return Err(line.problem(cause));
            }
        }
    }
    Ok(left_out)
}
