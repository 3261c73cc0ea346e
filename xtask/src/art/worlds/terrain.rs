//! Composes the ground tiles: a calm core, stones that surface near the air, then drawn edges.

use anyhow::Result;
use image::RgbaImage;
use image::imageops::{flip_horizontal, overlay};

use super::kit::Kit;

pub const TILE: i32 = 16;

/// A tile's neighbours, in the order of Tiled's Wang ids. Bit N of a mask is set if the Nth is
/// ground.
const AROUND: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The commonest masks and how many more looks each has: the inside, the top, the underside, and
/// the left and right walls.
const VARIANTS: [(u8, usize); 5] = [(0xff, 10), (0x7c, 4), (0xc7, 1), (0x1f, 1), (0xf1, 1)];

/// Slope tiles: the surface's y at the tile's left edge, and its fall across the tile. In order:
/// the steep slopes, the tiles beneath them, the gentle halves, and the tiles beneath the low ones.
const SLOPES: [(i32, i32); 10] =
    [(16, -16), (0, 16), (0, -16), (-16, 16), (16, -8), (8, -8), (0, 8), (8, 8), (0, -8), (-8, 8)];

/// Stones that lie wholly within this distance of the air are lit, and deeper ones are dim.
const LIT_DEPTH: i32 = 13;

/// The 47 blob tiles by rising mask, then `VARIANTS`, then `SLOPES`.
pub fn tiles(kit: &Kit) -> Result<Vec<RgbaImage>> {
    // A corner only counts when both edges beside it are ground.
    let blobs = (0..=u8::MAX).filter(|m| m & 0xaa & !(m.rotate_left(1) & m.rotate_right(1)) == 0);
    let variants = VARIANTS.iter().flat_map(|&(mask, count)| (1..=count).map(move |n| (mask, n)));
    let blocks = blobs.map(|mask| (mask, 0)).chain(variants).map(|(mask, n)| block(kit, mask, n));
    blocks.chain(SLOPES.iter().map(|&(start, fall)| slope(kit, start, fall))).collect()
}

fn block(kit: &Kit, mask: u8, variant: usize) -> Result<RgbaImage> {
    let air: Vec<_> = (0..8).filter(|bit| mask >> bit & 1 == 0).map(|bit| AROUND[bit]).collect();
    let depth = |x: i32, y: i32| {
        let gap = |at: i32, cell: i32| at - at.clamp(cell * TILE, cell * TILE + TILE - 1);
        let distances = air.iter().map(|&(i, j)| (gap(x, i).pow(2) + gap(y, j).pow(2)).isqrt());
        distances.min().unwrap_or(i32::MAX)
    };
    let mut tile = kit.get("core", if air.is_empty() { variant } else { 0 })?.clone();
    lay_stones(&mut tile, kit, variant, depth)?;

    let open = |i, j| air.contains(&(i, j));
    // Pieces are drawn for the left of a tile, and mirrored for its right.
    let mut put = |name, side: i32, end: i32| -> Result<()> {
        let piece = kit.get(name, variant)?;
        let piece = if side > 0 { &flip_horizontal(piece) } else { piece };
        let offset = |far, size| if far { i64::from(TILE) - i64::from(size) } else { 0 };
        overlay(&mut tile, piece, offset(side > 0, piece.width()), offset(end > 0, piece.height()));
        Ok(())
    };
    for (name, i, j) in [("side", -1, 0), ("side", 1, 0), ("underside", 0, 1), ("top", 0, -1)] {
        if open(i, j) {
            put(name, i, j)?;
        }
    }
    let mut rounded = Vec::new();
    for (i, j) in [(-1, 1), (1, 1), (-1, -1), (1, -1)] {
        if open(i, 0) && open(0, j) {
            put(if j < 0 { "top_corner" } else { "bottom_corner" }, i, j)?;
            rounded.push([i, j].map(|end| if end < 0 { 0 } else { TILE as u32 - 1 }));
        } else if open(i, j) && !open(i, 0) && !open(0, j) {
            put(if j < 0 { "top_nook" } else { "bottom_nook" }, i, j)?;
        }
    }
    for [x, y] in rounded {
        tile[(x, y)].0 = [0; 4];
    }
    Ok(tile)
}

fn slope(kit: &Kit, start: i32, fall: i32) -> Result<RgbaImage> {
    let strip = kit.get(if fall.abs() == TILE { "steep" } else { "gentle" }, 0)?;
    let strip = if fall > 0 { &flip_horizontal(strip) } else { strip };
    // The right half of a gentle slope is the one that starts midway up a tile.
    let first_column = if start % TILE == 0 { 0 } else { TILE as u32 };
    let mut tile = kit.get("core", 0)?.clone();
    for (x, y, pixel) in tile.enumerate_pixels_mut() {
        let surface = start + (fall * (2 * x as i32 + 1)).div_euclid(2 * TILE);
        match u32::try_from(y as i32 - surface) {
            Err(_) => pixel.0 = [0; 4],
            Ok(row) => *pixel = *strip.get_pixel_checked(first_column + x, row).unwrap_or(pixel),
        }
    }
    Ok(tile)
}

/// Shades each stone as a whole, so that the light ends raggedly and not along the grid.
fn lay_stones(
    tile: &mut RgbaImage,
    kit: &Kit,
    variant: usize,
    depth: impl Fn(i32, i32) -> i32,
) -> Result<()> {
    let (lit, dim) = (kit.get("stones", variant)?, kit.get("dim_stones", variant)?);
    let shadow = kit.get("stone_shadow", 0)?;
    // The row and column before the tile cast their shadows into it.
    for (x, y) in (-1..TILE).flat_map(|y| (-1..TILE).map(move |x| (x, y))) {
        let deepest = stone_at(lit, x, y).into_iter().map(|(x, y)| depth(x, y)).max();
        // A tile knows nothing of air that is more than one tile away.
        let Some(deepest) = deepest.filter(|&deepest| deepest <= TILE) else { continue };
        overlay(tile, shadow, x.into(), y.into());
        if x >= 0 && y >= 0 {
            tile[wrap(x, y)] = if deepest <= LIT_DEPTH { lit } else { dim }[wrap(x, y)];
        }
    }
    Ok(())
}

/// Every pixel of the stone that covers a point of the repeating pattern.
fn stone_at(stones: &RgbaImage, x: i32, y: i32) -> Vec<(i32, i32)> {
    let (mut stone, mut pending) = (Vec::new(), vec![(x, y)]);
    while let Some((i, j)) = pending.pop() {
        // Stones that touch across the pattern's edge could otherwise run on for ever.
        let near = (i - x).abs() < TILE && (j - y).abs() < TILE;
        if near && stones[wrap(i, j)][3] > 0 && !stone.contains(&(i, j)) {
            stone.push((i, j));
            pending.extend([(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]);
        }
    }
    stone
}

fn wrap(x: i32, y: i32) -> (u32, u32) {
    (x.rem_euclid(TILE) as u32, y.rem_euclid(TILE) as u32)
}
