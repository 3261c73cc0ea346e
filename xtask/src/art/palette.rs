//! The game's 32 colours. Each has one character, which stands for it in the text drawings.

use anyhow::{Context, Result};
use image::Rgba;

/// Ramps run from dark to light, cooler in shadow and warmer in light.
#[rustfmt::skip]
const PALETTE: [(char, u32); 32] = [
    // Ink to white.
    ('0', 0x17122b), ('1', 0x2b2547), ('2', 0x443f68), ('3', 0x666a91),
    ('4', 0x959dbb), ('5', 0xc9d0e0), ('6', 0xfffaf0),
    // Earth.
    ('a', 0x43262f), ('b', 0x6e3d38), ('c', 0x9e6143), ('d', 0xcf9460), ('e', 0xf3cf9a),
    // Leaf.
    ('f', 0x1b4447), ('g', 0x25704f), ('h', 0x45a348), ('i', 0x8fd152), ('j', 0xd8f07c),
    // Sky and water.
    ('k', 0x21306b), ('l', 0x2c5aa8), ('m', 0x4293dc), ('n', 0x7ccbf2), ('o', 0xc2f1f7),
    // Fire.
    ('p', 0x86203f), ('q', 0xd43a48), ('r', 0xf57a3a), ('s', 0xffb83d), ('t', 0xffe875),
    // Violet.
    ('u', 0x46246b), ('v', 0x7f3fa6), ('w', 0xd066be), ('x', 0xffa6bd),
    // Crystal.
    ('y', 0x35bfa8),
];

/// The opacity of water, through which the hero and the backdrop must still be seen.
const TRANSLUCENT: u32 = 0x90;

/// The colour that `key` stands for. A full stop is transparent, and a capital letter is its
/// small letter's colour, translucent.
pub fn colour(key: char) -> Result<Rgba<u8>> {
    if key == '.' {
        return Ok(Rgba([0; 4]));
    }
    let (_, rgb) = PALETTE
        .iter()
        .find(|(known, _)| *known == key.to_ascii_lowercase())
        .with_context(|| format!("`{key}` is not in the palette"))?;
    let alpha = if key.is_ascii_uppercase() { TRANSLUCENT } else { 0xff };
    Ok(Rgba((rgb << 8 | alpha).to_be_bytes()))
}
