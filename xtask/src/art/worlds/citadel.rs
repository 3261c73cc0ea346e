//! The citadel's backdrop: a violet dusk, against which grey masonry stands out.

use std::ops::Range;

use anyhow::Result;
use fastrand::Rng;

use super::canvas::{Canvas, HEIGHT, WIDTH, dither};
use super::kit::Kit;
use super::noise::{Wave, spread};

pub fn backdrop(kit: &Kit) -> Result<[Canvas; 4]> {
    Ok([sky(kit)?, far(), castle(kit)?, ramparts(kit)?])
}

fn sky(kit: &Kit) -> Result<Canvas> {
    let rng = &mut Rng::with_seed(4);
    let fades = [(76..104, 'u'), (160..184, 'v'), (212..232, 'w'), (240..256, 'x')];
    let mut sky = Canvas::gradient('1', &fades);
    for x in spread(rng, 90) {
        sky.put(x, rng.i32(0..160), ['v', 'w', '4', '5'][usize::from(rng.u8(0..4))]);
    }
    for x in spread(rng, 8) {
        sky.stand(kit.get("star", 0)?, x, rng.i32(50..140));
    }
    sky.oval((350, 130), (44, 44), |i, j| {
        dither(350 + i, 130 + j, 1.6 - (i * i + j * j) as f32 / 1200.0).then_some('v')
    });
    sky.stand(kit.get("moon", 0)?, 350, 155);
    let clouds =
        [(385, 143, 'v', 'w'), (80, 134, 'v', 'w'), (270, 192, 'w', 'x'), (490, 196, 'w', 'x')];
    for (x, y, body, light) in clouds {
        for row in 0..3 {
            let (centre, rx) = ((x + rng.i32(-30..30), y + row * 4), rng.i32(16..38));
            sky.oval((centre.0 - 2, centre.1 + 1), (rx, 2), |_, _| Some(light));
            sky.oval(centre, (rx, 2), |_, _| Some(body));
        }
    }
    Ok(sky)
}

fn far() -> Canvas {
    let rng = &mut Rng::with_seed(12);
    let mut far = Canvas::new();
    let (swell, crags) = (Wave::new(rng, 8, 16.0), Wave::new(rng, 54, 3.0));
    let top = |x| 252 + (swell.at(x) + crags.at(x)) as i32;
    for x in 0..WIDTH {
        far.rect(x..x + 1, top(x)..HEIGHT, 'v');
    }
    for x in spread(rng, 4) {
        for (offset, height) in [(-13, 12), (-6, 22), (2, 32), (11, 16)] {
            let y = top(x) - height + rng.i32(-4..4);
            tower(&mut far, (x + offset, y), 3, true, ['v'; 3]);
        }
    }
    far
}

fn castle(kit: &Kit) -> Result<Canvas> {
    const KEYS: [char; 3] = ['u', 'v', '1'];
    let rng = &mut Rng::with_seed(7);
    let mut mid = Canvas::new();
    battlement(&mut mid, 0..WIDTH, 276, 4, 'u');
    battlement(&mut mid, 100..204, 238, 4, 'u');
    battlement(&mut mid, 396..460, 254, 4, 'u');
    let towers = [
        (132, 196, 7, true),
        (176, 204, 6, true),
        (154, 170, 11, true),
        (98, 220, 10, false),
        (206, 226, 9, true),
        (300, 252, 9, false),
        (394, 232, 8, false),
        (428, 208, 10, true),
        (460, 240, 7, true),
        (20, 256, 8, true),
    ];
    for (x, top, half, roofed) in towers {
        tower(&mut mid, (x, top), half, roofed, KEYS);
        if roofed {
            mid.stand(kit.get("pennant", 0)?, x, top - roof_height(half) + 2);
        }
        for y in (top + 16..280).step_by(19) {
            mid.stand(kit.get("window", rng.u8(..).into())?, x + rng.i32(-1..3), y);
        }
    }
    Ok(mid)
}

fn ramparts(kit: &Kit) -> Result<Canvas> {
    let rng = &mut Rng::with_seed(1);
    let mut near = Canvas::new();
    battlement(&mut near, 0..WIDTH, 302, 8, '1');
    for x in (32..WIDTH).step_by(64) {
        near.oval((x, 338), (18, 20), |_, _| Some('0'));
        near.rect(x - 18..x + 19, 338..HEIGHT, '0');
    }
    for (x, top, roofed) in [(64, 252, false), (320, 266, true)] {
        tower(&mut near, (x, top), 15, roofed, ['1', 'u', '0']);
        near.stand(kit.get("banner", 0)?, x, top + 46);
    }
    for x in spread(rng, 48) {
        let y = 305 + rng.i32(0..4) * 3;
        near.rect(x..x + 5, y..y + 1, 'u');
    }
    Ok(near)
}

/// A wall from `top` down, with merlons `tooth` wide standing on it.
fn battlement(canvas: &mut Canvas, columns: Range<i32>, top: i32, tooth: i32, key: char) {
    for x in columns.clone() {
        let raised = (x - columns.start) / tooth % 2 == 0;
        canvas.rect(x..x + 1, top - if raised { tooth * 3 / 4 } else { 0 }..HEIGHT, key);
    }
}

fn roof_height(half: i32) -> i32 {
    half * 3 + 4
}

/// A round tower, with the moon on its right.
fn tower(canvas: &mut Canvas, (x, top): (i32, i32), half: i32, roofed: bool, keys: [char; 3]) {
    let [body, light, shade] = keys;
    let eave = half + 1 + half / 6;
    canvas.rect(x - half..x + half + 1, top..HEIGHT, body);
    canvas.rect(x + half - half / 6..x + half + 1, top..top + half * 3, light);
    canvas.rect(x - eave..x + eave + 1, top..top + half / 2 + 1, body);
    for i in (-half..=half).filter(|i| i % 3 != 0) {
        canvas.put(x + i, top + half / 2 + 1, shade);
    }
    if roofed {
        let height = roof_height(half);
        for row in 0..height {
            let reach = (eave + 2) * row * (row + height) / (2 * height * height);
            let y = top - height + row + 1;
            canvas.rect(x - reach..x + reach + 1, y..y + 1, shade);
            canvas.rect(x + reach / 2 + 1..x + reach + 1, y..y + 1, body);
        }
    } else {
        let tooth = (2 * eave + 1) / 6;
        for merlon in 0..4 {
            let left = x - eave + (2 * eave + 1 - tooth) * merlon / 3;
            canvas.rect(left..left + tooth, top - tooth..top, body);
        }
    }
}
