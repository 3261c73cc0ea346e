//! A second look before a refusal: play that knows nothing of the search's grain or its choice of
//! buttons. It shows whether two states were merged that lie on either side of something.

use crate::level::chance;
use crate::world::Buttons;

/// How many probes set out from each place, and how often each changes its buttons.
pub const PROBES: u64 = 12;
const STRETCHES: u64 = 12;
const LONGEST_STRETCH: u64 = 16;
const SELDOM: Buttons = Buttons::DASH.union(Buttons::ATTACK).union(Buttons::USE);

/// Buttons, each with the ticks for which they are held. The same `seed` gives the same.
pub fn input(seed: u64) -> impl Iterator<Item = (Buttons, u8)> {
    (0..STRETCHES).map(move |stretch| {
        let bits = chance(seed, stretch);
        let draw = |shift: u32| Buttons::from_bits_truncate((bits >> shift) as u16);
        let left_out = SELDOM & draw(16) | Buttons::DROP | Buttons::RESPAWN;
        (draw(0) - left_out, (1 + (bits >> 32) % LONGEST_STRETCH) as u8)
    })
}
