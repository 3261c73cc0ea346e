//! Turns a map, and a world in it, into a draw list. Nothing here changes the rules.

mod actors;
mod camera;
mod effects;
pub mod hud;
pub mod kit;
mod layers;
pub mod overlay;
pub mod picture;
mod stage;
#[cfg(test)]
mod tests;
pub mod ui;
mod view;

pub use actors::hero::{Figure, Pose};
pub use kit::Kit;
pub use stage::{Flourishes, Stage};
pub use view::{View, Viewport};

/// Colours of the game's palette that the interface uses.
pub mod palette {
    use crate::map::Colour;

    pub const INK: Colour = Colour::rgb(0x17122b);
    pub const NIGHT: Colour = Colour::rgb(0x2b2547);
    pub const SLATE: Colour = Colour::rgb(0x666a91);
    pub const GREY: Colour = Colour::rgb(0x959dbb);
    pub const WHITE: Colour = Colour::rgb(0xfffaf0);
    pub const GREEN: Colour = Colour::rgb(0x8fd152);
    pub const SKY: Colour = Colour::rgb(0x7ccbf2);
    pub const RED: Colour = Colour::rgb(0xd43a48);
    pub const ORANGE: Colour = Colour::rgb(0xf57a3a);
    pub const YELLOW: Colour = Colour::rgb(0xffe875);
    pub const PINK: Colour = Colour::rgb(0xffa6bd);
    pub const VIOLET: Colour = Colour::rgb(0xd066be);
    pub const WINE: Colour = Colour::rgb(0x86203f);
    /// For things that take turns at colours.
    pub const RAINBOW: [Colour; 6] = [RED, YELLOW, GREEN, SKY, VIOLET, ORANGE];
}
