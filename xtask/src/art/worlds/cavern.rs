//! The cavern's backdrop. It keeps to blues and black, so that the violet rock stands out.

use anyhow::Result;
use fastrand::Rng;

use super::canvas::{Canvas, HEIGHT, WIDTH, dither};
use super::kit::Kit;
use super::noise::{Wave, spread};

/// The row of the lake's far shore.
const LAKE: i32 = 224;

pub fn backdrop(kit: &Kit) -> Result<[Canvas; 4]> {
    Ok([depths(), far(), mid(kit)?, near(kit)?])
}

/// The glow of an underground lake.
fn depths() -> Canvas {
    let rng = &mut Rng::with_seed(2);
    let mut sky = Canvas::gradient('k', &[(172..204, 'l')]);
    let shore = Wave::new(rng, 30, 5.0);
    for (x, y) in (0..WIDTH).flat_map(|x| (LAKE - 12..LAKE).map(move |y| (x, y))) {
        if y as f32 > (LAKE - 6) as f32 + shore.at(x) && dither(x, y, 0.5) {
            sky.put(x, y, 'k');
        }
    }
    for x in spread(rng, 60) {
        let (y, length) = (rng.i32(LAKE..268), rng.i32(3..16));
        sky.rect(x..x + length, y..y + 1, 'm');
    }
    for (x, half) in [(150, 6), (305, 3), (462, 5)] {
        waterfall(&mut sky, rng, x, half);
    }
    for x in spread(rng, 30) {
        sky.put(x, rng.i32(140..230), 'm');
    }
    sky
}

fn waterfall(sky: &mut Canvas, rng: &mut Rng, x: i32, half: i32) {
    sky.rect(x - half..x + half, 0..LAKE, 'l');
    for x in x - half..x + half {
        for y in (110..LAKE).step_by(19) {
            let y = y + rng.i32(0..19);
            sky.rect(x..x + 1, y..LAKE.min(y + rng.i32(0..=(y - 100) / 6)), 'm');
        }
    }
    sky.oval((x, LAKE), (half * 2 + 3, 2), |_, _| Some('m'));
    sky.rect(x - half..x + half, LAKE - 1..LAKE, 'n');
}

fn far() -> Canvas {
    let rng = &mut Rng::with_seed(14);
    let mut far = Canvas::new();
    let _ = vault(&mut far, rng, [140, 262], 22, ['k', 'k']);
    for x in spread(rng, 5) {
        let waist = rng.i32(3..9);
        pillar(&mut far, rng, x, waist, ['k', 'k']);
    }
    far
}

fn mid(kit: &Kit) -> Result<Canvas> {
    let rng = &mut Rng::with_seed(6);
    let mut mid = Canvas::new();
    for (x, waist) in [(50, 9), (372, 13)] {
        pillar(&mut mid, rng, x, waist, ['1', '2']);
    }
    let floor = vault(&mut mid, rng, [116, 278], 13, ['1', '2']);
    for (index, x) in spread(rng, 6).into_iter().enumerate() {
        let y = floor(x) + 5;
        mid.stand(kit.get("crystals", index)?, x, y);
    }
    for x in spread(rng, 170) {
        let y = rng.i32(0..HEIGHT);
        if (-7..7).all(|i| mid.is_painted(x + i, y - 7) && mid.is_painted(x + i, y + 2)) {
            mid.stand(kit.get("seam", rng.u8(..).into())?, x, y);
        }
    }
    for x in spread(rng, 26) {
        let (y, length) = (rng.i32(96..112), rng.i32(6..30));
        mid.rect(x..x + 1, y..y + length, 'f');
        mid.put(x, y + length, 'y');
    }
    Ok(mid)
}

fn near(kit: &Kit) -> Result<Canvas> {
    let rng = &mut Rng::with_seed(9);
    let mut near = Canvas::new();
    for x in (0..4).map(|bay| 170 + bay * 40) {
        near.stand(kit.get("trestle", 0)?, x, 348);
    }
    near.stand(kit.get("cart", 0)?, 244, 269);
    for x in [140, 320] {
        spike(&mut near, rng, (x, 350), -110, 34, ['0', '1']);
    }
    let floor = vault(&mut near, rng, [84, 318], 9, ['0', '1']);
    for (index, x) in spread(rng, 5).into_iter().enumerate() {
        near.stand(kit.get("mushrooms", index)?, x, floor(x) + 3);
    }
    Ok(near)
}

/// A roof and a floor, with `count` spikes on each. Returns the floor's row at each column.
fn vault(
    canvas: &mut Canvas,
    rng: &mut Rng,
    [roof, floor]: [i32; 2],
    count: i32,
    keys: [char; 2],
) -> impl Fn(i32) -> i32 + use<> {
    let (swell, bumps) = (Wave::new(rng, 6, 14.0), Wave::new(rng, 50, 3.0));
    let edge = move |x| (swell.at(x) + bumps.at(x)) as i32;
    for (level, shift, direction) in [(roof, 200, 1), (floor, 0, -1)] {
        for x in spread(rng, count) {
            let length = rng.i32(18..58);
            let root = (x, level + edge(x + shift) - 8 * direction);
            spike(canvas, rng, root, length * direction, 4 + length / 6, keys);
        }
    }
    for x in 0..WIDTH {
        canvas.rect(x..x + 1, 0..roof + edge(x + 200), keys[0]);
        canvas.rect(x..x + 1, floor + edge(x)..HEIGHT, keys[0]);
    }
    move |x| floor + edge(x)
}

/// A stalactite, or a stalagmite if `length` is negative.
fn spike(
    canvas: &mut Canvas,
    rng: &mut Rng,
    (x, y): (i32, i32),
    length: i32,
    half_width: i32,
    keys: [char; 2],
) {
    let ripple = Wave::new(rng, 110, 1.4);
    for step in 0..length.abs() {
        let rest = 1.0 - step as f32 / length.abs() as f32;
        let half = half_width as f32 * rest * (0.6 + 0.4 * rest) + ripple.at(step) * rest;
        rock_row(canvas, x, y + step * length.signum(), half as i32 + 1, keys);
    }
}

/// A stalactite and a stalagmite that have met.
fn pillar(canvas: &mut Canvas, rng: &mut Rng, x: i32, waist: i32, keys: [char; 2]) {
    let (lean, ripple) = (Wave::new(rng, 14, 4.0), Wave::new(rng, 70, 2.2));
    let middle = rng.i32(195..220);
    for y in 100..310 {
        let half = waist + (y - middle).pow(2) / 330 + ripple.at(y) as i32;
        rock_row(canvas, x + lean.at(y) as i32, y, half, keys);
    }
}

/// One row of a round rock, lit from the left.
fn rock_row(canvas: &mut Canvas, x: i32, y: i32, half: i32, [body, light]: [char; 2]) {
    for i in -half..half {
        let lit = dither(x + i, y, 1.6 - (i + half) as f32 * 3.0 / half.min(12) as f32);
        canvas.put(x + i, y, if lit { light } else { body });
    }
}
