//! The colours of the game's palette that rules and menus name.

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
pub fn rainbow(turn: usize) -> Colour {
    const COLOURS: [Colour; 6] = [RED, YELLOW, GREEN, SKY, VIOLET, ORANGE];
    COLOURS[turn % COLOURS.len()]
}
