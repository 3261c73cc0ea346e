//! What each colour of the menus and the HUD is for.

use crate::map::Colour;
use crate::palette;

/// Each is a key of `[colours]`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::EnumIter,
)]
#[strum(serialize_all = "snake_case")]
pub enum Tone {
    Text,
    /// What is chosen, or is to be noticed.
    Accent,
    Heading,
    Muted,
    Good,
    Bad,
    /// Under and round letters.
    Shadow,
    /// Of text that lies over the level, where it has no panel behind it.
    HudText,
    HudAccent,
    HudOutline,
    Panel,
    Border,
    /// What dims the level, and lies beyond its edges.
    Background,
    Meter,
    MeterLow,
    /// Behind word of something that went wrong.
    Banner,
}

impl Tone {
    pub(super) fn usual(self) -> Colour {
        match self {
            Self::Text | Self::HudText => palette::WHITE,
            Self::Accent | Self::HudAccent => palette::YELLOW,
            Self::Heading => palette::SKY,
            Self::Muted => palette::GREY,
            Self::Good => palette::GREEN,
            Self::Bad => palette::PINK,
            Self::Shadow | Self::HudOutline | Self::Background => palette::INK,
            Self::Panel => palette::NIGHT,
            Self::Border => palette::SLATE,
            Self::Meter => palette::ORANGE,
            Self::MeterLow => palette::RED,
            Self::Banner => palette::WINE,
        }
    }
}
