//! A canvas has red where the painter has blue.

use wide::u32x4;

use crate::map::Colour;

const RED_AND_BLUE: u32x4 = u32x4::from_array([0x00ff_00ff; 4]);
const OPAQUE: u32x4 = u32x4::from_array([0xff00_0000; 4]);

/// Four at a time, as a build for size leaves loops as they are written.
pub fn convert(pixels: &mut [Colour]) {
    let (groups, rest) = pixels.as_chunks_mut::<4>();
    for group in groups {
        *group = of_group(*group);
    }
    for pixel in rest {
        *pixel = of_group([*pixel; 4])[0];
    }
}

#[inline(always)]
fn of_group(group: [Colour; 4]) -> [Colour; 4] {
    let group: u32x4 = bytemuck::cast(group);
    let red_and_blue = group & RED_AND_BLUE;
    bytemuck::cast(group ^ red_and_blue | OPAQUE | red_and_blue << 16 | red_and_blue >> 16)
}

#[test]
fn a_row_of_any_length_comes_out_in_the_order_of_an_image_file() {
    let mut pixels: Vec<Colour> = (0..7).map(|it| Colour::rgb(0x10_2030 + it)).collect();
    let expected: Vec<u8> = pixels.iter().flat_map(|pixel| pixel.to_rgba()).collect();
    convert(&mut pixels);
    assert_eq!(bytemuck::cast_slice::<_, u8>(&pixels), expected);
}
